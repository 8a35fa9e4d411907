package ui

import (
	"cmp"
	"strings"
	"unicode"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/words"
)

// Button is a key with an icon, a label or both.
type Button struct {
	Target draw.Target
	Label  words.ID
	// Text, if set, is shown as it is, in place of a Label.
	Text string
	Icon *draw.Art
	// Color makes it a bright, main button. Without one it is a quiet one.
	Color draw.Color
	// Key names the shortcut, on a small keycap.
	Key string
	// IconOnly keeps the label for the screen file alone.
	IconOnly bool
	// Dim shows that a press would do nothing just now.
	Dim bool
	// Plain has no key under it until it is pointed at, for a button that must not draw the eye.
	Plain bool
	// Font, if set, replaces the one that suits the button's height.
	Font   draw.Font
	chosen bool
}

// Chosen returns the button as one of a group: lit and ticked if it is chosen.
func (b Button) Chosen(chosen bool) Button {
	if b.chosen = chosen; chosen {
		b.Color = Accent
	}
	return b
}

// UsedBy reports whether an event is a click on the button, or a fresh press of its Key, if that
// is a letter.
func (b *Button) UsedBy(e input.Event) bool {
	return e.Clicked(b.Target) || len(b.Key) == 1 && e.Shortcut(unicode.ToLower(rune(b.Key[0])))
}

// Pressable draws the key that a button's content sits on, and returns the face to draw that in.
func (c *Canvas) Pressable(target draw.Target, text string, box draw.Rect, color draw.Color) draw.Rect {
	c.Describe(draw.Region{Role: draw.RoleButton, Text: text, Box: box, Target: target})
	if c.Hover == target {
		box, color = box.Move(0, -2), color.Mix(White, 0.12)
	}
	style := Keycap(color)
	c.FocusRing(target, box, style.Radius)
	c.Box(box, style)
	box.H -= keycapLip
	return box
}

// FocusRing outlines a box if the keyboard has chosen its target.
func (c *Canvas) FocusRing(target draw.Target, box draw.Rect, radius float32) {
	const stand = 6
	if c.Focus == target {
		c.Box(box.Inset(-stand, -stand), draw.Box{Radius: radius + stand, Edge: White, EdgeWidth: 3})
	}
}

// The parts of a button.
const (
	buttonIcon, buttonGap, buttonPadding = 28, 10, 14
	// tightLine is the height of each line of a label that needs several.
	tightLine = smallestText + 1
)

// Button draws a button. A label too long for one line is made smaller, and then wrapped.
func (c *Canvas) Button(b Button, box draw.Rect) {
	face, ink := b.Color, Night
	if face == (draw.Color{}) {
		face, ink = Raised, Text
	}
	if b.Dim {
		face, ink = Panel, ink.Fade(0.35)
	}
	label := c.labelOf(b)
	style := In(b.FontAt(box.H), ink, Centre)
	if b.Plain && c.Hover != b.Target && c.Focus != b.Target {
		c.Describe(draw.Region{Role: draw.RoleButton, Text: label, Box: box, Target: b.Target})
		box.H -= keycapLip
		ink, style.Color = Muted, Muted
	} else {
		box = c.Pressable(b.Target, label, box, face)
	}
	if b.chosen {
		mark := draw.XYWH(box.Right()-19, box.Y-5, 24, 24)
		c.Box(mark, draw.Box{Radius: 12, Top: Night, Bottom: Night, Edge: Accent, EdgeWidth: 2})
		c.Art(IconTick, mark.Inset(5, 5), Accent)
	}
	if b.IconOnly {
		c.Art(b.Icon, draw.Around(box.Centre(), buttonIcon, buttonIcon), ink)
		return
	}
	box = box.Inset(buttonPadding, 0)
	if b.Key != "" {
		box.W -= c.KeyHint(b.Key, box, Right, ink) + buttonGap
	}
	if b.Icon != nil {
		spare := max(box.W-buttonIcon-buttonGap-c.Width(label, style.Font), 0)
		c.Art(b.Icon, box.Column(spare/2, buttonIcon), ink)
		box = box.After(spare/2+buttonIcon+buttonGap).Inset(-0.5, 0)
		style.Align = Left
	}
	c.writeLines(label, box, style)
}

func (c *Canvas) labelOf(b Button) string { return cmp.Or(b.Text, c.Words.Get(b.Label)) }

// FontAt returns the font of the button's label, in a button of that height.
func (b Button) FontAt(height float32) draw.Font {
	const tall = 62
	switch {
	case b.Font.Size > 0:
		return b.Font
	case height >= tall:
		return Body
	}
	return Label
}

// besideLabel returns the width of all of a button but its label.
func (c *Canvas) besideLabel(b Button) float32 {
	width := float32(2 * buttonPadding)
	if b.Icon != nil {
		width += buttonIcon + buttonGap
	}
	if b.Key != "" {
		width += c.keyWidth(b.Key) + buttonGap
	}
	return width
}

// ButtonWidth returns the width that a button needs to wrap its label, and to show it on one line in a font.
func (c *Canvas) ButtonWidth(b Button, font draw.Font) (least, best float32) {
	if b.IconOnly {
		return buttonIcon + buttonPadding, buttonIcon + 2*buttonPadding
	}
	label, rest := c.labelOf(b), c.besideLabel(b)+1
	least = max(c.WordWidth(label, font), 0.6*c.LeastWidth(label, font))
	return rest + least, rest + c.Width(label, font)
}

// ButtonHeight returns the least height in which a button of that width shows all its label.
func (c *Canvas) ButtonHeight(b Button, width float32) float32 {
	lines := 1
	if !b.IconOnly {
		lines = len(c.wrap(c.labelOf(b), c.smallest(Label), width-c.besideLabel(b)))
	}
	return float32(max(lines, 2))*tightLine + keycapLip + 2
}

// writeLines is Write for a box that may have room for more lines than one.
func (c *Canvas) writeLines(text string, box draw.Rect, style Style) draw.Rect {
	room := int(box.H / tightLine)
	if room < 2 || c.LeastWidth(text, style.Font) <= box.W {
		return c.Write(text, box, style)
	}
	style.Font = c.smallest(style.Font)
	lines := c.wrap(text, style.Font, box.W)
	count := min(len(lines), room)
	taken := draw.Around(box.Centre(), box.W, float32(count)*tightLine)
	for i, line := range lines[:count] {
		if i == count-1 {
			line = text // all that is left, shortened if need be
		}
		c.write(line, taken.Row(float32(i)*tightLine, tightLine), style)
		text = strings.TrimLeft(strings.TrimPrefix(text, line), " ")
	}
	return taken
}

// Captioned draws a bright button with a line of explanation under its label.
func (c *Canvas) Captioned(b Button, caption string, box draw.Rect) {
	const iconSize, iconRoom = 48, 64
	label := c.Words.Get(b.Label)
	face := c.Pressable(b.Target, label, box, b.Color)
	width := max(c.Width(label, Body), c.Width(caption, Small)) + 1
	face = draw.Around(face.Centre(), min(iconRoom+width, face.W-24), 60)
	c.Art(b.Icon, face.Column(0, iconSize), Night)
	c.Write(label, face.After(iconRoom).Row(0, 34), In(Body, Night, Left))
	c.Text(caption, face.After(iconRoom).Row(34, 24), In(Small, Night, Left))
}

const keyHeight = 30

func (c *Canvas) keyWidth(key string) float32 {
	return max(c.Width(cmp.Or(c.KeyNames[key], key), Label)+14, keyHeight)
}

// NoKey stands on a keycap whose key has been given another job.
const NoKey = "–"

// KeyHint draws the name of a key on a small keycap at one end of a box, and returns its width.
func (c *Canvas) KeyHint(key string, box draw.Rect, align Align, ink draw.Color) float32 {
	width := c.keyWidth(key)
	key = cmp.Or(c.KeyNames[key], key)
	keycap := draw.XYWH(box.X+(box.W-width)*float32(align), box.Centre().Y-keyHeight/2, width, keyHeight)
	c.Box(keycap, draw.Box{Radius: 8, Edge: ink.Fade(0.55), EdgeWidth: 2})
	c.Write(key, keycap, In(Label, ink, Centre))
	return width
}

// Badge draws an icon and a few words on a coloured pill, centred in a box.
func (c *Canvas) Badge(role draw.Role, icon *draw.Art, text string, box draw.Rect, color draw.Color) {
	const iconSize, padding = 24, 14
	pill := draw.Around(box.Centre(), min(c.Width(text, Label)+iconSize+3*padding, box.W), box.H)
	c.Box(pill, Flat(color, box.H/2))
	c.Art(icon, pill.Column(padding, iconSize), Night)
	c.Say(role, text, pill.After(iconSize+padding).Inset(padding/2, 0), In(Label, Night, Centre))
}
