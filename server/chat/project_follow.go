package chat

import (
	"slices"

	"switchyard/server/events"
)

// followProjects ends the turns and the commands of a project that is removed, since no page can stop them after that.
func (s *Service) followProjects(changes *events.Subscription) {
	defer changes.Close()
	for {
		select {
		case <-s.life.Done():
			return
		case <-changes.Ready:
		}
		queued, missed := changes.Drain()
		if missed || slices.ContainsFunc(queued, func(e events.Event) bool { return e.Type == events.ProjectChanged }) {
			s.stopOrphans()
		}
	}
}

func (s *Service) stopOrphans() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.turns {
		if s.removed(t.conversation.ProjectID) {
			t.stop()
		}
	}
	for _, running := range s.commands {
		if s.removed(running.project) {
			running.stop()
		}
	}
}

func (s *Service) removed(projectID string) bool {
	_, err := s.Projects.Get(projectID)
	return err != nil
}
