package coach_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/course"
)

// intake is a kind of pupil to be placed.
type intake struct {
	name string
	make func(seed uint64, rng *rand.Rand) *child
}

func anyTraits(rng *rand.Rand) traits { return []traits{weak, average, average, strong}[rng.IntN(4)] }

func nearYear(seed uint64, rng *rand.Rand, unevenness float64) *child {
	year := 1 + rng.IntN(7)
	return newChild(seed, year, max(float64(year)+0.3+0.6*rng.NormFloat64(), 1), unevenness, anyTraits(rng))
}

var intakes = []intake{
	{"near their year", func(seed uint64, rng *rand.Rand) *child { return nearYear(seed, rng, 0.25) }},
	{"2 to 3 years behind", func(seed uint64, rng *rand.Rand) *child {
		year := 4 + rng.IntN(5)
		return newChild(seed, year, float64(year)+0.3-2-rng.Float64(), 0.25, anyTraits(rng))
	}},
	{"2 to 3 years ahead", func(seed uint64, rng *rand.Rand) *child {
		year := 1 + rng.IntN(4)
		return newChild(seed, year, float64(year)+0.3+2+rng.Float64(), 0.25, anyTraits(rng))
	}},
	{"uneven", func(seed uint64, rng *rand.Rand) *child { return nearYear(seed, rng, 0.9) }},
	{"year unknown", func(seed uint64, rng *rand.Rand) *child {
		return newChild(seed, 0, 1+6*rng.Float64(), 0.25, anyTraits(rng))
	}},
}

// placement is how a group stood when placing ended.
type placement struct {
	// within is the share whose working year was within half a year of the truth, and bias the mean error.
	within, bias float64
	// strandsWithin is the share of strands whose first open skill was within a year of the truth.
	strandsWithin    float64
	questions, right float64
	mostQuestions    int
}

func (p placement) String() string {
	return fmt.Sprintf("within half a year %.1f%%, bias %+.2f, strands within a year %.0f%%, questions %.0f (most %d), right %.0f%%",
		100*p.within, p.bias, 100*p.strandsWithin, p.questions, p.mostQuestions, 100*p.right)
}

func placeGroup(kind intake, pupils int, firstSeed uint64) (result placement) {
	share := 1 / float64(pupils)
	for seed := firstSeed; seed < firstSeed+uint64(pupils); seed++ {
		p := newPlayer(kind.make(seed, rand.New(rand.NewPCG(seed, 1))))
		p.place()
		progress := p.progress()
		miss := progress.WorkingYear() - p.level()
		if math.Abs(miss) <= 0.5 {
			result.within += share
		}
		result.bias += share * miss
		result.questions += share * float64(len(p.log))
		result.right += share * success(p.log)
		result.mostQuestions = max(result.mostQuestions, len(p.log))
		for _, strand := range course.Strands {
			if math.Abs(strandMiss(p, progress, strand)) <= 1 {
				result.strandsWithin += share / float64(len(course.Strands))
			}
		}
	}
	return result
}

// strandMiss is how far a strand's first skill that is not won is from the first above the child's level.
func strandMiss(p *player, progress *coach.Progress, strand course.Strand) float64 {
	firstThat := func(is func(*course.Skill) bool) float64 {
		skills := course.Of(strand)
		if i := slices.IndexFunc(skills, is); i >= 0 {
			return taughtAt(skills[i])
		}
		return 7
	}
	return firstThat(func(s *course.Skill) bool { return progress.State(s) != coach.Won }) -
		firstThat(func(s *course.Skill) bool { return taughtAt(s) >= p.levelIn(strand) })
}

func success(log []learn.Answer) float64 {
	rights := 0
	for _, a := range log {
		if a.Outcome == learn.Right {
			rights++
		}
	}
	return float64(rights) / float64(len(log))
}

// class is a kind of pupil to be taught.
type class struct {
	name  string
	year  int
	level float64
	traits
}

var classes = []class{
	{"knows nothing", 1, 0, weak}, {"weak, year 1", 1, 1, weak}, {"average, year 1", 1, 1.3, average}, {"strong, year 1", 1, 1.9, strong},
	{"weak, year 5", 5, 3.8, weak}, {"average, year 5", 5, 5.2, average}, {"strong, year 5", 5, 5.8, strong},
	{"slow guesser", 3, 3, traits{guessTime: 6 * learn.Second}}, {"fast guesser", 3, 3, traits{guessTime: 800}},
}

// term is a mean pupil's lessons after placing. Answers, bits, examples and wins are by the round.
type term struct {
	right, answers, bits, examples, wins float64
	// lessonBits is bits for the rounds that were no boss's.
	lessonBits float64
	// bosses is the share of rounds that were a boss's, and grasp is the true grasp of a skill as it was won by play.
	bosses, grasp float64
	// unknown is the share of the skills won at the end that the child grasped by less than half.
	unknown, years float64
	// darkened is the share of rounds after which over two skills were no longer won.
	darkened float64
}

func (t term) String() string {
	return fmt.Sprintf("right %.0f%%; a round: %.0f answers, %.0f bits (%.0f with no boss), %.1f examples, %.2f wins; bosses %.0f%%, grasp at a win %.2f, won but unknown %.0f%%, years gained %.2f, darkened %.0f%%",
		100*t.right, t.answers, t.bits, t.lessonBits, t.examples, t.wins, 100*t.bosses, t.grasp, 100*t.unknown, t.years, 100*t.darkened)
}

func teachGroup(kind class, pupils, lessons int, firstSeed uint64) (result term) {
	var seconds, lessonSeconds, wins, won, unknown float64
	for seed := firstSeed; seed < firstSeed+uint64(pupils); seed++ {
		p := newPlayer(newChild(seed, kind.year, kind.level, 0.3, kind.traits))
		p.place()
		placings, bits, year := len(p.log), p.record.Skills.Bits(), p.progress().WorkingYear()
		earned := map[*course.Skill]bool{}
		p.watch = func(ask coach.Ask, _ *learn.Answer) {
			if ask.IsExample {
				result.examples++
			}
			if !earned[ask.Skill] && p.record.Skills.Card(ask.Skill).Stars > 0 {
				earned[ask.Skill] = true
				wins++
				result.grasp += p.grasp(ask.Skill, p.now)
			}
		}
		for round := range 3 * lessons {
			before, start := p.progress(), p.now
			goal := before.Next()
			paid := p.earns(func() { p.play(goal) })
			if goal.Skill == nil {
				result.bosses += 1 / float64(3*lessons*pupils)
			} else {
				result.lessonBits += float64(paid)
				lessonSeconds += float64(p.now-start) / 1000
			}
			if countLost(before, p.progress()) > 2 {
				result.darkened += 1 / float64(3*lessons*pupils)
			}
			seconds += float64(p.now-start) / 1000
			if round%3 == 2 {
				p.wait(2 * learn.Day)
			}
		}
		progress := p.progress()
		for _, skill := range course.Skills() {
			if progress.State(skill) == coach.Won {
				won++
				if p.grasp(skill, p.now) < 0.5 {
					unknown++
				}
			}
		}
		result.right += success(p.log[placings:]) / float64(pupils)
		result.years += (progress.WorkingYear() - year) / float64(pupils)
		result.answers += float64(len(p.log) - placings)
		result.bits += float64(p.record.Skills.Bits() - bits)
	}
	rounds := seconds / 180
	result.lessonBits /= lessonSeconds / 180
	result.answers, result.bits, result.examples = result.answers/rounds, result.bits/rounds, result.examples/rounds
	result.wins, result.grasp, result.unknown = wins/rounds, result.grasp/max(wins, 1), unknown/max(won, 1)
	return result
}

func countLost(before, after *coach.Progress) (lost int) {
	for _, skill := range course.Skills() {
		if before.State(skill) == coach.Won && after.State(skill) != coach.Won {
			lost++
		}
	}
	return lost
}

// benchmarkSeed starts the pupils of the published figures, who are not those of the tests.
const benchmarkSeed = 200_000

// BenchmarkPlacing prints the figures of docs/coach.md. Run it with -benchtime 1x -v.
func BenchmarkPlacing(b *testing.B) {
	for _, kind := range intakes {
		b.Logf("%-20s %v", kind.name, placeGroup(kind, 300, benchmarkSeed))
	}
}

// BenchmarkTeaching prints the figures of docs/coach.md. Run it with -benchtime 1x -v.
func BenchmarkTeaching(b *testing.B) {
	for _, kind := range classes {
		b.Logf("%-16s %v", kind.name, teachGroup(kind, 20, 15, benchmarkSeed))
	}
}

func BenchmarkProgress(b *testing.B) {
	p := newPlayer(newChild(1, 3, 3, 0.3, average))
	p.attend(30)
	for b.Loop() {
		p.progress().Next()
	}
}

func BenchmarkRecordAdd(b *testing.B) {
	p := newPlayer(newChild(1, 3, 3, 0.3, average))
	p.attend(30)
	var record learn.Record
	for i := 0; b.Loop(); i++ {
		record.Add(&p.log[i%len(p.log)])
	}
}
