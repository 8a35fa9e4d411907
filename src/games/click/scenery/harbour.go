package scenery

import (
	"compuclick/src/draw"
	"compuclick/src/game"
)

// Signal Harbour: masts and dishes at sunset, and a router that ships packets.
func harbour() design {
	return design{color: orange, ground: 0x3C86E0, view: harbourView, life: harbourLife, landmark: harbourLandmark, boss: octopus}
}

const harbourAir rgb = 0x2A2254

func harbourView(p pen) {
	const horizon = 470
	sky(p, horizon, 0x161C52, 0x533472, 0xB84E50)
	skyTraces(p, 6, 230, 0xFFE0D0)
	p.glow(620, horizon, 260, orange, 0.2)
	p.shade(oval(620, horizon, 84, 84), 0xD87A48, 0xC85048)
	for _, c := range [][3]float32{{430, 385, 230}, {650, 420, 200}, {760, 340, 260}, {160, 300, 240}, {250, 322, 150}, {980, 250, 220}} {
		cloud(p.at(c[0]+c[2]/2, c[1]+12, 1).stretched(c[2]/170, 0.5), rgb(0x6A3870).fade(0.6), red.fade(0.3))
	}
	headland := curve(0, 385, 130, 392, 290, 440, 440, horizon+2)
	d := newDice(11)
	for x := range steps(150, 350, 34) {
		y := heightAt(headland, x) - d.between(18, 44)
		p.poly(0x5A3268, x-14, horizon, x-14, y, x, y-12, x+14, y, x+14, horizon)
		p.rect(x-3, y+5, 6, 8, gold.fade(0.55))
	}
	p.fill(headland.Then(draw.Line(0, horizon+2)), 0x462A62)
	p.fill(curve(800, horizon+2, 940, 440, 1100, 425, 1280, 400).Then(draw.Line(1280, horizon+2)), 0x502E66)
	mast(p.at(930, 446, 0.42).hazy(0x6A3870, 0.75))
	dish(p.at(1010, 438, 0.5).hazy(0x6A3870, 0.75))
	sea(p, horizon, 0x5E3872, 0x121E56, 0xFFA890)
	reflection(p, 620, horizon+6, 660, 190, orange)
	routerShip(p.at(800, 492, 0.3).stretched(-1, 1).hazy(0x52326E, 0.72))

	near := p.hazy(harbourAir, 0.38)
	routerShip(near.at(1105, 620, 1.28))
	mast(near.at(82, 622, 1.5))
	dish(near.at(205, 622, 0.95))
	for x := range steps(14, 400, 74) {
		near.shade(rect(x, 630, 15, 84), 0x7A4838, 0x30203C)
		p.oval(x+7, 714, 20, 3.5, steel.fade(0.2))
	}
	for x := range steps(-10, 380, 37) {
		near.solid(draw.Rounded(x, 620, 35, 17, 3), 0xB87848)
	}
	packet(near.at(296, 604, 1), gold)
	packet(near.at(344, 604, 1), aqua)
	packet(near.at(318, 572, 1).turned(-4), pink)
	near.ring(132, 660, 19, 10, white)
	for angle := range steps(20, 290, 90) {
		near.fill(ellipse(132, 660, 19, 19, angle, angle+45).Then(ellipse(132, 660, 10, 10, angle+45, angle)), red)
	}
	buoy := near.at(850, 700, 1).turned(7)
	p.oval(850, 702, 36, 5, steel.fade(0.2))
	buoy.solid(rounded(4, -7, -46, 7, -46, 17, 0, -17, 0), red)
	buoy.poly(white, -10, -31, 10, -31, 13, -18, -13, -18)
	buoy.disc(0, -50, 5, green)
}

// packet is an envelope.
func packet(p pen, c rgb) {
	p.solid(draw.Rounded(-22, -15, 44, 31, 4), c)
	p.line(2, c.dark(0.45), -19, -11, 0, 3, 19, -11)
}

// waves are the arcs of a signal, which spread to the right of the origin.
func waves(p pen, c rgb) {
	for i := range steps(1, 3, 1) {
		p.stroke(ellipse(0, 0, 8+10*i, 8+10*i, -38, 38), 4, c.fade(1-0.22*i))
	}
}

func mast(p pen) {
	for i := range steps(0, 5, 1) {
		y, half, c := -34*i, 32-5*i, []rgb{red, cream}[int(i)%2]
		for _, side := range p.sides() {
			side.line(2, c.dark(0.2), -half, y, half-5, y-34)
			side.line(4.5, c, half, y, half-5, y-34, 0, y-34)
		}
	}
	p.lamp(0, -214, 7, gold)
	for _, side := range p.at(0, -214, 1).sides() {
		waves(side, aqua)
	}
}

func dish(p pen) {
	p.solid(rounded(3, -7, -52, 7, -52, 22, 0, -22, 0), steel.dark(0.2))
	bowl := p.at(0, -66, 1).turned(35)
	bowl.solid(ellipse(0, -6, 46, 28, 0, 180), 0xDCE2FA)
	bowl.oval(0, -6, 46, 10, steel.dark(0.25))
	bowl.line(2.5, cream, -24, -6, 0, -42, 24, -6)
	bowl.lamp(0, -43, 4.5, red)
}

// routerShip floats on the origin's line, and sails to the left.
func routerShip(p pen) {
	p.oval(0, 4, 132, 8, steel.fade(0.25))
	for i, x := range []float32{52, 88} {
		aerial := p.at(x, -84, 1).turned(-8 + 20*float32(i))
		aerial.solid(draw.Rounded(-4, -74, 8, 78, 4), steel)
		aerial.lamp(0, -74, 4, aqua)
	}
	waves(p.at(70, -160, 0.9).turned(-90), aqua)
	p.solid(draw.Rounded(32, -90, 76, 54, 8), 0xF0F2FF)
	p.box(27, -93, 86, 9, 4, red)
	for x := range steps(42, 90, 21) {
		p.box(x, -74, 15, 15, 4, 0x3868C8)
	}
	for i, at := range draw.Line(-76, -56, -36, -56, 4, -56, -56, -84, -16, -84, -34, -112) {
		packet(p.at(at.X, at.Y, 0.88), []rgb{gold, green, pink, aqua, orange, violet}[i])
	}
	p.solid(rounded(10, -128, -48, 120, -42, 108, 4, -96, 4), 0x4462D8)
	p.poly(red, -102, -7, 110, -7, 107, 4, -96, 4)
	p.line(4, cream, -122, -45, 116, -41)
	for i := range 6 {
		p.lamp(-72+30*float32(i), -24, 3.6, []rgb{green, green, gold}[i%3])
	}
}

func harbourLife() []mover {
	boat := still(60, 44, func(p pen) {
		p = p.hazy(harbourAir, 0.52)
		packet(p.at(0, -2, 0.66).turned(-8), cream)
		p.solid(draw.Line(-28, 2, 0, 8, 28, 2, 17, 19, -17, 19), aqua)
	})
	post := func(p pen, c rgb) { packet(p.at(0, 0, 0.42).turned(-10).hazy(harbourAir, 0.3), c) }
	return append(motes(post, gold, aqua, pink),
		mover{frames: boat, at: xy(590, 668), sway: xy(110, 3), period: 60 * game.Second, head: 0.9},
		blink(856, 650, green, 0.5), blink(930, 356, red, 0.2))
}

func harbourLandmark(p pen) {
	for _, at := range draw.Line(-24, 15, 70, 15, 66, -20) {
		p.box(at.X, at.Y, 26, 3, 1.5, white.fade(0.5))
	}
	p.solid(rounded(5, -94, -20, -36, -20, -40, 14, -108, 14), 0xD09058)
	mast(p.at(-72, 2, 0.45))
	routerShip(p.at(34, 6, 0.56))
	packet(p.at(-50, 4, 0.5), cream)
}

// octopus is Captain Tangle, whose arms are cables.
func octopus(p pen, mood BossMood) {
	const skin rgb = 0xFF9F55
	for _, side := range p.sides() {
		for i, arm := range []draw.Path{
			curve(36, 14, 64, 8, 78, -12, 76, -30), curve(34, 24, 56, 38, 74, 38, 80, 30),
			curve(22, 32, 36, 58, 54, 70, 66, 66), curve(8, 36, 9, 60, 14, 78, 26, 85),
		} {
			limb(side, arm, 11, skin.dark(0.08*float32(i)))
			tip := arm[len(arm)-1]
			plug := side.at(tip.X, tip.Y, 1).turned([]float32{-8, 35, 65, 105}[i])
			outlined(plug, rect(-4, -16, 8, 10), cream)
			outlined(plug, draw.Rounded(-8, -8, 16, 15, 3), []rgb{aqua, pink, green, violet}[i])
		}
	}
	outlined(p, curve(0, -56, 40, -42, 54, -4, 42, 32, 0, 46, -42, 32, -54, -4, -40, -42, 0, -56), skin)
	face(p.at(0, 0, 0.98), mood, skin)
	hat := p.at(2, -42, 1).turned(6)
	outlined(hat, curve(-36, -4, -48, -26, 0, -44, 48, -26, 36, -4), white)
	outlined(hat, rounded(5, -38, -10, 38, -10, 44, 7, -44, 7), 0x3450B8)
	waves(hat.at(0, -12, 0.62).turned(-90), orange.dark(0.2))
}
