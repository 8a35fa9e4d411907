// Package school holds pupils and class lists as plain values. It knows no file.
package school

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// ID tells one pupil from every other, whatever their name is or becomes.
type ID string

// GuestID is the guest's, in every class.
const GuestID ID = "guest"

// GuestName is what the guest's scores are stored under, in every language.
const GuestName = "Guest"

// Year is a school year, or 0 where it is not known.
type Year int

// LastYear is the highest that a pupil can be in.
const LastYear Year = 13

// String is empty for a year that is not known.
func (y Year) String() string {
	if y == 0 {
		return ""
	}
	return strconv.Itoa(int(y))
}

// Details is what a class list says of a pupil. All but the name may be missing.
type Details struct {
	Name  string
	Class string
	Year  Year
	// Number is the admission number.
	Number string
}

// Pupil is someone who plays.
type Pupil struct {
	ID ID
	Details
	// Binned is set for a deleted pupil who can still be brought back.
	Binned bool
	// List is the class list that last named them, if any did.
	List ListID
	// Tag tells them from their namesakes. It is empty for a pupil who has none.
	Tag string
}

// Guest returns the player that the game opens with.
func Guest() Pupil { return Pupil{ID: GuestID, Details: Details{Name: GuestName}} }

// IsGuest reports whether it is the guest.
func (p Pupil) IsGuest() bool { return p.ID == GuestID }

// Label returns the name, with what tells them from their namesakes.
func (p Pupil) Label() string {
	if p.Tag == "" {
		return p.Name
	}
	return p.Name + " (" + p.Tag + ")"
}

// ByName orders pupils as they are listed.
func ByName(a, b Pupil) int {
	return cmp.Or(
		cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Name, b.Name),
		cmp.Compare(a.Class, b.Class), cmp.Compare(a.Year, b.Year), cmp.Compare(a.Number, b.Number), cmp.Compare(a.ID, b.ID),
	)
}

// SameClass reports whether two spellings name one class, as "3B" and "3 b" do.
func SameClass(a, b string) bool {
	return classKey(a) == classKey(b)
}

// IsIn reports whether a pupil is in a class. Everyone is in the one with no name.
func (p Pupil) IsIn(class string) bool { return class == "" || SameClass(p.Class, class) }

// Classes returns the classes that pupils are in, in order.
func Classes(pupils []Pupil) []string {
	spellings := map[string]string{}
	for _, p := range slices.Backward(pupils) {
		if p.Class != "" {
			spellings[classKey(p.Class)] = p.Class
		}
	}
	return slices.Sorted(maps.Values(spellings))
}

// TagNamesakes sets the Tag of each pupil whose name another has: the first of their class, year and
// admission number that differs for all of them, or else their place in the list.
func TagNamesakes(pupils []Pupil) {
	type group struct {
		name   Key
		binned bool
	}
	namesakes := map[group][]*Pupil{}
	for i, p := range pupils {
		key := group{KeyOf(p.Name), p.Binned}
		namesakes[key] = append(namesakes[key], &pupils[i])
	}
	for _, each := range namesakes {
		if len(each) > 1 {
			tag(each)
		}
	}
}

func tag(namesakes []*Pupil) {
	ways := []func(p *Pupil, place int) string{
		func(p *Pupil, _ int) string { return p.Class },
		func(p *Pupil, _ int) string { return strings.TrimSpace(p.Class + " " + p.Number) },
		func(p *Pupil, _ int) string { return strings.TrimSpace(p.Year.String() + " " + p.Class) },
		func(p *Pupil, place int) string { return strings.TrimSpace(p.Class + " #" + strconv.Itoa(place+1)) },
	}
	for _, way := range ways {
		tags := map[string]bool{}
		for place, p := range namesakes {
			p.Tag = way(p, place)
			tags[p.Tag] = true
		}
		if len(tags) == len(namesakes) {
			return
		}
	}
}
