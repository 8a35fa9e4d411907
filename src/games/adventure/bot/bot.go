// Package bot plays the adventure with what a keyboard and a mouse can do. The tests and the tour use it.
package bot

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Skill is how well a bot plays.
type Skill struct {
	// Turn is the most radians that it turns in a tick.
	Turn space.Angle
	// It stops for Think at each question, and for Hesitate before each jump and each puzzle's step.
	Think, Hesitate game.Ticks
	// WrongEvery, if set, makes one answer in so many wrong.
	WrongEvery int
	// IsCareful dodges, and never lets its SP run out. HoldsFire never lets go of the button.
	IsCareful, HoldsFire bool
	// Explores goes for the secrets too.
	Runs, SkipsMission, Explores bool
}

// The bots. Pupil plays without fault at a child's pace, and the par times come from it.
var (
	Expert   = Skill{Turn: 0.2, Think: 2 * game.Second, IsCareful: true, Runs: true}
	Pupil    = Skill{Turn: 0.04, Think: 8 * game.Second, Hesitate: game.Second, IsCareful: true}
	Sloppy   = Skill{Turn: 0.02, Think: 8 * game.Second, Hesitate: game.Second, WrongEvery: 5}
	Masher   = Skill{Turn: 0.04, Think: 8 * game.Second, Hesitate: game.Second, HoldsFire: true}
	Explorer = Skill{Turn: 0.2, Think: game.Second, IsCareful: true, Explores: true}
)

// Player is a task, or a gadget, that tells a bot how to play it.
type Player interface {
	// Play is called each tick that the bot is in the task's area, in the air too. It reports
	// whether it has used the tick. If not, the bot fights, fetches and goes on its way.
	Play(b *Bot) bool
}

// Bot looks at the world, and chooses the keys for the next tick.
type Bot struct {
	Skill
	*sim.World
	// Keys is this tick's choice. Ahead and Aside are −1, 0 or 1.
	Keys sim.Controls
	// Doing is what this tick is spent on.
	Doing Activity

	quiz    *sim.Quiz
	answers int
	// waited counts the ticks spent pausing over the step that pondering names.
	waited    game.Ticks
	pondering [3]int
	// detour is the side on which it is going round something, or 0.
	detour float32
	keyboard
}

// New returns a bot.
func New(skill Skill) *Bot { return &Bot{Skill: skill} }

// Controls returns the keys for a world's next tick.
func (b *Bot) Controls(w *sim.World) sim.Controls {
	b.World, b.Keys = w, sim.Controls{}
	if b.CanAct() {
		b.Doing = Walking
	}
	b.decide()
	if w.IsHeld() {
		b.Doing, b.Keys = Watching, sim.Controls{}
	}
	if b.HoldsFire && b.Doing != Answering && b.Doing != Puzzling && b.Doing != Refilling {
		b.Keys.Fire[0] = true
	}
	return b.Keys
}

// CanAct reports whether Martin is on his feet and can be steered.
func (b *Bot) CanAct() bool { return b.Hero.Grounded && b.Hero.Dazed == 0 }

func (b *Bot) decide() {
	if b.refill() {
		return
	}
	task, plays := b.Here.Actor.(Player)
	if plays && task.Play(b) || !b.CanAct() || b.Won() {
		return
	}
	if b.Dodge() || b.Fight() || b.playGadgets() {
		return
	}
	item := b.nextItem()
	area := b.NextTask()
	switch {
	case item != nil && (area == nil || item.Floor.Area.Index <= area.Index):
		b.fetch(item)
	case area != nil && !b.Travel(area.Floors[0]):
		b.Walk(area.Floors[0].At)
	}
}

func (b *Bot) playGadgets() bool {
	return slices.ContainsFunc(b.Gadgets, func(gadget sim.Actor) bool {
		player, plays := gadget.(Player)
		return plays && player.Play(b)
	})
}

// nextItem returns the item to go for: one that is here, or else the first in the stage that can be reached.
func (b *Bot) nextItem() (next *sim.Item) {
	const near = 12
	for i := range b.Items {
		item := &b.Items[i]
		if item.IsDone || !b.Areas[item.Floor.Area.Index].IsOpen {
			continue
		}
		isHere := item.Floor == b.Hero.LastOn.Floor && space.Abs(item.At[1]-b.Hero.At[1]) < 1
		isNeeded := item.Kind == stage.Heart && b.Hero.HP < sim.FullHP-10 || item.Kind == stage.Energy && b.Hero.SP() < sim.FullSP/2
		if isHere && isNeeded && space.Apart(item.At, b.Hero.At) < near {
			return item
		}
		isWanted := item.Kind == stage.MissionItem && !b.SkipsMission || item.Kind == stage.Secret && b.Explores
		if isWanted && (next == nil || item.Floor.Index < next.Floor.Index) {
			next = item
		}
	}
	return next
}

func (b *Bot) fetch(item *sim.Item) {
	const shotRange = 12
	isShot := item.Kind == stage.MissionItem && b.Stage.Mission.Way == stage.ByShot
	middle := item.At.Add(space.Up(sim.ItemHeight))
	switch {
	case isShot && middle.Sub(b.Hero.At).Len() < shotRange && b.Clear(b.Hero.Chest(), middle, 0.1) == 1:
		b.Doing = Collecting
		b.Shoot(middle)
	case b.Travel(item.Floor):
	default:
		b.Doing = Collecting
		b.Walk(item.At)
		const climbReach = 3
		b.Keys.Jump = item.At[1] > b.Hero.At[1]+1 && space.Apart(item.At, b.Hero.At) < climbReach
	}
}

// Pause reports whether it has waited long enough over one step, which two numbers name.
func (b *Bot) Pause(wait game.Ticks, step, part int) bool {
	now := [3]int{b.Here.Index, step, part}
	if now != b.pondering {
		b.pondering, b.waited = now, 0
	}
	b.waited++
	return b.waited > wait
}

// Choice returns the choice that it will take of the question in hand, and whether it has thought long enough.
func (b *Bot) Choice() (choice int, isReady bool) {
	b.Doing = Answering
	if b.quiz != b.Quiz {
		b.quiz = b.Quiz
		b.answers++
	}
	choice = b.Quiz.Right
	if b.WrongEvery > 0 && b.answers%b.WrongEvery == 0 {
		choice = (choice + 1) % len(b.Quiz.Shown)
	}
	return choice, b.Quiz.Age > b.Think
}

// Piece returns the piece that comes next in the puzzle in hand, and whether it has thought long enough.
func (b *Bot) Piece() (piece int, isReady bool) {
	b.Doing = Puzzling
	p := b.Puzzle
	return p.Next(), p.Age > b.Think && !p.IsSolved() && b.Pause(b.Hesitate, -1, len(p.Used))
}
