package adventure

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
)

func TestMartinWearsWhatWasBoughtAtHomeInTheStoryAndInPlay(t *testing.T) {
	a := newArcade(t, FreePlay{})
	a.setup.Options = game.Options{"wardrobe.own.martin-crown": 600, "wardrobe.wear.martin-hat": 4}
	shows := func(martin *model.Person) bool {
		var alone draw.World
		martin.Draw(&alone, draw.Model{Place: mgl32.Ident4()}, model.Pose{})
		a.look()
		return slices.ContainsFunc(a.canvas.World.Models, func(m draw.Model) bool { return m.Mesh == alone.Models[0].Mesh })
	}
	expectDressed := func(screen string) {
		t.Helper()
		a.expect(screen)
		if !shows(model.MartinOf(a.setup.Options)) || shows(model.Martin) {
			t.Errorf("he has no crown on the screen %s", screen)
		}
	}
	a.start("", game.Fresh)
	expectDressed("menu")
	a.start(a.session.next(), game.Campaign)
	expectDressed("story")
	a.readStory()
	expectDressed("play")
}
