package journey

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/click/lesson"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var (
	tickTarget = draw.Target{Name: "tick"}
	linePanel  = draw.XYWH(16, 520, 1248, 134)
)

// placing asks for the chips to be put on a number line. One is always held, so that one click will do.
type placing struct {
	kit.Placing
	// ticks holds each chip's tick, and left the chips that are not yet there.
	ticks, left []int
	values      []kit.Value
	inHand      int
	// ringed is the tick that the keys have picked out.
	ringed int
	// isTried is set once the child has clicked the line.
	isTried bool
	panel   draw.Rect
	card    lesson.Card
}

func newPlacing(source kit.Placing, dice kit.Dice) *placing {
	const chips = 3
	p := &placing{Placing: source, ringed: none, panel: linePanel}
	var free []int
	for tick := range source.Ticks {
		if !slices.Contains(source.Labelled, tick) {
			free = append(free, tick)
		}
	}
	p.ticks = some(dice, free, min(chips, len(free)-1)) // the last chip must not have only one place left
	for chip, tick := range p.ticks {
		value := source.Ticks[tick]
		if source.Chip != nil {
			value = source.Chip(tick)
		}
		p.values = append(p.values, value)
		p.left = append(p.left, chip)
	}
	p.take(0)
	return p
}

func (p *placing) choices() []quiz.Content { return shownOf(p.values) }
func (p *placing) prompt() quiz.Content    { return p.card.Prompt }
func (p *placing) movesLeft() int          { return len(p.left) }
func (p *placing) held() int               { return p.inHand }

func (p *placing) take(chip int) move {
	p.inHand = chip
	prompt := kit.Prompt{Words: kit.Say("journey.line.ask"), Maths: kit.Line("%v", p.values[chip])}
	p.card = lesson.NewCard(prompt.Content())
	return move{}
}

// isOpen reports whether a tick can take a chip.
func (p *placing) isOpen(tick int) bool {
	chip := slices.Index(p.ticks, tick)
	isFilled := chip >= 0 && !slices.Contains(p.left, chip)
	return tick >= 0 && tick < len(p.Ticks) && !isFilled && !slices.Contains(p.Labelled, tick)
}

// put drops the chip in hand on a tick.
func (p *placing) put(tick int) move {
	chip := p.inHand
	if !p.isOpen(tick) {
		return move{}
	}
	if tick != p.ticks[chip] {
		taught := p.lesson(tick)
		taught.Why = kit.Say("journey.line.not", p.Ticks[tick], p.values[chip])
		return move{verdict: wrong, given: p.Ticks[tick].Shown, lesson: taught}
	}
	p.left = slices.DeleteFunc(p.left, func(other int) bool { return other == chip })
	p.ringed = none
	if len(p.left) > 0 {
		p.take(p.left[0])
	}
	return move{verdict: right, gone: []int{chip}, to: p.socket(tick), given: p.values[chip].Shown}
}

// ringNext moves the keys' ring to the next open tick in a direction.
func (p *placing) ringNext(by int) {
	count := len(p.Ticks)
	if p.ringed == none && by < 0 {
		p.ringed = 0
	}
	for range count {
		p.ringed = (p.ringed + by + count) % count
		if p.isOpen(p.ringed) {
			return
		}
	}
}

// lesson hops to the tick of the chip in hand from the nearest that has a number. It names the tick that was tried, if any.
func (p *placing) lesson(tried int) lesson.Lesson {
	goal, value := p.ticks[p.inHand], p.values[p.inHand]
	distance := func(tick int) int { return max(tick-goal, goal-tick) }
	from := slices.MinFunc(p.Labelled, func(a, b int) int { return distance(a) - distance(b) })
	line := figure.NumberLine{Labels: make([]string, len(p.Ticks)), Dots: []float32{float32(goal)}}
	for _, tick := range append([]int{goal}, p.Labelled...) {
		line.Labels[tick] = p.Ticks[tick].String()
	}
	if tried != none {
		line.Labels[tried] = p.Ticks[tried].String()
	}
	by, way := 1, words.ID("journey.line.on")
	if from > goal {
		by, way = -1, "journey.line.back"
	}
	for at := from; at != goal; at += by {
		line.Hops = append(line.Hops, figure.Hop{From: float32(at), To: float32(at + by)})
	}
	steps := []words.Phrase{kit.Say("journey.line.step", p.Step), kit.Say(way, distance(from), p.Ticks[from], p.Ticks[goal])}
	if value.String() != p.Ticks[goal].String() {
		steps = append(steps, kit.Line("%v = %v", p.Ticks[goal], value))
	}
	return lesson.Lesson{Steps: steps, Picture: line.Picture()}
}

func (p *placing) hint() hint {
	return hint{tick: p.ticks[p.inHand], shown: p.values[p.inHand].Shown, lesson: p.lesson(none)}
}

func (p *placing) follow(h hint) move { return p.put(h.tick) }

func (p *placing) pitch() float32 { return (p.panel.W - 140) / float32(len(p.Ticks)-1) }

func (p *placing) socket(tick int) draw.Vec {
	return draw.Vec{X: p.panel.X + 70 + p.pitch()*float32(tick), Y: p.panel.Y + 38}
}

func (p *placing) draw(c *ui.Canvas, card draw.Rect) { p.card.Draw(c, card) }

func (p *placing) drawLine(c *ui.Canvas) {
	const socketSize = 54
	c.Box(p.panel, ui.Card)
	c.Box(draw.XYWH(p.panel.X+24, p.socket(0).Y-3, p.panel.W-48, 6), ui.Flat(ui.Text, 3))
	for tick, value := range p.Ticks {
		at := p.socket(tick)
		room := draw.XYWH(at.X-min(p.pitch(), 130)/2, p.panel.Y+4, min(p.pitch(), 130), p.panel.H-8).Inset(1, 0)
		under := room.Row(62, 64)
		switch target := tickTarget.Nth(tick); {
		case p.isOpen(tick):
			socket := draw.Box{Radius: 14, Top: ui.Cream, Bottom: ui.Cream, Edge: ui.Blue, EdgeWidth: 5}
			if c.Hover == target || p.ringed == tick {
				socket.Top, socket.Bottom, socket.Edge = ui.Blue, ui.Blue, ui.White
				c.Content("", p.values[p.inHand].Shown, under, ui.In(lesson.WordsFont, ui.Blue, ui.Centre))
			}
			c.Box(draw.Around(at, socketSize, socketSize), socket)
			c.Write("?", draw.Around(at, socketSize, socketSize), ui.In(ui.Body, ui.Night, ui.Centre))
			c.Describe(draw.Region{Role: draw.RoleButton, Text: c.Words.Count("journey.line.mark", tick+1), Box: room, Target: target})
		case slices.Contains(p.Labelled, tick):
			c.Box(draw.Around(at, 8, socketSize), ui.Flat(ui.Text, 4))
			c.Content(draw.RoleText, value.Shown, under, ui.In(lesson.WordsFont, ui.Text, ui.Centre))
		default:
			mark := draw.Around(at, socketSize, socketSize)
			c.Box(mark, ui.Flat(ui.Green, socketSize/2))
			c.Art(ui.IconTick, mark.Inset(8, 8), ui.Night)
			c.Content(draw.RoleText, p.values[slices.Index(p.ticks, tick)].Shown, under, ui.In(lesson.WordsFont, ui.Green, ui.Centre))
		}
	}
}
