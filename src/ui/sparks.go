package ui

import (
	"math"
	"math/rand/v2"
	"slices"

	"compuclick/src/draw"
)

// Sparks is a shower of stars and pixels. It is decoration, with a random stream of its own.
type Sparks struct {
	rng    *rand.Rand
	flying []spark
}

type spark struct {
	at, velocity draw.Vec // velocity is in units a tick
	age, life    int      // ticks
	color        draw.Color
	star         bool
}

// NewSparks returns an empty shower.
func NewSparks(rng *rand.Rand) *Sparks { return &Sparks{rng: rng} }

// Burst throws sparks out from a point, at up to speed units a tick, in the given colours.
func (s *Sparks) Burst(from draw.Vec, count int, speed float32, colors ...draw.Color) {
	for i := range count {
		angle := 2 * math.Pi * (float32(i) + s.rng.Float32()) / float32(count)
		s.flying = append(s.flying, spark{
			at: from, velocity: draw.Polar(speed*(0.4+0.6*s.rng.Float32()), angle),
			life: int(speed*2.5) + s.rng.IntN(14), color: colors[i%len(colors)], star: s.rng.IntN(2) == 0,
		})
	}
}

// Celebrate throws confetti from a point.
func (s *Sparks) Celebrate(from draw.Vec) { s.Burst(from, 60, 24, Accent, Green, Blue, Red, Violet) }

// Step moves the sparks on by one tick.
func (s *Sparks) Step() {
	const drag, gravity = 0.94, 0.22
	for i := range s.flying {
		p := &s.flying[i]
		p.velocity = p.velocity.Scale(drag).Add(draw.Vec{Y: gravity})
		p.at = p.at.Add(p.velocity)
		p.age++
	}
	s.flying = slices.DeleteFunc(s.flying, func(p spark) bool { return p.age >= p.life })
}

// Draw paints the sparks as they are the given share of the way through the latest tick.
func (s *Sparks) Draw(c *Canvas, between float32) {
	if c.Calm {
		return
	}
	for _, p := range s.flying {
		at := p.at.Add(p.velocity.Scale(between - 1))
		before := c.Fade(2.5 * (1 - float32(p.age)/float32(p.life)))
		if p.star {
			c.Art(IconStar, draw.Around(at, 22, 22), p.color)
		} else {
			c.Box(draw.Around(at, 10, 10), Flat(p.color, 3))
		}
		c.Restore(before)
	}
}
