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
	chosen   bool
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

// Button draws a button.
func (c *Canvas) Button(b Button, box draw.Rect) {
	const iconSize, iconGap, padding = 28, 10, 14
	face, ink := b.Color, Night
	if face == (draw.Color{}) {
		face, ink = Raised, Text
	}
	label := cmp.Or(b.Text, c.Words.Get(b.Label))
	if box = c.Pressable(b.Target, label, box, face); b.chosen {
		mark := draw.XYWH(box.Right()-19, box.Y-5, 24, 24)
		c.Box(mark, draw.Box{Radius: 12, Top: Night, Bottom: Night, Edge: Accent, EdgeWidth: 2})
		c.Art(IconTick, mark.Inset(5, 5), Accent)
	}
	if b.IconOnly {
		c.Art(b.Icon, draw.Around(box.Centre(), iconSize, iconSize), ink)
		return
	}
	box = box.Inset(padding, 0)
	if b.Key != "" {
		box.W -= c.KeyHint(b.Key, box, Right, ink) + iconGap
	}
	style := In(Label, ink, Centre)
	if box.H >= 56 {
		style.Font = Body
	}
	if b.Icon != nil {
		spare := max(box.W-iconSize-iconGap-c.Width(label, style.Font), 0)
		c.Art(b.Icon, box.Column(spare/2, iconSize), ink)
		box, style.Align = box.After(spare/2+iconSize+iconGap).Inset(-0.5, 0), Left
	}
	if b.Text == "" || !c.writeTwoLines(label, box, style) {
		c.Write(label, box, style)
	}
}

// writeTwoLines takes a name too long for one line, since two names may differ only at the end.
func (c *Canvas) writeTwoLines(text string, box draw.Rect, style Style) bool {
	const height = smallestText + 1
	style.Font = c.inScript(style.Font)
	if style.Font.Size = smallestText; c.Measurer.Width(text, style.Font) <= box.W {
		return false
	}
	first := c.wrap(text, style.Font, box.W, false)[0]
	lines := draw.Around(box.Centre(), box.W, 2*height)
	c.write(first, lines.Row(0, height), style)
	c.write(strings.TrimSpace(strings.TrimPrefix(text, first)), lines.Row(height, height), style)
	return true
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

// KeyHint draws the name of a key on a small keycap at one end of a box, and returns its width.
func (c *Canvas) KeyHint(key string, box draw.Rect, align Align, ink draw.Color) float32 {
	const height = 30
	key = cmp.Or(c.KeyNames[key], key)
	width := max(c.Width(key, Label)+14, height)
	keycap := draw.XYWH(box.X+(box.W-width)*float32(align), box.Centre().Y-height/2, width, height)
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
