package lesson

import (
	"fmt"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui/uitest"
)

var tries = map[Kind]sim.Controls{
	Walk: {Aside: 1}, Look: {Turn: -0.03}, Run: {Ahead: 1, Run: true}, Jump: {Jump: true},
	Fire: {Fire: [2]bool{true}}, SecondWeapon: {Fire: [2]bool{false, true}}, Overpower: {Overpower: true},
}

func layOne(kind Kind) func(*stage.Plan) {
	return func(p *stage.Plan) {
		p.Round(16)
		On(p, kind)
	}
}

func TestALessonIsDoneByItsOwnControlAlone(t *testing.T) {
	for kind := range tries {
		for tried, c := range tries {
			w := simtest.World(layOne(kind))
			simtest.Run(w, 2*game.Second, c)
			isEnough := tried == kind || kind == Walk && tried == Run
			if w.Areas[0].IsDone != isEnough {
				t.Errorf("lesson %d, with control %d: done is %v", kind, tried, !isEnough)
			}
		}
	}
}

func TestATapIsEnoughEvenWithNoSPOrASpentOverpower(t *testing.T) {
	for _, kind := range []Kind{Jump, Fire, SecondWeapon, Overpower} {
		w := simtest.World(layOne(kind))
		w.Hero.Locked, w.Hero.Recharge = true, sim.OverpowerWait
		w.Step(sim.Controls{})
		w.Step(tries[kind])
		simtest.Run(w, game.Second, sim.Controls{})
		if !w.Areas[0].IsDone {
			t.Errorf("lesson %d is not done", kind)
		}
	}
}

func TestBotsLearnThemAllAndRandomPlayNeverSticks(t *testing.T) {
	level := simtest.Stage(func(p *stage.Plan) {
		p.Path(6, 4)
		p.Bend(6, 10, 70, 1)
		for kind := range Overpower + 1 {
			p.Area(stage.AreaName(fmt.Sprint("lesson-", kind)))
			p.Path(8, 12)
			On(p, kind)
		}
	})
	for _, skill := range []bot.Skill{bot.Pupil, bot.Expert, bot.Sloppy, bot.Masher} {
		simtest.Clear(t, bot.SetupOf(level, 1), skill)
	}
	for i, area := range level.Areas {
		simtest.Wander(t, level, area, game.Seed(i))
	}
}

func TestTheCardShowsThePlayersOwnKeysUntilItIsDone(t *testing.T) {
	box := draw.XYWH(312, 12, 656, view.OverlayHeight)
	for kind, try := range tries {
		w, c := simtest.World(layOne(kind)), uitest.NewCanvas(t)
		c.KeyNames = map[string]string{cards[kind].keys[0]: "Tab"}
		l, _ := w.Here.Actor.(*lesson)
		frame := func() {
			c.Reset()
			l.DrawOverlay(c, w, box)
		}
		simtest.Run(w, game.Second, sim.Controls{})
		frame()
		uitest.CheckLegible(t, c)
		if !slices.ContainsFunc(c.Regions, func(r draw.Region) bool { return r.Text == "Tab" }) {
			t.Errorf("lesson %d does not show the chosen key", kind)
		}
		for _, r := range c.Regions {
			if r.Box.Right() > draw.Stage.W/3 {
				t.Errorf("lesson %d has %q over the way ahead, at %v", kind, r.Text, r.Box)
			}
		}
		c.Measurer = uitest.FixedWidth{}
		if allocations := testing.AllocsPerRun(10, frame); allocations > 0 {
			t.Errorf("lesson %d allocates %v times in a frame", kind, allocations)
		}
		simtest.Run(w, 4*game.Second, try)
		frame()
		if len(c.Ops) > 0 {
			t.Errorf("lesson %d stays in view", kind)
		}
	}
}
