package sim

import (
	"slices"

	"compuclick/src/game"
)

// Orb is an enemy's shot, slow enough to step out of the way of.
type Orb struct {
	Body
	Velocity Vec
	left     game.Ticks
	damage   int
}

// OrbRadius is an orb's size.
const OrbRadius = 0.38

// spit sends a fan of orbs at Martin.
func (w *World) spit(from Vec, count, damage int) {
	const speed, fan, life = 7.5, 0.34, 4 * game.Second
	way := unit(w.Hero.Chest().Sub(from))
	for i := range count {
		velocity := Heading(YawOf(way) + fan*(float32(i)-float32(count-1)/2)).Add(Up(way[1])).Mul(speed * w.pace)
		w.Orbs = append(w.Orbs, Orb{bodyAt(from), velocity, life, damage})
	}
	w.tell(Spat, from)
}

func (w *World) moveOrbs() {
	for i := range w.Orbs {
		o := &w.Orbs[i]
		o.Body = Body{o.At.Add(o.Velocity.Mul(dt)), o.At}
		if o.left--; w.Hero.box().Grow(OrbRadius / 2).Contains(o.At) {
			w.hurt(o.damage)
			o.left = 0
		} else if w.Clear(o.Was, o.At, 0) < 1 || o.At[2] > w.limit() {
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
	LaneWidth = 2.6
	BandWidth = 0.5
	LowHeight = 0.5
	// barClearance leaves room to land on a floor that has a bar.
	barClearance = 1.6
)

// Hazard is a patch of floor that is marked for Warn ticks, and then hurts for Life.
type Hazard struct {
	Shape Shape
	At    Vec
	// Size is the radius, or a lane's length. A ring's grows by Grow, and Yaw by Spin, each second.
	Size, Grow      float32
	Yaw, Spin       Angle
	Age, Warn, Life game.Ticks
	// Fixed is part of the stage, and never ends.
	Fixed  bool
	damage int
}

func spinningBar(at Vec, radius float32) Hazard {
	return Hazard{Shape: Bar, At: at, Size: radius, Spin: 1.1, Fixed: true, damage: 3}
}

func (w *World) column(at Vec, radius float32, damage int) Hazard {
	return Hazard{Shape: Column, At: at, Size: radius, Warn: w.slowed(warnTime), Life: game.Second / 3, damage: damage}
}

// Live reports whether the warning is over.
func (h *Hazard) Live() bool { return h.Age >= h.Warn }

// Covers reports whether someone standing at a place would be in it.
func (h *Hazard) Covers(feet Vec) bool {
	offset := feet.Sub(h.At)
	if offset[1] < -HeroHeight || offset[1] > LowHeight && h.Shape != Column && h.Shape != Lane {
		return false
	}
	along, across := offset.Dot(Heading(h.Yaw)), abs(offset.Dot(Heading(h.Yaw+quarterTurn)))
	switch h.Shape {
	case Lane:
		return along > 0 && along < h.Size && across < LaneWidth/2
	case Ring:
		return abs(Apart(feet, h.At)-h.Size) < BandWidth
	case Bar:
		return abs(along) < h.Size && across < BandWidth
	default:
		return Apart(feet, h.At) < h.Size
	}
}

// Tick returns the hazard one tick later.
func (h Hazard) Tick() Hazard {
	if h.Age++; h.Live() {
		h.Size, h.Yaw = h.Size+h.Grow*dt, Turn(0, h.Yaw+h.Spin*dt)
	}
	return h
}

func (w *World) runHazards() {
	for i := range w.Hazards {
		h := &w.Hazards[i]
		if *h = h.Tick(); h.Age == h.Warn && h.Shape != Puddle {
			w.tell(Exploded, h.At)
		}
		if h.Live() && h.Covers(w.Hero.At) {
			w.hurt(h.damage)
		}
	}
	w.Hazards = slices.DeleteFunc(w.Hazards, func(h Hazard) bool { return !h.Fixed && h.Age >= h.Warn+h.Life })
}

// calm ends every attack under way.
func (w *World) calm() {
	w.Orbs = w.Orbs[:0]
	w.Hazards = slices.DeleteFunc(w.Hazards, func(h Hazard) bool { return !h.Fixed })
}
