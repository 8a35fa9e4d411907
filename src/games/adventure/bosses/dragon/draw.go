package dragon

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

var twinTint = draw.Hex(0x19E8FF).Fade(0.62)

// Draw implements boss.Body.
func (d *dragon) Draw(s view.Scene) {
	d.drawStrokes(s)
	if d.State == boss.Gone {
		return
	}
	like := d.Like(s)
	d.drawPearl(s, like)
	for i := range d.serpents {
		each := &d.serpents[i]
		head := d.Flashing(s)
		if i > 0 {
			like.Tint, head.Tint = twinTint, twinTint
		}
		d.drawBody(s, each, like)
		d.drawHead(s, each, head)
		d.drawMarks(s, each)
	}
	if d.State == boss.Attacking && d.Attack == jet {
		d.drawJet(s)
	}
}

// between returns the place of a model that runs along z from one point to another, with its back up.
func between(from, to sim.Vec, girth, length float32) mgl32.Mat4 {
	ahead := space.Unit(to.Sub(from))
	right := space.Unit(space.Up(1).Cross(ahead))
	return mgl32.Mat4FromCols(right.Mul(girth).Vec4(0), ahead.Cross(right).Mul(girth).Vec4(0), ahead.Mul(length).Vec4(0), from.Vec4(1))
}

// inTheWay returns how much a ball would hide Martin, or fill the picture, from 0 to 1.
func inTheWay(s view.Scene, at sim.Vec, radius float32) float32 {
	const nearestToEye, beside = 3, 0.85
	line, offset := s.Hero.Chest().Sub(s.Into.Eye), at.Sub(s.Into.Eye)
	share := offset.Dot(line) / line.Dot(line)
	clearance := offset.Len() - nearestToEye
	if share > 0 && share < beside && s.Camera.Filming() == 0 {
		clearance = min(clearance, offset.Sub(line.Mul(share)).Len())
	}
	return space.Smooth(2 * (1.25 - clearance/radius))
}

// glitch returns how far out of place a link of the twin is.
func glitch(s view.Scene, joint int) sim.Vec {
	const jumpsEachSecond, oneIn = 2.5, 5
	if s.IsCalm || (joint/2*3+int(jumpsEachSecond*s.Time)*2)%oneIn != 0 {
		return sim.Vec{}
	}
	return space.Up(0.8)
}

func (d *dragon) drawBody(s view.Scene, body *serpent, like draw.Model) {
	const legEvery, firstLeg, thinnest, far = 18, 5, 0.2, 90
	share, isTwin := d.Between(s), body != d.self()
	isRough := isTwin && !body.coil.isOn || body.middle.Sub(s.Into.Eye).Len() > far
	for i := 1; i < d.whole; i++ {
		from, to := body.spine[i].Seen(share), body.spine[i-1].Seen(share)
		if isRough { // half of the links will do
			if i%2 == 0 {
				continue
			}
			to = body.spine[max(i-2, 0)].Seen(share)
		}
		if isRough && isTwin {
			from, to = from.Add(glitch(s, i)), to.Add(glitch(s, i))
		}
		girth := body.girths[i] * (1 - (1-thinnest)*inTheWay(s, from, 2*body.girths[i]))
		like.Mesh, like.Place = link(), between(from, to, girth, to.Sub(from).Len())
		s.Into.Add(like)
		upright := between(from, to, girth, girth)
		if i == joints-1 {
			like.Mesh, like.Place = tuft(), upright.Mul4(mgl32.HomogRotate3DX(0.8+0.3*sine(3*s.Time))).Mul4(mgl32.Scale3D(2, 2, 2))
			s.Into.Add(like)
		}
		if i%legEvery != firstLeg || isTwin || body.coil.isOn && i > neckJoints { // a leg could be taken for the way out
			continue
		}
		paddle := mgl32.HomogRotate3DY(0.35 * sine(3*s.Time+float32(i)))
		for _, roll := range [...]float32{-0.3, fullTurn/2 + 0.3} {
			like.Mesh, like.Place = leg(), upright.Mul4(mgl32.HomogRotate3DZ(roll)).Mul4(paddle)
			s.Into.Add(like)
		}
	}
}

func (d *dragon) drawHead(s view.Scene, body *serpent, like draw.Model) {
	const widestJaw, recoil = 0.75, 0.3
	at, size := body.spine[0].Seen(d.Between(s)), headSize*(1+body.flight)
	head := model.Place(at, body.facing, size).Mul4(mgl32.HomogRotate3DX(body.bowing - recoil*d.Flinch() - 0.12*body.jaw))
	hidden := inTheWay(s, at, 2.6*size)
	if hidden == 1 {
		return
	}
	like.Sheer = hidden
	eyes := crossEyes
	if d.State == boss.Open && body == d.self() || d.State == boss.Falling {
		eyes, head = dizzyEyes, head.Mul4(mgl32.HomogRotate3DZ(0.14*sine(2.5*s.Time)))
	}
	add := func(part *draw.Mesh, place mgl32.Mat4) {
		like.Mesh, like.Place = part, place
		s.Into.Add(like)
	}
	add(jaw(), head.Mul4(mgl32.Translate3D(0, -0.8, 0.2)).Mul4(mgl32.HomogRotate3DX(widestJaw*body.jaw)))
	add(skull(), head)
	hair.Draw(s.Into, like, s.Time)
	like.Tint = like.Tint.Fade(0.3)
	add(eyes(), head)
	if d.Form == boss.Risen && body == d.self() {
		like.Place = head.Mul4(mgl32.Translate3D(0, 1.5, -0.2)).Mul4(mgl32.Scale3D(0.8, 0.8, 0.8))
		boss.Corruption.Draw(s.Into, like, s.Time)
	}
	if under := (sim.Vec{at[0], body.middle[1], at[2]}); d.IsOn() && space.Apart(at, body.middle) < reach {
		s.Mark(model.Disc(), under, 2.4, ui.Night, 0.25)
	}
}

func (d *dragon) drawPearl(s view.Scene, like draw.Model) {
	at, size, glow := d.pearl.Seen(d.Between(s)), pearlRadius*(0.8+d.self().flight), float32(0.5)
	if d.State == boss.Open {
		size, glow = pearlRadius*(1.1+0.06*sine(7*s.Time)-0.25*d.Flinch()), 0.9
	}
	like.Tint, like.Place = draw.Color{}, model.Place(at, 2*s.Time, size)
	for _, part := range [...]*draw.Mesh{pearl(), flames()} {
		like.Mesh = part
		s.Into.Add(like)
	}
	s.Into.Add(mesh.Halo(at, 2.4*size, model.Cyan.Fade(glow)))
}

// drawMarks shows where a dive will go, and the way out of a coil.
func (d *dragon) drawMarks(s view.Scene, body *serpent) {
	const before, after = 7, 3.5
	if v := &body.dive; v.isOn && v.crossed < 1 {
		const inset = 1.5
		start := max(v.length*v.crossed, inset)
		boss.MarkLane(s, v.lane.Moved(0, 0, start), laneWidth, max(v.length-inset-start, 0), d.During(0, diveStarts))
	}
	c := &body.coil
	if !c.isWall() {
		return
	}
	from := max(c.radius()-before, 0)
	boss.MarkWay(s, space.Spot{At: body.middle, Yaw: c.gap}.Moved(0, 0, from), min(c.radius()+after, Across/2)-from)
	s.Mark(model.Hoop(), body.middle, c.tight, view.Danger, 0.9*c.closed())
	if body == d.self() {
		s.Mark(model.Disc(), body.middle, c.tight*c.closed(), view.Danger, 0.45)
	}
}

func (d *dragon) drawStrokes(s view.Scene) {
	const bubbles, dryOpacity = 7, 0.4
	for i := range d.strokes {
		k := &d.strokes[i]
		if k.length == 0 || k.age > fadeTime {
			continue
		}
		at := k.lane.Place(0, 0.1+0.01*float32(i), 0)
		if !k.isWet() {
			s.Glass(brushMark(), at, k.lane.Yaw, sim.Vec{inkWidth, 1, k.length}, draw.Color{}, dryOpacity*(fadeTime-k.age)/(fadeTime-wetTime))
			continue
		}
		s.Into.Add(draw.Model{Mesh: brushMark(), Place: model.Stretched(at, k.lane.Yaw, sim.Vec{inkWidth, 1, k.drawn()})})
		s.Into.Add(draw.Model{Mesh: brushMark(), Place: model.Stretched(at.Sub(space.Up(0.04)), k.lane.Yaw, sim.Vec{inkWidth + 0.6, 1, k.drawn()}), Tint: view.Danger})
		for bubble := range bubbles { // they tell wet from dry without the colour
			n := float32(bubble)
			s.Put(blob(), k.lane.Place(0.8*sine(2.4*n), 0.1, k.drawn()*(n+1)/(bubbles+2)), 0, 0.35+0.2*sine(5*s.Time+2*n), draw.Color{})
		}
	}
}

func (d *dragon) drawJet(s view.Scene) {
	const crests, drops, flow = 16, 7, 5
	line := d.jet.line(d.Time)
	length := space.Apart(line.At, d.edge(line.At, line.Yaw, Across/2-0.5))
	boss.MarkLane(s, line, jetWidth+0.9, length, d.During(0, jetStarts))
	if d.Time < jetStarts {
		boss.MarkSweep(s, line.Moved(0, 0, min(length/2, 9)).Turned(90*d.jet.side))
		return
	}
	run := flow*s.Time - float32(int(flow*s.Time))
	mouth := d.self().snout().Place(0, -1.2*headSize, 2*headSize)
	for i := range drops {
		share := (float32(i) + run) / drops
		s.Put(drop(), space.Toward(mouth, line.Place(0, 0, 3), share), line.Yaw, 0.55+0.5*share, draw.Color{})
	}
	for i := range crests {
		along := (float32(i) + run) / crests * length * d.During(jetStarts, jetStarts+0.15)
		size := sim.Vec{0.75, 0.75 + 0.25*sine(1.7*along-9*s.Time), 1.5 * min(1, (length-along)/2)}
		s.Into.Add(draw.Model{Mesh: blob(), Place: model.Stretched(line.Place(0, 0.05, along), line.Yaw, size)})
	}
}
