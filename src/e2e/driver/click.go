package driver

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/screenfile"
)

// Answer works out the arithmetic on screen, with Go's own evaluator rather than the game's.
func (s Screen) Answer() string {
	sum, _, _ := strings.Cut(s.Text(draw.RoleQuestion), " = ")
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, strings.NewReplacer("×", "*", "−", "-", "÷", "/").Replace(sum))
	if err != nil || result.Value == nil {
		return ""
	}
	return strings.Replace(result.Value.String(), "-", "−", 1)
}

// AnswerRight clicks the right chip in each of a number of COMPUCLICK's rounds.
func (p *Player) AnswerRight(rounds int) Screen {
	p.fail.Helper()
	p.Window()
	screen := p.AwaitScreen("click/play")
	for range rounds {
		score := screen.Number(draw.RoleScore)
		chip, ok := screen.Find(draw.RoleChoice, screen.Answer())
		if !ok {
			p.fail.Fatal("no chip has the answer: ", screen)
		}
		p.Click(chip)
		screen = p.Await("a point", func(s Screen) bool { return s.Number(draw.RoleScore) > score })
	}
	return screen
}

// AnswerWrong clicks a wrong chip, and returns the screen as it was just before.
func (p *Player) AnswerWrong() Screen {
	p.fail.Helper()
	p.Window()
	screen := p.AwaitScreen("click/play")
	chips := screen.All(draw.RoleChoice)
	p.Click(chips[slices.IndexFunc(chips, func(chip screenfile.Item) bool { return chip.Text != screen.Answer() })])
	return screen
}
