package bot

import "compuclick/src/games/adventure/sim"

// refill answers the question that a locked player is offered, and reports whether it has used the tick.
// With nothing to shoot it walks on, as a child would.
func (b *Bot) refill() bool {
	r := &b.Refill
	isSafe := b.Hero.IsRiding || b.Hero.LastOn.IsSteady()
	hasFoe := b.Here.Task != nil && !b.Here.IsDone || b.BugsOn(b.Hero.LastOn) > 0 || b.Aim.Exists()
	if !r.IsOffered() && !r.IsMissed() || !isSafe || !hasFoe && r.Held == 0 {
		return false
	}
	task, plays := b.Here.Actor.(Player)
	if plays && b.Hero.IsRiding {
		task.Play(b)
	} else {
		b.Dodge()
	}
	b.Doing, b.Keys.Fire = Refilling, [2]bool{}
	if r.IsReady() && r.Quiz.Age+sim.RefillHold > b.Think/2 { // two answers are read sooner than four
		b.Keys.Fire[b.refillChoice()] = true
	}
	return true
}

func (b *Bot) refillChoice() int {
	if b.WrongEvery > 0 && b.Questions.Refills.Dealt()%b.WrongEvery == 0 {
		return 1 - b.Refill.Quiz.Right
	}
	return b.Refill.Quiz.Right
}

// hasWayToRefill reports whether a locked player has something to do about it.
func (b *Bot) hasWayToRefill() bool {
	return b.Refill.IsShown || b.IsAsking() || b.IsHeld() || b.Won() || b.Puzzle != nil && !b.Puzzle.IsSolved()
}
