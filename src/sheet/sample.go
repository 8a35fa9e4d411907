package sheet

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// Sample is some of a file's text in one encoding, for a person to judge.
type Sample struct {
	Encoding Encoding
	Text     string
	// Guessed is set for the encoding that is used when none is named.
	Guessed bool
}

// usualEncodings holds those that spreadsheets save in, the likeliest first.
var usualEncodings = []Encoding{
	Western, Big5, GBK, macRoman, "windows-1250", cyrillic, "windows-1253", "windows-1254", "windows-1255",
	"windows-1256", "windows-1257", "windows-874", "shift_jis", "euc-kr", "utf-16le", "utf-16be",
}

// Samples returns one for each different text that a file may hold, with the guess first.
// It returns none for a file that leaves no doubt: a workbook, UTF-8, or one with a byte order mark.
func Samples(data []byte) (samples []Sample) {
	if IsWorkbook(data) || isUTF8(data) || hasByteOrderMark(data) {
		return nil
	}
	hasZeros := bytes.Contains(data, []byte{0})
	seen := map[[sha256.Size]byte]bool{}
	for i, name := range append([]Encoding{guess(data)}, usualEncodings...) {
		if name == "" || name.isUTF16() && !hasZeros { // any two bytes pass for UTF-16, but its line ends have zeros
			continue
		}
		text, err := Decode(data, name)
		sum := sha256.Sum256([]byte(text))
		if err == nil && !seen[sum] && !strings.ContainsRune(text, 0) {
			seen[sum] = true
			samples = append(samples, Sample{Encoding: name.usual(), Text: tellingCells(text), Guessed: i == 0})
		}
	}
	return samples
}

func hasByteOrderMark(data []byte) bool {
	start := string(data[:min(len(data), 3)])
	return start == "\xef\xbb\xbf" || strings.HasPrefix(start, "\xff\xfe") || strings.HasPrefix(start, "\xfe\xff")
}

// tellingCells returns the first cells that each have a new character beyond ASCII, where encodings
// differ. Of text that has none it returns the first cell.
func tellingCells(text string) string {
	const mostCharacters, mostOfACell = 48, 28
	isBreak := func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune(Separators+`"`, r) }
	var first, shown string
	isNew := func(r rune) bool { return r >= utf8.RuneSelf && !strings.ContainsRune(shown, r) }
	for cell := range strings.FieldsFuncSeq(text, isBreak) {
		if first == "" {
			first = excerpt(cell, 0, mostOfACell)
		}
		if at := strings.IndexFunc(cell, isNew); at >= 0 {
			shown += "  /  " + excerpt(cell, at, mostOfACell)
		}
		if utf8.RuneCountInString(shown) > mostCharacters {
			break
		}
	}
	if shown == "" {
		return first
	}
	return strings.TrimPrefix(shown, "  /  ")
}

// excerpt returns at most so many characters of a text, from around the one at a byte offset.
func excerpt(text string, offset, most int) string {
	characters := []rune(text)
	middle := utf8.RuneCountInString(text[:offset])
	start := max(min(middle-most/2, len(characters)-most), 0)
	return strings.TrimSpace(string(characters[start:min(start+most, len(characters))]))
}

// usual returns the name that browsers give an encoding, such as windows-1252 for ISO-8859-1.
func (e Encoding) usual() Encoding {
	codec, _ := e.codec() // it has decoded the file
	name, _ := htmlindex.Name(codec)
	return cmp.Or(Encoding(name), e)
}
