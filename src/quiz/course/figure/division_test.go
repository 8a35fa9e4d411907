package figure_test

import (
	"strings"
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
)

// writtenRows reads a picture's labels from the top down, joining those that are level.
func writtenRows(picture *quiz.Picture) string {
	var rows []string
	for y := range int(picture.Art.H) {
		var row strings.Builder
		for x := range int(picture.Art.W) {
			for _, label := range picture.Labels {
				if int(label.At.X) == x && int(label.At.Y) == y {
					row.WriteString(label.Phrase.Name)
				}
			}
		}
		if row.Len() > 0 {
			rows = append(rows, row.String())
		}
	}
	return strings.Join(rows, " | ")
}

func TestADivisionIsWrittenAsOnPaper(t *testing.T) {
	for want, picture := range map[string]*quiz.Picture{
		"285 | 267410 | −52 | 221 | −208 | 130 | −130 | 0": figure.Division{Dividend: 7410, Divisor: 26}.Long(),
		"205 | 132665 | −26 | 65 | −65 | 0":                figure.Division{Dividend: 2665, Divisor: 13}.Long(),
		"521 | 31 | 63126":                                 figure.Division{Dividend: 3126, Divisor: 6}.Short(),
		"006 | 1 | 3018":                                   figure.Division{Dividend: 18, Divisor: 3, Places: 2}.Short(),
	} {
		if got := writtenRows(picture); got != want {
			t.Errorf("%s is written %q, want %q", picture.Description, got, want)
		}
	}
}
