package sim

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Happening is something to be heard or seen once.
type Happening struct {
	What What
	At   Vec
	// Effect, if set, is shown in place of the kind's usual one.
	Effect *Effect
	// Phrase is what is Announced.
	Phrase words.Phrase
}

// What is a kind of Happening.
type What uint8

// The happenings.
const (
	Jumped What = iota
	Landed
	Sprung
	Fell
	Hurt
	Healed
	Fired
	Drained
	Recharged
	Overpowered
	Struck
	Blocked
	Exploded
	Popped
	Appeared
	Spat
	// Collected is a mission item, Picked a bit, and Discovered a secret.
	Collected
	Picked
	Discovered
	Energised
	AnsweredRight
	AnsweredWrong
	Fitted
	Slipped
	Opened
	Reached
	Warned
	Said
	Announced
	// Shown is an Effect and no more.
	Shown
)

// Effect is the sound of a happening, and the pixels that fly from it.
type Effect struct {
	Sound  game.Sound
	Pixels int
	// Speed is the pixels', in metres a second.
	Speed  float32
	Colors []draw.Color
	// Shake, from 0 to 1, jolts the camera.
	Shake float32
}

// Tell notes a happening.
func (w *World) Tell(what What, at Vec) { w.TellAs(what, at, nil) }

// TellAs notes a happening that has an effect of its own.
func (w *World) TellAs(what What, at Vec, effect *Effect) {
	w.Happened = append(w.Happened, Happening{What: what, At: at, Effect: effect})
}

// Show sets off an effect.
func (w *World) Show(effect *Effect, at Vec) { w.TellAs(Shown, at, effect) }

// Announce shows a banner.
func (w *World) Announce(phrase words.Phrase) {
	w.Happened = append(w.Happened, Happening{What: Announced, Phrase: phrase})
}

// Warn names an attack that is coming, for that long.
func (w *World) Warn(text words.ID, at Vec, lasts game.Ticks) {
	w.Warning, w.WarningLeft = text, lasts
	w.Tell(Warned, at)
}

// Speaker is someone who talks.
type Speaker struct {
	Name  words.ID
	Face  *draw.Art
	Color draw.Color
	Sound game.Sound
}

// Line is something said. With no speaker it is the robot's.
type Line struct {
	Speaker *Speaker
	Text    words.Phrase
	Mood    ui.Mood
}

// Say shows a line for a few seconds, and has it read aloud.
func (w *World) Say(line Line) {
	w.Line, w.SinceLine = line, 0
	w.Tell(Said, w.Hero.At)
}
