package practice

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

// The shape of a climb: its new questions, how many of them are at each level, and the most that misses can make it.
const (
	climbLength  = 15
	levelLength  = 5
	longestClimb = 20
	// retryGap is how many other questions come between a miss and its return.
	retryGap = 3
)

// climb is a round of one skill, from easy to hard. The dealer cannot plan it, since its questions share one ID.
type climb struct {
	player
	skill *course.Skill
	// asked holds the new questions so far, and dealt counts those that came back too.
	asked []quiz.Question
	dealt int
	// height sets the level. It rises with each new question, and slips back at a miss.
	height   int
	waiting  []retry
	isReturn bool
}

// retry is a miss, and how many questions are to have been dealt when it comes back.
type retry struct {
	question quiz.Question
	after    int
}

func newClimb(skill *course.Skill, p player) *climb { return &climb{player: p, skill: skill} }

func (c *climb) size() int {
	return min(c.dealt+climbLength-len(c.asked)+len(c.waiting), longestClimb)
}

func (c *climb) level() kit.Level { return min(kit.Easy+kit.Level(c.height/levelLength), kit.Hard) }

func (c *climb) next() learn.Turn {
	c.isReturn = len(c.waiting) > 0 && (c.dealt >= c.waiting[0].after || len(c.asked) == climbLength)
	c.dealt++
	if c.isReturn {
		missed := c.waiting[0]
		c.waiting = c.waiting[1:]
		return learn.NewTurn(missed.question, choiceCount, c.stream(longestClimb+c.dealt))
	}
	rng := c.stream(len(c.asked))
	question := c.unasked(rng)
	c.asked = append(c.asked, question)
	c.height++
	return learn.NewTurn(question, choiceCount, rng)
}

func (c *climb) stream(number int) *rand.Rand { return rand.New(rand.NewPCG(c.seed, uint64(number))) }

// unasked returns a question that the round has not had, if the skill has one to give.
func (c *climb) unasked(rng *rand.Rand) (question quiz.Question) {
	const tries = 12
	topic := c.skill.Topic(course.Asking{Easiest: c.level(), Hardest: c.level(), Choices: choiceCount})
	record := c.record
	if record == nil {
		record = &learn.Record{}
	}
	var recent []quiz.ID
	for i := range c.asked {
		recent = append(recent, c.asked[i].ID)
	}
	item := record.Pick(topic, c.now, recent, rng)
	for range tries {
		question = item.Pose(rng)
		if !slices.ContainsFunc(c.asked, func(earlier quiz.Question) bool { return isSame(&earlier, &question) }) {
			break
		}
	}
	return question
}

func isSame(a, b *quiz.Question) bool {
	return a.Prompt.Plain() == b.Prompt.Plain() && a.Answer.Plain() == b.Answer.Plain()
}

// note has a miss come back once.
func (c *climb) note(answer learn.Answer) {
	const slip = 3
	if answer.Outcome != learn.Wrong || c.isReturn {
		return
	}
	c.waiting = append(c.waiting, retry{c.asked[len(c.asked)-1], c.dealt + retryGap})
	if c.record != nil {
		c.height = max(c.height-slip, 0)
	}
}
