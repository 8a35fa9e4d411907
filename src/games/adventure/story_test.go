package adventure

import (
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/input"
)

func keyPress(key input.Key) game.Input {
	return game.Input{Events: []input.Event{{Kind: input.KeyPress, Key: key}}}
}

func TestEveryPageOfTheStoryIsLegibleUnderItsSpeakersName(t *testing.T) {
	a := newArcade(t, FreePlay{})
	a.inEveryLanguage()
	a.start(stage.Prologue, game.Campaign)
	first, _ := a.session.page.(*story)
	pages := ending
	for _, id := range stage.Order {
		pages = slices.Concat(pages, stories[id])
	}
	for _, page := range pages {
		a.session.page = newStory(a.session, []storyPage{page}, first.then)
		a.session.voice.Found = true
		a.checkLegible()
		a.expect("story", a.canvas.Words.Get(page.text), "Next", "Skip")
		if speaker := page.film.Speaker; speaker != nil {
			a.expect("story", a.canvas.Words.Get(speaker.Name)+"|")
		}
	}
}

func TestTheOpeningHasSixPagesAndCanBeSkipped(t *testing.T) {
	a := newArcade(t, FreePlay{})
	a.start(stage.Prologue, game.Campaign)
	for _, key := range []input.Key{input.Enter, input.Space, input.Enter, input.Space, input.Enter, input.Space} {
		a.expect("story")
		a.step(keyPress(key))
	}
	a.expect("play")
	a.start(stage.Prologue, game.Campaign)
	a.expect("story")
	a.step(keyPress(input.Escape))
	a.expect("play")
}

func TestAPageOfTheStoryIsDrawnWithoutAllocating(t *testing.T) {
	a := newArcade(t, FreePlay{})
	a.start(stage.Prologue, game.Campaign)
	for a.screen() == "story" {
		allocations := testing.AllocsPerRun(3, func() {
			a.canvas.Reset()
			a.session.Draw(a.canvas, 1)
		})
		if allocations > 0 {
			t.Errorf("%v allocations on page %d", allocations, a.session.Scene().Page)
		}
		a.step(keyPress(input.Enter))
	}
}

func TestTheHomeScreenIsAStillPicture(t *testing.T) {
	a := newArcade(t, FreePlay{})
	a.start("", game.Fresh)
	a.look()
	before := a.canvas.World
	before.Models = slices.Clone(before.Models)
	for range game.Second {
		a.step(game.Input{})
	}
	a.look()
	after := a.canvas.World
	if !a.session.Scene().Still || len(before.Models) == 0 || before.View != after.View || !slices.Equal(before.Models, after.Models) {
		t.Errorf("%d models became %d, seen from %v and then %v", len(before.Models), len(after.Models), before.Eye, after.Eye)
	}
}

func TestAPageOfTheStoryPlaysByItself(t *testing.T) {
	a := newArcade(t, FreePlay{})
	a.start(stage.Prologue, game.Campaign)
	a.look()
	first := a.canvas.World.Eye
	for range 4 * game.Second {
		a.step(game.Input{})
	}
	a.expect("story")
	if a.canvas.World.Eye == first || !a.heard["star"] || a.session.Scene().Music != "story" {
		t.Errorf("the camera is at %v, and %v were heard", first, a.heard)
	}
}
