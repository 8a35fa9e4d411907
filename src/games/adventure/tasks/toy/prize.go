package toy

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/quiz"
	"compuclick/src/ui"
)

// Prize is a right answer, shown large for a moment on a medallion. A view.Overlay draws it.
type Prize struct {
	Content quiz.Content
	// At is its middle, in the world.
	At sim.Vec
	// Size is the medallion's height, in stage units.
	Size float32
	// It springs up at an Age of 0, and has faded when that reaches Lasts.
	Age, Lasts game.Ticks
}

var (
	prizeRim  = draw.Box{Top: draw.Hex(0xF2504B), Bottom: draw.Hex(0xC4262E), Edge: ui.Accent, EdgeWidth: 5}
	prizeFace = draw.Box{Top: ui.White, Bottom: ui.Cream}
	// prizeArea is clear of the HUD.
	prizeArea = draw.XYWH(32, 200, 1216, 390)
)

var rays = func() *draw.Art {
	const count = 16
	art := &draw.Art{W: 100, H: 100}
	for i := range count {
		from := 360 * float32(i) / count
		art.Layers = append(art.Layers, draw.Arc(50, 50, 42+3*float32(i%2), from, from+1).Stroke(6-2*float32(i%2), draw.Ink))
	}
	return art
}()

// Draw paints it, if it is in its time and in front of the camera.
func (p Prize) Draw(c *ui.Canvas, w *sim.World) {
	const springTime, fadeTime = game.Second / 3, game.Second / 4
	const letterShare, rimShare, raysShare, mostWidth = 0.6, 0.08, 1.36, 480
	at, _, isSeen := c.World.Project(p.At)
	if !isSeen || p.Age < 0 || p.Age >= p.Lasts {
		return
	}
	font := draw.Font{Size: p.Size * letterShare, Bold: true, Script: draw.HongKong}
	if w.Questions.Options.Simplified {
		font.Script = draw.Mainland
	}
	for font.Size > ui.Title.Size && !fits(c.ContentSize(p.Content, font, 2*draw.Stage.W), mostWidth, 0.9*p.Size) {
		font.Size -= 8
	}
	inset := p.Size * rimShare
	width := min(c.ContentSize(p.Content, font, mostWidth).X, mostWidth) + 1
	box := draw.Around(at, max(width+4*inset, p.Size), p.Size)
	box.X = min(max(box.X, prizeArea.X), prizeArea.Right()-box.W)
	box.Y = min(max(box.Y, prizeArea.Y), prizeArea.Bottom()-box.H)

	before := c.Fade((p.Lasts - p.Age).Progress(0, fadeTime))
	c.Zoom(ui.Overshoot(p.Age.Progress(0, springTime)), box.Centre())
	if box.W == box.H {
		c.Art(rays, draw.Around(box.Centre(), raysShare*p.Size, raysShare*p.Size), ui.Accent)
	}
	rim, face := prizeRim, prizeFace
	rim.Radius, face.Radius = p.Size/2, p.Size/2-inset
	c.Box(box, rim)
	c.Box(box.Inset(inset, inset), face)
	c.Content(draw.RoleText, p.Content, draw.Around(box.Centre(), width, 0.9*p.Size), ui.In(font, ui.Night, ui.Centre))
	c.Restore(before)
}

func fits(size draw.Vec, width, height float32) bool { return size.X <= width && size.Y <= height }
