package coach_test

import (
	"math"
	"math/rand/v2"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

// child is a simulated pupil. Its model takes nothing from the coach, and only the order and the
// needs of the skills from the course.
type child struct {
	rng *rand.Rand
	// year is what the school says, and levels are the truth.
	year   int
	levels map[course.Strand]float64
	traits
	minds []mind
}

type traits struct {
	// slips is the chance of missing what is known, and aptitude is the share of a skill learned from one lesson.
	slips, aptitude float64
	// slowness multiplies every time.
	slowness float64
	// guessTime is set for one who never reads the question.
	guessTime learn.Span
	// onlyCounts is for one who counts to 12, guesses at the rest and learns nothing, in about this time.
	onlyCounts learn.Span
}

var (
	weak    = traits{slips: 0.12, aptitude: 0.09, slowness: 1.3}
	average = traits{slips: 0.07, aptitude: 0.17, slowness: 1}
	strong  = traits{slips: 0.03, aptitude: 0.32, slowness: 0.75}
	perfect = traits{aptitude: 1, slowness: 0.5}
)

// mind is the child's hold on one skill. What came from school stays, and what is taught here fades.
type mind struct {
	schooled, taught float64
	// lasts is the days in which what was taught falls to a third.
	lasts    float64
	lastSeen learn.Instant
}

// taughtAt is when the child's school teaches a skill.
func taughtAt(skill *course.Skill) float64 {
	var before, all float64
	for _, other := range course.Skills() {
		if other.Year == skill.Year {
			all++
			if other.Index < skill.Index {
				before++
			}
		}
	}
	return float64(skill.Year) + before/all
}

// newChild has a level overall, from which each strand strays by unevenness. It meets each skill up to
// a few months early or late, and has a gap in one skill in 25.
func newChild(seed uint64, year int, level, unevenness float64, t traits) *child {
	c := &child{rng: rand.New(rand.NewPCG(seed, 77)), year: year, levels: map[course.Strand]float64{}, traits: t}
	for _, strand := range course.Strands {
		c.levels[strand] = level + unevenness*c.rng.NormFloat64()
	}
	for _, skill := range course.Skills() {
		ahead := c.levels[skill.Strand] - taughtAt(skill) + 0.2*c.rng.NormFloat64()
		schooled := min(max(0.5+ahead/0.8, 0), 1)
		if c.slips > 0 && c.rng.IntN(25) == 0 {
			schooled *= 0.3
		}
		c.minds = append(c.minds, mind{schooled: schooled, lasts: 12})
	}
	return c
}

// levelIn is the child's true level in a strand, within the course.
func (c *child) levelIn(strand course.Strand) float64 { return min(max(c.levels[strand], 1), 7) }

// level is the mean of the true levels, with each strand weighted by its skills around that level.
func (c *child) level() float64 {
	below := 0.0
	for _, skill := range course.Skills() {
		if taughtAt(skill) < c.levels[skill.Strand] {
			below++
		}
	}
	if int(below) == len(course.Skills()) {
		return 7
	}
	return taughtAt(course.Skills()[int(below)])
}

// grasp is from 0 to 1.
func (c *child) grasp(skill *course.Skill, now learn.Instant) float64 {
	m := c.minds[skill.Index]
	days := float64(now-m.lastSeen) / float64(learn.Day)
	return m.schooled + (1-m.schooled)*m.taught*math.Exp(-days/m.lasts)
}

// study learns little from a skill whose needs are not grasped. Practice on a later day makes it last.
func (c *child) study(skill *course.Skill, effort float64, now learn.Instant) {
	if c.guessTime > 0 {
		return
	}
	for _, need := range skill.Needs {
		effort *= 0.25 + 0.75*c.grasp(need, now)
	}
	m := &c.minds[skill.Index]
	if days := float64(now-m.lastSeen) / float64(learn.Day); m.taught > 0 && days > 0.5 {
		m.taught *= math.Exp(-days / m.lasts)
		m.lasts *= 2.2
		effort *= 2
	}
	m.taught += (1 - m.taught) * min(effort*c.aptitude, 1)
	m.lastSeen = now
}

func (c *child) answer(ask coach.Ask, isBoard bool, now learn.Instant) learn.Answer {
	chips := 3 + c.rng.IntN(1+min(int(ask.Skill.Year)-1, 3))
	a := learn.Answer{When: now, Mode: "click/journey", Fact: bank.Fact(ask.Skill.Fact()), Choices: chips, How: learn.Picked}
	grasp := c.grasp(ask.Skill, now)
	solves := math.Pow(grasp, map[kit.Level]float64{kit.Easy: 0.6, kit.Middling: 1, kit.Hard: 1.7}[ask.Level])
	if ask.IsRepeat() {
		solves += (1 - solves) * 0.4
	}
	luck, slips := 0.85/float64(chips), c.slips*(0.6+0.2*float64(ask.Level)) // the wrong chips are tempting
	age := min(max(float64(c.year), c.levels[ask.Skill.Strand]), 6)
	ease := min(max(c.levels[ask.Skill.Strand]-taughtAt(ask.Skill), 0), 3)
	seconds := (10.5 - 0.85*age) * (1.25 - 0.35*grasp) * (1 - 0.18*ease) * c.slowness * math.Exp(0.35*c.rng.NormFloat64())
	if ask.Sum != nil {
		seconds *= 1 - 0.4*grasp
	}
	if c.guessTime > 0 {
		solves, luck, seconds = 0, 1/float64(chips), float64(c.guessTime)/1000
	}
	if c.onlyCounts > 0 {
		solves, luck, seconds = countsTo12(ask), 1/float64(chips), float64(c.onlyCounts)/1000
	}
	if isBoard {
		a.How, luck, slips, seconds = learn.Built, 0.04, 1.7*slips, 1.8*seconds
	} else if ask.Sum != nil {
		a.Fact = ask.Sum.Fact()
	}
	a.Took = learn.Span(1000 * seconds)
	if c.rng.Float64() < solves {
		a.Outcome = learn.OutcomeOf(c.rng.Float64() >= slips)
	} else {
		a.Outcome = learn.OutcomeOf(c.rng.Float64() < luck)
	}
	c.study(ask.Skill, 1, now)
	return a
}

func countsTo12(ask coach.Ask) float64 {
	switch ask.Skill.ID {
	case "count-to-10", "measure-with-cubes":
		return 1
	case "count-to-20", "add-within-5":
		return 0.6 / float64(ask.Level)
	}
	return 0
}

func newCounter(seed uint64, takes learn.Span) *player {
	return newPlayer(newChild(seed, 1, 1, 0, traits{slips: 0.03, onlyCounts: takes}))
}

// player is a child at the Journey, played as the game plays it.
type player struct {
	*child
	record learn.Record
	now    learn.Instant
	log    []learn.Answer
	// watch, if set, sees each ask. An example has no answer.
	watch func(ask coach.Ask, answer *learn.Answer)
}

const firstLesson = learn.Instant(20_000*learn.Day + 9*learn.Hour)

func newPlayer(c *child) *player { return &player{child: c, now: firstLesson} }

func (p *player) pupil() coach.Pupil { return coach.Pupil{Record: &p.record, Year: p.year, Now: p.now} }

func (p *player) progress() *coach.Progress { return p.pupil().Progress() }

func (p *player) stars() (stars int) {
	progress := p.progress()
	for _, skill := range course.Skills() {
		stars += progress.Stars(skill)
	}
	return stars
}

func (p *player) wait(span learn.Span) { p.now += learn.Instant(span) }

// play plays a round of three minutes, or of 45 asks. One round in three has boards.
func (p *player) play(goal coach.Goal) {
	round := coach.NewRound(p.pupil(), goal, p.rng.Uint64())
	hasBoards := p.rng.IntN(3) == 0
	end := p.now + learn.Instant(180*learn.Second)
	for asks := 0; asks < 45 && p.now < end && !round.IsDone(); asks++ {
		ask := round.Next()
		if ask.IsExample {
			p.study(ask.Skill, 2, p.now)
			p.wait(12 * learn.Second)
			p.see(ask, nil)
			continue
		}
		p.reply(round, ask, hasBoards && asks%2 == 1 && !ask.IsReturn)
	}
}

func (p *player) reply(round *coach.Round, ask coach.Ask, isBoard bool) {
	answer := p.answer(ask, isBoard, p.now)
	round.Note(ask, &answer)
	p.enter(answer)
	if answer.Outcome != learn.Right && p.guessTime == 0 {
		p.wait(4 * learn.Second) // reads why
	}
	p.see(ask, &answer)
}

func (p *player) enter(answer learn.Answer) {
	p.record.Add(&answer)
	p.log = append(p.log, answer)
	p.wait(answer.Took + 3*learn.Second/2)
}

// give enters an answer that no round asked for.
func (p *player) give(skill *course.Skill, level kit.Level, outcome learn.Outcome) {
	p.enter(learn.Answer{
		When: p.now, Fact: bank.Fact(skill.Fact()), Choices: 4, Took: 5 * learn.Second, Outcome: outcome,
		Skill: skill.ID, Level: int(level),
	})
}

func (p *player) see(ask coach.Ask, answer *learn.Answer) {
	if p.watch != nil {
		p.watch(ask, answer)
	}
}

func (p *player) playNext() { p.play(p.progress().Next()) }

// place plays until placing is over, or has had far too long.
func (p *player) place() {
	for len(p.log) < 200 && p.progress().Next().Placing {
		p.playNext()
	}
}

// attend plays three rounds of what is next, every other day.
func (p *player) attend(lessons int) {
	for range lessons {
		for range 3 {
			p.playNext()
		}
		p.wait(2 * learn.Day)
	}
}
