package sim

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
)

// Hero is Martin. At is between his feet.
type Hero struct {
	Body
	Velocity Vec
	Facing   Angle
	// Stride is the distance walked, for his legs.
	Stride   float32
	Grounded bool
	// On is the floor that he stands on, if it is one.
	On *Floor

	HP int
	// energy is SP in ticks of recharging. Locked is set from when it runs out until it is full.
	energy game.Ticks
	Locked bool
	// These count down: safety after a hit, no control, Overpower's shield and its wait, the arm
	// held out, and the wait for the next shot.
	Safe, Dazed, Shield, Recharge, Aiming, reload game.Ticks
	// Used is the weapon fired last.
	Used Weapon

	grace, jumpAsked game.Ticks
	// wary counts down while a key still held from before a fall or a wrong answer is ignored.
	wary game.Ticks
	// thrownBack is set while a wrong answer or a boss has him in the air.
	thrownBack bool
	safePlace  Vec
	safeFloor  *Floor
	// Falls counts those since he came to the floor that he is put back on.
	Falls int
}

const fullEnergy = FullSP * game.Second

func newHero(at Vec) Hero {
	return Hero{Body: bodyAt(at), Grounded: true, HP: FullHP, energy: fullEnergy, safePlace: at}
}

// SP returns his whole skill points. It is 0 only when he has none at all, or is locked.
func (h *Hero) SP() int {
	if h.Locked {
		return int(h.energy / game.Second)
	}
	return max(int(h.energy/game.Second), 1)
}

// Charge returns his SP as a share of the most.
func (h *Hero) Charge() float32 { return float32(h.energy) / float32(fullEnergy) }

// Chest returns where he is hit and where he shoots from.
func (h *Hero) Chest() Vec { return h.At.Add(Up(1.1)) }

func (h *Hero) box() stage.Box { return stage.Standing(h.At, 2*heroRadius, HeroHeight, 2*heroRadius) }

func countDown(timers ...*game.Ticks) {
	for _, timer := range timers {
		*timer = max(*timer-1, 0)
	}
}

func (w *World) moveHero(c Controls) {
	h := &w.Hero
	h.Was = h.At
	countDown(&h.Safe, &h.Dazed, &h.Shield, &h.Recharge, &h.Aiming)
	if h.On != nil {
		h.At = h.At.Add(h.On.Shift.At.Sub(h.On.Shift.Was))
	}
	if countDown(&h.wary); c.Ahead == 0 && c.Aside == 0 {
		h.wary = 0
	}
	if h.Dazed > 0 || h.thrownBack || h.wary > 0 {
		c = Controls{}
	}
	w.steer(c)
	h.Velocity[1] = max(h.Velocity[1]-gravity*dt, -fastestFall)
	w.slide(0)
	w.slide(2)
	w.keepInBounds()
	w.drop()

	switch {
	case h.On != nil && h.On.Spring && Apart(h.At, h.On.SpringPad()) < stage.SpringRadius:
		w.tell(Sprung, h.At)
		h.throw(h.On.Next.Box.Top(), 4)
	case h.On != nil && h.On.Steady():
		h.standFirm()
	case h.At[1] < w.lowestNear()-fallDepth:
		w.tell(Fell, h.safePlace)
		if h.Falls++; h.Falls > dearFalls {
			w.lose(1)
		} else {
			w.lose(scaled(fallDamage, w.damage))
		}
		h.Body, h.Velocity, h.Dazed, h.thrownBack = bodyAt(h.safePlace), Vec{}, dazeTime, false
		h.wary = waryTime
		w.gatherSolids()
		w.Camera.level, w.Camera.cut = h.At[1], true
	}
}

// standFirm remembers where to put him back after a fall.
func (h *Hero) standFirm() {
	inset := min(runUp, h.On.Size[0]/2, h.On.Size[1]/2)
	if h.On.Pillars {
		inset = outsidePillars
	}
	if h.safePlace = h.On.Box.Nearest(h.At, inset); h.safeFloor != h.On {
		h.safeFloor, h.Falls = h.On, 0
	}
}

// plunging reports whether he has missed his jump, and is dropping past the floors.
func (w *World) plunging() bool {
	_, overGround := w.Ground(w.Hero.At)
	return !overGround && w.Hero.Velocity[1] < 0 && w.Hero.At[1] < w.Hero.safePlace[1]-stepHeight
}

// lowestNear returns the height of the lowest place that he might yet land on.
func (w *World) lowestNear() float32 {
	lowest := w.Hero.safePlace[1]
	for i := range w.solids {
		lowest = min(lowest, w.solids[i].Max[1])
	}
	return lowest
}

// steer sets his speed over the ground. In the air he keeps the one that he left with.
func (w *World) steer(c Controls) {
	const turnShare = 0.3
	h := &w.Hero
	wish := Heading(w.Camera.Yaw).Mul(c.Ahead).Add(Heading(w.Camera.Yaw + quarterTurn).Mul(c.Aside))
	speed := float32(walkSpeed)
	if c.Run {
		speed = runSpeed
	}
	wish = wish.Mul(speed / max(wish.Len(), 1))
	countDown(&h.grace, &h.jumpAsked)
	if c.Jump {
		h.jumpAsked = jumpWait + 1
	}
	if h.Grounded {
		h.grace = edgeGrace + 1
		h.Velocity = Toward(h.Velocity, wish, grip)
		h.Stride += h.Velocity.Len() * dt
	}
	if h.jumpAsked > 0 && h.grace > 0 {
		h.Velocity, h.Grounded, h.grace, h.jumpAsked = wish.Add(Up(jumpSpeed)), false, 0, 0
		w.tell(Jumped, h.At)
	}
	switch {
	case h.Aiming > 0:
		h.Facing += Turn(h.Facing, w.aimYaw()) * 2 * turnShare
	case h.Grounded && wish.Len() > 0:
		h.Facing += Turn(h.Facing, YawOf(wish)) * turnShare
	}
}

// slide moves him along x or z. A wall stops him but keeps his speed, so that a jump from the foot
// of a ledge still carries him onto it.
func (w *World) slide(axis int) {
	h := &w.Hero
	from := h.At[axis]
	h.At[axis] += h.Velocity[axis] * dt
	for i := range w.solids {
		s := &w.solids[i]
		switch {
		case !s.Overlaps(h.box()):
		case s.Max[1]-h.At[1] <= stepHeight:
			h.At[1] = s.Max[1]
		case from <= s.Min[axis]-heroRadius+skin:
			h.At[axis] = s.Min[axis] - heroRadius
		case from >= s.Max[axis]+heroRadius-skin:
			h.At[axis] = s.Max[axis] + heroRadius
		case s.floor != nil: // a floor has moved or blinked into him
			h.At[1] = s.Max[1]
		}
	}
}

// skin is more than float32's error in a position.
const skin = 0.01

// drop moves him up or down, and lands him.
func (w *World) drop() {
	const hardLanding = 7
	h := &w.Hero
	from, falling := h.At[1], -h.Velocity[1]
	h.At[1] += h.Velocity[1] * dt
	h.Grounded, h.On = false, nil
	for i := range w.solids {
		s := &w.solids[i]
		switch {
		case !s.Overlaps(h.box()):
		case from+HeroHeight <= s.Min[1]+skin:
			h.At[1], h.Velocity[1] = s.Min[1]-HeroHeight, 0
		default:
			h.At[1], h.Velocity[1], h.Grounded, h.On = s.Max[1], 0, true, s.floor
		}
	}
	if h.Grounded && falling > hardLanding {
		w.tell(Landed, h.At)
	}
	if h.Grounded && h.thrownBack {
		h.thrownBack, h.Velocity, h.Dazed = false, Vec{}, dazeTime
	}
}

// keepInBounds stops him at a closed area's end, however high or wide he goes, and at a boss. In a room
// he has a question to watch, and so cannot walk off the edge.
func (w *World) keepInBounds() {
	h := &w.Hero
	h.At[2] = min(h.At[2], w.limit()-heroRadius)
	if h.Grounded && h.On != nil && w.Stage.Areas[h.On.Area].HasRoom() {
		if _, found := w.Ground(h.At); !found {
			h.At = h.On.Box.Nearest(h.At, 0)
		}
	}
	if b := w.Boss; b != nil && !b.Gone {
		if gap := BossRadius + heroRadius - Apart(h.At, b.At); gap > 0 {
			h.At = h.At.Add(Heading(YawOf(h.At.Sub(b.At))).Mul(gap))
		}
	}
}

// throw sends him in an arc to a place, passing that far above the higher end.
func (h *Hero) throw(to Vec, clearance float32) {
	h.Velocity, h.Grounded, h.On, h.grace = arc(h.At, to, clearance), false, nil, 0
}

// arc returns the velocity that gravity turns into such a flight.
func arc(from, to Vec, clearance float32) Vec {
	apex := max(from[1], to[1]) + clearance
	rising := sqrt(2 * gravity * (apex - from[1]))
	velocity := to.Sub(from).Mul(1 / (rising/gravity + sqrt(2*(apex-to[1])/gravity)))
	velocity[1] = rising
	return velocity
}

// sendBack throws him to the start of the area, unharmed on the way.
func (w *World) sendBack() {
	h := &w.Hero
	h.throw(w.Here().Start, 2.5)
	h.thrownBack, h.Safe, h.wary = true, 2*safeTime, waryTime+game.Second
}

// hurt is an enemy's hit, which a shield or the moment after another hit stops.
func (w *World) hurt(damage int) {
	if h := &w.Hero; h.Safe == 0 && h.Shield == 0 && !w.Won() {
		w.tell(Hurt, h.Chest())
		w.lose(scaled(damage, w.damage))
	}
}

func (w *World) lose(hp int) {
	if !w.Won() {
		w.Hero.HP -= hp
		w.Hero.Safe = max(w.Hero.Safe, safeTime)
		w.Damage += hp
	}
}
