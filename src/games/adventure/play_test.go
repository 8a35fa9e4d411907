package adventure

import (
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz"
	"compuclick/src/wardrobe"
	"compuclick/src/words"
)

// atTheStart returns the Maths stage being played, in the campaign or in free play.
func atTheStart(t *testing.T, isFree bool) *play {
	t.Helper()
	a := newArcade(t, FreePlay{})
	a.start(stage.Maths, game.Direct)
	playing, isPlaying := a.session.page.(*play)
	if !isPlaying {
		t.Fatalf("it starts on %s", a.screen())
	}
	playing.free = isFree
	return playing
}

func TestBitsGoIntoThePurseAtASaveAndAtTheResultButNotInFreePlay(t *testing.T) {
	for isFree, paid := range map[bool]wardrobe.Bits{false: 1, true: 0} {
		p := atTheStart(t, isFree)
		var saved, finished game.Events
		p.view.Bits = 7
		p.keep(&saved)
		p.view.Bits = 9
		r := newResult(p, &finished)
		first, last := wardrobe.FoundIn(saved.SetOptions, "maths"), wardrobe.FoundIn(finished.SetOptions, "maths")
		if first != 7*paid || last != 9*paid || r.finds.bits != 9 || r.finds.allBits != p.rules.Stage.Census().Bits {
			t.Errorf("free: %v; it paid %d and then %d, and shows %+v", isFree, first, last, r.finds)
		}
	}
}

func TestAHintAndALineAreEachReadOnceAndTheClockWaits(t *testing.T) {
	p := atTheStart(t, true)
	start := *p.view.Here.Area // a stage is shared
	start.Hint, start.Task = "adventure.hint.run", nil
	p.view.Hero.On, p.view.Here.Area = nil, &start
	line := words.Literal("Hello!")
	var heard []quiz.Content
	for tick := range 10 * game.Second {
		var out game.Events
		p.view.Happened = nil
		if tick == game.Second {
			p.view.Say(sim.Line{Text: line})
		}
		p.view.SinceLine++
		p.readAloud(game.Voice{}, &out)
		if out.Speech != nil {
			heard = append(heard, out.Speech.Lines...)
		}
	}
	if want := []quiz.Content{{Phrase: words.Phrase{ID: start.Hint}}, {Phrase: line}}; !slices.Equal(heard, want) {
		t.Errorf("it read %+v", heard)
	}

	p = atTheStart(t, true)
	p.step(game.Input{Voice: game.Voice{Found: true, Busy: true}}, &game.Events{})
	if p.view.Time != 0 || p.view.Now != 1 {
		t.Errorf("under a voice, the clock reads %d after %d ticks", p.view.Time, p.view.Now)
	}
}
