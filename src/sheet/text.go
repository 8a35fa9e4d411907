// Package sheet reads and writes text as spreadsheets and editors really save it.
package sheet

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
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

func plainLines(data []byte) string {
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(string(data))
	return strings.TrimSuffix(text, "\x1a")
}

// fromUTF16 returns any other text as it is.
func fromUTF16(data []byte) ([]byte, error) {
	order, ok := utf16Order(data)
	if !ok {
		return data, nil
	}
	data, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
	if err != nil {
		return nil, fmt.Errorf("reading UTF-16: %w", err)
	}
	return data, nil
}

// utf16Order goes by the byte order mark or, without one, by the zero bytes of the first letters.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	switch {
	case len(data) < 4:
		return unicode.LittleEndian, false
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, data[0] == 0xFE && data[1] == 0xFF || data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0
}

// Readings returns every text that the line may once have been, the likeliest first. It is for
// lines that carry a check value, which can tell the right one.
func (l Line) Readings() []string {
	readings := []string{l.Raw}
	if utf8.RuneCountInString(l.Raw) == len(l.Raw) && utf8.ValidString(l.Raw) {
		return readings
	}
	for _, name := range [...]Encoding{Western, Big5, GBK} {
		if text, err := codecs[name].NewDecoder().String(l.Raw); err == nil {
			readings = append(readings, text)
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
