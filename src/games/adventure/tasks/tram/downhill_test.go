package tram

import (
	"testing"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

func TestEachRunOfADownhillLineFalls(t *testing.T) {
	const questions = 2
	p := stage.NewPlan(&stage.Stage{}).Zone(&stage.Zone{})
	route := LayDownhill(p, "downhill", questions, -50, 30)
	fall := route.Near.At[1] - route.Far.At[1]
	if len(route.Yards) != questions || space.Abs(fall-(questions+1)*DownhillFall) > 0.05 {
		t.Errorf("it has %d junctions, and falls %.2f m", len(route.Yards), fall)
	}
}
