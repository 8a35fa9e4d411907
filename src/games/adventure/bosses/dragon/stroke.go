package dragon

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// The times of a dive, in seconds, and the widths of its body and of its ink.
const (
	diveStarts, diveEnds, diveOver = 1.7, 2.9, 3.8
	laneWidth, inkWidth            = 4.2, 3
	// wetTime is how long ink hurts, and it has faded at fadeTime.
	wetTime, fadeTime = 5, 14
	inkDamage         = 2
)

var (
	swoop  = sim.Effect{Sound: "whoosh", Shake: 0.4}
	splash = sim.Effect{Sound: "brush", Pixels: 8, Speed: 8, Colors: inks, Shake: 0.25}
)

// dive sends a body straight across the arena, in place of round it.
type dive struct {
	isOn bool
	// lane is where it starts on the floor.
	lane   space.Spot
	length float32
	// from and to are the angles between which the body is off its ring.
	from, to space.Angle
	// crossed is the share of the lane that the head has covered, and unwound how far the body is back on its ring.
	crossed, unwound float32
}

func (v *dive) isCrossing() bool { return v.isOn && v.crossed > 0 && v.unwound == 0 }

// shape moves a point of the ring onto the lane.
func (v *dive) shape(s *serpent, angle space.Angle, onRing sim.Vec) sim.Vec {
	const plunge, runUp, skim, depth = 5, 0.9, 1.3, 6
	switch {
	case !v.isOn || v.crossed == 0 || angle > v.to:
		return onRing
	case angle < v.from:
		return onRing.Add(space.Up(plunge * space.Smooth(1-(v.from-angle)/runUp) * (1 - v.unwound)))
	}
	share := (angle - v.from) / (v.to - v.from)
	height := skim + plunge*(1-space.Smooth(share/0.3)) + 0.4*sine(16*share-6*s.clock)
	onLane := v.lane.Place(0.5*sine(10*share), height, share*v.length)
	// It sinks into its own ink, and comes up at the rim.
	sunk := depth * space.Sqrt(sine(share*fullTurn/2)*sine(v.unwound*fullTurn/2))
	return space.Toward(onLane, onRing, space.Smooth(2*v.unwound-0.5)).Sub(space.Up(sunk))
}

func isInLane(lane space.Spot, width, length float32, at sim.Vec) bool {
	right, _, ahead := lane.Local(at)
	return space.Abs(right) < width/2 && ahead < length
}

// paint is the stroke, or both twins' at once.
func (d *dragon) paint(w *sim.World) (isOver bool) {
	if d.Passed(0) {
		d.takeFront(w)
	}
	for i := range d.serpents {
		s := &d.serpents[i]
		if d.Passed(0) {
			d.aimDive(w, s)
		}
		d.cross(w, s)
		s.dive.isOn = d.Time < diveOver
	}
	if d.Passed(diveEnds) {
		d.takeFront(w)
	}
	return d.Time >= diveOver
}

func (d *dragon) aimDive(w *sim.World, s *serpent) {
	const widest = 0.8 // radians from straight across
	start := space.Spot{At: s.at(d.station+s.aside, rim, 0)}.Facing(s.middle)
	start.Yaw += mgl32.Clamp(space.Turn(start.Yaw, start.Facing(w.Hero.At).Yaw), -widest, widest)
	s.dive = dive{lane: start, length: space.Apart(start.At, d.edge(start.At, start.Yaw, rim))}
}

func (d *dragon) cross(w *sim.World, s *serpent) {
	const splashes = 8
	v := &s.dive
	if d.Passed(diveStarts) {
		v.from = s.angle + space.Turn(s.angle, d.angleOf(v.lane.At))
		v.to = v.from + fullTurn/2 + space.Turn(v.from+fullTurn/2, d.angleOf(v.lane.Place(0, 0, v.length)))
		d.strokes[d.painted%len(d.strokes)] = inkStroke{lane: v.lane, length: v.length}
		d.painted++
		w.Show(&swoop, v.lane.At)
	}
	before := v.crossed
	v.crossed, v.unwound = d.During(diveStarts, diveEnds), d.During(diveEnds, diveOver)
	if !v.isCrossing() {
		return
	}
	s.angle = v.from + (v.to-v.from)*v.crossed
	if int(splashes*before) != int(splashes*v.crossed) {
		w.Show(&splash, v.lane.Place(0, 0, v.length*v.crossed))
	}
	if isInLane(v.lane, laneWidth, v.length*v.crossed, w.Hero.At) && w.Hit(boss.Damage) {
		right, _, ahead := v.lane.Local(w.Hero.At)
		aside := float32(laneWidth)
		if right < 0 {
			aside = -aside
		}
		w.Hero.Throw(d.GroundAt(w, v.lane.Place(aside, 0, ahead)), 2)
	}
}

// inkStroke is what a dive leaves on the floor. With no length there is none.
type inkStroke struct {
	lane   space.Spot
	length float32
	// age is in seconds, at the fight's pace.
	age float32
}

// drawn returns the metres of it that the head has passed.
func (k *inkStroke) drawn() float32 { return k.length * min(k.age/(diveEnds-diveStarts), 1) }

func (k *inkStroke) isWet() bool { return k.length > 0 && k.age < wetTime }

func (k *inkStroke) covers(at sim.Vec, margin float32) bool {
	return k.isWet() && isInLane(k.lane, inkWidth+2*margin, k.drawn(), at)
}

func (d *dragon) ageStrokes(w *sim.World) {
	for i := range d.strokes {
		k := &d.strokes[i]
		k.age += w.Pace * sim.Tick
		if !d.CanBeHurt() || d.self().coil.isOn { // the way out of a coil is never wet
			k.age = max(k.age, wetTime)
		}
		if w.Hero.Grounded && k.covers(w.Hero.At, -sim.HeroRadius) {
			w.Hit(inkDamage)
		}
	}
}
