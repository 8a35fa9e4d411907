package scenery

import (
	"sync"

	"compuclick/src/draw"
	"compuclick/src/ui"
)

// DrawBoard sets the backdrop to the ground of the map: a motherboard, with a track that joins the
// islands' sockets in reading order. It comes first in a frame.
func DrawBoard(c *ui.Canvas) { c.Backdrop = draw.Backdrop{Base: ui.Night, Scenery: board()} }

// IslandCentre returns the middle of the island of the place with that index in All.
func IslandCentre(index int) draw.Vec { return xy(190+300*float32(index%4), 195+260*float32(index/4)) }

const (
	boardAir rgb = 0x0F2A4A
	copper   rgb = 0x1E5670
)

var board = sync.OnceValue(func() *draw.Art { return picture(draw.Stage.W, draw.Stage.H, boardView) })

func boardView(p pen) {
	p.shade(rect(0, skyTop, 1280, groundAt-skyTop), 0x0D1C44, 0x0B2640)
	p.stretched(1, 0.62).glow(640, 560, 720, 0x1C7A8C, 0.3)
	d := newDice(21)
	for y := range steps(-120, 840, 96) {
		for x := range steps(-60, 1280, 170) {
			bus(p.at(x+d.between(0, 40), y+d.between(0, 20), 1).stretched(1, float32(2*d.IntN(2)-1)), 2+d.IntN(2), d.between(30, 60))
		}
	}
	road := draw.Line(190, 235, 1215, 235, 1245, 265, 1245, 322, 1215, 352, 65, 352, 35, 382, 35, 465, 65, 495, 1090, 495)
	p.stroke(road, 22, 0x0B2038)
	p.stroke(road, 12, 0x1E6E84)
	for i, to := range road[1:] {
		length := to.Sub(road[i]).Len()
		for along := range steps(0, length-12, 21.3) {
			dot := road[i].Toward(to, along/length)
			p.disc(dot.X, dot.Y, 2.6, 0x58C8C8)
		}
	}

	parts := p.hazy(boardAir, 0.66)
	for i, at := range draw.Line(340, 140, 640, 140, 940, 140, 340, 412, 640, 412, 940, 412, 1245, 420, 34, 130, 1248, 130) {
		if i%2 == 0 {
			capacitorTop(parts.at(at.X-8, at.Y-12, 1), []rgb{blue, violet, aqua}[i%3])
			capacitorTop(parts.at(at.X+12, at.Y+22, 0.7), []rgb{pink, blue, orange}[i%3])
		} else {
			smallChip(parts.at(at.X, at.Y, 1))
		}
	}
	fan(parts.at(84, 672, 1))
	fan(parts.at(1196, 672, 1))
	for _, side := range parts.at(640, 0, 1).sides() {
		for i, c := range []rgb{blue, violet, blue} {
			slot(side.at(245, 632+30*float32(i), 1), c)
		}
	}
	for x := range steps(120, 1200, 208) {
		smallChip(parts.at(x, -60, 1.4))
		slot(parts.at(x-90, 790, 0.8), aqua)
	}
}

// bus is a few traces side by side, with a jog in them and a via at each end.
func bus(p pen, count int, run float32) {
	c := copper.fade(0.5)
	for i := range steps(0, float32(count-1), 1) {
		y, bend := 11*i, run-5*i
		p.line(2.5, c, 4, y, bend, y, bend+26, y+26, 126, y+26)
		p.ring(0, y, 4.5, 2, c)
		p.ring(130, y+26, 4.5, 2, c)
	}
}

func capacitorTop(p pen, c rgb) {
	p.disc(3, 5, 20, ink.fade(0.6))
	p.solid(oval(0, 0, 19, 19), c)
	p.solid(oval(0, 0, 14, 14), steel)
	p.fill(ellipse(0, 0, 14, 14, -10, 100), c.dark(0.5))
}

func smallChip(p pen) {
	for y := range steps(-24, 20, 11) {
		p.box(-23, y, 46, 5, 1.5, steel)
	}
	p.solid(draw.Rounded(-16, -31, 32, 62, 4), 0x22244E)
	p.disc(-7, -22, 3, steel.dark(0.4))
}

func fan(p pen) {
	p.solid(draw.Rounded(-66, -66, 132, 132, 16), 0x34408A)
	p.disc(0, 0, 60, aqua.dark(0.2))
	p.disc(0, 0, 57, 0x0A0C28)
	for angle := range steps(0, 320, 360.0/7) {
		p.turned(angle).solid(curve(-6, -14, -12, -34, -4, -53, 20, -49, 24, -40, 12, -28, 8, -12), 0x6A88E8)
	}
	p.solid(oval(0, 0, 18, 18), 0x34408A)
	for angle := range steps(45, 315, 90) {
		p.turned(angle).ring(0, -75, 5.5, 2.5, steel)
	}
}

func slot(p pen, c rgb) {
	p.solid(draw.Rounded(0, 0, 220, 20, 4), c.dark(0.3))
	p.box(14, 6, 192, 8, 2, 0x0A0C28)
	for x := range steps(18, 200, 7) {
		p.rect(x, 7, 3, 6, gold)
	}
}
