package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/lookup"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"compuclick/src/words"
)

// Encoding is any usual name of a character set. The zero Encoding is "work it out".
type Encoding string

// The encodings that spreadsheets use in the places that the game is translated for.
const (
	Western Encoding = "windows-1252"
	Big5    Encoding = "big5"
	GBK     Encoding = "gbk"
)

const (
	macRoman Encoding = "macintosh"
	cyrillic Encoding = "windows-1251"
)

// otherNames holds the names that Excel, Python and iconv use, and neither registry lists.
var otherNames = map[string]string{
	"macroman": "macintosh", "maccyrillic": "x-mac-cyrillic", "utf8sig": "utf-8", "utf8bom": "utf-8",
	"utf8": "utf-8", "utf16": "utf-16", "utf16le": "utf-16le", "utf16be": "utf-16be", "latin1": "latin1", "ansi": "windows-1252",
	"cp874": "windows-874", "cp932": "shift_jis", "shiftjis": "shift_jis", "cp949": "euc-kr", "cp950": "big5",
	"eucjp": "euc-jp", "euckr": "euc-kr", "koi8r": "koi8-r", "big5hkscs": "big5",
}

func (e Encoding) isUTF16() bool { return strings.HasPrefix(strings.ToLower(string(e)), "utf-16") }

// Validate returns an error for a name that no decoder goes by.
func (e Encoding) Validate() error {
	if e == "" {
		return nil
	}
	_, err := e.codec()
	return err
}

// codec reads a name as browsers do, for whom Latin-1 is Windows-1252, or else as IANA does.
func (e Encoding) codec() (encoding.Encoding, error) {
	bare := strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(string(e)))
	name := cmp.Or(otherNames[bare], string(e))
	codec, err := htmlindex.Get(name)
	if err != nil || codec == encoding.Replacement {
		codec, _ = lookup.LookupEncoding(name) // it has no error for some names that it cannot decode
	}
	if codec == nil {
		return nil, fmt.Errorf("%q is not a known encoding; "+
			"some are utf-8, utf-16, windows-1252, windows-1251, mac-roman, big5, gbk and shift_jis", e)
	}
	return codec, nil
}

// decode returns data as UTF-8. A byte order mark overrules the encoding.
func (e Encoding) decode(data []byte) ([]byte, error) {
	codec, err := e.codec()
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(codec.NewDecoder()), data)
	return text, err
}

// isUTF8 reports whether data needs no decoding. ASCII with zero bytes is valid UTF-8, but may be UTF-16.
func isUTF8(data []byte) bool {
	return utf8.Valid(data) && (chardet.HighByteDetector(data) || !bytes.Contains(data, []byte{0}))
}

// guess is chardet's answer, which can be wrong. Samples lets a person see.
func guess(data []byte) Encoding { return Encoding(chardet.Detect(data).Charset) }

// Decode returns a file's text with plain line ends. What is not UTF-8 is read in the named encoding
// or, with none, in the one that chardet guesses.
func Decode(data []byte, named Encoding) (string, error) {
	if isUTF8(data) {
		return plainLines(data), nil
	}
	if named == "" {
		named = guess(data)
	}
	text, err := named.decode(data)
	if err != nil {
		return "", unreadable(data)
	}
	if bytes.ContainsRune(text, utf8.RuneError) {
		return "", unreadable(text)
	}
	return plainLines(text), nil
}

// unreadable names the first row that is not UTF-8.
func unreadable(data []byte) error {
	offset := max(bytes.IndexRune(data, utf8.RuneError), 0)
	row := 1 + strings.Count(plainLines(data[:offset]), "\n")
	return words.Fault(words.Phrase{ID: "fault.encoding", Count: row})
}
