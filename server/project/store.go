package project

import (
	"context"
	"slices"

	"switchyard/server/errs"
	"switchyard/server/ticket"
)

// Stores gives the folders whose .felt is polled.
func (s *Service) Stores() []string { return slices.Clone(s.current.Load().stores) }

// SetStores replaces the list of stores. A new one must be a folder, and gets a .felt if it has none.
func (s *Service) SetStores(ctx context.Context, dirs []string) error {
	s.editing.Lock()
	defer s.editing.Unlock()
	read := s.read()
	var stores []string
	for _, dir := range dirs {
		folder, err := folderOf(dir)
		// A listed store may be on a disk that is away.
		if err == nil && !slices.Contains(read.stores.folders, folder) {
			folder, err = s.resolve(folder)
		}
		if err != nil {
			return err
		}
		stores = including(stores, folder)
	}
	if err := s.storeList.allows(read.stores, stores); err != nil {
		return err
	}
	if err := createStores(read, stores); err != nil {
		return err
	}
	return s.save(ctx, read, read.projects.folders, stores)
}

// createStores passes over listed stores: an empty .felt in place of one that vanished would prove its tickets deleted.
func createStores(read reading, stores []string) error {
	for _, store := range stores {
		if slices.Contains(read.stores.folders, store) {
			continue
		}
		if err := ticket.InitStore(store); err != nil {
			return errs.Invalidf("Could not %v. Choose a folder that you can write to.", err)
		}
	}
	return nil
}
