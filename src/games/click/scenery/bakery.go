package scenery

import (
	"compuclick/src/draw"
	"compuclick/src/game"
)

// Disc Bakery: discs as pies and cakes, iced hills, and a shop that is a floppy disk.
func bakery() design {
	return design{color: pink, ground: 0xF08AB4, view: bakeryView, life: bakeryLife, landmark: bakeryLandmark, boss: ladybird}
}

const bakeryAir rgb = 0x3E1A52

func bakeryView(p pen) {
	const table = 570
	sky(p, 500, 0x25124A, 0x5A2468, 0xA8486E)
	skyTraces(p, 4, 300, 0xFFD8EC)
	p.glow(640, 470, 300, orange, 0.14)
	compactDisc(p.at(640, 440, 1.6).hazy(0x93406E, 0.8), 0x9C446E)
	cloud(p.at(300, 360, 1.1), pink.fade(0.22), pink.fade(0.03))
	cloud(p.at(930, 335, 0.9).stretched(-1, 1), pink.fade(0.2), pink.fade(0.03))
	hill(p, curve(0, 500, 250, 485, 480, 512, 640, 500, 820, 514, 1040, 482, 1280, 505), 0x8A3A6C, 0x742E66, 0x2A1240)
	d := newDice(6)
	for _, h := range [][3]float32{{110, 1.5, 0.78}, {1150, 1.6, 0.78}, {390, 1.15, 0.76}, {900, 1.2, 0.76}} {
		pudding(p.at(h[0], table, h[1]).hazy(0x622A62, h[2]), d)
	}
	for _, at := range [][3]float32{{300, 500, 0.26}, {505, 515, 0.2}, {775, 510, 0.22}, {965, 490, 0.28}} {
		p.rect(at[0]-2, at[1], 4, table-at[1], 0x8A5080)
		compactDisc(p.at(at[0], at[1], at[2]).hazy(0x622A62, 0.62), 0x622A62)
	}

	p.shade(rect(0, table, 1280, groundAt-table), 0x6A2C5C, 0x2A1240)
	check := pink.fade(0.09)
	for i := range steps(-12, 12, 2) {
		p.poly(check, 640+i*56, table, 696+i*56, table, 780+i*140, groundAt, 640+i*140, groundAt)
	}
	for y, h := float32(table), float32(12); y < groundAt; y, h = y+2.2*h, h*1.5 {
		p.rect(0, y, 1280, h, check)
	}
	near := p.hazy(bakeryAir, 0.41)
	floppyShop(near.at(1150, 612, 1.3))
	discCake(near.at(115, 640, 1.5))
	pie(near.at(330, 680, 1))
	cupcake(near.at(935, 700, 0.9), aqua)
	cupcake(near.at(1020, 712, 1.1), pink)
	for range 44 {
		near.at(d.between(0, 1280), d.between(665, 800), 1).turned(d.between(0, 180)).box(-5, -1.6, 10, 3.2, 1.6, d.pick(aqua, gold, pink, violet))
	}
	for _, side := range p.at(640, 0, 1).hazy(bakeryAir, 0.5).sides() {
		cord := curve(0, -6, 170, 30, 330, 10, 490, 62, 640, 60)
		side.stroke(cord, 2, cream.fade(0.5))
		for x := range steps(24, 620, 42) {
			side.poly(d.pick(aqua, gold, pink, violet), x-14, heightAt(cord, x-14), x+14, heightAt(cord, x+14), x, heightAt(cord, x)+28)
		}
	}
}

// compactDisc has a radius of 100, and shines in slices.
func compactDisc(p pen, hole rgb) {
	p.disc(0, 0, 100, 0xF2E6FF)
	for i, c := range []rgb{gold, pink, violet, aqua, gold, pink, violet, aqua} {
		from := 45 * float32(i)
		p.fill(ellipse(0, 0, 95, 95, from, from+45).Then(draw.Line(0, 0)), c)
	}
	p.ring(0, 0, 68, 66, white.fade(0.4))
	p.disc(0, 0, 32, 0xF2E6FF)
	p.disc(0, 0, 14, hole)
}

// drips is the lower edge of icing, from right to left.
func drips(half, y, length float32, count int) draw.Path {
	var edge draw.Path
	radius := half / float32(2*count-1)
	for i := range 2*count - 1 {
		x := half - radius*float32(2*i+1)
		if i%2 == 1 {
			edge = append(edge, ellipse(x, y, radius, radius, 360, 180)...)
		} else {
			edge = append(edge, ellipse(x, y+length*[]float32{0.4, 1, 0.2, 0.7}[i/2%4], radius, radius, 0, 180)...)
		}
	}
	return edge
}

func pudding(p pen, d dice) {
	p.shade(curve(-150, 0, -112, -60, -96, -92).Then(curve(96, -92, 112, -60, 150, 0)), 0x5A1810, 0x20041C)
	p.fill(ellipse(0, -84, 100, 56, 180, 360).Then(drips(100, -84, 24, 6)), 0xFFD8EC)
	for range 9 {
		p.at(d.between(-62, 62), d.between(-122, -96), 1).turned(d.between(0, 180)).box(-5, -1.5, 10, 3, 1.5, d.pick(blue, red, green))
	}
	p.disc(0, -148, 12, 0xFF3860)
}

// discCake has a disc under each tier.
func discCake(p pen) {
	shadow(p, 2, 82)
	for i, c := range []rgb{0xB8683C, 0xFFD070, 0xFF8FB8} {
		half, y := 60-16*float32(i), -48*float32(i)
		p.oval(0, y, half+14, 9, steel.dark(0.25))
		p.oval(0, y-3, half+14, 9, 0xE6ECFF)
		for _, shine := range [][2]float32{{10, 40}, {130, 165}} {
			p.fill(ellipse(0, y-3, half+13, 8.5, shine[0], shine[1]).Then(draw.Line(0, y-3)), aqua)
		}
		p.solid(ellipse(0, y-6, half, 7, 0, 180).Then(draw.Line(-half, y-44, half, y-44)), c)
		p.rect(-half, y-16, 2*half, 4, c.dark(0.35))
		p.fill(ellipse(0, y-43, half+1, 8, 180, 360).Then(drips(half+1, y-35, 11, 6-i)), []rgb{0xFFC4DE, 0x8A4630, cream}[i])
	}
	p.stroke(curve(0, -158, 3, -170, 11, -176), 2, green)
	p.solid(oval(0, -153, 10, 10), 0xFF3860)
	p.disc(-3.5, -157, 2.5, white.fade(0.7))
}

// pie is a disc with a slice cut out.
func pie(p pen) {
	const crust rgb = 0xF0AE58
	shadow(p, 16, 92)
	p.oval(0, 10, 84, 22, steel)
	whole := func(y, rx, ry float32) draw.Path { return ellipse(0, y, rx, ry, 85, 385).Then(draw.Line(0, y)) }
	for y := range steps(-12, 6, 3) {
		p.fill(whole(-6-y, 70+y/3, 22), crust.dark(0.3))
	}
	p.poly(0xB82858, 0, -14, 64, -5, 60, 14, 0, 5)
	p.fill(whole(-14, 73, 23), crust)
	p.fill(whole(-14, 61, 18), 0xE0406A)
	for angle := range steps(145, 325, 60) {
		p.line(4, crust, 0, -14, 62*cos(angle), 18*sin(angle)-14)
	}
	p.solid(oval(0, -18, 11, 7), cream)
}

func cupcake(p pen, c rgb) {
	shadow(p, 0, 30)
	p.solid(rounded(3, -25, -28, 25, -28, 18, 0, -18, 0), gold)
	for x := range steps(-12, 12, 8) {
		p.line(1.6, orange.dark(0.3), x*1.3, -26, x, -2)
	}
	for i := range steps(0, 2, 1) {
		p.solid(draw.Rounded(-28+8*i, -40-11*i, 56-16*i, 16, 8), c)
	}
	p.lamp(0, -66, 5, red)
}

func floppyShop(p pen) {
	const plastic rgb = 0x5F8CF0
	shadow(p, 0, 96)
	p.solid(draw.Rounded(-62, -186, 20, 36, 3), 0xC8604C)
	p.solid(rounded(7, -78, -160, 58, -160, 78, -140, 78, 0, -78, 0), plastic)
	p.solid(draw.Rounded(-36, -160, 80, 46, 4), 0xDCE2FA)
	p.box(16, -153, 16, 32, 2, plastic.dark(0.5))
	p.box(-62, -90, 124, 90, 4, cream.dark(0.12))
	p.shade(draw.Rounded(-54, -72, 66, 52, 5), orange, gold)
	p.rect(-57, -24, 72, 5, 0x8A4630)
	cupcake(p.at(-37, -24, 0.45), red)
	cupcake(p.at(-5, -24, 0.45), violet)
	p.fill(ellipse(37, -52, 17, 17, 180, 360).Then(draw.Line(54, 0, 20, 0)), 0x9A4C3C)
	p.lamp(37, -49, 6.5, gold)
	for i := range 7 {
		x, c := -84+24*float32(i), []rgb{0xFF5C7C, white}[i%2]
		p.shade(ellipse(x+12, -82, 12, 10, 0, 180).Then(draw.Line(x*0.86, -108, (x+24)*0.86, -108)), c.dark(0.2), c)
	}
}

func bakeryLife() []mover {
	life := motes(glint, gold, pink, aqua)
	steam := still(50, 36, func(p pen) { cloud(p.at(0, 10, 0.26), cream.fade(0.35), cream.fade(0.2)) })
	for head := range steps(0.2, 0.9, 0.5) {
		life = append(life, mover{frames: steam, at: xy(1082, 362), travel: xy(26, -100), sway: xy(7, 0), period: 9 * game.Second, head: head, fades: true})
	}
	return life
}

func bakeryLandmark(p pen) {
	compactDisc(p.at(-4, -66, 0.44), 0x6A2C5C)
	floppyShop(p.at(50, 0, 0.5))
	discCake(p.at(-58, 2, 0.56))
	pie(p.at(-2, 10, 0.4))
	cupcake(p.at(98, 18, 0.42), aqua)
}

// ladybird is Chef Nibble, round as a pie, who has tasted her own shell.
func ladybird(p pen, mood BossMood) {
	const shell, skin rgb = 0xFF4F6E, 0xE2C8FF
	for _, side := range p.sides() {
		limb(side, draw.Line(22, 70, 24, 86, 36, 86), 7, 0x6A4A8A)
	}
	limb(p, draw.Line(-80, 30, -84, -30), 4, steel)
	for _, width := range []float32{11, 4} {
		limb(p, oval(-84, -50, width, 22), 1.6, steel)
	}
	bite := ellipse(69, 4, 11, 11, 270, 130).Then(ellipse(62, 22, 12, 12, 260, 100)).Then(ellipse(68, 41, 11, 11, 220, 80))
	outlined(p, ellipse(0, 22, 72, 58, 32, 330).Then(bite), shell)
	for _, spot := range [][3]float32{{-56, 20, 8}, {-38, 54, 10}, {36, 56, 9}, {-10, 68, 5}} {
		p.disc(spot[0], spot[1], spot[2], 0x4A1E48)
	}
	p.line(3, ink, 4, 40, 4, 79)
	outlined(p, oval(-79, 16, 9, 9), skin)
	outlined(p, oval(0, 2, 49, 44), skin)
	face(p.at(0, 1, 0.92), mood, skin)
	hat := p.at(0, -36, 1).turned(-5)
	outlined(hat, draw.Line(-27, -4).Then(ellipse(-30, -28, 17, 16, 100, 290)).Then(ellipse(0, -40, 23, 19, 195, 345)).
		Then(ellipse(30, -28, 17, 16, 250, 440)).Then(draw.Line(27, -4)), white)
	outlined(hat, draw.Rounded(-30, -10, 60, 14, 4), white)
	for _, crumb := range [][3]float32{{82, 22, 4}, {90, 42, 3}, {84, 60, 2.5}} {
		p.disc(crumb[0], crumb[1], crumb[2], shell)
	}
}
