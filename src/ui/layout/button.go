package layout

import (
	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// The heights of buttons.
const (
	ButtonHeight = 56
	// BigButton is the height of the one that is plainly next.
	BigButton = 80
)

// Button is a ui.Button and what it does. It answers to a click, and to its Key if that is a letter.
type Button struct {
	ui.Button
	// Do is nil for a button that the arcade handles for every game, such as game.SettingsButton.
	Do     func()
	height float32
	// noShortcut is set when the Key is only shown.
	noShortcut bool
}

// Press returns a button of the usual height. One with no target gets one from its words.
func Press(b ui.Button, do func()) Button {
	if b.Target == (draw.Target{}) {
		b.Target.Name = "button " + string(b.Label) + b.Text
	}
	return Button{Button: b, Do: do, height: ButtonHeight}
}

// Tall returns the button at another height.
func (b Button) Tall(height float32) Button {
	b.height = height
	return b
}

// WithoutShortcut returns a button that shows its Key, but does not answer to it.
func (b Button) WithoutShortcut() Button {
	b.noShortcut = true
	return b
}

// Width implements Node.
func (b Button) Width(c *ui.Canvas) Extent {
	return Between(c.ButtonWidth(b.Button, b.FontAt(b.height)))
}

// Height implements Node.
func (b Button) Height(c *ui.Canvas, width float32) Extent {
	least := c.ButtonHeight(b.Button, width)
	return Between(least, max(least, b.height))
}

// Draw implements Node.
func (b Button) Draw(c *ui.Canvas, box draw.Rect) {
	b.Font = b.FontAt(b.height)
	c.Button(b.Button, box)
}

// Handle implements Node.
func (b Button) Handle(e input.Event) bool {
	if b.Do == nil || !b.UsedBy(e) || b.noShortcut && !e.Clicked(b.Target) {
		return false
	}
	b.Do()
	return true
}

// Buttons returns a row of buttons that fills its width. They are equally wide where their labels allow.
func Buttons(buttons ...Button) Stack {
	nodes := make([]Node, len(buttons))
	for i, button := range buttons {
		nodes[i] = Grow(button)
	}
	return Row(nodes...).Gap(12)
}

// ButtonGrid returns buttons of one size, in reading order.
func ButtonGrid(columns int, buttons ...Button) Grid {
	grid := Grid{Columns: columns, Gap: 12}
	for _, button := range buttons {
		grid.Cells = append(grid.Cells, button)
	}
	return grid
}

// Tile is a button with any face.
type Tile struct {
	Target draw.Target
	// Name is what the screen file calls it.
	Name  Text
	Color draw.Color
	Face  Node
	Do    func()
}

// tileLip is the dark band below a tile's face.
const tileLip = 6

// Captioned returns a bright button with a line of explanation under its label.
func Captioned(b ui.Button, caption Text, do func()) Tile {
	label := Words(b.Label)
	const oneLine = 32 // a caption takes a second line only if it must
	below := Tall(Between(0, oneLine), caption.In(ui.Small, ui.Night))
	lines := Column(label.In(ui.Body, ui.Night).As("").OneLine(), below).Gap(0)
	face := Pad(16, 4, Centre(Row(Picture(b.Icon, ui.Night, Between(36, 48)), lines).Gap(12)))
	return Tile{Target: Press(b, do).Target, Name: label, Color: b.Color, Face: face, Do: do}
}

// Width implements Node.
func (t Tile) Width(c *ui.Canvas) Extent { return t.Face.Width(c) }

// Height implements Node.
func (t Tile) Height(c *ui.Canvas, width float32) Extent {
	return t.Face.Height(c, width).plus(tileLip)
}

// Draw implements Node.
func (t Tile) Draw(c *ui.Canvas, box draw.Rect) {
	t.Face.Draw(c, c.Pressable(t.Target, t.Name.source(c), box, t.Color))
}

// Handle implements Node.
func (t Tile) Handle(e input.Event) bool {
	if !e.Clicked(t.Target) {
		return false
	}
	t.Do()
	return true
}
