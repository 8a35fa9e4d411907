package sheet

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// nearColumns is how many of a sheet's columns keep their places. Those beyond are called far.
const nearColumns = 64

// farCell is a filled cell in a far column. Its tag begins at offset in the sheet's XML.
type farCell struct {
	offset      int
	reference   string
	column, row int
}

// prepareSheets makes up for two habits of excelize. It pads each row out to its last cell, which
// costs 16,384 cells for one in column XFD, and it takes damage in a sheet for the sheet's end.
func prepareSheets(book *excelize.File) error {
	for path, value := range book.Pkg.Range {
		part, _ := value.([]byte)
		if !isWorksheet(part) {
			continue
		}
		cells, err := scanWorksheet(part)
		if err != nil {
			return err
		}
		if len(cells) > 0 {
			book.Pkg.Store(path, closeGaps(part, cells))
		}
	}
	return nil
}

func isWorksheet(part []byte) bool {
	decoder := xml.NewDecoder(bytes.NewReader(part))
	for {
		token, err := decoder.RawToken()
		if err != nil {
			return false
		}
		if root, ok := token.(xml.StartElement); ok {
			return root.Name.Local == "worksheet"
		}
	}
}

// scanWorksheet returns a sheet's far cells, or an error if its XML is broken or its rows are out of order.
func scanWorksheet(part []byte) ([]farCell, error) {
	decoder := xml.NewDecoder(bytes.NewReader(part))
	var cells []farCell
	var current farCell
	lastRow := 0
	for {
		offset := int(decoder.InputOffset())
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return cells, nil
		}
		if err != nil {
			return nil, err
		}
		if end, ok := token.(xml.EndElement); ok && end.Name.Local == "sheetData" {
			return cells, nil
		}
		tag, _ := token.(xml.StartElement)
		switch tag.Name.Local {
		case "row":
			row, _ := strconv.Atoi(referenceOf(tag))
			if row != 0 && row <= lastRow {
				return nil, ErrWorkbook
			}
			lastRow = max(row, lastRow+1)
		case "c":
			current = farCell{offset: offset, reference: referenceOf(tag)}
			current.column, current.row, _ = excelize.CellNameToCoordinates(current.reference) // a cell may have no reference
		case "v", "is", "f":
			if current.column > nearColumns {
				cells = append(cells, current)
			}
			current = farCell{}
		}
	}
}

func referenceOf(tag xml.StartElement) string {
	for _, attribute := range tag.Attr {
		if attribute.Name.Local == "r" {
			return attribute.Value
		}
	}
	return ""
}

// closeGaps moves the far columns left, in their order, until no empty one stands between them.
func closeGaps(part []byte, cells []farCell) []byte {
	var columns []int
	for _, cell := range cells {
		columns = append(columns, cell.column)
	}
	slices.Sort(columns)
	columns = slices.Compact(columns)

	moved := make([]byte, 0, len(part))
	copied := 0
	for _, cell := range cells {
		rank, _ := slices.BinarySearch(columns, cell.column)
		reference, _ := excelize.CoordinatesToCellName(nearColumns+1+rank, cell.row) // it is no further out than it was
		tag, _, _ := bytes.Cut(part[cell.offset:], []byte(">"))
		moved = append(moved, part[copied:cell.offset]...)
		moved = append(moved, bytes.Replace(tag, []byte(cell.reference), []byte(reference), 1)...)
		copied = cell.offset + len(tag)
	}
	return append(moved, part[copied:]...)
}

// withoutStrays drops the far cells that no heading claims, unless the sheet has nothing else.
func withoutStrays(rows []Row, header []string) []Row {
	width := max(nearColumns, len(header))
	var kept []Row
	for _, row := range rows {
		row.Cells = trimEnd(row.Cells[:min(len(row.Cells), width)])
		if len(row.Cells) > 0 {
			kept = append(kept, row)
		}
	}
	if len(kept) == 0 && header == nil {
		return rows
	}
	return kept
}
