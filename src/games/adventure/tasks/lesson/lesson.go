// Package lesson teaches one control. A picture shows it, and trying it opens the way.
package lesson

import (
	"slices"

	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/words"
)

// Kind is a control to learn. It is a stage.Task.
type Kind uint8

// The lessons.
const (
	Walk Kind = iota
	Look
	Run
	Jump
	Fire
	SecondWeapon
	Overpower
)

// How much trying is enough: seconds of walking or running, and radians of looking round.
const walkEnough, runEnough, lookEnough = 1, 0.8, 1.2

// On gives this area a lesson.
func On(p *stage.Plan, kind Kind) { p.Task(kind) }

// Census implements stage.Task.
func (Kind) Census() stage.Census { return stage.Census{} }

// Start implements sim.Rules.
func (k Kind) Start(_ *sim.World, area *sim.Area) sim.Actor { return &lesson{kind: k, area: area} }

// lesson is one as it is now.
type lesson struct {
	kind Kind
	area *sim.Area
	// learned runs from 0 to 1.
	learned float32
	// hasPressed is set once a weapon's button has been pressed here.
	hasPressed bool
}

var learned = &sim.Effect{Sound: "gate", Pixels: 20, Speed: 6, Colors: view.Confetti}

func (*lesson) Arrange(*sim.World) {}

func (l *lesson) Step(w *sim.World, c sim.Controls) {
	if l.area.IsDone || w.IsHeld() {
		return
	}
	l.makePossible(w)
	l.learned += l.try(w, c)
	if l.learned >= 1 {
		w.TellAs(sim.Struck, w.Hero.Chest(), learned)
		w.Finish()
	}
}

// makePossible sees that he is never told to do what he must wait for.
func (l *lesson) makePossible(w *sim.World) {
	switch {
	case l.kind == Overpower && w.Hero.Shield == 0:
		w.Hero.Recharge = 0
	case l.fires() && w.Hero.Locked:
		w.Energise(sim.FullSP)
	}
}

func (l *lesson) fires() bool { return l.kind == Fire || l.kind == SecondWeapon }

// hand is which weapon a lesson that fires is about.
func (l *lesson) hand() int { return int(l.kind - Fire) }

// try returns the share of the lesson that this tick has done.
func (l *lesson) try(w *sim.World, c sim.Controls) float32 {
	h := &w.Hero
	isMoving := c.Ahead != 0 || c.Aside != 0
	l.hasPressed = l.hasPressed || l.fires() && c.Fire[l.hand()]
	switch {
	case l.kind == Walk && isMoving:
		return sim.Tick / walkEnough
	case l.kind == Look:
		return space.Abs(c.Turn) / lookEnough
	case l.kind == Run && isMoving && c.Run:
		return sim.Tick / runEnough
	case l.kind == Jump && slices.ContainsFunc(w.Happened, func(h sim.Happening) bool { return h.What == sim.Jumped }),
		l.hasPressed && h.Aiming > 0 && h.Used == w.Weapons[l.hand()],
		l.kind == Overpower && h.Shield > 0:
		return 1
	}
	return 0
}

// Talk implements view.Talker. It names no key, since the player may have chosen others.
func (l *lesson) Talk(*sim.World) sim.Line {
	return sim.Line{Text: words.Phrase{ID: cards[l.kind].advice}}
}

// Play implements bot.Player.
func (l *lesson) Play(b *bot.Bot) bool {
	if l.area.IsDone || !b.CanAct() {
		return false
	}
	b.Doing = bot.Puzzling
	if !b.Pause(2*b.Hesitate, 0, 0) {
		return true
	}
	b.Keys.Jump, b.Keys.Overpower, b.Keys.Run = l.kind == Jump, l.kind == Overpower, l.kind == Run
	switch {
	case l.kind == Walk || l.kind == Run:
		b.Keys.Ahead = 1
	case l.kind == Look:
		b.Keys.Turn = b.Turn
	case l.fires():
		b.Keys.Fire[l.hand()] = true
	}
	return true
}
