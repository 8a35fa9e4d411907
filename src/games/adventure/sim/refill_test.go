package sim_test

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
)

func pressing(hand int) (c sim.Controls) {
	c.Fire[hand] = true
	return c
}

func emptyYard() *sim.World { return simtest.World(func(p *stage.Plan) { p.Round(30) }) }

func runDry(t *testing.T, w *sim.World) {
	t.Helper()
	simtest.RunUntil(t, w, sim.Drained, pressing(1))
	w.Step(pressing(1))
}

// takeRefill reads the offer, and holds a button until it has answered.
func takeRefill(t *testing.T, w *sim.World, hand int) learn.Answer {
	t.Helper()
	simtest.Run(w, game.Second, sim.Controls{})
	simtest.Run(w, sim.RefillHold, pressing(hand))
	if len(w.Answers) != 1 {
		t.Fatalf("a fresh hold gave %d answers", len(w.Answers))
	}
	return w.Answers[0]
}

func TestARightRefillFillsTheBarAndSpendsNoShot(t *testing.T) {
	w := emptyYard()
	runDry(t, w)
	right := w.Refill.Quiz.Right
	answer := takeRefill(t, w, right)
	simtest.Run(w, game.Second/3, pressing(right))
	if answer.Outcome != learn.Right || answer.How != learn.Picked || w.Hero.Locked || w.Hero.SP() != sim.FullSP {
		t.Errorf("%+v left %d SP, locked: %v", answer, w.Hero.SP(), w.Hero.Locked)
	}
}

func TestAWrongRefillCostsNothingAndAnotherComes(t *testing.T) {
	w := emptyYard()
	runDry(t, w)
	first := w.Refill.Quiz
	answer := takeRefill(t, w, 1-first.Right)
	if answer.Outcome != learn.Wrong || !w.Refill.IsMissed() || w.Hero.HP != sim.FullHP || w.Wrong != 0 {
		t.Errorf("%+v left %d HP and %d wrong", answer, w.Hero.HP, w.Wrong)
	}
	simtest.Run(w, 4*game.Second, sim.Controls{})
	if !w.Refill.IsOffered() || w.Refill.Quiz == first {
		t.Error("no other question came")
	}
}

func TestHoldingOrMashingFireNeverAnswersARefill(t *testing.T) {
	for seed := range game.Seed(20) {
		w, rng := emptyYard(), seed.Stream(0)
		runDry(t, w)
		for w.Hero.Locked {
			down, up := rng.IntN(200), rng.IntN(int(game.Second)/3)
			if seed%2 == 0 {
				down, up = rng.IntN(int(sim.RefillHold)), 1+rng.IntN(90)
			}
			hand := rng.IntN(2)
			for tick := 0; tick < down+up && w.Hero.Locked; tick++ {
				var c sim.Controls
				c.Fire[hand] = tick < down
				w.Step(c)
				if len(w.Answers) > 0 {
					t.Fatalf("seed %d: a press of %d ticks answered", seed, down)
				}
			}
		}
	}
}

func TestFoesCrawlOnlyWhileARefillIsRead(t *testing.T) {
	w := emptyYard()
	moves := func() (count game.Ticks) {
		for range game.Second {
			w.Step(sim.Controls{})
			if !w.FoesRest() {
				count++
			}
		}
		return count
	}
	runDry(t, w)
	reading := moves()
	simtest.Run(w, 8*game.Second, sim.Controls{})
	ignored := moves()
	w.IsListening = true
	if heard := moves(); reading == 0 || reading > game.Second/4 || ignored != game.Second || heard != reading {
		t.Errorf("in a second they move %d times while it is read, %d later and %d under a voice", reading, ignored, heard)
	}
}

func TestRefillsHaveTwoAnswersAndLeaveTheGatesAlone(t *testing.T) {
	for _, subject := range []bank.Subject{bank.Maths, bank.Chinese, bank.English, bank.Social} {
		plain, refilled := emptyYard(), emptyYard()
		plain.Stage.Subjects[0], refilled.Stage.Subjects[0] = subject, subject
		for range 8 {
			runDry(t, refilled)
			q := refilled.Refill.Quiz
			if len(q.Shown) != 2 || subject != bank.Maths && bank.Fact(q.ID).Subject() != subject {
				t.Fatalf("%s offers %s with %d answers", subject, q.ID, len(q.Shown))
			}
			takeRefill(t, refilled, 1-q.Right)
			simtest.RunUntil(t, refilled, sim.Recharged, sim.Controls{})
			a, b := plain.Ask(3), refilled.Ask(3)
			if a.ID != b.ID || a.Prompt.Plain() != b.Prompt.Plain() {
				t.Fatalf("a gate asks %s, but %s after a refill", a.ID, b.ID)
			}
			refilled.Quiz = nil
		}
	}
}

func TestAQuestionInHandIsTheRefill(t *testing.T) {
	w := emptyYard()
	w.Ask(3)
	runDry(t, w)
	if w.Refill.IsShown {
		t.Error("two questions are asked at once")
	}
}

func TestAMasherRefillsInAboutFourSeconds(t *testing.T) {
	w := emptyYard()
	runDry(t, w)
	w.Release(w.Hero.LastOn, stage.Crawler)
	player, start := bot.New(bot.Masher), w.Now
	for w.Hero.Locked {
		w.Step(player.Controls(w))
	}
	if took := w.Now - start; took < 3*game.Second || took > 6*game.Second {
		t.Errorf("it took %d ticks", took)
	}
}
