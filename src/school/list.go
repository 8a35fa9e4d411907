package school

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"compuclick/src/words"
)

// ListID is the same for any two class lists of the same pupils.
type ListID string

// List is a class list.
type List []Details

// ID returns the list's ID, which the order of its rows does not change.
func (l List) ID() ListID {
	rows := make([]string, len(l))
	for i, d := range l {
		rows[i] = fmt.Sprintln(KeyOf(d.Name), classKey(d.Class), d.Year, d.Number)
	}
	slices.Sort(rows)
	sum := sha256.Sum256([]byte(strings.Join(rows, "")))
	return ListID(fmt.Sprintf("list-%x", sum[:5]))
}

// Twins returns two rows that nothing tells apart, if there are any.
func (l List) Twins() (first, second int, found bool) {
	earlier := map[Key][]int{}
	for i, d := range l {
		key := KeyOf(d.Name)
		for _, other := range earlier[key] {
			if !d.Differs(l[other]) {
				return other, i, true
			}
		}
		earlier[key] = append(earlier[key], i)
	}
	return 0, 0, false
}

// likeness is whether two who have one name are one child.
type likeness uint8

const (
	different likeness = iota
	possible
	same
)

func compare(a, b Details) likeness {
	hasNumbers, hasClasses := a.Number != "" && b.Number != "", a.Class != "" && b.Class != ""
	hasYears := a.Year != 0 && b.Year != 0
	switch {
	case hasNumbers && sameNumber(a.Number, b.Number):
		return same
	case hasNumbers, hasClasses && !SameClass(a.Class, b.Class), hasYears && a.Year != b.Year:
		return different
	case hasClasses, hasYears && a.Class == b.Class:
		return same
	}
	return possible
}

// sameNumber allows for a spreadsheet that has dropped the leading zeros.
func sameNumber(a, b string) bool {
	return strings.EqualFold(strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0"))
}

// Namesakes is a teacher's answer to a DoubtError.
type Namesakes string

// The answers.
const (
	Ask Namesakes = ""
	// Same takes each name in doubt for the pupil who has it.
	Same Namesakes = "same"
	// New takes each for another child.
	New Namesakes = "new"
)

// DoubtError refuses a list that has names which may, or may not, be those of pupils already there.
type DoubtError struct {
	Names []string
	// Several is set if one of them could be any of several pupils, so that Same is no answer.
	Several bool
}

// Summary returns the first few names.
func (e *DoubtError) Summary() string {
	const most = 6
	if len(e.Names) > most {
		return strings.Join(e.Names[:most], ", ") + ", …"
	}
	return strings.Join(e.Names, ", ")
}

func (e *DoubtError) Error() string { return e.Unwrap().Error() }

func (e *DoubtError) Unwrap() error {
	return words.Fault(words.Phrase{ID: "fault.names.doubt", Name: e.Summary()})
}

// Known is a pupil with every name that they have had.
type Known struct {
	Pupil
	Names []Key
}

// Match returns each row of a list as a pupil: one who is known, with what the list adds to them, or
// a new one, who has no ID.
func (l List) Match(known []Known, namesakes Namesakes) ([]Pupil, error) {
	m := matcher{list: l, id: l.ID(), byName: map[Key][]Pupil{}, taken: map[ID]bool{}, sizes: map[ListID]int{}}
	for _, k := range known {
		for _, name := range k.Names {
			m.byName[name] = append(m.byName[name], k.Pupil)
		}
		if !k.Binned {
			m.sizes[k.List]++
		}
	}
	found := m.sureMatches()
	guesses := m.guesses(found)
	familiar := m.familiarity(found, guesses)
	doubt := &DoubtError{}
	for i, row := range l {
		candidates := slices.DeleteFunc(guesses[i], func(p Pupil) bool { return m.taken[p.ID] })
		switch {
		case len(candidates) == 0:
		case len(candidates) == 1 && (namesakes == Same || isLikely(row, candidates[0], familiar(candidates[0].List))):
			found[i], m.taken[candidates[0].ID] = candidates[0], true
		case namesakes != New:
			doubt.Names = append(doubt.Names, row.Name)
			doubt.Several = doubt.Several || len(candidates) > 1
		}
		found[i] = found[i].updated(row, m.id)
	}
	if len(doubt.Names) > 0 {
		return nil, doubt
	}
	return found, nil
}

func (p Pupil) updated(row Details, list ListID) Pupil {
	p.Name = cmp.Or(p.Name, row.Name)
	p.Class, p.Year, p.Number = cmp.Or(row.Class, p.Class), cmp.Or(row.Year, p.Year), cmp.Or(row.Number, p.Number)
	p.Binned, p.List = false, list
	return p
}

type matcher struct {
	list   List
	id     ListID
	byName map[Key][]Pupil
	taken  map[ID]bool
	// sizes counts the pupils of each earlier list.
	sizes map[ListID]int
}

// sureMatches returns, for each row, the pupil who is certainly meant, or the zero Pupil. Only an
// admission number is enough to bring a leaver back.
func (m *matcher) sureMatches() []Pupil {
	found := make([]Pupil, len(m.list))
	for i, row := range m.list {
		for _, p := range m.byName[KeyOf(row.Name)] {
			alike := compare(row, p.Details)
			sure := alike == same || alike == possible && p.List == m.id
			if p.Binned {
				sure = alike == same && row.Number != "" && p.Number != ""
			}
			isBetter := found[i].ID == "" || p.List == m.id && found[i].List != m.id
			if sure && isBetter && !m.taken[p.ID] {
				found[i] = p
			}
		}
		m.taken[found[i].ID] = true
	}
	return found
}

// guesses returns, for each other row, those who may be meant. A leaver is among them only if this
// very list named them: on any other, the name is a newcomer's.
func (m *matcher) guesses(found []Pupil) [][]Pupil {
	guesses := make([][]Pupil, len(m.list))
	for i, row := range m.list {
		for _, p := range m.byName[KeyOf(row.Name)] {
			isFree := found[i].ID == "" && !m.taken[p.ID] && (!p.Binned || p.List == m.id)
			if isFree && KeyOf(p.Name) == KeyOf(row.Name) && !row.Differs(p.Details) {
				guesses[i] = append(guesses[i], p)
			}
		}
	}
	return guesses
}

// familiarity returns how many names show that the list is a new edition of an earlier one, of which
// over half of either must be on the other. With fewer, a shared name is as likely a namesake's.
func (m *matcher) familiarity(found []Pupil, guesses [][]Pupil) func(earlier ListID) int {
	rows, shared := 0, map[ListID]int{}
	for i, p := range found {
		if len(guesses[i]) > 0 {
			p = guesses[i][0]
		}
		if p.ID != "" {
			rows++
			shared[p.List]++
		}
	}
	return func(earlier ListID) int {
		if 2*rows > len(m.list) || earlier != "" && 2*shared[earlier] > m.sizes[earlier] {
			return rows
		}
		return 0
	}
}

// isLikely lets a bare name stand for a child who typed it in before the list came. One name alone
// is never enough to give a pupil a class.
func isLikely(row Details, p Pupil, sharedNames int) bool {
	switch {
	case p.Binned:
		return false
	case row == Details{Name: row.Name}:
		return p.List == "" || sharedNames > 0
	}
	return sharedNames > 1
}

// Differs reports whether the details cannot both be of one child, even if they have one name.
func (d Details) Differs(other Details) bool { return compare(d, other) == different }
