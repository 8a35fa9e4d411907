package sim

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

func (w *World) moveHero(c Controls) {
	h := &w.Hero
	h.Was = h.At
	countDown(&h.Safe, &h.Dazed, &h.Shield, &h.Recharge, &h.Aiming, &h.wary)
	if c.Ahead == 0 && c.Aside == 0 {
		h.wary = 0
	}
	switch {
	case h.IsRiding:
		return
	case h.flight > 0:
		h.flight--
		h.Velocity[1] -= Gravity * Tick
		h.At = h.At.Add(h.Velocity.Mul(Tick))
		return
	case h.Dazed > 0 || h.IsThrownBack || h.wary > 0:
		c = Controls{}
	}
	if h.On != nil && !h.On.IsSteady() && !h.On.IsGone {
		h.At = h.On.Now.Place(h.On.Was.Local(h.At))
	}
	w.steer(c)
	w.hopAboard()
	w.slide(c)
	w.drop()
	switch {
	case w.isTrespassing():
		w.putBack()
	case h.On != nil:
		w.stand()
	case h.At[1] < h.safePlace[1]-fallDepth && !w.hasGroundBelow():
		w.fall()
	}
}

// steer sets his speed over the ground. In the air he keeps the one that he left with.
func (w *World) steer(c Controls) {
	const turnShare = 0.3
	h := &w.Hero
	wish := space.Spot{Yaw: w.Camera.Yaw}.Place(c.Aside, 0, c.Ahead)
	speed := float32(WalkSpeed)
	if c.Run {
		speed = RunSpeed
	}
	wish = wish.Mul(speed / max(wish.Len(), 1))
	countDown(&h.grace, &h.jumpAsked)
	if c.Jump {
		h.jumpAsked = jumpWait + 1
	}
	if h.Grounded {
		h.grace = edgeGrace + 1
		h.Velocity = space.Toward(h.Velocity, wish, grip)
		h.Stride += h.Velocity.Len() * Tick
	}
	if h.jumpAsked > 0 && h.grace > 0 {
		h.Launch(wish.Add(space.Up(JumpSpeed)))
		h.jumpAsked = 0
		w.Tell(Jumped, h.At)
	}
	switch {
	case h.Aiming > 0:
		h.Facing += space.Turn(h.Facing, w.aimYaw()) * 2 * turnShare
	case h.Grounded && wish.Len() > 0:
		h.Facing += space.Turn(h.Facing, space.YawOf(wish)) * turnShare
	}
}

// slide moves him over the ground. A wall stops him but keeps his speed, so that a jump from the
// foot of a ledge still carries him onto it.
func (w *World) slide(c Controls) {
	h := &w.Hero
	var kerbed *Floor
	if h.Grounded {
		kerbed = h.On
	}
	step := Vec{h.Velocity[0], 0, h.Velocity[2]}.Mul(Tick)
	to := w.moved(h.At, step, kerbed)
	if aside, isDetour := w.detour(c, step, to); isDetour {
		to = w.moved(h.At, aside, kerbed)
	}
	h.At = to
}

// moved returns where a step takes him, given the walls and the kerb of the floor that he is on, if any.
func (w *World) moved(from, step Vec, on *Floor) Vec {
	const wedged = 0.1
	to := w.keepOutOfShutAreas(w.PushOut(from.Add(step), HeroRadius, HeroHeight))
	if on != nil && !on.IsBare && !on.IsGone && w.isOverADrop(to) {
		to = on.Now.Nearest(to, 0)
	}
	isFree := func(at Vec) bool { return space.Apart(w.PushOut(at, HeroRadius, HeroHeight), at) < wedged }
	if !isFree(to) && isFree(from) {
		return from
	}
	return to
}

// isOverADrop reports whether there is nothing to step onto or down to.
func (w *World) isOverADrop(at Vec) bool {
	ground, found := w.Ground(at)
	return !found || ground[1] < at[1]-deepestStep
}

// keepOutOfShutAreas treats the air over a floor that is not open yet as a wall.
func (w *World) keepOutOfShutAreas(at Vec) Vec {
	const above, deepest = 4, 1
	for i := range w.solids.near {
		s := &w.solids.near[i]
		if s.floor == nil || w.Areas[s.floor.Area.Index].IsOpen || !s.isWithin(at, HeroRadius) {
			continue
		}
		outside, top := s.Measure(at)
		if outside > -deepest && at[1] < top+above && at[1] > top-HeroHeight {
			at = s.PushOut(at, HeroRadius)
		}
	}
	return at
}

// isTrespassing reports whether he has come down from a height into an area that is not open yet.
func (w *World) isTrespassing() bool {
	return w.Hero.On != nil && !w.Areas[w.Hero.On.Area.Index].IsOpen
}

// drop moves him up or down, and lands him.
func (w *World) drop() {
	const hardLanding, footing = 7, 0.75 * HeroRadius
	h := &w.Hero
	h.Velocity[1] = max(h.Velocity[1]-Gravity*Tick, -fastestFall)
	from, falling := h.At[1], -h.Velocity[1]
	under, top := w.highestUnder(h.At, footing, from+stage.StepHeight)
	h.At[1] += h.Velocity[1] * Tick
	w.bumpHead(from)
	followsSlope := h.Grounded && top > from-stage.StepHeight
	if under == nil || !followsSlope && top < h.At[1] {
		h.Grounded, h.On = false, nil
		return
	}
	h.At[1] = top
	if falling < 0 { // a jump up a slope goes on
		return
	}
	h.Velocity[1], h.Grounded, h.On = 0, true, under.floor
	if h.On != nil && h.On.PartOf != nil {
		h.On = w.FloorOf(h.On.PartOf)
	}
	if falling > hardLanding {
		w.Tell(Landed, h.At)
	}
	if h.IsThrownBack {
		h.IsThrownBack, h.Velocity, h.Dazed, h.Facing = false, Vec{}, dazeTime, h.facing
	}
}

func (w *World) bumpHead(from float32) {
	h := &w.Hero
	for i := range w.solids.near {
		s := &w.solids.near[i]
		if h.Velocity[1] <= 0 || !s.isWithin(h.At, HeroRadius) {
			continue
		}
		outside, top := s.Measure(h.At)
		highest := top - s.Thickness - HeroHeight
		if outside < HeroRadius-touching && from <= highest+touching && h.At[1] > highest {
			h.At[1], h.Velocity[1] = highest, 0
		}
	}
}

// stand works a spring, or remembers where to put him back after a fall.
func (w *World) stand() {
	h := &w.Hero
	h.LastOn = h.On
	for _, link := range h.On.Links {
		if link.Kind == stage.Spring && w.IsAt(link.Out, stage.SpringRadius) && w.Areas[link.To.Area.Index].IsOpen {
			w.Tell(Sprung, h.At)
			h.Throw(link.In, stage.SpringClearance)
			h.Facing = link.Yaw
			w.Camera.SwingTo(link.Yaw)
			return
		}
	}
	if !h.On.IsSteady() {
		return
	}
	place := h.On.Nearest(h.At, runUp)
	if w.PushOut(place, HeroRadius, HeroHeight) == place {
		h.safePlace = place
	}
	if h.safeFloor != h.On {
		h.safeFloor, h.Falls = h.On, 0
	}
}

// hasGroundBelow reports whether he may yet land on something.
func (w *World) hasGroundBelow() bool {
	const reach = 2
	under, _ := w.highestUnder(w.Hero.At, reach, w.Hero.At[1])
	return under != nil && under.floor != nil && (under.floor.IsHidden || under.floor.Area == w.Here.Area)
}

// isPlunging reports whether he has missed his jump, and is dropping past the floors.
func (w *World) isPlunging() bool {
	h := &w.Hero
	return h.flight == 0 && h.Velocity[1] < 0 && h.At[1] < h.safePlace[1]-stage.StepHeight && !w.hasGroundBelow()
}

func (w *World) fall() {
	h := &w.Hero
	h.Falls++
	if h.Falls > dearFalls {
		w.lose(1)
	} else {
		w.lose(Scaled(fallDamage, w.Harm))
	}
	w.putBack()
}

func (w *World) putBack() {
	h := &w.Hero
	w.Tell(Fell, h.safePlace)
	h.Body, h.Velocity, h.On, h.IsThrownBack = space.BodyAt(h.safePlace), Vec{}, nil, false
	h.Dazed, h.wary = dazeTime, waryTime
	w.arrange()
	w.Camera.Cut()
}
