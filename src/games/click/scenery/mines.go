package scenery

import (
	"compuclick/src/draw"
	"compuclick/src/game"
)

// Memory Mines: a cave where memory grows as crystals, and carts carry it away.
func mines() design {
	return design{color: violet, ground: 0x8662D8, view: minesView, life: minesLife, landmark: minesLandmark, boss: spider}
}

const minesAir rgb = 0x21164E

func minesView(p pen) {
	p.shade(rect(0, skyTop, 1280, groundAt-skyTop), 0x2A2478, 0x2668A0)
	p.glow(640, 470, 300, aqua, 0.16)
	d := newDice(9)
	for _, x := range []float32{470, 560, 745, 830} {
		w := d.between(22, 36)
		p.shade(curve(x-w*2, 200, x-w*0.5, 320, x-w*0.4, 420, x-w*1.6, 580).Then(curve(x+w*1.6, 580, x+w*0.4, 430, x+w*0.6, 310, x+w*2, 200)), 0x2C3A8C, 0x2A62A0)
	}
	for i, c := range []rgb{0x34348C, 0x302674, 0x261A5A, 0x1A1240} {
		caveArch(p, d, 340+105*float32(i), 290+88*float32(i), c)
	}
	for range 70 {
		angle, reach := d.between(185, 355), d.between(1, 2)
		p.sparkle(640+380*reach*cos(angle), 540+310*reach*sin(angle), d.between(2, 5), d.pick(aqua, pink, violet).fade(0.45))
	}
	for _, at := range [][3]float32{{330, 570, 0.6}, {655, 568, 0.42}, {940, 570, 0.66}} {
		crystals(p.at(at[0], at[1], at[2]).hazy(0x2C3A8C, 0.68), aqua, violet)
	}
	sea(p, 566, 0x1F5292, 0x171650, aqua)

	const timber rgb = 0x54386A
	for x := range steps(-20, 1280, 110) {
		p.line(4, timber.dark(0.3), x, 528, x+110, 590)
		p.line(4, timber.dark(0.3), x+110, 528, x, 590)
		p.shade(rect(x-5, 522, 10, 96), timber, timber.fade(0.2))
	}
	for x := range steps(0, 1280, 22) {
		p.rect(x, 519, 13, 8, timber.light(0.05))
	}
	p.rect(0, 515, 1280, 4, 0x6A70B0)

	near := p.hazy(minesAir, 0.38)
	hill(p, draw.Line(0, 610, 120, 622, 230, 660, 380, 672, 470, 694, 760, 700, 860, 676, 1010, 664, 1130, 616, 1280, 600), 0x46348A, 0x2A1C62, 0x100A2C)
	crystals(near.at(100, 665, 1.55), pink, violet)
	crystals(near.at(1185, 655, 1.75).stretched(-1, 1), aqua, blue)
	crystals(near.at(400, 712, 0.42), aqua, blue)
	crystals(near.at(880, 716, 0.5), pink, violet)
	for _, at := range draw.Line(205, 330, 1085, 250, 1200, 170) {
		p.rect(at.X-1, skyTop, 2, at.Y-skyTop, 0x5A4A94)
		lantern(near.at(at.X, at.Y, 1))
	}
}

// caveArch is a wall of rock with a ragged opening, from whose roof stalactites hang.
func caveArch(p pen, d dice, rx, ry float32, c rgb) {
	opening := draw.Line(640-rx, 600)
	for angle := range steps(184, 356, 7) {
		reach := d.between(0.96, 1.05)
		at := xy(640+rx*reach*cos(angle), 540+ry*reach*sin(angle))
		opening = append(opening, at)
		if angle > 210 && angle < 325 && d.IntN(3) > 0 {
			opening = append(opening, at.Add(xy(11, d.between(30, 75))), at.Add(xy(24, 24*cos(angle))))
		}
	}
	wall := opening.Then(draw.Line(640+rx, 600, 1400, 600, 1400, skyTop-10, -120, skyTop-10, -120, 600))
	p.shade(wall, c.dark(0.3), c)
}

func crystal(p pen, h float32, c rgb) {
	p.shade(draw.Line(-11, 0, -16, 22-h, 0, -h, 16, 22-h, 11, 0), c, c.dark(0.5))
	p.shade(draw.Line(-11, 0, -16, 22-h, 0, -h, -5, 26-h, -3, 0), c.light(0.55), c.dark(0.15))
	p.poly(c.light(0.3), 0, -h, 16, 22-h, -5, 26-h)
}

// memoryStick is a crystal that has grown chips and contacts.
func memoryStick(p pen, h float32) {
	const board rgb = 0x2FD09A
	p.shade(draw.Line(-17, 0, -19, 18-h, 0, -h, 19, 18-h, 17, 0), board.light(0.15), board.dark(0.45))
	p.poly(board.light(0.5), -19, 18-h, 0, -h, 19, 18-h)
	for y := range steps(26-h, -24, 25) {
		p.box(-13, y, 19, 19, 2, 0x1E2050)
	}
	for y := range steps(24-h, -8, 7) {
		p.rect(10, y, 7, 4, gold)
	}
}

func crystals(p pen, first, second rgb) {
	p.glow(0, -70, 120, first, 0.18)
	crystal(p.at(-14, 0, 1).turned(-24), 128, second)
	crystal(p.at(20, 0, 1).turned(30), 112, first)
	memoryStick(p.turned(4), 168)
	crystal(p.at(-24, 4, 0.9).turned(-48), 84, first)
	crystal(p.at(-6, 6, 0.8).turned(-12), 70, first)
	crystal(p.at(28, 6, 0.75).turned(56), 76, second)
	p.solid(rounded(4, -52, 12, -36, -6, -10, 0, 18, -6, 42, -2, 54, 12), 0x4A3890)
}

func lantern(p pen) {
	p.glow(0, 20, 70, orange, 0.3)
	p.shining().shade(rounded(4, -8, 8, 8, 8, 11, 32, -11, 32), cream, orange)
	p.fill(ellipse(0, 10, 13, 11, 180, 360), 0x8A78C8)
	p.box(-13, 31, 26, 5, 2, 0x8A78C8)
}

// mineCart has its wheels on the origin's line.
func mineCart(p pen) {
	for i, c := range []rgb{pink, aqua, gold} {
		crystal(p.at(-17+17*float32(i), -26, 0.62).turned(-20+20*float32(i)), 56+12*float32(i%2), c)
	}
	p.solid(rounded(4, -36, -38, 36, -38, 28, -8, -28, -8), 0xE8804C)
	p.box(-39, -41, 78, 7, 3, 0xFFB078)
	for _, side := range p.sides() {
		side.disc(17, -8, 8, steel)
		side.disc(17, -8, 3, ink)
	}
}

func minesLife() []mover {
	cart := still(74, 68, func(p pen) { mineCart(p.at(0, 33, 0.9).hazy(minesAir, 0.48)) })
	return append(motes(glint, aqua, pink, violet),
		mover{frames: cart, at: xy(630, 482), sway: xy(330, 0), period: 100 * game.Second, head: 0.07})
}

func minesLandmark(p pen) {
	const rock rgb = 0x7A62C8
	p.solid(rounded(6, -78, 0, -58, -52, -34, -62, -12, -102, 16, -84, 34, -56, 58, -44, 74, 0), rock)
	p.poly(rock.dark(0.35), -11, -100, 16, -84, 34, -56, 58, -44, 72, 0, 20, 0, 8, -56)
	p.shade(rounded(8, -32, -48, 14, -48, 18, 2, -36, 2), ink, 0x3A2A78)
	p.line(7, 0xD09058, -36, 0, -32, -48, 14, -48, 18, 0)
	lantern(p.at(-9, -46, 0.5))
	p.line(2.5, steel, -20, 0, -34, 21)
	p.line(2.5, steel, 2, 0, 16, 21)
	crystals(p.at(66, 8, 0.53), aqua, blue)
	crystals(p.at(-80, 10, 0.42), pink, violet)
	mineCart(p.at(-8, 19, 0.62))
}

// spider is Dot, a miner as round as a decimal point, who hangs from a thread.
func spider(p pen, mood BossMood) {
	const fur rgb = 0xB088FF
	p.line(2.5, steel, 0, -96, 0, -50)
	for _, side := range p.sides() {
		for i, leg := range []draw.Path{
			curve(40, -8, 68, -44, 86, -26), curve(44, 8, 76, -6, 88, 20), curve(42, 26, 70, 28, 78, 56), curve(28, 42, 46, 56, 46, 80),
		} {
			limb(side, leg, 6.5, fur.dark(0.3))
			foot := leg[len(leg)-1]
			outlined(side, oval(foot.X, foot.Y+2, 8, 6.5), []rgb{aqua, pink}[i%2])
		}
	}
	outlined(p.at(0, 10, 1), softStar(59, 52, 22), fur)
	face(p.at(0, 12, 1), mood, fur)
	hat := p.at(0, -22, 1).turned(-6)
	outlined(hat, ellipse(0, 0, 42, 38, 180, 360), gold)
	outlined(hat, draw.Rounded(-52, -4, 104, 9, 4), gold)
	hat.glow(0, -22, 28, white, 0.4)
	outlined(hat, oval(0, -22, 11, 11), 0xD8FFFF)
}
