package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"strconv"
	"strings"

	"compuclick/src/words"

	"github.com/xuri/excelize/v2"
)

// LargestFile is the most bytes that a table may have, a workbook's unpacked ones included.
const LargestFile = 10 << 20

// ErrTooLarge is returned for a file over LargestFile.
var ErrTooLarge = words.Fault(words.Phrase{ID: "fault.large", Count: LargestFile >> 20})

// ErrWorkbook is returned for a spreadsheet's own format that cannot be read here.
var ErrWorkbook = words.Fault(words.Phrase{ID: "fault.workbook"})

// IsWorkbook reports whether a file is in a spreadsheet's own format, as against text.
func IsWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0"))
}

// readWorkbook returns each sheet's rows, as the spreadsheet shows them.
func readWorkbook(data []byte) (sheets [][]Row, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrWorkbook
	}
	var unpacked uint64
	for _, file := range archive.File { // the reader refuses a part that is larger than it says
		if unpacked += min(file.UncompressedSize64, LargestFile+1); unpacked > LargestFile {
			return nil, words.Because(words.Phrase{ID: "fault.unpacked"}, ErrTooLarge)
		}
	}
	defer func() {
		if recover() != nil { // the library trusts some of a file's own indices
			sheets, err = nil, ErrWorkbook
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: LargestFile, UnzipXMLSizeLimit: LargestFile})
	if err != nil {
		return nil, ErrWorkbook
	}
	defer book.Close() //nolint:errcheck // nothing was written
	for _, name := range book.GetSheetList() {
		rows, err := readSheet(book, name)
		if err != nil {
			return nil, words.Because(words.Phrase{ID: "fault.sheet", Name: strconv.Quote(name)}, err)
		}
		sheets = append(sheets, rows)
	}
	if len(sheets) == 0 {
		return nil, ErrWorkbook
	}
	return sheets, nil
}

func readSheet(book *excelize.File, name string) (rows []Row, err error) {
	const mostColumns = 64 // one stray cell far to the right would otherwise cost a row 16,384
	lines, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	for number := 1; lines.Next(); number++ {
		cells, err := lines.Columns()
		if err != nil {
			return nil, err
		}
		rows = appendRow(rows, number, cells[:min(len(cells), mostColumns)])
	}
	return rows, errors.Join(lines.Error(), lines.Close())
}

// AsText returns a workbook's first sheet as CSV, with its rows on the same lines, and any other
// file as it is.
func AsText(data []byte) ([]byte, error) {
	if !IsWorkbook(data) {
		return data, nil
	}
	sheets, err := readWorkbook(data)
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	line := 1
	for _, row := range sheets[0] {
		text.WriteString(strings.Repeat("\n", row.Number-line) + Join(row.Cells...))
		line = row.Number + 1
	}
	return []byte(text.String()), nil
}
