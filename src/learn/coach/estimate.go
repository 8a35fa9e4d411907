package coach

import (
	"math"
	"slices"
	"sync"

	"compuclick/src/learn"
	"compuclick/src/quiz/course"
)

// The estimate is Bayesian. A child has a level overall, and one near it in each strand, and is likely
// to have known a skill beforehand if it comes below that level. Levels are weighed on a grid.
const (
	gridSize            = 36
	gridStart, gridStep = 0.2, 0.22
	// edgeWidth, in years, is how gradually known skills give way to unknown ones.
	edgeWidth = 0.24
	// oddity is the chance of a gap far below the level, or of a skill known far above it.
	oddity = 0.02
	// Most strands are within nearSpread of the overall level, and farShare of them within farSpread.
	nearSpread, farSpread, farShare = 0.4, 1.2, 0.3
	// Most children are within usualSpread of their school year, and unusualShare of them anywhere.
	usualSpread, unusualShare = 1.0, 0.4
	// A miss says half as much after missHalfLife, since the child also learns at school.
	missHalfLife = 90 * learn.Day
)

// weights holds a number for each level on the grid.
type weights [gridSize]float64

func levelAt(i int) float64 { return gridStart + gridStep*float64(i) }

func (w *weights) multiply(by *weights) {
	for i := range w {
		w[i] *= by[i]
	}
}

func (w *weights) normalise() {
	total := 0.0
	for _, weight := range w {
		total += weight
	}
	for i := range w {
		w[i] /= total
	}
}

func bell(distance, spread float64) float64 {
	return math.Exp(-distance*distance/(2*spread*spread)) / spread
}

// model is the part of the estimate that is the same for every child.
type model struct {
	// knows holds, by skill, the chance that a child at each level knows it.
	knows []weights
	// strandGiven holds, by overall level, the chance of each level in a strand.
	strandGiven [gridSize]weights
	// strandOf holds, by skill, its strand's place in course.Strands.
	strandOf []int
}

var sharedModel = sync.OnceValue(func() *model {
	m := &model{knows: make([]weights, len(course.Skills()))}
	for _, skill := range course.Skills() {
		m.strandOf = append(m.strandOf, slices.Index(course.Strands[:], skill.Strand))
		for i := range gridSize {
			below := (levelAt(i) - position(skill)) / edgeWidth
			m.knows[skill.Index][i] = oddity + (1-2*oddity)/(1+math.Exp(-below))
		}
	}
	for overall := range gridSize {
		for i := range gridSize {
			gap := levelAt(i) - levelAt(overall)
			m.strandGiven[overall][i] = (1-farShare)*bell(gap, nearSpread) + farShare*bell(gap, farSpread)
		}
		m.strandGiven[overall].normalise()
	}
	return m
})

func position(skill *course.Skill) float64 { return learn.PositionOf(skill).Years() }

// belief is what the estimate says of one skill.
type belief struct {
	// expected is the chance that it was known beforehand, judged by the other skills alone.
	expected float64
	// known also takes in its own first answers.
	known float64
	// telling is how much an answer to it would say about the level.
	telling float64
}

// estimate returns a belief for each skill. The odds are, by skill, how much likelier its first
// answers were from a child who knew it.
func estimate(year int, odds []float64) []belief {
	m := sharedModel()
	var levels [len(course.Strands)]weights
	for strand := range levels {
		for i := range gridSize {
			levels[strand][i] = 1
		}
	}
	for skill, ratio := range odds {
		if ratio == 1 {
			continue
		}
		for i, knows := range &m.knows[skill] {
			levels[m.strandOf[skill]][i] *= knows*ratio + 1 - knows
		}
	}
	m.pool(&levels, overallPrior(year))
	beliefs := make([]belief, len(odds))
	for skill, ratio := range odds {
		beliefs[skill] = believe(&levels[m.strandOf[skill]], &m.knows[skill], ratio)
	}
	return beliefs
}

// overallPrior is what the school year says before any answer.
func overallPrior(year int) (prior weights) {
	usual := min(float64(year)+0.3, 7.2)
	for i := range prior {
		prior[i] = unusualShare * bell(levelAt(i)-usual, 4)
		if year > 0 {
			prior[i] += (1 - unusualShare) * bell(levelAt(i)-usual, usualSpread)
		}
	}
	return prior
}

// pool turns each strand's own evidence into its chances, given all the strands and the prior.
func (m *model) pool(levels *[len(course.Strands)]weights, overall weights) {
	var says [len(course.Strands)]weights
	for strand := range levels {
		for at := range gridSize {
			for i, chance := range &m.strandGiven[at] {
				says[strand][at] += chance * levels[strand][i]
			}
		}
		overall.multiply(&says[strand])
		overall.normalise()
	}
	for strand := range levels {
		var fromOthers weights
		for at := range gridSize {
			weight := overall[at] / says[strand][at]
			for i, chance := range &m.strandGiven[at] {
				fromOthers[i] += weight * chance
			}
		}
		levels[strand].multiply(&fromOthers)
		levels[strand].normalise()
	}
}

func believe(level, knows *weights, ratio float64) belief {
	var total, mean, square float64
	for i, weight := range level {
		weight /= knows[i]*ratio + 1 - knows[i] // takes the skill's own evidence out again
		total += weight
		mean += weight * knows[i]
		square += weight * knows[i] * knows[i]
	}
	mean, square = mean/total, square/total
	return belief{expected: mean, known: mean * ratio / (mean*ratio + 1 - mean), telling: square - mean*mean}
}

// openingOdds returns what a skill's first answers still say.
func openingOdds(card *learn.SkillCard, latest learn.Instant) float64 {
	if card.Opening == 0 {
		return 1
	}
	logOdds := float64(card.Opening) / 100
	if logOdds < 0 {
		logOdds *= math.Exp2(-float64(max(latest-card.Opened, 0)) / float64(missHalfLife))
	}
	return math.Exp(logOdds)
}
