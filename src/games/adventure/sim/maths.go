package sim

import (
	"strconv"
	"strings"

	"compuclick/src/lazy"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

// mathsTopic gathers the year's skills when they are first needed. The hardest level is left to
// Practice and the Journey, where no clock runs and nothing attacks.
func (q *Questions) mathsTopic(places int) quiz.Topic {
	if topic, ok := q.mathsTopics[places]; ok {
		return topic
	}
	if q.mathsTopics == nil {
		q.mathsTopics = map[int]quiz.Topic{}
	}
	q.mathsTopics[places] = q.Repeater.Over(course.Topic(q.Options.Year, course.Asking{
		Easiest: kit.Easy, Hardest: kit.Middling, Choices: places, Need: q.Need, Seed: q.Seed,
		Fits: func(question *quiz.Question) bool { return !needsPaper(question.Prompt) },
	}))
	return q.mathsTopics[places]
}

var twoNumbers = lazy.Regexp(`^([\d.,\pZ]+) ([+−×÷]) ([\d.,\pZ]+)$`)

// needsPaper reports whether a prompt is a bare sum that calls for a written method.
func needsPaper(prompt quiz.Content) bool {
	const largestTable, largestInHead = 12, 999
	if prompt.Text != "" || prompt.Formula == nil {
		return false
	}
	match := twoNumbers().FindStringSubmatch(prompt.Formula.Text)
	if match == nil {
		return false
	}
	a, b := figuresOf(match[1]), figuresOf(match[3])
	small, large := min(a, b), max(a, b)
	if match[2] == "+" || match[2] == "−" {
		return large > largestInHead && small > largestTable
	}
	return small > largestTable || large > largestInHead && small > 1
}

// figuresOf returns a number's significant figures as a whole number: 45 for both 4,500 and 0.45.
func figuresOf(number string) int {
	digits := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, number)
	figures, _ := strconv.Atoi(strings.Trim(digits, "0")) // zero has none
	return figures
}
