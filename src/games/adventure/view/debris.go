package view

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// debris is the pixels that things pop into.
type debris struct {
	rng    *rand.Rand
	flying []pixel
}

type pixel struct {
	at, velocity sim.Vec // velocity is in metres a tick
	size         float32
	left         game.Ticks
	color        draw.Color
}

const mostPixels = 120

func (d *debris) burst(from sim.Vec, count int, speed float32, colors []draw.Color) {
	for i := range count {
		way := space.Heading(2 * math.Pi * d.rng.Float32()).Add(space.Up(0.3 + d.rng.Float32()))
		d.flying = append(d.flying, pixel{
			at: from, velocity: way.Mul(speed * (0.3 + 0.7*d.rng.Float32()) / float32(game.Second)),
			size: 0.1 + 0.03*speed, left: game.Ticks(4*speed) + game.Ticks(10+d.rng.IntN(12)), color: colors[i%len(colors)],
		})
	}
	d.flying = slices.Delete(d.flying, 0, max(len(d.flying)-mostPixels, 0))
}

// dust kicks up some puffs from the ground.
func (d *debris) dust(at sim.Vec, count int) { d.burst(at, count, 1.5, dustColors) }

var dustColors = []draw.Color{model.White}

func (d *debris) step() {
	const drag, gravity = 0.96, 0.0035
	for i := range d.flying {
		p := &d.flying[i]
		p.velocity = p.velocity.Mul(drag).Sub(space.Up(gravity))
		p.at = p.at.Add(p.velocity)
		p.left--
	}
	d.flying = slices.DeleteFunc(d.flying, func(p pixel) bool { return p.left <= 0 })
}

func (d *debris) draw(world *draw.World, between float32) {
	for _, p := range d.flying {
		spin := float32(p.left) / 7
		place := model.Place(p.at.Add(p.velocity.Mul(between-1)), spin, p.size*min(float32(p.left)/14, 1))
		world.Add(draw.Model{Mesh: model.Cube(), Place: place.Mul4(mgl32.HomogRotate3DX(spin)), Tint: p.color})
	}
}
