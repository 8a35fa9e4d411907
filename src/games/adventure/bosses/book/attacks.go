package book

import (
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// jumble is the letters that it spits.
const jumble = "MUJLEB"

// Times are in seconds of the attack.
const (
	// A letter is spat every so often, flies for spitFlight, and lands on a circle.
	spitStarts, spitEvery, spitFlight, spitRadius = 0.4, 0.62, 1.4, 1.8
	// The pencils leave the spine one after another, at so many metres a second.
	pencils, rollStarts, rollEvery, rollSpeed, pencilRadius = 2, 1.5, 1.9, 6.5, 0.42
	// Each lash takes lashTime, and the tongue is down from lashStrikes to lashLifts.
	lashes, lashTime, lashStrikes, lashLifts, lashWidth = 3, 1.9, 1.35, 1.65, 2.8
	swingTime                                           = 0.1
)

var (
	ptoo    = sim.Effect{Sound: "pop", Pixels: 5, Speed: 6, Colors: model.Brights}
	clonk   = sim.Effect{Sound: "crate", Pixels: 8, Speed: 7, Colors: scraps, Shake: 0.25}
	rolling = sim.Effect{Sound: "rumble", Shake: 0.2}
	slap    = sim.Effect{Sound: "slam", Pixels: 14, Speed: 9, Colors: scraps, Shake: 0.5}
)

func spatAt(letter int) float32 { return spitStarts + spitEvery*float32(letter) }

func (b *book) spit(w *sim.World) (isOver bool) {
	for i := range b.blocks[:b.Repeats(len(jumble))] {
		if b.Passed(spatAt(i)) {
			b.blocks[i] = b.Floor.Nearest(w.Hero.At, 0)
			w.Show(&ptoo, b.mouth())
		}
		if b.Passed(spatAt(i) + spitFlight) {
			w.Show(&clonk, b.blocks[i])
			if space.Apart(w.Hero.At, b.blocks[i]) < spitRadius {
				w.Hit(boss.Damage)
			}
		}
	}
	return b.Time >= spatAt(b.Repeats(len(jumble)))+spitFlight
}

// rolled returns how far from the spine a pencil is at a time. It is less than 0 before it sets off.
func rolled(pencil int, time float32) float32 {
	return (time - rollStarts - rollEvery*float32(pencil)) * rollSpeed
}

// isUnderPencil reports whether one is rolling over a place at a time.
func (b *book) isUnderPencil(at sim.Vec, time float32) bool {
	for i := range b.Repeats(pencils) {
		if far := rolled(i, time); far > 0 && space.Abs(far-b.onPage(at)[1]) < pencilRadius {
			return true
		}
	}
	return false
}

func (b *book) roll(w *sim.World) (isOver bool) {
	for i := range b.Repeats(pencils) {
		if b.Passed(rollStarts + rollEvery*float32(i)) {
			w.Show(&rolling, b.spine.At)
		}
	}
	if b.isUnderPencil(w.Hero.At, b.Time) && w.Hero.At[1] < b.spine.At[1]+sim.LowHeight {
		w.Hit(boss.Damage)
	}
	return rolled(b.Repeats(pencils)-1, b.Time) > pageLength
}

// intoLash returns the seconds since this lash began.
func (b *book) intoLash() float32 { return b.Time - lashTime*float32(int(b.Time/lashTime)) }

func (b *book) laneLength() float32 {
	return space.Apart(b.lane.At, b.Floor.Edge(b.lane.At, b.lane.Yaw))
}

func (b *book) isInLane(at sim.Vec, margin float32) bool {
	right, _, ahead := b.lane.Local(at)
	return ahead > -margin && space.Abs(right) < lashWidth/2+margin
}

func (b *book) lash(w *sim.World) (isOver bool) {
	for i := range b.Repeats(lashes) {
		start := lashTime * float32(i)
		if b.Passed(start) {
			b.lane = b.spine.Moved(0, 0, -0.1).Facing(w.Hero.At)
		}
		if b.Passed(start + lashStrikes) {
			w.Show(&slap, b.lane.Place(0, 0, b.laneLength()/2))
			if b.isInLane(w.Hero.At, 0) {
				w.Hit(boss.Damage)
			}
		}
	}
	return b.Time >= float32(b.Repeats(lashes))*lashTime
}

// lashing returns where a lash wants the tongue: curled up beside its face, and then flat along the lane.
func (b *book) lashing() (tip, bow sim.Vec) {
	if time := b.intoLash(); time < lashStrikes-swingTime || time > lashLifts {
		return b.spine.Place(10+model.Wave(2*b.Time), 5+3*time, -1), b.spine.Place(6, 0, -6)
	}
	return b.lane.Place(0, 0.5, b.laneLength()), b.lane.Place(0, -0.6, 2)
}
