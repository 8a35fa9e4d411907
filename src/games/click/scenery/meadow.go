package scenery

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/game"
)

// Keyboard Meadow: hills of keys, flowers of LEDs, and a windmill that is a fan.
func meadow() design {
	return design{color: green, ground: 0x3FBF6B, view: meadowView, life: meadowLife, landmark: meadowLandmark, boss: caterpillar}
}

const meadowAir rgb = 0x123C55

func meadowView(p pen) {
	sky(p, 440, 0x13205A, 0x1B4C86, 0x2C8088)
	skyTraces(p, 1, 250, 0xCFF4FF)
	p.glow(380, 410, 270, 0xB8F0A0, 0.16)
	p.shade(oval(380, 412, 62, 62), 0x88A068, 0x4E9488)
	cloud(p.at(130, 300, 1.2), rgb(0x8FD0E8).fade(0.26), rgb(0x8FD0E8).fade(0.04))
	cloud(p.at(720, 335, 0.9), rgb(0x8FD0E8).fade(0.2), rgb(0x8FD0E8).fade(0.03))
	cloud(p.at(1150, 170, 1.3).stretched(-1, 1), rgb(0x8FD0E8).fade(0.2), rgb(0x8FD0E8).fade(0.03))
	hill(p, curve(0, 390, 150, 362, 380, 420, 620, 372, 860, 405, 1080, 350, 1280, 380), 0x2B7482, 0x226678, 0x123C55)

	far := curve(0, 425, 220, 452, 480, 470, 760, 442, 1020, 440, 1280, 470)
	d := newDice(2)
	for _, x := range []float32{250, 290, 560, 680, 715, 748, 905} {
		cableTree(p.at(x, heightAt(far, x)+8, d.between(0.17, 0.27)).hazy(0x1D5E6C, 0.8))
	}
	hill(p, far, 0x2C7F72, 0x1F6664, 0x0F3448)

	right := curve(480, 610, 700, 530, 930, 468, 1130, 446, 1280, 462)
	hill(p, right, 0x358A62, 0x1F634F, 0x0E3040)
	keyRows(p.hazy(0x1A5548, 0.45), right, 34, 0.8, 3)
	windmill(p.at(1150, 466, 1.25).hazy(0x1E3860, 0.36))

	left := curve(0, 478, 160, 474, 380, 530, 620, 600, 900, 690)
	hill(p, left, 0x3C9160, 0x1D6446, 0x0C2C38)
	keyRows(p.hazy(0x174E40, 0.3), left, 50, 1.2, 3)
	cableTree(p.at(85, 505, 1.05).hazy(meadowAir, 0.42))

	near := curve(0, 672, 260, 680, 560, 655, 860, 640, 1100, 618, 1280, 625)
	hill(p, near, 0x24704E, 0x144838, 0x08202C)
	for range 46 {
		x := d.between(0, 1280)
		tuft(p.at(x, heightAt(near, x)+d.between(12, 150), d.between(0.7, 1.3)), d.pick(0x1F6B4A, 0x287A50, 0x185A44))
	}
	fieldMouse(p.at(985, 690, 1).hazy(meadowAir, 0.42))
	for i, f := range [][3]float32{
		{32, 740, 1.7}, {92, 735, 1.2}, {150, 742, 1.45}, {215, 728, 0.8}, {330, 715, 0.55}, {470, 722, 0.6}, {510, 712, 0.45},
		{690, 705, 0.5}, {780, 722, 0.62}, {1115, 730, 0.95}, {1180, 742, 1.5}, {1245, 738, 1.9},
	} {
		ledFlower(p.at(f[0], f[1], f[2]).turned(d.between(-9, 9)).hazy(meadowAir, 0.42), []rgb{red, gold, blue, pink, violet}[i%5])
	}
}

// keyRows paves a hill with keys that follow its slope.
func keyRows(p pen, crest draw.Path, below, size float32, rows int) {
	d := newDice(uint64(below))
	for row := range rows {
		column := 0
		for x := range steps(crest[0].X+float32(row%2)*30*size, crest[len(crest)-1].X, 62*size) {
			slope := math.Atan2(float64(heightAt(crest, x+20)-heightAt(crest, x-20)), 40) / degree
			key := p.at(x, heightAt(crest, x)+below, size).turned(float32(slope))
			keycap(key.hazy(p.air, p.depth+0.13*float32(row)), d.pick(0x2F8A58, 0x2F8A58, 0x3E9455, 0x268066), 4*row+column)
			column++
		}
		below += 41 * size
		size *= 1.04
	}
}

// keycap has one of the letters that no child would take for a digit or a sign.
func keycap(p pen, c rgb, letter int) {
	letters := [][]float32{
		{-7, -6, -4, 6, 0, -2, 4, 6, 7, -6},              // W
		{4, -6, -4, -6, -4, 0, 3, 0, -4, 0, -4, 6, 4, 6}, // E
		{-4, 6, -4, -6, 2, -6, 4, -3, 2, 0, -2, 0, 4, 6}, // R
		{-5, -6, 5, -6, 0, -6, 0, 6},                     // T
		{-5, -6, 0, 0, 5, -6, 0, 0, 0, 6},                // Y
		{-5, 6, 0, -6, 5, 6, 3.5, 2.5, -3.5, 2.5},        // A
		{4, -6, -4, -6, -4, 6, -4, 0, 3, 0},              // F
		{-4, -6, -4, 6, -4, 0, 4, 0, 4, -6, 4, 6},        // H
		{-4, -6, -4, 6, -4, 1, 4, -6, -1.5, -1, 4, 6},    // K
		{-4, 6, -4, -6, 4, 6, 4, -6},                     // N
	}
	p.fill(rounded(6, -24, -20, 24, -20, 29, 17, -29, 17), c.dark(0.3).mix(0x0C3028, 0.35))
	p.shade(rounded(7, -20, -22, 20, -22, 22, 5, -22, 5), c, c.light(0.08))
	p.at(-6, -9, 1).line(2.2, c.mix(0x0C3028, 0.5), letters[letter%len(letters)]...)
}

func tuft(p pen, c rgb) { p.poly(c, -8, 0, -13, -15, -3, -6, 0, -22, 4, -6, 13, -16, 8, 0) }

func ledFlower(p pen, c rgb) {
	const stem rgb = 0x39B56B
	p.stroke(curve(0, 0, 3, -30, 0, -58), 3.5, stem)
	p.fill(curve(2, -16, 12, -32, 27, -35, 19, -20, 2, -16), stem)
	p.fill(curve(2, -25, -7, -39, -21, -41, -14, -28, 2, -25), stem.dark(0.2))
	p.glow(0, -72, 32, c, 0.3)
	for angle := range steps(-100, 100, 50) {
		p.at(0, -68, 1).turned(angle).oval(0, -17, 7, 10, c.dark(0.3))
	}
	lit := p.shining()
	lit.shade(ellipse(0, -73, 8, 9, 180, 360).Then(draw.Line(8, -60, -8, -60)), c.light(0.45), c)
	p.box(-10.5, -62, 21, 5, 2, c.dark(0.2))
	lit.box(-4.5, -77, 2.6, 10, 1.3, white.fade(0.7))
}

// cableTree has a trunk of wires and fruit of lights.
func cableTree(p pen) {
	const bark, leaf rgb = 0x8A5A48, 0x2FB866
	p.solid(curve(-24, 4, -11, -30, -10, -130).Then(curve(12, -130, 13, -30, 28, 4)), bark)
	p.stroke(curve(-6, 0, 4, -40, -4, -75, -34, -115), 5, orange.dark(0.2))
	p.stroke(curve(12, 0, -2, -36, 8, -72, 40, -112), 5, blue.dark(0.25))
	for _, b := range [][4]float32{{-55, -130, 42, 0.35}, {58, -132, 44, 0.35}, {0, -140, 48, 0.25}, {-32, -178, 44, 0.08}, {30, -186, 48, 0}} {
		p.solid(oval(b[0], b[1], b[2], b[2]*0.9), leaf.dark(b[3]))
	}
	if p.depth < 0.6 {
		for i, at := range draw.Line(-58, -128, -24, -188, 40, -196, 66, -130, 8, -138) {
			p.lamp(at.X, at.Y, 4.5, []rgb{gold, red}[i%2])
		}
	}
}

// windmill is a stack of keys with a red roof. Its sails go at 0, -104.
func windmill(p pen) {
	shadow(p, 0, 58)
	for i, c := range []rgb{0xE8D6B0, 0xF2E3C0, 0xFFF4D6} {
		half, y := 46-7*float32(i), -32*float32(i)
		p.shade(rounded(7, 7-half, y-35, half-7, y-35, half, y, -half, y), c, c.dark(0.3))
		p.fill(rounded(5, half-17, y-35, half-7, y-35, half, y, half-13, y), c.dark(0.4))
	}
	p.solid(rounded(8, -38, -94, 0, -134, 38, -94), red)
	p.fill(ellipse(-3, -14, 10, 11, 180, 360).Then(draw.Line(7, 0, -13, 0)), 0x7A4038)
	p.lamp(-3, -50, 6, gold)
}

func sails(p pen, turn float32) {
	for blade := range steps(0, 288, 72) {
		p.turned(blade+turn*72).solid(curve(0, 0, -9, -22, -6, -42, 12, -43, 19, -33, 9, -17, 0, 0), 0xA8DCFF)
	}
	p.disc(0, 0, 8, 0x3560B0)
	p.disc(0, 0, 3.5, gold)
}

func fieldMouse(p pen) {
	const fur rgb = 0xD5DAF5
	shadow(p, 0, 56)
	p.stroke(curve(42, -8, 68, -8, 80, -30, 66, -42, 58, -28, 84, -16, 104, -26), 3, pink)
	p.disc(-30, -40, 12, fur.dark(0.25))
	p.solid(curve(-52, -6, -30, -30, 8, -44, 38, -30, 45, -6, 30, 0, -40, 0, -52, -6), fur)
	p.stroke(curve(0, -42, 6, -22, 3, -1), 1.6, fur.dark(0.4))
	p.disc(-12, -42, 14, fur)
	p.disc(-12, -42, 8.5, pink)
	p.disc(-31, -18, 3.2, ink)
	p.disc(-53, -7, 4.5, red)
}

func meadowLife() []mover {
	turning := flipbook(12, 116, 116, func(p pen, turn float32) { sails(p.at(0, 0, 1.22).hazy(meadowAir, 0.42), turn) })
	return append(motes(firefly, 0xE8F58A, gold),
		mover{frames: turning, hold: 2 * beat, at: xy(1150, 336), period: game.Second})
}

func meadowLandmark(p pen) {
	cableTree(p.at(-66, -8, 0.4))
	for i, at := range draw.Line(-40, -8, -12, -8, -58, 10, -30, 10, -2, 10) {
		keycap(p.at(at.X, at.Y, 0.47), []rgb{cream, 0xFFD978, 0xA8DCFF, cream, 0xFFB0B0}[i], i)
	}
	windmill(p.at(46, 2, 0.7))
	sails(p.at(46, -72, 0.86), 0.2)
	ledFlower(p.at(-92, 17, 0.5), red)
	ledFlower(p.at(94, 17, 0.56), gold)
}

// caterpillar is Typo, whose body is the keys that it has eaten.
func caterpillar(p pen, mood BossMood) {
	const skin rgb = 0x8FE05A
	for i, key := range [][3]float32{{76, 22, 28}, {62, 56, 12}, {24, 64, -4}, {-16, 58, -14}, {-38, 32, -8}} {
		k, c := p.at(key[0], key[1], 0.8+0.06*float32(i)).turned(key[2]), []rgb{violet, blue, gold, red, aqua}[i]
		for _, side := range k.sides() {
			outlined(side, oval(11, 23, 7, 5), orange)
		}
		outlined(k, rounded(9, -19, -20, 19, -20, 23, 20, -23, 20), c.dark(0.2))
		k.shade(draw.Rounded(-15, -17, 30, 26, 6), c.light(0.15), c.light(0.45))
		k.turned(90*float32(i)).line(3, c.dark(0.55), -5, 1, 0, -6, 5, 1)
	}
	head := p.at(-28, -22, 1)
	for _, side := range head.sides() {
		limb(side, curve(14, -38, 18, -54, 30, -62), 3.5, skin.dark(0.3))
		outlined(side, oval(33, -63, 8, 8), red)
	}
	outlined(head, oval(0, 0, 56, 47), skin)
	gleam(head, 0, 0, 48, 40)
	face(head.at(0, -3, 1), mood, skin)
}
