package scenery

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
)

// Pixel Garden: trees of pixels, mountains of triangles, and hedges clipped into solids.
func garden() design {
	return design{color: 0xB6E84D, ground: 0x8CCB3C, view: gardenView, life: gardenLife, landmark: gardenLandmark, boss: moth}
}

const gardenAir rgb = 0x1E2C58

func gardenView(p pen) {
	const lawn = 530
	sky(p, 500, 0x1C1656, 0x3A3490, 0x5C68B0)
	d := newDice(7)
	for range 80 {
		side := d.between(2, 5)
		p.rect(d.between(0, 1280), d.between(skyTop, 330), side, side, white.fade(d.between(0.1, 0.4)))
	}
	arch := func(band int) draw.Path {
		radius := 352 - 24*float32(band)
		return stairs(ellipse(640, 560, radius+70, radius, 180, 360), 12)
	}
	for i, c := range []rgb{0x9A4684, 0x9A7068, 0x3A8080, 0x3E68C0} {
		inner := arch(i + 1)
		slices.Reverse(inner)
		p.shade(arch(i).Then(inner), c.fade(0.8), c.fade(0.5))
	}
	for _, at := range [][3]float32{{110, 250, 14}, {1080, 170, 16}, {560, 370, 9}} {
		pixels(p.at(at[0], at[1], at[2]), map[rune]rgb{'a': steel.fade(0.2), 'b': steel.fade(0.1)}, "   aaa     ", " aaaaaa aa ", "aaaaaaaaaaa", " bbbbbbbbb ")
	}
	for _, m := range [][3]float32{{60, 210, 230}, {1230, 240, 250}, {290, 190, 170}, {990, 200, 185}, {480, 130, 95}, {780, 150, 110}} {
		mountain(p.at(m[0], lawn, 1).stretched(m[1], m[2]).hazy(0x3E4696, 0.62))
	}
	p.shade(stairs(curve(0, 470, 200, 490, 420, 515, 700, 500, 960, 505, 1280, 462), 14).Then(draw.Line(1280, 560, 0, 560)), 0x2A6A78, 0x22566A)
	for _, x := range []float32{265, 385, 850, 935} {
		pixelTree(p.at(x, lawn+2, d.between(4.5, 6.5)).hazy(0x2A5678, 0.68), d.pick(green, pink))
	}

	p.shade(rect(0, lawn, 1280, groundAt-lawn), 0x2E6E48, 0x0E2834)
	for y, h, row := float32(lawn), float32(12), 0; y < groundAt; y, h, row = y+h, h*1.4, row+1 {
		top, bottom := 44+(y-lawn)*0.42, 44+(y+h-lawn)*0.42
		for i := range steps(float32(row%2-16), 16, 2) {
			p.poly(rgb(0xB6E84D).fade(0.075), 640+i*top, y, 640+(i+1)*top, y, 640+(i+1)*bottom, y+h, 640+i*bottom, y+h)
		}
	}
	for i, at := range [][3]float32{{500, 552, 0.36}, {770, 552, 0.36}, {400, 590, 0.56}, {875, 590, 0.56}, {255, 655, 0.95}, {1020, 655, 0.95}} {
		topiary(p.at(at[0], at[1], at[2]).hazy(gardenAir, 0.58-0.2*at[2]), []hedge{cube, pyramid, ball, ball, pyramid, cube}[i])
	}
	near := p.hazy(gardenAir, 0.38)
	pixelTree(near.at(92, 625, 17), pink)
	pixelTree(near.at(1185, 618, 18), green)
	for i, x := range []float32{28, 100, 172, 370, 560, 735, 915, 1110, 1182, 1252} {
		pixelFlower(near.at(x, 716+d.between(-8, 8), 4+(x-640)*(x-640)/110000), []rgb{red, blue, gold, violet}[i%4])
	}
}

// stairs redraws a line along a grid.
func stairs(line draw.Path, grid float32) draw.Path {
	snap := func(v float32) float32 { return float32(draw.Round(v/grid)) * grid }
	path := draw.Line(snap(line[0].X), snap(line[0].Y))
	for i, to := range line[1:] {
		for share := range steps(0, 1, 0.125) {
			at, last := line[i].Toward(to, share), path[len(path)-1]
			if next := xy(snap(at.X), snap(at.Y)); next != last {
				path = append(path, xy(next.X, last.Y), next)
			}
		}
	}
	return path
}

// pixels draws rows of letters as squares of one unit, standing on the origin. A space is left empty.
func pixels(p pen, palette map[rune]rgb, rows ...string) {
	// Opaque squares overlap a little, or the ground would show in the joins.
	overlap := 0.6 / p.right.Len()
	for y, row := range rows {
		for x := 0; x < len(row); {
			end := x
			for end < len(row) && row[end] == row[x] {
				end++
			}
			if c, found := palette[rune(row[x])]; found {
				extra := overlap * float32(c.color().A/255)
				p.rect(float32(x)-float32(len(row))/2, float32(y-len(rows)), float32(end-x)+extra, 1+extra, c)
			}
			x = end
		}
	}
}

func pixelTree(p pen, leaf rgb) {
	shadow(p, 0, 4)
	pixels(p, map[rune]rgb{'a': leaf.light(0.3), 'b': leaf, 'c': leaf.dark(0.3), 'o': gold, 't': 0xB87848, 'u': 0x7A4838},
		"    aaaa    ",
		"  aaaabbbb  ",
		" aaabbbbobb ",
		" aobbbabbbc ",
		"aabbbbbbbbcc",
		"abbabbobbbcc",
		"bbbbbbbbcocc",
		"bbobbbbccccc",
		" cbbbcccccc ",
		"  ccccuccc  ",
		"   t tu u   ",
		"    ttuu    ",
		"     tu     ",
		"     tu     ",
		"     tu     ",
		"    ttuu    ")
}

func pixelFlower(p pen, c rgb) {
	pixels(p, map[rune]rgb{'a': c, 'b': c.dark(0.2), 'o': cream, 'g': green},
		" a o a ", " aaoab ", " aaaab ", " aaabb ", "  abb  ", "g  g   ", "gg g gg", " ggggg ", "   g   ")
}

// mountain is one unit high, and two wide.
func mountain(p pen) {
	const rock rgb = 0x6A58D0
	p.poly(rock, -1, 0, 0, -1, 1, 0)
	p.poly(rock.light(0.2), -1, 0, 0, -1, -0.2, -0.35)
	p.poly(rock.dark(0.4), 0, -1, 1, 0, 0.25, -0.3)
	p.poly(rock.dark(0.2), -0.2, -0.35, 0.25, -0.3, 0.1, 0)
	p.poly(white, 0, -1, -0.26, -0.74, -0.07, -0.78, 0.04, -0.68)
	p.poly(steel, 0, -1, 0.04, -0.68, 0.14, -0.78, 0.27, -0.73)
}

// hedge is the solid that a bush is clipped into.
type hedge int

const (
	pyramid hedge = iota
	cube
	ball
)

func topiary(p pen, shape hedge) {
	const leaf rgb = 0x7AD848
	shadow(p, 0, 36)
	p.rect(-3, -48, 6, 26, 0x9A6040)
	p.solid(draw.Line(-20, -24, 20, -24, 14, 0, -14, 0), 0xF08858)
	p.rect(-23, -28, 46, 7, 0xFFA878)
	switch shape {
	case pyramid:
		p.poly(leaf.dark(0.35), 0, -124, 38, -50, 8, -38, 0, -42)
		p.poly(leaf, 0, -124, 8, -38, -38, -48)
	case cube:
		p.poly(leaf.dark(0.35), 0, -112, 34, -96, 34, -56, 0, -38, -10, -70)
		p.poly(leaf, -34, -96, 0, -112, 0, -38, -34, -56)
		p.poly(leaf.light(0.35), 0, -112, 34, -96, 0, -79, -34, -96)
	case ball:
		p.disc(0, -76, 35, leaf.dark(0.35))
		p.disc(-4, -80, 29, leaf)
		p.disc(-12, -89, 11, leaf.light(0.35))
	}
}

func gardenLife() []mover {
	life := motes(func(p pen, c rgb) { p.rect(-4, -4, 8, 8, c.fade(0.8)) }, pink, 0xB6E84D, aqua)
	for i, at := range draw.Line(240, 420, 1020, 390) {
		palette := map[rune]rgb{'a': []rgb{gold, aqua}[i], 'b': steel}
		flapping := flipbook(2, 32, 24, func(p pen, share float32) {
			pixels(p.at(0, 10, 4).stretched(1-share*0.8, 1).hazy(gardenAir, 0.25), palette, "aa   aa", "aaabaaa", " aabaa ", " aa aa ")
		})
		life = append(life, mover{frames: flapping, hold: 8 * beat, at: at, sway: xy(40, 18), period: game.Ticks(19+4*i) * game.Second})
	}
	return life
}

func gardenLandmark(p pen) {
	mountain(p.at(-40, -16, 1).stretched(50, 66))
	pixelTree(p.at(16, 4, 7), pink)
	topiary(p.at(-76, 12, 0.6), pyramid)
	topiary(p.at(82, 12, 0.6), cube)
	pixelFlower(p.at(-32, 17, 3.4), red)
	pixelFlower(p.at(50, 19, 2.8), blue)
}

// moth is Glitch, whose wings are polygons that are coming apart into pixels.
func moth(p pen, mood BossMood) {
	const fur rgb = 0xD8F070
	for i, side := range p.sides() {
		upper, lower := []rgb{pink, aqua}[i], []rgb{blue, violet}[i]
		outlined(side, draw.Line(14, 14, 72, 20, 80, 58, 50, 80, 18, 56), lower)
		side.poly(lower.light(0.4), 30, 26, 70, 23, 50, 76)
		side.fill(draw.Star(54, 44, 11, 11, 3), gold)
		outlined(side, draw.Line(16, -20, 62, -72, 94, -56, 88, 0, 20, 22), upper)
		side.poly(upper.dark(0.25), 30, 0, 91, -54, 86, -2, 30, 16)
		side.poly(cream, 68, -52, 80, -36, 68, -20, 56, -36)
		for _, at := range draw.Line(84, 10, 88, 66, 74, 80, 76, -84) {
			side.rect(at.X, at.Y, 8, 8, upper)
		}
		limb(side, draw.Line(12, -44, 12, -62, 24, -62, 24, -76), 4, fur)
		outlined(side, rect(18, -88, 12, 12), red)
	}
	outlined(p, rounded(8, -22, 26, 22, 26, 16, 66, 0, 88, -16, 66), fur.dark(0.15))
	p.line(5, 0x6A48B0, -16, 48, 16, 48)
	p.line(5, 0x6A48B0, -12, 63, 12, 63)
	outlined(p, rounded(10, -28, -48, 28, -48, 52, -6, 28, 36, -28, 36, -52, -6), fur)
	face(p.at(0, -9, 0.92), mood, fur)
}
