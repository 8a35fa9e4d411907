package boss

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// opening is a kind of opening. From Normal up, it goes by how well Martin dodged in the round.
type opening uint8

const (
	plain opening = iota
	// earned follows a round without a hit. It is long, and gives back some HP.
	earned
	// grudged follows a hit. It is short and cannot end a phase. So that nobody is stuck, it comes
	// only the first time through a phase's rounds, and not in a phase that is being tried again.
	grudged
)

const (
	// An opening ends when its share of the health is gone, but not before shortestOpening seconds.
	shortestOpening = 2.5
	// grudgedShare is how much of a round's health a grudged opening leaves.
	grudgedShare = 0.3
)

var openings = [...]struct {
	longest float32
	banner  words.ID
}{
	plain:   {8, "boss.open"},
	earned:  {11, "boss.open.earned"},
	grudged: {shortestOpening, "boss.open.grudged"},
}

var dodged = sim.Effect{Sound: "cheer", Pixels: 30, Speed: 7, Colors: []draw.Color{ui.Accent, ui.Green, ui.White}}

func (f *Fight) nextOpening(w *sim.World) opening {
	switch {
	case w.Difficulty < grade.Normal:
		return plain
	case w.Damage == f.damageBefore:
		return earned
	case f.isRetry || f.Round >= len(f.Phases[f.Phase].Rounds):
		return plain
	}
	return grudged
}

// IsDazed reports whether it lies in an opening that is more than a breath.
func (f *Fight) IsDazed() bool { return f.State == Open && f.opening != grudged }

func (f *Fight) beginOpening(w *sim.World) {
	f.opening, w.WarningLeft = f.nextOpening(w), 0
	kind := openings[f.opening]
	if f.opening == grudged { // it is no praise
		w.Warning, w.WarningLeft = kind.banner, w.Slowed(game.Ticks(kind.longest/sim.Tick))
		return
	}
	w.Announce(words.Phrase{ID: kind.banner})
	if f.opening != earned {
		return
	}
	w.Show(&dodged, w.Hero.Chest())
	if w.Hero.HP < sim.FullHP {
		w.Heal(Damage)
	}
}

func (f *Fight) lieOpen(w *sim.World) State {
	const settleTime = 0.6
	if f.Passed(0) {
		f.beginOpening(w)
	}
	if f.Passed(settleTime) { // by now it has come to where it rests
		at, _ := f.Body.WeakPoint()
		Watch(w, at)
		f.supply(w, sim.FullSP)
		f.offerHeart(w)
	}
	f.keepSupplied(w)
	isSpent := f.health <= f.least()
	if f.Time < openings[f.opening].longest && (!isSpent || f.Time < shortestOpening*min(w.Pace, 1)) {
		return Open
	}
	f.Round, f.step = f.Round+1, 0
	if f.health > 0 {
		return Readying
	}
	return f.losePhase(w)
}
