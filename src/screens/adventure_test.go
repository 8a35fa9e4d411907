package screens

import (
	"errors"
	"strings"
	"testing"
	"time"

	"compuclick/src/draw"
	"compuclick/src/input"
)

func TestTheAdventureOpensTellsItsStoryPausesAndIsSaved(t *testing.T) {
	r := newRig(t)
	r.tap("CEM Adventure", "Settings", "Jyutping")
	r.expectLegible()
	r.tap("Back")
	if r.wait(time.Second); r.App.Busy() || r.mouselook {
		t.Error("the home screen is not at rest")
	}
	r.tap("New game", "Start")
	for range 6 {
		r.expect("adventure/story")
		r.send(key(input.Enter))
	}
	r.expect("adventure/play")
	r.send(letter('w'))
	r.wait(4 * time.Second)
	if r.send(input.Event{Kind: input.Away}); r.mouselook || len(r.shown().World.Models) > 0 {
		t.Error("the pause keeps the mouse, or shows the game")
	}
	if r.tap("Resume"); !r.mouselook || r.holds('w') {
		t.Error("the mouse is not taken again, or a key is stuck")
	}
	r.send(input.Event{Kind: input.Quit})
	r.finish()

	r = newRig(t, in(r.data()))
	if r.tap("CEM Adventure", "Continue"); !strings.Contains(r.text(draw.RoleMessage), "look around") {
		t.Errorf("%+v", r.describe())
	}
	r.send(letter('p'))
	r.tap("Menu", "Save")
	r.until(func() bool { return strings.Contains(r.text(draw.RoleMessage), "Your game is saved") })
}

func TestADamagedSaveIsSaidAndItsLastGoodCopyOffered(t *testing.T) {
	r := newRig(t)
	r.tap("CEM Adventure", "New game", "5", "Start")
	r.finish()
	if err := r.data().Write("players/guest/adventure.json", []byte("{")); err != nil {
		t.Fatal(err)
	}
	r = newRig(t, in(r.data()))
	if r.tap("CEM Adventure"); !strings.Contains(r.text(draw.RoleMessage), "last good copy") || !strings.Contains(r.text(draw.RoleText), "Year 5") {
		t.Errorf("%+v", r.describe())
	}
}

func TestWithoutOpenGLTheAdventureSaysWhatItNeeds(t *testing.T) {
	r := newRig(t)
	r.flat = errors.New("no driver")
	r.tap("CEM Adventure")
	if r.expect("menu"); !strings.Contains(r.text(draw.RoleMessage), "OpenGL 2.1") {
		t.Errorf("%+v", r.describe())
	}
}

func (r *rig) holds(place rune) bool {
	held, _ := r.App.Devices().Together()
	return held.Place(place)
}
