package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// Danger is the colour of all that hurts.
var Danger = draw.Hex(0xFF2E63)

// puddle is a blot of ink, a metre in radius, whose rim says that it hurts.
var puddle = model.Lazy(func(p mesh.Pen) {
	flat := func(height float32) mesh.Pen { return p.At(0, height, 0).Tilt(-90).Glow() }
	sculpt.Flat(flat(0), Danger, blotOutline(1.06)...)
	sculpt.Flat(flat(0.015), draw.Hex(0x1E2148), blotOutline(0.96)...)
	sculpt.Oval(flat(0.03).At(-0.3, 0.3, 0), 0.26, 0.13, draw.Hex(0x5A68D8))
})

func blotOutline(radius float32) []float32 {
	const corners, lobes = 24, 6
	outline := []float32{0, 0}
	for i := range corners + 1 {
		turns := float32(i) / corners
		reach := radius * (0.92 + 0.1*model.Wave(lobes*turns))
		outline = append(outline, reach*model.Wave(turns+0.25), reach*model.Wave(turns))
	}
	return outline
}

func (s Scene) drawHazards() {
	for i := range s.Hazards {
		h := &s.Hazards[i]
		if !s.Sees(h.At, h.Size+2) {
			continue
		}
		if h.Live() {
			s.drawLive(h)
		} else {
			s.drawWarning(h, h.Age.Progress(s.foesBetween(), h.Warn))
		}
	}
}

// drawWarning marks where a hazard will be, and fills the mark as its time comes.
func (s Scene) drawWarning(h *sim.Hazard, due float32) {
	switch h.Shape {
	case sim.Lane:
		middle := h.At.Add(space.Heading(h.Yaw).Mul(h.Size / 2))
		s.Glass(model.Slab(), middle, h.Yaw, sim.Vec{sim.LaneWidth, 0.07, h.Size}, Danger, 0.3)
		s.Glass(model.Slab(), middle, h.Yaw, sim.Vec{sim.LaneWidth * due, 0.09, h.Size}, Danger, 0.4)
	case sim.Bar:
		s.Glass(model.Slab(), h.At, h.Yaw, sim.Vec{sim.BandWidth, 0.07, 2 * h.Size}, Danger, 0.3+0.5*due)
	case sim.Ring:
		s.Mark(model.Hoop(), h.At, h.Size+4*(1-due), Danger, 0.8)
	default:
		s.Mark(model.Hoop(), h.At, h.Size, Danger, 0.9)
		s.Mark(model.Hoop(), h.At, h.Size*0.86, ui.White, 0.6) // red alone is as dark as some floors
		s.Mark(model.Disc(), h.At, h.Size*due, Danger, 0.45)
	}
}

func (s Scene) drawLive(h *sim.Hazard) {
	early := (s.foesBetween() - 1) / float32(game.Second)
	left := 1 - (h.Age-h.Warn).Progress(s.foesBetween(), max(h.Life, 1))
	switch h.Shape {
	case sim.Column:
		s.Glass(model.Fence(), h.At, 0, sim.Vec{h.Size, 7, h.Size}, ui.Orange, left)
		s.Glass(model.Fence(), h.At, 0, sim.Vec{h.Size * left / 2, 10, h.Size * left / 2}, ui.White, left)
		s.Mark(model.Hoop(), h.At, h.Size*(1.3-0.3*left), ui.White, left)
	case sim.Lane:
		s.Glass(model.Slab(), h.At.Add(space.Heading(h.Yaw).Mul(h.Size/2)), h.Yaw, sim.Vec{sim.LaneWidth, 2.4, h.Size}, ui.Orange, min(2*left, 0.75))
	case sim.Puddle:
		radius := h.Size * min(6*left, 1)
		s.Glass(puddle(), h.At.Add(space.Up(0.07)), h.At[0], sim.Vec{radius, 1, radius}, draw.Color{}, 0.95)
	case sim.Ring:
		radius := h.Size + h.Grow*early
		s.Glass(model.Hurdle(), h.At, 0, sim.Vec{radius, sim.LowHeight, radius}, Danger, min(8*left, 0.9))
	case sim.Bar:
		size := sim.Vec{sim.BandWidth, sim.LowHeight - 0.15, 2 * h.Size}
		s.Into.Add(draw.Model{Mesh: model.Cube(), Place: model.Stretched(h.At.Add(space.Up(0.3)), h.Yaw+h.Spin*early, size), Tint: Danger})
		s.Put(model.Cube(), h.At.Add(space.Up(0.2)), h.Yaw, 0.9, ui.Night)
	}
}
