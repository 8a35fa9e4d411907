package dimensions

import (
	"testing"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
)

// follow returns the floor at which the router's way toward a goal ends.
func follow(t *testing.T, s *stage.Stage, router *stage.Router, from, goal *stage.Floor) *stage.Floor {
	t.Helper()
	for range s.Floors {
		link := router.Next(from, goal, func(*stage.Area) bool { return true })
		if link == nil {
			return from
		}
		from = link.To
	}
	t.Fatalf("the way to floor %d goes round in a ring through floor %d", goal.Index, from.Index)
	return nil
}

func TestEveryMissionItemCanBeFetchedFromJustBeforeTheLastBoss(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		var router stage.Router
		for _, way := range s.Links {
			if way.To.Area != s.Last() || way.From.Area == s.Last() {
				continue
			}
			for _, item := range s.Items {
				if item.Kind != stage.MissionItem {
					continue
				}
				if follow(t, s, &router, way.From, item.Floor) != item.Floor || follow(t, s, &router, item.Floor, way.From) != way.From {
					t.Errorf("there is no way from %s to the item in %s and back", way.From.Area.Name, item.Floor.Area.Name)
				}
			}
		}
	})
}

func TestEveryFloorLeadsToTheLastBossAndNoWayIsARing(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		var router stage.Router
		for _, area := range s.Areas {
			for _, from := range s.Floors {
				end := follow(t, s, &router, from, area.Floors[0])
				if area == s.Last() && len(from.Links) > 0 && end.Area != area {
					t.Errorf("floor %d, in %s, is a dead end", from.Index, from.Area.Name)
				}
			}
		}
	})
}

// A round floor is tucked into the way that leads to it, so over a slope its rim is a step.
func TestNoRoundFloorIsAWallAcrossTheSlopeThatLeadsToIt(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		for _, link := range s.Links {
			slope, round := link.From, link.To
			if link.Kind != stage.Walk || slope.Rise == 0 || !round.IsRound {
				continue
			}
			_, foot := slope.Measure(round.PushOut(link.Out, sim.HeroRadius))
			if step := round.At[1] - foot; step > stage.StepHeight {
				t.Errorf("in %s, floor %d stands %.2f m above its slope", round.Area.Name, round.Index, step)
			}
		}
	})
}
