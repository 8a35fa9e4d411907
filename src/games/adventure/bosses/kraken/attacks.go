package kraken

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// Times are in seconds at the fight's pace, and lengths in metres.
const (
	// An arm comes out of the water at rootRadius. It falls in the last fallTime of its warning.
	rootRadius, laneWidth = 7.4, 4
	fallTime, leaveTime   = 0.22, 0.45
	// smashWarning is long enough to walk off a section that has lost both its neighbours.
	smashWarning, stuckTime, tripleEvery = 2.1, 1.7, 1.6
	// A drum roll goes half a section a beat, which is slower than a walk along the boardwalk.
	beats, beatEvery, beatWarning, beatStuck = 8, 0.78, 1.5, 0.3

	bagCount, bagsFrom, bagEvery, bagFlight, bagRadius = 4, 0.8, 0.7, 1.5, 2
	flopsAt, surfSpeed, surfLasts                      = 1.5, 7.5, 2.5
)

var (
	thud  = sim.Effect{Sound: "slam", Pixels: 16, Speed: 12, Colors: spray, Shake: 0.7}
	swish = sim.Effect{Sound: "whoosh"}
	burst = sim.Effect{Sound: "pop", Pixels: 24, Speed: 9, Colors: model.Brights, Shake: 0.2}
)

// arm is one smash. The zero arm is under the water.
type arm struct {
	// lane starts level with the pier, over its root.
	lane   space.Spot
	length float32
	// section is the one that it falls on.
	section int
	// It lands when age comes to warning, and is then stuck for so long.
	age, warning, stuck float32
}

func (a *arm) isOut() bool    { return a.warning > 0 && a.age < a.warning+a.stuck+leaveTime }
func (a *arm) isComing() bool { return a.age < a.warning }
func (a *arm) isStuck() bool  { return a.age >= a.warning && a.age < a.warning+a.stuck }

func (a *arm) soreSpot() sim.Vec { return a.lane.Place(0, 1.7, 3.6) }

// bag is a rubbish bag in the air, for left more seconds.
type bag struct {
	from, to sim.Vec
	left     float32
}

// Perform implements boss.Body.
func (k *kraken) Perform(w *sim.World) (isOver bool) {
	hero := k.angleOf(w.Hero.At)
	switch k.Attack {
	case smash:
		if k.Passed(0) {
			k.raise(w, hero, smashWarning, stuckTime)
		}
	case triple:
		if k.Passed(0) || k.Passed(tripleEvery) || k.Passed(2*tripleEvery) {
			k.raise(w, hero, smashWarning, stuckTime/2)
		}
	case drum:
		k.beat(w, hero)
	case bags:
		return k.lob(w)
	default:
		return k.flop(w)
	}
	return k.swing(w)
}

// beat raises the drum roll's arms in turn, starting behind Martin.
func (k *kraken) beat(w *sim.World, hero space.Angle) {
	const lead = 2
	if k.Passed(0) {
		k.drumsFrom = hero
	}
	for i := range beats {
		if k.Passed(float32(i) * beatEvery) {
			k.raise(w, k.drumsFrom+k.way*float32(i-lead)*sectionAngle/2, beatWarning, beatStuck)
		}
	}
	k.station = k.onWater(hero+k.way*space.QuarterTurn, inner-3)
}

func (k *kraken) raise(w *sim.World, angle space.Angle, warning, stuck float32) {
	lane := space.Spot{At: k.onPier(angle, rootRadius), Yaw: angle}
	length := float32(outer - rootRadius)
	// Over a landing it reaches farther.
	if right, _, ahead := k.middle.Local(k.onPier(angle, outer)); space.Abs(right) < (wayWidth+laneWidth)/2 {
		length += jettyLength
		if ahead < 0 {
			length += landingLength - jettyLength
		}
	}
	k.arms[k.armsRaised%len(k.arms)] = arm{lane: lane, length: length, section: k.sectionAt(angle), warning: warning, stuck: stuck}
	k.armsRaised++
	w.Show(&swish, lane.At)
}

// swing moves the arms, and reports whether all are back under the water.
func (k *kraken) swing(w *sim.World) (isOver bool) {
	isOver = true
	for i := range k.arms {
		a := &k.arms[i]
		wasComing := a.isComing()
		a.age += w.Pace * sim.Tick
		if wasComing && !a.isComing() {
			k.land(w, a)
		}
		isOver = isOver && !a.isOut()
	}
	return isOver
}

// isUnder reports whether a place is in an arm's shadow, or on the section that it will smash.
func (k *kraken) isUnder(a *arm, at sim.Vec, margin float32) bool {
	right, _, ahead := a.lane.Local(at)
	isOnSection := !k.wrecks[a.section].isSmashed && k.floors[a.section].Under(at, margin)
	return isOnSection || ahead > 0 && space.Abs(right) < laneWidth/2+margin
}

func (k *kraken) land(w *sim.World, a *arm) {
	if k.isUnder(a, w.Hero.At, 0) && !w.Hero.IsThrownBack {
		w.Hit(boss.Damage)
		// Even if he is shielded, since the floor is going. It is ahead of a drum roll, so he has another chance.
		w.Hero.Throw(k.onPier(a.lane.Yaw+k.way*0.8*sectionAngle, walkRadius), 2)
	}
	w.Show(&thud, a.lane.Place(0, 0, 2))
	k.wreck(w, a.section)
}

func (k *kraken) lob(w *sim.World) (isOver bool) {
	const settleTime = 0.3
	for i := range k.thrown {
		b, starts := &k.thrown[i], bagsFrom+float32(i)*bagEvery
		if k.Passed(starts) {
			b.from, b.to = k.part(8, 0), sim.Vec{w.Hero.At[0], k.middle.At[1], w.Hero.At[2]}
			w.Show(&swish, b.from)
		}
		b.left = 0
		if k.Time >= starts {
			b.left = max(starts+bagFlight-k.Time, 0)
		}
		if !k.Passed(starts + bagFlight) {
			continue
		}
		w.Show(&burst, b.to)
		if space.Apart(w.Hero.At, b.to) < bagRadius {
			w.Hit(boss.Damage)
		}
	}
	return k.Time > bagsFrom+(bagCount-1)*bagEvery+bagFlight+settleTime
}

// flop sends a wave over the pier.
func (k *kraken) flop(w *sim.World) (isOver bool) {
	if k.Passed(0) {
		ticks := func(seconds float32) game.Ticks { return w.Slowed(game.Ticks(seconds / sim.Tick)) }
		w.Hazards = append(w.Hazards, sim.Hazard{
			Shape: sim.Ring, At: k.middle.At, Size: swimRadius, Grow: surfSpeed * w.Pace,
			Warn: ticks(flopsAt), Life: ticks(surfLasts), Damage: boss.Damage,
		})
	}
	if k.Passed(flopsAt) {
		w.Show(&splash, k.middle.At)
	}
	return k.Time > flopsAt+surfLasts
}

// leap returns its height as it jumps and flops.
func (k *kraken) leap() float32 {
	const height, dip = 5.5, 3
	return height*model.Wave(k.During(0.3, flopsAt-0.1)/2) - dip*model.Wave(k.During(flopsAt-0.1, flopsAt+0.6)/2)
}
