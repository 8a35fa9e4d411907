package store

import (
	"maps"
	"slices"
	"time"

	"compuclick/src/lazy"
	"compuclick/src/school"
)

// card is a player.json. For this release it is a copy of what the roll says. For an earlier one it
// is the pupil, so what that writes there is taken into the roll.
type card struct {
	Name   string      `json:"name"`
	Binned bool        `json:"binned,omitempty"`
	ID     school.ID   `json:"id,omitempty"`
	Class  string      `json:"class,omitempty"`
	Year   school.Year `json:"year,omitempty"`
}

const cardFile = "player.json"

func cardOf(p school.Pupil) card { return card{p.Name, p.Binned, p.ID, p.Class, p.Year} }

// says reports whether a card is true of a pupil. One from an earlier release has no ID, and needs none.
func (c card) says(p school.Pupil) bool {
	c.ID, c.Name = p.ID, school.Tidy(c.Name)
	return c == cardOf(p)
}

// madeFolder finds, in the name of a copy, the name that the game gave the original.
var madeFolder = lazy.Regexp(`[a-z0-9]{1,16}-[0-9a-f]{10}(-\d+)?`)

// cardReader gives each folder its pupil.
type cardReader struct {
	*roll
	byFolder map[string]school.ID
	// homeless holds, by name, the pupils whose folders are no longer there.
	homeless map[school.Key][]school.ID
}

// takeCards finds what the pupils' folders add to the journal.
func (r *roll) takeCards() {
	reader := cardReader{r, map[string]school.ID{}, map[school.Key][]school.ID{}}
	for _, id := range slices.Backward(r.ids()) {
		folder := r.folderOf(id)
		reader.byFolder[folder] = id
		if r.survey.Absent[folder] && r.value(id, housedField) == yes {
			key := school.KeyOf(r.value(id, nameField))
			reader.homeless[key] = append(reader.homeless[key], id)
		}
	}
	for _, folder := range slices.SortedFunc(maps.Keys(r.survey.Cards), byShortness) { // an original before its copies
		seen := r.survey.Cards[folder]
		if reader.byFolder[folder] == "" && reader.isTrace(folder, seen) {
			r.traces = append(r.traces, folder)
			continue
		}
		if reader.byFolder[folder] == "" {
			reader.byFolder[folder] = reader.identify(folder, seen)
		}
		reader.take(reader.byFolder[folder], seen)
	}
}

// isTrace reports whether a folder that is nobody's is an erased pupil's, or a copy of one.
func (r cardReader) isTrace(folder string, seen seenCard) bool {
	if seen.isCopy() {
		return r.erased.has(seen.ID)
	}
	if _, erasedAt, wasErased := r.erased.nextUse(folder); wasErased {
		return seen.Binned || !seen.Since.After(erasedAt)
	}
	_, hadName := r.erased.names[hashOf(school.KeyOf(seen.Name))]
	return hadName && r.erased.has(idOf(madeFolder().FindString(folder), 0))
}

// identify returns the ID for a folder that the journal does not name.
func (r cardReader) identify(folder string, seen seenCard) school.ID {
	own, _, _ := r.erased.nextUse(folder)
	original := r.originalOf(folder, seen)
	switch {
	case original == "" && seen.isCopy():
		own = seen.ID
	case original != "" && r.survey.Absent[r.folderOf(original)] && r.byFolder[r.folderOf(original)] == original: // it has been renamed
		r.find(r.following(fieldOf(original, folderField), folder, seen.Modified))
		return original
	case original != "":
		r.find(startingValue(fieldOf(own, joinsField), string(original), seen.Modified, inFile))
	}
	r.find(r.following(fieldOf(own, folderField), folder, seen.Modified))
	return own
}

// originalOf returns the known pupil whom a folder is of, if there is one.
func (r cardReader) originalOf(folder string, seen seenCard) school.ID {
	if seen.isCopy() && r.value(seen.ID, folderField) != "" {
		return seen.ID
	}
	if seen.isCopy() {
		return ""
	}
	name := school.KeyOf(seen.Name)
	original := r.byFolder[madeFolder().FindString(folder)]
	// A teacher who saw her twice may have deleted the original.
	isOnlyOneLeft := r.value(original, binnedField) == yes && !seen.Binned
	if slices.Contains(r.namesOf(original), name) && !isOnlyOneLeft {
		return original
	}
	if homeless := r.homeless[name]; len(homeless) == 1 && madeFolder().FindString(folder) != folder {
		return homeless[0]
	}
	return ""
}

// following returns a change that comes after every other of its field.
func (r *roll) following(f field, value string, when time.Time) change {
	c := startingValue(f, value, when, inFile)
	if len(r.history[f]) > 0 {
		c.order = r.history.latest(f).order + 1
	}
	return c
}

func (r cardReader) take(id school.ID, seen seenCard) {
	if r.value(id, housedField) != yes {
		r.find(r.following(fieldOf(id, housedField), yes, seen.Modified))
	}
	name := school.Tidy(seen.Name)
	switch {
	case name == "":
	case seen.Foreign:
		r.find(r.shared.found(fieldOf(id, nameField), name, seen.Modified)...)
		r.find(r.shared.found(fieldOf(id, binnedField), flag(seen.Binned), seen.Modified)...)
	case r.value(id, nameField) == "": // it has come ahead of the journal, or from another class's folder
		pupil := school.Pupil{ID: id, Details: school.Details{Name: name, Class: school.Tidy(seen.Class), Year: seen.Year}, Binned: seen.Binned}
		r.find(startingValues(pupil, seen.Modified, inFile)...)
	}
}

func valuesOf(p school.Pupil) [][2]string {
	return [][2]string{
		{nameField, p.Name}, {classField, p.Class}, {yearField, p.Year.String()}, {numberField, p.Number},
		{listField, string(p.List)}, {binnedField, flag(p.Binned)},
	}
}

func startingValues(p school.Pupil, now time.Time, from source) (changes []change) {
	for _, pair := range valuesOf(p) {
		if name, value := pair[0], pair[1]; value != "" {
			changes = append(changes, startingValue(fieldOf(p.ID, name), value, now, from))
		}
	}
	return changes
}
