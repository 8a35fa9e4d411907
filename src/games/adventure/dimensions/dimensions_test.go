package dimensions

import (
	"reflect"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
)

func eachStage(t *testing.T, check func(t *testing.T, s *stage.Stage)) {
	t.Helper()
	for _, id := range stage.Order {
		t.Run(string(id), func(t *testing.T) {
			t.Parallel()
			check(t, Load(id))
		})
	}
}

func count[T any](all []T, is func(T) bool) (n int) {
	for _, each := range all {
		if is(each) {
			n++
		}
	}
	return n
}

func TestEveryStageIsSoundAndIsTheSameEachTime(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		if err := s.Check(); err != nil {
			t.Error(err)
		}
		samePlace := func(a, b stage.Item) bool { return a.Kind == b.Kind && a.At == b.At }
		if !slices.EqualFunc(s.Items, Load(s.ID).Items, samePlace) {
			t.Error("its items differ from one load to the next, and a save knows them by their order")
		}
	})
}

func TestEveryStageTurnsClimbsAndHasALandmarkInItsFirstPicture(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		bends := count(s.Floors, func(f *stage.Floor) bool { return f.Bend != 0 })
		slopes := count(s.Floors, func(f *stage.Floor) bool { return f.Rise != 0 })
		rounds := count(s.Floors, func(f *stage.Floor) bool { return f.IsRound })
		if min(bends, slopes, rounds) < 3 {
			t.Errorf("%d bends, %d slopes and %d round floors", bends, slopes, rounds)
		}
		w := sim.New(bot.SetupOf(s, 1), sim.Checkpoint{})
		view := draw.View{Eye: w.Camera.Eye.At, Focus: w.Camera.Focus.At}
		at, _, isAhead := view.Project(s.Landmark)
		if !isAhead || !draw.Stage.Contains(at) || space.Apart(s.Landmark, w.Hero.At) < 40 {
			t.Errorf("its landmark, at %v, is seen at %v", s.Landmark, at)
		}
	})
}

// hasOpenPart reports whether some area needs three tasks, none of which needs another.
func hasOpenPart(s *stage.Stage) bool {
	return slices.ContainsFunc(s.Areas, func(area *stage.Area) bool {
		isLast := func(task *stage.Area) bool {
			return !slices.ContainsFunc(area.Needs, func(other *stage.Area) bool { return slices.Contains(other.Needs, task) })
		}
		return count(area.Needs, isLast) >= 3
	})
}

func TestEveryStageHasAnOpenPartSomeoneToMeetAndThreeSecrets(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		friends := count(s.Gadgets, func(g stage.Gadget) bool {
			_, is := g.(*gadgets.Meeting)
			return is
		})
		if !hasOpenPart(s) || friends == 0 || s.Census().Secrets != 3 {
			t.Errorf("an open part: %v; %d friends; %+v", hasOpenPart(s), friends, s.Census())
		}
		setup := bot.SetupOf(s, 1)
		found := 0
		for _, weapon := range sim.Arsenal[2:] { // a seal needs its own
			setup.Weapons[1] = weapon
			found = max(found, simtest.Clear(t, setup, bot.Explorer).Secrets)
			if found == 3 {
				return
			}
		}
		t.Errorf("a bot finds only %d secrets", found)
	})
}

func TestEveryStageAsksEnoughAndKeepsAFewWallsOfDoors(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		gates := count(s.Areas, func(a *stage.Area) bool {
			_, is := a.Task.(*doors.Gate)
			return is
		})
		if gates < 2 || gates > 3 || s.Census().Questions < 15 {
			t.Errorf("%d walls of doors, and %d questions", gates, s.Census().Questions)
		}
	})
}

func TestNoTwoStagesShareAPlan(t *testing.T) {
	const alike = 5 // tasks of the same kinds in a row
	seen := map[[alike]reflect.Type]stage.ID{}
	for _, id := range stage.Order {
		var kinds []reflect.Type
		for _, area := range Load(id).Areas {
			if area.Task != nil {
				kinds = append(kinds, reflect.TypeOf(area.Task))
			}
		}
		for i := range len(kinds) - alike + 1 {
			run := [alike]reflect.Type(kinds[i:])
			if other, is := seen[run]; is && other != id {
				t.Errorf("%s and %s both have %v", other, id, run)
			}
			seen[run] = id
		}
	}
}

func TestRandomPlayNeverGetsStuckOrPutsTheCameraInAWall(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		for _, area := range s.Areas {
			simtest.Wander(t, s, area, game.Seed(area.Index))
		}
	})
}
