package ui

import (
	"strings"
	"unicode"

	"compuclick/src/draw"
	"compuclick/src/formula"
	"compuclick/src/words"
)

// Canvas is what a screen draws on: the frame, with all that widgets need to know.
type Canvas struct {
	*draw.List
	draw.Measurer
	Words *words.Catalogue
	// Hover is under the pointer; Focus is what the keyboard has chosen.
	Hover, Focus draw.Target

	// Simplified is set when the language is, Larger for larger text, and Calm for less motion.
	Simplified, Larger, Calm bool
	// KeyNames holds the keys that the player has chosen, by the names of the usual ones.
	KeyNames map[string]string

	// ToastShown is set while there is a toast, for which the foot of the screen should leave room.
	ToastShown bool

	// What follows is found while a frame is drawn.

	// Selection is the text that is selected in a field, for copying.
	Selection string
	// OutOfView holds the buttons just past the ends of a list, which the arrows can move on to.
	OutOfView []draw.Region
	// Overflowed is set when a layout had less room than it needs.
	Overflowed bool

	wrapped map[wrapKey][]string
	parsed  map[string]*formula.Formula
}

// Align is where text sits in its box, as the share of the spare width that goes on its left.
type Align float32

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how a piece of text looks.
type Style struct {
	Font  draw.Font
	Color draw.Color
	Align Align
}

// In is shorthand for a Style literal.
func In(font draw.Font, color draw.Color, align Align) Style { return Style{font, color, align} }

const (
	// smallestText is the size below which text is shortened rather than shrunk.
	smallestText = 18
	// halfCapHeight, in ems, puts capitals and digits in the middle of a line.
	halfCapHeight = 0.365
	lineSpacing   = 1.35
)

// Reset empties the canvas for a new frame.
func (c *Canvas) Reset() {
	c.List.Reset()
	c.List.Calm = c.Calm
	c.Selection = ""
	c.OutOfView = c.OutOfView[:0]
	c.Overflowed = false
}

// inScript settles a font's forms of Chinese characters.
func (c *Canvas) inScript(font draw.Font) draw.Font {
	if font.Script == draw.AsLanguage && c.Simplified {
		font.Script = draw.Mainland
	}
	return font
}

// asShown returns a font as this player sees it.
func (c *Canvas) asShown(font draw.Font) draw.Font {
	const more = 4
	if c.Larger && font.Size <= Body.Size {
		font.Size += more
	}
	return c.inScript(font)
}

// Width returns how wide one line is drawn, where it has room.
func (c *Canvas) Width(text string, font draw.Font) float32 {
	return c.Measurer.Width(text, c.asShown(font))
}

// Text draws one line of plain text in the middle of a box's height. One that would have to be
// shortened is wrapped instead, if the box is tall enough.
func (c *Canvas) Text(text string, box draw.Rect, style Style) {
	c.Say(draw.RoleText, text, box, style)
}

// Say is Text with another role.
func (c *Canvas) Say(role draw.Role, text string, box draw.Rect, style Style) {
	if text != "" {
		c.Describe(draw.Region{Role: role, Text: text, Box: c.writeLines(text, box, style)})
	}
}

// Write draws one line, shrunk and then shortened if the box is too narrow, and returns where it
// went. It is for widgets that describe themselves.
func (c *Canvas) Write(text string, box draw.Rect, style Style) draw.Rect {
	style.Font = c.asShown(style.Font)
	return c.write(text, box, style)
}

// write, and the others that are not exported, take a font as it is shown.
func (c *Canvas) write(text string, box draw.Rect, style Style) draw.Rect {
	font := style.Font
	width := c.Measurer.Width(text, font)
	for width > box.W && font.Size > smallestText {
		font.Size -= 2
		width = c.Measurer.Width(text, font)
	}
	if width > box.W {
		text = c.shorten(text, font, box.W)
		width = c.Measurer.Width(text, font)
	}
	left, middle := box.X+(box.W-width)*float32(style.Align), box.Centre().Y
	c.Glyphs(text, draw.Vec{X: left, Y: middle + halfCapHeight*font.Size}, font, style.Color)
	return draw.XYWH(left, middle-0.6*font.Size, width, 1.2*font.Size)
}

// Paragraph draws text wrapped to a box's width, from its top, and returns the height taken. In a
// box that has a height, it is made smaller if need be.
func (c *Canvas) Paragraph(role draw.Role, text string, box draw.Rect, style Style) float32 {
	if style.Font = c.asShown(style.Font); box.H > 0 {
		style.Font = c.fitting(text, style.Font, box)
	}
	return c.paragraph(role, text, box, style)
}

// Fitted draws text in the middle of a box, wrapped, and as large as fits up to its font's size.
func (c *Canvas) Fitted(role draw.Role, text string, box draw.Rect, style Style) {
	if text != "" {
		style.Font = c.fitting(text, c.asShown(style.Font), box)
		c.paragraph(role, text, box.Move(0, (box.H-c.height(text, style.Font, box.W))/2), style)
	}
}

// fitting shrinks a font until text fits a box without a word being broken.
func (c *Canvas) fitting(text string, font draw.Font, box draw.Rect) draw.Font {
	for font.Size > smallestText && !c.fits(text, font, box) {
		font.Size -= 2 * float32(1+int(font.Size/40)*3)
	}
	return font
}

func (c *Canvas) fits(text string, font draw.Font, box draw.Rect) bool {
	const rounding = 0.01
	if c.Measurer.Width(text, font) > box.W {
		if font.Size > Title.Size {
			return false
		}
		for word := range strings.FieldsSeq(text) {
			if !strings.ContainsFunc(word, isHan) && c.Measurer.Width(word, font) > box.W {
				return false
			}
		}
	}
	return c.height(text, font, box.W) <= box.H+rounding
}

func (c *Canvas) paragraph(role draw.Role, text string, box draw.Rect, style Style) float32 {
	step := style.Font.Size * lineSpacing
	box.H = 0
	for _, line := range c.wrap(text, style.Font, box.W) {
		c.write(line, box.Row(box.H, step), style)
		box.H += step
	}
	c.Describe(draw.Region{Role: role, Text: text, Box: box})
	return box.H
}

// Height returns the height that Paragraph would take.
func (c *Canvas) Height(text string, font draw.Font, width float32) float32 {
	return c.height(text, c.asShown(font), width)
}

func (c *Canvas) height(text string, font draw.Font, width float32) float32 {
	return float32(len(c.wrap(text, font, width))) * font.Size * lineSpacing
}

// LeastHeight returns the height that Fitted needs, with its text at the smallest size.
func (c *Canvas) LeastHeight(text string, font draw.Font, width float32) float32 {
	return c.height(text, c.smallest(font), width)
}

// LeastWidth returns how wide one line is at the smallest size.
func (c *Canvas) LeastWidth(text string, font draw.Font) float32 {
	return c.Measurer.Width(text, c.smallest(font))
}

// WordWidth returns the least width in which text can be wrapped without a word being broken.
func (c *Canvas) WordWidth(text string, font draw.Font) (widest float32) {
	const hanRun = 4 * smallestText // Chinese may break anywhere, but is unreadable in a thinner column
	for word := range strings.FieldsSeq(text) {
		width := c.LeastWidth(word, font)
		if strings.ContainsFunc(word, isHan) {
			width = min(width, hanRun)
		}
		widest = max(widest, width)
	}
	return widest
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

func (c *Canvas) smallest(font draw.Font) draw.Font {
	font.Size = smallestText
	return c.inScript(font)
}

// Extent returns the width of the longest line that Paragraph would draw.
func (c *Canvas) Extent(text string, font draw.Font, width float32) (longest float32) {
	for _, line := range c.wrap(text, c.asShown(font), width) {
		longest = max(longest, c.Width(line, font))
	}
	return longest
}
