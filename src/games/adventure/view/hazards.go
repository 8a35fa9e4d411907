package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// Danger is the colour of all that hurts.
var Danger = draw.Hex(0xFF2E63)

func (s Scene) drawHazards() {
	for i := range s.Hazards {
		h := &s.Hazards[i]
		if !s.Sees(h.At, h.Size+2) {
			continue
		}
		if h.Live() {
			s.drawLive(h)
		} else {
			s.drawWarning(h, h.Age.Progress(s.Between, h.Warn))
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
	early := (s.Between - 1) / float32(game.Second)
	left := 1 - (h.Age-h.Warn).Progress(s.Between, max(h.Life, 1))
	switch h.Shape {
	case sim.Column:
		s.Glass(model.Fence(), h.At, 0, sim.Vec{h.Size, 7, h.Size}, ui.Orange, left)
	case sim.Lane:
		s.Glass(model.Slab(), h.At.Add(space.Heading(h.Yaw).Mul(h.Size/2)), h.Yaw, sim.Vec{sim.LaneWidth, 2.4, h.Size}, ui.Orange, min(2*left, 0.75))
	case sim.Puddle:
		s.Mark(model.Disc(), h.At, h.Size*min(6*left, 1), draw.Hex(0x1E2148), 0.92)
	case sim.Ring:
		radius := h.Size + h.Grow*early
		s.Glass(model.Hurdle(), h.At, 0, sim.Vec{radius, sim.LowHeight, radius}, Danger, min(8*left, 0.9))
	case sim.Bar:
		size := sim.Vec{sim.BandWidth, sim.LowHeight - 0.15, 2 * h.Size}
		s.Into.Add(draw.Model{Mesh: model.Cube(), Place: model.Stretched(h.At.Add(space.Up(0.3)), h.Yaw+h.Spin*early, size), Tint: Danger})
		s.Put(model.Cube(), h.At.Add(space.Up(0.2)), h.Yaw, 0.9, ui.Night)
	}
}
