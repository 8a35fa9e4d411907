package screens

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/store"
	"compuclick/src/ui/uitest"
	"compuclick/src/words"
)

func TestProgressShowsAFirstDayAndThenTheJourney(t *testing.T) {
	longerAndLarger := func(c *Config) {
		c.LoadWords = uitest.Longer
		c.Override = func(s *store.Settings) { s.SetOption(game.LargerText.ID, 1) }
	}
	for name, load := range map[string]func(*Config){"English": func(*Config) {}, "longer and larger": longerAndLarger} {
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
			expect(words.Phrase{ID: "progress.total.fluent", Name: guest, Count: 1, Other: 1}, words.Phrase{ID: "progress.journey.stars"})
		})
	}
}
