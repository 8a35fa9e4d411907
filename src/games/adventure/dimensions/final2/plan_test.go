package final2

import (
	"testing"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// The way is steered by the Core, so a change to any of its parts could move the rest.
func TestTheRingsCloseInOnTheCore(t *testing.T) {
	s := Stage()
	if desk := s.Last().Floors[0].At; desk.Sub(centre).Len() > 1.5 {
		t.Errorf("the desktop is at %v, not at %v", desk, centre)
	}
	outer := centre.Len()
	for _, name := range []stage.AreaName{"depot", "flight", "last-guard", "long-stair"} {
		radius := space.Apart(s.Area(name).Start.At, centre)
		if radius > outer {
			t.Errorf("%s is %.0f m from the Core, and the ring before was %.0f m", name, radius, outer)
		}
		outer = radius
	}
}

func TestTheComputerFacesTheStart(t *testing.T) {
	const widest = 0.35 // radians
	desk := Stage().Last().Floors[0].Middle()
	if aside := space.Abs(space.Turn(desk.Yaw, space.YawOf(centre))); aside > widest {
		t.Errorf("it looks %.2f radians to one side", aside)
	}
}
