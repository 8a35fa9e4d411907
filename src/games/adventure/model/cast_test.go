package model

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/ui"
)

var everyFriend = []*Friend{Caretaker, Panda, Owl, Professor, Conductor, LostFile, KindChip, Snowman}

func expectBudget(t *testing.T, name string, models []draw.Model, triangles, count int) {
	t.Helper()
	if has := len(verticesOf(models)) / 3; has > triangles || len(models) > count {
		t.Errorf("%s has %d triangles in %d models, and may have %d in %d", name, has, len(models), triangles, count)
	}
}

func martinPosed(pose Pose) []draw.Model {
	return drawnBy(func(world *draw.World, like draw.Model) { Martin.Draw(world, like, pose) })
}

// heightsOf returns the lowest and the highest point of some models.
func heightsOf(models []draw.Model) (low, high float32) {
	low, high = 100, -100
	for _, m := range models {
		for _, v := range m.Mesh.Vertices {
			y := mgl32.TransformCoordinate(v.At, m.Place)[1]
			low, high = min(low, y), max(high, y)
		}
	}
	return low, high
}

func sharesOf(p *Pose) []*float32 {
	return []*float32{
		&p.Pace, &p.Airborne, &p.Land, &p.Lean, &p.Look, &p.Aim, &p.Recoil, &p.Flinch, &p.Think, &p.Carry,
		&p.Ride, &p.Sit, &p.Dive, &p.Cheer, &p.Wave, &p.Dance, &p.Slump, &p.Idle,
	}
}

func TestEachPoseAndFaceLooksDifferent(t *testing.T) {
	poses := []Pose{{}, {Airborne: 1, Rising: 1}, {Mood: HappyFace}, {Mood: SurprisedFace}, {Mood: DeterminedFace}, {Mood: SadFace}}
	for i := range sharesOf(&Pose{}) {
		var pose Pose
		*sharesOf(&pose)[i] = 1
		poses = append(poses, pose)
	}
	var seen [][]draw.Model
	for _, pose := range poses {
		pose.Time = 1
		models := martinPosed(pose)
		if slices.ContainsFunc(seen, func(other []draw.Model) bool { return slices.Equal(models, other) }) {
			t.Errorf("%+v looks like another", pose)
		}
		seen = append(seen, models)
	}
}

func TestNoBlendOfPosesPullsMartinApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		pose := Pose{Time: 600 * rng.Float32(), Stride: 600 * rng.Float32(), Rising: rng.Float32(), Weapon: Red}
		for _, share := range sharesOf(&pose) {
			*share = rng.Float32() * float32(rng.IntN(4)/3)
		}
		for _, m := range martinPosed(pose) {
			isSound := m.Place.Col(3).Vec3().Sub(vec{0, 1, 0}).Len() < 1.5 && m.Place.Det() > 0.3
			if !isSound {
				t.Fatalf("%+v puts a part at %v", pose, m.Place)
			}
		}
	}
}

func TestMartinsFeetStayOnTheGround(t *testing.T) {
	for _, pose := range []Pose{{}, {Idle: 1}, {Land: 1}, {Ride: 1}, {Think: 1}, {Slump: 1}, {Carry: 1}, {Aim: 1}} {
		for step := range 2 * fidgetSeconds {
			pose.Time = float32(step) / 2
			if low, _ := heightsOf(martinPosed(pose)); low < -0.12 || low > 0.03 {
				t.Fatalf("%+v has his lowest point at %v", pose, low)
			}
		}
	}
}

func TestAnAimedToyPointsAheadEvenAtARun(t *testing.T) {
	for step := range 20 {
		hand := Martin.Hand(mgl32.Ident4(), Pose{Aim: 1, Pace: 1, Stride: float32(step) / 7})
		if along := hand.Col(1).Vec3().Normalize(); along[2] < 0.99 {
			t.Errorf("at step %d it points along %v", step, along)
		}
	}
}

func TestFriendsMoveAndCheerAndAreAsTallAsTheySay(t *testing.T) {
	for i, friend := range everyFriend {
		at := func(time float32, isHappy bool) []draw.Model {
			return drawnBy(func(world *draw.World, like draw.Model) { friend.Draw(world, like, time, isHappy) })
		}
		if slices.Equal(at(0, false), at(1, false)) || slices.Equal(verticesOf(at(1, false)), verticesOf(at(1, true))) {
			t.Errorf("friend %d stands still, or has no happy face", i)
		}
		if _, high := heightsOf(at(0, false)); mgl32.Abs(high-friend.Height) > 0.15 {
			t.Errorf("friend %d is %v tall, not %v", i, high, friend.Height)
		}
	}
}

func TestBugsShowWhatTheyAreDoingWithinTheirBudget(t *testing.T) {
	all := map[string]Figure{"shellback": Shellback, "mite": Mite}
	for kind, figure := range Bugs {
		all[fmt.Sprint(kind)] = figure
	}
	for name, figure := range all {
		posed := func(pose BugPose) []draw.Model {
			pose.Time = 0.3
			models := drawnBy(func(world *draw.World, like draw.Model) { figure.DrawBug(world, like, pose) })
			expectBudget(t, name, models, 320, 4)
			return models
		}
		resting := posed(BugPose{})
		if slices.Equal(resting, posed(BugPose{Pace: 1})) {
			t.Errorf("%s runs as it stands", name)
		}
		for _, pose := range []BugPose{{Winding: 1}, {Stunned: 1}} {
			if len(posed(pose)) != len(resting)+1 {
				t.Errorf("%s has no mark over it for %+v", name, pose)
			}
		}
	}
}

func TestDrawingTheCastAllocatesNothing(t *testing.T) {
	var world draw.World
	like, robot := draw.Model{Place: mgl32.Ident4()}, RobotOf("pupil", nil)
	allocations := testing.AllocsPerRun(5, func() {
		world.Models = world.Models[:0]
		Martin.Draw(&world, like, Pose{Pace: 1, Weapon: Red})
		robot.Draw(&world, like, RobotPose{Mood: ui.Happy})
		Shellback.DrawBug(&world, like, BugPose{Winding: 1})
		for _, friend := range everyFriend {
			friend.Draw(&world, like, 1, true)
		}
	})
	if allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
