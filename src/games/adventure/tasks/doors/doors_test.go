package doors

import (
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
)

var forward = sim.Controls{Ahead: 1}

func stageOf(count int, roofs ...Roof) *stage.Stage {
	return simtest.Stage(func(p *stage.Plan) {
		p.Path(6, 4)
		p.Bend(6, 10, 70, 1)
		Lay(p, "gate", count, roofs...)
	})
}

func atTheGate(count int) (*sim.World, *gate) {
	level := stageOf(count)
	w := sim.New(bot.SetupOf(level, 1), sim.CheckpointAt(level.Area("gate")))
	read(w)
	g, _ := w.Here.Actor.(*gate)
	return w, g
}

// read waits until a door can be opened.
func read(w *sim.World) {
	for w.Step(sim.Controls{}); w.IsCorrecting() || w.Quiz.Age < toy.ReadTime; {
		w.Step(sim.Controls{})
	}
}

func wrongDoor(w *sim.World) int { return (w.Quiz.Right + 1) % len(w.Quiz.Shown) }

func (g *gate) pastTheWall(w *sim.World) float32 {
	_, _, ahead := g.wall.Local(w.Hero.At)
	return ahead - wallThickness
}

func TestAWrongDoorCostsOnceAndTheRightOneOpens(t *testing.T) {
	w, g := atTheGate(4)
	penalty := w.Run().Penalty
	for miss := 1; miss <= 2; miss++ {
		asked := w.Quiz
		simtest.Put(w, g.door(wrongDoor(w)).Moved(0, 0, -2))
		simtest.RunUntil(t, w, sim.AnsweredWrong, sim.Controls{Ahead: 1, Overpower: true})
		simtest.RunUntil(t, w, sim.Landed, forward)
		if w.Hero.HP != sim.FullHP-10*miss || w.Run().Penalty != penalty+4*miss || w.Missed != asked || w.Quiz.ID == asked.ID ||
			space.Apart(w.Hero.At, g.area.Start.At) > 1 {
			t.Fatalf("miss %d: %+v, at %v", miss, w.Run(), w.Hero.At)
		}
		read(w)
	}
	simtest.Put(w, g.door(w.Quiz.Right).Moved(0, 0, -2))
	simtest.RunUntil(t, w, sim.AnsweredRight, forward)
	simtest.Run(w, game.Second/2, forward)
	if g.pastTheWall(w) < 1 || w.Wrong != 2 {
		t.Errorf("he is at %v", w.Hero.At)
	}
}

func TestAKeyStillHeldNeitherAnswersAgainNorWalksOffTheRoom(t *testing.T) {
	w, g := atTheGate(3)
	simtest.Put(w, g.door(wrongDoor(w)).Moved(0, 0, -2))
	simtest.RunUntil(t, w, sim.AnsweredWrong, forward)
	simtest.Run(w, 3*game.Second, forward)
	if space.Apart(w.Hero.At, g.area.Start.At) > 1 {
		t.Errorf("he has walked on to %v", w.Hero.At)
	}
	w.Step(sim.Controls{})
	simtest.Run(w, 8*game.Second, sim.Controls{Aside: 1, Run: true})
	if w.Damage != 10 || !w.Hero.Grounded {
		t.Errorf("he is at %v, with %d damage", w.Hero.At, w.Damage)
	}
	if back := sim.New(w.Setup, w.Checkpoint()); back.Hero.HP != w.Hero.HP {
		t.Errorf("he left with %d HP, and came back with %d", w.Hero.HP, back.Hero.HP)
	}
}

func TestTheRightDoorIsAnywhere(t *testing.T) {
	w, g := atTheGate(4)
	var rights [4]int
	for range 400 {
		g.ask(w)
		rights[w.Quiz.Right]++
	}
	if slices.Min(rights[:]) < 70 {
		t.Errorf("in 400 questions the doors were right %v times", rights)
	}
}

func TestAGateCannotBeJumpedOrGoneAround(t *testing.T) {
	for _, from := range []sim.Vec{{10.6, 1, -1}, {pitch / 2, 8, -1}, {0, 8, -2}} {
		w, g := atTheGate(3)
		simtest.Put(w, g.wall.Moved(from[0], from[1], from[2]))
		w.Hero.Launch(g.wall.Place(-0.1*from[0], 4, 5).Sub(g.wall.At))
		simtest.Run(w, 4*game.Second, sim.Controls{})
		if g.pastTheWall(w) > 0 || g.area.IsDone || w.Wrong > 0 {
			t.Errorf("from %v he got to %v, with %d wrong", from, w.Hero.At, w.Wrong)
		}
	}
}

func TestAfterwardEveryArchIsOpenAndEveryPierSolid(t *testing.T) {
	level := stageOf(4)
	w := sim.New(bot.SetupOf(level, 1), sim.CheckpointAt(level.Area("after")))
	g, _ := w.Areas[level.Area("gate").Index].Actor.(*gate)
	for i := range 4 {
		for aside, isOpen := range map[float32]bool{0: true, pitch / 2: false} {
			simtest.Put(w, g.door(i).Moved(aside, 0, -2))
			simtest.Run(w, game.Second, sim.Controls{Ahead: 1, Aside: 0.01}) // forward alone would slide him round a pier
			if g.pastTheWall(w) > 0 != isOpen {
				t.Errorf("%v m beside door %d he got to %v", aside, i, w.Hero.At)
			}
		}
	}
}

func TestBotsGetThroughAndRandomPlayNeverSticks(t *testing.T) {
	for count := 3; count <= 4; count++ {
		level := stageOf(count)
		for seed := range game.Seed(6) {
			simtest.Clear(t, bot.SetupOf(level, seed), bot.Skill{Turn: 0.04, Think: game.Second, WrongEvery: 2})
			simtest.Wander(t, level, level.Area("gate"), seed)
			simtest.Wander(t, level, level.Area("after"), seed)
		}
	}
}

func TestTheWholeWallIsBelowTheTallestCard(t *testing.T) {
	const cardFoot = 228
	w, g := atTheGate(4)
	simtest.Run(w, 2*game.Second, sim.Controls{})
	eye := draw.View{Eye: w.Camera.Eye.At, Focus: w.Camera.Focus.At}
	if top, _, _ := eye.Project(g.wall.Place(0, wallHeight+1, 0)); top.Y < cardFoot {
		t.Errorf("its roof is at %v", top.Y)
	}
}

func TestEveryRoofIsCheapAndAFrameAllocatesNothing(t *testing.T) {
	const most = 1500
	for i, roof := range []Roof{Battlements, Eaves(model.Green, model.Yellow), Gables(model.Red), Crest("ABC"), Aerials(model.Cyan)} {
		level := stageOf(4, roof)
		w := sim.New(bot.SetupOf(level, 1), sim.CheckpointAt(level.Area("gate")))
		g, _ := w.Here.Actor.(*gate)
		scene := view.Scene{View: view.New(w, nil, game.Seed(1).Stream(0))}
		scene.Into = &draw.World{View: draw.View{Eye: w.Camera.Eye.At, Focus: w.Camera.Focus.At, FogFar: 200}}
		allocations := testing.AllocsPerRun(20, func() {
			w.Step(sim.Controls{})
			scene.Into.Models = scene.Into.Models[:0]
			g.Draw(scene)
		})
		triangles := len(g.house().Vertices) / 3
		if allocations > 0 || triangles > most || len(scene.Into.Models) == 0 {
			t.Errorf("roof %d: %d triangles, %d models and %v allocations", i, triangles, len(scene.Into.Models), allocations)
		}
	}
}

func TestAKeyHeldFromBeforeTheQuestionOpensNoDoor(t *testing.T) {
	level := stageOf(3)
	w := sim.New(bot.SetupOf(level, 1), sim.CheckpointAt(level.Area("gate")))
	simtest.Run(w, game.Second*7/2, forward)
	simtest.Run(w, game.Second, sim.Controls{})
	if w.Wrong > 0 || w.Solved != nil {
		t.Fatal("the held key answered")
	}
	w.Step(forward)
	if len(w.Answers) != 1 {
		t.Error("a fresh press at the door did not")
	}
}

func TestALongPushOpensADoorButOnlyOnce(t *testing.T) {
	level, missed := stageOf(3), 0
	for seed := range game.Seed(6) {
		w := sim.New(bot.SetupOf(level, seed), sim.CheckpointAt(level.Area("gate")))
		simtest.Run(w, 30*game.Second, forward)
		isDone := w.Areas[level.Area("gate").Index].IsDone
		if isDone == (w.Wrong == 1) || w.Wrong > 1 {
			t.Errorf("seed %d: %d wrong; done is %v", seed, w.Wrong, isDone)
		}
		missed += w.Wrong
	}
	if missed == 0 {
		t.Error("the middle door was always right")
	}
}

func TestAfterAMissAKeyPressedAfreshButEarlyStillOpensADoor(t *testing.T) {
	w, g := atTheGate(3)
	simtest.Put(w, g.door(wrongDoor(w)).Moved(0, 0, -2))
	simtest.RunUntil(t, w, sim.AnsweredWrong, forward)
	for w.IsCorrecting() {
		w.Step(sim.Controls{})
	}
	simtest.Put(w, g.door(w.Quiz.Right).Moved(0, 0, -1))
	simtest.RunUntil(t, w, sim.AnsweredRight, forward)
}

func TestNoDoorOpensWhileAMissIsCorrected(t *testing.T) {
	w, g := atTheGate(3)
	simtest.Put(w, g.door(wrongDoor(w)).Moved(0, 0, -2))
	simtest.RunUntil(t, w, sim.AnsweredWrong, forward)
	simtest.RunUntil(t, w, sim.Landed, sim.Controls{})
	w.Step(sim.Controls{})
	simtest.Put(w, g.door(0).Moved(0, 0, -1))
	for w.IsCorrecting() {
		if w.Step(forward); len(w.Answers) > 0 {
			t.Fatal("he answered a question that he has not seen")
		}
	}
}

func TestEveryDoorLeadsToTheMiddleOfTheWayWithTheWallDown(t *testing.T) {
	for door := range 4 {
		w, g := atTheGate(4)
		for w.Quiz.Right != door {
			g.ask(w)
		}
		read(w)
		simtest.Put(w, g.door(door).Moved(0, 0, -2))
		simtest.RunUntil(t, w, sim.AnsweredRight, forward)
		simtest.Run(w, game.Second/2, forward)
		simtest.Run(w, game.Second, sim.Controls{})
		if right, _, _ := g.wall.Local(w.Hero.At); space.Abs(right) > 1 || g.pastTheWall(w) < 1 || g.sunk < 1 {
			t.Errorf("door %d: he is %.1f m to the right, and the wall has sunk by %.1f", door, right, g.sunk)
		}
		simtest.Put(w, g.wall.Moved(0, 0, porchDepth+10))
		simtest.Run(w, game.Second, sim.Controls{})
		if g.sunk > 0 {
			t.Errorf("door %d: the wall stays down behind the camera", door)
		}
	}
}
