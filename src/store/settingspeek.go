package store

import "compuclick/src/school"

// PeekOptions returns a pupil's options, for showing them to someone else. It writes nothing, so looking
// through a whole school leaves no copies here. With the class folder away, this computer's copy will do.
func (s *Store) PeekOptions(id school.ID) map[string]int {
	known, _ := s.readAll(s.recordOf(id), settingsSubject, (*journal).readWithoutCopying)
	return settingsIn(historyOf(changesIn(known.all())), Settings{}).Options
}

// lastClass is the class of the pupil who was last picked at this computer.
type lastClass struct {
	Class string `json:"class"`
}

func (s *Store) lastClassFile() *Document[lastClass] {
	return NewDocument[lastClass](s.local(), "last-class.json", 1)
}

// LastClass returns the class that was last given to SetLastClass on this computer, if any was.
func (s *Store) LastClass() string {
	last, _ := s.lastClassFile().Peek(lastClass{}) // a damaged file names no class
	return last.Class
}

// SetLastClass remembers a class on this computer alone.
func (s *Store) SetLastClass(class string) error {
	if err := s.local().Make(); err != nil {
		return err
	}
	return s.lastClassFile().Save(lastClass{class})
}
