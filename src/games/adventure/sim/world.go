// Package sim is the adventure's rules: one run of one stage, a tick at a time. The rules of each
// kind of task are in a package of their own, under tasks.
package sim

import (
	"math/rand/v2"

	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/learn"
	"compuclick/src/words"
)

// Vec is a place or an offset in metres.
type Vec = space.Vec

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
	Bits    int    `json:"bits,omitempty"`
	Secrets int    `json:"secrets,omitempty"`
}

// Controls is what the player asks for in one tick.
type Controls struct {
	// Ahead and Aside run from −1 to 1, as the camera faces.
	Ahead, Aside float32
	Turn, Tilt   space.Angle
	// Arrow is −1 or 1 while the Turn is the left or right arrow key's.
	Arrow float32
	Run   bool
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

// World is a run. Only its own rules, and those of its tasks and gadgets, change it.
type World struct {
	Setup
	Challenge
	Tally
	Outcome Outcome
	// Now is the floors' clock.
	Now game.Ticks
	// IsListening is set while a voice reads aloud. The run's clock waits for it.
	IsListening bool

	Hero    Hero
	Camera  Camera
	Floors  []Floor
	Bugs    []Bug
	Shots   []Shot
	Orbs    []Orb
	Hazards []Hazard
	Items   []Item
	// Gadgets has one for each of the stage's.
	Gadgets []Actor
	// Aim is what a shot would go for.
	Aim Target

	Progress
	Asking
	Refill Refill
	// Line is the latest thing said. Warning names an attack for as long as WarningLeft counts down.
	Line        Line
	SinceLine   game.Ticks
	Warning     words.ID
	WarningLeft game.Ticks

	// Happened lists the latest tick's happenings.
	Happened []Happening
	// Answers lists the latest tick's answers.
	Answers []learn.Answer

	// unsteady lists the floors that may move or go.
	unsteady []*Floor
	solids   solids
	targets  []Target
	combat
	// held counts down while a scene has the controls and the clock.
	held game.Ticks
}

// New starts a run from a checkpoint; the zero one is the start of the stage.
func New(setup Setup, from Checkpoint) *World {
	w := &World{Setup: setup, Challenge: challengeOf(setup.Difficulty), Tally: from.Tally, SinceLine: game.LongAgo}
	area := w.restore(from)
	w.layFloors()
	w.layItems()
	w.solids.layProps(w.Stage)
	w.Hero = newHero(area.Start, &w.Floors[area.Floors[0].Index])
	w.Hero.HP = min(max(FullHP-from.Hurt, 1), FullHP)
	w.Camera = newCamera(area.Start)
	w.startActors()
	w.populate()
	w.enter(area)
	w.arrange()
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
	w.SinceLine++
	countDown(&w.WarningLeft, &w.held)
	if !w.Won() && !w.IsHeld() && !w.IsListening && !w.IsCorrecting() {
		w.Time++
	}
	c = w.offerRefill(c)
	own := c
	if w.IsHeld() {
		own = Controls{}
	}
	w.arrange()
	w.moveHero(own)
	w.advance(c)
	w.follow(own)
	w.fight(own)
	w.collect()
	if w.Hero.HP <= 0 {
		w.Outcome = Dead
		w.Deaths++
	}
}

// Hold takes the controls for the next tick, stops the run's clock and keeps Martin safe. A scene
// calls it every tick. Its task still sees the controls, so that a jump can skip it.
func (w *World) Hold() { w.held = 2 }

// IsHeld reports whether a scene has the controls.
func (w *World) IsHeld() bool { return w.held > 0 }

// Run returns what the formula needs.
func (w *World) Run() grade.Run {
	mission := w.Stage.Mission
	return grade.Run{
		Difficulty: w.Difficulty, Par: float32(w.Stage.Par), RequiredKills: w.Stage.Kills,
		Penalty: w.Wrong*wrongPenalty + max(mission.Parts-w.MissionDone(), 0)*mission.Penalty,
		Kills:   w.Kills, Deaths: w.Deaths, Overpowers: w.Overpowers, Time: float32(w.Time / game.Second), Damage: float32(w.Damage),
	}
}

func countDown(timers ...*game.Ticks) {
	for _, timer := range timers {
		*timer = max(*timer-1, 0)
	}
}
