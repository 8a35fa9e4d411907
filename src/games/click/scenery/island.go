package scenery

import "compuclick/src/draw"

// island draws a place's landmark on a chip with pins, seen from the front and above.
func island(d design, lit bool) *draw.Art {
	return picture(260, 170, func(p pen) {
		p.off = !lit
		p = p.at(130, 114, 1)
		p.fill(rounded(16, -112, 0, 112, 0, 130, 55, -130, 55), rgb(0x020412).fade(0.45))
		p.shade(rounded(10, -119, 14, 119, 14, 119, 44, -119, 44), 0x3A4180, 0x191C48)
		for x := range steps(-96, 96, 24) {
			p.shade(rounded(3, x-5, 33, x+5, 33, x*1.03+5, 53, x*1.03-5, 53), gold.light(0.4), orange.dark(0.15))
		}
		p.fill(rounded(14, -98, -26, 98, -26, 124, 30, -124, 30), d.ground.dark(0.4))
		p.shade(rounded(14, -97, -30, 97, -30, 123, 23, -123, 23), d.ground.dark(0.25), d.ground)
		p.line(2.5, d.color, -110, 31, 110, 31)
		p.line(2, d.ground.light(0.45), -108, 22, 108, 22)
		d.landmark(p)
	})
}

// shadow lies on the ground under a thing.
func shadow(p pen, y, radius float32) { p.oval(0, y, radius, radius*0.22, ink.fade(0.28)) }
