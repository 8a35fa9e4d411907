// Package sim is the adventure's rules: one run of one stage, a tick at a time.
package sim

import (
	"math/rand/v2"

	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/learn"
)

// Setup is what stays the same through a run, deaths and all.
type Setup struct {
	Stage      *stage.Stage
	Difficulty grade.Difficulty
	Weapons    [2]Weapon
	Questions  *Questions
	// NoChinese swaps Chinese for Maths, on a machine with no font for it.
	NoChinese bool
	// Motion moves the enemies.
	Motion *rand.Rand
}

// Tally is what the result screen counts.
type Tally struct {
	Time       game.Ticks `json:"ticks"`
	Wrong      int        `json:"wrong"`
	Kills      int        `json:"kills"`
	Damage     int        `json:"damage"`
	Deaths     int        `json:"deaths"`
	Overpowers int        `json:"overpowers"`
	// Mission has a bit for each mission item done.
	Mission uint16 `json:"mission"`
}

// Checkpoint is all that is needed to carry on a run.
type Checkpoint struct {
	Area int `json:"area"`
	// Phase is the boss's, if the area has one.
	Phase int `json:"phase,omitempty"`
	// Hurt is the HP that he is short of, so that leaving is no way to heal.
	Hurt  int   `json:"hurt,omitempty"`
	Tally Tally `json:"tally"`
}

// Controls is what the player asks for in one tick.
type Controls struct {
	// Ahead and Aside run from −1 to 1, as the camera faces.
	Ahead, Aside float32
	Turn, Tilt   Angle
	Run          bool
	// Jump and Overpower are fresh presses; Fire is held.
	Jump, Overpower bool
	Fire            [2]bool
}

// Outcome is how a run stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Dead
	Cleared
)

// World is a run. Its exported fields are for reading.
type World struct {
	Setup
	challenge
	Tally
	Outcome Outcome
	// Now is the floors' clock.
	Now game.Ticks

	Hero    Hero
	Camera  Camera
	Floors  []Floor
	Bugs    []Bug
	Shots   []Shot
	Orbs    []Orb
	Hazards []Hazard
	Items   []Item
	// Aim is what a shot would go for.
	Aim Target

	Progress
	// Happened lists the latest tick's happenings.
	Happened []Happening
	// Answers lists the latest tick's answers.
	Answers []learn.Answer

	// solids and targets are gathered each tick.
	solids  []solid
	targets []Target
	waiting []arrival
}

// New starts a run from a checkpoint; the zero one is the start of the stage.
func New(setup Setup, from Checkpoint) *World {
	w := &World{Setup: setup, challenge: challengeOf(setup.Difficulty), Tally: from.Tally}
	w.layFloors(from.Area)
	w.Hero = newHero(setup.Stage.Areas[from.Area].Start)
	w.checkpoint, w.Hero.HP = Checkpoint{Area: from.Area, Tally: from.Tally}, min(max(FullHP-from.Hurt, 1), FullHP)
	w.enter(from.Area, from.Phase)
	w.moveFloors()
	w.Camera = newCamera(w.Hero.At)
	w.follow(Controls{})
	return w
}

// Step advances by one tick.
func (w *World) Step(c Controls) {
	w.Happened, w.Answers = w.Happened[:0], w.Answers[:0]
	if w.Outcome != Playing {
		return
	}
	w.Now++
	if !w.Won() {
		w.Time++
	}
	w.moveFloors()
	w.moveHero(c)
	w.follow(c)
	w.takeAim()
	w.attack(c)
	w.moveShots()
	w.moveBugs()
	w.moveBoss()
	w.moveOrbs()
	w.runHazards()
	w.collect()
	w.advance(c)
	if w.Hero.HP <= 0 {
		w.Outcome = Dead
		w.Deaths++
	}
}

// Checkpoint returns where to carry on from. Its bugs come back, so their pops do not count twice.
func (w *World) Checkpoint() Checkpoint {
	c := w.checkpoint
	if c.Tally = w.Tally; w.Hero.HP > 0 {
		c.Hurt = FullHP - w.Hero.HP
	}
	c.Tally.Kills = w.checkpoint.Tally.Kills
	return c
}

// Run returns what the formula needs.
func (w *World) Run() grade.Run {
	mission := w.Stage.Mission
	return grade.Run{
		Difficulty: w.Difficulty, Par: float32(w.Stage.Par), RequiredKills: w.Stage.Kills,
		Penalty: w.Wrong*wrongPenalty + (mission.Parts-w.MissionDone())*mission.Penalty,
		Kills:   w.Kills, Deaths: w.Deaths, Overpowers: w.Overpowers, Time: float32(w.Time / game.Second), Damage: float32(w.Damage),
	}
}

// Happening is something to be heard or seen once.
type Happening struct {
	What What
	At   Vec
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
	Collected
	AnsweredRight
	AnsweredWrong
	Fitted
	Slipped
	Opened
	Reached
	Warned
	ShieldFell
	BossPopped
)

func (w *World) tell(what What, at Vec) { w.Happened = append(w.Happened, Happening{what, at}) }
