package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"compuclick/src/school"
)

// entry is a row as the scores' journal has it.
type entry struct {
	Game     string   `json:"game"`
	Mode     string   `json:"mode"`
	Score    int      `json:"score"`
	Name     string   `json:"name"`
	Tiebreak Tiebreak `json:"tiebreak"`
	// Owner is who was playing. A row that came from a file has one only if its name is a pupil's.
	Owner school.ID `json:"owner,omitempty"`
}

// The values of a row that has been taken out. Nothing brings back one that is erased. One that is
// deleted has, after that word, the date of the score file that lacked it.
const rowDeleted, rowErased = "deleted ", "erased"

// writtenField has a change for each time that the game has written the score file, dated as the file
// was. Such a file may come from another computer, and lack rows that nobody has deleted.
var writtenField = field{ScoresFile, "written"}

// wasWritten allows for a sync program that keeps only whole seconds.
func (b *scoreBook) wasWritten(modified time.Time) bool {
	modified = toMilliseconds(modified)
	return slices.ContainsFunc(b.written, func(c change) bool { return c.when.Equal(modified) || c.when.Truncate(time.Second).Equal(modified) })
}

// isMistaken reports whether a deletion was found in a file that has since turned out to be the game's own.
func (b *scoreBook) isMistaken(c change) bool {
	date, isDeletion := strings.CutPrefix(c.value, rowDeleted)
	if !isDeletion {
		return false
	}
	modified, _, _ := parseTime(date)
	return b.wasWritten(modified)
}

func rowField(id RowID) field { return field{string(id), "row"} }

func entryValue(row Row, owner school.ID) string {
	data, _ := json.Marshal(entry{row.Game, row.Mode, row.Score, row.Name, row.Tiebreak, owner}) // it holds only strings and numbers
	return string(data)
}

func rowIn(c change) (row Row, owner school.ID, isRow bool) {
	var e entry
	err := json.Unmarshal([]byte(c.value), &e)
	return Row{Table{e.Game, e.Mode}, e.Score, CleanName(e.Name), e.Tiebreak, RowID(c.subject)}, e.Owner, err == nil
}

func wasErased(changes []change) bool {
	return slices.ContainsFunc(changes, func(c change) bool { return c.value == rowErased })
}

func ofRemovedRows(h history) func(change) bool {
	return func(c change) bool { return c.value != rowErased && wasErased(h[c.field]) }
}

// scoreBook is the scores' journal, with what follows from the score file and the roll.
type scoreBook struct {
	roll            *roll
	history, shared history
	found, written  []change
}

func newScoreBook(known contents, r *roll) *scoreBook {
	shared := changesIn(known.shared)
	all := slices.Concat(shared, changesIn(known.waiting))
	b := &scoreBook{roll: r, written: slices.DeleteFunc(slices.Clone(all), func(c change) bool { return c.field != writtenField })}
	isOfNoRow := func(c change) bool { return c.field == writtenField || b.isMistaken(c) }
	b.shared, b.history = historyOf(slices.DeleteFunc(shared, isOfNoRow)), historyOf(slices.DeleteFunc(all, isOfNoRow))
	return b
}

func (b *scoreBook) find(f field, value string, after history) {
	when, _ := Row{ID: RowID(f.subject)}.When() // so that every computer finds the same line
	c := change{toMilliseconds(when), after.latest(f).order + 1, f, value, inFile}
	b.found = append(b.found, c)
	b.history.add(c)
}

func (b *scoreBook) has(id RowID) bool {
	_, _, isRow := rowIn(b.history.latest(rowField(id)))
	return isRow && !wasErased(b.history[rowField(id)])
}

func (b *scoreBook) isRemoved(row Row) bool {
	return len(b.history[rowField(row.ID)]) > 0 && !b.has(row.ID)
}

func (b *scoreBook) wasDeleted(id RowID) bool {
	return slices.ContainsFunc(b.history[rowField(id)], func(c change) bool { return strings.HasPrefix(c.value, rowDeleted) })
}

// takeFile finds the rows that a person or an earlier release has added, changed or deleted.
func (b *scoreBook) takeFile(class Folder, found inspection) {
	inFile := map[RowID]bool{}
	for _, row := range slices.Concat(found.rows, found.waiting) {
		inFile[row.ID] = true
		b.takeRow(row)
	}
	deleted := sync.OnceValue(class.deletedByHand)
	for _, row := range found.copied {
		isVanished := slices.ContainsFunc(found.vanished, func(other Row) bool { return other.ID == row.ID })
		if len(b.history[rowField(row.ID)]) == 0 && !isVanished && !deleted()[row.ID] {
			b.takeRow(row)
		}
	}
	if found.err != nil || len(found.damage) > 0 || !found.exists || b.wasWritten(found.modified) {
		return
	}
	var gone []RowID
	for f := range b.shared {
		if id := RowID(f.subject); !inFile[id] && b.has(id) && !b.wasDeleted(id) && deleted()[id] {
			gone = append(gone, id)
		}
	}
	for _, row := range found.vanished {
		if !inFile[row.ID] && !b.isRemoved(row) && !slices.Contains(gone, row.ID) {
			gone = append(gone, row.ID)
		}
	}
	for _, id := range gone {
		b.find(rowField(id), rowDeleted+found.modified.UTC().Format(logTime), b.history)
	}
}

func (b *scoreBook) takeRow(row Row) {
	f := rowField(row.ID)
	isKnown := slices.ContainsFunc(b.history[f], func(c change) bool {
		version, _, _ := rowIn(c)
		return version == row
	})
	if !isKnown && !b.isRemoved(row) {
		_, owner, _ := rowIn(b.history.latest(f))
		b.find(f, entryValue(row, owner), b.shared)
	}
}

// followRoll gives rows their owners and their owners' new names, and erases those of erased pupils.
func (b *scoreBook) followRoll() {
	for _, f := range slices.Collect(maps.Keys(b.history)) {
		if wasErased(b.history[f]) {
			continue
		}
		if last, ok := b.lastVersion(f); ok && b.erases(last) {
			b.find(f, rowErased, b.history)
			continue
		}
		row, owner, isRow := rowIn(b.history.latest(f))
		rec := b.roll.records[owner]
		if owner == "" {
			rec = b.roll.ownerOf(row.Name)
		}
		if !isRow || rec == nil {
			continue
		}
		before := row
		if slices.Contains(rec.Names, school.KeyOf(row.Name)) && school.KeyOf(row.Name) != school.KeyOf(rec.Name) {
			row.Name = CleanName(rec.Name)
		}
		if row != before || owner == "" {
			b.find(f, entryValue(row, rec.ID), b.history)
		}
	}
}

// lastVersion returns a row as it last was, even if it has been deleted since.
func (b *scoreBook) lastVersion(f field) (change, bool) {
	for _, c := range slices.Backward(b.history[f]) {
		if _, _, isRow := rowIn(c); isRow {
			return c, true
		}
	}
	return change{}, false
}

// erases reports whether a row is an erased pupil's, or had their name typed in before they were erased.
func (b *scoreBook) erases(c change) bool {
	row, owner, _ := rowIn(c)
	var played time.Time
	if owner != "" {
		played, _ = row.When()
	}
	isOwnName := b.roll.records[owner] != nil && slices.Contains(b.roll.records[owner].Names, school.KeyOf(row.Name))
	return b.roll.erased.has(owner) || !isOwnName && b.roll.erasesName(row.Name, played)
}

// isErased is for a row in a backup, which the journal may never have had.
func (b *scoreBook) isErased(row Row) bool {
	f := rowField(row.ID)
	if last, ok := b.lastVersion(f); ok && !wasErased(b.history[f]) {
		return b.erases(last)
	}
	return wasErased(b.history[f]) || b.roll.erasesName(row.Name, time.Time{})
}

// erasesName reports whether a name, as it was used at some time, can only be an erased pupil's.
func (r *roll) erasesName(name string, used time.Time) bool {
	key := school.KeyOf(name)
	erasedAt, isErased := r.erased.names[hashOf(key)]
	return isErased && used.Before(erasedAt) && len(r.byName[key]) == 0
}

// ownerOf returns the pupil whom a name in the score file must mean, if there is one. Of namesakes,
// that is the one whom an earlier release made.
func (r *roll) ownerOf(name string) *record {
	key := school.KeyOf(name)
	candidates := r.byName[key]
	if len(candidates) == 0 {
		for _, p := range r.pupils {
			if rec := r.records[p.ID]; slices.Contains(rec.Names, key) {
				candidates = append(candidates, rec)
			}
		}
	}
	if len(candidates) > 1 {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(rec *record) bool { return !r.cameFromFile(rec.ID) })
	}
	if len(candidates) != 1 {
		return nil
	}
	return candidates[0]
}

// rows returns the scores, sorted. It leaves out those of a pupil whose folder has been removed,
// unless the file has them, since an earlier release removes both when it erases a pupil.
func (b *scoreBook) rows(inFile []Row) (rows []Row) {
	for f := range b.history {
		row, owner, _ := rowIn(b.history.latest(f))
		rec := b.roll.records[owner]
		isHidden := rec != nil && rec.missing && !slices.ContainsFunc(inFile, func(other Row) bool { return other.ID == row.ID })
		if b.has(row.ID) && !isHidden {
			rows = append(rows, row)
		}
	}
	return Sorted(rows)
}
