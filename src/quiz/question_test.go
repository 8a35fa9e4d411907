package quiz

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"compuclick/src/formula"
	"compuclick/src/quiz/mark"
)

func TestChoicesHoldTheAnswerAnywhereAndDropOnlyFromAnEnd(t *testing.T) {
	q := Question{Answer: Text("5"), Wrong: Texts("6", "7", "8")}
	rng := rand.New(rand.NewPCG(1, 1))
	places := map[int]bool{}
	for range 100 {
		choices := q.Choices(3, rng)
		places[slices.Index(choices, q.Answer)] = true
		if len(choices) != 3 || !slices.Contains(choices, Text("7")) {
			t.Fatal(choices)
		}
	}
	if len(places) != 3 || places[-1] || len(q.Choices(9, rng)) != 4 {
		t.Errorf("the answer came at %v", places)
	}
}

func TestAnyKindOfAnswerIsMarked(t *testing.T) {
	half := Content{Formula: formula.Over(formula.Int(1), formula.Int(2))}
	q := Question{Answer: half, Wrong: Texts("2")}
	if q.Mark("0.5") != mark.Right || q.Mark("12") != mark.Wrong || q.MarkChoice(half) != mark.Right || q.MarkChoice(Text("2")) != mark.Wrong {
		t.Error("a formula is marked wrongly")
	}
	q.Form = mark.Simplest
	if q.Mark("2/4") == mark.Right {
		t.Error("the form does not count")
	}
	clock, otherClock := Content{Picture: &Picture{Description: "a clock"}}, Content{Picture: &Picture{Description: "a clock"}}
	q = Question{Answer: clock, Wrong: []Content{otherClock}}
	if q.MarkChoice(clock) != mark.Right || q.MarkChoice(otherClock) != mark.Wrong {
		t.Error("two pictures with one description are taken for one")
	}
}

func TestAnAnswerIsBuiltInOrderOnlyWhereItIsASpelling(t *testing.T) {
	letters := func(word string) []Content { return Texts(strings.Split(word, "")...) }
	for built, want := range map[string][2]mark.Verdict{
		"t": {mark.Unclear, mark.Unclear}, "too": {mark.Right, mark.Right}, "o": {mark.Unclear, mark.Wrong},
		"oot": {mark.Right, mark.Wrong}, "tt": {mark.Wrong, mark.Wrong}, "tooo": {mark.Wrong, mark.Wrong}, "x": {mark.Wrong, mark.Wrong},
	} {
		for i, form := range []mark.Form{mark.AnyForm, mark.Spelling} {
			q := Question{Parts: letters("too"), Form: form}
			if got := q.MarkParts(letters(built)); got != want[i] {
				t.Errorf("%s, in form %d, is %v", built, form, got)
			}
		}
	}
	q, rng := Question{Parts: letters("too")}, rand.New(rand.NewPCG(1, 1))
	for range 50 {
		if pieces := Join(q.Pieces(rng), ""); pieces != "oto" && pieces != "oot" {
			t.Fatalf("the pieces read %s", pieces)
		}
	}
}
