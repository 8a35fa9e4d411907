package stage

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"compuclick/assets"
	"compuclick/src/quiz/bank"
)

// Load returns one of the built-in stages.
func Load(id ID) (*Stage, error) {
	data, err := assets.Files.ReadFile("stages/" + string(id) + ".json")
	if err != nil {
		return nil, err
	}
	s, err := Parse(id, data)
	if err != nil {
		return nil, fmt.Errorf("stage %s: %w", id, err)
	}
	return s, nil
}

// Parse reads a stage, and refuses one that could not be played to its end.
func Parse(id ID, data []byte) (*Stage, error) {
	s := &Stage{ID: id}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(s); err != nil {
		return nil, err
	}
	if id == Inferno {
		s.Areas = append(infernoFloors(), s.Areas...)
	}
	if err := s.check(); err != nil {
		return nil, err
	}
	s.layOut()
	if s.Mission.Parts < 1 || s.Mission.Parts > MostMissionParts {
		return nil, fmt.Errorf("it has %d mission items, not from 1 to %d", s.Mission.Parts, MostMissionParts)
	}
	return s, nil
}

// MostMissionParts is how many mission items a stage may have.
const MostMissionParts = 16

// What a walking jump clears with room to spare, since its direction cannot be changed.
const (
	longestGap, highestRise, deepestDrop = 2.6, 1.1, 3
	longestThrow, highestThrow           = 16, 7
	leastSize, mostSize, leastOverlap    = 4.5, 40, 2.5
	longestTravel                        = 20
)

func must(holds bool, fault string) error {
	if holds {
		return nil
	}
	return errors.New(fault)
}

func oneOf[Name ~string](what string, known []Name, given ...Name) error {
	for _, name := range given {
		if !slices.Contains(known, name) {
			return fmt.Errorf("the %s %q is not one of %q", what, name, known)
		}
	}
	return nil
}

var placedBugs = []Bug{Crawler, Spitter, Charger, Splitter, Blot, Bee, Smog, Glitch}

func (s *Stage) check() error {
	if len(s.Areas) == 0 || s.Areas[len(s.Areas)-1].Boss == nil || s.Areas[0].Zone == "" {
		return errors.New("it must start with a zone and end with a boss")
	}
	err := cmp.Or(
		must(len(s.Subjects) > 0 && s.Par > 0 && s.Kills >= 0 && s.Mission.Penalty >= 0, "it needs subjects, a par time, kills and a penalty"),
		oneOf("subject", bank.Subjects[:], s.Subjects...),
		oneOf("way", []Way{ByTouch, ByShot, ByStay}, s.Mission.Way))
	before := &Floor{Size: [2]float32{mostSize, mostSize}}
	for i := 0; i < len(s.Areas) && err == nil; i++ {
		if before, err = s.Areas[i].check(before); err != nil {
			return fmt.Errorf("area %d: %w", i+1, err)
		}
	}
	return err
}

// check returns the area's last floor.
func (a *Area) check(before *Floor) (*Floor, error) {
	err := cmp.Or(
		must(a.Doors == 0 || a.Doors == 3 || a.Doors == 4, "a gate has 3 or 4 doors"),
		must(a.Doors == 0 || a.Puzzle == "" && a.Boss == nil, "a gate has a room to itself"),
		must(a.HasRoom() == (len(a.Floors) == 0), "it needs either floors, or a gate, a puzzle or a boss"),
		must(!a.HasRoom() || a.Pops == 0 && a.Lesson == "", "it has more than one task"),
		must(a.Puzzle != Format || a.Boss != nil, "the format puzzle needs a boss"),
		must(!slices.Contains(a.Floors, nil), "a floor is empty"),
		oneOf("lesson", []Lesson{"", LookLesson, RunLesson, SecondLesson, OverpowerLesson}, a.Lesson),
		oneOf("puzzle", []Puzzle{"", Total, Join, Spell, Guide, Format}, a.Puzzle),
		a.Boss.check())
	if err != nil || a.HasRoom() {
		return a.room(), err
	}
	bugs := 0
	for i, floor := range a.Floors {
		if err := cmp.Or(floor.check(), floor.checkReach(before)); err != nil {
			return nil, fmt.Errorf("floor %d: %w", i+1, err)
		}
		before, bugs = floor, bugs+len(floor.Bugs)
	}
	return before, cmp.Or(
		must(a.Floors[0].Steady() && !a.Floors[0].Bar && before.Steady() && !before.Spring, "it must start and end on a plain floor"),
		must(a.Pops >= 0 && a.Pops <= bugs, "it asks for more pops than it has bugs"))
}

func (f *Floor) check() error {
	furnished := f.Spring || f.Bar || f.Pillars || len(f.Bugs) > 0 || f.Item != "" || f.Left != nil || f.Right != nil
	err := cmp.Or(
		must(min(f.Size[0], f.Size[1]) >= leastSize && max(f.Size[0], f.Size[1]) <= mostSize, "it is too small or too large"),
		must(f.Travel.Len() <= longestTravel && f.Travel[2] >= 0, "it travels too far, or backward"),
		must(f.Steady() || !furnished, "nothing can stand on a floor that moves or blinks"),
		must(!f.Pillars || min(f.Size[0], f.Size[1]) >= 16, "it is too small for pillars"),
		must(!f.Bar || min(f.Size[0], f.Size[1]) >= 9, "it is too small for a bar"),
		oneOf("item", []Item{"", MissionItem, Heart}, f.Item),
		oneOf("bug", placedBugs, f.Bugs...))
	for _, branch := range [...]*Floor{f.Left, f.Right} {
		if branch != nil && err == nil {
			err = cmp.Or(branch.check(), must(branch.Steady() && !branch.Spring && branch.Left == nil && branch.Right == nil &&
				branch.Gap >= 0 && branch.Gap <= longestGap && max(branch.Rise, -branch.Rise) <= highestRise,
				"a dead end must be plain, and a jump away there and back"))
		}
	}
	return err
}

func (f *Floor) checkReach(before *Floor) error {
	if before.Spring {
		return must(f.Steady() && f.Gap >= 4 && f.Gap <= longestThrow && max(f.Rise, -f.Rise) <= highestThrow &&
			max(f.Side, -f.Side) <= longestThrow, "the spring before cannot throw Martin onto it")
	}
	overlap := (f.Size[0]+before.Size[0])/2 - max(f.Side, -f.Side)
	return must(f.Gap >= 0 && f.Gap <= longestGap && f.Rise <= highestRise && f.Rise >= -deepestDrop && overlap >= leastOverlap,
		"it is not an easy jump from the floor before")
}

func (b *Boss) check() error {
	if b == nil {
		return nil
	}
	err := cmp.Or(must(len(b.Phases) > 0, "a boss needs phases"), oneOf("boss", Order[:], b.Of), oneOf("bug", placedBugs, b.Summon))
	for _, phase := range b.Phases {
		err = cmp.Or(err, must(phase.Health > 0 && len(phase.Attacks) > 0, "a phase needs health and attacks"),
			oneOf("attack", []Attack{Slam, Wave, Volley, Beam, Rain, Sweep, Summon}, phase.Attacks...))
	}
	return err
}
