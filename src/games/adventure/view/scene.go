package view

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// Scene is one frame of the world being drawn.
type Scene struct {
	*View
	Into *draw.World
	// Between is the share of the way through the latest tick, and Time the floors' clock in seconds.
	Between, Time float32
	// IsCalm is the player's wish for less motion.
	IsCalm bool
}

// Drawer is a task or a gadget that can be seen. It is drawn whenever it may be in view, from any area.
type Drawer interface{ Draw(s Scene) }

// DrawWorld adds the 3D picture alone.
func (v *View) DrawWorld(list *draw.List, between float32) {
	const mostShake = 0.3
	from := v.viewpoint(between, list.Calm)
	if !list.Calm {
		from.Focus[1] += mostShake * v.shake * model.Wave(from.Time*11)
	}
	v.DrawFrom(list, from, between)
}

// DrawFrom is DrawWorld from some other place than the camera's.
func (v *View) DrawFrom(list *draw.List, from scenery.Viewpoint, between float32) {
	s := Scene{v, &list.World, between, from.Time, list.Calm}
	v.Set.Look(s.Into, from)
	s.drawHero()
	s.drawCompanion()
	s.drawGuide()
	s.drawBugs()
	s.drawMissiles()
	s.drawItems()
	s.drawFloors()
	s.drawSprings()
	s.drawBarriers()
	s.drawSignposts()
	s.drawActors()
	s.drawHazards()
	s.drawSplash()
	if !list.Calm {
		v.debris.draw(s.Into, between)
	}
	v.Set.Draw(s.Into)
}

func (s Scene) drawActors() {
	const overhang = 25 // a task may stand that far from its floors
	for i := range s.Areas {
		area := &s.Areas[i]
		task, isSeen := area.Actor.(Drawer)
		if isSeen && (area == s.Here || s.Sees(area.Middle, area.Radius+overhang)) {
			task.Draw(s)
		}
	}
	for i, gadget := range s.Stage.Gadgets {
		actor, isSeen := s.Gadgets[i].(Drawer)
		if isSeen && s.Sees(gadget.Where()) {
			actor.Draw(s)
		}
	}
}

// Sees reports whether any of a ball may be in view.
func (s Scene) Sees(middle sim.Vec, radius float32) bool { return scenery.Sees(s.Into, middle, radius) }

// Put adds a mesh.
func (s Scene) Put(mesh *draw.Mesh, at sim.Vec, yaw, scale float32, tint draw.Color) {
	s.Into.Add(draw.Model{Mesh: mesh, Place: model.Place(at, yaw, scale), Tint: tint})
}

// Glass adds something that shows what is behind it.
func (s Scene) Glass(mesh *draw.Mesh, at sim.Vec, yaw float32, scale sim.Vec, tint draw.Color, opacity float32) {
	if opacity > 0 {
		s.Into.Add(draw.Model{Mesh: mesh, Place: model.Stretched(at, yaw, scale), Tint: tint, Sheer: max(1-opacity, 0.01)})
	}
}

// Mark paints on a level floor.
func (s Scene) Mark(mesh *draw.Mesh, at sim.Vec, radius float32, tint draw.Color, opacity float32) {
	s.Glass(mesh, at.Add(space.Up(0.08)), 0, sim.Vec{radius, 1, radius}, tint, opacity)
}

// Shadow puts a round shadow on whatever is straight below a place.
func (s Scene) Shadow(at sim.Vec, radius float32) {
	ground, found := s.Ground(at)
	if found {
		s.Mark(model.Disc(), ground, radius*max(1-(at[1]-ground[1])/10, 0.5), ui.Night, 0.33)
	}
}

// Bubble adds a shield.
func (s Scene) Bubble(at sim.Vec, radius, opacity float32) {
	s.Glass(model.Bubble(), at, s.Time, sim.Vec{radius, radius, radius}, draw.Hex(0x6FE0FF), opacity)
}
