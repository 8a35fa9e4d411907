package ui

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"

	"compuclick/src/draw"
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

	wrapped map[wrapKey][]string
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

// Text draws one line of plain text in the middle of a box's height.
func (c *Canvas) Text(text string, box draw.Rect, style Style) {
	c.Say(draw.RoleText, text, box, style)
}

// Say is Text with another role.
func (c *Canvas) Say(role draw.Role, text string, box draw.Rect, style Style) {
	if text != "" {
		c.Describe(draw.Region{Role: role, Text: text, Box: c.Write(text, box, style)})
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

func (c *Canvas) shorten(text string, font draw.Font, width float32) string {
	const ellipsis = "…"
	return c.wrap(text, font, width-c.Measurer.Width(ellipsis, font), true)[0] + ellipsis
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
	oneWord := !strings.ContainsFunc(text, func(r rune) bool { return r == ' ' || unicode.Is(unicode.Han, r) })
	for font.Size > smallestText && (c.height(text, font, box.W) > box.H || oneWord && c.Measurer.Width(text, font) > box.W ||
		font.Size > Title.Size && c.Measurer.Width(text, font) > box.W) {
		font.Size -= 2 * float32(1+int(font.Size/40)*3)
	}
	return font
}

func (c *Canvas) paragraph(role draw.Role, text string, box draw.Rect, style Style) float32 {
	step := style.Font.Size * lineSpacing
	box.H = 0
	for _, line := range c.wrap(text, style.Font, box.W, false) {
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
	return float32(len(c.wrap(text, font, width, false))) * font.Size * lineSpacing
}

// Extent returns the width of the longest line that Paragraph would draw.
func (c *Canvas) Extent(text string, font draw.Font, width float32) (longest float32) {
	for _, line := range c.wrap(text, c.asShown(font), width, false) {
		longest = max(longest, c.Width(line, font))
	}
	return longest
}

type wrapKey struct {
	text string
	font draw.Font
	// natural is the unwrapped width, which changes a little with the window's size.
	width, natural float32
	anywhere       bool
}

// wrap breaks text into lines where Unicode allows, or between any two characters.
func (c *Canvas) wrap(text string, font draw.Font, width float32, anywhere bool) []string {
	const mostRemembered = 256
	key := wrapKey{text, font, width, c.Measurer.Width(text, font), anywhere}
	if lines, ok := c.wrapped[key]; ok {
		return lines
	}
	var lines []string
	var line string
	fits := func(s string) bool { return c.Measurer.Width(strings.TrimRight(s, " "), font) <= width }
	for _, word := range pieces(text, anywhere) {
		parts := []string{word}
		if !fits(word) {
			parts = pieces(word, true)
		}
		for _, part := range parts {
			if line != "" && !fits(line+part) {
				lines, line = append(lines, strings.TrimRight(line, " ")), ""
			}
			line += part
		}
	}
	lines = append(lines, line)
	if c.wrapped == nil || len(c.wrapped) >= mostRemembered {
		c.wrapped = map[wrapKey][]string{}
	}
	c.wrapped[key] = lines
	return lines
}

func pieces(text string, characters bool) []string {
	if characters {
		return Characters(text)
	}
	var split segmenter.Segmenter
	split.Init([]rune(text))
	var found []string
	for lines := split.LineIterator(); lines.Next(); {
		found = append(found, string(lines.Line().Text))
	}
	return found
}

// Characters splits text into what a reader sees as single characters, marks included.
func Characters(text string) []string {
	var split segmenter.Segmenter
	split.Init([]rune(text))
	var found []string
	for characters := split.GraphemeIterator(); characters.Next(); {
		found = append(found, string(characters.Grapheme().Text))
	}
	return found
}
