package toytest

import (
	"slices"
	"strings"
	"sync"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/quiztest"
	"compuclick/src/words"
)

// kind is a question that is hard to lay out in some way.
type kind struct {
	name     string
	question quiz.Question
}

var kinds = sync.OnceValue(func() []kind {
	all := []kind{
		{"two choices", written("Is a whale a fish?", "no", "yes")},
		{"three choices", written("7 ? 9", "<", "=", ">")},
		{"four characters", written("Which is water?", "水", "火", "木", "永")},
		{"a pack's longest", written(strings.Repeat("Which one is right? ", 5)+"Choose it.",
			"Mammals with warm, red fur", "Warm water moving westward", "How we measure wide rooms", "Woodwork and home economy")},
		{"formulas", quiztest.Fractions()[0].Pose(nil)},
	}
	return append(all, hardestOfCourse()...)
})

func written(prompt, answer string, wrong ...string) quiz.Question {
	return quiz.Question{
		ID: "test/written", Ask: words.Phrase{ID: "adventure.ask.sum"}, Prompt: quiz.Text(prompt),
		Answer: quiz.Text(answer), Wrong: quiz.Texts(wrong...), Explanation: quiz.Text(answer),
	}
}

// hardestOfCourse finds the course's questions with the largest pictures and the longest choices.
func hardestOfCourse() []kind {
	area := func(c quiz.Content) float32 {
		if c.Picture == nil {
			return 0
		}
		return c.Picture.Art.W * c.Picture.Art.H
	}
	length := func(q quiz.Question) float32 { return float32(len(q.Answer.Plain())) }
	measures := [...]func(quiz.Question) float32{
		func(q quiz.Question) float32 { return area(q.Answer) },
		func(q quiz.Question) float32 { return area(q.Prompt) },
		func(q quiz.Question) float32 { return min(area(q.Prompt), 1) * length(q) },
		length,
	}
	var posed []quiz.Question
	rng := game.Seed(1).Stream(0)
	for year := bank.FirstYear; year <= bank.LastYear; year++ {
		questions := bot.SetupOf(&stage.Stage{}, 1).Questions
		questions.Options.Year = year
		for _, item := range questions.Topic(bank.Maths, 4) {
			posed = append(posed, item.Pose(rng))
		}
	}
	var hardest []kind
	for i, name := range [...]string{"pictures as choices", "the tallest card", "long choices under a picture", "the course's longest"} {
		most := slices.MaxFunc(posed, func(a, b quiz.Question) int { return int(measures[i](a) - measures[i](b)) })
		hardest = append(hardest, kind{name, most})
	}
	return hardest
}
