package bot

import (
	"fmt"

	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
)

// SetupOf returns a run of a stage on Normal in year 3, with the weapons that a campaign has there.
func SetupOf(level *stage.Stage, seed game.Seed) sim.Setup {
	const motionStream = 4
	weapons := [2]sim.Weapon(sim.Arsenal[:2])
	for i, id := range stage.Order {
		if id == level.ID {
			weapons[1] = sim.Arsenal[i+1]
		}
	}
	return sim.Setup{
		Stage: level, Difficulty: grade.Normal, Weapons: weapons, Motion: seed.Stream(motionStream),
		Questions: &sim.Questions{
			Options: bank.Options{Year: 3}, Repeater: course.NewRepeater(nil), Seed: uint64(seed),
			Gates:   learn.NewDealer(uint64(seed), nil, 0, learn.Memory{}),
			Puzzles: learn.NewDealer(uint64(seed), nil, 0, learn.Memory{}),
			Refills: learn.NewDealer(^uint64(seed), nil, 0, learn.Memory{}),
		},
	}
}

// Run is a bot playing a stage, and retrying after each death.
type Run struct {
	*Bot
	Pacing Pacing
	// stuck counts the ticks since a task or a phase was last done.
	stuck    game.Ticks
	furthest float32
}

// NewRun starts a run.
func NewRun(setup sim.Setup, from sim.Checkpoint, skill Skill) *Run {
	return &Run{Bot: &Bot{Skill: skill, World: sim.New(setup, from)}}
}

// Play plays one tick. It fails once the bot has got nowhere for some minutes.
func (r *Run) Play() error {
	const patience = 5 * 60 * game.Second
	if r.Outcome == sim.Dead {
		r.World = sim.New(r.Setup, r.Checkpoint())
	}
	r.Step(r.Controls(r.World))
	r.Pacing.Note(r.Bot)
	r.stuck++
	if reached := r.Share() + float32(r.Here.Phase)/1000; reached > r.furthest {
		r.furthest, r.stuck = reached, 0
	}
	if r.stuck > patience {
		across, along := r.Hero.LastOn.Local(r.Hero.At)
		return fmt.Errorf("%s: stuck %s in %s, %.1f across and %.1f along floor %d of the stage, after %d deaths",
			r.Stage.ID, r.Doing, r.Here.Name, across, along, r.Hero.LastOn.Index, r.Deaths)
	}
	return nil
}

// Clear plays to the end.
func (r *Run) Clear() error {
	for r.Outcome != sim.Cleared {
		if err := r.Play(); err != nil {
			return err
		}
	}
	return nil
}
