package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/consts"
	"github.com/wlynxg/chardet/lookup"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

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

func (e Encoding) decode(data []byte) ([]byte, error) {
	codec, err := e.codec()
	if err != nil {
		return nil, err
	}
	return codec.NewDecoder().Bytes(data)
}

// Decode returns a file's text with plain line ends. What is plainly Unicode is read as that, and
// anything else in the named encoding or, with none, in the one that is detected.
func Decode(data []byte, named Encoding) (string, error) {
	data, wasUTF16, err := fromUTF16(data)
	if err != nil {
		return "", err
	}
	// Bytes that are all ASCII may still be in an encoding that is named, such as UTF-16.
	if wasUTF16 || utf8.Valid(data) && (named == "" || chardet.HighByteDetector(data)) {
		return plainLines(data), nil
	}
	if named == "" {
		detected, sure := detect(data)
		if !sure {
			return "", unreadableAt(data, bytes.IndexFunc(data, func(r rune) bool { return r >= utf8.RuneSelf }))
		}
		named = detected
	}
	text, err := named.decode(data)
	if err != nil {
		return "", err
	}
	if lost := bytes.IndexRune(text, utf8.RuneError); lost >= 0 {
		return "", unreadableAt(text, lost)
	}
	return plainLines(text), nil
}

func unreadableAt(data []byte, offset int) error {
	row := 1 + strings.Count(plainLines(data[:offset]), "\n")
	return words.Fault(words.Phrase{ID: "fault.encoding", Count: row})
}

// fromUTF16 converts UTF-16 to UTF-8, and returns any other text as it is.
func fromUTF16(data []byte) (text []byte, wasUTF16 bool, err error) {
	// Without a mark, chardet knows UTF-16 only if nearly all of it is Latin. So it is shown just
	// the first two characters, twice, since it wants four.
	start := bytes.Repeat(data[:min(len(data), 4)], 2)
	found := chardet.Detect(start)
	if found.Charset != consts.UTF16Le && found.Charset != consts.UTF16Be {
		return data, false, nil
	}
	text, err = Encoding(found.Charset).decode(data)
	return text, true, err
}
