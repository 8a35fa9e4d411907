package click

import (
	"math"
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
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
	Journey    game.ModeID = "journey"
)

const (
	soundWrong   game.Sound = "wrong"
	soundTimeout game.Sound = "timeout"
	soundTick    game.Sound = "tick"
	soundLevelUp game.Sound = "level-up"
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

// reading is how far the question has been read aloud. The timer waits for its first reading only,
// since hearing it again must not buy time.
type reading uint8

const (
	unread reading = iota
	beingRead
	read
)

// run is the state and the rules of one game.
type run struct {
	assists
	chips.Field
	mode         game.ModeID
	decks        [maths.LevelCount]*maths.Deck
	growth, luck *rand.Rand

	score int
	// rounds counts the right answers; tierRounds, those since the last 25-point threshold.
	rounds, tierRounds int
	chipCount          int
	question           learn.Turn
	level              maths.Level
	// plan holds the number of chips at each first-level question of a run that takes no powerup.
	plan       []int
	timeLeft   game.Seconds
	sinceAsked game.Ticks
	reading    reading

	effects      [powerCount]game.Ticks
	untilPowerup game.Ticks

	fate fate
	// clicked holds the bodies that the latest tick took off the field or ended on.
	clicked []chips.Body
}

func newRun(setup game.Setup) *run {
	r := &run{
		mode: setup.Mode.ID, chipCount: firstChips,
		growth: setup.Seed.Stream(growthStream), luck: setup.Seed.Stream(luckStream),
		Field: chips.Field{Area: field, Size: bodySize, Pointer: setup.Pointer, Motion: setup.Seed.Stream(motionStream)},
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
	count := firstChips
	for i := range plan {
		plan[i] = count
		count = grown(count, growth)
	}
	return plan
}

func grown(count int, growth *rand.Rand) int {
	if growth.Float64() < extraChipOdds {
		return count + 1
	}
	return count
}

func (r *run) step(in game.Input, out *game.Events) {
	r.Pointer, r.clicked = in.Pointer, r.clicked[:0]
	r.follow(in.Options)
	r.sinceAsked++
	for _, event := range in.Events {
		if event.Kind == input.Press && r.fate == playing {
			r.click(event.Target, out)
		} else if r.usesKeys && r.fate == playing {
			r.key(event, out)
		}
	}
	if r.fate != playing {
		return
	}
	r.drift()
	if r.followVoice(in.Voice, out) {
		return
	}
	r.countDown(out)
	r.wearOff(out)
	r.offerPowerup(out)
}

// followVoice has a new question read, and reports whether time should wait for that.
func (r *run) followVoice(voice game.Voice, out *game.Events) (isWaiting bool) {
	switch {
	case r.reading == unread:
		r.reading = beingRead
		out.Say(0, r.question.Prompt)
	case r.reading == beingRead && voice.Busy:
		r.sinceAsked--
		return true
	default:
		r.reading = read
	}
	return false
}

func (r *run) key(e input.Event, out *game.Events) {
	if target, isTaken := r.Handle(e, &r.Field); isTaken {
		r.click(target, out)
	}
}

func (r *run) drift() {
	drift := chips.Drift{
		Speed:   byWildness(slowestSpeed, fastestSpeed, r.score),
		Swerves: byWildness(calmSwerves, wildSwerves, r.score),
		Turn:    byWildness(calmTurn, wildTurn, r.score),
	}
	r.Move(drift, r.timeRate()*r.chipRate)
}

func (r *run) click(target draw.Target, out *game.Events) {
	if target == (draw.Target{}) && r.mode == Impossible {
		r.logUnanswered(learn.Stray, out)
		r.end(strayClick, soundWrong, out)
	}
	b, found := r.Find(target)
	if !found {
		return
	}
	r.clicked = append(r.clicked, b)
	if b.IsPowerup {
		r.Remove(func(other chips.Body) bool { return other.Serial == b.Serial })
		r.take(b.Power, out)
		return
	}
	answer := r.question.Choose(b.Place, learn.Picked, r.sinceAsked.Span())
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
	r.chipCount = grown(r.chipCount, r.growth)
	if r.tier() > tier {
		r.chipCount, r.tierRounds = firstChips, 0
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
	r.question = learn.NewTurn(r.deal(), r.chipCount, r.Motion)
	r.timeLeft, r.sinceAsked, r.Typed = r.roundTime(), 0, ""
	r.reading = unread
	r.Scatter(r.question.Shown)
}

// deal takes the level's next question. A first-level one depends on its number of chips, so one
// that Easier brings back is dealt as planned: a seed then asks the same however it is played.
func (r *run) deal() quiz.Question {
	deck := r.decks[r.level]
	if r.level != maths.Pairs {
		return deck.Next(r.chipCount)
	}
	planned := maths.MostChoices
	if len(r.plan) > 0 {
		planned = r.plan[0]
		r.plan = r.plan[1:]
	}
	if r.tier() == 0 {
		return deck.Next(r.chipCount)
	}
	return deck.NextAs(planned, r.chipCount)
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
	out.Say(0)
	out.Play(sound)
}
