package project

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"switchyard/db"
	"switchyard/server/errs"
)

// registration is what Add remembers beside a project's settings. It outlives a removal, as they do.
type registration struct {
	// Spellings are the paths that were typed for the folder. Holding cannot follow links, so it matches these.
	Spellings []string `json:"spellings"`
}

// Add registers a folder as a project, and creates and registers its store. Repeating it changes nothing.
func (s *Service) Add(ctx context.Context, path string) (Project, error) {
	typed, err := folderOf(path)
	if err != nil {
		return Project{}, err
	}
	resolved, err := s.resolve(typed)
	if err != nil {
		return Project{}, err
	}
	suggested := Suggest(ctx, resolved)

	s.editing.Lock()
	defer s.editing.Unlock()
	read := s.read()
	path = s.listedAs(read.projects.folders, typed, resolved)
	store := s.storeOf(path, resolved, read.stores.folders)
	projects, stores := including(read.projects.folders, path), including(read.stores.folders, store)
	if err := s.allows(read, projects, stores); err != nil {
		return Project{}, err
	}
	if err := createStores(read, stores); err != nil {
		return Project{}, err
	}
	if err := s.register(ctx, idOf(path), suggested, typed, resolved); err != nil {
		return Project{}, err
	}
	if err := s.save(ctx, read, projects, stores); err != nil {
		return Project{}, err
	}
	return s.Get(idOf(path))
}

// Remove takes a project and its store off the lists. It deletes no file, and keeps the settings for a later Add.
func (s *Service) Remove(ctx context.Context, id string) error {
	s.editing.Lock()
	defer s.editing.Unlock()
	project, err := s.Get(id)
	if err != nil {
		return err
	}
	now, err := s.db.Activity(ctx)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(now.Runs, func(run *db.Run) bool { return run.ProjectID == id }) ||
		slices.ContainsFunc(now.Deliveries, func(d *db.Delivery) bool { return d.ProjectID == id }) {
		return errs.Coded(errs.Conflict, "project_in_use", errs.Args{"Name": project.Name})
	}
	read := s.read()
	projects, stores := excluding(read.projects.folders, project.Path), excluding(read.stores.folders, project.Store)
	if err := s.allows(read, projects, stores); err != nil {
		return err
	}
	return s.save(ctx, read, projects, stores)
}

// listedAs gives the spelling under which a folder is listed already, since a list edited by hand may go through links.
func (s *Service) listedAs(folders []string, typed, resolved string) string {
	known := s.current.Load().byPath[resolved].Path
	for _, folder := range folders {
		// macOS ignores case and composition. Only likely matches are looked at, because another project's disk may be away.
		likely := folder == known || strings.EqualFold(norm.NFC.String(folder), norm.NFC.String(resolved))
		if folder == typed || likely && sameFolder(folder, resolved) {
			return folder
		}
	}
	return resolved
}

// register notes the spellings and, the first time, those suggestions that run no command.
func (s *Service) register(ctx context.Context, id string, suggested Settings, spellings ...string) error {
	return s.db.Write(ctx, func(tx db.Tx) error {
		stored, err := tx.Settings(ctx, id)
		if err != nil {
			return err
		}
		before, err := decode(stored, registration{})
		if err != nil {
			return err
		}
		values := map[string]any{"spellings": slices.Compact(slices.Sorted(slices.Values(slices.Concat(before.Spellings, spellings))))}
		if len(stored) == 0 {
			values["lands_by"], values["copy_files"] = suggested.LandsBy, suggested.CopyFiles
		}
		encoded := map[string]json.RawMessage{}
		for key, value := range values {
			if encoded[key], err = json.Marshal(value); err != nil {
				return fmt.Errorf("encode %s: %w", key, err)
			}
		}
		return tx.PutSettings(ctx, id, encoded)
	})
}
