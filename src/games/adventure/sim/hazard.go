package sim

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
)

// Orb is an enemy's shot, slow enough to step out of the way of.
type Orb struct {
	space.Body
	Velocity Vec
	left     game.Ticks
	damage   int
}

// OrbRadius is an orb's size.
const OrbRadius = 0.38

// Spit sends a fan of orbs at Martin.
func (w *World) Spit(from Vec, count, damage int) {
	const speed, fan, life = 7.5, 0.34, 4 * game.Second
	way := space.Unit(w.Hero.Chest().Sub(from))
	for i := range count {
		level := space.Heading(space.YawOf(way) + fan*(float32(i)-float32(count-1)/2)).Mul(space.Apart(way, Vec{}))
		velocity := level.Add(space.Up(way[1])).Mul(speed * w.Pace)
		w.Orbs = append(w.Orbs, Orb{space.BodyAt(from), velocity, life, damage})
	}
	w.Tell(Spat, from)
}

func (w *World) moveOrbs() {
	for i := range w.Orbs {
		o := &w.Orbs[i]
		o.Was = o.At
		if w.FoesRest() {
			continue
		}
		o.At = o.At.Add(o.Velocity.Mul(Tick))
		o.left--
		if w.Hero.Touches(o.At, OrbRadius/2) {
			w.Hit(o.damage)
			o.left = 0
		} else if w.Clear(o.Was, o.At, 0) < 1 {
			o.left = 0
		}
	}
	w.Orbs = slices.DeleteFunc(w.Orbs, func(o Orb) bool { return o.left <= 0 })
}

// Shape is the form of a Hazard.
type Shape uint8

// A Column and a Lane are stepped out of. The rest are low, and can be jumped.
const (
	Column Shape = iota
	Lane
	Puddle
	Ring
	Bar
)

// The sizes of hazards.
const (
	LaneWidth    = 2.6
	BandWidth    = 0.5
	LowHeight    = 0.5
	columnHeight = 5
	// barClearance leaves room to land on a floor that has a bar.
	barClearance = 1.6
)

// Hazard is a patch of floor that is marked for Warn ticks, and then hurts for Life.
type Hazard struct {
	Shape Shape
	At    Vec
	// Size is the radius, or a lane's length. A ring's grows by Grow, and Yaw by Spin, each second.
	Size, Grow      float32
	Yaw, Spin       space.Angle
	Age, Warn, Life game.Ticks
	// Fixed is part of the stage, and never ends.
	Fixed  bool
	Damage int
}

func spinningBar(at Vec, radius float32) Hazard {
	return Hazard{Shape: Bar, At: at, Size: radius, Spin: 1.1, Fixed: true, Damage: 3}
}

// Column returns a strike from above on a circle, with its warning.
func (w *World) Column(at Vec, radius float32, damage int) Hazard {
	return Hazard{Shape: Column, At: at, Size: radius, Warn: w.Slowed(WarnTime), Life: game.Second / 3, Damage: damage}
}

// Live reports whether the warning is over.
func (h *Hazard) Live() bool { return h.Age >= h.Warn }

// Covers reports whether someone standing at a place would be in it.
func (h *Hazard) Covers(feet Vec) bool {
	offset := feet.Sub(h.At)
	if offset[1] < -HeroHeight || offset[1] > columnHeight || offset[1] > LowHeight && h.Shape != Column && h.Shape != Lane {
		return false
	}
	along, across := offset.Dot(space.Heading(h.Yaw)), space.Abs(offset.Dot(space.Heading(h.Yaw+space.QuarterTurn)))
	switch h.Shape {
	case Lane:
		return along > 0 && along < h.Size && across < LaneWidth/2
	case Ring:
		return space.Abs(space.Apart(feet, h.At)-h.Size) < BandWidth
	case Bar:
		return space.Abs(along) < h.Size && across < BandWidth
	default:
		return space.Apart(feet, h.At) < h.Size
	}
}

// Later returns the hazard one tick later.
func (h Hazard) Later() Hazard {
	if h.Age++; h.Live() {
		h.Size, h.Yaw = h.Size+h.Grow*Tick, space.Turn(0, h.Yaw+h.Spin*Tick)
	}
	return h
}

func (w *World) runHazards() {
	for i := range w.Hazards {
		h := &w.Hazards[i]
		if *h = h.Later(); h.Age == h.Warn && h.Shape != Puddle {
			w.Tell(Exploded, h.At)
		}
		if h.Live() && h.Covers(w.Hero.At) {
			w.Hit(h.Damage)
		}
	}
	w.Hazards = slices.DeleteFunc(w.Hazards, func(h Hazard) bool { return !h.Fixed && h.Age >= h.Warn+h.Life })
}

// Calm ends every attack under way.
func (w *World) Calm() {
	w.Orbs = w.Orbs[:0]
	w.Hazards = slices.DeleteFunc(w.Hazards, func(h Hazard) bool { return !h.Fixed })
}
