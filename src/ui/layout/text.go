package layout

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Text is words that wrap, and are made smaller if they must be. It starts small, light and on the left.
type Text struct {
	inert
	source func(*ui.Canvas) string
	style  ui.Style
	role   draw.Role
	// oneLine keeps it from wrapping, and shortens lets it lose its middle.
	oneLine, shortens bool
}

// FromCanvas returns text that needs the canvas to put it together.
func FromCanvas(source func(*ui.Canvas) string) Text {
	return Text{source: source, style: ui.In(ui.Small, ui.Text, ui.Left), role: draw.RoleText}
}

// Computed returns text that is put together from the catalogue.
func Computed(source func(*words.Catalogue) string) Text {
	return FromCanvas(func(c *ui.Canvas) string { return source(c.Words) })
}

// Say returns a message with its gaps filled.
func Say(phrase words.Phrase) Text {
	return Computed(func(catalogue *words.Catalogue) string { return catalogue.Say(phrase) })
}

// Words returns a message that has no gaps.
func Words(id words.ID) Text { return Say(words.Phrase{ID: id}) }

// Plain returns text that is the same in every language.
func Plain(text string) Text {
	return Computed(func(*words.Catalogue) string { return text })
}

// In returns the text in another font and colour.
func (t Text) In(font draw.Font, color draw.Color) Text {
	t.style.Font, t.style.Color = font, color
	return t
}

// Aligned returns the text with another alignment.
func (t Text) Aligned(align ui.Align) Text {
	t.style.Align = align
	return t
}

// Centred returns the text in the middle of its width.
func (t Text) Centred() Text { return t.Aligned(ui.Centre) }

// As returns the text with another role in the screen file. With none it is not listed.
func (t Text) As(role draw.Role) Text {
	t.role = role
	return t
}

// OneLine returns text that is made smaller rather than wrapped.
func (t Text) OneLine() Text {
	t.oneLine = true
	return t
}

// Shortened returns one line that may lose its middle, for a name or a path of any length.
func (t Text) Shortened() Text {
	t.oneLine, t.shortens = true, true
	return t
}

// Width implements Node.
func (t Text) Width(c *ui.Canvas) Extent {
	const (
		// slack covers rounding, which would otherwise wrap a text that was measured to fit.
		slack = 1
		// longestUnbroken is the most that a word or a name may insist on.
		longestUnbroken = 190
	)
	text := t.source(c)
	var least float32
	switch {
	case t.shortens:
		least = min(c.LeastWidth(text, t.style.Font), longestUnbroken)
	case t.oneLine:
		least = c.LeastWidth(text, t.style.Font)
	default:
		least = min(c.WordWidth(text, t.style.Font), longestUnbroken)
	}
	return Between(least, c.Width(text, t.style.Font)).plus(slack)
}

// Height implements Node.
func (t Text) Height(c *ui.Canvas, width float32) Extent {
	text := t.source(c)
	if t.oneLine {
		return Exactly(t.style.Font.Size * 1.25)
	}
	least := c.LeastHeight(text, t.style.Font, width)
	return Between(least, max(least, c.Height(text, t.style.Font, width)))
}

// Draw implements Node.
func (t Text) Draw(c *ui.Canvas, box draw.Rect) {
	if t.oneLine {
		c.Say(t.role, t.source(c), box, t.style)
	} else {
		c.Fitted(t.role, t.source(c), box, t.style)
	}
}
