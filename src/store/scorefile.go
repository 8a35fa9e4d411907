package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/sheet"
)

// columns is the header of format 1. The check comes last, so that a row cut short loses it.
// A later format renames that column check_v2, and so on.
var columns = []string{"game", "mode", "score", "name", "date", "tiebreak", "id", "check"}

// Damage is one thing wrong with a score file. Line is 0 when it concerns the whole file.
type Damage struct {
	Line int
	Why  string
}

func (d Damage) String() string {
	if d.Line == 0 {
		return d.Why
	}
	return fmt.Sprintf("line %d: %s", d.Line, d.Why)
}

// ScoreFile is what could be read from a file.
type ScoreFile struct {
	// Rows holds only rows that are sound.
	Rows   []Row
	Damage []Damage
	// annotated is set when the file has titles or columns that writing it again would drop.
	annotated bool
	// ours is set when it has our header or a row with a good check value.
	ours bool
}

// Format returns rows as the text of a score file.
func Format(rows []Row) []byte {
	text := []byte(sheet.Join(columns...))
	for _, row := range Sorted(rows) {
		var date string
		if when, ok := row.When(); ok {
			date = when.Format("2006-01-02 15:04")
		}
		text = append(text, sheet.Join(sheet.Guard(row.Game), sheet.Guard(row.Mode), strconv.Itoa(row.Score),
			sheet.Guard(row.Name), date, row.tiebreakCell(), sheet.Guard(string(row.ID)), row.check())...)
	}
	return text
}

// layout is the order of a file's columns and the separators that may be between them.
type layout struct {
	names      []string
	separators string
	newer      bool
}

func headerOf(line string) (layout, bool) {
	line = strings.ToLower(line)
	if !strings.Contains(line, "check") {
		return layout{}, false
	}
	for _, separator := range sheet.Separators {
		found := layout{names: sheet.Cells(line, separator), separators: string(separator)}
		for i, name := range found.names {
			if strings.HasPrefix(name, "check_v") {
				found.names[i], found.newer = "check", true
			}
		}
		if !slices.ContainsFunc([]string{"game", "mode", "score", "name", "check"}, func(name string) bool {
			return !slices.Contains(found.names, name)
		}) {
			return found, true
		}
	}
	return layout{}, false
}

// parseScores reads our own format. The header may be anywhere, as a sort can move it.
func parseScores(data []byte) (ScoreFile, error) {
	lines, err := sheet.Lines(data)
	if err != nil {
		return ScoreFile{}, err
	}
	var file ScoreFile
	shape, headerLine := layout{names: columns}, 0
	lines = slices.DeleteFunc(lines, func(line sheet.Line) bool {
		found, isHeader := headerOf(line.Raw)
		if isHeader && headerLine == 0 {
			shape, headerLine, file.ours = found, line.Number, true
		}
		return isHeader
	})
	shape.separators += sheet.Separators // rows pasted in from another file keep their own
	if len(lines) == 0 && headerLine == 0 {
		file.Damage = []Damage{{Why: "the file is empty"}}
	}
	seen := map[RowID]bool{}
	for _, line := range lines {
		row, noted, ok := shape.read(line)
		switch {
		case ok:
			if !seen[row.ID] {
				file.Rows = append(file.Rows, row)
			}
			seen[row.ID], file.ours, file.annotated = true, true, file.annotated || noted
		case line.Number < headerLine && !strings.Contains(line.Raw, playedPrefix) && !strings.Contains(line.Raw, originalPrefix):
			file.annotated = true // a title
		default:
			file.Damage = append(file.Damage, Damage{line.Number, shape.diagnose(line)})
		}
	}
	if shape.newer && len(file.Rows) == 0 {
		return ScoreFile{}, ErrNewer
	}
	return file, nil
}

// read returns a line's row if any way of reading it matches its check value, and whether the
// line has more in it than the row.
func (l layout) read(line sheet.Line) (row Row, noted, ok bool) {
	for _, text := range line.Readings() {
		for _, separator := range l.separators {
			cells := sheet.Cells(text, separator)
			if row, ok = l.verify(cells); ok {
				for i, cell := range cells {
					noted = noted || cell != "" && (i >= len(l.names) || !slices.Contains(columns, l.names[i]))
				}
				return row, noted, true
			}
		}
	}
	return Row{}, false, false
}

func (l layout) cell(cells []string, name string) string {
	if i := slices.Index(l.names, name); i >= 0 && i < len(cells) {
		return cells[i]
	}
	return ""
}

func (l layout) verify(cells []string) (Row, bool) {
	text := func(name string) string { return sheet.Unguard(l.cell(cells, name)) }
	score, ok := sheet.Count(text("score"))
	if !ok {
		return Row{}, false
	}
	row := Row{Table: Table{text("game"), text("mode")}, Score: score, Tiebreak: NoTiebreak, ID: RowID(text("id"))}
	if tiebreak, ok := sheet.Count(text("tiebreak")); ok {
		row.Tiebreak = Tiebreak(tiebreak)
	}
	// Some spreadsheets drop the guarding apostrophe, and a name may begin with one of its own.
	for _, name := range [2]string{text("name"), l.cell(cells, "name")} {
		if row.Name = CleanName(name); row.check() == text("check") {
			return row, true
		}
	}
	return Row{}, false
}

func (l layout) diagnose(line sheet.Line) string {
	cells := sheet.Cells(line.Raw, rune(l.separators[0]))
	if len(l.cell(cells, "check")) < len(Row{}.check()) {
		return "the row is cut short, or is not a score"
	}
	return "the row does not match its check value"
}
