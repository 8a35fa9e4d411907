package click

import (
	"math"
	"math/rand/v2"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/maths"
)

// The modes.
const (
	Easy       game.ModeID = "easy"
	Normal     game.ModeID = "normal"
	Hard       game.ModeID = "hard"
	Impossible game.ModeID = "impossible"
	Practice   game.ModeID = "practice"
)

const (
	soundWrong          game.Sound = "wrong"
	soundTimeout        game.Sound = "timeout"
	soundTick           game.Sound = "tick"
	soundLevelUp        game.Sound = "level-up"
	soundPowerupAppears game.Sound = "powerup-appear"
	soundPowerupTaken   game.Sound = "powerup-take"
	soundPowerupEnds    game.Sound = "powerup-end"
)

// The random streams. Each level's questions have their own, numbered by the level.
const (
	growthStream = uint64(maths.LevelCount) + iota
	luckStream
	motionStream
	decorationStream
)

// fate is how a run ended.
type fate uint8

const (
	playing fate = iota
	wrongAnswer
	outOfTime
	strayClick
)

// bodyTarget is the name of every body's target; the index is its serial.
var bodyTarget = draw.Target{Name: "body"}

// run is the state and the rules of one game.
type run struct {
	assists
	mode                 game.ModeID
	decks                [maths.LevelCount]*maths.Deck
	growth, luck, motion *rand.Rand

	score int
	// rounds counts the right answers; tierRounds, those since the last 25-point threshold.
	rounds, tierRounds int
	chips              int
	question           learn.Turn
	level              maths.Level
	// plan holds the number of chips at each first-level question of a run that takes no powerup.
	plan       []int
	timeLeft   game.Seconds
	sinceAsked game.Ticks

	bodies       []body
	serials      int
	pointer      draw.Vec
	effects      [powerCount]game.Ticks
	untilPowerup game.Ticks

	fate fate
	// clicked holds the bodies that the latest tick took off the field or ended on.
	clicked []body
}

func newRun(setup game.Setup) *run {
	r := &run{
		mode: setup.Mode.ID, chips: firstChips, pointer: setup.Pointer,
		growth: setup.Seed.Stream(growthStream), luck: setup.Seed.Stream(luckStream), motion: setup.Seed.Stream(motionStream),
	}
	for level := range maths.LevelCount {
		r.decks[level] = maths.NewDeck(level, setup.Seed.Stream(uint64(level)))
	}
	r.plan = planChips(setup.Seed.Stream(growthStream))
	r.follow(setup.Options)
	r.untilPowerup = r.nextPowerupWait()
	r.ask()
	return r
}

// planChips plays the growth of the chips ahead, through the first level.
func planChips(growth *rand.Rand) []int {
	plan := make([]int, pointsPerTier)
	chips := firstChips
	for i := range plan {
		plan[i] = chips
		chips = grown(chips, growth)
	}
	return plan
}

func grown(chips int, growth *rand.Rand) int {
	if growth.Float64() < extraChipOdds {
		return chips + 1
	}
	return chips
}

func (r *run) step(in game.Input, out *game.Events) {
	r.pointer, r.clicked = in.Pointer, r.clicked[:0]
	r.follow(in.Options)
	r.sinceAsked++
	for _, event := range in.Events {
		if event.Kind == input.Press && r.fate == playing {
			r.click(event.Target, out)
		} else if r.keys && r.fate == playing {
			r.key(event, out)
		}
	}
	if r.fate != playing {
		return
	}
	r.drift()
	r.countDown(out)
	r.wearOff(out)
	r.offerPowerup(out)
}

func (r *run) click(target draw.Target, out *game.Events) {
	if target == (draw.Target{}) && r.mode == Impossible {
		r.logUnanswered(learn.Stray, out)
		r.end(strayClick, soundWrong, out)
	}
	i := slices.IndexFunc(r.bodies, func(b body) bool { return target == bodyTarget.Nth(b.serial) })
	if i < 0 {
		return
	}
	b := r.bodies[i]
	r.clicked = append(r.clicked, b)
	if b.isPowerup {
		r.bodies = slices.Delete(r.bodies, i, i+1)
		r.take(b.power, out)
		return
	}
	answer := r.question.Choose(b.place, learn.Picked, r.sinceAsked.Span())
	out.Answers = append(out.Answers, answer)
	if answer.Outcome == learn.Right {
		r.reward(out)
	} else {
		r.end(wrongAnswer, soundWrong, out)
	}
}

func (r *run) fact() bank.Fact { return bank.Fact(r.question.ID) }

// logUnanswered logs a question that ended with no chip taken.
func (r *run) logUnanswered(outcome learn.Outcome, out *game.Events) {
	out.Answers = append(out.Answers, learn.Answer{
		Fact: r.fact(), Choices: len(r.question.Shown), Took: r.sinceAsked.Span(), Outcome: outcome, How: learn.Picked,
	})
}

func (r *run) reward(out *game.Events) {
	tier := r.tier()
	if r.active(double) {
		r.score += doubledPoints
	} else {
		r.score++
	}
	r.rounds++
	r.tierRounds++
	out.Play(game.Ding(r.rounds))
	r.chips = grown(r.chips, r.growth)
	if r.tier() > tier {
		r.chips, r.tierRounds = firstChips, 0
		out.Play(soundLevelUp)
	}
	r.ask()
}

// ask replaces the question and its chips, and refills the timer.
func (r *run) ask() {
	r.level = r.scoreLevel()
	if r.active(easier) {
		r.level = max(r.level-1, maths.Pairs)
	}
	r.question = learn.NewTurn(r.deal(), r.chips, r.motion)
	r.timeLeft, r.sinceAsked, r.typed = r.roundTime(), 0, ""
	r.bodies = slices.DeleteFunc(r.bodies, func(b body) bool { return !b.isPowerup })
	r.scatter(r.question.Shown)
}

// deal takes the level's next question. A first-level one depends on its number of chips, so one
// that Easier brings back is dealt as planned: a seed then asks the same however it is played.
func (r *run) deal() quiz.Question {
	deck := r.decks[r.level]
	if r.level != maths.Pairs {
		return deck.Next(r.chips)
	}
	planned := maths.MostChoices
	if len(r.plan) > 0 {
		planned = r.plan[0]
		r.plan = r.plan[1:]
	}
	if r.tier() == 0 {
		return deck.Next(r.chips)
	}
	return deck.NextAs(planned, r.chips)
}

func (r *run) tier() int { return r.score / pointsPerTier }

func (r *run) scoreLevel() maths.Level { return min(maths.Level(r.tier()), maths.Large) }

func (r *run) roundTime() game.Seconds {
	rounds := r.rounds
	switch r.mode {
	case Easy:
		rounds = 0
	case Normal:
		rounds = r.tierRounds
	}
	return leastTime + spareTime*game.Seconds(math.Pow(timeKept, float64(rounds)))
}

// secondsLeft is the countdown as it is shown. The allowance keeps rounding from adding a tick.
func (r *run) secondsLeft() int { return max(int(math.Ceil(float64(r.timeLeft)-1e-9)), 0) }

func (r *run) hurried() bool { return game.Seconds(r.secondsLeft()) <= hurryTime }

func (r *run) countDown(out *game.Events) {
	shown := r.secondsLeft()
	r.timeLeft -= game.Tick * game.Seconds(r.timeRate()*r.clockRate)
	switch {
	case r.secondsLeft() == 0:
		r.logUnanswered(learn.TimeOut, out)
		r.end(outOfTime, soundTimeout, out)
	case r.secondsLeft() < shown && r.hurried():
		out.Play(soundTick)
	}
}

func (r *run) end(how fate, sound game.Sound, out *game.Events) {
	r.fate = how
	out.Play(sound)
}
