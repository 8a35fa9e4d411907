package journey

import (
	"math/big"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/click/lesson"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// pairing asks for the chips two at a time, so as to make a total.
type pairing struct {
	kit.Pairing
	values []kit.Value
	// left holds the chips on the field. first is the one that has been picked up, and missed the latest that was.
	left          []int
	first, missed int
	pairsLeft     int
	card          lesson.Card
}

func newPairing(source kit.Pairing, p pace, dice kit.Dice) *pairing {
	count := 3
	if p.isYoung {
		count = 2 + draw.Round(p.quickness)
	}
	pairs := some(dice, source.Pairs, count+1)
	var values []kit.Value
	for _, pair := range pairs[:count] {
		values = append(values, pair[:]...)
	}
	if !p.isYoung { // a spare chip keeps the last pair from being free
		values = append(values, pairs[count][dice.IntN(2)])
	}
	board := &pairing{Pairing: source, values: some(dice, values, len(values)), missed: none, pairsLeft: count}
	for i := range values {
		board.left = append(board.left, i)
	}
	board.hold(none)
	return board
}

func (p *pairing) choices() []quiz.Content { return shownOf(p.values) }
func (p *pairing) movesLeft() int          { return p.pairsLeft }
func (p *pairing) held() int               { return p.first }

func (p *pairing) prompt() quiz.Content {
	if p.Op == bank.Times {
		return kit.Told(kit.Say("journey.pair.times", p.Total))
	}
	return kit.Told(kit.Say("journey.pair.plus", p.Total))
}

// written returns a chip as a sum has it: a picture by its number.
func (p *pairing) written(chip int) string {
	value := p.values[chip]
	if value.Shown.Picture != nil {
		return value.Size.RatString()
	}
	return value.String()
}

func (p *pairing) hold(chip int) {
	p.first = chip
	first := quiz.Gap
	if chip != none {
		first = p.written(chip)
	}
	p.show(first, quiz.Gap)
}

func (p *pairing) show(first, second string) {
	prompt := kit.Prompt{Words: p.prompt().Phrase, Maths: kit.Line("%v %v %v = %v", first, p.Op, second, p.Total)}
	p.card = lesson.NewCard(prompt.Content())
}

func (p *pairing) makeTotal(a, b int) bool {
	made := new(big.Rat).Add(p.values[a].Size, p.values[b].Size)
	if p.Op == bank.Times {
		made.Mul(p.values[a].Size, p.values[b].Size)
	}
	return a != b && made.Cmp(p.Total.Size) == 0
}

func (p *pairing) sum(a, b int) quiz.Content {
	return kit.Maths("%v %v %v", p.written(a), p.Op, p.written(b))
}

func (p *pairing) take(chip int) move {
	first := p.first
	switch first {
	case none:
		p.hold(chip)
		return move{}
	case chip:
		p.hold(none)
		return move{}
	}
	p.hold(none)
	given := p.sum(first, chip)
	if !p.makeTotal(first, chip) {
		p.missed = first
		taught := p.hint().lesson
		taught.Why = kit.Say("journey.pair.not", given.Plain(), p.Total)
		return move{verdict: wrong, given: given, lesson: taught}
	}
	p.left = slices.DeleteFunc(p.left, func(other int) bool { return other == first || other == chip })
	p.pairsLeft--
	if p.pairsLeft == 0 {
		p.show(p.written(first), p.written(chip))
	}
	return move{verdict: right, gone: []int{first, chip}, to: lesson.CardBox.Centre(), given: given}
}

func (p *pairing) hint() hint {
	for _, a := range append([]int{p.first, p.missed}, p.left...) {
		at := slices.IndexFunc(p.left, func(b int) bool { return slices.Contains(p.left, a) && p.makeTotal(a, b) })
		if at < 0 {
			continue
		}
		b := p.left[at]
		taught := lesson.Lesson{Steps: []words.Phrase{
			kit.Say("journey.pair.needs", p.written(a), p.written(b), p.Total),
			kit.Line("%v = %v", p.sum(a, b).Plain(), p.Total),
		}}
		if p.Show != nil {
			taught.Picture = p.Show([2]kit.Value{p.values[a], p.values[b]})
		}
		return hint{chips: []int{a, b}, tick: none, shown: p.sum(a, b), lesson: taught}
	}
	panic("journey: no pair is left")
}

func (p *pairing) follow(h hint) move {
	p.hold(h.chips[0])
	return p.take(h.chips[1])
}

func (p *pairing) draw(c *ui.Canvas, card draw.Rect) { p.card.Draw(c, card) }
