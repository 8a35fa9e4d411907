package click

import (
	"math"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/maths"
)

var allModes = []game.ModeID{Easy, Normal, Hard, Impossible}

// table is a session under test, with what its latest tick asked for.
type table struct {
	*session
	out game.Events
}

func sit(mode game.ModeID, seed game.Seed) *table {
	modes := Game().Modes
	setup := game.Setup{Mode: modes[slices.Index(allModes, mode)], Seed: seed, Ranked: true}
	return &table{session: newSession(setup)}
}

func (t *table) tick(presses ...draw.Target) {
	in := game.Input{Pointer: t.Pointer}
	for _, target := range presses {
		in.Events = append(in.Events, input.Event{Kind: input.Press, Target: target})
	}
	t.out = game.Events{}
	t.Step(in, &t.out)
}

func (t *table) wait(ticks game.Ticks) {
	for range ticks {
		t.tick()
	}
}

func (t *table) find(match func(chips.Body) bool) draw.Target {
	return chips.Target.Nth(t.Bodies[slices.IndexFunc(t.Bodies, match)].Serial)
}

func (t *table) rightChip() draw.Target {
	return t.find(func(b chips.Body) bool { return !b.IsPowerup && b.Choice == t.question.Answer })
}

func (t *table) wrongChip() draw.Target {
	return t.find(func(b chips.Body) bool { return !b.IsPowerup && b.Choice != t.question.Answer })
}

func (t *table) scoreUpTo(score int) *table {
	for t.score < score {
		t.tick(t.rightChip())
	}
	return t
}

func (t *table) chipsOut() (count int) {
	for _, b := range t.Bodies {
		if !b.IsPowerup {
			count++
		}
	}
	return count
}

// place puts out a powerup without the wait.
func (t *table) place(p chips.Power) draw.Target {
	at, _ := t.FreePlace()
	t.Add(chips.Body{At: at, IsPowerup: true, Power: p})
	return chips.Target.Nth(t.Serials)
}

func (t *table) grab(p chips.Power) { t.tick(t.place(p)) }

// ticksToTimeOut waits for the end.
func (t *table) ticksToTimeOut() (ticks game.Ticks) {
	for ; t.out.Result == nil; ticks++ {
		t.tick()
	}
	return ticks
}

func TestARightAnswerDingsScoresAndStartsAFreshRound(t *testing.T) {
	g := sit(Easy, 1)
	if g.chipsOut() != 2 {
		t.Errorf("the first round has %d chips", g.chipsOut())
	}
	g.wait(7 * game.Second)
	first := g.question.Prompt.Plain()
	g.tick(g.rightChip())
	if g.score != 1 || g.question.Prompt.Plain() == first || g.secondsLeft() != 20 || !slices.Equal(g.out.Sounds, []game.Sound{"ding1"}) {
		t.Errorf("score %d, question %q after %q, %d s, sounds %v", g.score, g.question.Prompt.Plain(), first, g.secondsLeft(), g.out.Sounds)
	}
	if g.tick(g.rightChip()); g.out.Sounds[0] != "ding2" {
		t.Errorf("the second ding is %v", g.out.Sounds)
	}
}

func TestHalfOfTheRoundsAddOneChip(t *testing.T) {
	added, rounds := 0, 0
	for seed := range game.Seed(60) {
		for g := sit(Easy, seed); g.score < 24; rounds++ {
			before := g.chipsOut()
			g.tick(g.rightChip())
			more := g.chipsOut() - before
			if added += more; more != 0 && more != 1 {
				t.Fatalf("a round added %d chips", more)
			}
		}
	}
	if share := float64(added) / float64(rounds); math.Abs(share-0.5) > 0.05 {
		t.Errorf("%.3f of the rounds added a chip", share)
	}
}

func TestEveryThresholdResetsTheChipsEvenWhenJumpedOver(t *testing.T) {
	for threshold, level := range map[int]maths.Level{25: maths.Triples, 50: maths.Large, 75: maths.Large, 200: maths.Large} {
		for _, doubled := range []bool{false, true} {
			g, want := sit(Normal, 2).scoreUpTo(threshold-1), threshold
			if doubled {
				g.grab(double)
				want++
			}
			g.tick(g.rightChip())
			if g.score != want || g.chipsOut() != 2 || g.level != level || g.roundTime() != 20 {
				t.Errorf("at %d: score %d, %d chipCount, level %d, %v s", want, g.score, g.chipsOut(), g.level, g.roundTime())
			}
		}
	}
}

func TestEachModesTime(t *testing.T) {
	after := func(rounds float64) float64 { return 2 + 18*math.Pow(0.975, rounds) }
	for _, c := range []struct {
		mode    game.ModeID
		score   int
		seconds float64
	}{
		{Easy, 0, 20}, {Easy, 40, 20},
		{Normal, 1, 19.55}, {Normal, 24, after(24)}, {Normal, 25, 20}, {Normal, 53, after(3)},
		{Hard, 25, after(25)}, {Hard, 120, after(120)}, {Impossible, 60, after(60)},
	} {
		g := sit(c.mode, 3).scoreUpTo(c.score)
		if got := float64(g.ticksToTimeOut()) / 60; math.Abs(got-c.seconds) > 0.02 {
			t.Errorf("%s at %d lasts %.3f s, want %.3f", c.mode, c.score, got, c.seconds)
		}
	}
}

func TestEndings(t *testing.T) {
	for _, mode := range allModes {
		g := sit(mode, 4).scoreUpTo(3)
		if g.tick(g.wrongChip()); g.out.Result == nil || g.out.Result.Score != 3 || g.out.Sounds[0] != soundWrong {
			t.Errorf("%s: a wrong answer gave %+v", mode, g.out)
		}
		if g.tick(g.rightChip()); g.score != 3 || g.out.Result != nil {
			t.Errorf("%s: the game went on after its end", mode)
		}
		g = sit(mode, 4)
		if g.ticksToTimeOut(); g.fate != outOfTime || g.out.Sounds[0] != soundTimeout {
			t.Errorf("%s: a time-out gave %v, %+v", mode, g.fate, g.out)
		}
		g = sit(mode, 4)
		if g.grab(slow); g.fate != playing {
			t.Errorf("%s: a powerup ended the game", mode)
		}
		if g.tick(draw.Target{}); (g.fate == strayClick) != (mode == Impossible) {
			t.Errorf("%s: a click on the background gave %v", mode, g.fate)
		}
	}
}

func TestAClickOnTheLastTickBeatsTheTimeOut(t *testing.T) {
	g := sit(Easy, 5)
	g.wait(20*game.Second - 1)
	if g.tick(g.rightChip()); g.fate != playing || g.score != 1 {
		t.Errorf("fate %v, score %d", g.fate, g.score)
	}
}

func TestEachQuestionIsLoggedWithHowItWasAnswered(t *testing.T) {
	g := sit(Easy, 6)
	check := func(want learn.Answer) {
		t.Helper()
		want.Choices = firstChips
		want.How = learn.Picked
		if !slices.Equal(g.out.Answers, []learn.Answer{want}) {
			t.Errorf("logged %+v, want %+v", g.out.Answers, want)
		}
	}
	asked := g.question
	fact := bank.MathsFact(asked.Prompt.Plain())
	g.wait(game.Second - 1)
	g.tick(g.rightChip())
	check(learn.Answer{Fact: fact, Chosen: asked.Answer.Plain(), Took: game.Second.Span(), Outcome: learn.Right})

	g = sit(Easy, 6)
	g.wait(game.Second - 1)
	g.tick(g.wrongChip())
	check(learn.Answer{Fact: fact, Chosen: asked.Wrong[0].Plain(), Took: game.Second.Span(), Outcome: learn.Wrong})

	g = sit(Easy, 6)
	took := g.ticksToTimeOut()
	check(learn.Answer{Fact: fact, Took: took.Span(), Outcome: learn.TimeOut})
}

func TestClicksOnAnOldPictureDoNothing(t *testing.T) {
	g := sit(Impossible, 6)
	right, wrong := g.rightChip(), g.wrongChip()
	if g.tick(right, right, wrong); g.fate != playing || g.score != 1 {
		t.Errorf("fate %v, score %d", g.fate, g.score)
	}
}

func TestASeedFixesEachLevelsQuestionsHoweverItIsPlayed(t *testing.T) {
	asked := func(mode game.ModeID, dawdle game.Ticks, doubled bool) (texts [maths.LevelCount][]string) {
		for g := sit(mode, 7); g.score < 70; g.tick(g.rightChip()) {
			texts[g.level] = append(texts[g.level], g.question.Prompt.Plain())
			g.Pointer.X += 17
			if g.wait(dawdle); doubled {
				g.grab(double)
			}
		}
		return texts
	}
	plain, other := asked(Easy, 0, false), asked(Hard, 50, true)
	for level := range maths.LevelCount {
		if !slices.Equal(plain[level][:10], other[level][:10]) {
			t.Errorf("level %d: %q and %q", level, plain[level], other[level])
		}
	}
}

func TestEasierGoesOnWithTheFirstLevelsQuestionsWhereDoublePointsLeftThem(t *testing.T) {
	for seed := range game.Seed(20) {
		var want, got []quiz.ID
		for g := sit(Easy, seed); g.score < pointsPerTier; g.tick(g.rightChip()) {
			want = append(want, g.question.ID)
		}
		g := sit(Easy, seed)
		for ; g.score < pointsPerTier; g.tick(g.rightChip()) {
			got = append(got, g.question.ID)
			g.grab(double)
		}
		for g.chipCount = maths.MostChoices; len(got) < len(want); {
			g.grab(easier)
			got = append(got, g.question.ID)
			if g.chipsOut() < 10 {
				t.Errorf("seed %d: Easier left %d chips of %d", seed, g.chipsOut(), g.chipCount)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("seed %d: asked %q, want %q", seed, got, want)
		}
	}
}

// humanTime is a quick adult's or a practised child's: read, work out, search the chipCount, aim.
func humanTime(g *table, luck float64) game.Ticks {
	think := [maths.LevelCount]float64{1.2, 2.2, 2.4}[g.level]
	return game.Ticks(60 * (0.3 + think*(0.7+0.6*luck) + 0.1*float64(g.chipsOut()) + 0.7))
}

func TestABotWithHumanReactionsPassesFiftyInEveryMode(t *testing.T) {
	for _, mode := range allModes {
		for seed := range game.Seed(8) {
			g, rng := sit(mode, seed), seed.Stream(99)
			for g.score <= 50 && g.fate == playing {
				g.wait(humanTime(g, rng.Float64()))
				g.tick(g.rightChip())
			}
			if g.fate != playing {
				t.Errorf("%s, seed %d: out of time at %d", mode, seed, g.score)
			}
		}
	}
}

// A class shares a seed across machines and versions, so these must not change.
func TestASeedGivesTheSameQuestionsEverywhere(t *testing.T) {
	g := sit(Easy, 2026)
	var asked []string
	for _, score := range []int{0, 1, 25, 50} {
		asked = append(asked, g.scoreUpTo(score).question.Prompt.Plain())
	}
	if want := []string{"3 − 4", "5 + 8", "7 + 6 + 6", "7 + 51"}; !slices.Equal(asked, want) {
		t.Errorf("asked %#v, want %q", asked, want)
	}
}
