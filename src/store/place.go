package store

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/adrg/xdg"

	"compuclick/src/words"
)

// ErrOtherClass is returned when a class folder's path has come to hold another class.
var ErrOtherClass = words.Fault(words.Phrase{ID: "fault.otherclass"})

func homeFolder() Folder { return Folder(filepath.Join(xdg.DataHome, appFolder+"-local")) }

// place is this computer's folder for one class at one path.
type place struct {
	// folder is empty if there is nothing to keep.
	folder Folder

	// reaching is held while the class folder is looked over, which may be for long.
	reaching, mutex sync.Mutex
	memory
	// present is the marker that was last seen there.
	present mark
	// others holds the places for other classes that have been at the same path.
	others []*place
}

// memory is what a place knows of its class folder.
type memory struct {
	Path  Folder `json:"path"`
	Marks []mark `json:"marks,omitempty"`
	// Seen is set once the folder has been there. From then on it is never made afresh.
	Seen bool      `json:"seen"`
	Used time.Time `json:"used"`
}

func (p *place) file() *Document[memory] { return NewDocument[memory](p.folder, "place.json", 1) }

// places returns those whose names start with a prefix, the latest used first.
func (f Folder) places(prefix string) (places []*place) {
	entries, _ := listFolder(string(f)) // with no home there are none
	for _, entry := range entries {
		if entry.IsDir() && strings.HasPrefix(entry.Name(), prefix) && !isHidden(entry.Name()) {
			p := &place{folder: Folder(f.Path(entry.Name()))}
			p.memory, _ = p.file().Peek(memory{}) // without it, any class folder at the path is taken for its own
			places = append(places, p)
		}
	}
	slices.SortStableFunc(places, func(a, b *place) int { return b.Used.Compare(a.Used) })
	return places
}

func (s *Store) choosePlace() *place {
	path, _ := filepath.Abs(string(s.Folder)) // it fails only with no working folder
	sum := sha256.Sum256([]byte(path))
	prefix := fmt.Sprintf("%x-", sum[:6])
	known := s.Home.places(prefix)
	looked := make(chan appearance, 1)
	err := s.within(func() error {
		found, err := s.Folder.appearance()
		looked <- found
		return err
	})
	var found appearance
	if err == nil {
		found = <-looked
	}
	chosen := s.pick(known, found, err == nil)
	if chosen == nil && s.ReadOnly && !found.isClass {
		return &place{}
	}
	if chosen == nil {
		chosen = &place{folder: s.Home.unusedFolder(prefix, known)}
	}
	if slices.Index(known, chosen) != 0 || !chosen.Seen {
		chosen.Path, chosen.Used = Folder(path), s.Now()
		if len(known) > 0 && !chosen.Used.After(known[0].Used) { // whatever the clock says, it is now the latest
			chosen.Used = known[0].Used.Add(time.Second)
		}
		_ = os.MkdirAll(string(chosen.folder), 0o700) // without it, work waits in memory
		_ = chosen.file().Save(chosen.memory)
	}
	chosen.others = slices.DeleteFunc(known, func(p *place) bool { return p == chosen })
	return chosen
}

// at returns a store for looking at another of this account's places.
func (s *Store) at(p *place) *Store {
	options := s.Options
	options.ReadOnly = true
	other := New(options)
	other.place = func() *place { return p }
	return other
}

// unusedFolder is the same for copies of the game that start together, so that they share a place.
func (f Folder) unusedFolder(prefix string, known []*place) Folder {
	for number := 1; ; number++ {
		folder := Folder(f.Path(fmt.Sprint(prefix, number)))
		if !slices.ContainsFunc(known, func(p *place) bool { return p.folder == folder }) {
			return folder
		}
	}
}

// pick returns the place for what is at the class folder's path, or nil if it needs a new one.
func (s *Store) pick(known []*place, found appearance, answered bool) *place {
	if len(known) == 0 {
		return nil
	}
	if i := slices.IndexFunc(known, func(p *place) bool { return p.owns(found) }); i >= 0 {
		return known[i]
	}
	latest := known[0]
	switch {
	case !answered:
		return latest
	case len(found.marks) > 0, s.Afresh && !s.at(latest).Waiting():
		return nil
	case s.Afresh && !found.isClass:
		latest.Seen = false
		return latest
	case found.isClass && latest.mayBeDecoy(found) && s.Kind != Own:
		return latest
	case found.isClass:
		return nil
	case s.Kind != Own:
		return latest
	case s.ReadOnly:
		return nil
	}
	// The computer's own folder has been deleted on purpose, so its copy goes too, unless work waits there.
	if !s.at(latest).Waiting() {
		_ = os.RemoveAll(string(latest.folder))
		latest.Marks = nil
	}
	latest.Seen = false
	return latest
}

// owns reports whether what is at the path is this place's class. One that has lost its marker is
// known by its pupils.
func (p *place) owns(found appearance) bool {
	switch {
	case !found.isClass:
		return false
	case len(p.Marks) == 0:
		return len(found.marks) > 0 || !p.mayBeDecoy(found)
	case len(found.marks) > 0:
		return shareAMark(p.Marks, found.marks)
	}
	cards := loadSurvey(p.folder).Cards
	isKnown := func(folder string) bool { _, ok := cards[folder]; return ok }
	return !p.mayBeDecoy(found) && slices.ContainsFunc(found.pupils, isKnown)
}

func shareAMark(a, b []mark) bool {
	return slices.ContainsFunc(a, func(m mark) bool { return slices.Contains(b, m) })
}

// mayBeDecoy reports whether a folder with no marker lacks the class's PIN, as does the one that an
// earlier release makes on an empty mount point.
func (p *place) mayBeDecoy(found appearance) bool {
	if found.hasPIN || len(p.Marks) == 0 {
		return false
	}
	class, _ := p.folder.Class().Peek(Class{}) // with no copy, no PIN is known
	return class.PIN != ""
}

// Reach returns nil if the class folder is there. One that this computer has never seen is made, if
// it was named or is the computer's own.
func (s *Store) Reach() error {
	p := s.place()
	p.mutex.Lock()
	present := p.present
	p.mutex.Unlock()
	if _, err := os.Stat(s.Folder.Path(string(present))); present != "" && err == nil {
		return nil
	}
	p.reaching.Lock()
	defer p.reaching.Unlock()
	found, err := s.Folder.appearance()
	isNew := !found.isClass && !p.Seen && s.Kind != Chosen
	switch {
	case err != nil:
		return err
	case isNew && s.ReadOnly:
		return nil
	case isNew:
		if err := s.Folder.Make(); err != nil {
			return err
		}
	case len(found.marks) > 0 && !p.owns(found):
		return ErrOtherClass
	case !p.owns(found):
		return ErrVanished
	}
	if len(found.marks) == 0 && !s.ReadOnly {
		found.marks, err = s.Folder.mark(p.Marks)
	}
	if err != nil && isNew { // a released folder that cannot be written can still be read
		return err
	}
	p.remember(found.marks)
	return nil
}

func (p *place) remember(marks []mark) {
	p.mutex.Lock()
	before := p.memory
	p.Seen, p.present = true, ""
	for _, m := range marks {
		p.present = m
		if !slices.Contains(p.Marks, m) {
			p.Marks = append(p.Marks, m)
		}
	}
	now := p.memory
	p.mutex.Unlock()
	if p.folder != "" && (!before.Seen || len(before.Marks) != len(now.Marks)) {
		_ = p.file().Save(now) // without it, the next start takes any class folder there for this one
	}
}

func (p *place) known() memory {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.memory
}

// HasCopy reports whether this computer has seen the class folder, and so can stand in for it.
func (s *Store) HasCopy() bool { return s.place().known().Seen }
