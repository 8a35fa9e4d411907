// Package errand has small tasks with no question and no clock: herding runaways home, and ringing bells.
package errand

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const rewardBits = 8

// reward is the bits that an errand pays.
type reward struct{ area *stage.Area }

// Census implements stage.Task. An area that is no checkpoint pays nothing, since it may be played again.
func (r reward) Census() stage.Census {
	if r.area.NoCheckpoint {
		return stage.Census{}
	}
	return stage.Census{Bits: rewardBits}
}

// progress is how far an errand has come.
type progress struct {
	area      *sim.Area
	done, all int
	// icon stands for each thing that is still to do.
	icon   *draw.Art
	payout gadgets.Payout
}

var cheer = &sim.Effect{Sound: "cheer", Pixels: 30, Speed: 8, Colors: view.Confetti}

// advance counts one more thing, and finishes the task after the last.
func (p *progress) advance(w *sim.World, at sim.Vec) {
	p.done++
	w.Tell(sim.Fitted, at)
	if p.done == p.all {
		w.Show(cheer, at)
		p.payout.Pay(w, at, p.area.Task.Census().Bits)
		w.Finish()
	}
}

// DrawOverlay implements view.Overlay.
func (p *progress) DrawOverlay(c *ui.Canvas, w *sim.World, box draw.Rect) bool {
	const pitch, padding, shownFor = 56, 8, 2 * game.Second
	if p.area.IsDone && w.Now-p.area.DoneAt > shownFor {
		return false
	}
	plate := draw.Around(box.Centre(), float32(p.all)*pitch+2*padding, box.H)
	c.Box(plate, view.Plate)
	for i := range p.all {
		pip := draw.Around(plate.Column(padding+float32(i)*pitch, pitch).Centre(), 46, 46)
		fill, icon, ink := ui.Raised, p.icon, ui.Accent
		if i < p.done {
			fill, icon, ink = ui.Green, ui.IconTick, ui.Night
		}
		c.Box(pip, ui.Flat(fill, pip.H/2))
		c.Art(icon, pip.Inset(7, 7), ink)
	}
	return true
}

var pointer = model.Lazy(func(p mesh.Pen) {
	p.Glow().Band(4, 0, 0, 0.45, 0.6, draw.Hex(0x1257D0), ui.Blue)
	p.Glow().Band(4, 0.45, 0.6, 0, 0.8, model.Cyan, model.White)
})

// pointAt hangs an arrow over something that is still to do.
func pointAt(s view.Scene, top sim.Vec) {
	s.Put(pointer(), top.Add(space.Up(0.35+0.15*model.Wave(s.Time))), s.Time*2, 1, draw.Color{})
}

func robotSays(text words.ID) sim.Line { return sim.Line{Text: words.Phrase{ID: text}} }
