package ui

import (
	"slices"
	"testing"
)

func TestASumIsKeptOnOneLineIfItFitsOne(t *testing.T) {
	for most, want := range map[int][]string{
		20: {"Undo ", "it: ", "25 − 9 = 16 cm, ", "so"},
		8:  {"Undo ", "it: ", "25 ", "− ", "9 ", "= ", "16 ", "cm, ", "so"},
	} {
		got := wholeSums(unbreakable("Undo it: 25 − 9 = 16 cm, so"), func(line string) bool { return len(line) <= most })
		if !slices.Equal(got, want) {
			t.Errorf("in %d bytes: %q", most, got)
		}
	}
}

func TestAWordThatIsSpeltOutIsKeptOnOneLine(t *testing.T) {
	got := wholeSums(unbreakable("well-known: “s-h-a-l-l” it is"), func(string) bool { return true })
	if want := []string{"well-", "known: ", "“s-h-a-l-l” ", "it ", "is"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}
