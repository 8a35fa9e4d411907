// Package sheet reads and writes text as spreadsheets and editors really save it.
package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// Encoding names a character set from before Unicode. The zero Encoding is "not known".
type Encoding string

// The encodings that spreadsheets use in the places that the game is for.
const (
	Western Encoding = "windows-1252"
	Big5    Encoding = "big5"
	GBK     Encoding = "gbk"
)

var codecs = map[Encoding]encoding.Encoding{
	Western: charmap.Windows1252, Big5: traditionalchinese.Big5, GBK: simplifiedchinese.GBK,
}

// Line is one line of a file that has something on it. Its bytes may be in any encoding.
type Line struct {
	Number int
	Raw    string
}

// ErrWorkbook is returned for a spreadsheet's own format, as against CSV.
var ErrWorkbook = errors.New("it is a workbook, not CSV text; save it as CSV")

// Lines splits a file at any kind of line end, converts UTF-16, and drops byte order marks,
// blank lines and lines of bare separators.
func Lines(data []byte) ([]Line, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")) {
		return nil, ErrWorkbook
	}
	if order, ok := utf16Order(data); ok {
		var err error
		if data, err = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err != nil {
			return nil, fmt.Errorf("reading UTF-16: %w", err)
		}
	}
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(string(data))
	var lines []Line
	for i, raw := range strings.Split(strings.TrimSuffix(text, "\x1a"), "\n") {
		if strings.Trim(raw, Separators+"\" \u00a0") != "" {
			lines = append(lines, Line{i + 1, raw})
		}
	}
	return lines, nil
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

// Decode returns the line's text. Bytes that are not UTF-8 are read in the given encoding; with
// none given they are read as Western, unless they look like Chinese.
func (l Line) Decode(known Encoding) (string, error) {
	if known == "" {
		if utf8.ValidString(l.Raw) {
			return l.Raw, nil
		}
		for i := 1; i < len(l.Raw); i++ {
			if l.Raw[i-1] >= utf8.RuneSelf && l.Raw[i] >= utf8.RuneSelf {
				return "", fmt.Errorf("line %d is not UTF-8, and could be %s, %s or %s; name one with --encoding",
					l.Number, Big5, GBK, Western)
			}
		}
		known = Western
	}
	codec, ok := codecs[known]
	if !ok {
		return "", fmt.Errorf("the encoding %q is not one of %s, %s and %s", known, Big5, GBK, Western)
	}
	return codec.NewDecoder().String(l.Raw)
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
