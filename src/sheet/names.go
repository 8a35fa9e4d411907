package sheet

import (
	"cmp"
	"slices"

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

// Names reads a class list: one name a line, or a table with a column of names, or one for each part.
// A workbook may have a list on each sheet. A name that is twice on one sheet is returned twice.
func Names(data []byte, encoding Encoding) ([]Name, error) {
	reading := Reading{Encoding: encoding, IsHeader: isListHeader, MostRows: MostNames}
	grids, err := reading.readGrids(data)
	if err != nil {
		return nil, err
	}
	lists := reading.listsAmong(grids)
	hasWords := slices.ContainsFunc(lists, reading.hasWords)
	var sheets [][]*Name
	for _, list := range lists {
		if hasWords {
			list.rows = slices.DeleteFunc(list.rows, isLoneNumber)
		}
		if len(lists) == 1 {
			list.name = ""
		}
		rows := reading.namesIn(list)
		if err := reading.checkLimit(len(rows), list); err != nil {
			return nil, err
		}
		sheets = append(sheets, rows)
	}
	names, err := reading.joinSheets(sheets)
	if err == nil && len(names) == 0 {
		return nil, words.Fault(words.Phrase{ID: "fault.names.none"})
	}
	return names, err
}

// hasWords is false for a list that gives its pupils by number alone, where a number is no blank.
func (r Reading) hasWords(list grid) bool {
	header, at := r.findHeader(list)
	return slices.ContainsFunc(list.rows[at+1:], func(row Row) bool { return !row.HasOnlyNumbers() && !row.repeats(header) })
}

func isLoneNumber(row Row) bool { return row.isLone() && row.HasOnlyNumbers() }

// namesIn reads one sheet. Its name gives a class or a year here only if it plainly is one.
func (r Reading) namesIn(list grid) []*Name {
	label, _ := parseLabel(tidy(list.name))
	sheetClass := ""
	if label.class != "" {
		sheetClass = tidy(list.name)
	}
	var names []*Name
	var above title
	for _, b := range r.blocksOf(list) {
		// A header with no title of its own may only mark a new page of the same class.
		if len(b.titles) > 0 {
			above = titleOf(b.titles)
		}
		var pupils []Name
		pupils, above = b.pupils(above, sheetClass)
		for _, pupil := range pupils {
			pupil.Sheet = list.name
			pupil.Year = cmp.Or(pupil.Year, label.year)
			names = append(names, &pupil)
		}
	}
	return names
}
