package doors

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

var (
	bay = model.Lazy(func(p mesh.Pen) {
		p = p.At(0, 0, wallThickness/2.0)
		mesh.Pair(func(side float32) {
			p.At(side*(pitch+doorWidth)/4, 0, 0).Walls((pitch-doorWidth)/2, doorHeight, wallThickness, 1, model.White)
		})
		p.At(0, doorHeight, 0).Box(pitch, wallHeight-doorHeight, wallThickness, model.White)
	})
	leaf = model.Lazy(func(p mesh.Pen) { p.At(0, 0, wallThickness/2.0).Box(doorWidth, doorHeight, 0.4, model.White) })
)

// Draw implements view.Drawer.
func (g *gate) Draw(s view.Scene) {
	const sinkTime = game.Second * 2 / 3
	height := float32(1)
	if g.area.IsDone {
		height -= (s.Now - g.area.DoneAt).Progress(s.Between, sinkTime)
	}
	for i := 0; i < g.count && height > 0; i++ {
		door := g.door(i)
		place := model.Stretched(door.At, door.Yaw, sim.Vec{1, height, 1})
		s.Into.Add(draw.Model{Mesh: bay(), Place: place, Tint: g.room.Surface.Side})
		color := view.ChoiceColor(i)
		if s.Here == g.area && s.IsAsking() && i >= len(s.Quiz.Shown) { // as when the choices are <, = and >
			color = ui.Night
		}
		if i != g.taken {
			s.Into.Add(draw.Model{Mesh: leaf(), Place: place, Tint: color})
		}
	}
}
