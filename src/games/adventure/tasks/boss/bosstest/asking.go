package bosstest

import (
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// asked returns a fight whose first question has been up for a while.
func asked(t *testing.T, level *stage.Stage, seed game.Seed) (*sim.World, *boss.Fight, *boss.Pads) {
	t.Helper()
	run := Start(level, bot.Pupil, grade.Normal, sim.Pencil, seed)
	Until(t, run, func(f *boss.Fight) bool { return f.State == boss.Shielded && f.Time > 2 })
	f := FightOf(run.World)
	pads, hasPads := f.Asker.(*boss.Pads)
	if !hasPads {
		t.Fatal("it has no pads")
	}
	return run.World, f, pads
}

// checkPads stands Martin at each corner of the right pad's very edge. He holds fire, and at two of them has no SP.
func checkPads(t *testing.T, level *stage.Stage) {
	t.Helper()
	for corner := range 4 {
		w, f, pads := asked(t, level, game.Seed(corner))
		for corner%2 == 0 && !w.Hero.Locked {
			w.Step(sim.Controls{Fire: [2]bool{true, true}})
		}
		right := w.Quiz.Right
		middle := space.Spot{At: pads.Place(right), Yaw: f.Stand.Yaw}
		edge := middle.Turned(45+90*float32(corner)).Place(0, 0, boss.PadRadius-0.1)
		if pads.Width > 0 {
			const inside = 0.47
			edge = middle.Place(float32(corner%2*2-1)*inside*pads.Width, 0, float32(corner/2*2-1)*inside*pads.Length)
		}
		w.Hero.Body = space.BodyAt(edge)
		firing := sim.Controls{Fire: [2]bool{true}}
		w.Step(firing)
		if w.Quiz.Chosen != right {
			t.Errorf("corner %d: he is shown on %d, and not on %d", corner, w.Quiz.Chosen, right)
		}
		simtest.Run(w, game.Second*5/4, firing)
		if f.State == boss.Shielded || w.Wrong > 0 || !w.IsAt(middle.At, 0.5) {
			t.Errorf("corner %d: it is in state %d, with %d wrong, and he is %.1f m from the middle", corner, f.State, w.Wrong, space.Apart(w.Hero.At, middle.At))
		}
	}
}

// checkReach has Martin wait at the Stand, which is no answer, and then stop well short of the right pad.
func checkReach(t *testing.T, level *stage.Stage) {
	t.Helper()
	w, f, pads := asked(t, level, 1)
	for i := range w.Quiz.Shown {
		ground, found := w.Ground(pads.Place(i))
		if !found || space.Abs(ground[1]-pads.Place(i)[1]) > 0.05 {
			t.Errorf("pad %d is at %v, and the ground at %v", i, pads.Place(i), ground)
		}
	}
	simtest.Run(w, 3*game.Second, sim.Controls{})
	if !w.IsAt(f.Stand.At, 0.5) {
		t.Error("he was drawn from the Stand")
	}
	w.Step(sim.Controls{Aside: 1})
	short := space.Spot{At: pads.Place(w.Quiz.Right)}.Facing(f.Stand.At)
	if pads.Places == nil || pads.Width > 0 {
		short.Yaw = f.Stand.Turned(180).Yaw
	}
	w.Hero.Body = space.BodyAt(short.Place(0, 0, boss.PadRadius+boss.PadReach-0.2))
	simtest.Run(w, 5*game.Second/2, sim.Controls{})
	if f.State == boss.Shielded || w.Wrong > 0 {
		t.Errorf("it is in state %d, with %d wrong", f.State, w.Wrong)
	}
}

// checkPicture turns the camera and walks Martin about. The pads must stay where they were, between the card and the talk box.
func checkPicture(t *testing.T, level *stage.Stage) {
	t.Helper()
	const underCard, overTalk, side, slack = 240, 590, 150, 2
	w, f, pads := asked(t, level, 1)
	seen := func(at sim.Vec) draw.Vec {
		place, _, _ := (&draw.View{Eye: w.Camera.Eye.At, Focus: w.Camera.Focus.At}).Project(at)
		return place
	}
	room := draw.XYWH(side, underCard, draw.Stage.W-2*side, overTalk-underCard)
	if !room.Contains(seen(f.Body.Face())) || !room.Contains(seen(w.Hero.At)) {
		t.Errorf("its face is at %v, and his feet at %v", seen(f.Body.Face()), seen(w.Hero.At))
	}
	var labels []draw.Vec
	for i, place := range w.Quiz.Places {
		labels = append(labels, seen(place))
		if pad := seen(pads.Place(i)); !room.Contains(pad) || space.Abs(pad.X-labels[i].X) > 20 {
			t.Errorf("pad %d is at %v, and its label at %v", i, pad, labels[i])
		}
	}
	simtest.Run(w, game.Second, sim.Controls{Turn: 0.05, Tilt: 0.02})
	simtest.Run(w, game.Second/2, sim.Controls{})
	start := w.Hero.At
	simtest.Run(w, game.Second, sim.Controls{Ahead: 1})
	if right, _, ahead := (space.Spot{At: start, Yaw: f.Stand.Yaw}).Local(w.Hero.At); space.Abs(right) > 0.5 || ahead < 4 {
		t.Errorf("going up the picture took him %.1f m right and %.1f m ahead", right, ahead)
	}
	simtest.Run(w, game.Second, sim.Controls{Aside: 1})
	for i, place := range w.Quiz.Places {
		if seen(place).Sub(labels[i]).Len() > slack {
			t.Errorf("label %d went from %v to %v", i, labels[i], seen(place))
		}
	}
}
