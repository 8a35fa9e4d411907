package scenery

import "compuclick/src/draw"

// The edges of what a window can show.
const (
	skyTop   = -draw.Bleed
	groundAt = 720 + draw.Bleed
)

// sky runs through three colours from the top of the stage to the horizon, and stays the last below it.
func sky(p pen, horizon float32, top, middle, low rgb) {
	p.rect(0, skyTop, 1280, draw.Bleed+2, top)
	p.shade(rect(0, 0, 1280, horizon*0.55+2), top, middle)
	p.shade(rect(0, horizon*0.55, 1280, horizon*0.45+2), middle, low)
	p.rect(0, horizon, 1280, 140, low)
}

// skyTraces are the computer's constellations: faint tracks between stars.
func skyTraces(p pen, seed uint64, lowest float32, c rgb) {
	d := newDice(seed)
	for range 90 {
		p.disc(d.between(0, 1280), d.between(skyTop, lowest), d.between(0.7, 1.7), c.fade(d.between(0.15, 0.55)))
	}
	for x := range steps(20, 1200, 165) {
		y, run, jog := d.between(-20, lowest-50), d.between(30, 60), 26*float32(2*d.IntN(2)-1)
		p.line(2, c.fade(0.09), x+5, y, x+run, y, x+run+26, y+jog, x+run+65, y+jog)
		p.ring(x, y, 5, 3, c.fade(0.2))
		p.sparkle(x+run+71, y+jog, 6, c.fade(0.45))
	}
}

// hill fills everything below a line, whose crest catches the light.
func hill(p pen, crest draw.Path, rim, top, bottom rgb) {
	under := crest.Place(1, 0, 5)
	edge := crest.Then(nil)
	for i := range under {
		edge = append(edge, under[len(under)-1-i].Add(xy(0, 2)))
	}
	p.fill(edge, rim)
	p.shade(under.Then(draw.Line(crest[len(crest)-1].X, groundAt, crest[0].X, groundAt)), top, bottom)
}

// cloud has a flat underside at the origin.
func cloud(p pen, top, bottom rgb) {
	outline := ellipse(-62, -16, 22, 16, 90, 270).Then(ellipse(-32, -32, 30, 26, 185, 300)).
		Then(ellipse(14, -42, 36, 34, 205, 355)).Then(ellipse(62, -20, 28, 20, 250, 450))
	p.shade(outline, top, bottom)
}

// sea fills everything below the horizon, with ripples that grow as they come near.
func sea(p pen, horizon float32, far, near, ripple rgb) {
	p.shade(rect(0, horizon, 1280, 722-horizon), far, near)
	p.rect(0, 720, 1280, draw.Bleed, near)
	p.rect(0, horizon, 1280, 2, ripple.fade(0.35))
	d := newDice(5)
	for range 130 {
		nearness := d.Float32() * d.between(0.3, 1.3)
		length, thick := 18+70*nearness*d.between(0.5, 1), 1.5+3*nearness
		p.box(d.between(-30, 1280), horizon+6+nearness*(720-horizon), length, thick, thick/2, ripple.fade(d.between(0.06, 0.2)))
	}
}

// reflection is the broken path of a light on water.
func reflection(p pen, x, from, to, width float32, c rgb) {
	d := newDice(uint64(x))
	for y := range steps(from, to, 11) {
		far := (y - from) / (to - from)
		half := width * d.between(0.25, 0.6) * (1 - 0.4*far)
		p.box(x-half+d.between(-10, 10), y, 2*half, 4, 2, c.fade(0.3*(1.1-far)))
	}
}
