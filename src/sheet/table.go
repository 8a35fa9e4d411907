package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"compuclick/src/lazy"
	"compuclick/src/words"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Row is a row that has something in it. Number is as a spreadsheet would show it.
type Row struct {
	Number int
	Cells  []string
	// Wrapped is set when a cell ran over several lines, as an unclosed quote makes it.
	Wrapped bool
}

// Cell returns a cell, or nothing for a column that the row lacks.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Table is the rows below a header.
type Table struct {
	// Header holds the columns' names as Key gives them. It is empty if no header was found.
	Header []string
	Rows   []Row
	// Separator is 0 for a workbook.
	Separator rune
}

// Column returns the index of the first column that has one of the names, or −1.
func (t Table) Column(names ...string) int {
	for _, name := range names {
		if i := slices.Index(t.Header, name); i >= 0 {
			return i
		}
	}
	return -1
}

// Key returns a column's name without its case, spaces and punctuation.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, width.Fold.String(name))
}

// grid is all the rows of a text file, or of one sheet of a workbook.
type grid struct {
	name      string
	rows      []Row
	separator rune
}

// tidy returns a cell on one line, in one Unicode form, with no space around it.
func tidy(cell string) string {
	words := strings.FieldsFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return norm.NFC.String(strings.ReplaceAll(strings.Join(words, " "), "\u200B", ""))
}

// trimEnd drops the empty cells at the end of a row.
func trimEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// appendRow tidies cells in place, and adds them as a row if they hold anything.
func appendRow(rows []Row, number int, cells []string) []Row {
	row := Row{Number: number}
	for i, cell := range cells {
		if cell != "" {
			row.Wrapped = row.Wrapped || strings.Contains(strings.TrimSpace(cell), "\n")
			cells[i] = tidy(cell)
		}
	}
	row.Cells = trimEnd(cells)
	if len(row.Cells) == 0 || len(row.Cells) == 1 && strings.HasPrefix(row.Cells[0], "```") { // pasted from a chat
		return rows
	}
	return append(rows, row)
}

// Reading says how to read a table.
type Reading struct {
	Encoding Encoding
	// IsHeader picks out the header, below any title. It tells the separator, too.
	IsHeader func(Table) bool
	MostRows int
}

// headerWithin is how many rows of title may stand above a header.
const headerWithin = 30

// Read reads CSV, TSV or .xlsx as people really save them.
func (r Reading) Read(data []byte) (Table, error) {
	if len(data) > LargestFile {
		return Table{}, ErrTooLarge
	}
	read := r.readText
	if IsWorkbook(data) {
		read = r.readBook
	}
	table, err := read(data)
	if err == nil && len(table.Rows) > r.MostRows {
		return Table{}, words.Fault(words.Phrase{ID: "fault.rows", Count: r.MostRows})
	}
	return table, err
}

func (r Reading) readBook(data []byte) (Table, error) {
	sheets, err := readWorkbook(data)
	if err != nil {
		return Table{}, err
	}
	for _, sheet := range sheets {
		if table := r.below(sheet.rows, 0); table.Header != nil {
			table.Rows = withoutStrays(table.Rows, table.Header)
			return table, nil
		}
	}
	return Table{Rows: withoutStrays(sheets[0].rows, nil)}, nil
}

func (r Reading) readText(data []byte) (Table, error) {
	text, err := Decode(data, r.Encoding)
	if err != nil {
		return Table{}, err
	}
	if strings.ContainsRune(text, 0) {
		return Table{}, words.Fault(words.Phrase{ID: "fault.binary"})
	}
	// The best separator finds a header or, failing that, parts the most rows.
	best, bestScore := ',', 0
	for _, separator := range Separators {
		rows, _ := split(text, separator, headerWithin)
		score := 1000 * len(r.below(rows, separator).Header)
		for _, row := range rows {
			score += min(len(row.Cells)-1, 1)
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	rows, err := split(text, best, r.MostRows+headerWithin+1)
	return r.below(rows, best), err
}

// below finds the header among some rows, and drops it wherever it is repeated.
func (r Reading) below(rows []Row, separator rune) Table {
	for i, row := range rows[:min(len(rows), headerWithin)] {
		table := Table{Separator: separator}
		for _, cell := range row.Cells {
			table.Header = append(table.Header, Key(cell))
		}
		if r.IsHeader(table) {
			table.Rows = slices.DeleteFunc(rows[i+1:], func(other Row) bool { return slices.Equal(other.Cells, row.Cells) })
			return table
		}
	}
	return Table{Rows: rows, Separator: separator}
}

func split(text string, separator rune, most int) (rows []Row, err error) {
	reader := csv.NewReader(strings.NewReader(spaceAfterQuote().ReplaceAllString(text, `"$1`)))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	wrapped := 0 // lines that are not rows of their own
	for len(rows) < most {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		number := line - wrapped
		wrapped += strings.Count(strings.Join(cells, ""), "\n")
		rows = appendRow(rows, number, cells)
	}
	return rows, nil
}

// spaceAfterQuote would keep a quoted cell from ending.
var spaceAfterQuote = lazy.Regexp(`" +([,;|\t\n]|$)`)

// InRow says which row of a table an error is about.
func InRow(number int, err error) error {
	return words.Because(words.Phrase{ID: "fault.row", Count: number}, err)
}
