package bot

import (
	"fmt"
	"slices"
	"strings"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/words"
)

// Activity is what a tick is spent on.
type Activity uint8

// The activities. Fighting is bugs alone, and a boss's questions are Answering.
const (
	Walking Activity = iota
	Jumping
	Collecting
	Fighting
	Answering
	Puzzling
	Riding
	BossFighting
	Refilling
	Watching
	activities
)

func (a Activity) String() string {
	return [...]string{"walking", "jumping", "collecting", "fighting", "answering", "puzzles", "riding", "boss", "refilling", "watching"}[a]
}

// Pacing is where a bot's time in a stage went.
type Pacing struct {
	Total game.Ticks
	Spent [activities]game.Ticks
	// InArea is by the area's index.
	InArea []game.Ticks
	// Lull is the longest stretch with nothing to collect, hit, jump or answer, and LullEnd the area in which it ended.
	Lull    game.Ticks
	LullEnd stage.AreaName
	// Helpless is the time with no SP and nothing to do about it.
	Helpless  game.Ticks
	Questions int
	// Warnings lists the attacks that were announced.
	Warnings []words.ID

	lull game.Ticks
}

// Note takes in the tick that a bot has just played.
func (p *Pacing) Note(b *Bot) {
	if p.InArea == nil {
		p.InArea = make([]game.Ticks, len(b.Areas))
	}
	p.Total++
	p.Spent[b.Doing]++
	p.InArea[b.Here.Index]++
	p.Questions += len(b.Answers)
	if b.Hero.Locked && !b.hasWayToRefill() {
		p.Helpless++
	}
	if b.WarningLeft > 0 && !slices.Contains(p.Warnings, b.Warning) {
		p.Warnings = append(p.Warnings, b.Warning)
	}
	p.lull++
	if b.hasSomethingToDo() {
		p.lull = 0
	}
	if p.lull > p.Lull {
		p.Lull, p.LullEnd = p.lull, b.Here.Name
	}
}

// hasSomethingToDo reports whether this tick collected, hit or jumped, or had a question or a foe before it.
func (b *Bot) hasSomethingToDo() bool {
	isAsked := b.IsAsking() || b.Puzzle != nil && !b.Puzzle.IsSolved()
	hasFoe := b.Aim.Exists() && (b.Aim.Kind == sim.Foe || b.Aim.Kind == sim.Giant)
	isOver := b.Won() || b.Puzzle != nil && b.Puzzle.Kind == sim.Format && b.Puzzle.IsSolved() // all that follows is the ending
	return isOver || (isAsked || hasFoe) && !b.IsHeld() || slices.ContainsFunc(b.Happened, func(h sim.Happening) bool {
		switch h.What {
		case sim.Jumped, sim.Sprung, sim.Struck, sim.Popped, sim.Collected, sim.Picked, sim.Discovered, sim.Energised, sim.Healed:
			return true
		default:
			return false
		}
	})
}

// Share returns the share of the time that an activity took, from 0 to 1.
func (p *Pacing) Share(activity Activity) float32 {
	return float32(p.Spent[activity]) / float32(p.Total)
}

func (p *Pacing) String() string {
	var parts []string
	for activity := range activities {
		if p.Spent[activity] > 0 {
			parts = append(parts, fmt.Sprintf("%s %.0f%%", activity, 100*p.Share(activity)))
		}
	}
	return fmt.Sprintf("%s, %d questions: %s; longest lull %.1f s, ending in %s", p.Total.Clock(), p.Questions,
		strings.Join(parts, ", "), float32(p.Lull)*sim.Tick, p.LullEnd)
}
