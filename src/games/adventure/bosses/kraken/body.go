package kraken

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/words"
)

const (
	// It swims this far from the middle, and this far round from Martin, so that no arm hides its face.
	swimRadius, swimAside = 4.8, 1.25
	// A dive takes diveTime, and it is out of sight at the middle of that.
	diveTime, diveDepth   = 1.3, 14
	loomingSize, tinySize = 1.45, 0.3
	binRadius             = 1.3
)

var (
	spray     = []draw.Color{model.White, foam, cleanWater}
	splash    = sim.Effect{Sound: "splash", Pixels: 22, Speed: 10, Colors: spray, Shake: 0.25}
	openFrame = sim.Framing{Back: 3, Up: 1.2, Down: 0.03}
	drumFrame = sim.Framing{Back: 8, Up: 2, Down: 0.16}
)

// pose is how it holds itself. lift is in metres above where it floats, and gape opens its mouth.
type pose struct{ lift, size, nod, gape float32 }

// kraken is the boss.Body.
type kraken struct {
	*boss.Fight
	pier
	pose
	// head is at the water's level, and station is where it is swimming to.
	head    space.Body
	station sim.Vec
	facing  space.Angle
	// diving is the seconds left of a dive, and sinceEntrance counts up once the fight is on.
	diving, sinceEntrance float32
	// way is 1 or −1: the side of Martin that it is on, and the way that a drum roll goes.
	way        float32
	wasAsking  bool
	arms       [3]arm
	thrown     [bagCount]bag
	drumsFrom  space.Angle
	armsRaised int
}

func newKraken(_ *sim.World, f *boss.Fight, middle space.Spot, loose [sections]*stage.Floor) boss.Body {
	k := &kraken{Fight: f, pier: pier{middle: middle, floors: loose}, pose: pose{size: loomingSize}, way: 1, facing: middle.Yaw + fullTurn/2}
	k.station = k.onWater(k.facing, 0)
	if f.State == boss.Gone {
		k.size, k.station = tinySize, k.onWater(k.facing, inner-2)
	}
	k.head = space.BodyAt(k.station)
	f.Asker = &boss.Pads{Row: f.Stand, Places: k.padAt}
	return k
}

// padAt puts the answers on the boardwalk, which is never smashed.
func (k *kraken) padAt(choice, count int) sim.Vec {
	aside := [...][4]space.Angle{2: {-0.28, 0.28}, 3: {-0.36, 0, 0.36}, 4: {-0.56, -0.19, 0.19, 0.56}}
	return k.onPier(k.front()-aside[count][choice], walkRadius)
}

func (k *kraken) front() space.Angle { return k.middle.Yaw + fullTurn/2 }

// part returns where a point of its model is.
func (k *kraken) part(up, ahead float32) sim.Vec {
	return space.Spot{At: k.head.At, Yaw: k.facing}.Place(0, k.lift+k.size*up, k.size*ahead)
}

// Face implements boss.Body.
func (k *kraken) Face() sim.Vec { return k.part(eyeHeight, 1) }

// WeakPoint implements boss.Body.
func (k *kraken) WeakPoint() (at sim.Vec, radius float32) {
	if k.diving > 0 {
		return k.Face(), 0
	}
	return k.part(mouthHeight, mouthAhead+1), binRadius
}

// Arrange implements boss.Body.
func (k *kraken) Arrange(w *sim.World) {
	k.arrange(w)
	for i := range k.arms {
		if a := &k.arms[i]; a.isStuck() && k.Attack != drum {
			w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: k, Index: i}, Kind: sim.Giant, At: a.soreSpot(), Radius: binRadius})
		}
	}
}

// Strike implements sim.Striker, for an arm that is stuck.
func (k *kraken) Strike(w *sim.World, index int, blow sim.Blow) bool {
	return k.Hurt(w, blow, k.arms[index].soreSpot())
}

// Talk implements view.Talker.
func (k *kraken) Talk(*sim.World) (line sim.Line) {
	if k.Attack == smash && k.Phase == 0 && (k.arms[0].isStuck() || k.arms[1].isStuck() || k.arms[2].isStuck()) {
		line.Text = words.Phrase{ID: "kraken.hint.stuck"}
	}
	return line
}

// Step implements boss.Body.
func (k *kraken) Step(w *sim.World, _ sim.Controls) {
	if k.State != boss.Waiting {
		k.sinceEntrance += sim.Tick
		k.fishOut(w)
	}
	if k.wasAsking && k.State == boss.Readying || k.State == boss.Falling && k.Passed(0) {
		k.startMending()
	}
	k.wasAsking = k.State == boss.Shielded
	k.age(w)
	k.chooseStation(w)
	k.swim(w)
	k.ease(k.wantedPose())
	k.keepOff(w)
	k.direct(w)
}

// keepOff holds Martin out of its head and its bin, however high he jumps.
func (k *kraken) keepOff(w *sim.World) {
	if k.State < boss.Shielded || k.State > boss.Open || k.diving > 0 {
		return
	}
	radius := k.size * (mouthAhead + 1)
	if k.State == boss.Open {
		radius += binRadius
	}
	boss.Shove(w, sim.Vec{k.head.At[0], w.Hero.At[1], k.head.At[2]}, radius)
}

func (k *kraken) chooseStation(w *sim.World) {
	const slumpRadius, slumpAside = 5.6, 0.3
	hero := k.angleOf(w.Hero.At)
	switch {
	case k.State == boss.Entering && k.sinceEntrance == sim.Tick, k.State == boss.Reeling && k.Passed(0):
		k.dive(w, k.onWater(k.front(), swimRadius))
	case !k.Passed(0):
	case k.State == boss.Readying && k.Attack == surf:
		k.station = k.onWater(hero, 0)
		boss.Watch(w, k.station)
	case k.State == boss.Readying:
		k.way = -k.way
		k.dive(w, k.onWater(hero+k.way*swimAside, swimRadius))
		boss.Watch(w, k.middle.At)
	case k.State == boss.Open:
		k.station = k.onWater(hero+k.way*slumpAside, slumpRadius)
	case k.State == boss.Falling:
		k.station = k.onWater(hero, 2)
	case k.State == boss.Gone:
		k.station = k.onWater(hero+k.way*slumpAside, inner-2)
	}
}

func (k *kraken) dive(w *sim.World, to sim.Vec) {
	k.station, k.diving = to, diveTime
	w.Show(&splash, k.head.At)
}

func (k *kraken) swim(w *sim.World) {
	const turnShare, swimShare, surfacesAt = 0.08, 0.09, 0.4 * diveTime
	before := k.diving
	k.diving = max(k.diving-sim.Tick, 0)
	if before > surfacesAt && k.diving <= surfacesAt {
		w.Show(&splash, k.station)
	}
	if k.diving > 0.7*diveTime {
		k.head.MoveTo(k.head.At)
		return
	}
	k.head.MoveTo(space.Toward(k.head.At, k.station, swimShare))
	k.facing += turnShare * space.Turn(k.facing, space.YawOf(w.Hero.At.Sub(k.head.At)))
}

// sunk returns how far down its dive it is, from 0 to 1.
func (k *kraken) sunk() float32 { return space.Smooth(1.2 * model.Wave(k.diving/diveTime/2)) }

func (k *kraken) wantedPose() pose {
	const roarLasts = 1.3
	to := pose{size: 1, lift: 0.4}
	switch {
	case k.State == boss.Waiting:
		to = pose{size: loomingSize, nod: -0.15, gape: 0.3}
	case k.State == boss.Entering && k.Time > boss.RoarTime && k.Time < boss.RoarTime+roarLasts, k.State == boss.Reeling:
		to = pose{size: 1.08, lift: 1, nod: -0.1 + 0.08*model.Wave(2*k.Time), gape: 1}
	case k.State == boss.Shielded:
		to.lift = 0.9
	case k.State == boss.Open:
		to = pose{size: 0.92, lift: 0.5, gape: 0.9}
	case k.State == boss.Falling:
		emptied := k.During(spitsAt, boss.FallTime)
		to = pose{size: 1.15 - (1.15-tinySize)*emptied, lift: 1 + 2*emptied, nod: -0.5 * k.During(0, spitsAt), gape: 1.3}
	case k.State == boss.Gone:
		to = pose{size: tinySize, lift: WaterDepth}
	case k.State == boss.Attacking && k.Attack == surf:
		to.lift, to.gape = k.leap(), 0.7
	case k.State == boss.Attacking:
		to.gape = 0.5
	}
	return to
}

func (k *kraken) ease(to pose) {
	const share = 0.14
	k.lift += share * (to.lift - k.lift)
	k.size += share * (to.size - k.size)
	k.nod += share * (to.nod - k.nod)
	k.gape += share * (to.gape - k.gape)
}

// spitsAt is when in its collapse the rubbish starts to come up.
const spitsAt = 0.6

func (k *kraken) direct(w *sim.World) {
	const thanksAt = 1.2
	switch {
	case k.State == boss.Entering:
		rush := space.Smooth(k.During(1.1, boss.RoarTime+0.2))
		k.Shot.Eye = space.Toward(k.Stand.Place(4, 5, -5), k.Stand.Place(2.5, 4, -0.5), rush)
		k.Shot.Focus = k.onPier(k.front(), swimRadius).Add(space.Up(3 + 1.4*rush))
	case k.State == boss.Open:
		k.Shot.Framing = openFrame
	case k.State == boss.Attacking && k.Attack == drum:
		k.Shot.Framing = drumFrame
	case k.State == boss.Falling:
		k.Shot.Eye = k.onPier(k.facing+0.5-0.25*k.During(0, boss.FallTime), outer+2).Add(space.Up(5))
		k.Shot.Focus = k.middle.Place(0, 4.5, 0)
	case k.State == boss.Gone && k.Passed(thanksAt) && k.Form == boss.First:
		w.Say(sim.Line{Speaker: cleanSpeaker, Text: words.Phrase{ID: "kraken.thanks"}})
	}
}
