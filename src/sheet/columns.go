package sheet

import (
	"slices"
	"strings"
	"unicode"
)

// The headings of a class list's columns, as Key gives them. In each list the earlier is preferred.
var (
	wholeNames = []string{
		"name", "names", "fullname", "studentname", "pupilname", "playername", "englishname", "student", "students", "pupil", "pupils", "player",
		"姓名", "學生姓名", "学生姓名", "中文姓名", "英文姓名", "名字", "chinesename",
	}
	givenNames  = []string{"firstname", "givenname", "forename", "first", "名"}
	familyNames = []string{"lastname", "familyname", "surname", "last", "姓"}
	// Schools' record systems export these. They are used only where a list has no plainer heading.
	exportedWholeNames  = []string{"enname", "chname", "surnameforename"}
	exportedGivenNames  = []string{"preferredforename", "legalforename"}
	exportedFamilyNames = []string{"preferredsurname", "legalsurname"}

	classHeadings = []string{
		"class", "classname", "classcode", "reggroup", "registrationgroup", "reg", "homeroom", "tutorgroup", "formgroup", "form",
		"班別", "班别", "班級", "班级", "班",
	}
	yearHeadings = []string{"year", "yeargroup", "ncyear", "yearlevel", "yr", "gradelevel", "年級", "年级", "級別", "级别"}
	// A column headed grade may hold marks.
	gradeHeadings  = []string{"grade"}
	numberHeadings = []string{
		"admissionnumber", "admissionno", "admno", "adno", "upn", "studentid", "pupilid", "strn",
		"學生編號", "学生编号", "學籍號", "学籍号", "學籍號碼", "学籍号码",
	}
	// These are permanent in some schools, and a place in the class's register in others.
	unclearNumberHeadings = []string{"studentnumber", "studentno", "pupilnumber", "pupilno", "regno", "學號", "学号"}
	registerHeadings      = []string{"no", "number", "classno", "classnumber", "班號", "班号", "座號", "座号", "序號", "序号"}

	knownHeadings = slices.Concat(
		wholeNames, givenNames, familyNames, exportedWholeNames, exportedGivenNames, exportedFamilyNames,
		classHeadings, yearHeadings, gradeHeadings, numberHeadings, unclearNumberHeadings, registerHeadings,
	)
)

// columns says where a class list keeps each thing. A column that it lacks is −1.
type columns struct {
	Table
	whole, given, family  int
	class, year, grade    int
	number, unclearNumber int
}

// columnsOf reads a header, which for a list that has none is the zero Row.
func columnsOf(header Row, separator rune) columns {
	c := nameColumns(Table{Header: header.keys(), Separator: separator})
	var details Table
	for _, cell := range header.Cells {
		details.Header = append(details.Header, Key(strings.ReplaceAll(cell, "#", "no"))) // "Class #" is not "Class"
	}
	c.class = details.Column(classHeadings...)
	c.year = details.Column(yearHeadings...)
	c.grade = details.Column(gradeHeadings...)
	c.number = details.Column(numberHeadings...)
	c.unclearNumber = details.Column(unclearNumberHeadings...)
	return c
}

func nameColumns(table Table) columns {
	c := columns{Table: table}
	c.whole = table.Column(wholeNames...)
	c.given = table.Column(givenNames...)
	c.family = table.Column(familyNames...)
	if c.whole < 0 && c.given < 0 {
		c.given = table.Column(exportedGivenNames...)
	}
	if c.whole < 0 && c.given < 0 {
		c.whole = table.Column(exportedWholeNames...)
	}
	if c.whole < 0 && c.family < 0 {
		c.family = table.Column(exportedFamilyNames...)
	}
	return c
}

func isListHeader(table Table) bool { return nameColumns(table).mainColumn() >= 0 }

// mainColumn returns the column of given names, or else that of whole ones.
func (c columns) mainColumn() int {
	if c.given >= 0 {
		return c.given
	}
	return c.whole
}

// isNextHeader reports whether a row is the header again, or one with other columns. A pupil's row
// may hold a heading too, such as the role "student", so more than one cell must agree.
func (c columns) isNextHeader(row Row) bool {
	if !slices.Contains(knownHeadings, Key(row.Cell(c.mainColumn()))) {
		return false
	}
	keys := row.keys()
	known := 0
	for _, key := range keys {
		if slices.Contains(knownHeadings, key) {
			known++
		}
	}
	hasSameHeading := slices.Contains(keys, c.Header[c.mainColumn()])
	return isListHeader(Table{Header: keys}) && (hasSameHeading || known > 1)
}

// nameIn returns a row's name, or nothing.
func (c columns) nameIn(row Row) string {
	var name string
	switch {
	case len(c.Header) <= 1:
		return c.wholeRow(row)
	case c.given >= 0 && c.Header[c.given] == "名":
		name = joinFilled("", row.Cell(c.family), row.Cell(c.given))
	case c.given >= 0 && (c.family >= 0 || c.whole < 0):
		name = joinFilled(" ", row.Cell(c.given), row.Cell(c.family))
	default:
		name = joinFilled(" ", row.Cell(c.whole), row.Cell(c.family))
	}
	if name == "" {
		name = c.otherName(row)
	}
	return Unguard(name)
}

// wholeRow reads a list of one column, in which a separator is part of the name.
func (c columns) wholeRow(row Row) string {
	parts := slices.Clone(row.Cells)
	if len(parts) > 1 { // a register number or a class is no part of a name
		parts = slices.DeleteFunc(parts, func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) })
	}
	if c.Separator == ',' {
		return Unguard(joinFilled(", ", parts...))
	}
	return Unguard(joinFilled(" ", parts...))
}

// otherName finds a pupil who has a name in just one of a list's two languages.
func (c columns) otherName(row Row) string {
	for column, heading := range c.Header {
		isWhole := slices.Contains(wholeNames, heading) || slices.Contains(exportedWholeNames, heading)
		saysName := strings.Contains(heading, "name") || strings.Contains(heading, "名")
		if isWhole && saysName && row.Cell(column) != "" {
			return row.Cell(column)
		}
	}
	return ""
}

func joinFilled(between string, parts ...string) string {
	filled := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	return strings.Join(filled, between)
}
