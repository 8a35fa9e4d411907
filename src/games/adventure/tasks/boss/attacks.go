package boss

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// The common attacks.
const (
	Slam   Attack = "adventure.attack.slam"
	Wave   Attack = "adventure.attack.wave"
	Volley Attack = "adventure.attack.volley"
	Beam   Attack = "adventure.attack.beam"
	Rain   Attack = "adventure.attack.rain"
	Sweep  Attack = "adventure.attack.sweep"
	Summon Attack = "adventure.attack.summon"
)

var commonAttacks = [...]Attack{Slam, Wave, Volley, Beam, Rain, Sweep, Summon}

// Damage is that of a boss's hit, on Normal.
const Damage = 5

// Common works a common attack for a tick, and reports whether it is over. It comes from a point of
// the floor, and strikes at WarnTime.
func (f *Fight) Common(w *sim.World, from sim.Vec) (isOver bool) {
	const mouthHeight, fan = 1.4, 5
	lasts := float32(0.7) // after it strikes
	switch f.Attack {
	case Wave, Volley, Summon:
		lasts = 2.4
	case Sweep:
		lasts = 3.2
	default:
	}
	switch {
	case f.Passed(0):
		f.mark(w, from, w.Slowed(game.Ticks(lasts/sim.Tick)))
	case !f.Passed(WarnTime):
	case f.Attack == Volley:
		w.Spit(from.Add(space.Up(mouthHeight)), fan, Damage)
	case f.Attack == Summon && w.BugsLeft(w.FloorOf(f.Floor)) == 0:
		w.Release(w.FloorOf(f.Floor), f.Helpers...)
	}
	return f.Time >= WarnTime+lasts
}

// mark puts a common attack's warning on the floor.
func (f *Fight) mark(w *sim.World, from sim.Vec, life game.Ticks) {
	const slamRadius, dropRadius, drops, reach = 3, 2, 5, 28
	hero := f.GroundAt(w, w.Hero.At)
	mark := sim.Hazard{At: from, Yaw: space.YawOf(hero.Sub(from)), Warn: w.Slowed(sim.WarnTime), Life: life, Damage: Damage}
	switch f.Attack {
	case Slam:
		mark = w.Column(hero, slamRadius, Damage)
	case Rain:
		for i := range drops {
			at := space.Spot{At: hero, Yaw: mark.Yaw}.Turned(360*float32(i)/drops).Place(0, 0, 6.5+2.5*w.Motion.Float32())
			if f.Bounds.Under(at, 0) {
				w.Hazards = append(w.Hazards, w.Column(f.GroundAt(w, at), dropRadius, Damage))
			}
		}
		mark = w.Column(hero, dropRadius, Damage)
	case Beam:
		mark.Shape, mark.Size = sim.Lane, reach
	case Wave:
		mark.Shape, mark.Size, mark.Grow = sim.Ring, f.Size, 8*w.Pace
	case Sweep:
		mark.Shape, mark.Size, mark.Spin = sim.Bar, space.Apart(hero, from)+6, 0.55*w.Pace
		mark.Yaw -= 0.7
	default:
		return
	}
	w.Hazards = append(w.Hazards, mark)
}
