package learn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// pupil is a simulation that knows nothing of boxes. Each meeting with a fact leaves a trace that
// fades by a power law, and fades faster if the fact was fresh in mind at the time. Recall is a
// logistic function of the traces' sum.
type pupil struct {
	rng    *rand.Rand
	ease   map[bank.Fact]float64
	traces map[bank.Fact][]trace
}

type trace struct{ at, decay float64 }

// The model's numbers. Time is in seconds of practice, and a night counts as nightLength of them.
const (
	leastDecay, massing, threshold, noise = 0.18, 0.22, -0.7, 0.25
	questionTime, nightLength             = 6, 2200
	roundsADay, mostDays                  = 2, 2000
)

func newPupil(seed uint64) *pupil {
	p := &pupil{rand.New(rand.NewPCG(seed, 0)), map[bank.Fact]float64{}, map[bank.Fact][]trace{}}
	talent := p.rng.NormFloat64() * 0.15
	for _, item := range tables() {
		fact := bank.Fact(item.ID)
		sum, _ := fact.Sum()
		p.ease[fact] = talent + 0.5 - float64(sum.Value())/120 + p.rng.NormFloat64()*0.3 // larger products are harder
		if slices.Contains([]int{1, 2, 10}, sum.A) || slices.Contains([]int{1, 2, 10}, sum.B) {
			p.ease[fact] += 0.7 // these go by a rule
		}
	}
	return p
}

func (p *pupil) strength(fact bank.Fact, now float64) (sum float64) {
	for _, t := range p.traces[fact] {
		sum += math.Pow(now-t.at, -t.decay)
	}
	return sum
}

func (p *pupil) recall(fact bank.Fact, now float64) float64 {
	return 1 / (1 + math.Exp((threshold-math.Log(p.strength(fact, now))-p.ease[fact])/noise))
}

// meet asks a fact among four choices, and shows the answer.
func (p *pupil) meet(fact bank.Fact, now float64) Answer {
	a := Answer{Fact: fact, Choices: 4, Took: 8 * Second, Outcome: OutcomeOf(p.rng.IntN(4) == 0)}
	if sure := p.recall(fact, now); p.rng.Float64() < sure {
		a.Outcome, a.Took = Right, Span(7000-4000*sure)
	}
	p.traces[fact] = append(p.traces[fact], trace{now, leastDecay + massing*p.strength(fact, now)})
	return a
}

// questionsToKnow counts the questions until, after a night, nine facts in ten would be recalled four times in five.
func questionsToKnow(seed uint64, scheduled bool) (questions int) {
	p, record, topic, now := newPupil(seed), &Record{}, tables(), 0.0
	for day := range mostDays {
		today := Instant(Span(day) * Day)
		for range roundsADay {
			dealer := NewDealer(seed, record, today, Memory{})
			dealer.planWith(topic, p.rng)
			if !scheduled {
				dealer = NewDealer(seed, nil, today, Memory{})
				dealer.planWith(topic, p.rng)
			}
			for !dealer.RoundOver() {
				now += questionTime
				answer := p.meet(bank.Fact(dealer.Deal(topic, 4).ID), now)
				answer.When = today
				record.Add(&answer)
				if scheduled {
					dealer.Note(answer)
				}
				questions++
			}
		}
		now += nightLength
		if known := slices.DeleteFunc(slices.Clone(topic), func(item quiz.Item) bool { return p.recall(bank.Fact(item.ID), now) < 0.8 }); 10*len(known) >= 9*len(topic) {
			break
		}
	}
	return questions
}

func medianQuestions(pupils int, scheduled bool) int {
	var counts []int
	for seed := range uint64(pupils) {
		counts = append(counts, questionsToKnow(seed, scheduled))
	}
	slices.Sort(counts)
	return counts[pupils/2]
}

func TestSimulatedPupilsLearnSoonerThanByRandomDrill(t *testing.T) {
	if practice, drill := medianQuestions(5, true), medianQuestions(5, false); practice >= drill {
		t.Errorf("%d questions with Practice, and %d with random drill", practice, drill)
	}
}

func BenchmarkSimulatedPupils(b *testing.B) {
	for b.Loop() {
		practice, drill := medianQuestions(101, true), medianQuestions(101, false)
		b.ReportMetric(float64(practice), "practice-questions")
		b.ReportMetric(float64(drill), "drill-questions")
		b.ReportMetric(float64(practice)/float64(drill), "ratio")
	}
}
