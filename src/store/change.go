package store

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"compuclick/src/sheet"
)

// order ranks the changes to one field. A change is one above the highest that its computer had
// seen, so no clock can put it before a change that it was meant to replace.
type order int

const (
	// atFirst is for a starting value, which gives way to any other.
	atFirst order = iota
	// firstFound is for the value first found in a plain file, which gives way to any change made in the game.
	firstFound
)

// source is where a change came from.
type source string

const (
	inGame source = "game"
	// inFile is for what was found in a plain file, which a person or an earlier release had written.
	inFile source = "file"
)

// change is a line of any journal but one of answers. It gives a field a value.
type change struct {
	when  time.Time
	order order
	field
	value  string
	source source
}

// field is one thing that can be changed, such as one pupil's name.
type field struct{ subject, name string }

const changeHeader = "time,order,subject,field,value,source\n"

func (c change) line() string {
	return sheet.Join(c.when.UTC().Format(logTime), strconv.Itoa(int(c.order)),
		sheet.Guard(c.subject), sheet.Guard(c.name), sheet.Guard(c.value), string(c.source))
}

// parseChange refuses a line that is cut short, since that loses its source.
func parseChange(line string) (change, bool) {
	const columns = 6
	cells := cellsOf(strings.TrimRight(line, "\r\n"))
	if len(cells) < columns {
		return change{}, false
	}
	when, _, isTime := parseTime(cells[0])
	rank, err := strconv.ParseInt(cells[1], 10, 32)
	c := change{when, order(rank), field{sheet.Unguard(cells[2]), sheet.Unguard(cells[3])}, sheet.Unguard(cells[4]), source(cells[5])}
	return c, isTime && err == nil && (c.source == inGame || c.source == inFile)
}

func changesIn(lines []string) (changes []change) {
	for _, line := range lines {
		if c, ok := parseChange(line); ok {
			changes = append(changes, c)
		}
	}
	return changes
}

func linesFor(changes []change) []string {
	lines := make([]string, len(changes))
	for i, c := range changes {
		lines[i] = c.line()
	}
	return lines
}

// changeFormat takes a rule that says which changes a history makes needless, or nil if none ever is.
func changeFormat(obsolete func(history) func(change) bool) lineFormat {
	format := lineFormat{header: changeHeader, salvage: func(data []byte) (lines []string, skipped int) {
		found, _ := sheet.Lines(data) // what is not text has no lines
		for _, line := range found {
			if c, ok := parseChange(line.Raw); ok {
				lines = append(lines, c.line())
			}
		}
		return lines, 0
	}}
	if obsolete != nil {
		format.obsolete = func(lines []string) func(string) bool {
			isObsolete := obsolete(historyOf(changesIn(lines)))
			return func(line string) bool {
				c, ok := parseChange(line)
				return ok && isObsolete(c)
			}
		}
	}
	return format
}

// byRank is the same on every computer. The clock settles only changes that did not know of each other.
func byRank(a, b change) int {
	return cmp.Or(cmp.Compare(a.order, b.order), a.when.Compare(b.when), cmp.Compare(a.value, b.value), cmp.Compare(a.source, b.source))
}

// history holds each field's changes. The last is the one in force.
type history map[field][]change

func historyOf(changes []change) history {
	h := history{}
	h.add(changes...)
	return h
}

func (h history) add(changes ...change) {
	for _, c := range changes {
		if at, isThere := slices.BinarySearchFunc(h[c.field], c, byRank); !isThere {
			h[c.field] = slices.Insert(h[c.field], at, c)
		}
	}
}

// latest returns the zero change for a field that has none.
func (h history) latest(f field) change {
	if changes := h[f]; len(changes) > 0 {
		return changes[len(changes)-1]
	}
	return change{}
}

func (h history) value(f field) string { return h.latest(f).value }

func toMilliseconds(t time.Time) time.Time { return time.UnixMilli(t.UnixMilli()).UTC() }

// next returns a change made in the game.
func (h history) next(f field, value string, now time.Time) change {
	return change{toMilliseconds(now), max(h.latest(f).order, firstFound) + 1, f, value, inGame}
}

func startingValue(f field, value string, now time.Time, from source) change {
	return change{toMilliseconds(now), atFirst, f, value, from}
}

// found returns the change that a value in a plain file stands for, if it stands for one. The history
// must be the class folder's alone, since whoever wrote the file knew of nothing that waits here.
func (h history) found(f field, value string, modified time.Time) []change {
	modified = toMilliseconds(modified)
	var lastFound change
	isNewer := true
	for _, c := range h[f] {
		isNewer = isNewer && modified.After(c.when)
		if c.source == inFile && !c.when.Before(lastFound.when) {
			lastFound = c
		}
	}
	wasFound := lastFound.source == inFile && lastFound.value == value
	isInForce := len(h[f]) > 0 && h.value(f) == value
	switch {
	case wasFound && (isInForce || !isNewer): // if it differs, the file has yet to catch up
		return nil
	case isInForce: // it is noted, so that it is not taken for news after the next change
		return []change{startingValue(f, value, modified, inFile)}
	}
	return []change{{modified, h.latest(f).order + 1, f, value, inFile}}
}

// isWork reports whether a line would be lost with this computer. What was found in a file can be found again.
func isWork(line string) bool { return !strings.HasSuffix(line, ","+string(inFile)+"\n") }
