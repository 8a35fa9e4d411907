package boss

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// State is what a boss is doing.
type State uint8

// The states, in the order that they first come.
const (
	// Waiting is its looming before the fight.
	Waiting State = iota
	// Entering is a scene of EntranceTime. A retry or a jump leaves some out, so a body eases to its poses.
	Entering
	// Shielded lasts until the question is answered rightly. It does not attack then.
	Shielded
	// Readying is the breath before each attack, and lasts while a voice reads aloud.
	Readying
	Attacking
	// Open is when it is tired, and takes full damage.
	Open
	// Reeling follows the loss of a phase, for ReelTime. Phase is already the next one.
	Reeling
	// Finale is a Finisher's.
	Finale
	// Falling is its collapse, a scene of FallTime, at the end of which it bursts.
	Falling
	Gone
)

// The times of a fight, in seconds.
const (
	EntranceTime = 4
	// RoarTime is when in the entrance it roars and is named.
	RoarTime = 2
	ReelTime = 2.2
	FallTime = 3.2
	// WarnTime is the least by the fight's Time from an attack's start to its first harm.
	WarnTime            = float32(sim.WarnTime) * sim.Tick
	readyTime           = 0.5
	prizeTime, longGone = 1.4, 1000
)

// Fight is a Boss as it is now. A body reads it, and sets only Asker and Shot.
type Fight struct {
	*Boss
	Area  *sim.Area
	Body  Body
	Asker Asker
	State State
	// Time is the seconds in this state. From Readying to Open it runs at the difficulty's pace, so
	// an attack that is timed by it is slower on Story.
	Time float32
	// Phase counts from 0, and Round counts this phase's openings that are over.
	Phase, Round int
	// Attack is the one under way or, while Readying, the next.
	Attack Attack
	// Shot is set to the usual before each of the body's Steps, which may change it.
	Shot Shot

	// before is Time as it was a tick ago, and step is the attack's place in its round.
	before float32
	step   int
	// health is the share of this phase's that is left, and shown trails Strength on the bar.
	health, shown         float32
	sinceBlow, sinceFlash game.Ticks
	sinceSupply           game.Ticks
	// heldWarning is the time left of a warning that waits while he reads.
	heldWarning        game.Ticks
	isRetry, isResting bool
	// damageBefore is Martin's as this round began, and opening is the kind of the latest.
	damageBefore int
	opening      opening
	bounce       bounce
	// isBrief is set on Story, whose slow attacks would make a long fight.
	isBrief bool
	// burstAt is where it was last seen, and lastShot is from where.
	burstAt  sim.Vec
	lastShot Shot
}

// actor is a fight as the world, the view and the bot know it. Its methods are not the Fight's, so
// that a body which embeds that does not seem to have them.
type actor struct{ *Fight }

// In returns the fight in an area, or nil.
func In(area *sim.Area) *Fight {
	fight, _ := area.Actor.(actor)
	return fight.Fight
}

// Passed reports whether Time came to some seconds in this tick. With 0, that is a state's first tick.
func (f *Fight) Passed(seconds float32) bool { return f.before < seconds && seconds <= f.Time }

// During returns how far Time is from one moment to another, from 0 to 1.
func (f *Fight) During(from, to float32) float32 { return min(max((f.Time-from)/(to-from), 0), 1) }

// Repeats returns how many times an attack strikes, of its usual number. On Story that is half.
func (f *Fight) Repeats(usual int) int {
	if f.isBrief {
		return max(usual/2, 1)
	}
	return usual
}

// IsOn reports whether the fight has started and is not yet won.
func (f *Fight) IsOn() bool { return f.State != Waiting && f.State != Gone }

func (f *Fight) become(state State) {
	const justBefore = -1e-6
	f.State, f.Time, f.before = state, justBefore, justBefore
}

func (f *Fight) tick(w *sim.World) {
	pace := float32(1)
	if f.State >= Readying && f.State <= Open {
		pace = w.Pace
	}
	f.before, f.Time = f.Time, f.Time+pace*sim.Tick
	f.sinceBlow++
	f.sinceFlash++
	f.bounce.age++
}

// Say has it speak.
func (f *Fight) Say(w *sim.World, line words.ID) {
	if line != "" {
		w.Say(sim.Line{Speaker: f.Speaker, Text: words.Phrase{ID: line}, Mood: ui.Calm})
	}
}

// Arrange implements sim.Actor.
func (f actor) Arrange(w *sim.World) {
	f.Body.Arrange(w)
	at, radius := f.Body.WeakPoint()
	if radius == 0 || f.State < Shielded || f.State > Reeling {
		return
	}
	kind := sim.Guarded
	if f.CanBeHurt() {
		kind = sim.Giant
	}
	w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: f.Fight}, Kind: kind, At: at, Radius: radius})
}

// Step implements sim.Actor.
func (f actor) Step(w *sim.World, c sim.Controls) {
	if f.State == Waiting { // its looming moves it
		if w.Hero.Grounded && f.Bounds.Under(w.Hero.At, 0) {
			f.begin(w)
		}
		return
	}
	f.isResting = w.FoesRest()
	if !f.isResting {
		f.tick(w)
		f.work(w, c)
		f.Shot = f.usualShot()
		f.Body.Step(w, c)
	}
	f.drainBar()
	f.spareReader(w)
	if !f.Area.IsDone {
		f.keepIn(w)
		f.direct(w)
	}
}

// work runs the state's rules. A change of state starts its clock and its rules in the same tick,
// so that the body sees Passed(0).
func (f *Fight) work(w *sim.World, c sim.Controls) {
	next := f.nextState(w, c)
	if next != f.State {
		f.become(next)
		f.tick(w)
		f.work(w, sim.Controls{})
	}
}

func (f *Fight) nextState(w *sim.World, c sim.Controls) State {
	switch f.State {
	case Entering:
		return f.enter(w, c)
	case Shielded:
		return f.ask(w, c)
	case Readying:
		return f.ready(w)
	case Attacking:
		return f.attack(w)
	case Open:
		return f.lieOpen(w)
	case Reeling:
		return f.reel(w)
	case Finale:
		return f.finale(w, c)
	case Falling:
		return f.fall(w)
	default:
		f.givePrize(w)
		return f.State
	}
}

func (f *Fight) round() Round {
	rounds := f.Phases[f.Phase].Rounds
	return rounds[f.Round%len(rounds)]
}

func (f *Fight) ready(w *sim.World) State {
	f.Attack = f.round()[f.step]
	if f.step == 0 {
		f.damageBefore = w.Damage
	}
	if f.Time < readyTime || w.IsListening || w.IsReadingRefill() || w.Hero.IsThrownBack {
		return Readying
	}
	return Attacking
}

func (f *Fight) attack(w *sim.World) State {
	const noticeTime = 3 * game.Second
	if f.Passed(0) {
		w.Warn(words.ID(f.Attack), f.Body.Face(), w.Slowed(noticeTime))
	}
	if f.Passed(0) && f.isRetry { // so that a phase which has beaten him does not go on doing so
		f.offerHeart(w)
	}
	f.keepSupplied(w)
	if !f.Body.Perform(w) {
		return Attacking
	}
	f.step++
	if f.step < len(f.round()) {
		return Readying
	}
	return Open
}

// spareReader makes an attack that was under way harmless while Martin reads the offered question,
// and keeps its warning for afterwards.
func (f *Fight) spareReader(w *sim.World) {
	const untilNextStep = 3
	if !w.IsReadingRefill() {
		w.WarningLeft, f.heldWarning = max(w.WarningLeft, f.heldWarning), 0
		return
	}
	f.heldWarning, w.WarningLeft = max(f.heldWarning, w.WarningLeft), 0
	if f.State != Attacking {
		f.heldWarning = 0
	}
	if f.State == Attacking || len(w.Hazards)+len(w.Orbs) > 0 {
		w.Hero.Safe = max(w.Hero.Safe, untilNextStep)
	}
}

func (f *Fight) losePhase(w *sim.World) State {
	w.Calm()
	for _, floor := range f.Area.Floors {
		w.Dismiss(w.FloorOf(floor))
	}
	w.Show(&phaseLost, f.Body.Face())
	_, hasFinale := f.Body.(Finisher)
	switch {
	case f.Phase+1 < len(f.Phases):
		f.Phase, f.Round, f.health, f.isRetry = f.Phase+1, 0, 1, false
		w.KeepPhase(f.Phase)
		return Reeling
	case hasFinale:
		w.KeepPhase(len(f.Phases))
		return Finale
	}
	return Falling
}

func (f *Fight) reel(w *sim.World) State {
	const throwTime = 0.6
	if f.Passed(throwTime) {
		f.Say(w, f.Phases[f.Phase].Line)
		w.Show(&Roar, f.Body.Face())
		w.SendBack(f.Stand)
	}
	if f.Time < ReelTime {
		return Reeling
	}
	return Shielded
}

func (f *Fight) finale(w *sim.World, c sim.Controls) State {
	f.keepSupplied(w)
	finisher, hasFinale := f.Body.(Finisher)
	if hasFinale && !finisher.Finale(w, c) {
		return Finale
	}
	return Falling
}

// keepIn is the arena's wall. It is no solid, so that it is never in the camera's way.
func (f *Fight) keepIn(w *sim.World) {
	h := &w.Hero
	if !h.IsRiding && !f.Bounds.Under(h.At, 0) {
		inside := f.Bounds.Nearest(h.At, 0)
		h.At[0], h.At[2] = inside[0], inside[2]
	}
}

// Shove keeps Martin out of a round part of a body, without a solid that would stop shots or the camera.
func Shove(w *sim.World, middle sim.Vec, radius float32) {
	h := &w.Hero
	if h.Touches(middle, radius) && !h.IsThrownBack {
		const step = 0.25 // more than he runs in a tick
		depth := radius + sim.HeroRadius - space.Apart(h.At, middle)
		h.At = h.At.Add(space.Heading(space.YawOf(h.At.Sub(middle))).Mul(min(depth, step)))
	}
}
