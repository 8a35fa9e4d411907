package uitest

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/language"

	"compuclick/assets"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// In the catalogue's file, a value is a string that is not followed by a colon.
var (
	jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*":?`)
	gapOrWord  = regexp.MustCompile(`\{\{.*?\}\}|\\u....|\\.|\pL+`)
)

// Longer returns a made-up language in which every message is at least 40% longer than in English,
// as a German or Finnish one may be. It has the signature of words.Load.
func Longer(language.Tag) (*words.Catalogue, error) {
	english, err := assets.Files.ReadFile("lang/en.json")
	if err != nil {
		return nil, err
	}
	return words.Parse(language.English, []byte(jsonString.ReplaceAllStringFunc(string(english), lengthen)))
}

// NewLongerCanvas is NewCanvas in that language.
func NewLongerCanvas(tb testing.TB) *ui.Canvas {
	tb.Helper()
	c := NewCanvas(tb)
	var err error
	if c.Words, err = Longer(language.English); err != nil {
		tb.Fatal(err)
	}
	return c
}

// lengthen repeats letters at the end of each word, so that the text's widths stay as they were.
func lengthen(quoted string) string {
	if strings.HasSuffix(quoted, ":") {
		return quoted
	}
	isWord := func(part string) bool { return unicode.IsLetter([]rune(part)[0]) }
	length, letters := len([]rune(quoted))-len(`""`), 0
	for _, part := range gapOrWord.FindAllString(quoted, -1) {
		if isWord(part) {
			letters += len([]rune(part))
		} else if strings.HasPrefix(part, "{") {
			length -= len(part)
		}
	}
	wanted, passed, added := (4*length+9)/10, 0, 0
	return gapOrWord.ReplaceAllStringFunc(quoted, func(part string) string {
		if !isWord(part) {
			return part
		}
		word := []rune(strings.ToLower(part))
		passed += len(word)
		for i := 0; added < wanted*passed/letters; i++ {
			part += string(word[i%len(word)])
			added++
		}
		return part
	})
}
