package journey

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/click/lesson"
	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
	"compuclick/src/ui"
)

// picking is a question with one right chip.
type picking struct {
	turn   learn.Turn
	card   lesson.Card
	isDone bool
}

func newPicking(ask coach.Ask, choices int, dice kit.Dice) *picking {
	var question quiz.Question
	if ask.Sum != nil {
		question = ask.Skill.AskFact(*ask.Sum, ask.Level, choices, dice.Rand)
	} else {
		question = ask.Skill.Ask(ask.Level, choices, dice.Rand)
	}
	return &picking{turn: learn.NewTurn(question, choices, dice.Rand), card: lesson.NewCard(question.Prompt)}
}

func (p *picking) choices() []quiz.Content { return p.turn.Shown }
func (p *picking) prompt() quiz.Content    { return p.turn.Prompt }
func (p *picking) held() int               { return none }

func (p *picking) movesLeft() int {
	if p.isDone {
		return 0
	}
	return 1
}

func (p *picking) take(chip int) move {
	choice := p.turn.Shown[chip]
	if p.turn.MarkChoice(choice) != mark.Right {
		return move{verdict: wrong, given: choice, lesson: lesson.Of(&p.turn.Question, choice)}
	}
	p.isDone = true
	p.card = p.card.Answered(choice)
	return move{verdict: right, gone: []int{chip}, given: choice}
}

func (p *picking) hint() hint {
	answer := p.turn.Answer
	return hint{chips: []int{slices.Index(p.turn.Shown, answer)}, tick: none, shown: answer, lesson: lesson.Of(&p.turn.Question, answer)}
}

func (p *picking) follow(h hint) move { return p.take(h.chips[0]) }

func (p *picking) draw(c *ui.Canvas, card draw.Rect) { p.card.Draw(c, card) }
