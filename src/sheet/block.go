package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"compuclick/src/lazy"
)

// block is the rows of a class list between one header and the next.
type block struct {
	columns
	titles, rows []Row
}

// blocksOf parts a grid at each header. A grid with no header is one block.
func (r Reading) blocksOf(source grid) []block {
	header, at := r.findHeader(source)
	rows := source.below(header, at)
	if header == nil {
		return []block{{columns: columnsOf(Row{}, source.separator), rows: rows}}
	}
	firstTitles := source.rows[:at]
	current := block{columns: columnsOf(source.rows[at], source.separator), titles: firstTitles}
	var blocks []block
	for _, row := range rows {
		if !current.isNextHeader(row) {
			current.rows = append(current.rows, row)
			continue
		}
		end := current.endOfPupils(firstTitles)
		next := block{columns: columnsOf(row, source.separator), titles: current.rows[end:]}
		current.rows = current.rows[:end]
		blocks = append(blocks, current)
		current = next
	}
	return append(blocks, current)
}

// endOfPupils returns the index at which the next header's titles begin.
func (b block) endOfPupils(firstTitles []Row) int {
	end := len(b.rows)
	for end > 0 && b.isPlainTitle(b.rows[end-1], firstTitles) {
		end--
	}
	// A title that could pass for a name must be told by where it stands.
	start := len(b.rows) - max(len(firstTitles), 1)
	if start < 1 || start >= end || slices.ContainsFunc(b.rows[start:end], isNotLone) {
		return end
	}
	pupils := b.rows[:start]
	last := pupils[start-1]
	followsOnlyGap := b.rows[start].Number > last.Number+1 && start > 1 && last.Number-pupils[0].Number == start-1
	differsFromPupils := len(firstTitles) > 0 && b.class < 0 && !slices.ContainsFunc(pupils, Row.isLone)
	if followsOnlyGap || differsFromPupils {
		return start
	}
	return end
}

func isNotLone(row Row) bool { return !row.isLone() }

// isPlainTitle reports whether a row just above a header cannot be a pupil.
func (b block) isPlainTitle(row Row, firstTitles []Row) bool {
	name := b.nameIn(row)
	if name == "" {
		isUnused := row.HasOnlyNumbers() || row.Cell(b.class) != ""
		return !isUnused
	}
	_, isLabel := parseLabel(name)
	isRepeat := slices.ContainsFunc(firstTitles, func(first Row) bool { return slices.Equal(first.Cells, row.Cells) })
	_, isTitle := b.titleIn(row)
	isCaption := strings.ContainsAny(name, ":：") // such as "Teacher: Mrs Lee"
	return (isLabel || isCaption) && row.isLone() || isRepeat || isTitle
}

// titleIn reads a row that stands among the pupils and plainly names a class or a year.
func (b block) titleIn(row Row) (title, bool) {
	first := slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" })
	text := row.Cells[first]
	hasName := b.nameIn(row) != ""
	switch {
	case strings.HasSuffix(text, ":") || strings.HasSuffix(text, "："):
		return parseTitle(text + row.Cell(first+1))
	case first == b.class || first == b.year || first == b.grade:
		return title{}, false
	case row.isLone() && !hasName:
		return parseLabel(text)
	case row.isLone() || len(b.Header) > 1 && (first == b.mainColumn() || !hasName):
		return parseTitle(text)
	}
	return title{}, false
}

// pupils returns a block's names, and the title that holds at its end. Those whose class is not
// given get that of the title or, failing that, of the sheet.
func (b block) pupils(above title, sheetClass string) ([]Name, title) {
	var names []Name
	var rows []Row
	for _, row := range b.rows {
		if found, ok := b.titleIn(row); ok {
			above = found
			continue
		}
		text := b.nameIn(row)
		if text == "" || isTotal(text) {
			continue
		}
		name := Name{Row: row.Number, Text: text, Class: cmp.Or(above.class, sheetClass), Year: above.year}
		name.Class = cmp.Or(parseClass(row.Cell(b.class)), name.Class)
		name.Number = parseID(row.Cell(b.number))
		if b.year >= 0 {
			name.Year = parseYear(row.Cell(b.year))
		}
		names = append(names, name)
		rows = append(rows, row)
	}
	b.addGrades(names, rows)
	b.addUnclearNumbers(names, rows)
	return names, above
}

// addGrades takes years from a column headed grade, unless it holds marks.
func (c columns) addGrades(names []Name, rows []Row) {
	if c.grade < 0 || c.year >= 0 {
		return
	}
	var grades []grade
	for i, row := range rows {
		grades = append(grades, grade{class: names[i].Class, cell: row.Cell(c.grade)})
	}
	if !areYears(grades) {
		return
	}
	for i := range names {
		names[i].Year = parseYear(grades[i].cell)
	}
}

// addUnclearNumbers takes numbers from a column such as 學號 if none is short enough to be a place in a register.
func (c columns) addUnclearNumbers(names []Name, rows []Row) {
	const shortestPermanent = 5
	isShort := func(row Row) bool {
		number := Unguard(row.Cell(c.unclearNumber))
		return number != "" && len(number) < shortestPermanent
	}
	if c.number >= 0 || slices.ContainsFunc(rows, isShort) {
		return
	}
	for i, row := range rows {
		names[i].Number = parseID(row.Cell(c.unclearNumber))
	}
}

// noClass leaves "NA" alone, which is a nursery's class A.
var noClass = lazy.Regexp(`(?i)^([-–—?]+|#?n/a|tb[acd]|none|null)$`)

// parseClass returns nothing for a stand-in, which would put namesakes in one class.
func parseClass(cell string) string {
	class := Unguard(cell)
	if noClass().MatchString(class) {
		return ""
	}
	return class
}

var roundedNumber = lazy.Regexp(`^\d([.,]\d+)?[eE]\+\d+$`)

// parseID spells a number in one way, whatever a spreadsheet has added. It returns nothing for one
// that has been rounded, or for a stand-in such as "n/a" or 0, as many pupils would share it.
func parseID(cell string) string {
	id := width.Fold.String(Unguard(cell))
	if roundedNumber().MatchString(id) || !strings.ContainsAny(id, "123456789") {
		return ""
	}
	if count, isCount := Count(id); isCount && !strings.HasPrefix(id, "0") {
		return strconv.Itoa(count)
	}
	return id
}
