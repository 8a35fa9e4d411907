package toy

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const (
	// ReadTime is how long a question is in view before any key can answer it.
	ReadTime = game.Second * 5 / 4
	// restTime is how long a key must have been up for a press to be meant. A repeating key is up for less.
	restTime = game.Second * 2 / 5
)

// Forward tells a press of forward that is meant from one that is held, mashed or repeating.
type Forward struct {
	restFor   game.Ticks
	wasPushed bool
}

// LetGo is what to say while IsHeld.
var LetGo = sim.Line{Text: words.Phrase{ID: "toy.help.let-go"}}

// IsHeld reports whether the key is down, or has only just come up, from a press that did not count.
func (f *Forward) IsHeld() bool { return f.wasPushed && !f.IsRested() }

// IsRested reports whether a press now would count.
func (f *Forward) IsRested() bool { return f.restFor >= restTime }

// IsPressed is called once a tick, also while a press cannot answer, so that an early one is used up.
func (f *Forward) IsPressed(c sim.Controls) (isFresh bool) {
	const pushed, slack = 0.55, 0.3
	switch {
	case c.Ahead > pushed:
		isFresh, f.restFor, f.wasPushed = f.IsRested(), 0, true
	case c.Ahead < slack:
		f.restFor++
	}
	return isFresh
}

// The arrows on the keys point left, up and right.
var (
	leftArrow  = ui.Icon(draw.Line(15, 5, 7, 12, 15, 19).Stroke(4, draw.Ink))
	upArrow    = ui.Icon(draw.Line(5, 16, 12, 8, 19, 16).Stroke(4, draw.Ink))
	rightArrow = ui.Icon(draw.Line(9, 5, 17, 12, 9, 19).Stroke(4, draw.Ink))
	keycap     = draw.Box{Radius: 14, Top: ui.White, Edge: ui.Night, EdgeWidth: 3}
)

// A ride's keys are in a row under the rider, in stage units.
const keysApart, keyWidth, keyHeight, keysY = 112, 96, 52, 590

// DrawSteering shows a ride's left and right keys, on each side of x.
func DrawSteering(c *ui.Canvas, x float32) {
	drawKey(c, "A", leftArrow, x-keysApart, ui.Cream)
	drawKey(c, "D", rightArrow, x+keysApart, ui.Cream)
}

// DrawForward shows the key that goes, between the other two. It is green once it would.
func DrawForward(c *ui.Canvas, x float32, isReady bool) {
	color := ui.Muted
	if isReady {
		color = ui.Green
	}
	drawKey(c, "W", upArrow, x, color)
}

// DrawLetGo says, over the key that goes, why holding it does nothing.
func DrawLetGo(c *ui.Canvas, x float32) {
	const height, gap = 40, 6
	text := c.Words.Get("toy.let-go")
	box := draw.Around(draw.Vec{X: x, Y: keysY - (keyHeight+height)/2 - gap}, c.Width(text, ui.Label)+height, height)
	c.Box(box, draw.Box{Radius: height / 2, Top: ui.Accent, Bottom: ui.Accent, Edge: ui.Night, EdgeWidth: 3})
	c.Write(text, box, ui.In(ui.Label, ui.Night, ui.Centre))
}

func drawKey(c *ui.Canvas, key string, arrow *draw.Art, x float32, color draw.Color) {
	box, style := draw.Around(draw.Vec{X: x, Y: keysY}, keyWidth, keyHeight), keycap
	style.Bottom = color
	c.Box(box, style)
	c.Art(arrow, box.Column(8, 40), ui.Night)
	c.KeyHint(key, box.After(44).Inset(4, 0), ui.Centre, ui.Night)
}
