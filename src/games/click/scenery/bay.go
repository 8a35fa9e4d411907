package scenery

import (
	"compuclick/src/draw"
	"compuclick/src/game"
)

// Battery Bay: batteries as lighthouses over a glowing sea, and palms with plugs for coconuts.
func bay() design {
	return design{color: aqua, ground: 0x22B4D8, view: bayView, life: bayLife, landmark: bayLandmark, boss: crab}
}

const bayAir rgb = 0x12306A

func bayView(p pen) {
	sky(p, 410, 0x0D1448, 0x173682, 0x2470A8)
	skyTraces(p, 2, 330, 0xCFF4FF)
	for i := range steps(0, 2, 1) {
		aurora := curve(0, 300-50*i, 260, 250-40*i, 560, 300-45*i, 900, 230-50*i, 1280, 260-70*i)
		p.shade(aurora.Then(curve(1280, 170-70*i, 900, 130-50*i, 560, 230-45*i, 260, 150-40*i, 0, 230-50*i)), aqua.fade(0), aqua.fade(0.1))
	}
	p.glow(450, 410, 190, aqua, 0.16)
	cloud(p.at(200, 385, 1.1), rgb(0x6FB8F0).fade(0.3), rgb(0x6FB8F0).fade(0.05))
	cloud(p.at(850, 375, 0.85), rgb(0x6FB8F0).fade(0.26), rgb(0x6FB8F0).fade(0.05))
	p.fill(curve(0, 350, 70, 345, 170, 385, 290, 412).Then(draw.Line(0, 412)), 0x1A488A)
	p.fill(curve(860, 412, 960, 378, 1080, 366, 1280, 330).Then(draw.Line(1280, 412)), 0x1A488A)
	sea(p, 410, 0x16669A, 0x0C2C66, aqua)
	reflection(p, 450, 418, 560, 130, aqua)

	for _, at := range [][4]float32{{640, 424, 0.34, 0.68}, {310, 452, 0.55, 0.58}} {
		far := p.at(at[0], at[1], at[2]).hazy(0x18508E, at[3])
		lighthouse(far.at(0, -22, 1), green)
		rocks(far)
	}
	beacon := p.at(1150, 500, 1.4).hazy(bayAir, 0.33)
	for _, spread := range []float32{0, 30} {
		p.shade(draw.Line(1150, 264, 500, 40-spread, 700+3*spread, 40-spread), cream.fade(0), cream.fade(0.16))
	}
	reflection(p, 1150, 525, 680, 110, gold)
	lighthouse(beacon.at(0, -22, 1), orange)
	rocks(beacon)
	sailboat(p.at(850, 500, 0.62).hazy(bayAir, 0.52))

	shore := curve(0, 590, 180, 612, 400, 672, 700, 700, 1000, 690, 1280, 660)
	hill(p, shore.Place(1, 0, -34), aqua.fade(0.16), aqua.fade(0.08), aqua.fade(0.08))
	hill(p, shore.Place(1, 0, -15), aqua.fade(0.42), aqua.fade(0.14), aqua.fade(0.14))
	hill(p, shore, 0x94787C, 0x7A5E72, 0x2E2456)
	palm(p.at(50, 660, 1.55).hazy(bayAir, 0.42))
	palm(p.at(150, 668, 0.85).turned(14).hazy(bayAir, 0.52))
	sand := p.hazy(bayAir, 0.42)
	sand.at(270, 690, 1).turned(20).solid(softStar(20, 9, 5), red)
	sand.at(1110, 706, 1).turned(-12).solid(softStar(14, 6, 5), gold)
	battery(sand.at(1215, 716, 0.42).turned(24), green)
}

func bolt(p pen, c rgb) { p.poly(c, 5, -20, -12, 4, -2, 4, -5, 20, 12, -5, 2, -5) }

// battery stands on the origin, and is 134 units high.
func battery(p pen, c rgb) {
	p.box(-12, -134, 24, 14, 4, steel)
	p.shade(draw.Rounded(-32, -124, 64, 126, 9), 0x4B58B0, 0x2A2F78)
	p.solid(rounded(8, -32, -124, 32, -124, 32, -78, -32, -78), c)
	bolt(p.at(0, -101, 0.85), cream)
	for y := range steps(-68, -24, 21) {
		p.shining().box(-19, y, 38, 15, 4, green.dark(0.1))
	}
	p.box(-28, -118, 5, 112, 2.5, white.fade(0.22))
	p.box(21, -122, 11, 122, 5, ink.fade(0.22))
}

func lighthouse(p pen, c rgb) {
	battery(p, c)
	p.glow(0, -147, 58, gold, 0.42)
	p.shining().shade(draw.Rounded(-16, -162, 32, 30, 4), cream, gold)
	p.rect(-7, -162, 2.5, 30, orange)
	p.rect(5, -162, 2.5, 30, orange)
	p.box(-39, -134, 78, 9, 4, steel)
	p.solid(ellipse(0, -160, 24, 20, 180, 360), red)
	p.disc(0, -182, 4, gold)
}

func rocks(p pen) {
	const stone rgb = 0x5A5FB0
	p.oval(0, 12, 104, 10, aqua.fade(0.3))
	p.solid(rounded(8, -92, 12, -74, -12, -48, -14, -36, -28, 44, -28, 60, -8, 80, -6, 94, 12), stone)
	p.poly(stone.dark(0.35), 16, -28, 42, -28, 60, -8, 48, 12, 4, 12, 24, -6)
	p.poly(stone.dark(0.3), -48, -14, -30, 12, -60, 12)
}

func palm(p pen) {
	const leaf rgb = 0x2FC88A
	trunk := curve(0, 0, 4, -60, 18, -120, 38, -165)
	for i := 0; i < len(trunk); i += 2 {
		p.at(trunk[i].X, trunk[i].Y, 1-float32(i)/110).turned(float32(i)).solid(rounded(4, -11, -9, 11, -9, 8, 9, -8, 9), 0xC08A5C)
	}
	crown := p.at(38, -168, 1)
	for i, angle := range []float32{22, -14, -52} {
		for _, side := range crown.turned(8).sides() {
			side.turned(angle).solid(curve(0, 0, 30, -20, 62, -12, 82, 16).Then(curve(82, 16, 56, 4, 28, 0, 0, 4)), leaf.dark(0.3-0.15*float32(i)))
		}
	}
	for _, plug := range []pen{crown.at(-8, 6, 1).turned(20), crown.at(10, 7, 1).turned(-16)} {
		plug.rect(-5, 14, 3, 10, cream)
		plug.rect(2, 14, 3, 10, cream)
		plug.solid(rounded(6, -6, 0, 6, 0, 10, 17, -10, 17), orange)
	}
}

func sailboat(p pen) {
	p.oval(0, 8, 54, 5, aqua.fade(0.25))
	p.solid(curve(2, -92, 30, -58, 42, -20).Then(draw.Line(2, -20)), cream)
	p.solid(draw.Line(-4, -78, -4, -20, -36, -20), pink)
	bolt(p.at(17, -45, 0.7), orange)
	p.solid(rounded(6, -48, -14, 50, -14, 34, 8, -34, 8), red)
}

func bayLife() []mover {
	boat := still(56, 76, func(p pen) { sailboat(p.at(0, 22, 0.46).hazy(bayAir, 0.55)) })
	return append(motes(bubble, aqua, 0xA8DCFF),
		mover{frames: boat, at: xy(520, 450), sway: xy(90, 2), period: 70 * game.Second},
		blink(640, 366, gold, 0.3), blink(310, 359, gold, 0.8))
}

func bayLandmark(p pen) {
	for _, at := range draw.Line(-30, 12, 62, 14, -6, -16, 72, -14) {
		p.box(at.X, at.Y, 26, 3, 1.5, white.fade(0.5))
	}
	p.oval(-66, 2, 40, 15, white.fade(0.45))
	p.solid(oval(-66, 0, 35, 12), 0xFFDE9A)
	palm(p.at(-78, 0, 0.42))
	lighthouse(p.at(14, -2, 0.54), orange)
	rocks(p.at(14, 10, 0.5))
	sailboat(p.at(84, 6, 0.46))
}

// crab is Zap, who has plugs for claws and steals the charge.
func crab(p pen, mood BossMood) {
	const shell rgb = 0xFF7058
	for _, side := range p.sides() {
		for i := range steps(0, 2, 1) {
			limb(side, curve(42-8*i, 40+8*i, 74-14*i, 46+10*i, 86-17*i, 70+7*i), 7, shell.dark(0.2))
		}
		limb(side, curve(50, 18, 74, 6, 72, -24), 8, shell.dark(0.2))
		claw := side.at(70, -40, 1).turned(-8)
		for _, prong := range claw.sides() {
			outlined(prong, draw.Rounded(6, -40, 8, 30, 3), gold)
		}
		outlined(claw, ellipse(0, -8, 22, 28, 0, 180).Then(draw.Line(-22, -16, 22, -16)), shell)
		claw.line(3, shell.dark(0.4), -14, -6, 14, -6)
	}
	spark := p.at(0, -52, 1.3)
	outlined(spark, draw.Line(5, -22, -13, 4, -3, 4, -5, 22, 13, -6, 3, -6), 0xFFE45C)
	outlined(p, curve(0, -28, 42, -18, 64, 18, 48, 56, 0, 68, -48, 56, -64, 18, -42, -18, 0, -28), shell)
	p.fill(ellipse(0, 50, 40, 15, 0, 180), cream.fade(0.45))
	gleam(p, 0, 20, 55, 42)
	face(p.at(0, 10, 1), mood, shell)
}
