package learn

import (
	"math/rand/v2"
	"sync"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// Every tutor has the same lessons: questionsADay, each followed by its answer.
const questionsADay, mostDays = 40, 600

// tutor plays one round, or as much of it as the lesson has room for.
type tutor func(*lesson)

// lesson is a pupil's course so far.
type lesson struct {
	pupil         pupil
	rng           *rand.Rand
	now           Instant
	asked, rights int
	endsAt        int
}

var (
	sharedSyllabus = sync.OnceValue(syllabus)
	syllabusPlaces = sync.OnceValue(func() map[quiz.ID]tableFact {
		places := map[quiz.ID]tableFact{}
		for i, item := range sharedSyllabus() {
			places[item.ID] = tableFact(i)
		}
		return places
	})
)

func (l *lesson) isOver() bool { return l.asked >= l.endsAt }

func (l *lesson) askFact(f tableFact, choices int) Answer {
	knew, seconds := l.pupil.meet(f)
	return l.answer(sharedSyllabus()[f].ID, choices, knew, seconds)
}

// ask also takes an easier sum from outside the syllabus, which costs a question and teaches nothing.
func (l *lesson) ask(id quiz.ID, choices int) Answer {
	if f, ok := syllabusPlaces()[id]; ok {
		return l.askFact(f, choices)
	}
	return l.answer(id, choices, l.rng.Float64() < 0.9, 4)
}

// answer has a pupil who does not know guess.
func (l *lesson) answer(id quiz.ID, choices int, knew bool, seconds float64) Answer {
	right := knew || l.rng.IntN(choices) == 0
	took := Span(seconds * float64(Second))
	l.now += Instant(took)
	l.asked++
	if right {
		l.rights++
	}
	return Answer{When: l.now, Fact: bank.Fact(id), Choices: choices, Took: took, Outcome: OutcomeOf(right)}
}

// hasLearned reports whether nine facts in ten would be recalled at the test, four times in five.
func hasLearned(p pupil) bool {
	weak := 0
	for f := tableFact(tableFacts - 1); f >= 0 && 10*weak <= tableFacts; f-- {
		if p.recallAtTest(f) < 0.8 {
			weak++
		}
	}
	return 10*weak <= tableFacts
}

func practiceTutor() tutor { return practiceWith(&Record{}) }

func practiceWith(record *Record) tutor {
	return func(l *lesson) {
		dealer := NewDealer(l.rng.Uint64(), record, l.now, Memory{})
		dealer.PlanRound(sharedSyllabus())
		for !dealer.RoundOver() && !l.isOver() {
			turn := dealer.Deal(sharedSyllabus(), 4)
			answer := l.ask(turn.ID, len(turn.Shown))
			record.Add(&answer)
			dealer.Note(answer)
		}
	}
}

type model func(*rand.Rand) pupil

// teach gives lessons until the pupil has learned, or for a number of days.
func teach(newPupil model, seed uint64, play tutor, days int) *lesson {
	l := &lesson{pupil: newPupil(rand.New(rand.NewPCG(seed, 0))), rng: rand.New(rand.NewPCG(seed, 1))}
	for day := 1; day <= days && !hasLearned(l.pupil); day++ {
		l.now = Instant(Span(day+1000) * Day)
		l.endsAt += questionsADay
		for !l.isOver() {
			play(l)
		}
		l.pupil.sleep()
	}
	return l
}

// result is how a class of pupils fared.
type result struct {
	questions, shareRight float64
	// unfinished counts those who had not learned after mostDays, whose questions are counted to there.
	unfinished int
}

func teachClass(newPupil model, firstSeed, pupils uint64, newTutor func() tutor) (mean result) {
	for seed := range pupils {
		l := teach(newPupil, firstSeed+seed, newTutor(), mostDays)
		mean.questions += float64(l.asked) / float64(pupils)
		mean.shareRight += float64(l.rights) / float64(l.asked) / float64(pupils)
		if !hasLearned(l.pupil) {
			mean.unfinished++
		}
	}
	return mean
}
