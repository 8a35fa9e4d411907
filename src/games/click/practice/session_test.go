package practice

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/game/gametest"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui/uitest"
	"compuclick/src/words"
)

func start(saved game.Saved, missed bank.Fact, seed game.Seed) *session {
	s, _ := Start(game.Setup{Origin: game.Direct, Seed: seed, Ranked: seed == 0, Saved: saved, Missed: missed, Learner: &gametest.Learner{}}).(*session)
	return s
}

var enter = input.Event{Kind: input.KeyPress, Key: input.Enter}

func (s *session) typeIn(text string) (out game.Events) {
	var in game.Input
	for _, r := range text {
		in.Events = append(in.Events, input.Event{Kind: input.Typed, Text: string(r)})
	}
	s.Step(game.Input{Events: append(in.Events, enter)}, &out)
	return out
}

func TestRememberedTopicsOfVersion1AskOnlyThoseTables(t *testing.T) {
	saved, err := os.ReadFile("testdata/state-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	s, asked := start(saved, "", 0), 0
	for ; s.phase == asking; asked++ {
		sum, _ := bank.Fact(s.turn.ID).Sum()
		if out := s.typeIn(s.turn.Answer.Text); !slices.Contains([]int{2, 5, 10}, sum.B) || sum.Op != bank.Times && sum.Op != bank.Divide ||
			out.Answers[0].Outcome != learn.Right || out.Answers[0].Choices != 0 {
			t.Fatalf("%v: %+v", sum, out.Answers)
		}
	}
	if asked != learn.RoundLength || s.Scene().Name != "over" {
		t.Errorf("%d questions, and then %s", asked, s.Scene().Name)
	}
}

func TestTopicsKeepToTheirRangeAndSigns(t *testing.T) {
	for _, negatives := range []bool{false, true} {
		chosen := topics{Source: sums, Ops: bank.Ops[:], Tables: []int{7}, Range: 20, Order: true, Negatives: negatives}
		all := chosen.sums()
		beyond := slices.ContainsFunc(all, func(s bank.Sum) bool {
			return s.Then == "" && (s.Op == bank.Plus || s.Op == bank.Minus) && max(s.A, s.B, s.Value()) > 20
		})
		if beyond || slices.ContainsFunc(all, func(s bank.Sum) bool { return s.Value() < 0 }) != negatives ||
			!slices.ContainsFunc(all, func(s bank.Sum) bool { return s.Then != "" }) {
			t.Errorf("negatives %v: %v", negatives, all)
		}
	}
}

func TestAMissedSumOpensAShortRoundOfItsNeighbours(t *testing.T) {
	s := start(nil, "maths/7×8", 0)
	var asked []string
	for s.phase == asking {
		asked = append(asked, s.turn.Prompt.Text)
		s.typeIn(s.turn.Answer.Text)
	}
	if len(asked) != missedRoundLength || asked[0] != "7 × 8" || !slices.Contains(asked, "8 × 7") {
		t.Errorf("%q", asked)
	}
}

func TestAMissIsExplainedAndComesBackAndASeedAsksTheSameRegardless(t *testing.T) {
	careful, careless := start(nil, "", 5), start(nil, "", 5)
	missed := careless.turn.ID
	if careless.typeIn("999"); careless.phase != explaining {
		t.Fatal("a miss is not explained")
	}
	careless.typeIn("")
	careful.typeIn(careful.turn.Answer.Text)
	for i := range 10 {
		if i == 3 && (careless.turn.ID != missed || len(careless.typeIn(careless.turn.Answer.Text).Answers) != 1) {
			t.Fatalf("%s has not come back", missed)
		}
		if !reflect.DeepEqual(careful.turn, careless.turn) {
			t.Fatalf("%+v and %+v", careful.turn, careless.turn)
		}
		careful.typeIn(careful.turn.Answer.Text)
		careless.typeIn(careless.turn.Answer.Text)
	}
}

func TestEveryExplanationIsLegibleAndEndsOnTheAnswer(t *testing.T) {
	c := uitest.NewCanvas(t)
	all := topics{Ops: bank.Ops[:], Tables: []int{1, 7, 12}, Range: 100, Order: true, Negatives: true}.sums()
	for _, item := range slices.Concat(bank.Topic(bank.Maths, bank.Options{Year: 6}), around(bank.Sum{A: 0, B: 90, Op: bank.Times}), around(bank.Sum{A: 2, B: 3, C: 4, Op: bank.Minus, Then: bank.Plus})) {
		sum, _ := bank.Fact(item.ID).Sum()
		all = append(all, sum)
	}
	for _, sum := range all {
		c.Reset()
		if problem, found := problemOf(sum); found {
			if last := words.English(problem.Working.Steps[len(problem.Working.Steps)-1]); !strings.Contains(last, bank.Numeral(sum.Value())) {
				t.Errorf("%s ends on %q", sum.Solved(), last)
			}
			continue
		}
		drawWhy(c, sum, draw.XYWH(76, 196, 1128, 288))
		uitest.CheckLegible(t, c)
		last, want := c.Regions[len(c.Regions)-1].Text, bank.Numeral(sum.Value())
		if last != want && !strings.HasSuffix(last, "= "+want) {
			t.Errorf("%s ends on %q", sum.Solved(), last)
		}
	}
}
