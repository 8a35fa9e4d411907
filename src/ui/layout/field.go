package layout

import (
	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// Input is a text field.
type Input struct {
	Field *ui.Field
	// Faint is shown while it is empty.
	Faint Text
	// Tall gives it large, centred text.
	Tall bool
	// Edited, if set, is called after each change, with whether the text was cut off at the field's limit.
	Edited func(full bool)
}

func (i Input) faint(c *ui.Canvas) string {
	if i.Faint.source == nil {
		return ""
	}
	return i.Faint.source(c)
}

// Width implements Node.
func (i Input) Width(c *ui.Canvas) Extent {
	const least, padding = 200, 42
	return Extent{Least: least, Best: max(least, c.Width(i.faint(c), ui.Small)+padding), Grow: 1}
}

// Height implements Node.
func (i Input) Height(*ui.Canvas, float32) Extent {
	if i.Tall {
		return Between(64, BigButton)
	}
	return Exactly(50)
}

// Draw implements Node.
func (i Input) Draw(c *ui.Canvas, box draw.Rect) { c.Field(i.Field, box, i.faint(c)) }

// Handle implements Node.
func (i Input) Handle(e input.Event) bool {
	before := i.Field.Text
	used, full := i.Field.Handle(e)
	if i.Edited != nil && (full || i.Field.Text != before) {
		i.Edited(full)
	}
	return used
}
