package words

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"compuclick/assets"
)

// A table, assets/lang/tables/NAME.tsv, holds the messages whose IDs start with NAME and a dot, with
// a column for each language. It is read when one of them is first said, which keeps the launch light.

// pluralMark parts a message's form for a Count of one from its other form.
const pluralMark = " | "

const literalID ID = "literal"

// Literal returns the phrase that is the same text in every language.
func Literal(text string) Phrase { return Phrase{ID: literalID, Name: text} }

// With returns the phrase with values for its gaps {1}, {2} and so on.
func (p Phrase) With(values ...Phrase) Phrase {
	p.Values = &values
	return p
}

func (c *Catalogue) fillValues(text string, values *[]Phrase) string {
	if values == nil {
		return text
	}
	var pairs []string
	for i, value := range *values {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", c.fill(value))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// readTable returns a table's header and then its rows, or nothing if there is no such table.
func readTable(name string) (rows [][]string) {
	file, _ := assets.Files.ReadFile("lang/tables/" + name + ".tsv")
	for line := range strings.Lines(string(file)) {
		line = strings.TrimRight(line, "\r\n")
		if line != "" && !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	return rows
}

func (c *Catalogue) loadTableOf(id ID) {
	const englishColumn = 1
	name, _, _ := strings.Cut(string(id), ".")
	if c.tables[name] {
		return
	}
	c.tables[name] = true
	rows := readTable(name)
	if len(rows) == 0 {
		return
	}
	column := max(slices.Index(rows[0], c.Language.String()), englishColumn)
	var messages []*i18n.Message
	for _, row := range rows[1:] {
		one, other, differ := strings.Cut(row[column], pluralMark)
		if !differ {
			other = one
		}
		messages = append(messages, &i18n.Message{ID: row[0], One: one, Other: other})
	}
	_ = c.bundle.AddMessages(c.Language, messages...) // with no plural rule for a language, the IDs show
}
