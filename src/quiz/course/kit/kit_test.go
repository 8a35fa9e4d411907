package kit

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestValuesAreWrittenAsInABook(t *testing.T) {
	for want, value := range map[string]Value{
		"9999": Whole(9999), "1,234,567": Whole(1234567), "−12,000": Signed(-12000), "6/8": Fraction(6, 8),
		"1 1/2": Simplest(12, 8), "3": Simplest(12, 4), "1 4/8": Mixed(12, 8), "0.05": Decimal(5, 2), "2.5": Decimal(250, 2),
		"10": Decimal(100, 1), "15%": Percent(15), "$7": Dollars(7), "$1.05": Cents(105), "12 cm": Whole(12).In("cm"),
	} {
		if value.String() != want {
			t.Errorf("%s, want %s", value, want)
		}
	}
	if Whole(-1).In("cm").IsSet() || Fraction(1, 0).IsSet() || Fraction(0, 4).IsSet() {
		t.Error("a value that its kind lacks is set")
	}
}

func TestAFarSlipBringsNoAbsurdNeighbours(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	far := Problem{Answer: Fraction(9, 11), Slips: []Slip{{Value: Fraction(99, 11), Why: Line("far")}}}
	misplaced := Problem{Answer: Decimal(3, 2), Slips: []Slip{{Value: Decimal(3, 1), Why: Line("a place out")}}}
	offered := map[string]bool{}
	for range 200 {
		for _, slip := range far.Wrong(5, rng) {
			if slip.Why.ID == "" && slip.Value.Size.Cmp(Ratio(2, 1)) > 0 {
				t.Fatalf("%v is offered for 9/11", slip.Value)
			}
		}
		for _, slip := range misplaced.Wrong(3, rng) {
			offered[slip.Value.String()] = true
		}
	}
	if !offered["0.3"] || !offered["0.4"] || offered["0.31"] {
		t.Errorf("for 0.03 it offered %v", offered)
	}
}

func TestNearAnswersKeepTheirUnitAndTheirBounds(t *testing.T) {
	problem := Problem{Answer: Decimal(15, 1).In("m").InSteps(5).Within(1, 3)}
	var got []string
	for _, slip := range problem.Wrong(5, rand.New(rand.NewPCG(3, 3))) {
		got = append(got, slip.Value.String())
	}
	if !slices.Equal(got, []string{"1 m", "2 m", "2.5 m", "3 m"}) {
		t.Errorf("it offered %v", got)
	}
}

func TestAMistakeIsOfferedButTheAnswerHasEveryRank(t *testing.T) {
	const draws = 800
	rng := rand.New(rand.NewPCG(1, 1))
	problem := Problem{Answer: Whole(62), Slips: []Slip{{Value: Whole(62), Why: Line("the same")}, {Value: Whole(52), Why: Line("no carry")}}}
	var ranks [4]int
	offered := 0
	for range draws {
		wrong := problem.Wrong(3, rng)
		rank := 0
		for _, slip := range wrong {
			order := slip.Value.Size.Cmp(problem.Answer.Size)
			if order == 0 {
				t.Fatal("the answer is among the wrong ones")
			}
			if order < 0 {
				rank++
			}
		}
		ranks[rank]++
		if slices.ContainsFunc(wrong, func(slip Slip) bool { return slip.Why == Line("no carry") }) {
			offered++
		}
	}
	if slices.Min(ranks[:]) < draws/5 || offered < draws*2/3 {
		t.Errorf("the ranks came %v times, and the mistake %d", ranks, offered)
	}
}
