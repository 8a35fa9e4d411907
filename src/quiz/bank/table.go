package bank

import (
	"fmt"
	"strconv"
	"strings"

	"compuclick/assets"
)

// row is one line of a bank, by the names in its header.
type row map[string]string

func (r row) year() Year {
	year, _ := strconv.Atoi(r["year"]) // the banks' tests check it
	return Year(year)
}

// readTable reads assets/banks/NAME.tsv: a header, then tab-separated rows with no quoting, and
// comment lines that start with #. The banks are built in and tested, so a fault in one is a bug.
func readTable(name string) []row {
	data, err := assets.Files.ReadFile("banks/" + name + ".tsv")
	if err != nil {
		panic(err)
	}
	var header []string
	var rows []row
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		switch {
		case strings.HasPrefix(line, "#"):
		case header == nil:
			header = cells
		case len(cells) != len(header):
			panic(fmt.Sprintf("bank %s: %q has %d cells, not %d", name, line, len(cells), len(header)))
		default:
			r := row{}
			for i, column := range header {
				r[column] = cells[i]
			}
			rows = append(rows, r)
		}
	}
	return rows
}
