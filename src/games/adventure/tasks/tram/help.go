package tram

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Pose implements view.Poser.
func (p *play) Pose(w *sim.World, wanted *model.Pose) {
	switch p.state {
	case parked:
	case boarding:
		wanted.Airborne, wanted.Rising = 1, 1
	case driving, calling:
		wanted.Ride, wanted.Lean = 1, p.lean
		if p.speed > leapSpeed-1 && wanted.Aim == 0 {
			wanted.Ride, wanted.Cheer = 0, 1
		}
	case choosing:
		wanted.Think = 1
	case loading:
		wanted.Cheer = 1
	case rollingBack:
		wanted.Mood, wanted.Flinch = model.SurprisedFace, 1-(w.Now-p.changedAt).Progress(0, dazeTime)
	}
}

// Talk implements view.Talker.
func (p *play) Talk(w *sim.World) sim.Line {
	const remindAfter = 15 * game.Second
	var help words.ID
	isFirst := p.passed() == 0
	switch {
	case p.state == parked:
		help = "tram.help.board"
	case p.state == driving && isFirst && p.level == toy.Twisted && p.speed > 0:
		help = "tram.help.peak"
	case p.state == driving && p.speed == 0:
		help = "tram.help.drive"
	case p.state == driving && isFirst:
		help = "tram.help.lean"
	case p.isHeldUp(w):
		return toy.LetGo
	case p.state != choosing || !isFirst && w.Now-p.changedAt < remindAfter:
	case !p.lever.wasThrown:
		help = "tram.help.points"
	default:
		help = "tram.help.go"
	}
	return sim.Line{Text: words.Phrase{ID: help}}
}

// DrawOverlay implements view.Overlay. It shows the keys that will do something, and then the right answer.
func (p *play) DrawOverlay(c *ui.Canvas, w *sim.World, _ draw.Rect) bool {
	const prizeSize = 150
	middle := draw.Stage.Centre().X
	switch {
	case w.Refill.IsShown:
	case p.state == choosing:
		toy.DrawSteering(c, middle)
		toy.DrawForward(c, middle, p.isArmed(w))
		if p.isHeldUp(w) {
			toy.DrawLetGo(c, middle)
		}
		if p.seenIn != nil {
			p.seenIn.LightChosen(c)
		}
	case p.state == driving && p.speed == 0:
		toy.DrawForward(c, middle, true)
	case p.state == loading && w.Solved != nil:
		at := p.current().shelter(p.current().chosen).At.Add(space.Up(4.6))
		toy.Prize{Content: w.Solved.Shown[w.Solved.Right], At: at, Size: prizeSize, Age: w.Now - p.changedAt, Lasts: loadTime - jumpTime}.Draw(c, w)
	}
	return false
}
