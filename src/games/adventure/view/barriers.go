package view

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// barrier is a locked fence of light across the way into an area, and the tasks that open it.
type barrier struct {
	*stage.Link
	tasks []*stage.Area
}

const (
	barrierHeight, barrierCell = 3, 1
	shatterTime                = game.Second
)

var barrierColor = draw.Hex(0x8A4DFF)

func barriersOf(level *stage.Stage) (all []barrier) {
	for _, link := range level.Links {
		from, to := link.From.Area, link.To.Area
		tasks := slices.DeleteFunc(slices.Clone(to.Needs), func(needed *stage.Area) bool { return slices.Contains(from.Needs, needed) })
		if len(tasks) > 0 {
			all = append(all, barrier{link, lastOf(tasks)})
		}
	}
	return all
}

// lastOf leaves out the tasks that another needs, so that a wing of several steps counts once.
func lastOf(tasks []*stage.Area) []*stage.Area {
	return slices.DeleteFunc(slices.Clone(tasks), func(task *stage.Area) bool {
		return slices.ContainsFunc(tasks, func(other *stage.Area) bool { return slices.Contains(other.Needs, task) })
	})
}

// openPart returns the tasks that can be done in any order to open the way on, or nil.
func (v *View) openPart() []*stage.Area {
	const lingerTime = 3 * game.Second
	for _, b := range v.barriers {
		to := &v.Areas[b.To.Area.Index]
		if len(b.tasks) > 1 && v.Areas[b.From.Area.Index].IsOpen && (!to.IsOpen || v.Now-to.OpenedAt < lingerTime) {
			return b.tasks
		}
	}
	return nil
}

// openBarriers sounds those that have just opened, and has the guide find its ways afresh.
func (v *View) openBarriers(out *game.Events) {
	const earshot = 40
	for i := range v.guide.routers {
		v.guide.routers[i].Forget()
	}
	for _, b := range v.barriers {
		if b.Kind <= stage.Jump && v.Areas[b.To.Area.Index].OpenedAt == v.Now && b.In.Sub(v.Hero.At).Len() < earshot {
			play(out, "crack")
		}
	}
}

var (
	lattice = model.Lazy(func(p mesh.Pen) {
		for row := range barrierHeight / barrierCell {
			mesh.Pair(func(side float32) {
				p.At(0, float32(row)+0.5, 0).Lean(side*45).Glow().Around(2, func(p mesh.Pen) { p.Panel(0.07, 1.414, draw.Hex(0xE9DBFF)) })
			})
		}
		p.At(0, barrierHeight, 0).Glow().Block(1, 0.14, 0.14, barrierColor)
	})
	barrierPost = model.Lazy(func(p mesh.Pen) {
		p.Lathe(6, draw.Hex(0x3B2F7A), 0.32, 0, 0.32, 0.35, 0.17, 0.5, 0.17, barrierHeight, 0.26, barrierHeight+0.12, 0, barrierHeight+0.2)
		p.At(0, barrierHeight+0.45, 0).Glow().Gem(0.28, draw.Hex(0xC9A8FF))
	})
	shard   = model.Lazy(func(p mesh.Pen) { sculpt.Fin(p.Glow(), model.White, 0, 0.5, -0.35, -0.3, 0.4, -0.15) })
	shackle = model.Lazy(func(p mesh.Pen) { p.At(0, 0.42, 0).Stretch(1, 1.3, 1).Hoop(10, 0.35, 0.22, draw.Hex(0x59648C)) })
	padlock = model.Lazy(func(p mesh.Pen) {
		p.Around(2, func(p mesh.Pen) {
			face := p.At(0, 0, 0.21).Glow()
			face.Panel(1.04, 0.82, model.Yellow)
			sculpt.Oval(face.At(0, 0.1, 0.02), 0.15, 0.15, model.Ink)
			sculpt.Flat(face.At(0, 0, 0.02), model.Ink, 0, 0.15, -0.12, -0.28, 0.12, -0.28)
		})
		p.Block(1.2, 0.98, 0.4, coinEdge)
	})
	// A lamp is a dark ring with a mark of its own, so that colour is not all that tells the two apart.
	lampMissing = model.Lazy(func(p mesh.Pen) {
		lamp(p, model.Orange, func(p mesh.Pen) {
			p.At(0, 0.08, 0).Panel(0.11, 0.28, model.Ink)
			p.At(0, -0.17, 0).Panel(0.11, 0.1, model.Ink)
		})
	})
	lampDone = model.Lazy(func(p mesh.Pen) {
		lamp(p, model.Green, func(p mesh.Pen) { sculpt.Stroke(p, 0.1, model.Ink, 0.19, 0, 0.05, -0.14, -0.19, 0.15) })
	})
)

func lamp(p mesh.Pen, color draw.Color, mark func(mesh.Pen)) {
	p.Glow().Around(2, func(p mesh.Pen) {
		sculpt.Flat(p.At(0, 0, 0.1), model.Ink, sculpt.Round(12, 0.44, 0.44)...)
		sculpt.Flat(p.At(0, 0, 0.12), color, sculpt.Round(12, 0.35, 0.35)...)
		mark(p.At(0, 0, 0.14))
	})
}

func (s Scene) drawBarriers() {
	for _, b := range s.barriers {
		from, to := &s.Areas[b.From.Area.Index], &s.Areas[b.To.Area.Index]
		switch {
		case b.Kind > stage.Jump || !from.IsOpen || !s.Sees(b.In, b.Width):
		case !to.IsOpen:
			s.drawFence(b)
		case s.Now-to.OpenedAt < shatterTime && from.OpenedAt != to.OpenedAt:
			s.drawShatter(b, (s.Now-to.OpenedAt).Progress(s.Between, shatterTime))
		}
	}
}

func (s Scene) drawFence(b barrier) {
	spot := space.Spot{At: b.In, Yaw: b.Yaw}
	mesh.Pair(func(side float32) { s.Put(barrierPost(), spot.Place(side*b.Width/2, 0, 0), 0, 1, draw.Color{}) })
	aside, _, ahead := spot.Local(s.Into.Eye)
	if _, _, martin := spot.Local(s.Hero.At); ahead > -1 && martin < 0 && space.Abs(aside) < b.Width && s.Camera.Filming() == 0 {
		return // it would stand between the camera and Martin
	}
	columns := max(draw.Round(b.Width/barrierCell), 1)
	each := b.Width / float32(columns)
	for i := range columns {
		at := spot.Place((float32(i)+0.5)*each-b.Width/2, 0, 0)
		glimmer := barrierColor.Fade(0.35 + 0.3*model.Wave(s.Time/2-float32(i)/8))
		s.Into.Add(draw.Model{Mesh: lattice(), Place: model.Stretched(at, b.Yaw, sim.Vec{each, 1, 1}), Tint: glimmer, Shadowless: true})
	}
	s.Glass(model.Barrier(), b.In, b.Yaw, sim.Vec{b.Width, barrierHeight, 1}, barrierColor, 0.75)
	s.drawPadlock(spot.Place(0, 1.6+0.06*model.Wave(s.Time/2), -0.15), b.Yaw, 0)
	if len(b.tasks) > 1 {
		s.drawLamps(spot, b.tasks)
	}
}

func (s Scene) drawLamps(spot space.Spot, tasks []*stage.Area) {
	const size, apart = 1.3, 1.3
	for i, task := range tasks {
		shape := lampMissing()
		if s.Areas[task.Index].IsDone {
			shape = lampDone()
		}
		s.Put(shape, spot.Place(apart*(float32(i)-float32(len(tasks)-1)/2), barrierHeight+0.6, 0), spot.Yaw, size, draw.Color{})
	}
}

// drawPadlock adds one that is some share of the way through springing open and vanishing.
func (s Scene) drawPadlock(at sim.Vec, yaw space.Angle, opened float32) {
	size := 1.15 * min(4*(1-opened), 1)
	s.Put(padlock(), at, yaw, size, draw.Color{})
	s.Put(shackle(), at.Add(space.Up(0.5*size*min(6*opened, 1))), yaw, size, draw.Color{})
}

func (s Scene) drawShatter(b barrier, age float32) {
	const mostColumns = 10
	spot := space.Spot{At: b.In, Yaw: b.Yaw}
	mesh.Pair(func(side float32) {
		s.Into.Add(draw.Model{Mesh: barrierPost(), Place: model.Stretched(spot.Place(side*b.Width/2, 0, 0), 0, sim.Vec{1, 1.01 - space.Smooth(age), 1})})
	})
	s.drawPadlock(spot.Place(0, 1.6+1.5*ui.EaseOut(age), -0.15), b.Yaw, age)
	if s.IsCalm {
		return
	}
	columns := min(int(b.Width)+1, mostColumns)
	for i := range columns * barrierHeight {
		across, luck := ((float32(i%columns)+0.5)/float32(columns)-0.5)*b.Width, fraction(float32(i)*0.618)
		at := spot.Place(across*(1+0.5*age), float32(i/columns)+0.5+(2+4*luck)*age-6*age*age, 4*(luck-0.3)*age)
		place := model.Place(at, b.Yaw+9*age*luck, 1.2*(1-age)).Mul4(mgl32.HomogRotate3DZ(float32(i) + 6*age))
		s.Into.Add(draw.Model{Mesh: shard(), Place: place, Tint: barrierColor.Mix(ui.White, 0.8*luck), Shadowless: true})
	}
}
