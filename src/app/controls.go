package app

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// control is one row of the settings screen. Its value is a level from 0 to game.TopLevel, the
// index of a choice, or 0 and 1 for a switch.
type control struct {
	game.Option
	isSwitch bool
	// less and more name a level's two buttons.
	less, more words.ID
	value      int
	set        func(value int)
}

// target is the part of the control that sets a value.
func (r *control) target(value int) draw.Target { return draw.Target{Name: r.ID, Index: value} }

// step is a part that stays the same button whatever the value.
func (r *control) step(by int) draw.Target { return draw.Target{Name: r.ID + " step", Index: by} }

func (r *control) handle(e input.Event) {
	by, stepped := e.ClickedAny(r.step(0))
	value, chosen := e.ClickedAny(r.target(0))
	switch {
	case chosen:
		r.set(value)
	case stepped && r.isSwitch:
		r.set(1 - r.value)
	case stepped:
		r.set(min(max(r.value+by, 0), game.TopLevel))
	}
}

func (r *control) draw(c *ui.Canvas, row draw.Rect) {
	c.Box(row, ui.Card)
	c.Art(r.Icon, row.Column(24, 36), ui.Blue)
	c.Text(c.Words.Get(r.Label), row.Column(78, 340), ui.In(ui.Body, ui.Text, ui.Left))
	box := row.After(420).Inset(ui.Gap, 10)
	switch {
	case r.isSwitch:
		r.drawSwitch(c, box)
	case len(r.Choices) > 0:
		for i, label := range r.Choices {
			c.Button(ui.Button{Target: r.target(i), Label: label}.Chosen(i == r.value), box.Cell(i, len(r.Choices), 1, 8))
		}
	default:
		r.drawLevel(c, box)
	}
}

func (r *control) drawLevel(c *ui.Canvas, box draw.Rect) {
	c.Button(ui.Button{Target: r.step(-1), Label: r.less, Icon: ui.IconMinus, IconOnly: true}, box.Column(0, box.H))
	bars := box.Column(box.H+ui.Gap, box.W-2*box.H-2*ui.Gap-56)
	for level := 1; level <= game.TopLevel; level++ {
		cell, color := bars.Cell(level-1, game.TopLevel, 1, 0), ui.Raised
		if level <= r.value {
			color = ui.Accent
		}
		height := 14 + 3.4*float32(level)
		c.Box(cell.Row(cell.H-height-3, height).Inset(4, 0), ui.Flat(color, 6))
		c.Describe(draw.Region{Role: draw.RoleText, Box: cell, Target: r.target(level)})
	}
	c.Text(c.Words.Number(r.value), box.Column(bars.Right()-box.X+8, 52), ui.In(ui.Body, ui.Text, ui.Centre))
	c.Button(ui.Button{Target: r.step(1), Label: r.more, Icon: ui.IconPlus, IconOnly: true}, box.After(box.W-box.H))
}

func (r *control) drawSwitch(c *ui.Canvas, box draw.Rect) {
	box = box.After(box.W-128).Inset(0, 2)
	track, ink, state, target := ui.Raised, ui.Text, words.ID("app.off"), r.step(1)
	knob, label := box.Column(0, box.H), box.After(box.H-8)
	if r.value == 1 {
		track, ink, state = ui.Green, ui.Night, "app.on"
		knob, label = box.After(box.W-box.H), box.Column(0, box.W-box.H+8)
	}
	if c.Hover == target {
		track = track.Mix(ui.White, 0.15)
	}
	c.FocusRing(target, box, box.H/2)
	c.Box(box, ui.Flat(track, box.H/2))
	c.Box(knob.Inset(5, 5), ui.Flat(ui.White, box.H/2))
	c.Describe(draw.Region{Role: draw.RoleButton, Text: c.Words.Get(r.Label), Box: box, Target: target})
	c.Text(c.Words.Get(state), label, ui.In(ui.Label, ink, ui.Centre))
}
