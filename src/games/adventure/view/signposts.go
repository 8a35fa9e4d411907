package view

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// drawSignposts hangs the barrier's own "!" lamp over each task of an open part that is still to do.
func (s Scene) drawSignposts() {
	// It grows with distance, so as to be seen across a square.
	const height, leastSize, sizePerMetre, tooNear = 5, 1.6, 0.06, 10
	if s.openPart() == nil || s.Here.Task != nil && !s.Here.IsDone {
		return
	}
	for i := range s.Areas {
		area := &s.Areas[i]
		away := space.Apart(area.Start.At, s.Into.Eye)
		if area.Task == nil || area.IsDone || !area.IsOpen || away < tooNear {
			continue
		}
		size := max(leastSize, sizePerMetre*away)
		at := area.Start.Place(0, height+0.25*model.Wave(s.Time/2), 0)
		s.Into.Add(draw.Model{Mesh: lampMissing(), Place: model.Place(at, 0, size), Facing: true, Distant: true})
		s.Glass(model.Fence(), area.Start.At, 0, sim.Vec{0.5, height, 0.5}, model.Orange, 0.7)
	}
}
