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
	// Trail is where it has been, a tick apart, from Was back.
	Trail [TrailLength]Vec
	// Pellet is which of a fan it is.
	Pellet int
	// Age counts the ticks that it has flown.
	Age  game.Ticks
	left game.Ticks
	goal TargetID
	// struck holds the latest targets hit, so that a shot that goes on hits each once.
	struck [24]TargetID
	hits   int
}

// TrailLength is how many ticks of its way a shot remembers.
const TrailLength = 13

// Reach returns its radius, some part of a tick before now. A wave's and a nova's grow.
func (s *Shot) Reach(earlier float32) float32 {
	spec := weapons[s.Weapon]
	return spec.radius + spec.growth*(float32(s.Age)-earlier)*Tick
}

// Left returns the share of its flight that is still to come.
func (s *Shot) Left() float32 { return s.left.Progress(0, weapons[s.Weapon].life) }

func (s *Shot) hasStruck(target TargetID) bool {
	return slices.Contains(s.struck[:min(s.hits, len(s.struck))], target)
}

func (w *World) moveShots(isStopped bool) {
	for i := range w.Shots {
		s := &w.Shots[i]
		s.Was = s.At
		if !isStopped || weapons[s.Weapon].growth > 0 { // a crowd would bring a wave to a crawl
			w.moveShot(s)
		}
	}
	w.Shots = slices.DeleteFunc(w.Shots, func(s Shot) bool { return s.left <= 0 })
}

func (w *World) moveShot(s *Shot) {
	spec := weapons[s.Weapon]
	s.left--
	s.Age++
	w.steerShot(s, spec)
	copy(s.Trail[1:], s.Trail[:])
	s.Trail[0], s.At = s.At, s.At.Add(s.Velocity.Mul(Tick))
	isBlocked := spec.speed+spec.lob > 0 && w.Clear(s.Was, s.At, 0) < 1
	reach := s.Reach(0)
	for _, target := range w.targets {
		// Only the answer aimed at can be hit, so that no stray pellet spoils a word.
		isStray := target.Kind == Choice && target.TargetID != s.goal
		gap := target.At.Sub(s.At).Len() - target.Radius - reach
		// A crate's corners stick out of its target, and stop a shot short of it.
		const corner = 0.6
		isTouched := gap < 0 || isBlocked && target.Kind == Thing && target.TargetID == s.goal && gap < corner
		if s.left > 0 && isTouched && !isStray && !s.hasStruck(target.TargetID) {
			w.hit(s, spec, target)
		}
	}
	if spec.washes {
		w.wash(s.At, reach)
	}
	if s.left > 0 && isBlocked {
		s.At = s.Was
		w.Impacts = append(w.Impacts, Impact{Kind: Landing, At: s.At, Weapon: s.Weapon})
		w.end(s, spec)
	}
}

func (w *World) steerShot(s *Shot, spec weaponSpec) {
	// Homing grows keener, so that no shot circles its target.
	const keenness = 0.006
	if spec.lob > 0 {
		s.Velocity[1] -= Gravity * Tick
	}
	if spec.homing == 0 {
		return
	}
	goal := slices.IndexFunc(w.targets, func(target Target) bool { return target.TargetID == s.goal })
	if goal < 0 && spec.seeks {
		goal = w.nearestFoe(s, aimRange)
	}
	if goal >= 0 {
		s.goal = w.targets[goal].TargetID
		way := space.Unit(w.targets[goal].At.Sub(s.At))
		s.Velocity = space.Unit(space.Toward(space.Unit(s.Velocity), way, min(spec.homing+keenness*float32(s.Age), 1))).Mul(spec.speed)
	}
}

func (w *World) hit(s *Shot, spec weaponSpec, target Target) {
	const bounceRange = 11
	blow := Blow{s.Weapon, spec.damage, s.Was}
	if spec.growth == 0 || spec.washes { // it pushes the way that it goes
		blow.From = target.At.Sub(space.Unit(s.Velocity).Mul(target.Radius + 1))
	}
	if spec.bounces > 0 {
		blow.Damage = max(spec.damage-s.hits, 1)
	}
	s.struck[s.hits%len(s.struck)] = target.TargetID
	s.hits++
	if spec.blast == 0 || target.Kind == Choice {
		skin := target.At.Add(space.Unit(s.Was.Sub(target.At)).Mul(target.Radius))
		w.Impacts = append(w.Impacts, Impact{Kind: Landing, At: skin, Weapon: s.Weapon})
		w.strike(target, blow)
	}
	next := -1
	if s.hits <= spec.bounces && target.Kind != Choice {
		next = w.nearestFoe(s, bounceRange)
	}
	switch {
	case next >= 0:
		s.goal, s.left = w.targets[next].TargetID, spec.life
		s.Velocity = space.Unit(w.targets[next].At.Sub(s.At)).Mul(spec.speed)
	case !spec.pierces:
		w.end(s, spec)
	}
}

func (w *World) end(s *Shot, spec weaponSpec) {
	s.left = 0
	if spec.blast > 0 {
		w.Tell(Exploded, s.At)
		w.Blast(s.At, spec.blast, Blow{s.Weapon, spec.damage, s.At})
	}
}

// Blast strikes every target but the answers within a radius.
func (w *World) Blast(at Vec, radius float32, blow Blow) {
	w.Impacts = append(w.Impacts, Impact{Kind: Burst, At: at, Size: radius, Weapon: blow.Weapon})
	w.strikeAround(at, radius, blow)
}

func (w *World) strikeAround(at Vec, radius float32, blow Blow) {
	w.gatherTargets()
	for _, target := range w.targets {
		if target.Kind != Choice && target.At.Sub(at).Len() < radius+target.Radius {
			w.strike(target, blow)
		}
	}
}

// wash takes away the orbs and the puddles that a wave meets.
func (w *World) wash(at Vec, radius float32) {
	splash := func(there Vec, size float32) bool {
		isMet := there.Sub(at).Len() < radius+size
		if isMet {
			w.Impacts = append(w.Impacts, Impact{Kind: Landing, At: there, Weapon: Brush})
			w.Show(washed, there)
		}
		return isMet
	}
	w.Orbs = slices.DeleteFunc(w.Orbs, func(o Orb) bool { return splash(o.At, OrbRadius) })
	w.Hazards = slices.DeleteFunc(w.Hazards, func(h Hazard) bool { return h.Shape == Puddle && !h.Fixed && splash(h.At, h.Size) })
}

var washed = &Effect{Sound: "splash"}

// nearestFoe returns the index of the nearest target that a shot has yet to hit and can fly to, or −1.
func (w *World) nearestFoe(s *Shot, within float32) int {
	nearest := -1
	for i, target := range w.targets {
		distance := target.At.Sub(s.At).Len()
		isFoe := target.Kind == Foe || target.Kind == Giant
		if isFoe && distance < within && !s.hasStruck(target.TargetID) && w.isInSight(s.At, target) {
			nearest, within = i, distance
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
