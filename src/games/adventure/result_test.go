package adventure

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"compuclick/assets"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/input"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui/uitest"
)

// onResult opens the Prologue's result without playing it.
func onResult(t *testing.T, difficulty Difficulty) (*arcade, *result) {
	t.Helper()
	a := newArcade(t, FreePlay{Year: 3, Difficulty: difficulty})
	a.start(stage.Prologue, game.Fresh)
	playing, ok := a.session.page.(*play)
	if !ok {
		t.Fatalf("%s is on screen", a.screen())
	}
	r := newResult(playing, &game.Events{})
	r.undone, r.wrong, r.finds, r.reveal = 0, 0, finds{}, reveal{}
	a.session.page = r
	return a, r
}

func (r *result) regrade(run grade.Run) {
	r.run, r.score, r.title = run, run.Score(), run.Title(grade.History{})
}

// runScoring returns a run on Normal that loses its points to damage alone.
func runScoring(total int) grade.Run {
	return grade.Run{Difficulty: grade.Normal, Damage: float32(3 * (100 - total))}
}

func TestTheResultShowsItsFigures(t *testing.T) {
	a, r := onResult(t, Story)
	r.regrade(grade.Run{Difficulty: grade.Story, Par: 240, Time: 130, RequiredKills: 10, Kills: 8})
	a.expect("result", "The top score on Story is 50", "Total 50", "All done, no wrong answers|25", "02:10 (target 04:00)|25", "8 / 10|20")
	if said := a.look(); strings.Contains(said, "Bits") || strings.Contains(said, "Deaths") {
		t.Errorf("a row has nothing to say: %s", said)
	}
	r.undone, r.wrong, r.finds = 2, 1, finds{143, 200, 2, 3}
	r.regrade(grade.Run{Difficulty: grade.Story, Penalty: 8, Deaths: 1, Overpowers: 2})
	a.expect("result", "2 not done, 1 wrong answer|21", "× 80%", "2 uses", "Bits|143 / 200", "Secrets|2 / 3")
}

func TestTheFullestResultIsLegibleInEveryLanguage(t *testing.T) {
	a, r := onResult(t, Story)
	a.inEveryLanguage()
	r.free, r.prize, r.undone, r.wrong, r.finds = false, sim.Arsenal[2], 12, 12, finds{1200, 1200, 2, 3}
	for _, run := range []grade.Run{
		{Difficulty: grade.Story, Deaths: 1, Overpowers: 2},
		{Difficulty: grade.Story, Deaths: 3, Overpowers: 2, Damage: 900},
		runScoring(100), runScoring(96), runScoring(85), runScoring(70), runScoring(20),
	} {
		r.regrade(run)
		a.checkLegible()
	}
}

func TestTitlesAreKindInEveryYearUnlessThePlayerChoseOtherwise(t *testing.T) {
	a, r := onResult(t, Normal)
	for title, text := range titles {
		for _, year := range []bank.Year{bank.FirstYear, bank.LastYear} {
			for stored, isKind := range []bool{true, true, false} {
				r.title, r.Year, r.setup.Options = title, year, game.Options{kindTitles.ID: stored}
				isPlain := strings.Contains(a.look(), "|"+string(title)+"|")
				uitest.CheckLegible(t, a.canvas)
				if isPlain == (isKind && text.kind != "") {
					t.Errorf("%s in year %d with %d: %s", title, year, stored, a.look())
				}
			}
		}
	}
}

func TestAFirstPlayThroughEarnsTheTitlesOfTheMean(t *testing.T) {
	for name, c := range map[string]struct {
		totals []int
		want   []grade.Title
	}{
		"excellent": {
			slices.Repeat([]int{95}, 8),
			[]grade.Title{grade.Hero, grade.Superstar, grade.Superstar, grade.Savior, grade.Savior, grade.Savior, grade.GreatMaster, grade.UltraMaster},
		},
		"poor":               {[]int{29, 29, 29, 29}, []grade.Title{grade.Inability, grade.Ineligible, grade.Ineligible, grade.Loser}},
		"one bad stage":      {[]int{50, 10}, []grade.Title{grade.Conscientious, grade.Inability}},
		"a mean just missed": {[]int{94, 95, 100, 95}, []grade.Title{grade.Conscientious, grade.Hero, grade.Hero, grade.Savior}},
	} {
		p := newCampaign()
		var earned []grade.Title
		for i, total := range c.totals {
			title := runScoring(total).Title(p.history(stage.Order[i]))
			p.record(stage.Order[i], total, title)
			earned = append(earned, title)
		}
		if !slices.Equal(earned, c.want) {
			t.Errorf("%s: %q", name, earned)
		}
	}
}

func TestAPoorReplayKeepsTheBestTotalAndTheMasterTitle(t *testing.T) {
	p := newCampaign()
	for _, id := range stage.Order {
		p.record(id, 100, runScoring(100).Title(p.history(id)))
	}
	p.record(stage.Maths, 10, grade.Loser)
	if title := runScoring(10).Title(p.history(stage.Maths)); title != grade.UltraMaster || p.Best[stage.Maths] != 100 {
		t.Errorf("%s, %v", title, p.Best)
	}
}

func TestThePraiseFitsTheGradeAndComesBeforeTheAdvice(t *testing.T) {
	a, r := onResult(t, Normal)
	for total, want := range map[int]string{
		100: "Full marks! Nobody could do better!|Are you ready for the next school year",
		95:  "You won the top grade!|Are you ready",
		94:  "You played so well!|Next time, watch for the red marks",
		65:  "a strong win!|Next time",
		50:  "You beat the stage!|Next time",
		-20: "That was hard, and you finished it!|Next time",
	} {
		r.regrade(runScoring(total))
		a.expect("result", want)
	}
	r.regrade(runScoring(100))
	r.Year = bank.LastYear
	a.expect("result", "could do better!|Play again")
	r.finds = finds{10, 200, 2, 3}
	a.expect("result", "could do better!|There is still a secret")
}

func TestAdviceNeverNamesAFaultThatTheRunDidNotHave(t *testing.T) {
	_, r := onResult(t, Normal)
	rng := rand.New(rand.NewPCG(1, 1))
	some := func(most int) int { return rng.IntN(2) * rng.IntN(most+1) }
	for range 5000 {
		r.undone, r.wrong = some(5), some(8)
		r.regrade(grade.Run{
			Difficulty: difficulties[difficultyOrder[rng.IntN(4)]].value, Par: 300, RequiredKills: 30,
			Penalty: 4*r.wrong + 6*r.undone, Time: float32(300 + some(400)), Kills: 30 - some(30), Damage: float32(some(120)), Deaths: some(2),
		})
		isLacking := grade.LetterOf(r.score.Total) != "S"
		isTrue := map[string]bool{
			"": !isLacking, "year": !isLacking && r.wrong == 0, "harder": r.run.Difficulty < grade.Normal,
			"deaths": r.run.Deaths > 0, "time": isLacking && r.run.Time > r.score.Allowed, "kills": isLacking && r.run.Kills < 30,
			"mission": isLacking && r.undone > 0, "answers": isLacking && r.wrong > 0, "damage": isLacking && r.run.Damage > 0,
		}
		if advice := strings.TrimPrefix(string(r.advice()), "adventure.advice."); !isTrue[advice] {
			t.Fatalf("%q after %+v", advice, r.run)
		}
	}
}

// painted returns the text that is drawn, which during the reveal is not what is described.
func painted(list *draw.List) (texts []string) {
	for _, op := range list.Ops {
		if op.Shape == draw.TextShape {
			texts = append(texts, op.Text)
		}
	}
	return texts
}

func TestTheRevealCountsUpWhileTheFinalFiguresAreDescribedAndThenRests(t *testing.T) {
	for total, wantsConfetti := range map[int]bool{97: true, 65: true, 64: false} {
		a, r := onResult(t, Normal)
		r.finds = finds{143, 200, 2, 3}
		r.regrade(runScoring(total))
		final := a.look()
		atRest, restingOps, mostOps := painted(a.canvas.List), len(a.canvas.Ops), 0
		var out game.Events
		r.tick(&out)
		for ticks := game.Ticks(1); !r.scene().Still; ticks++ {
			if a.look() != final || ticks > 3*game.Second {
				t.Fatalf("after %d ticks: %s", ticks, a.look())
			}
			if ticks == 1 && slices.Contains(painted(a.canvas.List), "Total "+signed(total)) {
				t.Error("the total does not count up")
			}
			mostOps = max(mostOps, len(a.canvas.Ops))
			r.tick(&out)
		}
		a.look()
		if !slices.Equal(painted(a.canvas.List), atRest) || len(a.canvas.Ops) != restingOps || (mostOps > restingOps+50) != wantsConfetti {
			t.Errorf("at %d it drew up to %d things, and ends with %q", total, mostOps, painted(a.canvas.List))
		}
		for _, sound := range out.Sounds {
			if _, err := assets.Files.Open("sounds/" + string(sound) + ".ogg"); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestTheRevealHoldsUpNoInputAndLessMotionSkipsIt(t *testing.T) {
	a, r := onResult(t, Normal)
	r.regrade(runScoring(97))
	var out game.Events
	r.tick(&out)
	a.canvas.Calm = true
	a.look()
	r.handle(input.Event{Kind: input.Press, Target: againButton.Target}, &out)
	if shown := painted(a.canvas.List); !slices.Contains(shown, "Total 97") || !slices.Contains(shown, "S") || out.Then != game.Restart {
		t.Errorf("%q, then %v", shown, out.Then)
	}
}
