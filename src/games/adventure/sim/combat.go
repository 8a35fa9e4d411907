package sim

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// The numbers that make a fight's feel.
const (
	// The bugs and the shots stop dead for a moment on a hit, and then run for stopRest before they can stop again.
	hitStop, popStop, stopRest = 2, 4, 6
	// comboWait is the longest wait between two pops of a combo.
	comboWait = 2 * game.Second
	// ImpactTime is how long an Impact is kept.
	ImpactTime = game.Second

	// Dropped SP lies for driftWait, and then gathers speed toward Martin from as far as driftRange.
	driftWait, driftRange = HopTime + game.Second/6, 32
	driftGain, driftSpeed = 30, 22
)

// combat is what a fight keeps from tick to tick.
type combat struct {
	// Impacts lists the recent ones, oldest first.
	Impacts []Impact
	// Combo counts the latest run of quick pops.
	Combo int

	waiting []arrival
	// These count down: the stop on a hit, that and the rest after it, and the time left to add to the combo.
	stop, stopBarred, comboLeft game.Ticks
	// smallPops counts the pops of bugs that are too small to drop SP every time.
	smallPops int
}

// Impact is a moment of a fight, kept for as long as it may be seen.
type Impact struct {
	Kind ImpactKind
	// At is a place or, for a Muzzle, an offset from Martin's chest.
	At Vec
	// Size is a radius.
	Size   float32
	Weapon Weapon
	// Bug and Combo are a pop's.
	Bug   stage.Bug
	Combo int
	Age   game.Ticks
}

// ImpactKind is a kind of Impact.
type ImpactKind uint8

// The kinds: a shot leaves, lands, is turned by a shield or bursts, and a bug pops.
const (
	Muzzle ImpactKind = iota
	Landing
	Clink
	Burst
	Pop
)

// IsStopped reports whether the next tick is part of the brief stop after a hit.
func (w *World) IsStopped() bool { return w.stop > 0 }

func (w *World) stopFor(ticks game.Ticks) {
	if w.stopBarred == 0 || w.stop > 0 && w.stopBarred == w.stop+stopRest && ticks > w.stop {
		w.stop, w.stopBarred = ticks, ticks+stopRest
	}
}

func (w *World) fight(c Controls) {
	isStopped := w.IsStopped()
	countDown(&w.stop, &w.stopBarred, &w.comboLeft)
	w.ageImpacts()
	w.takeAim()
	w.attack(c)
	w.moveShots(isStopped)
	w.moveBugs(isStopped || w.IsStopped())
	w.moveOrbs()
	if !w.FoesRest() {
		w.runHazards()
	}
	w.driftEnergy()
}

func (w *World) ageImpacts() {
	for i := range w.Impacts {
		w.Impacts[i].Age++
	}
	w.Impacts = slices.DeleteFunc(w.Impacts, func(each Impact) bool { return each.Age >= ImpactTime })
}

func (w *World) driftEnergy() {
	for i := len(w.Stage.Items); i < len(w.Items); i++ {
		item := &w.Items[i]
		way := w.Hero.At.Sub(item.At)
		if item.Kind == stage.Energy && !item.IsDone && item.Age > driftWait && way.Len() < driftRange {
			speed := min(driftGain*float32(item.Age-driftWait)*Tick, driftSpeed)
			item.At = item.At.Add(space.Unit(way).Mul(min(speed*Tick, way.Len())))
		}
	}
}
