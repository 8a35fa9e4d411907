package ui

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/formula"
	"compuclick/src/quiz"
)

// Picture draws a question's picture and its labels, as large as fits in a box, without describing it.
func (c *Canvas) Picture(picture *quiz.Picture, box draw.Rect, ink draw.Color) {
	art := picture.Art
	scale := min(box.W/art.W, box.H/art.H)
	box = draw.Around(box.Centre(), art.W*scale, art.H*scale)
	c.Art(art, box, ink)
	for _, label := range picture.Labels {
		color := label.Color
		if color == draw.Ink {
			color = ink
		}
		font := draw.Font{Size: max(2*float32(draw.Round(label.Size*scale/2)), smallestText), Bold: true}
		place := draw.Around(draw.Vec{X: box.X, Y: box.Y}.Add(label.At.Scale(scale)), label.Room*scale, 3*font.Size)
		if label.Formula != nil {
			c.Formula(label.Formula, place, font, color)
		} else {
			c.write(c.Words.Say(label.Phrase), place, In(c.inScript(font), color, Centre))
		}
	}
}

// Description returns what a screen reader says of a picture.
func (c *Canvas) Description(picture *quiz.Picture) string {
	if picture.Phrase.ID != "" {
		return c.Words.Say(picture.Phrase)
	}
	return picture.Description
}

// Sentence is Fitted for text that may hold fractions. They are stacked if it then fits on one line.
func (c *Canvas) Sentence(role draw.Role, text string, box draw.Rect, style Style) {
	const leastSize = 24 // below this, wrapped text is easier to read
	if !strings.Contains(text, "/") {
		c.Fitted(role, text, box, style)
		return
	}
	line := c.parse(text)
	setter := typesetter{canvas: c}
	for size := style.Font.Size; size >= leastSize && !line.Flat; size -= 2 {
		room := setter.measure(line, size)
		if room.width <= box.W && room.above+room.below <= box.H {
			place := box.Column((box.W-room.width)*float32(style.Align), room.width).Inset(-1, 0)
			c.Formula(line, place, draw.Font{Size: size}, style.Color)
			c.Describe(draw.Region{Role: role, Text: text, Box: place.Inset(1, 0)})
			return
		}
	}
	c.Fitted(role, text, box, style)
}

// parse remembers its results, so that a frame allocates nothing.
func (c *Canvas) parse(text string) *formula.Formula {
	const mostRemembered = 64
	if c.parsed[text] == nil {
		if c.parsed == nil || len(c.parsed) >= mostRemembered {
			c.parsed = map[string]*formula.Formula{}
		}
		c.parsed[text] = formula.Parse(text)
	}
	return c.parsed[text]
}
