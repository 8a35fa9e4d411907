package screens

import (
	"fmt"
	"testing"

	"compuclick/src/game"
	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/bank"
	"compuclick/src/store"
	"compuclick/src/ui/uitest"
	"compuclick/src/words"
)

var progressLoads = map[string]func(*Config){
	"English": func(*Config) {},
	"longer and larger": func(c *Config) {
		c.LoadWords = uitest.Longer
		c.Override = func(s *store.Settings) { s.SetOption(game.LargerText.ID, 1) }
	},
}

func TestProgressShowsAFirstDayAndThenTheJourney(t *testing.T) {
	for name, load := range progressLoads {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, load)
			expect := func(phrases ...words.Phrase) {
				t.Helper()
				r.tap(r.words().Get("app.progress"))
				r.expectLegible()
				for _, phrase := range phrases {
					r.says(r.words().Say(phrase))
				}
				r.tap(r.words().Get("app.back"))
			}
			guest := r.words().Get("app.guest")
			for n := 1; n <= 3; n++ {
				answer := learn.Answer{Fact: bank.FactOf(bank.Times, n, 7).Fact(), Choices: 4, Took: 6 * learn.Second, Outcome: learn.Right}
				r.State.Player.Remember(answer, "click/practice")
			}
			expect(words.Phrase{ID: "progress.total.growing", Name: guest, Count: 3}, words.Phrase{ID: "progress.chart.rights"})
			for range 2 {
				answer := learn.Answer{Fact: "maths/7×7", Took: learn.Second, Outcome: learn.Right, Skill: "times-7", Level: 1}
				r.State.Player.Remember(answer, "click/journey")
			}
			expect(words.Phrase{ID: "progress.journey.rights", Name: guest, Count: 2}, words.Phrase{ID: "journey.placing"})
			r.tap(r.words().Get("app.progress"), r.words().Get("progress.side.facts"))
			r.expectLegible()
			r.says(r.words().Say(words.Phrase{ID: "progress.total.fluent", Name: guest, Count: 1, Other: 1}))
		})
	}
}

// playJourney answers what the coach asks, rightly if the skill is from the year given or before.
func (r *rig) playJourney(knows bank.Year, rounds int) *coach.Progress {
	pupil := coach.Pupil{Record: &learn.Record{}}
	for seed := range uint64(rounds) {
		round := coach.NewRound(pupil, coach.Goal{}, seed)
		for asks := 0; asks < 20 && !round.IsDone(); asks++ {
			ask := round.Next()
			answer := learn.Answer{Fact: bank.Fact(ask.Skill.Fact()), Choices: 4, Took: 5 * learn.Second, Outcome: learn.OutcomeOf(ask.Skill.Year <= knows)}
			if !ask.IsExample {
				round.Note(ask, &answer)
				pupil.Record.Add(&answer)
				r.State.Player.Remember(answer, "click/journey")
			}
		}
	}
	return pupil.Progress()
}

func TestProgressShowsTheJourneysRegionsGainsAndNextStepAndCountsItAsMaths(t *testing.T) {
	for name, load := range progressLoads {
		for _, knows := range []bank.Year{1, 6} {
			t.Run(fmt.Sprint(name, knows), func(t *testing.T) {
				r := newRig(t, load)
				journey := r.playJourney(knows, 4)
				r.tap(r.words().Get("app.progress"))
				r.expectLegible()
				for _, id := range []words.ID{"scenery.number", "scenery.problems", "progress.journey.assumed", "progress.journey.better", "progress.journey.next"} {
					r.says(r.words().Get(id))
				}
				if name == "English" { // a longer name may be cut short
					r.says(r.words().Say(journey.Improved()[0].Name()))
				}
				if next := journey.Next().Skill; next != nil {
					r.says(r.words().Say(next.Name()))
				}
				r.tap(r.words().Get("progress.side.facts"))
				r.expectLegible()
				untried := 0
				for _, region := range r.shown().Regions {
					if region.Text == r.words().Get("app.progress.untried") {
						untried++
					}
				}
				if untried != len(bank.Subjects) { // all but Maths, and the packs
					t.Errorf("%d subjects are untried: %+v", untried, r.describe())
				}
			})
		}
	}
}
