package chinese

import (
	"testing"

	"compuclick/src/games/adventure/space"
)

// The spiral is laid by its ends, so a change to any of its parts could move the Dragon off the mountain.
func TestTheSpiralClimbsRoundTheArena(t *testing.T) {
	s := Stage()
	arena := s.Last().Floors[0]
	var turned space.Angle
	for _, floor := range s.Floors {
		if floor.Surface != ledge || floor.Length < 0.99*spiralRadius*floor.Bend || floor.Bend == 0 {
			continue
		}
		turned += floor.Bend
		radius := space.Apart(floor.At, arena.At)
		if space.Abs(radius-spiralRadius) > 1.5 || floor.At[1] >= arena.At[1] {
			t.Errorf("a ledge of %s is %.1f m from the arena's middle, at a height of %.1f", floor.Area.Name, radius, floor.At[1])
		}
	}
	if turned < 2.5*space.QuarterTurn {
		t.Errorf("the spiral turns by only %.1f radians", turned)
	}
}
