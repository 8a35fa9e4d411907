package sim

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/learn"
)

// Refill is the question that a locked player is offered. It has an answer for each fire button.
type Refill struct {
	// Quiz is the latest dealt. One that was ignored is offered again at the next lock.
	Quiz *Quiz
	// IsShown is set while it is in view: to be answered, or for a moment after.
	IsShown bool
	// SinceShown counts from its coming into view, and SinceAnswer from its answer.
	SinceShown, SinceAnswer game.Ticks
	// Hand is the button that has been Held that long.
	Hand int
	Held game.Ticks

	// released is how long both buttons have been up.
	released game.Ticks
}

const (
	// RefillHold is how long a button is held to answer.
	RefillHold = game.Second / 2
	// A hold counts only if the question had been in view for refillGlance, and both buttons up for
	// refillRelease. So holding fire, mashing it or trying it again answers nothing.
	refillGlance, refillRelease = game.Second, game.Second / 2
	// The foes move in one tick of crawlEvery, for refillReading.
	refillReading, crawlEvery = 7 * game.Second, 6
	// An answer stays in view for these times.
	refillPraise, refillCorrection = game.Second * 2 / 3, 3 * game.Second
)

var (
	refilled     = &Effect{Sound: "refill", Pixels: 28, Speed: 7, Colors: []draw.Color{draw.Hex(0x4DA8FF), draw.Hex(0x9FF0FF), draw.Hex(0xFFFFFF)}}
	refillMissed = &Effect{Sound: "bump"}
)

// IsOffered reports whether it waits for an answer.
func (r *Refill) IsOffered() bool { return r.IsShown && !r.Quiz.IsAnswered }

// IsMissed reports whether it is in view after a wrong answer.
func (r *Refill) IsMissed() bool {
	return r.IsShown && r.Quiz.IsAnswered && r.Quiz.Chosen != r.Quiz.Right
}

// IsReady reports whether a hold that began now, or is going on, would count.
func (r *Refill) IsReady() bool {
	return r.IsOffered() && (r.Held > 0 || r.SinceShown >= refillGlance && r.released >= refillRelease)
}

// offerRefill works it, and returns the controls that are left for the rest of the tick.
func (w *World) offerRefill(c Controls) Controls {
	r := &w.Refill
	r.SinceShown++
	r.SinceAnswer++
	switch {
	case r.IsShown && r.Quiz.IsAnswered:
		r.IsShown = r.SinceAnswer < refillPraise || r.IsMissed() && r.SinceAnswer < refillCorrection && !w.hasOwnRefill()
		if r.IsShown {
			c.Fire = [2]bool{} // the button that answered is still down
		}
	case !w.Hero.Locked || w.Won() || w.IsHeld() || w.hasOwnRefill():
		r.IsShown, r.Held = false, 0
	case !r.IsShown:
		w.showRefill()
	default:
		w.holdRefill(c.Fire)
		c.Fire = [2]bool{}
	}
	if w.FoesRest() {
		w.stillFoes()
	}
	return c
}

// stillFoes keeps what rests from being drawn on its last step over and over.
func (w *World) stillFoes() {
	for i := range w.Bugs {
		w.Bugs[i].MoveTo(w.Bugs[i].At)
	}
	for i := range w.Orbs {
		w.Orbs[i].MoveTo(w.Orbs[i].At)
	}
}

// hasOwnRefill reports whether the area has a question or a puzzle that can be answered with no shot.
func (w *World) hasOwnRefill() bool {
	isInHand := w.IsAsking() || w.IsCorrecting() || w.Puzzle != nil && !w.Puzzle.IsSolved()
	return isInHand && !slices.ContainsFunc(w.targets, func(t Target) bool { return t.Kind == Choice })
}

func (w *World) showRefill() {
	q := w.Refill.Quiz
	if q == nil || q.IsAnswered {
		q = QuizOf(w.Questions.forRefills().forGate(w.subject(), len(w.Weapons)))
	}
	q.Age = 0
	w.Refill = Refill{Quiz: q, IsShown: true}
}

func (w *World) holdRefill(fire [2]bool) {
	r := &w.Refill
	r.Quiz.Age++
	hand := slices.Index(fire[:], true)
	switch {
	case hand < 0:
		r.Held = 0
		r.released++
		return
	case fire[0] == fire[1] || !r.IsReady() || r.Held > 0 && hand != r.Hand || hand >= len(r.Quiz.Shown):
		r.Held = 0
	default:
		r.Hand = hand
		r.Held++
	}
	r.released = 0
	if r.Held == RefillHold {
		w.answerRefill()
	}
}

// answerRefill costs nothing when it is wrong, since the question was only offered.
func (w *World) answerRefill() {
	r := &w.Refill
	r.Quiz.Chosen, r.Quiz.IsAnswered = r.Hand, true
	r.SinceAnswer, r.Held = 0, 0
	answer := r.Quiz.Choose(r.Hand, learn.Picked, r.Quiz.Age.Span())
	w.Answers = append(w.Answers, answer)
	w.Questions.forRefills().note(answer)
	if answer.Outcome != learn.Right {
		w.Show(refillMissed, w.Hero.Chest())
		return
	}
	w.Show(refilled, w.Hero.Chest())
	w.Energise(FullSP)
}

// IsReadingRefill reports whether the foes are slowed for the offered question.
func (w *World) IsReadingRefill() bool {
	r := &w.Refill
	return r.IsMissed() || r.IsOffered() && (r.SinceShown < refillReading || w.IsListening)
}

// FoesRest reports whether the bugs, their shots and a boss stand still in this tick.
func (w *World) FoesRest() bool { return w.IsReadingRefill() && w.Now%crawlEvery != 0 }
