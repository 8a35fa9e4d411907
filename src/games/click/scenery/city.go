package scenery

import (
	"compuclick/src/draw"
	"compuclick/src/game"
)

// Processor City: chips as towers with arrays of windows, and roads of copper.
func city() design {
	return design{color: blue, ground: 0x4F66D8, view: cityView, life: cityLife, landmark: cityLandmark, boss: beetle}
}

const cityAir rgb = 0x221E68

func cityView(p pen) {
	const street = 560
	sky(p, 520, 0x100E42, 0x2E2482, 0x84409E)
	skyTraces(p, 3, 280, 0xE0D4FF)
	p.glow(640, 520, 330, pink, 0.14)
	p.shade(draw.Line(330, 520, 110, 0, 250, 0), aqua.fade(0), aqua.fade(0.16))
	p.shade(draw.Line(930, 520, 1020, 0, 1160, 0), aqua.fade(0), aqua.fade(0.16))
	d := newDice(8)
	for x := float32(-10); x < 1280; {
		w, h := d.between(34, 62), d.between(90, 170)+(x-640)*(x-640)/3600
		p.shade(rect(x, street-h, w, h), 0x45308E, 0x5E3898)
		p.rect(x+w/2, street-h-d.between(0, 30), 2, 30, 0x45308E)
		x += w + d.between(-4, 5)
	}
	for x := float32(20); x < 1280; x += d.between(74, 96) {
		far := p.at(x, street, 0.62).hazy(0x2A2078, 0.72)
		switch floors := 4 + d.IntN(3) + int((x-640)*(x-640)/70000); d.IntN(4) {
		case 0:
			capacitorTower(far, 26*float32(floors), aqua)
		case 1:
			heatSink(far, floors*2)
		default:
			chipTower(far, d, 3, floors, blue)
		}
	}
	near := p.hazy(cityAir, 0.4)
	heatSink(near.at(178, street, 1), 13)
	chipTower(near.at(66, street, 1.12), d, 4, 11, 0x4A62E0)
	capacitorTower(near.at(270, street, 0.9), 110, pink)
	capacitorTower(near.at(985, street, 0.85), 130, aqua)
	chipTower(near.at(1222, street, 1.1), d, 3, 13, 0x7A52E0)
	processorHall(near.at(1105, street, 1.2))

	p.shade(rect(0, street, 1280, groundAt-street), 0x28207A, 0x0A0A2E)
	for i := range steps(-7, 7, 1) {
		c := d.pick(aqua, blue, pink, violet).fade(0.22)
		bend, end := d.between(590, 625), d.between(665, 790)
		x := 640 + i*150
		p.line(3.5, c, 640+i*78, street+8, 640+i*84, bend, x, bend+28, x+i*8, end-5)
		p.stroke(oval(x+i*8.4, end, 11, 5), 3, c)
	}
	for x := range steps(40, 1280, 150) {
		p.shade(draw.Line(x-14, 536, x+14, 536, x+5, 548, x+5, street+8, x-5, street+8, x-5, 548), 0x3A3A9A, 0x26226E)
	}
	p.rect(0, 530, 1280, 9, 0x3A3A9A)
	p.rect(0, 529, 1280, 2, aqua.fade(0.45))
	for _, x := range []float32{50, 215, 1065, 1230} {
		post := near.at(x, 705, 1)
		post.oval(0, 0, 46, 9, gold.fade(0.16))
		post.box(-2.5, -86, 5, 86, 2, steel.dark(0.3))
		post.solid(draw.Rounded(-7, -50, 14, 36, 6), 0xE0B080)
		for i, c := range []rgb{red, violet, gold} {
			post.rect(-7, -43+9*float32(i), 14, 4, c.dark(0.2))
		}
		post.lamp(0, -92, 8, gold)
	}
}

// chipTower is a chip on its end, with pins for balconies.
func chipTower(p pen, d dice, columns, floors int, c rgb) {
	half, h := 9*float32(columns)+10, 24*float32(floors)+22
	p.rect(-1.5, -h-26, 3, 26, steel)
	for y := range steps(16-h, -20, 24) {
		p.rect(-half-9, y, 2*half+18, 8, steel.dark(0.1))
	}
	p.shade(draw.Rounded(-half, -h, 2*half, h, 6), c, c.dark(0.55))
	p.rect(half-8, 4-h, 8, h-4, ink.fade(0.2))
	p.fill(ellipse(0, -h, 9, 9, 0, 180), c.dark(0.6))
	for i := range columns * floors {
		p.rect(12-half+18*float32(i%columns), 19-h+24*float32(i/columns), 10, 13, d.pick(gold, gold, 0x8FE8FF, c.dark(0.6), c.dark(0.6)))
	}
}

func heatSink(p pen, fins int) {
	h := 15 * float32(fins)
	p.rect(-22, -h, 44, h, steel.dark(0.65))
	p.stroke(ellipse(0, -h-2, 12, 16, 180, 360).Then(draw.Line(12, 0)), 6, orange)
	p.rect(-15, -h-2, 6, h, orange)
	for y := range steps(-h, -10, 15) {
		p.box(-38, y, 76, 7, 3, steel.dark(0.2-0.3*(y+h)/-h))
	}
}

func capacitorTower(p pen, h float32, c rgb) {
	p.shade(draw.Rounded(-28, -h, 56, h, 8), c.dark(0.25), c.dark(0.6))
	p.rect(8, 3-h, 12, h-3, c.light(0.4).fade(0.5))
	p.rect(-28, 16-h, 56, 4, ink.fade(0.35))
	p.solid(ellipse(0, 5-h, 28, 17, 180, 360), steel)
	for y := range steps(32-h, -22, 24) {
		p.box(-18, y, 16, 10, 3, gold)
	}
}

// processorHall is the town hall: a processor with a crown of pins and a bright core.
func processorHall(p pen) {
	for at := range steps(-42, 42, 14) {
		p.box(at-3.5, -146, 7, 146, 2, gold)
		p.box(-68, at-81, 136, 7, 2, gold)
	}
	p.solid(draw.Rounded(-57, -135, 114, 114, 10), 0x2FA88A)
	p.solid(draw.Rounded(-44, -122, 88, 88, 12), steel)
	p.box(-29, -107, 58, 58, 7, 0x1E2466)
	p.glow(0, -78, 60, aqua, 0.3)
	for i := range 9 {
		p.hazy(p.air, p.depth*0.7).box(-22.5+16*float32(i%3), -100.5+16*float32(i/3), 13, 13, 3, aqua.mix(blue, float32(i)/8))
	}
	p.solid(rounded(3, -60, -12, 60, -12, 68, 0, -68, 0), steel.dark(0.2))
}

func dataBus(p pen) {
	for x := range steps(-66, 24, 45) {
		p.solid(draw.Rounded(x, -9, 42, 18, 7), pink)
		for window := range steps(6, 28, 11) {
			p.shining().rect(x+window, -5, 8, 6, 0xFFE9A8)
		}
	}
}

func cityLife() []mover {
	bus := still(136, 20, func(p pen) { dataBus(p.hazy(cityAir, 0.5)) })
	return append(motes(glint, aqua, pink),
		mover{frames: bus, at: xy(70, 520), travel: xy(1140, 0), period: 57 * game.Second, head: 0.36, fades: true},
		blink(66, 210, red, 0.4), blink(1222, 164, red, 0.9))
}

func cityLandmark(p pen) {
	d := newDice(4)
	p.line(2.5, aqua, -104, 15, -40, 15, -30, 8, 30, 8, 40, 15, 104, 15)
	heatSink(p.at(-44, -14, 0.5), 10)
	chipTower(p.at(44, -14, 0.5), d, 3, 6, 0x9A6BFF)
	chipTower(p.at(-78, 4, 0.5), d, 3, 5, blue)
	capacitorTower(p.at(82, 4, 0.56), 96, pink)
	processorHall(p.at(0, 8, 0.55))
}

// beetle is King Copy, a stag beetle who is never without two copies of himself.
func beetle(p pen, mood BossMood) {
	const shell rgb = 0x5FA8FF
	for _, side := range p.sides() {
		for i := range steps(0, 1, 1) {
			limb(side, draw.Line(44, 12+22*i, 72, 2+26*i, 84, 16+24*i), 6, steel)
		}
		limb(side, draw.Line(24, 66, 28, 86, 38, 86), 7, steel)
		outlined(side, curve(22, -42, 36, -62, 30, -90).Then(curve(30, -90, 52, -74, 55, -62)).
			Then(draw.Line(68, -66)).Then(curve(58, -50, 52, -38, 40, -28)), violet)
	}
	outlined(p, draw.Rounded(-54, -4, 108, 82, 32), 0x4656D8)
	p.line(3, ink, 0, 30, 0, 77)
	for _, side := range p.sides() {
		for i := range 4 {
			side.box(9+14*float32(i%2), 44+13*float32(i/2), 10, 9, 2, gold)
		}
	}
	outlined(p, draw.Rounded(-52, -48, 104, 84, 32), shell)
	gleam(p, -8, -10, 38, 33)
	outlined(p, draw.Line(-19, -46, -24, -74, -11, -62, 0, -80, 11, -62, 24, -74, 19, -46), gold)
	p.disc(0, -55, 4, red)
	face(p.at(0, -9, 0.95), mood, shell)
	for _, side := range p.sides() {
		small := side.at(76, 72, 0.34)
		outlined(small, draw.Line(-22, -40, -28, -76, 0, -56, 28, -76, 22, -40), gold)
		outlined(small, draw.Rounded(-52, -46, 104, 90, 34), shell)
		face(small.at(0, -6, 1.1), mood, shell)
	}
}
