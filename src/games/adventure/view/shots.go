package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// trailTaper is how much of its width a trail keeps from one part to the next.
const trailTaper = 0.68

var trailPart = model.Lazy(func(p mesh.Pen) { p.Tilt(90).Glow().Band(4, 1, 0, trailTaper, 1, ui.White, ui.White) })

// shotLook is how a weapon's shots fly. A trail has parts that are each stride ticks of its way.
type shotLook struct {
	halo, trailWidth float32
	parts, stride    int
	// roll and tumble are in radians a tick, and zigzag is in metres.
	roll, tumble, zigzag float32
}

var shotLooks = map[sim.Weapon]shotLook{
	sim.Pencil:   {halo: 0.9, trailWidth: 0.27, parts: 3, stride: 2, roll: 0.4},
	sim.Chalk:    {trailWidth: 0.2, parts: 2, stride: 3, tumble: 0.5},
	sim.Eraser:   {halo: 1, trailWidth: 0.22, parts: 4, stride: 3, tumble: 0.25},
	sim.Plane:    {trailWidth: 0.16, parts: 4, stride: 3},
	sim.Ruler:    {halo: 1.8, trailWidth: 0.42, parts: 3, stride: 4},
	sim.Kindness: {halo: 1.3, parts: 4, stride: 2},
	sim.Spark:    {halo: 1.6, trailWidth: 0.24, parts: 6, stride: 2, zigzag: 0.45},
}

// chalkColors tell the pellets of a spray apart.
var chalkColors = [...]draw.Color{draw.Hex(0xFF8FC0), draw.Hex(0xFFE066), ui.White, draw.Hex(0x7CD0FF), draw.Hex(0x8CF0A8)}

func (s Scene) drawMissiles() {
	for i := range s.Shots {
		s.drawShot(&s.Shots[i])
	}
	for i := range s.Orbs {
		s.drawOrb(&s.Orbs[i])
	}
	for i := range s.Impacts {
		s.drawImpact(&s.Impacts[i])
	}
}

func (s Scene) drawShot(shot *sim.Shot) {
	at, shape := shot.Seen(s.Between), model.Shots[shot.Weapon]()
	reach, opacity := shot.Reach(1-s.Between), min(4*shot.Left(), 0.88)
	switch shot.Weapon {
	case sim.Brush:
		const height = 2.1
		s.Glass(shape, at.Sub(space.Up(1.05)), space.YawOf(shot.Velocity), sim.Vec{reach, height * min(0.3+float32(shot.Age)/14, 1), 1.8}, draw.Color{}, opacity)
	case sim.Nova:
		s.Glass(shape, at.Sub(space.Up(0.4)), s.Time, sim.Vec{reach, reach, reach}, draw.Color{}, opacity)
	default:
		s.drawPellet(shot, at, shape)
	}
}

func (s Scene) drawPellet(shot *sim.Shot, at sim.Vec, shape *draw.Mesh) {
	look, color, between := shotLooks[shot.Weapon], Arms[shot.Weapon].Color, s.Between
	if shot.At == shot.Was {
		between = 1
	}
	flown := float32(shot.Age) + between
	place := pointing(at, space.Unit(shot.Velocity), 1).Mul4(mgl32.HomogRotate3DX(look.tumble * flown)).Mul4(mgl32.HomogRotate3DZ(look.roll * flown))
	body := draw.Model{Mesh: shape, Place: place, Facing: shot.Weapon == sim.Kindness}
	if shot.Weapon == sim.Chalk {
		color = chalkColors[shot.Pellet%len(chalkColors)]
		body.Tint = color
	}
	s.Into.Add(body)
	if look.halo > 0 {
		s.Into.Add(mesh.Halo(at, look.halo, color.Fade(0.7)))
	}
	from, width := at, look.trailWidth
	for part := range look.parts {
		back := (part + 1) * look.stride
		to := space.Toward(shot.Trail[back], shot.Trail[back-1], between)
		left := 1 - float32(part)/float32(look.parts)
		if look.zigzag > 0 && to != shot.Trail[sim.TrailLength-1] {
			to = to.Add(sim.Vec{model.Wave(to[2] / 2.9), model.Wave(to[0]/2.3 + to[2]/3.7), model.Wave(to[0] / 2.9)}.Mul(look.zigzag))
		}
		switch {
		case to.Sub(from).Len() < 0.05:
		case width == 0:
			s.addSprite(heartSprite(), to, 0.3*left, friendColor, 1)
		default:
			s.Into.Add(draw.Model{Mesh: trailPart(), Place: pointing(from, to.Sub(from), width), Tint: color, Sheer: 0.6 - 0.45*left})
		}
		from, width = to, width*trailTaper
	}
}

// drawOrb gives it a pale heart and a tail, so that it is seen on any floor, and seen to be coming.
func (s Scene) drawOrb(orb *sim.Orb) {
	const tailSeconds = 0.16
	at := orb.Seen(s.Between)
	if !s.Sees(at, 2) {
		return
	}
	s.addSprite(starSprite(), at, 1.5*sim.OrbRadius, Danger, 1)
	s.addSprite(roundSprite(), s.towardEye(at, 0.1), 0.55*sim.OrbRadius, ui.White, 1)
	s.Into.Add(draw.Model{Mesh: trailPart(), Place: pointing(at, orb.Velocity.Mul(-tailSeconds), 0.6*sim.OrbRadius), Tint: Danger, Sheer: 0.55})
	s.Into.Add(mesh.Halo(at, 3*sim.OrbRadius, Danger.Fade(0.6)))
	s.Shadow(at, sim.OrbRadius)
}
