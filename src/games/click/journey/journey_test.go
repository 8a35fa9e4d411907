package journey

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/course"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
	"compuclick/src/wardrobe"
	"compuclick/src/words"
)

// Each bot knows the years before its own, learns a skill by missing it twice, and slips now and then.
// It presses only the big button and the chips, three rounds a day.
func TestBotsPlayThroughEachYearFromAFirstStart(t *testing.T) {
	const mostRounds = 60
	for year := 1; year <= 6; year++ {
		t.Run(strconv.Itoa(year), func(t *testing.T) {
			t.Parallel()
			c, luck := inYear(t, year), rand.New(rand.NewPCG(uint64(year), 0))
			misses, kinds, bosses := map[*course.Skill]int{}, map[Kind]int{}, 0
			knows := func(r *round) bool {
				kinds[r.kind]++
				skill := r.ask.Skill
				if int(skill.Year) < year || misses[skill] >= 2 {
					return luck.IntN(20) > 0
				}
				misses[skill]++
				return false
			}
			rounds := 0
			for ; rounds < mostRounds && !hasFinished(c, year); rounds++ {
				r := c.round()
				c.playRound(6*game.Second, knows)
				if r.boss != nil && r.boss.health == 0 {
					bosses++
				}
				if rounds%3 == 2 {
					c.now += learn.Instant(learn.Day)
				}
				c.playOn()
			}
			t.Logf("%d rounds, %d%% right, %d bosses, %d bits, %v", rounds, 100*c.record.Rights/c.record.Answers, bosses, c.pupil.earned(), kinds)
			if rounds == mostRounds || bosses == 0 || len(kinds) < len(Kinds) {
				t.Errorf("it came to year %.1f", c.pupil.progress().WorkingYear())
			}
		})
	}
}

func hasFinished(c *child, year int) bool {
	progress := c.pupil.progress()
	return progress.IsPlaced() && !slices.ContainsFunc(course.Skills(), func(s *course.Skill) bool {
		return int(s.Year) == year && progress.State(s) != coach.Won
	})
}

func canvases(t *testing.T) []*ui.Canvas {
	t.Helper()
	larger := uitest.NewCanvas(t)
	larger.Larger = true
	all := []*ui.Canvas{larger}
	for _, tag := range words.Languages() {
		all = append(all, uitest.NewCanvasIn(t, tag, 1))
	}
	return all
}

// checkingOn has the child's every frame checked, on each canvas.
func (c *child) checkingOn(all []*ui.Canvas) *child {
	c.watch = func() {
		for _, canvas := range all {
			canvas.Reset()
			c.Draw(canvas, 1)
			uitest.CheckLegible(c.t, canvas)
		}
		if c.t.Failed() {
			c.t.FailNow()
		}
	}
	return c
}

func TestEveryBoardOfEverySkillCanBeMissedTaughtAndFinished(t *testing.T) {
	all := canvases(t)
	for _, skill := range course.Skills() {
		for _, kind := range Kinds {
			if !kind.Suits(skill) {
				continue
			}
			t.Run(string(skill.ID)+"/"+string(kind), func(t *testing.T) {
				c := playing(t, skill.ID, kind).checkingOn(all)
				c.wait(game.Second / 2)
				if !c.moveWrong() {
					t.Fatal("no move is wrong")
				}
				c.readLesson()
				c.finishBoard()
				if len(c.answers) != 1 {
					t.Errorf("%+v", c.answers)
				}
			})
		}
	}
}

func TestEveryBossIsBeatenWithItsRegionsSkills(t *testing.T) {
	for _, which := range coach.Bosses() {
		c := newChild(t).start(game.Setup{Ranked: true, Origin: game.Browsing, Year: int(which.Year)}, Launch{})
		c.click(islandTarget.Nth(slices.Index(course.Strands[:], which.Strand)))
		c.click(yearTarget.Nth(int(which.Year)))
		c.click(stopTarget.Nth(len(which.Skills())))
		r := c.round()
		c.playRound(game.Second, func(r *round) bool { return r.answers != 2 })
		for _, answer := range c.answers {
			if skill := course.Find(answer.Skill); skill.Strand != which.Strand && answer.Outcome == learn.Right && answer.Round == "boss" {
				t.Errorf("%v was hit with %s", which, skill.ID)
			}
		}
		if r.boss.health != 0 || c.pupil.progress().BossState(which) != coach.Won || !slices.Contains(c.sounds, soundBossFalls) {
			t.Errorf("%v has %d of %d left after %d answers", which, r.boss.health, r.boss.full, len(c.answers))
		}
	}
}

func TestTheMapsAndTheRoundsEndAreLegibleAndComeToRest(t *testing.T) {
	c := inYear(t, 5)
	c.playRound(5*game.Second, always)
	c.checkingOn(canvases(t))
	rest := func() {
		t.Helper()
		c.wait(settleTime + 1)
		c.look()
		ops := slices.Clone(c.canvas.Ops)
		c.wait(17)
		c.look()
		if !c.Scene().Still || !slices.Equal(ops, c.canvas.Ops) {
			t.Errorf("%s still moves", c.Scene().Name)
		}
	}
	rest()
	c.click(mapButton.Target)
	rest()
	for _, which := range coach.Bosses() {
		c.click(islandTarget.Nth(slices.Index(course.Strands[:], which.Strand)))
		c.click(yearTarget.Nth(int(which.Year)))
		rest()
		c.click(game.BackButton.Target)
	}
	c.click(shopButton.Target)
	c.tick(input.Event{Kind: input.KeyPress, Key: input.Escape})
	c.tick()
	if c.Scene().Name != "map" {
		t.Errorf("the shop led to %s", c.Scene().Name)
	}
}

func TestRandomClicksAndKeysNeverBreakIt(t *testing.T) {
	keys := []input.Key{input.Enter, input.Space, input.Left, input.Right, input.Tab, input.Backspace}
	for seed := range uint64(7) {
		c, rng := inYear(t, int(seed)), rand.New(rand.NewPCG(seed, 1))
		clear(c.options)
		for range 1500 {
			at := draw.Vec{X: rng.Float32() * draw.Stage.W, Y: rng.Float32() * draw.Stage.H}
			regions := c.look()
			press := input.Event{Kind: input.Press, At: at, Target: regions[rng.IntN(len(regions))].Target}
			key := input.Event{Kind: input.KeyPress, Key: keys[rng.IntN(len(keys))]}
			c.tick([]input.Event{press, press, key}[rng.IntN(2):]...)
			c.wait(game.Ticks(rng.IntN(40)))
		}
		if len(c.answers) < 30 {
			t.Errorf("seed %d got stuck on %s after %d answers", seed, c.Scene().Name, len(c.answers))
		}
	}
}

func TestABossHidesChipsUntilItsBugsAreShooed(t *testing.T) {
	c := newChild(t).start(game.Setup{Ranked: true, Origin: game.Browsing, Year: 1}, Launch{})
	c.play(coach.Goal{Boss: coach.Bosses()[0]}, Launch{}, &game.Events{})
	c.checkingOn(canvases(t))
	choices := func() (count int) {
		for _, region := range c.look() {
			if region.Role == draw.RoleChoice {
				count++
			}
		}
		return count
	}
	for c.round().phase != asking {
		c.tick(input.Event{Kind: input.KeyPress, Key: input.Enter})
	}
	all := choices()
	c.wait(chargeTime)
	if choices() != all-2 {
		t.Fatalf("%d of %d chips are in view", choices(), all)
	}
	for _, b := range c.round().Bodies {
		if b.Cover != nil {
			c.click(chips.Target.Nth(b.Serial))
		}
	}
	if choices() != all || len(c.answers) > 0 {
		t.Errorf("%d of %d chips are in view, after %d answers", choices(), all, len(c.answers))
	}
}

func TestAYoungChildIsNeverWrongWhileAChipIsHidden(t *testing.T) {
	c := newChild(t).start(game.Setup{Ranked: true, Origin: game.Browsing, Year: 1}, Launch{})
	c.play(coach.Goal{Boss: coach.Bosses()[0]}, Launch{}, &game.Events{})
	r := c.round()
	for _, hasBug := r.bug(); !hasBug; _, hasBug = r.bug() {
		c.tick()
	}
	open := r.Bodies[slices.IndexFunc(r.Bodies, func(b chips.Body) bool { return b.Cover == nil })]
	for range 2 {
		c.click(chips.Target.Nth(open.Serial))
	}
	if _, hasBug := r.bug(); hasBug || len(c.answers) > 0 {
		t.Errorf("a bug is left: %v; %+v", hasBug, c.answers)
	}
}

func TestAYoungChildsFirstRoundEndsInAHatThatCostsNothing(t *testing.T) {
	c := inYear(t, 1)
	bare := c.pupil.outfit
	c.playRound(7*game.Second, always)
	if c.pupil.outfit == bare || wardrobe.OutfitOf("ana", c.options) != c.pupil.outfit || c.pupil.balance() != c.pupil.earned() {
		t.Fatalf("the options are %v", c.options)
	}
	c.playOn()
	c.playRound(7*game.Second, always)
	if end, _ := c.screen.(*summary); end.present != nil {
		t.Error("there is a second present")
	}
}
