package stage

import (
	"slices"
	"strings"
	"testing"

	"compuclick/assets"
)

func count(s *Stage, of func(*Area) int) (total int) {
	for i := range s.Areas {
		total += of(&s.Areas[i])
	}
	return total
}

func TestEveryStageLetsEveryTitleBeEarned(t *testing.T) {
	for _, id := range Order {
		s, err := Load(id)
		if err != nil {
			t.Fatal(err)
		}
		bugs := 0
		for _, floor := range s.Floors {
			bugs += len(floor.Bugs) + 2*len(slices.DeleteFunc(slices.Clone(floor.Bugs), func(b Bug) bool { return b != Splitter }))
		}
		forced := count(s, func(a *Area) int { return a.Pops })
		if asura, monk := 2*bugs >= 3*s.Kills, 3*forced < 2*s.Kills; !asura || !monk {
			t.Errorf("%s asks for %d kills, has %d bugs, and forces %d", id, s.Kills, bugs, forced)
		}
		if traitor := s.Mission.Parts*s.Mission.Penalty >= 52; !traitor {
			t.Errorf("%s: %+v", id, s.Mission)
		}
	}
}

func TestEachDimensionIsFullAndHasThingsOfItsOwn(t *testing.T) {
	for id, own := range map[ID]struct {
		bug    Bug
		puzzle Puzzle
	}{Chinese: {Blot, Join}, English: {Bee, Spell}, Maths: {Splitter, Total}, Social: {Smog, Guide}} {
		s, err := Load(id)
		if err != nil {
			t.Fatal(err)
		}
		last := s.Areas[len(s.Areas)-1]
		if gates := count(s, func(a *Area) int { return min(a.Doors, 1) }); gates < 8 || last.ZoneIndex < 2 || last.Boss.Of != id || !last.Boss.Part ||
			!slices.ContainsFunc(s.Areas, func(a Area) bool { return a.Puzzle == own.puzzle }) ||
			!slices.ContainsFunc(s.Floors, func(f *Floor) bool { return slices.Contains(f.Bugs, own.bug) }) {
			t.Errorf("%s has %d gates, and ends with %+v", id, gates, last)
		}
	}
}

func TestAFaultInAStageIsNamed(t *testing.T) {
	good, err := assets.Files.ReadFile("stages/prologue.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range [][3]string{
		{`"gap": 1.5`, `"gap": 5`, "area 3: floor 3: it is not an easy jump"},
		{`"rise": 0.9`, `"rise": 2`, "not an easy jump"},
		{`"crawler"`, `"creeper"`, `the bug "creeper"`},
		{`"doors": 3`, `"puzzle": "format"`, "needs a boss"},
		{`"doors": 3`, `"doors": 9`, "3 or 4 doors"},
		{`"pops": 1`, `"pops": 40`, "more pops than"},
		{`"pops"`, `"pop"`, `unknown field "pop"`},
		{`"slam"`, `"tickle"`, `the attack "tickle"`},
		{`"gap": 9`, `"gap": 90`, "cannot throw"},
		{`{"size": [8, 8]}`, `null`, "a floor is empty"},
		{`"boss": {"name"`, `"x": {"name"`, "unknown field"},
	} {
		if _, err := Parse(Prologue, []byte(strings.Replace(string(good), fault[0], fault[1], 1))); err == nil || !strings.Contains(err.Error(), fault[2]) {
			t.Errorf("%s: %v", fault[1], err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, id := range []ID{Prologue, Inferno} {
		sample, err := assets.Files.ReadFile("stages/" + string(id) + ".json")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Parse(Maths, data)
		if err == nil && slices.ContainsFunc(s.Areas, func(a Area) bool { return !a.Floors[0].Box.Under(a.Start, 0) }) {
			t.Error("an area starts in the air")
		}
	})
}
