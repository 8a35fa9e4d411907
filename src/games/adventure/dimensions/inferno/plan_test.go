package inferno

import (
	"slices"
	"testing"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

func TestNoTwoNeighboursAreOfAKindAndNoKindHasOverAFifth(t *testing.T) {
	levels := floors()
	if len(levels) != 50 {
		t.Fatalf("there are %d floors", len(levels))
	}
	counts := map[kind]int{}
	for i, l := range levels {
		counts[l.kind]++
		if i > 0 && levels[i-1].kind == l.kind {
			t.Errorf("floors %d and %d are both %s", i, i+1, l.kind)
		}
	}
	for kind, count := range counts {
		if 5*count > len(levels) {
			t.Errorf("%d floors are %s", count, kind)
		}
	}
}

func TestEveryFourthFloorIsACheckpointWithAHeart(t *testing.T) {
	s := Stage()
	var got, want []stage.AreaName
	for number := 1; number <= 50; number += 4 {
		want = append(want, nameOf(number))
	}
	for _, area := range s.Areas {
		if area.NoCheckpoint {
			continue
		}
		got = append(got, area.Name)
		hasHeart := slices.ContainsFunc(s.Items, func(item stage.Item) bool { return item.Kind == stage.Heart && item.Floor.Area == area })
		if !hasHeart && area != s.Last() {
			t.Errorf("%s has no heart", area.Name)
		}
	}
	if want = append(want, "firewall"); !slices.Equal(got, want) {
		t.Errorf("the checkpoints are %v", got)
	}
}

// The floors find their own places, so a change to any could take the rest off the volcano.
func TestTheFloorsWindInwardAndUpToTheSummit(t *testing.T) {
	s := Stage()
	summit := s.Last().Floors[0]
	if off := space.Apart(summit.At, vec{}); off > 2 {
		t.Errorf("the summit is %.1f m from the middle", off)
	}
	for i, l := range floors() {
		area := s.Area(nameOf(i + 1))
		if area.Level != i+1 {
			t.Errorf("%s is level %d", area.Name, area.Level)
		}
		at := area.Start.At
		if i > 1 && l.branch == 0 && space.Abs(at[1]-heightAt(space.Apart(at, vec{}))) > 12 {
			t.Errorf("%s starts at %v, which is off the volcano's slope", area.Name, at)
		}
	}
	for _, floor := range s.Floors {
		if floor.At[1] < lavaLevel+2 || floor.At[1] > summit.At[1]+0.01 {
			t.Errorf("a floor of %s is at a height of %.1f", floor.Area.Name, floor.At[1])
		}
	}
}

func TestEveryIceCubeCanBeFetchedFromTheTop(t *testing.T) {
	s := Stage()
	if s.Mission.Parts != 5 || s.Census().Bits > 450 {
		t.Errorf("%d ice cubes and %d bits", s.Mission.Parts, s.Census().Bits)
	}
	var router stage.Router
	for _, item := range s.Items {
		if item.Kind == stage.MissionItem && router.Next(s.Area("summit-steps").Floors[0], item.Floor, func(*stage.Area) bool { return true }) == nil {
			t.Errorf("there is no way back to the ice cube in %s", item.Floor.Area.Name)
		}
	}
}
