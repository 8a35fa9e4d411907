package sim

import (
	"math"
	"slices"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Target is something that can be shot. The zero Target is nothing.
type Target struct {
	TargetID
	Kind   TargetKind
	At     Vec
	Radius float32
}

// TargetID tells a target from tick to tick: who it belongs to, and which of theirs it is.
type TargetID struct {
	Owner Striker
	Index int
}

// Striker takes the blows on its targets. It is a pointer, or has no fields.
type Striker interface {
	// Strike reports whether an enemy was hurt. The target may have gone earlier in this tick.
	Strike(w *World, index int, blow Blow) bool
}

// Blow is a hit on a target.
type Blow struct {
	// Weapon is empty for a shock wave, such as Overpower's.
	Weapon Weapon
	Damage int
	// From is where it came from.
	From Vec
}

// TargetKind is how the aim assist treats a target.
type TargetKind uint8

// The kinds.
const (
	// Foe is a bug or anything like one.
	Foe TargetKind = iota
	// Giant is a boss, which is in his sights from farther to the side.
	Giant
	// Guarded is a boss that cannot be hurt now. It is not ringed, and anything else comes first.
	Guarded
	// Thing is a crate or the like. A foe or a mission item comes first.
	Thing
	// Choice is an answer. Only the direction chooses it, and only a shot aimed at it can hit it.
	Choice
)

// Exists reports whether it is a target at all.
func (t Target) Exists() bool { return t.Owner != nil }

// AddTarget makes something a target for this tick. It is for Arrange.
func (w *World) AddTarget(target Target) { w.targets = append(w.targets, target) }

// Targets returns this tick's.
func (w *World) Targets() []Target { return w.targets }

// gatherTargets adds the bugs and the mission's items to what the actors have arranged, unless they are there.
func (w *World) gatherTargets() {
	if slices.ContainsFunc(w.targets, func(t Target) bool { return t.Owner == bugs{} || t.Owner == missionItems{} }) {
		return
	}
	for i := range w.Bugs {
		bug := &w.Bugs[i]
		if bug.IsOut() && w.Areas[bug.Home.Area.Index].IsOpen && space.Apart(bug.At, w.Hero.At) < solidRange {
			w.AddTarget(Target{TargetID{bugs{}, i}, Foe, bug.Middle(), bug.Radius()})
		}
	}
	if w.Stage.Mission.Way != stage.ByShot {
		return
	}
	for i := range w.Items {
		item := &w.Items[i]
		if item.Kind == stage.MissionItem && !item.IsDone && w.Areas[item.Floor.Area.Index].IsOpen {
			w.AddTarget(Target{TargetID{missionItems{}, i}, Thing, item.At.Add(space.Up(ItemHeight)), 0.9})
		}
	}
}

// takeAim is the aim assist.
func (w *World) takeAim() {
	w.gatherTargets()
	w.Aim = Target{}
	from, best := w.Hero.Chest(), float32(math.Inf(1))
	for _, target := range w.targets {
		cost, isInReach := w.aimCost(target)
		if isInReach && cost < best && w.isInSight(from, target) {
			w.Aim, best = target, cost
		}
	}
}

func (w *World) isInSight(from Vec, target Target) bool {
	skin := target.At.Sub(space.Unit(target.At.Sub(from)).Mul(target.Radius))
	return w.Clear(from, skin, 0) == 1
}

func (w *World) aimCost(target Target) (cost float32, isInReach bool) {
	// A foe at the side of the picture costs more than a barrel close ahead, and less than a far crate.
	const radiansPerMetre, arm, asideCost = 0.008, 2.5, aimCone + 0.25
	from := w.Hero.Chest()
	distance := target.At.Sub(from).Len()
	if distance > aimRange+target.Radius {
		return 0, false
	}
	off := space.Abs(space.Turn(w.Camera.Yaw, space.YawOf(target.At.Sub(from))))
	cost = off + distance*radiansPerMetre
	switch target.Kind {
	case Foe:
		if off < aimCone || distance < arm {
			return cost, true
		}
		return asideCost + cost/50, w.isInPicture(target.At)
	case Giant:
		return cost, off < 2*aimCone
	case Guarded:
		return cost + 2*aimCone, off < 2*aimCone
	case Choice:
		return off, off < aimCone
	default:
	}
	// The dearest of the mission's items costs less than the cheapest crate.
	const missionShare = 0.1
	if target.Owner == (missionItems{}) {
		return aimCone + missionShare*cost, off < aimCone
	}
	return aimCone + missionShare + cost, off < aimCone
}

func (w *World) isInPicture(at Vec) bool {
	const halfField = 0.8 // radians
	return space.Abs(space.Turn(w.Camera.Yaw, space.YawOf(at.Sub(w.Camera.Eye.At)))) < halfField
}

func (w *World) aimYaw() space.Angle {
	if w.Aim.Exists() {
		return space.YawOf(w.Aim.At.Sub(w.Hero.At))
	}
	return w.Camera.Yaw
}
