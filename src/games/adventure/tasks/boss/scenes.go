package boss

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const prizeBits = 10

// Roar is the sound and the shake of its entrance.
var Roar = sim.Effect{Sound: "roar", Shake: 1}

var (
	phaseLost = sim.Effect{Sound: "boom", Pixels: 40, Speed: 13, Colors: []draw.Color{ui.White, ui.Accent, ui.Orange}, Shake: 0.8}
	crumble   = sim.Effect{Sound: "pop", Pixels: 14, Speed: 11, Colors: view.Confetti, Shake: 0.3}
	lastBurst = sim.Effect{Sound: "boom", Pixels: 90, Speed: 17, Colors: view.Confetti, Shake: 1}
	prizeWon  = sim.Effect{Sound: "cheer", Pixels: 30, Speed: 7, Colors: []draw.Color{ui.Accent, ui.White}}
)

// Shot is where the camera is: at Eye and Focus while Entering and Falling, and otherwise behind
// Martin. A question has its own: see Boss.Overlook.
type Shot struct {
	sim.Framing
	Eye, Focus sim.Vec
}

// The usual framings.
var (
	fightFraming = sim.Framing{Back: 5.5, Up: 1.2, Down: 0.09}
	openFraming  = sim.Framing{Back: 1.5, Up: 0.6, Down: 0.08}
)

func (f *Fight) usualShot() Shot {
	face := f.Body.Face()
	front := space.Spot{At: face}.Facing(f.Stand.At)
	shot := Shot{Framing: fightFraming, Focus: face.Sub(space.Up(f.Size / 5))}
	switch f.State {
	case Entering: // it closes in for the roar
		shot.Eye = front.Place(f.Size*0.6, -f.Size*0.3, f.Size*(5-2.4*space.Smooth(f.During(0, RoarTime))))
	case Falling:
		shot.Eye = front.Place(f.Size*(2*f.During(0, FallTime)-1), 0, f.Size*4)
	case Open, Gone:
		shot.Framing = openFraming
	default:
	}
	shot.Eye[1] = max(shot.Eye[1], f.Stand.At[1]+sim.HeroHeight)
	return shot
}

func (f *Fight) direct(w *sim.World) {
	const lingerTime = 0.4
	w.Camera.Frame(f.Shot.Framing)
	switch {
	case f.isOverlooked():
		f.overlook(w)
	case f.State == Gone && f.Time < lingerTime:
		w.Camera.Film(f.lastShot.Eye, f.lastShot.Focus)
	case f.State == Entering || f.State == Falling:
		f.lastShot = f.Shot
		w.Camera.Film(f.Shot.Eye, f.Shot.Focus)
	}
	if f.State == Entering || f.State >= Falling {
		w.Hold()
	}
}

// Watch turns the camera to a place, unless that is well in view.
func Watch(w *sim.World, at sim.Vec) {
	const inView = 0.4
	yaw := space.YawOf(at.Sub(w.Hero.At))
	if space.Abs(space.Turn(w.Camera.Yaw, yaw)) > inView {
		w.Camera.SwingTo(yaw)
	}
}

func (f *Fight) begin(w *sim.World) {
	const retryLead = 0.3
	f.become(Entering)
	if f.isRetry {
		f.Time = RoarTime - retryLead
	}
	w.KeepPhase(f.Area.Phase)
	w.SendBack(f.Stand)
	f.Say(w, f.Phases[f.Phase].Line)
}

func (f *Fight) enter(w *sim.World, c sim.Controls) State {
	const skipAfter = 0.4 // so that a jump into the arena does not skip it
	isSkipped := c.Jump && f.Time > skipAfter
	if f.Passed(RoarTime) || isSkipped && f.Time < RoarTime {
		w.Show(&Roar, f.Body.Face())
	}
	switch {
	case f.Time < EntranceTime && !isSkipped:
		return Entering
	case f.Area.Phase >= len(f.Phases):
		return Finale
	}
	w.SinceLine = game.LongAgo // its line makes way for how to answer
	return Shielded
}

func (f *Fight) fall(w *sim.World) State {
	const bursts = 8
	f.burstAt = f.Body.Face()
	if f.Passed(0) {
		w.Calm()
		w.WarningLeft = 0
		f.Say(w, f.Farewell)
	}
	for i := range bursts {
		if f.Passed(FallTime * float32(i) / bursts) {
			round := space.Spot{At: f.burstAt, Yaw: 2.4 * float32(i)}
			w.Show(&crumble, round.Place(0, f.Size*float32(i%3-1)/2, f.Size))
		}
	}
	if f.Time < FallTime {
		return Falling
	}
	return Gone
}

func (f *Fight) givePrize(w *sim.World) {
	if f.Passed(0) {
		w.Show(&lastBurst, f.burstAt)
		f.Scatter(w, stage.Bit, prizeBits)
		Watch(w, f.burstAt)
	}
	if !f.Passed(prizeTime) {
		return
	}
	w.Show(&prizeWon, w.Hero.Chest())
	if f.Part > 0 {
		w.Announce(words.Phrase{ID: "adventure.part.won", Count: f.Part, Other: len(sim.FormatCommand)})
	} else if f.Title == "" {
		w.Announce(words.Phrase{ID: "adventure.boss.beaten"})
	}
	w.Finish()
}
