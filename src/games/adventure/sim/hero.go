package sim

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
)

// Hero is Martin. At is between his feet.
type Hero struct {
	space.Body
	Velocity Vec
	Facing   space.Angle
	// Stride is the distance walked, for his legs.
	Stride   float32
	Grounded bool
	// On is the floor that he stands on, if it is one, and LastOn the latest that was.
	On, LastOn *Floor
	// IsRiding is set while a task moves him. See Ride.
	IsRiding bool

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
	// IsThrownBack is set while a wrong answer or a boss has him in the air, and facing is where he will land facing.
	IsThrownBack bool
	facing       space.Angle
	// flight counts down a throw, in which nothing is in his way.
	flight    game.Ticks
	safePlace Vec
	safeFloor *Floor
	// Falls counts those since he came to the floor that he is put back on.
	Falls int
}

const fullEnergy = FullSP * game.Second

func newHero(start space.Spot, on *Floor) Hero {
	return Hero{
		Body: space.BodyAt(start.At), Facing: start.Yaw, Grounded: true, On: on, LastOn: on,
		HP: FullHP, energy: fullEnergy, safePlace: start.At, safeFloor: on,
	}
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
func (h *Hero) Chest() Vec { return h.At.Add(space.Up(1.1)) }

// Touches reports whether a ball meets him.
func (h *Hero) Touches(middle Vec, radius float32) bool {
	height := middle[1] - h.At[1]
	return space.Apart(middle, h.At) < radius+HeroRadius && height > -radius && height < HeroHeight+radius
}

// Ride puts him at a spot, and leaves moving him to the caller, each tick, until Throw or Dismount.
// He can still fire and pick things up.
func (h *Hero) Ride(spot space.Spot) {
	h.At, h.Facing, h.IsRiding = spot.At, spot.Yaw, true
	h.Velocity, h.Grounded, h.On, h.IsThrownBack, h.flight = Vec{}, false, nil, false, 0
}

// Dismount lets him fall from where he is.
func (h *Hero) Dismount() { h.IsRiding = false }

// Throw sends him in an arc to a place, passing that far above the higher end, and through all that is in the way.
func (h *Hero) Throw(to Vec, clearance float32) {
	const landingTime = 3 // ticks
	velocity, seconds := Arc(h.At, to, clearance)
	h.Launch(velocity)
	h.flight = game.Ticks(seconds/Tick) - landingTime
}

// Launch sends him into the air.
func (h *Hero) Launch(velocity Vec) {
	h.Velocity, h.Grounded, h.On, h.grace, h.IsRiding, h.flight = velocity, false, nil, 0, false, 0
}

// Arc returns the velocity that gravity turns into a flight which passes that far above the higher
// end, and the seconds that it takes.
func Arc(from, to Vec, clearance float32) (velocity Vec, seconds float32) {
	apex := max(from[1], to[1]) + clearance
	rising := space.Sqrt(2 * Gravity * (apex - from[1]))
	seconds = rising/Gravity + space.Sqrt(2*(apex-to[1])/Gravity)
	velocity = to.Sub(from).Mul(1 / seconds)
	velocity[1] = rising + Gravity*Tick/2 // each tick takes its gravity before it moves
	return velocity, seconds
}

// SendBack throws him to a spot, unharmed on the way, and turns the camera its way.
func (w *World) SendBack(to space.Spot) {
	h := &w.Hero
	h.Throw(to.At, 2.5)
	h.IsThrownBack, h.facing, h.Safe, h.wary = true, to.Yaw, 2*safeTime, waryTime+game.Second
}

// Hit is an enemy's hit, which a shield, the moment after another hit or reading a question stops. It reports whether it hurt.
func (w *World) Hit(damage int) bool {
	h := &w.Hero
	if h.Safe > 0 || h.Shield > 0 || w.Won() || w.IsHeld() || w.IsReadingRefill() {
		return false
	}
	w.Tell(Hurt, h.Chest())
	w.lose(Scaled(damage, w.Harm))
	return true
}

func (w *World) lose(hp int) {
	if !w.Won() {
		w.Hero.HP -= hp
		w.Hero.Safe = max(w.Hero.Safe, safeTime)
		w.Damage += hp
	}
}

// Heal gives back HP.
func (w *World) Heal(hp int) {
	w.Hero.HP = min(w.Hero.HP+hp, FullHP)
	w.Tell(Healed, w.Hero.Chest())
}

// Energise gives SP. A full bar lifts the lock.
func (w *World) Energise(sp int) { w.recharge(game.Ticks(sp) * game.Second) }

func (w *World) recharge(energy game.Ticks) {
	h := &w.Hero
	h.energy = min(h.energy+energy, fullEnergy)
	if h.Locked && h.energy == fullEnergy {
		h.Locked = false
		w.Tell(Recharged, h.Chest())
	}
}
