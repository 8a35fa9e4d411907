package sim

import (
	"slices"

	"compuclick/src/game"
)

// Shot is one of Martin's, in flight.
type Shot struct {
	Body
	Weapon   Weapon
	Velocity Vec
	left     game.Ticks
	goal     targetID
	// struck holds the latest targets hit, so that a shot that goes on hits each once.
	struck [8]targetID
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
		s.Velocity[1] -= gravity * dt
	}
	if s.Weapon == Plane && s.goal.kind == noTarget { // it finds its own
		s.goal = w.nearestBug(s, aimRange)
	}
	for _, target := range w.targets {
		if target.targetID == s.goal && spec.homing > 0 {
			s.Velocity = unit(Toward(unit(s.Velocity), unit(target.At.Sub(s.At)), spec.homing)).Mul(spec.speed)
		}
	}
	s.Body = Body{s.At.Add(s.Velocity.Mul(dt)), s.At}
	for _, target := range w.targets {
		// Only the letter aimed at can be hit, so that no stray pellet spoils a word.
		stray := target.kind == letterTarget && target.targetID != s.goal
		if s.left > 0 && !stray && target.At.Sub(s.At).Len() < target.Radius+spec.radius && !slices.Contains(s.struck[:], target.targetID) {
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
	s.struck[s.hits%len(s.struck)] = target.targetID
	s.hits++
	if spec.blast == 0 || target.kind == letterTarget {
		w.strike(target, spec)
	}
	switch {
	case spec.pierces:
	case s.hits <= spec.bounces && target.kind != letterTarget:
		if s.goal, s.left = w.nearestBug(s, bounceRange), spec.life; s.goal.kind == noTarget {
			s.left = 0
		}
	default:
		s.left = 0
		w.burst(s, spec)
	}
}

func (w *World) burst(s *Shot, spec weaponSpec) {
	if spec.blast > 0 {
		w.tell(Exploded, s.At)
		w.blast(s.At, spec.blast, spec)
	}
}

func (w *World) blast(at Vec, radius float32, spec weaponSpec) {
	for _, target := range w.targets {
		if target.kind != letterTarget && target.At.Sub(at).Len() < radius+target.Radius {
			w.strike(target, spec)
		}
	}
}

func (w *World) nearestBug(s *Shot, within float32) (nearest targetID) {
	for _, target := range w.targets {
		if distance := target.At.Sub(s.At).Len(); target.kind == bugTarget && distance < within && !slices.Contains(s.struck[:], target.targetID) {
			nearest, within = target.targetID, distance
		}
	}
	return nearest
}

// strike does a weapon's work on a target, which may have gone earlier in this tick.
func (w *World) strike(target Target, spec weaponSpec) {
	const mended = 2
	hurt := false
	switch target.kind {
	case bugTarget:
		hurt = w.strikeBug(target.index, spec)
	case bossTarget:
		hurt = w.strikeBoss(spec.damage)
	case itemTarget:
		w.finishItem(&w.Items[target.index])
	case letterTarget:
		w.strikeLetter(target.index)
	case noTarget:
	}
	if h := &w.Hero; hurt && spec.heals && h.HP < FullHP {
		h.HP = min(h.HP+mended, FullHP)
		w.tell(Healed, h.Chest())
	}
}
