package scenery

import (
	"compuclick/src/draw"
	"compuclick/src/game"
)

// Clock Tower: gears above the clouds, an hourglass, and a bridge that is a ruler.
func tower() design {
	return design{color: gold, ground: 0xE0A048, view: towerView, life: towerLife, landmark: towerLandmark, boss: snail}
}

const (
	towerAir rgb = 0x38204A
	brass    rgb = 0xF0B048
)

func towerView(p pen) {
	sky(p, 540, 0x1A1648, 0x502E62, 0xAC5C42)
	skyTraces(p, 5, 280, 0xFFE8C0)
	p.glow(560, 540, 320, gold, 0.16)
	for _, g := range [][4]float32{{40, 170, 150, 14}, {236, 300, 98, 10}, {1010, 130, 110, 11}} {
		gear(p.at(g[0], g[1], 1), g[2], int(g[3]), orange.fade(0.13))
	}
	for _, g := range [][4]float32{{330, 530, 130, 14}, {522, 575, 86, 10}, {730, 540, 140, 15}, {925, 470, 84, 9}} {
		gear(p.at(g[0], g[1], 1).turned(g[0]), g[2], int(g[3]), 0x7A4048)
	}
	d := newDice(12)
	for x := range steps(10, 1280, 58) {
		h, c := d.between(30, 80), rgb(0x5C3050)
		p.poly(c, x-24, 620, x-24, 590-h, x-29, 590-h, x, 590-h-d.between(24, 50), x+29, 590-h, x+24, 590-h, x+24, 620)
		p.box(x-4, 600-h, 8, 13, 4, orange.fade(d.between(0.1, 0.55)))
	}
	for x := range steps(0, 1280, 150) {
		cloud(p.at(x, 650+d.between(0, 20), d.between(1.1, 1.4)), 0x84486A, 0x4E2C58)
	}
	p.shade(rect(0, 640, 1280, groundAt-640), 0x522E5A, 0x241640)

	near := p.hazy(towerAir, 0.36)
	for x := range steps(0, 1280, 160) {
		near.shade(draw.Line(x, 670, x+160, 670, x+160, groundAt, x+138, groundAt).Then(ellipse(x+80, 745, 58, 52, 360, 180)).
			Then(draw.Line(x+22, groundAt, x, groundAt)), 0x5A3460, 0x1A1030)
	}
	ruler := p.hazy(towerAir, 0.58)
	ruler.shade(rect(0, 650, 1280, 28), brass, brass.dark(0.25))
	for i := range 81 {
		ruler.rect(16*float32(i)-1, 650, 2, []float32{17, 8, 8, 8, 8}[i%5], ink)
	}
	near.rect(1046, 440, 60, 12, brass.dark(0.4))
	clockTower(near.at(1160, 652, 1.72))
	hourglass(near.at(105, 652, 1.5))
	coins(near.at(225, 652, 1))
	coins(near.at(1030, 652, 0.8).stretched(-1, 1))
}

// gear is one shape with holes in it, so that it can be half clear.
func gear(p pen, radius float32, teeth int, c rgb) {
	outline := cog(radius, teeth).Closed()
	start := outline[:1]
	for spoke := range steps(0, 288, 72) {
		hole := ellipse(0, 0, radius*0.62, radius*0.62, spoke+62, spoke+10).Then(ellipse(0, 0, radius*0.28, radius*0.28, spoke+20, spoke+52))
		outline = outline.Then(hole.Closed()).Then(start)
	}
	p.fill(outline.Then(ellipse(0, 0, radius*0.1, radius*0.1, 360, 0)).Then(start), c)
}

// clockTower dozes, with its hands for a moustache, so that no child reads a time from it.
func clockTower(p pen) {
	const brick, roof rgb = 0xD8784C, 0x38B0B0
	p.solid(draw.Line(-40, -140, 40, -140, 46, 0, -46, 0), brick)
	p.poly(ink.fade(0.2), 26, -140, 40, -140, 46, 0, 30, 0)
	for _, at := range draw.Line(-38, -40, -30, -22, 14, -30, -36, -116, 20, -14) {
		p.box(at.X, at.Y, 14, 6, 1.5, brick.light(0.25))
	}
	p.fill(ellipse(0, -102, 24, 24, 180, 360).Then(draw.Line(24, -46, -24, -46)), 0x301A40)
	p.box(-28, -48, 56, 5, 2, brass)
	p.box(-52, -8, 104, 8, 2, brick.dark(0.3))
	p.solid(draw.Rounded(-52, -228, 104, 96, 8), brick.light(0.12))
	p.box(-57, -137, 114, 8, 3, brass)
	p.rect(-1.2, -304, 2.4, 24, brass)
	p.poly(red, 1, -304, 22, -298, 1, -291)
	p.solid(curve(-62, -224, -28, -246, 0, -288).Then(curve(0, -288, 28, -246, 62, -224)), roof)
	p.lamp(0, -244, 5, gold)
	dial := p.at(0, -181, 1)
	dial.glow(0, 0, 78, gold, 0.2)
	dial.disc(0, 0, 42, brass)
	dial.shade(oval(0, 0, 37, 37), cream, 0xFFD890)
	for hour := range steps(0, 330, 30) {
		dial.turned(hour).rect(-1, -35, 2, 5, 0x7A4030)
	}
	for _, side := range dial.sides() {
		side.stroke(ellipse(13, -11, 6, 5, 15, 165), 2.4, ink)
		side.oval(22, -1, 5, 3, red.fade(0.6))
		side.fill(curve(0, 1, 10, 5, 18, 9, 27, 6).Then(curve(27, 6, 18, 15, 7, 12, 0, 6)), 0x4A2838)
	}
	dial.disc(0, 2, 4, red)
}

func pendulum(p pen, swing float32) {
	p = p.turned(swing)
	p.rect(-1.5, 0, 3, 56, brass)
	p.solid(oval(0, 58, 9, 9), gold)
}

func hourglass(p pen) {
	const wood rgb = 0xB8683C
	half := curve(34, -140, 34, -112, 6, -78, 6, -72, 34, -38, 34, -10)
	for _, side := range p.sides() {
		side.fill(half.Then(draw.Line(0, -10, 0, -140)), rgb(0xA8DCFF).fade(0.35))
		side.solid(draw.Rounded(41, -142, 6, 134, 3), brass)
	}
	p.fill(curve(-27, -108, -14, -92, 0, -76).Then(curve(0, -76, 14, -92, 27, -108)), gold)
	p.rect(-1, -78, 2, 50, gold)
	p.solid(curve(-32, -10, -22, -28, 0, -42, 22, -28, 32, -10), gold)
	p.stroke(curve(-28, -132, -28, -116, -22, -106), 3, white.fade(0.5))
	p.solid(draw.Rounded(-54, -152, 108, 13, 5), wood)
	p.solid(draw.Rounded(-54, -13, 108, 13, 5), wood)
}

func coins(p pen) {
	for i, count := range []int{6, 3} {
		for coin := range count {
			p.solid(draw.Rounded(-20+38*float32(i)+float32(coin*5%4), -8-8*float32(coin), 34, 8, 3), gold)
		}
	}
}

func towerLife() []mover {
	const teeth = 10
	swinging := flipbook(16, 76, 118, func(p pen, share float32) { pendulum(p.at(0, -58, 1.68).hazy(towerAir, 0.42), 12*sin(360*share)) })
	turning := flipbook(8, 80, 80, func(p pen, share float32) {
		p = p.hazy(towerAir, 0.5).turned(share * 360 / teeth)
		p.fill(cog(38, teeth), brass)
		p.ring(0, 0, 22, 17, brass.dark(0.3))
		p.disc(0, 0, 7, brass.dark(0.6))
	})
	return append(motes(glint, gold, orange),
		mover{frames: swinging, hold: 3 * beat, at: xy(1160, 500), period: game.Second},
		mover{frames: turning, hold: 3 * beat, at: xy(1046, 446), period: game.Second})
}

func towerLandmark(p pen) {
	gear(p.at(42, -36, 1), 42, 10, brass.light(0.2))
	gear(p.at(-34, -22, 1).turned(12), 28, 8, 0x58C8C8)
	clockTower(p.at(0, 12, 0.41))
	pendulum(p.at(0, -38, 0.41), 10)
	hourglass(p.at(-78, 12, 0.42))
	coins(p.at(76, 15, 0.66))
}

// snail is Lag, who carries an alarm clock and is always late.
func snail(p pen, mood BossMood) {
	const skin rgb = 0x6FE0C8
	clock := p.at(36, 8, 1)
	for _, side := range clock.turned(12).sides() {
		outlined(side.turned(30), ellipse(0, -56, 19, 17, 180, 360), red)
	}
	outlined(clock, oval(0, 0, 56, 56), gold)
	outlined(clock, oval(0, 0, 42, 42), cream)
	for hour := range steps(0, 330, 30) {
		clock.turned(hour).line(2.5, orange.dark(0.3), 0, -37, 0, -33)
	}
	var spiral draw.Path
	for angle := range steps(0, 760, 15) {
		spiral = append(spiral, draw.Polar(angle/28, angle*degree))
	}
	clock.stroke(spiral, 4.5, 0xC8603C)
	for _, side := range p.at(-46, -30, 1).sides() {
		limb(side, curve(12, 0, 16, -24, 26, -38), 5, skin)
		outlined(side, oval(27, -41, 7, 7), gold)
	}
	outlined(p, curve(-46, -42, -14, -30, -3, 4, -6, 44, 30, 60, 70, 62, 94, 74, 70, 86, -40, 86, -76, 70, -84, 30, -89, 0, -78, -30, -46, -42), skin)
	p.stroke(curve(-58, 72, -30, 78, 20, 77, 66, 77), 4, skin.dark(0.25))
	gleam(p, -46, 0, 36, 35)
	face(p.at(-46, 2, 0.92), mood, skin)
}
