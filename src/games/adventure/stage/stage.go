// Package stage describes a place to play in: its floors, how they join, and what stands on them.
// A Plan lays one out. See docs/stages.md.
package stage

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
	"compuclick/src/quiz/bank"
	"compuclick/src/words"
)

// ID names a stage, on the command line and in saves.
type ID string

// The stages.
const (
	Prologue ID = "prologue"
	Chinese  ID = "chinese"
	English  ID = "english"
	Maths    ID = "maths"
	Social   ID = "social"
	Final1   ID = "final1"
	Final2   ID = "final2"
	Inferno  ID = "inferno"
)

// Order is the order that the stages open in.
var Order = [...]ID{Prologue, Chinese, English, Maths, Social, Final1, Final2, Inferno}

// Stage is a place to play in. It never changes once its plan is finished.
type Stage struct {
	ID ID
	// Subjects are taken in turn by the questions.
	Subjects []bank.Subject
	// Par is the seconds allowed for full points.
	Par     int
	Mission Mission
	Music   game.Music
	Horizon Horizon

	// The plan fills in the rest. The stage is won when the task of its last area is done.
	Areas   []*Area
	Floors  []*Floor
	Links   []*Link
	Items   []Item
	Gadgets []Gadget
	Props   []Placed
	// Landmark is the top of what there is to steer by.
	Landmark space.Vec
	// Kills is the pops required for full points.
	Kills int
}

// Mission is what to do with each of the stage's mission items.
type Mission struct {
	Text words.ID
	Way  Way
	// Model is an item, centred on its middle. Done, if set, is what is left in its place.
	Model, Done func() *draw.Mesh
	// Parts counts the items, and Penalty is added for each one left undone. The plan fills in both.
	Parts, Penalty int
}

// Way is how a mission item is done.
type Way uint8

// The ways.
const (
	ByTouch Way = iota
	ByShot
	ByStay
)

// AreaName names an area in saves and on the command line, so it is never changed.
type AreaName string

// Area is some floors with one task at most. It is a checkpoint.
type Area struct {
	Name  AreaName
	Index int
	Zone  *Zone
	// Hint is what the robot says here.
	Hint   words.ID
	Floors []*Floor
	// Start is where Martin is put.
	Start space.Spot
	Task  Task
	// Needs lists the areas whose tasks must be done before this one can be entered.
	Needs []*Area
	// Level is the number of an Inferno floor. Only some of those are checkpoints.
	Level        int
	NoCheckpoint bool
}

// Task is what there is to do in an area. Each kind is a package under tasks, and implements sim.Rules.
type Task interface{ Census() Census }

// Gadget is a thing that does more than stand there, such as a crate. It implements sim.GadgetRules.
type Gadget interface {
	Census() Census
	// Where returns its middle, and the radius that holds all of it.
	Where() (at space.Vec, radius float32)
}

// Census counts what something brings to a stage.
type Census struct {
	// Questions counts those asked of a player who gets each one right.
	Questions, Bugs, Bits, Secrets int
}

func (c *Census) add(other Census) {
	c.Questions += other.Questions
	c.Bugs += other.Bugs
	c.Bits += other.Bits
	c.Secrets += other.Secrets
}

// CensusBefore counts the tasks and the roaming bugs of the areas before one.
func (s *Stage) CensusBefore(area *Area) (all Census) {
	for _, earlier := range s.Areas[:area.Index] {
		all.add(earlier.census())
	}
	return all
}

func (a *Area) census() (all Census) {
	if a.Task != nil {
		all = a.Task.Census()
	}
	for _, floor := range a.Floors {
		all.Bugs += Pops(floor.Bugs...)
	}
	return all
}

// Census counts all that is in the stage.
func (s *Stage) Census() (all Census) {
	for _, area := range s.Areas {
		all.add(area.census())
	}
	for _, gadget := range s.Gadgets {
		all.add(gadget.Census())
	}
	for _, item := range s.Items {
		all.Bits += item.Kind.Worth()
		if item.Kind == Secret {
			all.Secrets++
		}
	}
	return all
}

// Area returns the area with a name, or nil.
func (s *Stage) Area(name AreaName) *Area {
	for _, area := range s.Areas {
		if area.Name == name {
			return area
		}
	}
	return nil
}

// Last returns the area whose task wins the stage.
func (s *Stage) Last() *Area { return s.Areas[len(s.Areas)-1] }

// Item is a thing to pick up.
type Item struct {
	Kind ItemKind
	// At is the ground under it or, over a gap, where that would be.
	At    space.Vec
	Floor *Floor
}

// ItemKind is a kind of Item.
type ItemKind uint8

// The items. A Secret is a golden disk that no beacon marks, and Energy is SP that a bug has dropped.
const (
	Bit ItemKind = iota
	Heart
	MissionItem
	Secret
	Energy
)

// Worth returns the bits that it puts in the purse.
func (k ItemKind) Worth() int {
	const secretWorth = 10
	switch k {
	case Bit:
		return 1
	case Secret:
		return secretWorth
	default:
		return 0
	}
}
