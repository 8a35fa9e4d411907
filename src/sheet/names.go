package sheet

import (
	"slices"
	"strings"
	"unicode/utf8"

	"compuclick/src/lazy"
	"compuclick/src/words"
)

// MostNames is how many names a class list may have, on all its sheets together.
const MostNames = 1000

// Name is one pupil of a class list.
type Name struct {
	Row  int
	Text string
	// Class comes from a column, a title or a sheet's name. It is empty if none gives one.
	Class string
	// Year is from 1 to 13, or 0 if it is not known.
	Year int
	// Number is the admission number or other permanent ID, with its leading zeros.
	Number string
	// Sheet is the name of the sheet that Row is on, if several were read.
	Sheet string
}

var (
	defaultSheetName = lazy.Regexp(`(?i)^(sheet|table|page|工作表|表格?|feuille?|tabelle|hoja|blad|foglio|planilha|лист) ?\d*( ?\(\d+\))?$`)
	notesSheetName   = lazy.Regexp(`(?i)note|instruction|read ?me|help|summary|lookup|setting|說明|说明|備註|备注`)
)

// Names reads a class list: one name a line, or a table with a column of names, or one for each part.
// A workbook may have a list on each sheet. A name that is listed twice is returned twice.
func Names(data []byte, encoding Encoding) ([]Name, error) {
	reading := Reading{Encoding: encoding, IsHeader: isListHeader, MostRows: MostNames}
	grids, err := reading.readGrids(data)
	if err != nil {
		return nil, err
	}
	lists := reading.listsAmong(grids)
	hasWords := slices.ContainsFunc(lists, reading.hasWords)
	var names []Name
	for _, list := range lists {
		if hasWords {
			list.rows = slices.DeleteFunc(list.rows, isLoneNumber)
		}
		if len(lists) == 1 {
			list.name = ""
		}
		names = append(names, reading.namesIn(list)...)
		if err := reading.checkLimit(len(names), list); err != nil {
			return nil, err
		}
	}
	if len(names) == 0 {
		return nil, words.Fault(words.Phrase{ID: "fault.names.none"})
	}
	return names, nil
}

// hasWords is false for a list that gives its pupils by number alone, where a number is no blank.
func (r Reading) hasWords(list grid) bool {
	header, at := r.findHeader(list)
	return slices.ContainsFunc(list.rows[at+1:], func(row Row) bool { return !row.HasOnlyNumbers() && !row.repeats(header) })
}

func isLoneNumber(row Row) bool { return row.isLone() && row.HasOnlyNumbers() }

// listsAmong leaves out a workbook's empty sheets and its notes.
func (r Reading) listsAmong(grids []grid) []grid {
	hasAnyHeader := slices.ContainsFunc(grids, r.hasHeader)
	var lists []grid
	for i, source := range grids {
		_, isNamedForClass := parseLabel(source.name)
		isList := r.hasHeader(source) || isNamedForClass && source.looksLikeNames()
		if !hasAnyHeader {
			isList = i == 0 || isNamedForClass || source.looksLikeNames() && !notesSheetName().MatchString(source.name)
		}
		if isList && len(source.rows) > 0 {
			lists = append(lists, source)
		}
	}
	return lists
}

// looksLikeNames reports whether most of a sheet's rows have no cell that reads as a sentence.
func (g grid) looksLikeNames() bool {
	const longestName, mostWords = 32, 4
	isSentence := func(cell string) bool {
		return utf8.RuneCountInString(cell) > longestName || strings.Count(cell, " ") >= mostWords || strings.ContainsAny(cell, "?!:。？！：")
	}
	sentences := 0
	for _, row := range g.rows {
		if slices.ContainsFunc(row.Cells, isSentence) {
			sentences++
		}
	}
	return 2*sentences < len(g.rows)
}

func (r Reading) namesIn(list grid) []Name {
	sheetClass := tidy(list.name)
	if defaultSheetName().MatchString(sheetClass) {
		sheetClass = ""
	}
	var names []Name
	var above title
	for _, b := range r.blocksOf(list) {
		// A header with no title of its own may only mark a new page of the same class.
		if len(b.titles) > 0 {
			above = titleOf(b.titles)
		}
		var pupils []Name
		pupils, above = b.pupils(above, sheetClass)
		names = append(names, pupils...)
	}
	for i := range names {
		names[i].Sheet = list.name
	}
	return names
}
