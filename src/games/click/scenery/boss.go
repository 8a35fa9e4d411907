package scenery

import "compuclick/src/draw"

// BossMood is how a boss is doing.
type BossMood uint8

// The moods.
const (
	Smug BossMood = iota
	Hit
	Laughing
	Beaten
)

// boss poses a bug for a mood, and adds the marks that a comic would.
func boss(d design, mood BossMood) *draw.Art {
	return sprite(200, 200, func(p pen) {
		feet := p.at(0, 88, 1)
		switch mood {
		case Smug:
			d.boss(p, mood)
		case Hit:
			p.shade(draw.Star(0, 0, 98, 68, 11), gold, orange)
			p.fill(draw.Star(0, 0, 80, 56, 11), 0xFFF0A8)
			d.boss(p.at(0, 2, 0.88).turned(9).stretched(1.04, 0.94), mood)
			p.fill(draw.Star(-76, -66, 15, 7, 5), gold)
			p.fill(draw.Star(80, -52, 11, 5, 5), cream)
		case Laughing:
			d.boss(p.at(0, 0, 0.92).turned(-6).stretched(0.98, 1.04), mood)
			for _, side := range p.sides() {
				side.line(4, gold, 74, -70, 84, -82)
				side.line(4, gold, 82, -56, 95, -61)
			}
		case Beaten:
			d.boss(feet.stretched(0.97, 0.82).at(0, -88, 1), mood)
			p.stroke(oval(0, -76, 46, 10), 2.5, cream.fade(0.6))
			p.fill(draw.Star(-44, -78, 12, 5.5, 5), gold)
			p.fill(draw.Star(12, -66, 13, 6, 5), gold)
			p.fill(draw.Star(38, -85, 9, 4, 5), gold)
		}
	})
}

// face is about 70 units wide, with the eyes on the origin's line. The eyelids are the colour of the skin.
func face(p pen, mood BossMood, skin rgb) {
	for i, side := range p.sides() {
		side.oval(31, 18, 8, 5, rgb(0xFF4F7B).fade(0.5))
		eye(side.at(17, 0, 1), mood, skin, i == 0)
	}
	const tongue rgb = 0xFF7A96
	switch mood {
	case Smug:
		p.fill(rounded(2, 2, 26, 11, 24, 11, 34, 4, 35), white)
		p.stroke(curve(-13, 22, -2, 26, 11, 24, 20, 17), 3.6, ink)
	case Hit:
		p.oval(0, 27, 8, 10, ink)
		p.oval(0, 32, 5, 4, tongue)
	case Laughing:
		p.fill(ellipse(0, 14, 21, 26, 0, 180), ink)
		p.oval(0, 32.5, 11, 6.5, tongue)
		p.fill(rounded(3, -14, 14, 14, 14, 12, 21, -12, 21), white)
	case Beaten:
		p.box(2, 24, 12, 15, 6, tongue)
		p.stroke(curve(-16, 26, -8, 22, 0, 26, 8, 23, 17, 25), 3.6, ink)
	}
}

func eye(p pen, mood BossMood, skin rgb, right bool) {
	switch {
	case mood == Laughing:
		p.stroke(ellipse(0, 3, 10, 10, 195, 345), 4.6, ink)
		p.fill(rounded(5, 14, 0, 30, 1, 26, 11), 0xA8E6FF)
	case mood == Hit && !right:
		p.line(4.6, ink, 9, -8, -7, 0, 9, 7)
	case mood == Hit:
		p.disc(0, -2, 17, ink)
		p.disc(0, -2, 15, white)
		p.disc(-1, -2, 4, ink)
	case mood == Beaten:
		p.disc(0, 0, 15, ink)
		p.disc(0, 0, 13.4, white)
		var spiral draw.Path
		for angle := range steps(0, 720, 24) {
			spiral = append(spiral, draw.Polar(angle/70, angle*degree))
		}
		p.stroke(spiral, 2.3, ink)
	default:
		look, brow := float32(-3), float32(-23)
		if !right {
			look, brow = 3, -19
		}
		p.oval(0, 0, 14.6, 15.6, ink)
		p.oval(0, 0, 13, 14, white)
		p.disc(look, 2.5, 7.5, ink)
		p.disc(look*1.8, 1, 2.4, white)
		p.fill(ellipse(0, 0, 13.2, 14.2, 202, 338), skin.dark(0.2))
		p.line(2.6, ink, -12, -5, 12, -5)
		p.stroke(curve(-8, -20, 1, brow-2, 11, brow), 3.6, ink)
	}
}

// outlined fills a part of a boss with a dark edge, which parts it from any scenery.
func outlined(p pen, path draw.Path, c rgb) {
	p.stroke(path.Closed(), 5, ink)
	p.solid(path, c)
}

// limb is a leg or a feeler, with the same edge.
func limb(p pen, path draw.Path, width float32, c rgb) {
	p.stroke(path, width+5, ink)
	p.stroke(path, width, c)
}

// gleam is the highlight at the upper left of something round.
func gleam(p pen, x, y, rx, ry float32) {
	p.stroke(ellipse(x, y, rx, ry, 212, 250), 4.5, white.fade(0.5))
}
