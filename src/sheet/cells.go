package sheet

import (
	"bufio"
	"encoding/csv"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"compuclick/src/lazy"
)

// Separators holds the characters that spreadsheets put between cells.
const Separators = ",;\t|"

// Untrimmed splits one line. Because lines are split first, a broken quote spoils only its own.
func Untrimmed(line string, separator rune) []string {
	cells := strings.Split(line, string(separator))
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(strings.TrimRight(line, " ")))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		if quoted, err := reader.Read(); err == nil {
			cells = quoted
		}
	}
	return cells
}

// Cells is Untrimmed without the space around each cell.
func Cells(line string, separator rune) []string {
	cells := Untrimmed(line, separator)
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

const guard = "'"

// valueWords are the only words that a spreadsheet's numbers, dates and times contain.
var valueWords = lazy.Regexp(`^(e|t|z|[ap]m?|[年月日]|hk|us|` +
	`jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)$`)

// Guard puts an apostrophe before text that a spreadsheet would take for a formula or a value.
func Guard(text string) string {
	plain := strings.ToLower(width.Fold.String(text))
	if strings.IndexAny(plain, "=+-@#\t\r"+guard) == 0 || plain == "true" || plain == "false" {
		return guard + text
	}
	if !strings.ContainsFunc(plain, unicode.IsDigit) {
		return text
	}
	for word := range strings.FieldsFuncSeq(plain, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if !valueWords().MatchString(word) {
			return text
		}
	}
	return guard + text
}

// Unguard undoes Guard.
func Unguard(cell string) string { return strings.TrimPrefix(cell, guard) }

var (
	wholeNumber = lazy.Regexp(`^\+?(\d+|\d{1,3}(?:[,.' \x{a0}\x{202f}]\d{3})+)(?:[.,]0{1,2})?$`)
	scientific  = lazy.Regexp(`^\d([.,]\d+)?[eE]\+?0*\d$`)
	notDigits   = lazy.Regexp(`\D`)
)

// Count reads a whole number of zero or more, however a spreadsheet has spelled it.
func Count(cell string) (int, bool) {
	if count, err := strconv.Atoi(cell); err == nil {
		return count, count >= 0
	}
	if scientific().MatchString(cell) {
		value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
		return int(value), err == nil && value == float64(int(value))
	}
	match := wholeNumber().FindStringSubmatch(width.Fold.String(Unguard(cell)))
	if match == nil {
		return 0, false
	}
	count, err := strconv.Atoi(notDigits().ReplaceAllString(match[1], ""))
	return count, err == nil
}

// lineBuffers spares each line the buffer that csv.NewWriter would make for it.
var lineBuffers = sync.Pool{New: func() any { return bufio.NewWriter(nil) }}

// Join returns cells as one line of CSV.
func Join(cells ...string) string {
	var line strings.Builder
	buffer := lineBuffers.Get().(*bufio.Writer)
	defer lineBuffers.Put(buffer)
	buffer.Reset(&line)
	writer := csv.NewWriter(buffer)
	// A lone cell has no comma beside it to show a reader that ; or | is not the separator, so it
	// must be quoted for any of them.
	if len(cells) == 1 {
		if at := strings.IndexAny(cells[0], Separators); at >= 0 {
			writer.Comma = rune(cells[0][at])
		}
	}
	_ = writer.WriteAll([][]string{cells}) // a Builder takes everything
	return line.String()
}
