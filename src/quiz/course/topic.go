package course

import (
	"maps"
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/kit"
)

// Asking is how a game wants the course's questions.
type Asking struct {
	// Each question has a level from Easiest to Hardest, and up to that many Choices.
	Easiest, Hardest kit.Level
	Choices          int
	// Fits, if set, reports whether the game can put a question. A skill that has none is left out.
	Fits func(*quiz.Question) bool
	// A skill that is learned by heart is stood for by its sum of the highest Need, which may be nil.
	// Seed chooses among equals.
	Need func(quiz.ID) int
	Seed uint64
}

// OfYear returns a school year's skills, in teaching order.
func OfYear(year bank.Year) []*Skill {
	return slices.DeleteFunc(slices.Clone(Skills()), func(s *Skill) bool { return s.Year != year })
}

// Topic returns a school year in teaching order. It has one item for each skill, so that a times
// table's twelve sums do not crowd out the clock.
func Topic(year bank.Year, asking Asking) (topic quiz.Topic) {
	for _, skill := range OfYear(year) {
		items := slices.DeleteFunc(skill.Topic(asking), func(item quiz.Item) bool {
			return slices.ContainsFunc(topic, func(taken quiz.Item) bool { return taken.ID == item.ID })
		})
		if len(items) > 0 {
			topic = append(topic, asking.neediest(items, seeded(asking.Seed+uint64(skill.Index))))
		}
	}
	return topic
}

func (a Asking) neediest(items quiz.Topic, rng *rand.Rand) quiz.Item {
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	if a.Need == nil {
		return items[0]
	}
	return slices.MaxFunc(items, func(x, y quiz.Item) int { return a.Need(x.ID) - a.Need(y.ID) })
}

// Topic returns the skill alone: one item or, if it is learned by heart, one for each sum of those levels.
func (s *Skill) Topic(asking Asking) (topic quiz.Topic) {
	if s.Facts == nil {
		return asking.fitting(s.Fact(), func(rng *rand.Rand) quiz.Question { return s.Ask(asking.level(rng), asking.Choices, rng) })
	}
	sums := s.Facts()
	if asking.Easiest == asking.Hardest {
		sums = s.FactsAt(asking.Easiest)
	}
	for _, sum := range sums {
		topic = append(topic, quiz.Item{ID: quiz.ID(sum.Fact()), Pose: func(rng *rand.Rand) quiz.Question {
			return s.AskFact(sum, asking.level(rng), asking.Choices, rng)
		}})
	}
	return topic
}

func (a Asking) level(rng *rand.Rand) kit.Level {
	return a.Easiest + kit.Level(rng.IntN(int(a.Hardest-a.Easiest)+1))
}

// fitting returns the item that poses only what Fits, or nothing if too little does.
func (a Asking) fitting(id quiz.ID, pose func(*rand.Rand) quiz.Question) quiz.Topic {
	const trials, tries = 6, 40
	if a.Fits == nil {
		return quiz.Topic{{ID: id, Pose: pose}}
	}
	find := func(tries int, rng *rand.Rand) (quiz.Question, bool) {
		for range tries {
			// A stream to each try keeps the question the same with any number of Choices.
			if question := pose(seeded(rng.Uint64())); a.Fits(&question) {
				return question, true
			}
		}
		return quiz.Question{}, false
	}
	spare, found := find(trials, seeded(0))
	if !found {
		return nil
	}
	return quiz.Topic{{ID: id, Pose: func(rng *rand.Rand) quiz.Question {
		if question, found := find(tries, rng); found {
			return question
		}
		return spare
	}}}
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, seed)) }

// Misses holds the seed of each question that was missed, and has not been right since. It is stored in saves.
type Misses map[quiz.ID]uint64

// Repeater has a missed question come back as it was. A dealer knows only its ID, which all of a
// skill's questions share.
type Repeater struct {
	missed Misses
	latest map[quiz.ID]uint64
}

// NewRepeater returns one that carries on from some misses, which it does not change.
func NewRepeater(missed Misses) *Repeater {
	r := &Repeater{missed: Misses{}, latest: map[quiz.ID]uint64{}}
	maps.Copy(r.missed, missed)
	return r
}

// Misses returns what there is to store.
func (r *Repeater) Misses() Misses { return maps.Clone(r.missed) }

// Over returns the topic, with each item posing its missed question for as long as it has one.
func (r *Repeater) Over(topic quiz.Topic) (repeating quiz.Topic) {
	for _, item := range topic {
		repeating = append(repeating, quiz.Item{ID: item.ID, Pose: func(rng *rand.Rand) quiz.Question {
			seed := rng.Uint64()
			if missed, wasMissed := r.missed[item.ID]; wasMissed {
				seed = missed
			}
			r.latest[item.ID] = seed
			return item.Pose(seeded(seed))
		}})
	}
	return repeating
}

// Note takes in the answer to the latest question with an ID. It ignores any that it has not posed.
func (r *Repeater) Note(id quiz.ID, right bool) {
	seed, wasPosed := r.latest[id]
	if right {
		delete(r.missed, id)
	} else if wasPosed {
		r.missed[id] = seed
	}
}
