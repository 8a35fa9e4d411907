package click

import (
	"math"
	"math/rand/v2"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/learn"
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
	question           maths.Question
	timeLeft           game.Seconds
	sinceAsked         game.Ticks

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
	r.follow(setup.Options)
	r.untilPowerup = r.nextPowerupWait()
	r.ask()
	return r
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
		r.log(learn.Stray, "", out)
		r.end(strayClick, soundWrong, out)
	}
	i := slices.IndexFunc(r.bodies, func(b body) bool { return target == bodyTarget.Nth(b.serial) })
	if i < 0 {
		return
	}
	b := r.bodies[i]
	r.clicked = append(r.clicked, b)
	switch {
	case b.isPowerup:
		r.bodies = slices.Delete(r.bodies, i, i+1)
		r.take(b.power, out)
	case b.value == r.question.Answer:
		r.log(learn.Right, b.label.Text, out)
		r.reward(out)
	default:
		r.log(learn.Wrong, b.label.Text, out)
		r.end(wrongAnswer, soundWrong, out)
	}
}

func (r *run) fact() bank.Fact { return bank.MathsFact(r.question.Prompt.Text) }

func (r *run) log(outcome learn.Outcome, chosen string, out *game.Events) {
	out.Answers = append(out.Answers, learn.Answer{Fact: r.fact(), Chosen: chosen, Choices: r.chips, Took: r.sinceAsked.Span(), Outcome: outcome})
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
	if r.growth.Float64() < extraChipOdds {
		r.chips++
	}
	if r.tier() > tier {
		r.chips, r.tierRounds = firstChips, 0
		out.Play(soundLevelUp)
	}
	r.ask()
}

// ask replaces the question and its chips, and refills the timer.
func (r *run) ask() {
	level := r.scoreLevel()
	if r.active(easier) {
		level = max(level-1, maths.Pairs)
	}
	r.question = r.decks[level].Next()
	r.timeLeft, r.sinceAsked, r.typed = r.roundTime(), 0, ""
	r.bodies = slices.DeleteFunc(r.bodies, func(b body) bool { return !b.isPowerup })
	r.scatter(r.question.Choices(r.chips, r.motion))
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
		r.log(learn.TimeOut, "", out)
		r.end(outOfTime, soundTimeout, out)
	case r.secondsLeft() < shown && r.hurried():
		out.Play(soundTick)
	}
}

func (r *run) end(how fate, sound game.Sound, out *game.Events) {
	r.fate = how
	out.Play(sound)
}
