package store

import (
	"maps"
	"testing"
)

func TestPurchasesOnTwoComputersAreBothKept(t *testing.T) {
	a, b, ana := apart(t)
	buy := func(thing string, price, number int) func(*Settings) {
		return func(s *Settings) {
			s.SetOption("wardrobe.own."+thing, price)
			s.SetOption("wardrobe.wear.hat", number)
		}
	}
	check(t, a.ChangeSettings(ana, buy("crown", 700, 12)), b.ChangeSettings(ana, buy("cap", 60, 3)))
	meet(t, a, b)
	got := a.Settings(ana).Options
	if got["wardrobe.own.crown"] != 700 || got["wardrobe.own.cap"] != 60 || got["wardrobe.wear.hat"] == 0 || !maps.Equal(got, b.Settings(ana).Options) {
		t.Errorf("one has %v, and the other %v", got, b.Settings(ana).Options)
	}
}

func TestAPeekSeesAnotherComputersOptionsAndWritesNothing(t *testing.T) {
	a, _, ana := apart(t)
	b := visit(t, a.Folder)
	check(t, a.ChangeSettings(ana, func(s *Settings) { s.SetOption("wardrobe.own.cap", 60) }), a.Send())
	here, there := filesIn(b.Home), filesIn(b.Folder)
	if got := b.PeekOptions(ana); got["wardrobe.own.cap"] != 60 {
		t.Error(got)
	}
	if !maps.Equal(here, filesIn(b.Home)) || !maps.Equal(there, filesIn(b.Folder)) {
		t.Error("a file was written")
	}
	takeAway(t, a.Folder)
	if got := a.PeekOptions(ana); got["wardrobe.own.cap"] != 60 {
		t.Errorf("with the class folder away: %v", got)
	}
}

func TestTheLastClassIsEachComputersOwn(t *testing.T) {
	a, b, _ := apart(t)
	check(t, a.SetLastClass("3B"))
	meet(t, a, b)
	if here, there := a.restarted().LastClass(), b.LastClass(); here != "3B" || there != "" {
		t.Errorf("%q and %q", here, there)
	}
}
