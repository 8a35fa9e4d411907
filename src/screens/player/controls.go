package player

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// control is one row of the settings screen. Its value is a level from 0 to game.TopLevel, the
// index of a choice, or 0 and 1 for a switch.
type control struct {
	game.Option
	// less and more name a level's two buttons.
	less, more words.ID
	value      int
	set        func(value int)
}

// clickable is a painting that takes clicks on the targets of one name.
type clickable struct {
	layout.Painting
	target draw.Target
	do     func(index int)
}

func (c clickable) Handle(e input.Event) bool {
	index, clicked := e.ClickedAny(c.target)
	if clicked {
		c.do(index)
	}
	return clicked
}

func (r control) row() layout.FormRow {
	row := layout.FormRow{Icon: r.Icon, Label: layout.Words(r.Label)}
	switch {
	case len(r.Choices) == 0:
		row.Control = r.level()
	case len(r.Choices) == len(game.OffOn) && r.Choices[1] == game.OffOn[1]:
		row.Control = layout.Narrow(ui.Right, r.toggle())
	default:
		row.Control = r.choices()
	}
	return row
}

func (r control) choices() layout.Node {
	buttons := make([]layout.Button, len(r.Choices))
	for i, label := range r.Choices {
		button := ui.Button{Target: draw.Target{Name: r.ID, Index: i}, Label: label}
		buttons[i] = layout.Press(button.Chosen(i == r.value), func() { r.set(i) }).Tall(52)
	}
	return layout.Buttons(buttons...)
}

func (r control) level() layout.Node {
	step := func(label words.ID, icon *draw.Art, by int) layout.Node {
		button := ui.Button{Target: draw.Target{Name: r.ID + " step", Index: by}, Label: label, Icon: icon, IconOnly: true}
		return layout.Press(button, func() { r.set(min(max(r.value+by, 0), game.TopLevel)) }).Tall(52)
	}
	bars := clickable{target: draw.Target{Name: r.ID}, do: r.set}
	bars.Painting = layout.Painting{W: layout.Extent{Least: 200, Best: 200, Grow: 1}, Paint: r.paintBars}
	number := layout.Say(words.Phrase{ID: "app.number", Count: r.value}).In(ui.Body, ui.Text).Centred().OneLine()
	return layout.Row(step(r.less, ui.IconMinus, -1), bars, layout.Wide(layout.Exactly(44), number), step(r.more, ui.IconPlus, 1))
}

func (r control) paintBars(c *ui.Canvas, box draw.Rect) {
	for level := 1; level <= game.TopLevel; level++ {
		cell, color := box.Cell(level-1, game.TopLevel, 1, 0), ui.Raised
		if level <= r.value {
			color = ui.Accent
		}
		height := cell.H * (0.25 + 0.068*float32(level))
		c.Box(cell.Row(cell.H-height-2, height).Inset(4, 0), ui.Flat(color, 6))
		c.Describe(draw.Region{Role: draw.RoleText, Box: cell, Target: draw.Target{Name: r.ID, Index: level}})
	}
}

// toggle is a switch, as wide as the longer of its two words needs.
type toggle struct{ clickable }

const knobSize = 48

func (toggle) Width(c *ui.Canvas) layout.Extent {
	word := max(c.Width(c.Words.Get("app.on"), ui.Label), c.Width(c.Words.Get("app.off"), ui.Label))
	return layout.Exactly(knobSize + word + 36)
}

func (r control) toggle() layout.Node {
	flip := clickable{target: draw.Target{Name: r.ID}, do: func(int) { r.set(1 - r.value) }}
	flip.Painting = layout.Painting{H: layout.Between(42, knobSize), Paint: r.paintToggle}
	return layout.Middle(toggle{flip})
}

func (r control) paintToggle(c *ui.Canvas, box draw.Rect) {
	target := draw.Target{Name: r.ID}
	track, ink, word := ui.Raised, ui.Text, words.ID("app.off")
	knob, label := box.Column(0, box.H), box.After(box.H-8)
	if r.value == 1 {
		track, ink, word = ui.Green, ui.Night, "app.on"
		knob, label = box.After(box.W-box.H), box.Column(0, box.W-box.H+8)
	}
	if c.Hover == target {
		track = track.Mix(ui.White, 0.15)
	}
	c.FocusRing(target, box, box.H/2)
	c.Box(box, ui.Flat(track, box.H/2))
	c.Box(knob.Inset(5, 5), ui.Flat(ui.White, box.H/2))
	c.Describe(draw.Region{Role: draw.RoleButton, Text: c.Words.Get(r.Label), Box: box, Target: target})
	c.Text(c.Words.Get(word), label, ui.In(ui.Label, ink, ui.Centre))
}
