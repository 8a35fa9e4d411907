package ui

import (
	"strings"
	"unicode"

	"compuclick/src/draw"
	"compuclick/src/input"
)

// Field is one line of text being typed, in any script.
type Field struct {
	Text string
	// Most is how many characters it holds.
	Most int
	// Secret shows dots instead.
	Secret    bool
	composing string
}

// Handle takes in an event. It reports whether that was the field's, and whether it overflowed.
func (f *Field) Handle(e input.Event) (used, full bool) {
	switch {
	case e.Kind == input.Typed:
		return true, !f.add(e.Text)
	case e.Kind == input.Composing:
		f.composing = e.Text
	case e.Kind == input.KeyPress && f.composing != "":
		// The input method has the keys.
	case e.Kind == input.KeyPress && e.Key == input.Backspace:
		characters := Characters(f.Text)
		f.Text = strings.Join(characters[:max(len(characters)-1, 0)], "")
	default:
		return false, false
	}
	return true, false
}

func (f *Field) add(text string) bool {
	const bytesEach = 16 // one character can carry any number of marks
	f.composing = ""
	for _, r := range text {
		if unicode.IsSpace(r) {
			r = ' '
		} else if unicode.IsControl(r) || r == '\uFEFF' || r == '\u200B' {
			continue
		}
		longer := f.Text + string(r)
		if len(longer) > bytesEach*f.Most || len(Characters(longer)) > f.Most {
			return false
		}
		f.Text = strings.TrimLeft(longer, " ")
	}
	return true
}

// Field draws a field, with a faint text in it while it is empty.
func (c *Canvas) Field(f *Field, box draw.Rect, faint string) {
	c.Box(box, draw.Box{Radius: 16, Top: Night, Bottom: Night, Edge: Blue, EdgeWidth: 3})
	text, inside := f.Text+f.composing, box.Inset(20, 0)
	if f.Secret {
		text = strings.Repeat("•", len(Characters(text)))
	}
	c.Describe(draw.Region{Role: draw.RoleInput, Text: text, Box: box})
	written := c.Write(text, inside, In(Title, Text, Centre))
	if text == "" {
		written = c.Write(faint, inside, In(Body, Muted, Centre)).Column(-8, 0)
	}
	if f.composing != "" {
		width := written.W * c.Width(f.composing, Title) / max(c.Width(text, Title), 1)
		c.Box(draw.XYWH(written.Right()-width, box.Bottom()-12, width, 3), Flat(Blue, 1))
	}
	c.Box(draw.XYWH(written.Right()+2, box.Y+14, 3, box.H-28), Flat(Accent, 1))
}
