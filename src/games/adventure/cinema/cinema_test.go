package cinema

import (
	"math"
	"os"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
)

var testCast = Cast{Martin: model.Martin, Robot: model.RobotOf("test", nil)}

// eachScene starts every scene of the story in turn. Dives lead to a small stage.
func eachScene(t *testing.T, check func(t *testing.T, p *Projector, scene *Scene)) {
	t.Helper()
	scenes := Ending()
	for _, id := range stage.Order {
		scenes = append(scenes, Before(id)...)
	}
	p := &Projector{Destination: NewLocation(harbourMorning.stage())}
	p.Destination.Stage.Music = "chinese"
	for _, scene := range scenes {
		p.Start(scene)
		t.Run(string(scene.Text), func(t *testing.T) { check(t, p, scene) })
	}
}

func drawAt(p *Projector, list *draw.List, seconds float32, isCalm bool) {
	p.now = game.Ticks(seconds * float32(game.Second))
	list.Reset()
	list.Calm = isCalm
	p.Draw(list, testCast, 0)
}

func TestEverySceneIsShortAndPlaysEachOfItsSoundsOnce(t *testing.T) {
	eachScene(t, func(t *testing.T, p *Projector, scene *Scene) {
		t.Helper()
		if scene.Seconds() < 4 || scene.Seconds() > 8 {
			t.Errorf("it lasts %v s", scene.Seconds())
		}
		var out game.Events
		heard := 0
		files := []string{"music/" + string(p.Music()) + ".ogg"}
		for range 20 * game.Second {
			out.Sounds = nil
			p.Step(&out)
			heard += len(out.Sounds)
			for _, sound := range out.Sounds {
				files = append(files, "sounds/"+string(sound)+".ogg")
			}
		}
		if heard == 0 || heard != len(scene.cues) {
			t.Errorf("%d of %d sounds are heard", heard, len(scene.cues))
		}
		for _, file := range files {
			_, err := os.Stat("../../../../assets/" + file)
			if err != nil {
				t.Error(err)
			}
		}
	})
}

func TestEveryFrameIsLightAndAllocatesNothing(t *testing.T) {
	const mostTriangles = 20_000
	var list draw.List
	eachScene(t, func(t *testing.T, p *Projector, scene *Scene) {
		t.Helper()
		play := func() {
			for seconds := float32(0); seconds < scene.Seconds()+4; seconds += 0.25 {
				drawAt(p, &list, seconds, false)
				triangles := 0
				for _, m := range list.World.Models {
					triangles += len(m.Mesh.Vertices) / 3
					if math.IsNaN(float64(m.Place.Det())) {
						t.Fatalf("at %v s a model is placed at %v", seconds, m.Place)
					}
				}
				if triangles == 0 || triangles > mostTriangles {
					t.Fatalf("%d triangles at %v s", triangles, seconds)
				}
			}
		}
		allocations := testing.AllocsPerRun(1, play)
		if allocations > 0 {
			t.Errorf("%v allocations", allocations)
		}
	})
}

func TestTheCameraMovesInEveryShotUnlessThePlayerWantsCalm(t *testing.T) {
	var list draw.List
	eachScene(t, func(t *testing.T, p *Projector, scene *Scene) {
		t.Helper()
		var cut float32
		for i, shot := range scene.shots {
			for _, isCalm := range []bool{false, true} {
				drawAt(p, &list, cut+0.1, isCalm)
				first := list.World.View
				drawAt(p, &list, cut+shot.seconds-0.1, isCalm)
				isHeld := first.Eye == list.World.Eye && first.Focus == list.World.Focus
				if isHeld != isCalm {
					t.Errorf("shot %d, calm %v: the camera goes from %v to %v", i, isCalm, first.Eye, list.World.Eye)
				}
			}
			cut += shot.seconds
		}
	})
}

func TestTheComputerHecklesUntilItIsMended(t *testing.T) {
	for _, id := range stage.Order {
		scenes := Before(id)
		heckles := slices.ContainsFunc(scenes, func(s *Scene) bool { return s.Speaker == wickedComputer })
		last, _ := scenes[len(scenes)-1].shotAt(60)
		if heckles == (id == stage.Inferno) || last.set != destination {
			t.Errorf("%s: heckled %v, and ends in the stage %v", id, heckles, last.set == destination)
		}
	}
}
