package learn

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v3"
)

// rival is another way to choose facts. It plays the same rounds as Practice: 20 questions, in
// which a miss may come back once, three questions later.
type rival interface {
	// urgency is higher for a fact that is to be asked sooner.
	urgency(f tableFact, now Instant, rng *rand.Rand) float64
	note(f tableFact, a *Answer)
}

// rivalTutor has a rival choose each round. Without retries a miss waits for a later round.
func rivalTutor(r rival, retries bool) tutor {
	return func(l *lesson) {
		round := planFor(r, l)
		for i := 0; i < min(len(round), longestRound) && !l.isOver(); i++ {
			f := round[i]
			answer := l.askFact(f, 4)
			r.note(f, &answer)
			if answer.Outcome == Wrong && retries && !slices.Contains(round[:i], f) {
				round = slices.Insert(round, min(i+1+retryGap, len(round)), f)
			}
		}
	}
}

func planFor(r rival, l *lesson) (round []tableFact) {
	var urgencies [tableFacts]float64
	for f := range tableFact(tableFacts) {
		urgencies[f] = r.urgency(f, l.now, l.rng)
		round = append(round, f)
	}
	slices.SortFunc(round, func(a, b tableFact) int { return cmp.Compare(urgencies[b], urgencies[a]) })
	round = round[:RoundLength]
	l.rng.Shuffle(len(round), func(i, j int) { round[i], round[j] = round[j], round[i] })
	return round
}

// drill asks at random.
type drill struct{}

func (drill) urgency(_ tableFact, _ Instant, rng *rand.Rand) float64 { return rng.Float64() }
func (drill) note(tableFact, *Answer)                                {}

// weighting asks the facts with the most weight: how wrong they have been lately, times how long
// they have been left. One that has not been asked comes first.
type weighting struct {
	// floor is the weight of a fact that has always been right, and kept is how much of its past a fact keeps.
	floor, kept float64
	wrong       [tableFacts]float64
	seen        [tableFacts]Instant
}

func (w *weighting) urgency(f tableFact, now Instant, rng *rand.Rand) float64 {
	return (w.floor + w.wrong[f]) * float64(now-w.seen[f]) * scatter(rng, 0.1)
}

func (w *weighting) note(f tableFact, a *Answer) {
	w.seen[f] = a.When
	w.wrong[f] *= w.kept
	if a.Outcome == Wrong {
		w.wrong[f] += 1 - w.kept
	}
}

// fsrsRival uses FSRS with its published weights. It asks what has fallen under the retention that
// is wanted, the least likely to be recalled first; then new facts; then the next least likely.
type fsrsRival struct {
	scheduler *fsrs.FSRS
	// A right answer is Easy within easy, and Hard after hard.
	easy, hard Span
	cards      [tableFacts]fsrs.Card
}

func newFSRS(retention float64, easy, hard Span) rival {
	parameters := fsrs.DefaultParam()
	parameters.RequestRetention = retention
	return &fsrsRival{scheduler: fsrs.NewFSRS(parameters), easy: easy, hard: hard}
}

func (r *fsrsRival) urgency(f tableFact, now Instant, rng *rand.Rand) float64 {
	recall := r.scheduler.RequestRetention
	if r.cards[f].State != fsrs.New {
		recall = r.scheduler.GetRetrievability(r.cards[f], time.UnixMilli(int64(now)))
	}
	return -recall + math.Ldexp(rng.Float64(), -20) // equals come in any order
}

func (r *fsrsRival) note(f tableFact, a *Answer) {
	grade := fsrs.Good
	switch {
	case a.Outcome == Wrong:
		grade = fsrs.Again
	case a.Took <= r.easy:
		grade = fsrs.Easy
	case a.Took > r.hard:
		grade = fsrs.Hard
	}
	r.cards[f] = r.scheduler.Next(r.cards[f], time.UnixMilli(int64(a.When)), grade).Card
}
