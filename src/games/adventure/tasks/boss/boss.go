// Package boss is what all bosses share. Each boss is a package under bosses, which lays its own
// arena, fills in a Boss, and gives it a Body. The Ink Dragon is the example.
//
// A fight is phases. Each starts behind a shield that a right answer drops, and goes on in rounds:
// some attacks, and then an opening. A round holds only its own share of the health, so every
// attack is seen whatever the weapon.
package boss

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/words"
)

// Form tells a boss's first fight from its second.
type Form uint8

// Risen is the same boss brought back in Final 1.
const (
	First Form = iota
	Risen
)

// Boss is a fight as data. It is a stage.Task.
type Boss struct {
	Form Form
	// Speaker gives its name too.
	Speaker *sim.Speaker
	// Taunt is said at a wrong answer, and Farewell when it is beaten.
	Taunt, Farewell words.ID
	// Hint, if set, is what the robot says in an opening, and AskHint at a question, in place of the usual.
	Hint, AskHint words.ID
	// Title, if set, is written large when it is beaten, in place of the usual banner.
	Title  words.ID
	Phases []Phase
	// Part is the program part that it keeps, from 1, or 0 for none. See PartOf.
	Part int
	// Music is "boss" unless it is set.
	Music game.Music

	// Floor is the main one: items drop on it and bugs come out on it. It must be steady.
	Floor *stage.Floor
	// Bounds is the outline that Martin is kept in. The fight starts when he sets foot inside it. It
	// must hold the area's Start, and be over no floor of another area.
	Bounds space.Shape
	// Stand is where he is put for each question, facing the boss. It needs ground under it then.
	Stand space.Spot
	// Size is the radius of a ball round its Face, for the shield and the camera.
	Size float32
	// Overlook, if set, is how far behind the Stand the camera is at a question. A tall boss needs more.
	Overlook float32
	// Helpers are the bugs of a Summon.
	Helpers []stage.Bug
	// Extra counts what its body brings besides, such as a finale's questions.
	Extra stage.Census
	// NewBody is called when a world is made. It may replace the fight's Asker.
	NewBody func(w *sim.World, f *Fight) Body
}

// Phase is a part of a fight, and a checkpoint.
type Phase struct {
	// Line is said as it starts, so the first phase's is the entrance's.
	Line words.ID
	// Rounds come round again while any health is left.
	Rounds []Round
}

// Round is the attacks before one opening. It has one at least.
type Round []Attack

// Attack is known by the warning that announces it. Any that is not a common one is a signature.
type Attack words.ID

// Body is one boss's own rules and picture. It embeds the Fight, and reads that to know what to do.
//
// It may also be a Finisher; a bot.Menace, for its own dangers; a bot.Player, which is asked before
// the usual play; and a view.Talker or a view.Poser.
type Body interface {
	// Arrange moves its loose floors, and adds its solids and any more targets, even when it is Gone.
	// Step moves it in every state: from anywhere in the stage while it is Waiting, and not while foes rest.
	sim.Actor
	// Draw is called in every state, so that it can draw its arena when it is Gone. See Fight.Like.
	view.Drawer
	// Perform works Fight.Attack for a tick, before Step, and reports whether it is over. It hands
	// the common attacks to Fight.Common.
	Perform(w *sim.World) (isOver bool)
	// Face is what the camera looks at.
	Face() sim.Vec
	// WeakPoint is what is shot, and is never over its eyes. With no radius there is none for now.
	// Some weapons reach only 9 m, so in an opening Martin must be able to come that near.
	WeakPoint() (at sim.Vec, radius float32)
}

// Finisher is a body with something still to be done to it when its health is gone.
type Finisher interface {
	// Finale works that for a tick, before Step, and reports whether it is done. It has a checkpoint.
	Finale(w *sim.World, c sim.Controls) (isOver bool)
}

// Signed is a task with attacks that are only its own.
type Signed interface{ Signatures() []words.ID }

// Lay makes the area being laid this fight, once its floors are there.
func Lay(p *stage.Plan, b *Boss) {
	p.Task(b)
	p.Here().Floors[0].PutAt(stage.Bit, p.Here().Start.At) // it draws him in
	b.Floor.Add(&looming{p.Here(), b.Floor.At})
}

// PartOf returns the program part kept by the boss of a subject's stage, in one of its forms.
func PartOf(subject stage.ID, form Form) int {
	subjects := []stage.ID{stage.Chinese, stage.English, stage.Maths, stage.Social}
	return 1 + slices.Index(subjects, subject) + int(form)*len(subjects)
}

// Census implements stage.Task.
func (b *Boss) Census() stage.Census {
	all := b.Extra
	all.Questions += len(b.Phases)
	all.Bits += prizeBits
	return all
}

// Signatures implements Signed.
func (b *Boss) Signatures() (warnings []words.ID) {
	for _, phase := range b.Phases {
		for _, attack := range slices.Concat(phase.Rounds...) {
			if !slices.Contains(commonAttacks[:], attack) && !slices.Contains(warnings, words.ID(attack)) {
				warnings = append(warnings, words.ID(attack))
			}
		}
	}
	return warnings
}

// withoutRepeats returns the fight with each attack only where it first comes. A phase with nothing new keeps one.
func (b *Boss) withoutRepeats() *Boss {
	brief, seen := *b, map[Attack]bool{}
	brief.Phases = slices.Clone(b.Phases)
	for i, phase := range b.Phases {
		var rounds []Round
		for _, round := range phase.Rounds {
			var fresh Round
			for _, attack := range round {
				if !seen[attack] {
					seen[attack], fresh = true, append(fresh, attack)
				}
			}
			if len(fresh) > 0 {
				rounds = append(rounds, fresh)
			}
		}
		if len(rounds) == 0 {
			rounds = []Round{phase.Rounds[0][:1]}
		}
		brief.Phases[i].Rounds = rounds
	}
	return &brief
}

// Start implements sim.Rules.
func (b *Boss) Start(w *sim.World, area *sim.Area) sim.Actor {
	isBrief := w.Difficulty <= grade.Story
	if isBrief {
		b = b.withoutRepeats()
	}
	f := &Fight{Boss: b, isBrief: isBrief, Area: area, Phase: min(area.Phase, len(b.Phases)-1), health: 1, isRetry: area.IsVisited, sinceFlash: game.LongAgo}
	f.bounce = bounce{side: 1, age: game.LongAgo}
	f.Asker = &Pads{Row: b.Stand.Moved(0, 0, padsAhead)}
	if area.IsDone {
		f.State, f.Time = Gone, longGone
	}
	f.Body = b.NewBody(w, f)
	f.shown = f.Strength()
	return actor{f}
}
