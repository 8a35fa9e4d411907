package final1

import (
	"slices"
	"testing"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

func TestTheFourBossesRiseInOrderAndKeepTheLastFourParts(t *testing.T) {
	var parts []int
	for _, area := range Stage().Areas {
		b, is := area.Task.(*boss.Boss)
		if is {
			parts = append(parts, b.Part)
		}
	}
	if !slices.Equal(parts, []int{5, 6, 7, 8}) {
		t.Errorf("they keep the parts %v", parts)
	}
}

// Only the nearest waiting boss looms, so a wing that loops too far back would hide the Dragon.
func TestTheDragonIsTheNearestBossToTheStart(t *testing.T) {
	s := Stage()
	distance := func(name stage.AreaName) float32 { return space.Apart(s.Areas[0].Start.At, s.Area(name).Floors[0].At) }
	for _, name := range []stage.AreaName{"book", "calculator", "kraken"} {
		if distance(name) <= distance("dragon") {
			t.Errorf("the %s is %.0f m away, and the dragon %.0f m", name, distance(name), distance("dragon"))
		}
	}
}

// Nor must the Kraken, who waits far below, take the place of the wings' bosses.
func TestAWingsBossIsTheNearestToTheLid(t *testing.T) {
	s := Stage()
	distance := func(name stage.AreaName) float32 { return space.Apart(s.Landmark, s.Area(name).Floors[0].At) }
	if distance("kraken") <= distance("book") {
		t.Errorf("the kraken is %.0f m away, and the book %.0f m", distance("kraken"), distance("book"))
	}
}

// The spiral is laid by its ends, so a change to any of its parts could take it through the bin.
func TestTheSpiralKeepsOutOfTheBin(t *testing.T) {
	s := Stage()
	for _, floor := range slices.Concat(s.Area("spiral").Floors[2:], s.Area("drain").Floors) {
		outside, _ := floor.Measure(s.Landmark)
		if outside < binTop+1 {
			t.Errorf("a floor of %s is %.1f m from the bin's middle", floor.Area.Name, outside)
		}
	}
}

func TestEveryCrystalCanBeFetchedFromTheJetty(t *testing.T) {
	s := Stage()
	if s.Mission.Parts != 4 {
		t.Errorf("there are %d crystals", s.Mission.Parts)
	}
	var router stage.Router
	for _, item := range s.Items {
		if item.Kind == stage.MissionItem && router.Next(s.Area("jetty").Floors[0], item.Floor, func(*stage.Area) bool { return true }) == nil {
			t.Errorf("there is no way back to the crystal in %s", item.Floor.Area.Name)
		}
	}
}
