package view

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
)

// debris is the small things that fly about. Each is a few flat triangles.
type debris struct {
	rng    *rand.Rand
	flying []mote
}

type mote struct {
	kind         moteKind
	at, velocity sim.Vec // velocity is in metres a tick
	radius       float32
	age, life    game.Ticks
	color        draw.Color
}

type moteKind uint8

const (
	pixelMote moteKind = iota
	sparkleMote
	confettiMote
	dustMote
)

// moteAir is the share of its speed that each kind keeps in a tick, and the metres a tick that it gains downward.
var moteAir = [...]struct{ kept, fall float32 }{
	pixelMote: {0.95, 0.0038}, sparkleMote: {0.91, -0.0004}, confettiMote: {0.93, 0.0019}, dustMote: {0.9, -0.0007},
}

const mostMotes = 160

var (
	flake     = model.Lazy(func(p mesh.Pen) { sculpt.Fin(p.Glow(), model.White, -1, -0.55, 1, -0.55, 1, 0.55, -1, 0.55) })
	dustColor = draw.Hex(0xFFFAEE)
)

// burst throws out pixels with a few sparkles. A gentle one is all sparkles, and a large one is confetti.
func (d *debris) burst(from sim.Vec, count int, speed float32, colors []draw.Color) {
	const gentle, large, sparkleEvery = 4, 30, 4
	for i := range count {
		way := space.Heading(2 * math.Pi * d.rng.Float32()).Add(space.Up(1.5*d.rng.Float32() - 0.1))
		m := mote{
			at: from.Add(way.Mul(0.2)), velocity: way.Mul(speed * (0.4 + 0.8*d.rng.Float32()) * sim.Tick),
			radius: (0.05 + 0.011*speed) * (0.6 + 0.8*d.rng.Float32()),
			life:   game.Ticks(3*speed) + game.Ticks(12+d.rng.IntN(14)), color: colors[i%len(colors)],
		}
		switch {
		case speed <= gentle || i%sparkleEvery == 0:
			m.kind, m.radius = sparkleMote, 0.08+1.5*m.radius
		case count >= large:
			m.kind, m.life = confettiMote, 5*m.life/2
		}
		d.add(m)
	}
}

// dust kicks up some puffs from the ground. More of them spread farther.
func (d *debris) dust(at sim.Vec, count int) {
	first := d.rng.Float32()
	for i := range count {
		way := space.Heading(2 * math.Pi * (first + float32(i)/float32(count)))
		d.add(mote{
			kind: dustMote, at: at.Add(way.Mul(0.15)).Add(space.Up(0.12)), velocity: way.Mul(min(0.6*float32(count), 5) * sim.Tick),
			radius: 0.13 + 0.1*d.rng.Float32(), life: game.Ticks(20 + d.rng.IntN(10)), color: dustColor,
		})
	}
}

func (d *debris) add(m mote) {
	if len(d.flying) >= mostMotes {
		d.flying = slices.Delete(d.flying, 0, 1)
	}
	d.flying = append(d.flying, m)
}

func (d *debris) step() {
	for i := range d.flying {
		m := &d.flying[i]
		air := moteAir[m.kind]
		m.velocity = m.velocity.Mul(air.kept).Sub(space.Up(air.fall))
		m.at = m.at.Add(m.velocity)
		m.age++
	}
	d.flying = slices.DeleteFunc(d.flying, func(m mote) bool { return m.age >= m.life })
}

func (d *debris) draw(world *draw.World, between float32) {
	const tooNear = 2.5 // metres from the eye, where one would fill the picture
	for i := range d.flying {
		m := &d.flying[i]
		at, gone := m.at.Add(m.velocity.Mul(between-1)), m.age.Progress(between, m.life)
		radius := m.radius * min(3*(1-gone), 1)
		if radius <= 0 || at.Sub(world.Eye).Len() < tooNear {
			continue
		}
		switch m.kind {
		case pixelMote:
			world.Add(sprite(squareSprite(), at, radius, m.color, 1))
		case sparkleMote:
			world.Add(sprite(glintSprite(), at, radius, m.color, 1))
		case dustMote:
			world.Add(sprite(roundSprite(), at, m.radius*(0.6+1.2*gone), m.color, 0.75*(1-gone)))
		case confettiMote:
			spin := (float32(m.age)+between)/6 + float32(m.life)
			world.Add(draw.Model{Mesh: flake(), Place: model.Place(at, spin, radius).Mul4(mgl32.HomogRotate3DX(1.3 * spin)), Tint: m.color, Shadowless: true})
		}
	}
}
