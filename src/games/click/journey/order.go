package journey

import (
	"math/big"
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/games/click/lesson"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// ordering asks for the chips in order of size.
type ordering struct {
	values []kit.Value
	tip    words.Phrase
	// order holds the chips as they are to be taken, and taken how many have been.
	order                   []int
	taken                   int
	isDescending, isOfTimes bool
}

func newOrdering(source kit.Ordering, p pace, dice kit.Dice) *ordering {
	count := 4 + draw.Round(p.quickness)
	if p.isYoung {
		count--
	}
	o := &ordering{values: some(dice, source.Values, count), tip: source.Tip, isOfTimes: source.IsOfTimes}
	o.isDescending = !p.isYoung && !o.isOfTimes && dice.Level == kit.Hard && dice.Heads()
	for i := range o.values {
		o.order = append(o.order, i)
	}
	slices.SortFunc(o.order, func(a, b int) int { return o.values[a].Size.Cmp(o.values[b].Size) })
	if o.isDescending {
		slices.Reverse(o.order)
	}
	return o
}

func (o *ordering) choices() []quiz.Content { return shownOf(o.values) }
func (o *ordering) movesLeft() int          { return len(o.order) - o.taken }
func (o *ordering) held() int               { return none }

func (o *ordering) prompt() quiz.Content {
	switch {
	case o.isDescending:
		return quiz.Content{Phrase: words.Phrase{ID: "journey.order.down"}}
	case o.isOfTimes:
		return quiz.Content{Phrase: words.Phrase{ID: "journey.order.times"}}
	}
	return quiz.Content{Phrase: words.Phrase{ID: "journey.order.up"}}
}

func (o *ordering) take(chip int) move {
	given, next := o.values[chip], o.values[o.order[o.taken]]
	if chip == o.order[o.taken] {
		o.taken++
		return move{verdict: right, gone: []int{chip}, to: o.slot(o.taken - 1).Centre(), given: given.Shown}
	}
	taught := o.lesson(next, given)
	taught.Why = kit.Say("journey.order.early")
	return move{verdict: wrong, given: given.Shown, lesson: taught}
}

// lesson compares the value that comes next with a later one.
func (o *ordering) lesson(next, later kit.Value) lesson.Lesson {
	if next.Shown.Picture != nil && later.Shown.Picture != nil {
		return lesson.Lesson{Steps: []words.Phrase{o.tip, kit.Say("journey.order.this")}, Picture: sideBySide(next.Shown.Picture, later.Shown.Picture)}
	}
	taught := lesson.Lesson{Steps: []words.Phrase{o.tip}, Picture: o.compare(next, later)}
	if isSum(next) && isSum(later) {
		worked := kit.Line("%v = %v,   %v = %v", next, next.Size.Num(), later, later.Size.Num())
		taught.Steps = append(taught.Steps, worked)
	}
	taught.Steps = append(taught.Steps, kit.Say("journey.order.first", next, later))
	return taught
}

func isSum(v kit.Value) bool {
	return v.Shown.Picture == nil && v.Size.IsInt() && v.Size.Sign() >= 0 && strings.ContainsAny(strings.TrimPrefix(v.String(), "−"), "+−×÷²³")
}

// sideBySide draws two chips' pictures, with an arrow from the one that comes first.
func sideBySide(first, second *quiz.Picture) *quiz.Picture {
	const width, height, arrow, margin = 300, 164, 110, 12
	sheet := figure.New(2*width+arrow, height)
	for i, picture := range []*quiz.Picture{first, second} {
		art, left := picture.Art, float32(i*(width+arrow))
		sheet.Add(draw.Rounded(left, 0, width, height, 16).Fill([]draw.Color{ui.Green.Mix(ui.White, 0.6), figure.Cream}[i]))
		scale := min((width-2*margin)/art.W, (height-2*margin)/art.H)
		for _, layer := range art.Layers {
			layer.Path = layer.Path.Place(scale, left+(width-scale*art.W)/2, (height-scale*art.H)/2)
			layer.Width *= scale
			if layer.Top == draw.Ink {
				layer.Top, layer.Bottom = figure.Dark, figure.Dark
			}
			sheet.Add(layer)
		}
	}
	tip := float32(width + arrow - 24)
	sheet.Add(draw.Line(width+24, height/2, tip, height/2, tip-20, height/2-18, tip, height/2, tip-20, height/2+18).Stroke(7, draw.Ink))
	return sheet.Done(kit.Say("journey.order.first", first.Phrase, second.Phrase))
}

// compare draws all the values as dots on a line, with two of them named.
func (o *ordering) compare(next, later kit.Value) *quiz.Picture {
	const width, margin, axis = 760, 110, 80
	if next.Shown.Picture != nil || later.Shown.Picture != nil {
		return nil
	}
	least, most := o.values[o.order[0]].Size, o.values[o.order[len(o.order)-1]].Size
	if o.isDescending {
		least, most = most, least
	}
	x := func(v kit.Value) float32 {
		share, _ := new(big.Rat).Quo(new(big.Rat).Sub(v.Size, least), new(big.Rat).Sub(most, least)).Float32()
		return margin + share*(width-2*margin)
	}
	sheet := figure.New(width, 2*axis)
	sheet.Line(20, axis, width-20, axis)
	sheet.Line(width-34, axis-10, width-20, axis, width-34, axis+10)
	for _, value := range o.values {
		sheet.Shape(draw.Circle(x(value), axis, 6), figure.Dark)
	}
	sheet.Shape(draw.Circle(x(later), axis, 12), figure.Orange)
	sheet.LabelIn(later.String(), x(later), axis+48, 28, draw.Ink)
	sheet.Shape(draw.Circle(x(next), axis, 12), figure.Green)
	sheet.LabelIn(next.String(), x(next), axis-48, 28, draw.Ink)
	return sheet.Done(kit.Say("journey.order.picture"))
}

func (o *ordering) hint() hint {
	next := o.values[o.order[o.taken]]
	taught := lesson.Lesson{Steps: []words.Phrase{o.tip, kit.Say("journey.order.last")}}
	if o.movesLeft() > 1 {
		taught = o.lesson(next, o.values[o.order[o.taken+1]])
	}
	return hint{chips: []int{o.order[o.taken]}, tick: none, shown: next.Shown, lesson: taught}
}

func (o *ordering) follow(h hint) move { return o.take(h.chips[0]) }

// slot is one step of the staircase that the chips land on, which shows which way the order goes.
func (o *ordering) slot(index int) draw.Rect {
	const lowest, highest = 72, 168
	row := lesson.CardBox.Inset(24, 12)
	cell := row.Cell(index, len(o.order), 1, 8)
	share := float32(index) / float32(len(o.order)-1)
	if o.isDescending {
		share = 1 - share
	}
	height := float32(draw.Round(lowest + share*(highest-lowest)))
	return cell.Row(cell.H-height, height)
}

func (o *ordering) draw(c *ui.Canvas, card draw.Rect) {
	c.Say(draw.RoleQuestion, c.Reading(o.prompt()), card.Row(0, 48).Inset(30, 0), ui.In(lesson.WordsFont, ui.Text, ui.Centre))
	for i, chip := range o.order {
		slot := o.slot(i)
		switch {
		case i < o.taken:
			c.Box(slot, ui.Flat(ui.Green.Mix(ui.White, 0.45), 12))
			c.Content(draw.RoleText, o.values[chip].Shown, slot.Inset(6, 4), ui.In(ui.Body, ui.Night, ui.Centre))
		case i == o.taken:
			c.Box(slot, draw.Box{Radius: 12, Top: ui.Night, Bottom: ui.Night, Edge: ui.Accent, EdgeWidth: 4})
			c.Write("?", slot, ui.In(ui.Title, ui.Accent, ui.Centre))
		default:
			c.Box(slot, ui.Flat(ui.Raised, 12))
		}
	}
}
