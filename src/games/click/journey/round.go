package journey

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/games/click/lesson"
	"compuclick/src/games/click/scenery"
	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
	"compuclick/src/wardrobe"
	"compuclick/src/words"
)

type phase uint8

const (
	// entering is a boss's entrance, and victorious its end.
	entering phase = iota
	asking
	teaching
	// cheering is the moment after a board, in which the record takes in its answer.
	cheering
	// starring stops the play for a star that has been won.
	starring
	victorious
	finished
)

// The random streams of a round.
const (
	planStream = iota
	motionStream
	luckStream
	decorationStream

	streamsARound
)

// round is the state and the rules of about three minutes' play.
type round struct {
	chips.Field
	keys          chips.Keys
	pupil         *pupil
	plan          *plan
	place         *scenery.Place
	luck          *rand.Rand
	powers        powers
	boss          *boss
	show          *show
	voice         game.Voice
	atStart       *coach.Progress
	earnedAtStart wardrobe.Bits
	// progress is as of the latest board, and year the school year that the child is working in.
	progress *coach.Progress
	year     int
	pace     pace

	phase      phase
	sincePhase game.Ticks
	age        game.Ticks

	ask   coach.Ask
	kind  Kind
	board board
	// isLogged is set once the board has had its one answer: its first miss, or its end.
	isLogged, isClean bool
	// thought is the time spent on the board with the voice silent, and turn all of its time.
	thought, turn game.Ticks
	// idle is the time since the child last did anything, and par what the board should take.
	idle, par game.Ticks
	// allowed is 0 for a board with no clock.
	allowed  game.Ticks
	timeLeft float32
	taught   taught
	demo     demo

	race race
	// counted holds the places in the picture that the child has touched.
	counted []draw.Vec
	latest  []string

	score, combo    int
	rights, answers int
}

// goOn is on the chip that leaves a lesson which shows no answer.
var goOn = quiz.Content{Picture: &quiz.Picture{Art: ui.IconPlay, Phrase: words.Phrase{ID: "journey.next"}}}

// taught is the lesson on screen.
type taught struct {
	lesson.Lesson
	// given is the wrong answer. Without one, heading says why there is a lesson.
	given   quiz.Content
	heading words.ID
	hint    hint
	// size is that of its two chips.
	size draw.Vec
}

func newRound(p *pupil, goal coach.Goal, launch Launch, seed game.Seed, number int) *round {
	stream := func(which int) *rand.Rand { return seed.Stream(uint64(number*streamsARound + which)) }
	r := &round{
		pupil: p, plan: newPlan(p, goal, launch, stream(planStream)), place: p.placeOf(goal), luck: stream(luckStream),
		Field: chips.Field{Motion: stream(motionStream)}, show: newShow(p, stream(decorationStream)),
		atStart: p.progress(), earnedAtStart: p.earned(),
	}
	r.powers.wait(r.luck)
	r.takeStock()
	if goal.Boss.Strand != "" {
		r.boss = newBoss(r.place, r.plan.coach)
	}
	return r
}

// takeStock follows the record.
func (r *round) takeStock() {
	coached := r.pupil.coached()
	r.progress = r.pupil.progress()
	r.year = int(coached.Progress().WorkingYear())
	if skill := r.plan.launch.Skill; skill != nil {
		r.year = int(skill.Year)
	}
	isYoung := r.year <= lastYoungYear || coached.Year >= 1 && coached.Year <= lastYoungYear
	r.pace = pace{isYoung: isYoung, quickness: r.plan.coach.Pace()}
	const latestStart = roundTime / 4
	if !isYoung && r.plan.goal.Boss.Strand == "" && len(r.race.rivals) == 0 && r.race.done < latestStart {
		r.race.lineUp(r.luck.IntN(len(scenery.All())))
		r.show.flash(words.Phrase{ID: "journey.race"})
	}
}

func (r *round) enter(next phase) { r.phase, r.sincePhase = next, 0 }

// begin comes before the first tick, so that the first frame has a question.
func (r *round) begin(out *game.Events) {
	if r.boss == nil {
		r.deal(out)
		return
	}
	out.Play(soundBossLaughs)
	out.Say(r.year, quiz.Content{Phrase: r.boss.announcement})
}

func (r *round) step(in game.Input, out *game.Events) {
	r.Pointer, r.voice = in.Pointer, in.Voice
	r.age++
	r.sincePhase++
	r.turn++
	r.show.step(out)
	r.race.step()
	if r.boss != nil {
		r.boss.since++
	}
	for _, e := range in.Events {
		r.handle(e, out)
	}
	switch {
	case r.phase == asking:
		r.play(in.Options, out)
	case r.phase == entering && r.sincePhase >= entranceTime && !r.voice.Busy:
		r.deal(out)
	case r.phase == cheering && r.sincePhase >= r.cheerTime():
		r.lookForStar(out)
	case r.phase == starring && r.sincePhase >= starTime:
		r.advance(out)
	case r.phase == victorious && r.sincePhase >= victoryTime:
		r.enter(finished)
	}
}

func (r *round) cheerTime() game.Ticks {
	if r.pace.isYoung && r.isClean {
		return youngCheerTime
	}
	return cheerTime
}

func (r *round) play(options game.Options, out *game.Events) {
	rate := r.powers.timeRate()
	drift := chips.DriftRate(options) * rate
	if r.boss != nil {
		drift *= r.boss.rush(r.pace)
	}
	if r.demo.isOn() {
		r.Move(chips.Drift{}, 0)
		r.stepDemo(out)
		return
	}
	r.Move(r.pace.drift(r.energy()), drift)
	if r.voice.Busy {
		return
	}
	r.thought++
	if len(r.race.rivals) > 0 {
		r.race.thinking++
		r.followRace(out)
	}
	r.idle++
	if r.pace.isYoung && r.idle == repeatAfter {
		out.Say(r.year, r.board.prompt())
	}
	if r.boss != nil && !r.pace.isGentle {
		r.boss.fight(&r.Field, r.place, r.luck, out)
	}
	r.stepPowers(out)
	if r.hasClock() {
		r.countDown(rate*chips.ClockRate(options), out)
	}
}

// hasClock is false after a miss, so that the rest of a board is played in peace.
func (r *round) hasClock() bool { return r.allowed > 0 && !r.isLogged }

func (r *round) secondsLeft() int { return game.Ticks(r.timeLeft + 0.999).WholeSeconds() }

func (r *round) isHurried() bool { return r.hasClock() && r.timeLeft <= float32(hurryTime) }

func (r *round) countDown(rate float32, out *game.Events) {
	shown := r.secondsLeft()
	r.timeLeft -= rate
	switch {
	case r.timeLeft <= 0:
		out.Play(soundTimeout)
		r.breakCombo(out)
		r.giveUp(learn.TimeOut, "journey.lesson.time", out)
	case r.secondsLeft() < shown && r.isHurried():
		out.Play(soundTick)
	}
}

func (r *round) deal(out *game.Events) {
	r.ask, r.kind = r.plan.next()
	r.pace.isGentle = r.ask.IsGentle
	r.board = newBoard(r.kind, r.ask, r.pace)
	r.avoidRepeating()
	if r.pace.isYoung && !r.voice.Found && r.pupil.scratch == nil {
		r.avoidReading()
	}
	r.isLogged, r.isClean = r.ask.IsExample, !r.ask.IsExample
	r.thought, r.turn, r.keys = 0, 0, chips.Keys{}
	r.idle, r.par, r.counted = 0, parFor(r.ask, r.board.movesLeft()), nil
	r.allowed = r.pace.clock(r.ask, r.board.movesLeft())
	if r.plan.goal.Placing { // hurry would hide what the child knows
		r.allowed = 0
	}
	r.timeLeft = float32(r.allowed)
	r.layOut()
	if r.ask.IsExample {
		r.teach(taught{heading: "journey.lesson.example", Lesson: r.board.hint().lesson}, out)
		return
	}
	r.enter(asking)
	r.offerDemo(out)
	out.Say(r.year, r.board.prompt())
}

// avoidRepeating draws again if the question is one of the latest, unless it is meant to come back.
func (r *round) avoidRepeating() {
	const tries, remembered = 4, 8
	for range tries {
		if r.ask.IsReturn || r.ask.Sum != nil || r.kind != Pick || !slices.Contains(r.latest, r.asked()) {
			break
		}
		r.ask.Seed++
		r.board = newBoard(r.kind, r.ask, r.pace)
	}
	r.latest = append(r.latest[max(len(r.latest)-remembered, 0):], r.asked())
}

// asked tells one question from another, by its words and its answer.
func (r *round) asked() string { return r.board.prompt().Plain() + r.board.hint().shown.Plain() }

// avoidReading looks for a question that a picture or a sum carries, since there is no voice to read one of words alone.
func (r *round) avoidReading() {
	const tries = 8
	for range tries {
		prompt := r.board.prompt()
		if prompt.Picture != nil || prompt.Formula != nil || r.kind != Pick && r.kind != Sort {
			return
		}
		r.kind, r.ask.Level = Pick, kit.Easy
		r.ask.Seed++
		r.board = newBoard(r.kind, r.ask, r.pace)
	}
}

func (r *round) layOut() {
	choices := r.board.choices()
	r.Area, r.Size = openField, chips.SizeFor(choices)
	line, isLine := r.board.(*placing)
	if isLine {
		r.Area = lineField
	}
	if r.boss != nil {
		r.Area.W -= bossRoom
		if isLine {
			line.panel.W -= bossRoom
		}
	}
	r.Scatter(choices)
}

// settle acts on a move of the child's.
func (r *round) settle(made move, out *game.Events) {
	switch made.verdict {
	case undecided:
		out.Play(soundLink)
	case right:
		r.reward(made, out)
		r.clear(made, out)
	case wrong:
		out.Play(soundWrong)
		r.breakCombo(out)
		r.log(learn.Wrong, made.given, out)
		r.Remove(func(b chips.Body) bool { return !b.IsPowerup && slices.Contains(made.gone, b.Place) })
		r.teach(taught{Lesson: made.lesson, given: made.given}, out)
	}
}

// clear takes a right move's chips off the field, and ends the board if it was the last.
func (r *round) clear(made move, out *game.Events) {
	isDone := r.board.movesLeft() == 0
	for _, b := range r.Bodies {
		if !b.IsPowerup && slices.Contains(made.gone, b.Place) {
			r.show.fly(b, r.Size, made.to, r.boss != nil, r.holdFor(made))
		} else if !b.IsPowerup && isDone {
			r.show.drop(b, r.Size)
		}
	}
	r.Remove(func(b chips.Body) bool { return !b.IsPowerup && (isDone || slices.Contains(made.gone, b.Place)) })
	if !isDone {
		if r.kind == Place {
			out.Say(r.year, r.board.prompt())
		}
		return
	}
	r.log(learn.Right, made.given, out)
	turn := min(max(r.turn+r.cheerTime(), leastTurn), longestTurn)
	r.race.played += turn
	r.race.thinking += max(turn-r.turn-r.cheerTime(), 0) // a very quick child still has a race
	r.race.done += stride(turn, r.par, r.isClean, r.energy())
	r.followRace(out)
	r.powers.wear(out)
	if r.isClean && r.boss != nil {
		r.boss.wound(out)
	}
	out.Say(r.year)
	if r.pace.isYoung && r.isClean && r.kind == Pick {
		out.Say(r.year, made.given)
	}
	r.enter(cheering)
}

// holdFor is how long a right chip stays, ticked, before it flies.
func (r *round) holdFor(made move) game.Ticks {
	if made.to != (draw.Vec{}) {
		return 0
	}
	return r.cheerTime() - flightTime
}

// log gives the board its one answer, if it has had none.
func (r *round) log(outcome learn.Outcome, given quiz.Content, out *game.Events) {
	if r.isLogged {
		return
	}
	r.isLogged, r.isClean = true, outcome == learn.Right
	answer := learn.Answer{
		Fact: bank.Fact(r.ask.Skill.Fact()), Chosen: given.Plain(), Choices: len(r.board.choices()),
		Took: r.thought.Span(), Outcome: outcome, How: learn.Built,
	}
	if pick, isPick := r.board.(*picking); isPick {
		answer.Fact, answer.How = bank.Fact(pick.turn.ID), learn.Picked
	}
	r.answers++
	if r.isClean {
		r.rights++
	}
	r.plan.note(r.ask, &answer)
	r.pupil.log(answer, out)
}

// giveUp teaches a move that the child has not tried.
func (r *round) giveUp(outcome learn.Outcome, heading words.ID, out *game.Events) {
	r.log(outcome, quiz.Content{}, out)
	r.teach(taught{heading: heading, Lesson: r.board.hint().lesson}, out)
}

func (r *round) teach(shown taught, out *game.Events) {
	shown.hint = r.board.hint()
	shown.size = chips.SizeFor([]quiz.Content{shown.given, shown.hint.shown})
	if _, isSorting := r.board.(*sorting); isSorting && shown.given != (quiz.Content{}) {
		shown.hint = hint{shown: goOn} // the lesson is about the wrong chip, and gives no other away
	}
	if shown.Why.ID == "" && shown.heading == "" {
		shown.heading = "journey.lesson.miss"
	}
	if shown.Why.ID == "" {
		shown.Why = words.Phrase{ID: shown.heading}
	}
	r.taught, r.demo = shown, demo{}
	r.enter(teaching)
	lines := shown.Lines()
	if r.ask.IsExample {
		lines = slices.Insert(lines, 1, r.board.prompt())
	}
	out.Say(r.year, lines...)
}

// leaveLesson makes the move that was taught, for no points.
func (r *round) leaveLesson(out *game.Events) {
	out.Play(soundLink)
	out.Say(r.year)
	r.enter(asking)
	r.idle = 0
	if r.taught.hint.shown == goOn {
		return
	}
	made := r.board.follow(r.taught.hint)
	if r.board.movesLeft() == 0 {
		r.Remove(func(b chips.Body) bool { return !b.IsPowerup }) // they have been behind the lesson
	}
	r.clear(made, out)
}

func (r *round) lookForStar(out *game.Events) {
	stars := r.progress.Stars(r.ask.Skill)
	r.takeStock()
	if r.progress.Stars(r.ask.Skill) <= stars {
		r.advance(out)
		return
	}
	r.Remove(func(chips.Body) bool { return true })
	r.show.celebrate(starBox.Centre())
	out.Play(soundStar)
	out.Say(r.year, quiz.Content{Phrase: words.Phrase{ID: "journey.star"}})
	r.enter(starring)
}

// advance follows a board with the next, or with the round's end.
func (r *round) advance(out *game.Events) {
	switch {
	case r.boss != nil && r.plan.coach.IsDone():
		r.boss.fall(out)
		r.show.celebrate(bossBox.Centre())
		r.enter(victorious)
	case r.race.done >= roundTime && r.isClean, r.race.played >= overtime:
		r.enter(finished)
	default:
		r.deal(out)
	}
}

func (r *round) bodyOf(chip int) draw.Vec {
	return r.Bodies[slices.IndexFunc(r.Bodies, func(b chips.Body) bool { return !b.IsPowerup && b.Place == chip })].At
}
