package boss

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// A pad and all that is on it lie flat, so that Martin's feet are never hidden.
const padRim, padDimmed, signHeight, ringPieces = 0.25, 0.5, 0.15, 20

// ringPiece is one of a ring of radius 1, to the right of straight ahead.
var ringPiece = model.Lazy(func(p mesh.Pen) {
	const inner = 0.7
	next := space.Spot{}.Turned(360.0 / ringPieces)
	p.Glow().Quad(sim.Vec{0, 0, inner}, sim.Vec{0, 0, 1}, next.Place(0, 0, 1), next.Place(0, 0, inner), ui.White, ui.White)
})

// The signs on a pad are white, to be tinted. The shoe prints say "stand here" to one who cannot read.
var (
	shoePrints = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			shoe := p.At(0.52*side, 0, 0).Turn(6 * side).Glow()
			shoe.At(0, 0, 0.5).Stretch(1, 1, 1.9).Ring(12, 0, 0.4, ui.White)
			shoe.At(0, 0, -0.05).Patch(0.54, 0.5, ui.White)
			shoe.At(0, 0, -0.75).Patch(0.54, 0.3, ui.White)
			shoe.At(0, 0, -0.92).Ring(10, 0, 0.27, ui.White)
		})
	})
	crossSign = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) { p.Turn(45*side).Glow().Patch(0.6, 3, ui.White) })
	})
	tickSign = model.Lazy(func(p mesh.Pen) {
		corner := p.At(-0.3, 0, -0.8).Glow()
		corner.Turn(-45).At(0, 0, 0.45).Patch(0.55, 1.4, ui.White)
		corner.Turn(35).At(0, 0, 1).Patch(0.55, 2.4, ui.White)
	})
)

// Draw implements view.Drawer.
func (p *Pads) Draw(s view.Scene) {
	if s.IsCorrecting() {
		p.drawCorrection(s)
		return
	}
	chosen := -1
	if s.IsAsking() {
		chosen = s.Quiz.Chosen
	}
	for i := range p.count {
		at, color := p.Place(i), view.ChoiceColor(i)
		switch {
		case i == chosen:
			p.drawRing(s, at, p.stayed.Progress(0, standTime))
		case chosen >= 0:
			color = color.Mix(ui.Night, padDimmed)
		case i == p.nearing: // a ring closes in with him
			reach := space.Apart(s.Hero.At, at) + sim.HeroRadius
			s.Mark(model.Disc(), at.Sub(space.Up(0.03)), reach, color, 0.6)
			s.Mark(model.Hoop(), at, reach, ui.Accent, 1)
		}
		p.drawPad(s, at, color, shoePrints(), color.Mix(ui.Night, 0.6))
	}
}

func (p *Pads) drawPad(s view.Scene, at sim.Vec, color draw.Color, sign *draw.Mesh, ink draw.Color) {
	flat := func(shape *draw.Mesh, height, size float32, tint draw.Color) {
		s.Into.Add(draw.Model{Mesh: shape, Place: model.Place(at.Add(space.Up(height)), p.Row.Yaw, size), Tint: tint, Shadowless: true})
	}
	flat(model.Disc(), signHeight-0.04, PadRadius, ui.Night)
	flat(model.Disc(), signHeight-0.02, PadRadius-padRim, color)
	flat(sign, signHeight, 1, ink)
}

// drawCorrection shows the pads of the question that was missed: the right one lit, and the one taken crossed.
func (p *Pads) drawCorrection(s view.Scene) {
	const beamHeight = 2.2
	for i := range s.Missed.Shown {
		at := p.placeAmong(i, len(s.Missed.Shown))
		switch i {
		case s.Missed.Right:
			p.drawPad(s, at, ui.Green, tickSign(), ui.Night)
			s.Mark(model.Hoop(), at, PadRadius+0.5+0.1*model.Wave(s.Time), ui.Green, 1)
			s.Glass(model.Fence(), at, 0, sim.Vec{PadRadius, beamHeight, PadRadius}, ui.Green, 0.45)
		case s.Missed.Chosen:
			p.drawPad(s, at, ui.Red, crossSign(), ui.White)
		default:
			dim := view.ChoiceColor(i).Mix(ui.Night, padDimmed)
			p.drawPad(s, at, dim, shoePrints(), dim)
		}
	}
}

// drawRing puts a dark ring round the pad that he is on, and fills it with white as a clock's hand would.
func (p *Pads) drawRing(s view.Scene, at sim.Vec, filled float32) {
	const radius, edge = PadRadius + 1, 0.2
	s.Put(model.Disc(), at.Add(space.Up(0.05)), 0, radius+2*edge, ui.Accent)
	s.Put(model.Disc(), at.Add(space.Up(0.07)), 0, radius+edge/2, ui.Night)
	for i := range 1 + int(filled*(ringPieces-1)) {
		piece := space.Spot{At: at, Yaw: p.Row.Yaw}.Moved(0, 0.09, 0).Turned(360 * float32(i) / ringPieces)
		s.Put(ringPiece(), piece.At, piece.Yaw, radius, draw.Color{})
	}
}
