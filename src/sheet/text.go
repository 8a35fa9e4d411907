// Package sheet reads and writes text as spreadsheets and editors really save it.
package sheet

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Line is one line of a file that has something on it. Its bytes may be in any encoding.
type Line struct {
	Number int
	Raw    string
}

// Lines splits a file at any kind of line end, converts UTF-16, and drops byte order marks,
// blank lines and lines of bare separators.
func Lines(data []byte) ([]Line, error) {
	if IsWorkbook(data) {
		return nil, errors.New("it is a workbook, not CSV text; save it as CSV")
	}
	data, err := fromUTF16(data)
	if err != nil {
		return nil, err
	}
	var lines []Line
	for i, raw := range strings.Split(plainLines(data), "\n") {
		if strings.Trim(raw, Separators+"\" \u00a0") != "" {
			lines = append(lines, Line{i + 1, raw})
		}
	}
	return lines, nil
}

// fromUTF16 leaves text in any other encoding as it is, since its lines may each be in their own.
func fromUTF16(data []byte) ([]byte, error) {
	if isUTF8(data) {
		return data, nil
	}
	if name := guess(data); name.isUTF16() {
		return name.decode(data)
	}
	return data, nil
}

func plainLines(data []byte) string {
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(string(data))
	return strings.TrimSuffix(text, "\x1a")
}

// Readings returns every text that the line may once have been, the likeliest first. It is for
// lines that carry a check value, which can tell the right one.
func (l Line) Readings() []string {
	readings := []string{l.Raw}
	if utf8.RuneCountInString(l.Raw) == len(l.Raw) && utf8.ValidString(l.Raw) {
		return readings
	}
	for _, name := range [...]Encoding{Western, Big5, GBK, macRoman, cyrillic} {
		if text, err := name.decode([]byte(l.Raw)); err == nil {
			readings = append(readings, string(text))
		}
	}
	return append(readings, unscramble(l.Raw))
}

// unscramble undoes a spreadsheet's opening UTF-8 as Western text and saving that as UTF-8.
func unscramble(text string) string {
	var original []byte
	for _, r := range text {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b = byte(r) // Windows passes the five unassigned bytes through as control characters
		}
		original = append(original, b)
	}
	return string(original)
}
