package firewall

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// Draw implements boss.Body.
func (b *firewall) Draw(s view.Scene) {
	like := draw.Model{}
	if b.State == boss.Waiting {
		like = b.Like(s)
	}
	like.Mesh, like.Place = ledge(), model.Place(b.middle.Place(0, 0, standsAt), b.middle.Yaw, 1)
	s.Into.Add(like)
	b.drawFire(s, like)
	b.drawBricks(s, like)
	if left := 1 - b.crumbled(); left > 0 {
		b.drawFace(s, like, left)
		b.drawLimbs(s, like, left)
	}
	if b.crumbled() > 0.5 {
		s.Put(camp(), b.campfire(), b.middle.Yaw+halfTurn, 2*b.crumbled()-1, draw.Color{})
		s.Into.Add(mesh.Halo(b.campfire().Add(space.Up(1.6)), 4.5+0.2*model.Wave(s.Time), ember.Fade(0.4)))
	}
	for i := range b.walls {
		b.drawMarks(s, &b.walls[i])
	}
}

// drawFire shows the flames behind its bricks, which are all of it that is left at the end.
func (b *firewall) drawFire(s view.Scene, like draw.Model) {
	const tongues, apart, width, campSize = 5, 2.9, 4.6, 3.6
	like.Mesh, like.Shadowless = tongue(), true
	for i := range tongues {
		n := float32(i - tongues/2)
		flicker := 1 + 0.06*model.Wave(1.1*s.Time+0.37*n)
		great := sim.Vec{width, (11.5 + 3.5*b.heat - 0.6*n*n) * flicker, 1.2}
		small := sim.Vec{2.3 - 0.65*space.Abs(n), campSize * (1 - 0.25*space.Abs(n)) * flicker, 2.2 - 0.7*space.Abs(n)}
		at := space.Toward(b.middle.Place(apart*n, 0, standsAt+1.9), space.Spot{At: b.campfire(), Yaw: b.middle.Yaw}.Place(0.5*n, 0.3, 0), b.crumbled())
		like.Place = model.Stretched(at, b.middle.Yaw, space.Toward(great, small, b.crumbled()))
		s.Into.Add(like)
	}
}

func (b *firewall) drawBricks(s view.Scene, like draw.Model) {
	const shades, nearest, whole = 4, 4, 8 // a brick shrinks away as it comes up to the camera
	for i := range b.bricks {
		k, each := &b.bricks[i], like
		at := k.Seen(b.Between(s))
		size := k.pose.size.Mul(space.Smooth((at.Sub(s.Into.Eye).Len() - nearest) / (whole - nearest)))
		if size[0] == 0 {
			continue
		}
		each.Mesh, each.Place = brickLooks[k.pose.look](), model.Stretched(at, k.pose.Yaw, size)
		each.Yields = len(b.walls) > 0 && space.Apart(at, s.Into.Eye) < space.Apart(s.Hero.At, s.Into.Eye)
		if k.pose.look == plain && !like.Distant {
			each.Tint = soot.Fade(0.12*float32(i*7%shades) + 0.3*b.slump)
		}
		s.Into.Add(each)
	}
}

func (b *firewall) drawFace(s view.Scene, like draw.Model, size float32) {
	const blinkEvery, blinkTime, eyesApart = 3.7, 0.12, 2.1
	front := space.Spot{At: b.Face(), Yaw: b.middle.Yaw + halfTurn}.Moved(0, 0, brickDepth/2+0.45)
	face := model.Place(front.At, front.Yaw, size)
	add := func(part *draw.Mesh, x, y, z, lean, height float32) {
		like.Mesh, like.Place = part, face.Mul4(mgl32.Translate3D(x, y, z)).Mul4(mgl32.HomogRotate3DZ(lean)).Mul4(mgl32.Scale3D(1, height, 1))
		s.Into.Add(like)
	}
	open := 1 - 0.6*b.Flinch()
	if b.clock-blinkEvery*float32(int(b.clock/blinkEvery)) < blinkTime {
		open = 0.15
	}
	right, _, _ := front.Local(s.Hero.At)
	for i := range 2 {
		side := sideOf(i)
		x, y := 0.5*min(max(right/reach, -1), 1), float32(-0.35)
		x += (0.55*model.Wave(side*s.Time) - x) * b.slump // its eyes roll when it is out of puff
		y += (0.55*model.Wave(s.Time+0.25) - y) * b.slump
		add(eyeball(), eyesApart*side, 1.1, 0, 0, open)
		add(pupil(), eyesApart*side+x, 1.1+y*open, 0.12, 0, open)
		add(brow(), eyesApart*side, 2.45+0.5*b.slump, 0.3, side*(0.36-0.7*b.slump), 1)
	}
	add(mouth(), 0, -1.1, 0, 0, 1.3+1.3*b.jaw)
	add(teeth(), 0, -1.1, 0.12, 0, 1)
}

func (b *firewall) drawLimbs(s view.Scene, like draw.Model, size float32) {
	for i := range b.fists {
		like.Mesh, like.Place = fist(), model.Place(b.fists[i].Seen(b.Between(s)), b.middle.Yaw+halfTurn, size)
		s.Into.Add(like)
	}
	at, glow := b.coal.Seen(b.Between(s)), float32(0.5)
	if b.State == boss.Open {
		glow = 0.9
	}
	like.Mesh, like.Place, like.Tint = coal(), model.Place(at, s.Time, size*coalRadius*(1-0.25*b.Flinch())), b.Flashing(s).Tint
	s.Into.Add(like)
	s.Into.Add(mesh.Halo(at, 2.4*size*coalRadius, model.Cyan.Fade(glow)))
}

var lane = model.Lazy(func(p mesh.Pen) {
	p.Glow().Patch(1, 1, ui.Green.Fade(0.35))
	mesh.Pair(func(side float32) { p.At(0.47*side, 0.02, 0).Glow().Patch(0.06, 1, ui.Green.Mix(ui.White, 0.5)) })
})

// drawMarks shows the way through a wall, and gives the wall its eyes.
func (b *firewall) drawMarks(s view.Scene, v *wall) {
	const inset, arrows = 0.8, 9
	front := v.front(b.Time)
	switch {
	case v.isSpent(b.Time):
		return
	case v.isRing:
		out := v.Facing(v.wayAt(1))
		boss.MarkWay(s, out.Moved(0, 0, 1), min(front+3, reach))
		s.Mark(model.Hoop(), v.At, max(front-brickDepth/2, 0), view.Danger, 0.8)
		return
	case v.way == wayOver:
		boss.MarkSweep(s, v.Moved(0, 0, min(front-brickDepth, reach)).Turned(180))
		return
	}
	right, _, _ := v.Local(v.wayAt(0))
	half := space.Sqrt(Across*Across/4 - (space.Abs(right)+brickWidth)*(space.Abs(right)+brickWidth))
	if length := min(front, half) + half; length > 0 {
		s.Glass(lane(), v.Place(right, 0.07, length/2-half), v.Yaw, sim.Vec{wayAcross*brickWidth - inset, 1, length}, draw.Color{}, 0.95)
		boss.MarkWay(s, v.Moved(right, 0, length-half-min(length, arrows)), min(length, arrows))
	}
	column := float32(v.first) - 1
	if v.first < columns/2 {
		column += wayAcross + 2
	}
	eyes := v.spotAt(column, front-brickDepth/2-0.1).Place(0, 1.3*brickHeight, 0)
	if eyes.Sub(s.Into.Eye).Len() > arrows {
		s.Put(scowl(), eyes, v.Yaw+halfTurn, 1.3*ui.Overshoot(b.During(formTime-0.5, formTime)), draw.Color{})
	}
}
