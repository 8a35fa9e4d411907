package school

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"compuclick/src/words"
)

// The most characters that a pupil's name, and a class's, may have.
const (
	LongestName  = 32
	LongestClass = 32
)

// The reasons that a name cannot be had.
var (
	ErrNoName    = words.Fault(words.Phrase{ID: "fault.names.empty"})
	ErrLongName  = words.Fault(words.Phrase{ID: "fault.names.long", Count: LongestName})
	ErrLongClass = words.Fault(words.Phrase{ID: "fault.names.class", Count: LongestClass})
	ErrNameTaken = words.Fault(words.Phrase{ID: "fault.names.taken"})
)

// Key is what is left of a name when all that cannot be seen is taken out. Equal keys are one name.
type Key string

// KeyOf returns a name's key.
func KeyOf(name string) Key {
	visible := strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return r
	}, name)
	return Key(singleSpaced(visible))
}

func isInvisible(r rune) bool {
	const brailleBlank = '\u2800'
	if r < utf8.RuneSelf || unicode.IsSpace(r) {
		return unicode.IsControl(r) && !unicode.IsSpace(r)
	}
	return r == brailleBlank || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func singleSpaced(text string) string {
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// Tidy returns a name as it is stored. It keeps only the invisible characters that shape the one
// before them, as they do in Persian, in emoji and in some Chinese surnames.
func Tidy(name string) string {
	var kept strings.Builder
	shapeable := false
	for _, r := range name {
		if !isInvisible(r) {
			kept.WriteRune(r)
			shapeable = r >= utf8.RuneSelf && !unicode.IsSpace(r) && !unicode.Is(unicode.Latin, r)
		} else if shapeable && unicode.In(r, unicode.Join_Control, unicode.Variation_Selector) {
			kept.WriteRune(r)
		}
	}
	return singleSpaced(kept.String())
}

func classKey(class string) string {
	return strings.ToLower(strings.ReplaceAll(width.Fold.String(string(KeyOf(class))), " ", ""))
}

// CheckName says what is wrong with a tidy name.
func CheckName(name string) error {
	if name == "" {
		return ErrNoName
	}
	if longerThan(name, LongestName) {
		return ErrLongName
	}
	return nil
}

// Check says what is wrong with tidy details.
func (d Details) Check() error {
	if longerThan(d.Class, LongestClass) {
		return ErrLongClass
	}
	return CheckName(d.Name)
}

func longerThan(text string, most int) bool {
	if utf8.RuneCountInString(text) > 16*most { // one character can carry any number of marks
		return true
	}
	var split segmenter.Segmenter
	split.Init([]rune(text))
	for count, characters := 0, split.GraphemeIterator(); characters.Next(); count++ {
		if count == most {
			return true
		}
	}
	return false
}
