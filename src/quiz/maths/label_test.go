package maths

import (
	"slices"
	"testing"
)

func TestAReleasedIDIsMadeReadable(t *testing.T) {
	for id, want := range map[string]string{
		"maths/∫from0to2of4x²dx":        "∫ from 0 to 2 of 4x² dx",
		"maths/∫from−1to3ofxdx":         "∫ from −1 to 3 of x dx",
		"maths/3sin(5π/6)":              "3 sin(5π/6)",
		"maths/tan(0)":                  "tan(0)",
		"maths/d/dx(2x³+x)atx=−2":       "d/dx (2x³ + x) at x = −2",
		"maths/limx→0ofsin(3x)/(2x)":    "lim x→0 of sin(3x)/(2x)",
		"maths/limx→∞of(2x²+x)/(5x²+1)": "lim x→∞ of (2x² + x)/(5x² + 1)",
		"maths/limx→3of(x²−9)/(2x−6)":   "lim x→3 of (x² − 9)/(2x − 6)",
		"maths/7×8":                     "",
		"maths/tan(π/2)":                "",
		"english/∫from0to2of4x²dx":      "",
		"":                              "",
	} {
		if got, ok := Label(id); got != want || ok != (want != "") {
			t.Errorf("%q is %q, %v; want %q", id, got, ok, want)
		}
	}
}

func TestEveryHardProblemHasAnIDOfItsOwn(t *testing.T) {
	for _, f := range slices.Concat(hardTopics...) {
		for p := range f.all() {
			problem := f.write(p.settings)
			if got, _ := Label(idOf(problem)); got != problem.Text {
				t.Errorf("%q is read back as %q", problem.Text, got)
			}
		}
	}
}
