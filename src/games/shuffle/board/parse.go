package board

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// constantError is an error that needs no allocation at start-up.
type constantError string

func (e constantError) Error() string { return string(e) }

// ErrUnsolvable is wrapped by the error for a well-formed board that no moves
// can put in order.
const ErrUnsolvable constantError = "this board cannot be solved"

// Parse reads 9, 16 or 25 numbers in row order, with 0 for the blank.
//
// Commas, semicolons or white space separate them. A byte-order mark, quotes
// and a trailing comma, as spreadsheets leave them, are ignored.
func Parse(text string) (Board, error) {
	fields, err := split(text)
	if err != nil {
		return Board{}, err
	}
	numbers := make([]int, len(fields))
	for i, field := range fields {
		// A number too large for an int comes back clamped, so out of range.
		if numbers[i], err = strconv.Atoi(strings.TrimSuffix(field, ".0")); errors.Is(err, strconv.ErrSyntax) {
			return Board{}, fmt.Errorf("item %d, %q, is not a number", i+1, shorten(field))
		}
	}
	var b Board
	for size := MinSize; size <= MaxSize; size++ {
		if size*size == len(numbers) {
			b.size = uint8(size)
		}
	}
	if b.size == 0 {
		return Board{}, fmt.Errorf("a board has 9, 16 or 25 numbers, but this has %d", len(numbers))
	}
	for i, n := range numbers {
		if n < 0 || n >= len(numbers) {
			return Board{}, fmt.Errorf("item %d, %s, is out of range: tiles go from 1 to %d, with 0 for the blank",
				i+1, shorten(fields[i]), len(numbers)-1)
		}
		b.tiles[i] = Tile(n)
	}
	if err := checkEachOnce(b.tiles[:b.Cells()]); err != nil {
		return Board{}, err
	}
	b.blank = uint8(slices.Index(numbers, 0))
	if !b.solvable() {
		return Board{}, b.whyUnsolvable()
	}
	return b, nil
}

// ParseSize is Parse for a board that must have that many cells along one side.
func ParseSize(text string, size int) (Board, error) {
	if fields, err := split(text); err == nil && len(fields) != size*size {
		return Board{}, fmt.Errorf("a board has %d numbers, but this has %d", size*size, len(fields))
	}
	return Parse(text)
}

// split refuses an empty item between two commas, since skipping it would
// shift every later tile.
func split(text string) ([]string, error) {
	padding := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("\uFEFF\"'“”‘’", r) }
	text = strings.ReplaceAll(width.Fold.String(text), ";", ",")
	text = strings.TrimRightFunc(text, func(r rune) bool { return r == ',' || padding(r) })
	if text == "" {
		return nil, nil
	}
	var fields []string
	for part := range strings.SplitSeq(text, ",") {
		words := strings.FieldsFunc(part, padding)
		if len(words) == 0 {
			return nil, fmt.Errorf("item %d is empty: write 0 for the blank", len(fields)+1)
		}
		fields = append(fields, words...)
	}
	return fields, nil
}

// shorten keeps a message readable when the input is not a board at all.
func shorten(field string) string {
	const limit = 20
	if letters := []rune(field); len(letters) > limit {
		return string(letters[:limit]) + "…"
	}
	return field
}

func checkEachOnce(tiles []Tile) error {
	var counts [MaxCells]int
	for _, t := range tiles {
		counts[t]++
	}
	var repeated, missing []string
	for t, count := range counts[:len(tiles)] {
		name := strconv.Itoa(t)
		if t == 0 {
			name = "0 (the blank)"
		}
		if count > 1 {
			repeated = append(repeated, name)
		} else if count == 0 {
			missing = append(missing, name)
		}
	}
	if len(repeated) == 0 {
		return nil
	}
	return fmt.Errorf("%s repeated and %s missing", subject(repeated), subject(missing))
}

func subject(names []string) string {
	if len(names) == 1 {
		return names[0] + " is"
	}
	return strings.Join(names, ", ") + " are"
}

func (b Board) whyUnsolvable() error {
	count := fmt.Sprintf("the number of tile pairs out of order (%d)", b.inversions())
	if b.Size()%2 == 0 {
		count += fmt.Sprintf(" plus the rows below the blank (%d)", b.rowsBelowBlank())
	}
	return fmt.Errorf("%w: %s is odd, and no move can make it even; swapping any two tiles would make it solvable",
		ErrUnsolvable, count)
}
