package learn

// The numbers that shape the schedule. Those of beliefs and of need were fitted to the simulated pupils
// of pupil_traces_test.go and pupil_stages_test.go together. A strength is the log-odds of recall.

// The first belief of a fact.
const (
	firstStrength, costOfHardness, firstVariance = 2.6, 2.9, 22
	// twinLink and inverseLink are how 7 × 8 correlates with 8 × 7, and with 56 ÷ 8.
	twinLink, inverseLink = 0.73, 0.46
	// opRate and tableRate are how far a surprising first answer moves the rest of its operation and its tables.
	opRate, tableRate = 0.25, 0.19
	formRate          = 0.1
)

// What an answer shows.
const (
	// slipOdds is the odds of a miss, and workedOut the chance of finding an answer that is not recalled.
	slipOdds, workedOut = 0.064, 0.17
	// A right answer is likelier to have been recalled the further its lateness is under evenLateness.
	evenLateness, oddsOfLateness, mostLateness = 0.37, 3.4, 1.3
	// A fact of usualStrength takes the usual time, and each unit more takes speedUp off its lateness.
	usualStrength, speedUp, latenessVariance = 2.7, 0.11, 0.31
)

// What a meeting teaches.
const (
	// Whether it takes is a matter of chance, so the variance grows by taughtVariance for each unit taught.
	taughtRecalled, taughtShown, taughtVariance         = 0.29, 0.58, 0.48
	slowingByStrength, slowingByHardness, usualHardness = 0.18, 0.77, 0.7
	// It teaches crammedShare straight after the last, and is half rested after restDays.
	crammedShare, restDays = 0.51, 0.85
	// twinShare and inverseShare are how much of it goes to 8 × 7 and to 56 ÷ 8.
	twinShare, inverseShare = 0.23, 0.046
)

// Forgetting.
const (
	// A strength of 0 ages by fadeRate a day, and each unit more takes fadeSlowing off the logarithm of that.
	fadeRate, fadeSlowing = 0.14, 0.35
	// These are the strength lost, and the variance gained, as the logarithm of its age grows by one.
	fadeDepth, fadeVariance = 0.83, 0.53
	// echoStrength is what a fact has in passing, straight after it is asked.
	echoStrength = 1.5
)

// Need.
const (
	// A fact is safe above safeStrength. That line is blurred, and more where the belief is unsure.
	safeStrength, safeBlur, blurOfVariance = 2.3, 0.2, 0.056
	// A question is half as well spaced as it can be after spacingDays.
	spacingDays, leastDays = 3, 0.045
	// A fact under fragileStrength counts for up to fragileWorth more, which wears off over fragileDays.
	fragileStrength, fragileWorth, fragileDays = -0.73, 36, 1.6
	// A twin shows as known with the other, so it should be asked itself before long.
	needOfUnaskedTwin         = 1.5
	needOfFresh, costOfMisfit = 1.9, 1.5
)

// How hard a round may be.
const (
	// mostRisk is how many of its facts may be expected not to be recalled, of which some are then
	// guessed or worked out. fillerRisk is set aside for each place that is still to be filled.
	mostRisk, fillerRisk = 9, 0.25
	// slightRisk is as good as none.
	slightRisk = 0.1
	// These are shares of right answers. Above easeShare, gentle rounds are no longer needed.
	strugglingShare, copingShare, wantedShare, easeShare = 0.45, 0.5, 0.8, 0.88
	// A player who keeps nothing overnight, and guesses one in four, has 0.75 lapses.
	usualLapses, mostLapses = 0.5, 0.62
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
