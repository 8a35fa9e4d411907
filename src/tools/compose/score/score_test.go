package score

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

// preamble is five lines long, and makes one step of track t last one second.
const preamble = `tempo 60
chord C C2 G2 / E4 G4
chord F F2 / F4 A4
track t bell grid=1 gate=1
track d kick grid=1 gate=1
`

func load(text string) (Score, error) {
	return Load(fstest.MapFS{
		"music/a.sheet":    {Data: []byte(preamble + text)},
		"parts/tune.sheet": {Data: []byte("section s\nt C4:4\nplay s")},
		"parts/bad.sheet":  {Data: []byte("\nswing 9")},
	}, "music/a.sheet")
}

// describe writes each note as PITCH@START+HELD, with any glide and accent.
func describe(piece Score) string {
	var words []string
	for _, track := range piece.Tracks {
		for _, note := range track.Notes {
			word := fmt.Sprint(note.From)
			if note.To != note.From {
				word += fmt.Sprint(">", note.To)
			}
			word += fmt.Sprintf("@%v+%v", note.Start, note.Held)
			if note.Accent != 0 {
				word += fmt.Sprintf("(%v)", note.Accent)
			}
			words = append(words, word)
		}
	}
	return fmt.Sprintf("%s /%v", strings.Join(words, " "), piece.Length)
}

func TestNotation(t *testing.T) {
	for name, test := range map[string]struct{ text, want string }{
		"notes and rests":  {"section s\nt C#4:2 . Bb3 # comment\nplay s", "61@0+2 58@3+1 /4"},
		"accents":          {"section s\nt A4!:3 A4?\nplay s", "69@0+3(3) 69@3+1(-6) /4"},
		"stack and glide":  {"section s\nt C4+G4:2 C4>C5:2\nplay s", "60@0+2 67@0+2 60>72@2+2 /4"},
		"drums":            {"section s\nd x. Xo\nplay s", "0@0+1 0@2+1(3) 0@3+1(-6) /4"},
		"chord references": {"section s\nchords C F\nt b 2' a *\nplay s", "43@0+1 79@1+1 41@2+1 65@3+1 69@3+1 /4"},
		"patterns repeat":  {"section s\nchords C | F\nt a:4\nplay s", "36@0+4 41@4+4 /8"},
		"lines continue":   {"beats 1\nsection s\nt C4\nt D4\nplay s s", "60@0+1 62@1+1 60@2+1 62@3+1 /4"},
		"inheritance":      {"beats 1\nsection s\nchords C\nt a\nsection u from s\nchords F\nplay s u", "36@0+1 41@1+1 /2"},
		"swing":            {"beats 1\nswing 0.5\ntrack t bell grid=2\nsection s\nt C4 D4\nplay s", "60@0+0.75 62@0.75+0.25 /1"},
		"variation":        {"include ../parts/tune.sheet\ntempo 120\ntranspose 2\ntrack t harp octave=1 gate=0.5", "74@0+1 /2"},
		"Windows lines":    {"section s\r\nt C4:4\r\nplay s\r\n", "60@0+4 /4"},
	} {
		piece, err := load(test.text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := describe(piece); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestErrorsNameTheFileAndLine(t *testing.T) {
	for text, want := range map[string]string{
		"tempo 0":                            `a.sheet:6: tempo must be a number from 30 to 400, not "0"`,
		"tempo NaN":                          "a.sheet:6: tempo must be a number",
		"beats 2.5":                          "a.sheet:6: beats must be a whole number",
		"tmepo 90":                           `a.sheet:6: "tmepo" is neither a keyword nor a track`,
		"track u kazoo":                      `a.sheet:6: unknown instrument "kazoo"; choose from accordion,`,
		"track u":                            "a.sheet:6: write: track NAME INSTRUMENT",
		"track u bell loud=1":                `a.sheet:6: unknown track option "loud"`,
		"track play bell":                    `a.sheet:6: "play" is a keyword`,
		"chord G G2 B3":                      "a.sheet:6: write: chord NAME",
		"chord G G2 / H3":                    `a.sheet:6: "H3" is not a note`,
		"t C4:4":                             "a.sheet:6: bars must be inside a section",
		"section s from u":                   `a.sheet:6: unknown section "u"`,
		"play s":                             `a.sheet:6: unknown section "s"`,
		"section s\nplay s":                  "a.sheet:6: the section has no bars",
		"section s\nsection s":               `a.sheet:7: section "s" is already defined`,
		"section s\nt C4:4":                  "a.sheet:7: the score has no play line",
		"section s\nt C4:4 |":                "a.sheet:7: empty bar",
		"section s\nt C4:3\nplay s":          `a.sheet:7: the bar "C4:3" has 3 steps, not 4`,
		"section s\nt C4:0\nplay s":          "a.sheet:7: the length of C4 must be",
		"section s\nt C4>:4\nplay s":         `a.sheet:7: "" is not a note`,
		"section s\nt x...\nplay s":          "a.sheet:7: only a drum plays x",
		"section s\nd C4:4\nplay s":          "a.sheet:7: a drum plays x",
		"section s\nt *:4\nplay s":           `a.sheet:7: "*" needs a chords line`,
		"section s\nchords Q\nplay s":        `a.sheet:7: unknown chord "Q"`,
		"include a.sheet":                    "a.sheet:6: music/a.sheet includes itself",
		"include gone.sheet":                 "a.sheet:6: open music/gone.sheet",
		"include ../parts/bad.sheet":         "parts/bad.sheet:2: swing must be",
		"section s\nchords F\nt b:4\nplay s": `a.sheet:8: the chord has no note "b"`,
		"section s\nchords C | F | C\nt a:4 | a:4\nplay s": "a.sheet:8: 2 bars do not repeat evenly in a section of 3",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got error %v, want %q", text, err, want)
		}
	}
}
