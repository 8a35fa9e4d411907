package sheet

import (
	"slices"
	"strings"
	"unicode"

	"compuclick/src/words"
)

// MostNames is how many names a class list may have.
const MostNames = 1000

// Name is one name of a class list.
type Name struct {
	Row  int
	Text string
}

var (
	wholeNames = []string{
		"name", "names", "fullname", "studentname", "pupilname", "playername", "englishname", "student", "students", "pupil", "pupils", "player",
		"姓名", "學生姓名", "学生姓名", "中文姓名", "英文姓名", "名字", "chinesename",
	}
	givenNames  = []string{"firstname", "givenname", "forename", "first", "名"}
	familyNames = []string{"lastname", "familyname", "surname", "last", "姓"}
)

// Names reads a class list: one name a line, or a table with a column of names, or one for each part.
func Names(data []byte, encoding Encoding) ([]Name, error) {
	isHeader := func(t Table) bool { return t.Column(wholeNames...) >= 0 || t.Column(givenNames...) >= 0 }
	table, err := Reading{Encoding: encoding, IsHeader: isHeader, MostRows: MostNames}.Read(data)
	if err != nil {
		return nil, err
	}
	whole, given, family := table.Column(wholeNames...), table.Column(givenNames...), table.Column(familyNames...)
	var names []Name
	for _, row := range table.Rows {
		parts, between := row.Cells, " "
		switch {
		case len(table.Header) <= 1:
			if table.Separator == ',' {
				between = ", "
			}
			if len(parts) > 1 { // a register number is no part of a name
				parts = slices.DeleteFunc(parts, func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) })
			}
		case given >= 0 && table.Header[given] == "名":
			parts, between = []string{row.Cell(family), row.Cell(given)}, ""
		case given >= 0 && (family >= 0 || whole < 0):
			parts = []string{row.Cell(given), row.Cell(family)}
		default:
			parts = []string{row.Cell(whole), row.Cell(family)}
		}
		if text := Unguard(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)); text != "" {
			names = append(names, Name{row.Number, text})
		}
	}
	if len(names) == 0 {
		return nil, words.Fault(words.Phrase{ID: "fault.names.none"})
	}
	return names, nil
}
