package learn

import (
	"math"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// forecast is a belief at one moment.
type forecast struct {
	strength, variance float32
	// days is the time since this very fact was asked, or longAgo.
	days float32
	// rest rises from 0, straight after it was asked, towards 1.
	rest float32
	// echo is the passing strength that it has from being asked lately.
	echo float32
}

// longAgo is the days since something that never happened, or that a wrong clock put in the future.
const longAgo = 30

func daysSince(then, now Instant) float32 {
	if Span(then-now) > Day {
		return longAgo
	}
	return max(float32(now-then)/float32(Day), 0)
}

// forecast has a card's strength fade, more slowly if it is greater, and become less sure.
func (c *Card) forecast(now Instant) forecast {
	days := daysSince(c.belief.since, now)
	faded := log(1 + days*fadeRate*exp(-fadeSlowing*c.belief.strength))
	f := forecast{
		strength: c.belief.strength - fadeDepth*faded,
		variance: c.belief.links[0] + fadeVariance*faded,
		days:     longAgo, rest: 1,
	}
	if c.answers() > 0 {
		f.days = days
		f.rest = days / (days + restDays)
		f.echo = echoStrength * (1 - f.rest)
	}
	return f
}

// forecastOf returns the forecast for a fact and its card, though none of its family has been asked.
func (r *Record) forecastOf(id quiz.ID, card *Card, now Instant) forecast {
	if card.belief.isBegun() {
		return card.forecast(now)
	}
	sum := gaugeOf(bank.Fact(id))
	return forecast{strength: r.aptitude.expect(&sum), variance: firstVariance, days: longAgo, rest: 1}
}

// recall is the chance that it would be recalled now, by a player in that form.
func (f forecast) recall(form float32) float32 {
	return logistic((f.strength + f.echo + form) * flattening(f.variance))
}

// need is the logarithm of how much it is worth asking: the chance that it is not yet safe, times
// how well spaced the question would be. A weak fact that was met lately counts for more, since
// what it has just gained will be lost if it is left.
func (f forecast) need() float32 {
	unsafe := logistic((safeStrength - f.strength) / sqrt(safeBlur+blurOfVariance*f.variance))
	spacing := (f.days + leastDays) / (f.days + leastDays + spacingDays)
	atStake := fragileWorth * exp(-f.days/fragileDays) * logistic(fragileStrength-f.strength)
	return log(unsafe * spacing * (1 + atStake))
}

// flattening is how much a variance draws a chance towards a half (MacKay 1992).
func flattening(variance float32) float32 { return 1 / sqrt(1+variance*math.Pi/8) }

func logistic(x float32) float32 { return 1 / (1 + exp(-x)) }
func exp(x float32) float32      { return float32(math.Exp(float64(x))) }
func log(x float32) float32      { return float32(math.Log(float64(x))) }
func sqrt(x float32) float32     { return float32(math.Sqrt(float64(x))) }
