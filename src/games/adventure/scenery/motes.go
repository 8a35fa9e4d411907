package scenery

import (
	"cmp"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// Motes drift in small flocks through a box ahead of the eye, and come back in at its other side.
const (
	flocks, flockSize, flockRadius = 14, 4, 2.2
	// nearestMote is how near the eye a flock has shrunk to nothing.
	nearestMote = 3.5
)

var moteBox = vec{26, 13, 26}

// moteKinds gives each kind's colour, its velocity, and how fast it tumbles in radians a second.
var moteKinds = [...]struct {
	color    draw.Color
	velocity vec
	tumble   float32
}{
	stage.Petals:    {draw.Hex(0xFFB3CF), vec{0.7, -0.55, 0.2}, 0.5},
	stage.Leaves:    {draw.Hex(0x8FD65A), vec{0.8, -0.6, 0.3}, 0.55},
	stage.Letters:   {white, vec{0.25, -0.3, 0.1}, 0.15},
	stage.Numbers:   {white, vec{0.25, -0.3, 0.1}, 0.15},
	stage.Snow:      {white, vec{0.3, -0.9, 0.1}, 0.2},
	stage.Embers:    {draw.Hex(0xFFB03A), vec{0.4, 1.1, 0.1}, 0.4},
	stage.Pixels:    {draw.Hex(0x7FE8FF), vec{0, 0.5, 0}, 0.1},
	stage.Fireflies: {draw.Hex(0xF2FF8A), vec{0.2, 0.05, 0.15}, 0.35},
}

func newFlock(w *workshop, kind stage.Motes) *draw.Mesh {
	rng := rand.New(rand.NewPCG(6, 3))
	for i := range flockSize {
		p := w.pen.Glow().To(skyward(between(rng, 0.6, 1)*flockRadius, fullTurn*fraction(i, flockSize), between(rng, -0.9, 0.9))).Turn(between(rng, 0, 360))
		switch kind {
		case stage.Petals, stage.Leaves:
			mesh.Pair(func(side float32) {
				p.Tilt(40).Quad(vec{0, -0.12, 0}, vec{side * 0.07, 0.02, 0}, vec{0, 0.12, 0}, vec{-side * 0.07, 0.02, 0}, white, darker(white, 0.3))
			})
		case stage.Letters, stage.Numbers:
			signs := "ACTL"
			if kind == stage.Numbers {
				signs = "17+4"
			}
			p.Around(2, func(p mesh.Pen) { p.Lean(12).Text(signs[i:i+1], 0.24, 0, white) })
		case stage.Pixels:
			p.Walls(0.1, 0.1, 0.1, 1, white)
		default:
			p.Lathe(3, white, 0, -0.06, 0.06, 0, 0, 0.06)
		}
	}
	return w.finish()
}

func (s *Set) drawMotes(world *draw.World) {
	air, strength := &s.newAir, 2*s.change-1
	if strength < 0 {
		air, strength = &s.oldAir, -strength
	}
	if air.Motes == stage.NoMotes || world.Lean || s.from.IsCalm || s.from.IsClear {
		return
	}
	kind := &moteKinds[air.Motes]
	like := draw.Model{Mesh: s.flocks[air.Motes], Tint: cmp.Or(air.MoteColor, kind.color).Fade(0.9), Shadowless: true}
	middle := world.Eye.Add(s.ahead.Mul(0.4 * moteBox[0])).Add(space.Up(2))
	for i := range flocks {
		seed, pace := vec{0.819, 0.671, 0.55}.Mul(float32(i)), 1+0.3*jolt(i, 0)[0]
		at, size := middle, strength
		for axis := range at {
			share := seed[axis] + (kind.velocity[axis]*pace*world.Time-middle[axis])/moteBox[axis]
			share -= roundDown(share) + 0.5
			at[axis] += share * moteBox[axis]
			size = min(size, 10*(0.5-space.Abs(share)))
		}
		size = min(size, (at.Sub(world.Eye).Len()-nearestMote)/2)
		if size > 0 && s.sees(ball{at, flockRadius}, world.FogFar) {
			turned := kind.tumble*pace*world.Time + float32(i)
			like.Place = mgl32.Translate3D(at[0], at[1], at[2]).Mul4(mgl32.HomogRotate3DY(turned)).Mul4(mgl32.HomogRotate3DX(0.4 * sin(2*turned))).Mul4(mgl32.Scale3D(size, size, size))
			world.Add(like)
		}
	}
}
