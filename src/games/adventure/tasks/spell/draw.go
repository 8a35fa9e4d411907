package spell

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	const sight = 70
	p.drawMachine(s)
	if p.row.At.Sub(s.Into.Eye).Len() < sight {
		p.drawBlocks(s)
		for i := range min(p.woken, len(p.worms)) {
			p.drawWorm(s, &p.worms[i])
		}
	}
}

// after returns the share of a time that has passed since a moment, which may be still to come.
func after(s view.Scene, moment, lasts game.Ticks) float32 {
	return max((s.Now-moment).Progress(s.Between, lasts), 0)
}

// flown returns how far the typewriter has taken off, from 0 to 1.
func (p *play) flown(s view.Scene) float32 {
	if !p.area.IsDone {
		return 0
	}
	return space.Smooth((s.Now - p.area.DoneAt - wakeAt).Progress(s.Between, finaleTime-wakeAt))
}

func (p *play) drawMachine(s view.Scene) {
	const flightHeight, jolt, gaze = 7.5, 0.07, 0.3
	flown, struck := p.flown(s), after(s, p.typedAt+leapTime, game.Second/3)
	squash := jolt * model.Wave(struck) * (1 - struck)
	at := p.row.Place(0, flown*(flightHeight+0.4*model.Wave(0.8*s.Time)), 0)
	place := model.Stretched(at, p.row.Yaw, sim.Vec{1 + squash, 1 - squash, 1})
	put := func(part *draw.Mesh, local mgl32.Mat4) {
		s.Into.Add(draw.Model{Mesh: part, Place: place.Mul4(local), Yields: true})
	}
	put(machine(), mgl32.Ident4())
	right, _, _ := p.row.Local(s.Hero.At)
	put(pupils(), mgl32.Translate3D(gaze*mgl32.Clamp(right/6, -1, 1), machineHeight+0.7, machineAhead+0.64))
	returning := after(s, p.solvedAt+wakeAt, game.Second)
	put(carriage(), mgl32.Translate3D(4*model.Wave(returning)*(1-returning), 0, 0))
	for i := -3; i <= 3; i++ { // the hammers drum as a letter lands
		swing := model.Wave(after(s, p.typedAt+game.Ticks(2*i+12), leapTime) / 2)
		hinge := mgl32.Translate3D(0.5*float32(i), machineHeight, machineAhead+1.4).Mul4(mgl32.HomogRotate3DZ(-0.3 * float32(i) * (1 - swing)))
		put(hammer(), hinge.Mul4(mgl32.HomogRotate3DX(0.3*swing)).Mul4(mgl32.Scale3D(1, 0.4+0.35*swing, 1)))
	}
	if flown == 0 {
		return
	}
	mesh.Pair(func(side float32) {
		hinge := model.Place(sim.Vec{side * machineWidth / 2, 2, machineAhead + machineDepth/2}, (side-1)*space.QuarterTurn, min(4*flown, 1))
		put(wing(), hinge.Mul4(mgl32.HomogRotate3DZ(0.2-0.5*model.Wave(0.8*s.Time+0.25))))
	})
}

func (p *play) drawBlocks(s view.Scene) {
	const typedScale = 0.85
	if p.puzzle == nil {
		p.drawWaiting(s)
		return
	}
	if p.puzzle.IsSolved() && s.Now-p.solvedAt >= wakeAt {
		return
	}
	grown := ui.Overshoot((s.Now - p.posedAt).Progress(s.Between, leapTime))
	for i := range p.blocks {
		each := &p.blocks[i]
		leapt := (s.Now - each.hitAt).Progress(s.Between, leapTime)
		if each.slot >= 0 {
			s.Put(keycap(), p.key(i).Sub(space.Up(0.1)), 0, 1, model.Ink.Fade(0.4))
			place := model.Place(each.Seen(s.Between), p.row.Yaw, blockSize*(1-(1-typedScale)*leapt))
			drawBlock(s, place.Mul4(mgl32.HomogRotate3DX(4*space.QuarterTurn*leapt)), i, letterOf(p.puzzle, i))
			continue
		}
		size, glow := blockSize*grown, float32(0.3)
		if s.Aim.Owner == sim.Striker(p) && s.Aim.Index == i {
			size, glow = 1.2*size, 0.9
		}
		s.Put(keycap(), p.key(i), 0, grown, draw.Color{})
		s.Glass(spring(), p.key(i), 0, sim.Vec{1, blockHeight * grown, 1}, view.ChoiceColor(i), glow)
		drawBlock(s, model.Place(each.Seen(s.Between), p.row.Yaw+0.8*(1-leapt)*model.Wave(2*leapt), size), i, 0)
	}
	for i := len(p.puzzle.Used); i < len(p.puzzle.Parts); i++ {
		color := model.Ink
		if i == len(p.puzzle.Used) {
			color = ribbonRed
		}
		s.Put(blank(), p.slot(i, len(p.puzzle.Parts)).Sub(space.Up(0.6)), p.row.Yaw, 1, color)
	}
}

// drawWaiting shows some blocks before he has come.
func (p *play) drawWaiting(s view.Scene) {
	if p.area.IsDone {
		return
	}
	for i, letter := range "ABCDE" {
		foot := p.row.Moved(keyPitch*float32(i-2), 0, 0)
		s.Put(keycap(), foot.At, 0, 1, draw.Color{})
		drawBlock(s, model.Place(foot.Place(0, blockSize/2+0.16, 0), foot.Yaw, blockSize), i, letter)
	}
}

// Pose implements view.Poser.
func (p *play) Pose(w *sim.World, wanted *model.Pose) {
	since := w.Now - p.solvedAt
	if since > bellAt && since < finaleTime {
		wanted.Cheer = 1
	}
}

// Talk implements view.Talker.
func (p *play) Talk(w *sim.World) sim.Line {
	const remindAfter = 15 * game.Second
	switch {
	case !p.isSpelling():
		return sim.Line{}
	case w.Now-max(p.posedAt, p.typedAt) > remindAfter:
		return sim.Line{Text: words.Phrase{ID: "spell.help.jump"}}
	case p.area.Phase > 0 || len(p.puzzle.Used) > 0:
		return sim.Line{}
	}
	return sim.Line{Text: words.Phrase{ID: "adventure.help.spell"}}
}
