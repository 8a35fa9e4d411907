package sim

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
)

// Shot is one of Martin's, in flight.
type Shot struct {
	space.Body
	Weapon   Weapon
	Velocity Vec
	left     game.Ticks
	goal     TargetID
	// struck holds the latest targets hit, so that a shot that goes on hits each once.
	struck [8]TargetID
	hits   int
}

func (w *World) moveShots() {
	for i := range w.Shots {
		w.moveShot(&w.Shots[i])
	}
	w.Shots = slices.DeleteFunc(w.Shots, func(s Shot) bool { return s.left <= 0 })
}

func (w *World) moveShot(s *Shot) {
	spec := weapons[s.Weapon]
	s.left--
	if spec.lobs {
		s.Velocity[1] -= Gravity * Tick
	}
	if s.Weapon == Plane && s.goal.Owner == nil { // it finds its own
		s.goal = w.nearestBug(s, aimRange)
	}
	for _, target := range w.targets {
		if target.TargetID == s.goal && spec.homing > 0 {
			s.Velocity = space.Unit(space.Toward(space.Unit(s.Velocity), space.Unit(target.At.Sub(s.At)), spec.homing)).Mul(spec.speed)
		}
	}
	s.Body = space.Body{At: s.At.Add(s.Velocity.Mul(Tick)), Was: s.At}
	for _, target := range w.targets {
		// Only the letter aimed at can be hit, so that no stray pellet spoils a word.
		stray := target.Kind == Choice && target.TargetID != s.goal
		if s.left > 0 && !stray && target.At.Sub(s.At).Len() < target.Radius+spec.radius && !slices.Contains(s.struck[:], target.TargetID) {
			w.hit(s, spec, target)
		}
	}
	if s.left > 0 && w.Clear(s.Was, s.At, 0) < 1 {
		s.left = 0
		w.burst(s, spec)
	}
}

func (w *World) hit(s *Shot, spec weaponSpec, target Target) {
	const bounceRange = 10
	s.struck[s.hits%len(s.struck)] = target.TargetID
	s.hits++
	if spec.blast == 0 || target.Kind == Choice {
		w.strike(target, Blow{s.Weapon, spec.damage, s.Was})
	}
	switch {
	case spec.pierces:
	case s.hits <= spec.bounces && target.Kind != Choice:
		if s.goal, s.left = w.nearestBug(s, bounceRange), spec.life; s.goal.Owner == nil {
			s.left = 0
		}
	default:
		s.left = 0
		w.burst(s, spec)
	}
}

func (w *World) burst(s *Shot, spec weaponSpec) {
	if spec.blast > 0 {
		w.Tell(Exploded, s.At)
		w.blast(s.At, spec.blast, Blow{s.Weapon, spec.damage, s.At})
	}
}

func (w *World) blast(at Vec, radius float32, blow Blow) {
	for _, target := range w.targets {
		if target.Kind != Choice && target.At.Sub(at).Len() < radius+target.Radius {
			w.strike(target, blow)
		}
	}
}

func (w *World) nearestBug(s *Shot, within float32) (nearest TargetID) {
	for _, target := range w.targets {
		if distance := target.At.Sub(s.At).Len(); target.Kind == Foe && distance < within && !slices.Contains(s.struck[:], target.TargetID) {
			nearest, within = target.TargetID, distance
		}
	}
	return nearest
}

func (w *World) strike(target Target, blow Blow) {
	const mended = 2
	isHurt := target.Owner.Strike(w, target.Index, blow)
	if isHurt && weapons[blow.Weapon].heals && w.Hero.HP < FullHP {
		w.Heal(mended)
	}
}
