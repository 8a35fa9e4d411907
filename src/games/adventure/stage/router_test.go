package stage_test

import (
	"testing"

	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/stage"
)

type chore struct{}

func (chore) Census() stage.Census { return stage.Census{} }

func TestTheWayHomeFromATasksRoomIsTheSpringBeyondIt(t *testing.T) {
	var hub, porch, room, nook *stage.Floor
	simtest.Stage(func(p *stage.Plan) {
		hub = p.Round(16)
		wing := p.Branch(hub, 90, 0)
		porch = wing.Path(6, 6)
		wing.Area("room")
		room = wing.Path(12, 30)
		wing.Task(chore{})
		wing.Area("nook")
		nook = wing.Round(10)
		wing.SpringTo(hub, 0, 0)
	})
	var router stage.Router
	for from, to := range map[*stage.Floor]*stage.Floor{porch: hub, room: nook, nook: hub} {
		if link := router.Next(from, hub, func(*stage.Area) bool { return true }); link.To != to {
			t.Errorf("floor %d leads to %d, not %d", from.Index, link.To.Index, to.Index)
		}
	}
}
