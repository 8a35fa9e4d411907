package boss

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

const (
	padsAhead = 6.5
	// PadRadius is that of a pad as it is seen, rim and all.
	PadRadius = 1.95
	// overhang is how far off a pad he can stand, and still be seen to touch it.
	overhang = 0.6
	// standTime counts only while no key walks him, so that passing over a pad is no answer.
	standTime = game.Second
	// pullShare is how much of the way to a pad's middle he is drawn in a tick.
	pullShare   = 0.05
	labelHeight = 2.1
	ringPieces  = 20
)

// padsAcross is by the number of choices. An even number leaves the middle clear, where Martin and the boss are seen.
var padsAcross = [...][4]float32{2: {-4.5, 4.5}, 3: {-6.5, 0, 6.5}, 4: {-9.3, -3.2, 3.2, 9.3}}

var steppedOn = sim.Effect{Sound: "beep"}

// Pads is the usual Asker: a row of pads, to stand on for a second.
type Pads struct {
	// Row is its middle, facing the boss. It needs level floor for 11.3 m to each side.
	Row space.Spot
	// Places, if set, gives the ground at each pad in place of the row.
	Places func(choice, count int) sim.Vec
	// Width and Length, if set, are those of a slab under each pad, square to the Row, all of which counts.
	Width, Length float32

	count  int
	stayed game.Ticks
	// isLingering is set while he stays on a pad that he came to during a correction, which is no answer.
	isLingering bool
}

// Place returns the middle of a choice's pad.
func (p *Pads) Place(choice int) sim.Vec {
	if p.Places != nil {
		return p.Places(choice, p.count)
	}
	return p.Row.Place(padsAcross[p.count][choice], 0, 0)
}

// Ask implements Asker.
func (p *Pads) Ask(w *sim.World) {
	q := w.Ask(len(padsAcross) - 1)
	p.count, p.stayed = len(q.Shown), 0
	for i := range q.Places {
		q.Places[i] = p.Place(i).Add(space.Up(labelHeight))
	}
}

// under returns the nearest pad that a place is on or over, or −1.
func (p *Pads) under(at sim.Vec) int {
	on := -1
	for i := range p.count {
		right, _, ahead := space.Spot{At: p.Place(i), Yaw: p.Row.Yaw}.Local(at)
		distance := space.Apart(at, p.Place(i))
		isOnSlab := space.Abs(right) < p.Width/2+overhang && space.Abs(ahead) < p.Length/2+overhang
		if (isOnSlab || distance < PadRadius+overhang) && (on < 0 || distance < space.Apart(at, p.Place(on))) {
			on = i
		}
	}
	return on
}

// Taken implements Asker.
func (p *Pads) Taken(w *sim.World, c sim.Controls) int {
	const deepest = 1
	q, h := w.Quiz, &w.Hero
	on := p.under(h.At)
	p.isLingering = on >= 0 && !h.IsThrownBack && (p.isLingering || w.IsCorrecting())
	if h.IsThrownBack || p.isLingering || on >= 0 && h.At[1] < p.Place(on)[1]-deepest {
		on = -1
	}
	if on != q.Chosen {
		q.Chosen, p.stayed = on, 0
		if on >= 0 {
			w.Show(&steppedOn, h.At)
		}
	}
	if on < 0 || c.Ahead != 0 || c.Aside != 0 {
		return -1
	}
	drawn := space.Toward(h.At, p.Place(on), pullShare)
	h.At[0], h.At[2] = drawn[0], drawn[2]
	p.stayed++
	if p.stayed < standTime {
		return -1
	}
	return on
}

// Take implements Asker.
func (p *Pads) Take(b *bot.Bot, choice int) {
	if !b.IsAt(p.Place(choice), PadRadius/2) {
		b.ShuffleTo(p.Place(choice))
	}
}

// ringPiece is one of a ring of radius 1, to the right of straight ahead.
var ringPiece = model.Lazy(func(p mesh.Pen) {
	const inner = 0.7
	next := space.Spot{}.Turned(360.0 / ringPieces)
	p.Glow().Quad(sim.Vec{0, 0, inner}, sim.Vec{0, 0, 1}, next.Place(0, 0, 1), next.Place(0, 0, inner), ui.White, ui.White)
})

// footprints say "stand here" to one who cannot read.
var footprints = model.Lazy(func(p mesh.Pen) {
	mesh.Pair(func(side float32) {
		// It leans up, since the camera sees the pad from low down.
		foot := p.At(0.42*side, 0, -1.2).Tilt(-14).Turn(12 * side).Glow()
		foot.At(0, 0, 1.3).Stretch(1, 1, 2).Ring(7, 0, 0.38, ui.Night)
		foot.At(0, 0, 0.5).Stretch(1, 1, 2.2).Ring(6, 0, 0.25, ui.Night)
		for toe := range 3 {
			foot.At(0.27*side*float32(toe-1), 0, 2.42-0.14*float32(toe)).Stretch(1, 1, 1.6).Ring(5, 0, 0.15-0.025*float32(toe), ui.Night)
		}
	})
})

// Draw implements view.Drawer.
func (p *Pads) Draw(s view.Scene) {
	const rim, dimmed = 0.35, 0.5
	chosen := -1
	if s.IsAsking() {
		chosen = s.Quiz.Chosen
	}
	for i := range p.count {
		at, color := p.Place(i), view.ChoiceColor(i)
		height := 0.7 + 0.15*model.Wave(s.Time/2+float32(i)/4)
		switch {
		case i == chosen:
			p.drawRing(s, at, p.stayed.Progress(0, standTime))
		case chosen >= 0:
			color, height = color.Mix(ui.Night, dimmed), 0.1
		}
		s.Into.Add(draw.Model{Mesh: model.Pad(), Place: model.Stretched(at, 0, sim.Vec{PadRadius, 2.2, PadRadius}), Tint: ui.Night})
		s.Mark(model.Disc(), at.Add(space.Up(0.13)), PadRadius-rim, color, 1)
		s.Put(footprints(), at.Add(space.Up(0.28)), p.Row.Yaw, 1, draw.Color{})
		s.Glass(model.Fence(), at, 0, sim.Vec{PadRadius - rim, height, PadRadius - rim}, color, 0.7)
	}
}

// drawRing puts a dark ring round the pad that he is on, and fills it with white as a clock's hand would.
func (p *Pads) drawRing(s view.Scene, at sim.Vec, filled float32) {
	const radius, edge = PadRadius + 1, 0.2
	s.Mark(model.Disc(), at, radius+2*edge, ui.Accent, 1)
	s.Mark(model.Disc(), at.Add(space.Up(0.04)), radius+edge/2, ui.Night, 1)
	for i := range 1 + int(filled*(ringPieces-1)) {
		piece := space.Spot{At: at, Yaw: p.Row.Yaw}.Moved(0, 0.2, 0).Turned(360 * float32(i) / ringPieces)
		s.Put(ringPiece(), piece.At, piece.Yaw, radius, draw.Color{})
	}
}
