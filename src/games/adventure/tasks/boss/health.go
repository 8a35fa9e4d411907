package boss

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
)

const (
	// roundHealth is the damage that a round takes on Normal.
	roundHealth = 21
	// Between openings a blow at a body's own target does chipRate of its damage at most, and all of them chipShare of a round's.
	chipRate, chipShare = 0.35, 0.35
	// leastPerSP is the damage of a shot for each SP that it cost, if its own is less.
	leastPerSP = 2
	// flashEvery keeps the flashes to three a second.
	flashEvery = game.Second/3 + 1
)

var (
	fullBlow = sim.Effect{Sound: "hit", Pixels: 12, Speed: 8, Colors: []draw.Color{ui.White, ui.Accent, ui.Orange}, Shake: 0.2}
	chipBlow = sim.Effect{Sound: "hit", Pixels: 3, Speed: 4, Colors: []draw.Color{ui.White}}
)

// CanBeHurt reports whether a blow would count.
func (f *Fight) CanBeHurt() bool { return f.State >= Readying && f.State <= Open }

// Strength returns the share of its whole health that is left.
func (f *Fight) Strength() float32 {
	if f.State >= Finale || f.Area.Phase >= len(f.Phases) {
		return 0
	}
	return (float32(len(f.Phases)-f.Phase-1) + f.health) / float32(len(f.Phases))
}

// least returns how low this round can take the phase's health.
func (f *Fight) least() float32 {
	rounds := len(f.Phases[f.Phase].Rounds)
	return float32(max(rounds-f.Round-1, 0)) / float32(rounds)
}

// Strike implements sim.Striker. Only a tired boss is hurt at its weak point.
func (f *Fight) Strike(w *sim.World, _ int, blow sim.Blow) bool {
	at, _ := f.Body.WeakPoint()
	if f.State != Open {
		f.repel(w, blow, at)
		return false
	}
	return f.Hurt(w, blow, at)
}

// Hurt takes a blow at a place, and reports whether it counted. A body calls it for targets of its own.
func (f *Fight) Hurt(w *sim.World, blow sim.Blow, at sim.Vec) bool {
	const sameShot = game.Second / 5
	if !f.CanBeHurt() {
		w.Tell(sim.Blocked, at)
		return false
	}
	damage := blow.Damage
	if f.sinceBlow > sameShot {
		damage, f.sinceBlow = max(damage, leastPerSP*blow.Weapon.Cost()), 0
	}
	round := 1 / float32(len(f.Phases[f.Phase].Rounds))
	loss := round * float32(damage) / (roundHealth * w.Toughness)
	if f.State == Open {
		least := f.least()
		if f.opening == grudged {
			least = min(least+grudgedShare*round, f.health)
		}
		f.health = max(f.health-loss, least)
		w.TellAs(sim.Struck, at, &fullBlow)
	} else { // each chip is smaller than the last, so there is always one more to be had
		spare := max(f.health-f.least()-(1-chipShare)*round, 0)
		f.health -= min(loss*chipRate*min(spare/(chipShare*round), 1), spare)
		w.TellAs(sim.Struck, at, &chipBlow)
	}
	if f.sinceFlash >= flashEvery {
		f.sinceFlash = 0
	}
	return true
}

// keepSupplied sees that nobody waits long with an empty bar.
func (f *Fight) keepSupplied(w *sim.World) {
	const lowSP, every = 6, 3 * game.Second
	f.sinceSupply++
	switch {
	case f.sinceSupply < every:
	case w.Hero.Locked:
		f.supply(w, sim.FullSP)
	case w.Hero.SP() <= lowSP:
		f.supply(w, 2*lowSP)
	}
}

// supply drops the energy that would bring Martin up to some SP, at his feet.
func (f *Fight) supply(w *sim.World, sp int) {
	const each, mostLying = 3, 8
	f.sinceSupply = 0
	lying := 0
	for i := len(w.Stage.Items); i < len(w.Items); i++ {
		if f.isLying(&w.Items[i], stage.Energy) && space.Apart(w.Items[i].At, w.Hero.At) < fetchRange {
			lying++
		}
	}
	f.Scatter(w, stage.Energy, min((sp-w.Hero.SP()+each-1)/each, mostLying-lying))
}

func (f *Fight) offerHeart(w *sim.World) {
	hasHeart := slices.ContainsFunc(w.Items[len(w.Stage.Items):], func(item sim.Item) bool { return f.isLying(&item, stage.Heart) })
	if w.Hero.HP <= sim.FullHP/2 && !hasHeart {
		f.Scatter(w, stage.Heart, 1)
	}
}

func (f *Fight) isLying(item *sim.Item, kind stage.ItemKind) bool {
	return !item.IsDone && item.Kind == kind && item.Floor.Area == f.Area.Area
}

// Scatter throws items from the boss to the ground round Martin.
func (f *Fight) Scatter(w *sim.World, kind stage.ItemKind, count int) {
	const radius = 1.5
	from, _ := f.Body.WeakPoint()
	round := space.Spot{At: w.Hero.At, Yaw: w.Camera.Yaw}
	for i := range count {
		w.Drop(kind, from, f.GroundAt(w, round.Turned(360*float32(i)/float32(count)).Place(0, 0, radius)))
	}
}

// GroundAt returns the ground under a place, kept in bounds, or else the nearest of the main floor.
func (f *Fight) GroundAt(w *sim.World, at sim.Vec) sim.Vec {
	const deepest = 4
	inside := f.Bounds.Nearest(at, 0)
	ground, found := w.Ground(sim.Vec{inside[0], at[1], inside[2]})
	if found && ground[1] > at[1]-deepest {
		return ground
	}
	return f.Floor.Nearest(inside, 1)
}
