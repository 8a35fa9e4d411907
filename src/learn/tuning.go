package learn

// The numbers that shape the schedule. They were tuned on the simulated pupils of pupil_traces_test.go.

// Doubt.
const (
	// A fact starts with firstDoubt, and a sum with more for its hardness.
	firstDoubt, doubtOfHardness = 0.08, 0.6
	// doubtOfUnasked is added for a fact that has seldom been asked itself, so that twins take turns.
	doubtOfUnasked = 0.15
	// A right answer leaves no doubt within sureTime of the player's usual time, and as much as a
	// miss at lostTime of it.
	sureTime, lostTime = 0.9, 2.2
	usualPace          = 4 * Second
	// An answer counts for crammedShare straight after the last, and never for less than leastShare of the mean.
	crammedShare, leastShare = 0.25, 0.06
	// doubtLearned is the part of its doubt that a fact loses by being met, whatever the answer.
	doubtLearned = 0.03
	// twinShare and inverseShare are how much an answer to 7 × 8 counts in the doubt of 8 × 7 and of 56 ÷ 7.
	twinShare, inverseShare = 0.5, 0.06
)

// What is taken to be known without being asked.
const (
	// inverseCeiling is as far as a fact gets on its inverse alone. One right answer then makes it known.
	inverseCeiling = 1.25
	// inferredBoxes is what a sure first answer gives each easier fact of its tables, so three make it known.
	inferredBoxes, inferredCeiling = 0.7, 3
	inferredWait                   = 16 * Day
)

// The hardness of new sums.
const (
	// A reach below 0 keeps an operation back while others are nearer to theirs.
	leastReach, firstReach, furthestReach      = -0.3, 0.25, 1.5
	reachLost, reachGained, reachGainedQuickly = 0.15, 0.03, 0.08
	// variety is how far a new sum may be from the best fit, by chance.
	variety = 0.3
)
