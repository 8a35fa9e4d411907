package boss_test

import (
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/boss/bosstest"
	"compuclick/src/games/adventure/view"
)

// post is the least that a boss can be: it stands still, and has the common attacks and a finale.
type post struct{ *boss.Fight }

func (post) Arrange(*sim.World)            {}
func (post) Step(*sim.World, sim.Controls) {}
func (post) Draw(view.Scene)               {}

func (p post) Perform(w *sim.World) bool            { return p.Common(w, p.Floor.Place(0, 9)) }
func (p post) Face() sim.Vec                        { return p.Floor.Spot(0, 9).Place(0, 5, 0) }
func (p post) WeakPoint() (sim.Vec, float32)        { return p.Face().Sub(space.Up(3)), 1.5 }
func (p post) Finale(*sim.World, sim.Controls) bool { return p.Time > 1 }

func postStage() *stage.Stage { return bosstest.Stage(layPost) }

func layPost(p *stage.Plan, name stage.AreaName) {
	p.Area(name)
	floor := p.Round(28)
	boss.Lay(p, &boss.Boss{
		Speaker: &sim.Speaker{Name: "adventure.boss.beetle"}, Taunt: "adventure.boss.beaten", Size: 3, Helpers: []stage.Bug{stage.Crawler},
		Floor: floor, Bounds: space.Disc(floor.Middle(), 25, 1), Stand: floor.Spot(0, -7),
		Phases: []boss.Phase{
			{Rounds: []boss.Round{{boss.Slam, boss.Wave}, {boss.Beam}}},
			{Rounds: []boss.Round{{boss.Rain, boss.Volley}, {boss.Sweep, boss.Summon}}},
		},
		NewBody: func(_ *sim.World, f *boss.Fight) boss.Body { return post{f} },
	})
}

// playTo returns a fight that has just come to a state.
func playTo(t *testing.T, state boss.State) (*bot.Run, *boss.Fight) {
	t.Helper()
	run := bosstest.Start(postStage(), bot.Expert, grade.Normal, sim.Pencil, 1)
	bosstest.Until(t, run, func(f *boss.Fight) bool { return f.State == state })
	return run, bosstest.FightOf(run.World)
}

func TestTheCommonAttacksMakeAFairFight(t *testing.T) {
	bosstest.Check(t, postStage(), bosstest.Length{Least: 55, Most: 100, Story: 85})
}

func TestNoBlowSkipsAnAttack(t *testing.T) {
	run, _ := playTo(t, boss.Shielded)
	var seen []boss.Attack
	bosstest.Until(t, run, func(f *boss.Fight) bool {
		f.Hurt(run.World, sim.Blow{Damage: 1000}, sim.Vec{})
		if f.State == boss.Attacking && f.Passed(0) {
			seen = append(seen, f.Attack)
		}
		return f.Area.IsDone
	})
	want := []boss.Attack{boss.Slam, boss.Wave, boss.Beam, boss.Rain, boss.Volley, boss.Sweep, boss.Summon}
	if !slices.Equal(slices.Compact(seen), want) {
		t.Errorf("saw %v", seen)
	}
}

func TestAnOpeningTakesMoreDamageAndTheShieldNone(t *testing.T) {
	lossIn := func(state boss.State) float32 {
		run, f := playTo(t, state)
		before := f.Strength()
		f.Hurt(run.World, sim.Blow{Damage: 2}, sim.Vec{})
		return before - f.Strength()
	}
	shielded, attacking, open := lossIn(boss.Shielded), lossIn(boss.Attacking), lossIn(boss.Open)
	if shielded != 0 || attacking <= 0 || open < 2*attacking {
		t.Errorf("it lost %v, %v and %v", shielded, attacking, open)
	}
}

func TestItHoldsOffWhileTheChildReadsOrListens(t *testing.T) {
	for _, state := range []boss.State{boss.Shielded, boss.Readying} {
		run, f := playTo(t, state)
		run.IsListening = state == boss.Readying
		simtest.Run(run.World, 60*game.Second, sim.Controls{})
		if f.State != state || run.Damage > 0 {
			t.Errorf("from state %d it came to %d, and did %d damage", state, f.State, run.Damage)
		}
	}
}

func TestAWrongPadCostsAndAsksAgain(t *testing.T) {
	run, f := playTo(t, boss.Shielded)
	run.WrongEvery = 1
	first := run.Quiz
	bosstest.Until(t, run, func(*boss.Fight) bool { return run.Wrong > 0 })
	simtest.Run(run.World, run.CorrectionLasts(), sim.Controls{})
	if run.Hero.HP != sim.FullHP-10 || f.State != boss.Shielded || run.Quiz == first || !run.IsAt(f.Stand.At, 1) || run.Line.Text.ID != f.Taunt {
		t.Errorf("he has %d HP at %v, and it is in state %d and says %q", run.Hero.HP, run.Hero.At, f.State, run.Line.Text.ID)
	}
}

func TestWalkingOverAPadIsNoAnswerAndHeIsKeptIn(t *testing.T) {
	run, f := playTo(t, boss.Shielded)
	aside, _, _ := f.Stand.Local(run.Quiz.Places[1])
	run.Hero.Body = space.BodyAt(f.Stand.Place(aside, 0, 0))
	wasOnPad := false
	for range 8 * game.Second {
		run.Step(sim.Controls{Ahead: 1})
		wasOnPad = wasOnPad || run.Quiz.Chosen == 1
	}
	if !wasOnPad || run.Wrong > 0 || f.State != boss.Shielded || !f.Bounds.Under(run.Hero.At, 0.01) {
		t.Errorf("on a pad: %v; %d wrong; state %d; at %v", wasOnPad, run.Wrong, f.State, run.Hero.At)
	}
}

func TestAHeldKeyStopsAtTheRowAndIsNoAnswer(t *testing.T) {
	run, f := playTo(t, boss.Shielded)
	simtest.Run(run.World, 6*game.Second, sim.Controls{Ahead: 1})
	_, _, past := space.Spot{At: run.Quiz.Places[0], Yaw: f.Stand.Yaw}.Local(run.Hero.At)
	simtest.Run(run.World, 4*game.Second, sim.Controls{})
	if past > boss.PadRadius+0.5 || run.Wrong > 0 || f.State != boss.Shielded {
		t.Errorf("he went %.1f m past the row; %d wrong; state %d", past, run.Wrong, f.State)
	}
}

func TestGoingToTheLitPadAfterAMissIsNoAnswer(t *testing.T) {
	run, f := playTo(t, boss.Shielded)
	run.WrongEvery = 1
	bosstest.Until(t, run, func(*boss.Fight) bool { return run.Wrong > 0 && !run.Hero.IsThrownBack })
	run.Hero.Body = space.BodyAt(f.GroundAt(run.World, run.Missed.Places[run.Missed.Right]))
	simtest.Run(run.World, run.CorrectionLasts()+3*game.Second, sim.Controls{})
	if run.Wrong != 1 || f.State != boss.Shielded || !run.IsAt(f.Stand.At, 1) {
		t.Errorf("%d wrong; state %d; at %v", run.Wrong, f.State, run.Hero.At)
	}
}

func TestShotsBounceOffUntilItIsTiredAndTheRobotSaysSoOnce(t *testing.T) {
	run, f := playTo(t, boss.Attacking)
	for _, isTold := range []bool{true, false} {
		run.Line = sim.Line{}
		if f.Strike(run.World, 0, sim.Blow{Damage: 9}) || f.Strength() < 1 || (run.Line.Text.ID != "") != isTold {
			t.Errorf("its strength is %v, and the line is %q", f.Strength(), run.Line.Text.ID)
		}
	}
}

func TestAJumpSkipsTheEntrance(t *testing.T) {
	run, f := playTo(t, boss.Entering)
	simtest.Run(run.World, game.Second, sim.Controls{})
	run.Step(sim.Controls{Jump: true})
	if f.State != boss.Shielded {
		t.Errorf("it is in state %d", f.State)
	}
}

func TestARetryKeepsThePhaseAndHasAShortEntrance(t *testing.T) {
	for lost, want := range map[boss.State]boss.State{boss.Reeling: boss.Shielded, boss.Finale: boss.Finale} {
		run, _ := playTo(t, lost)
		w := sim.New(run.Setup, run.Checkpoint())
		simtest.Run(w, game.Second*5/2, sim.Controls{})
		if f := bosstest.FightOf(w); f.State != want || f.Phase != 1 {
			t.Errorf("after state %d it is in state %d of phase %d", lost, f.State, f.Phase)
		}
	}
}

func TestItIsGoneOnceBeaten(t *testing.T) {
	run, _ := playTo(t, boss.Gone)
	bosstest.Win(t, run)
	w := sim.New(run.Setup, run.Checkpoint())
	simtest.Run(w, game.Second, sim.Controls{})
	if bosstest.FightOf(w).State != boss.Gone || w.IsHeld() || len(w.Targets()) > 0 {
		t.Error("it has come back")
	}
}

func TestAnOpeningBringsAHeartWhenOneIsNeeded(t *testing.T) {
	run, _ := playTo(t, boss.Open)
	run.Hero.HP = 10
	simtest.Run(run.World, 2*game.Second, sim.Controls{})
	if run.Hero.HP <= 10 {
		t.Error("he was not healed")
	}
}

func TestThePartsSpellTheCommandInTheOrderThatTheyAreWon(t *testing.T) {
	if first, last := boss.PartOf(stage.Chinese, boss.First), boss.PartOf(stage.Social, boss.Risen); first != 1 || last != len(sim.FormatCommand) {
		t.Errorf("they run from %d to %d", first, last)
	}
}

func TestACleanDodgeEarnsALongerOpeningAndHealth(t *testing.T) {
	opening := func(isHit bool) (seconds float32, healed int, wasDazed bool) {
		run, f := playTo(t, boss.Attacking)
		if isHit {
			run.Hero.Safe = 0
			run.Hit(1)
		}
		const hp = 40
		run.Hero.HP = hp
		bosstest.Until(t, run, func(f *boss.Fight) bool { return f.State == boss.Open })
		healed, wasDazed = run.Hero.HP-hp, f.IsDazed()
		for ; f.State == boss.Open; seconds += sim.Tick {
			run.Step(sim.Controls{})
		}
		return seconds, healed, wasDazed
	}
	if seconds, healed, wasDazed := opening(false); seconds < 10 || healed <= 0 || !wasDazed {
		t.Errorf("after a dodge: %.1f s and %d HP; dazed is %v", seconds, healed, wasDazed)
	}
	if seconds, healed, wasDazed := opening(true); seconds > 3 || healed > 0 || wasDazed {
		t.Errorf("after a hit: %.1f s and %d HP; dazed is %v", seconds, healed, wasDazed)
	}
}

func TestTheNextBossLoomsThoughALaterOneIsNearer(t *testing.T) {
	level := bosstest.Stage(func(p *stage.Plan, name stage.AreaName) {
		layPost(p, name)
		p.Area("between")
		p.Path(6, 60)
		layPost(p, "later")
	})
	w := sim.New(bot.SetupOf(level, 1), sim.Checkpoint{})
	next, later := bosstest.FightOf(w), boss.In(&w.Areas[level.Area("later").Index])
	w.Hero.At = later.Floor.Middle().Place(100, 0, 0)
	if !next.Looms(w) || later.Looms(w) {
		t.Errorf("the next looms: %v; the later one: %v", next.Looms(w), later.Looms(w))
	}
}

func TestAReaderIsNeitherAttackedNorWarnedNorHurt(t *testing.T) {
	for _, state := range []boss.State{boss.Readying, boss.Attacking} {
		run, f := playTo(t, state)
		for range 20 * game.Second {
			if run.IsReadingRefill() {
				break
			}
			run.Hero.Locked = true
			run.Step(sim.Controls{})
		}
		if !run.IsReadingRefill() {
			t.Fatal("no question was offered")
		}
		for run.IsReadingRefill() {
			if f.State != state || run.WarningLeft > 0 || state == boss.Attacking && run.Hit(1) {
				t.Fatalf("from state %d it is in %d, with %d ticks of warning and %d HP lost", state, f.State, run.WarningLeft, run.Damage)
			}
			run.Hero.Locked = true
			run.Step(sim.Controls{})
		}
	}
}
