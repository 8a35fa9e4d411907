package store

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"compuclick/src/school"
	"compuclick/src/words"
)

// ErrNoPupil is returned for a pupil who has been erased, or a name that nobody has.
var ErrNoPupil = words.Fault(words.Phrase{ID: "fault.names.nobody"})

// NamesakesError is returned for a name that several pupils have.
type NamesakesError struct{ Pupils []school.Pupil }

func (e *NamesakesError) Error() string {
	var labels []string
	for _, p := range e.Pupils {
		labels = append(labels, fmt.Sprintf("%q or %s", p.Label(), p.ID))
	}
	return "several pupils have that name; give " + strings.Join(labels, ", or ")
}

// rollEdit collects changes to the roll.
type rollEdit struct {
	*roll
	now     time.Time
	changes []change
	// taken holds the names of the folders that are spoken for.
	taken map[string]bool
}

// editRoll makes changes on this computer, after a look at the class folder if that can be had.
func (s *Store) editRoll(scope Scope, edit func(*rollEdit) error) error {
	_ = s.RefreshPupilsSoon(scope) // this computer's copy will do
	s.editing.Lock()
	defer s.editing.Unlock()
	e := &rollEdit{roll: s.roll(), now: s.Now(), taken: map[string]bool{}}
	for _, id := range e.ids() {
		e.taken[e.folderOf(id)] = len(e.namesOf(id)) > 0 // one that has lost its name is claimed by the name that made it
	}
	if err := edit(e); err != nil {
		return err
	}
	_ = s.record(rollJournal, e.changes...) // they wait in memory then, and Send says so
	if len(e.changes) > 0 {
		s.setBehind(scoresJournal, true) // the scores follow their owners
	}
	return nil
}

func (e *rollEdit) set(id school.ID, name, value string) {
	e.changes = append(e.changes, e.history.next(fieldOf(id, name), value, e.now))
}

// update changes only what differs, so that it undoes nothing done on another computer.
func (e *rollEdit) update(p school.Pupil) {
	rec := e.records[p.ID]
	before := valuesOf(rec.Pupil)
	for i, pair := range valuesOf(p) {
		if pair != before[i] {
			e.set(rec.ID, pair[0], pair[1])
		}
	}
	if rec.missing && !p.Binned {
		e.set(rec.ID, housedField, "")
	}
}

// create gives a pupil a folder and, unless they have one, an ID. Two computers that create the same
// pupil choose the same.
func (e *rollEdit) create(p school.Pupil) school.Pupil {
	base := folderName(p.Details)
	folder := base
	for n := 2; e.taken[folder] || e.erased.has(idOf(folder, 0)); n++ {
		folder = base + "-" + strconv.Itoa(n)
	}
	e.taken[folder] = true
	p.ID = cmp.Or(p.ID, idOf(folder, 0))
	e.changes = append(e.changes, startingValues(p, e.now, inGame)...)
	e.changes = append(e.changes, startingValue(fieldOf(p.ID, folderField), folder, e.now, inGame))
	return p
}

// folderName is safe on every system, and differs for names that differ only in case or in what it
// leaves out. For a bare name it is the one that an earlier release would choose.
func folderName(d school.Details) string {
	const readable = 16
	plain := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(d.Name))
	identity := strings.TrimRight(strings.Join([]string{d.Name, d.Class, d.Year.String(), d.Number}, "\n"), "\n")
	sum := sha256.Sum256([]byte(identity))
	return fmt.Sprintf("%s-%x", cmp.Or(plain[:min(len(plain), readable)], "player"), sum[:5])
}

// named returns those, in the bin or out of it, who have a name, a label or an ID.
func (r *roll) named(name string, binned bool) (found []school.Pupil) {
	key := school.KeyOf(name)
	if key == school.GuestName && !binned {
		return []school.Pupil{school.Guest()}
	}
	for _, p := range r.pupils {
		isMeant := p.ID == school.ID(name) || school.KeyOf(p.Name) == key || school.KeyOf(p.Label()) == key
		if isMeant && p.Binned == binned && !r.records[p.ID].missing {
			found = append(found, p)
		}
	}
	return found
}

func theOne(pupils []school.Pupil) (school.Pupil, error) {
	switch len(pupils) {
	case 0:
		return school.Pupil{}, ErrNoPupil
	case 1:
		return pupils[0], nil
	}
	return school.Pupil{}, &NamesakesError{pupils}
}

// Find returns the pupil who has a name, a label or an ID, and is not in the bin.
func (s *Store) Find(name string) (school.Pupil, error) {
	key := school.KeyOf(name)
	if key == school.GuestName {
		return school.Guest(), nil
	}
	_ = s.RefreshPupilsSoon(func(p school.Pupil) bool { return school.KeyOf(p.Name) == key }) // this computer's copy will do
	if len(s.roll().named(name, false)) == 0 {
		_ = s.RefreshPupilsSoon(Everyone) // an earlier release may have renamed them
	}
	return theOne(s.roll().named(name, false))
}

// Enrol is Find, but creates the pupil, or brings them out of the bin, if need be.
func (s *Store) Enrol(name string) (p school.Pupil, err error) {
	name = school.Tidy(name)
	if p, err = s.Find(name); err != ErrNoPupil { //nolint:errorlint // Find returns it bare
		return p, err
	}
	if err := school.CheckName(name); err != nil {
		return p, err
	}
	err = s.editRoll(nobody, func(e *rollEdit) (err error) {
		binned := e.named(name, true)
		if len(binned) == 0 {
			p = e.create(school.Pupil{Details: school.Details{Name: name}})
		} else if p, err = theOne(binned); err == nil {
			p.Binned = false
			e.update(p)
		}
		return err
	})
	return p, err
}

// Create makes a pupil of a name that nobody has, not even in the bin, from which only the teacher
// brings them back.
func (s *Store) Create(name string) (p school.Pupil, err error) {
	p.Name = school.Tidy(name)
	if err := p.Check(); err != nil {
		return p, err
	}
	err = s.editRoll(Everyone, func(e *rollEdit) error {
		if e.isTaken(p) {
			return school.ErrNameTaken
		}
		p = e.create(p)
		return nil
	})
	return p, err
}

// isTaken reports whether anyone else has a pupil's name, and could be mistaken for them.
func (r *roll) isTaken(p school.Pupil) bool {
	key := school.KeyOf(p.Name)
	return key == school.GuestName || slices.ContainsFunc(r.byName[key], func(other *record) bool {
		return other.ID != p.ID && !p.Differs(other.Details)
	})
}

// Update edits a pupil's details, or moves them into the bin or out of it.
func (s *Store) Update(id school.ID, edit func(*school.Pupil)) error {
	return s.editRoll(Everyone, func(e *rollEdit) error {
		rec := e.records[id]
		if rec == nil || rec.IsGuest() {
			return ErrNoPupil
		}
		p := rec.Pupil
		edit(&p)
		p.Name, p.Class = school.Tidy(p.Name), school.Tidy(p.Class)
		if p.Details != rec.Details {
			if err := p.Check(); err != nil {
				return err
			}
			// Namesakes whom nothing tells apart yet must be able to get their classes one at a time.
			if e.isTaken(p) && (p.Name != rec.Name || !e.isTaken(rec.Pupil)) {
				return school.ErrNameTaken
			}
		}
		e.update(p)
		return nil
	})
}

// Import enrols a class list, all of it or none. It counts those who were not there before.
func (s *Store) Import(list school.List, namesakes school.Namesakes) (added int, err error) {
	list = slices.DeleteFunc(slices.Clone(list), func(d school.Details) bool { return school.KeyOf(d.Name) == school.GuestName })
	err = s.editRoll(Everyone, func(e *rollEdit) error {
		known := make([]school.Known, len(e.pupils))
		for i, p := range e.pupils {
			known[i] = e.records[p.ID].Known
		}
		matched, err := list.Match(known, namesakes)
		for _, p := range matched {
			if p.ID == "" || e.records[p.ID].Binned {
				added++
			}
			if p.ID != "" {
				e.update(p)
			} else if p = e.create(p); len(e.byName[school.KeyOf(p.Name)]) > 0 {
				e.set(p.ID, apartField, yes)
			}
		}
		return err
	})
	return added, err
}
