// Package stage reads, checks and lays out the adventure's stages. See docs/stages.md.
package stage

import (
	"compuclick/src/quiz/bank"
	"compuclick/src/words"
)

// ID names a stage, in its file's name, on the command line and in saves.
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

// Stage is a chain of areas that runs along z.
type Stage struct {
	// Subjects are taken in turn by the questions.
	Subjects []bank.Subject `json:"subjects"`
	// Par is in seconds.
	Par     int     `json:"par"`
	Kills   int     `json:"kills"`
	Mission Mission `json:"mission"`
	Areas   []Area  `json:"areas"`

	ID ID `json:"-"`
	// Floors holds every floor, branches included, in order of area.
	Floors []*Floor `json:"-"`
}

// Mission is what to do with each of the stage's mission items.
type Mission struct {
	Text words.ID `json:"text"`
	Way  Way      `json:"way"`
	// Penalty is added for each item left undone.
	Penalty int `json:"penalty"`
	Parts   int `json:"-"`
}

// Way is how a mission item is done.
type Way string

// The ways.
const (
	ByTouch Way = "touch"
	ByShot  Way = "shoot"
	ByStay  Way = "stay"
)

// Area is a stretch of floors with, at most, one task that opens the way on. A gate, a puzzle and
// a boss each bring their own room, and so list no floors.
type Area struct {
	// Zone names the scenery that starts here.
	Zone   words.ID `json:"zone"`
	Hint   words.ID `json:"hint"`
	Floors []*Floor `json:"floors"`
	// Doors makes it a question gate.
	Doors int `json:"doors"`
	// Pops is how many bugs must be popped, and Lesson what must be tried.
	Pops   int    `json:"pops"`
	Lesson Lesson `json:"lesson"`
	// Puzzle comes after Boss, if there are both.
	Puzzle Puzzle `json:"puzzle"`
	Boss   *Boss  `json:"boss"`

	// Level is the number of an Inferno floor. Only some of those are checkpoints.
	Level        int  `json:"-"`
	NoCheckpoint bool `json:"-"`
	ZoneIndex    int  `json:"-"`
	// Start is where Martin is put, and Limit the z that he cannot pass until the task is done.
	Start Vec     `json:"-"`
	Limit float32 `json:"-"`
}

// HasTask reports whether the area bars the way at first.
func (a *Area) HasTask() bool { return a.HasRoom() || a.Pops > 0 || a.Lesson != "" }

// HasRoom reports whether it is a gate, a puzzle or a boss.
func (a *Area) HasRoom() bool { return a.Doors > 0 || a.Puzzle != "" || a.Boss != nil }

// Room returns the area's last floor, where its task is.
func (a *Area) Room() Box { return a.Floors[len(a.Floors)-1].Box }

// Floor is one platform, placed by how it lies from the one before.
type Floor struct {
	// Size is its width and depth.
	Size [2]float32 `json:"size"`
	Gap  float32    `json:"gap"`
	Side float32    `json:"side"`
	Rise float32    `json:"rise"`
	// Travel makes it go that far and back. The next floor is placed from the far end.
	Travel Vec `json:"travel"`
	// Spring throws Martin to the next floor; Blink comes and goes; Bar sweeps round, to be jumped.
	Spring bool `json:"spring"`
	Blink  bool `json:"blink"`
	Bar    bool `json:"bar"`
	// Pillars stand near the corners, as cover.
	Pillars bool  `json:"pillars"`
	Bugs    []Bug `json:"bugs"`
	Item    Item  `json:"item"`
	// Left and Right are dead ends, each a Gap away from that side.
	Left  *Floor `json:"left"`
	Right *Floor `json:"right"`

	Box  Box `json:"-"`
	Area int `json:"-"`
	// Next is the floor after this one, and nil for a dead end.
	Next *Floor `json:"-"`
}

// Steady reports whether the floor is always where it is, so that Martin can be put back on it.
func (f *Floor) Steady() bool { return f.Travel == Vec{} && !f.Blink }

// Item is a thing that lies in the middle of a floor.
type Item string

// The items.
const (
	MissionItem Item = "mission"
	Heart       Item = "heart"
)

// Bug is a kind of enemy.
type Bug string

// The bugs. Half is only ever what a Splitter leaves.
const (
	Crawler  Bug = "crawler"
	Spitter  Bug = "spitter"
	Charger  Bug = "charger"
	Splitter Bug = "splitter"
	Half     Bug = "half"
	Blot     Bug = "blot"
	Bee      Bug = "bee"
	Smog     Bug = "smog"
	Glitch   Bug = "glitch"
)

// Lesson is a control that has to be tried.
type Lesson string

// The lessons.
const (
	LookLesson      Lesson = "look"
	RunLesson       Lesson = "run"
	SecondLesson    Lesson = "second"
	OverpowerLesson Lesson = "overpower"
)

// Puzzle is a mechanic that comes from a subject.
type Puzzle string

// The puzzles. Format is Spell with the format command for its word.
const (
	Total  Puzzle = "total"
	Join   Puzzle = "join"
	Spell  Puzzle = "spell"
	Guide  Puzzle = "guide"
	Format Puzzle = "format"
)

// Boss is a fight in phases, each behind a shield that a right answer drops.
type Boss struct {
	Name words.ID `json:"name"`
	// Of is the stage whose boss it looks like. In any other stage it has risen again.
	Of ID `json:"of"`
	// Part is set if it keeps a program part.
	Part   bool    `json:"part"`
	Summon Bug     `json:"summon"`
	Phases []Phase `json:"phases"`
}

// Phase is one stretch of a boss's health, and the attacks that it goes round.
type Phase struct {
	Health  int      `json:"health"`
	Attacks []Attack `json:"attacks"`
}

// Attack is something that a boss announces and then does.
type Attack string

// The attacks.
const (
	Slam   Attack = "slam"
	Wave   Attack = "wave"
	Volley Attack = "volley"
	Beam   Attack = "beam"
	Rain   Attack = "rain"
	Sweep  Attack = "sweep"
	Summon Attack = "summon"
)

// ZoneName returns the name of the zone that an area is in.
func (s *Stage) ZoneName(area *Area) words.ID {
	for i := range s.Areas {
		if s.Areas[i].ZoneIndex == area.ZoneIndex {
			return s.Areas[i].Zone
		}
	}
	return ""
}
