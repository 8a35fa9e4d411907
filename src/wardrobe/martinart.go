package wardrobe

import (
	"compuclick/src/draw"
	"compuclick/src/game"
)

// flatMartin is Martin as the shop shows him, which must work without OpenGL. He fills the robot's square.
type flatMartin struct{ hat, shirt, back *thing }

func flatMartinOf(options game.Options) flatMartin {
	return flatMartin{worn(martinHatSlot, options), worn(martinShirtSlot, options), worn(martinBackSlot, options)}
}

var (
	martins    cache[flatMartin]
	skin, hair = draw.Hex(0xFFCFA0), draw.Hex(0x463A58)
)

func (m flatMartin) picture() *draw.Art {
	return martins.get(m, func(m flatMartin) *draw.Art { return m.sketch().art(robotView) })
}

func (m flatMartin) sketch() *sketch {
	s := newSketch()
	s.flat(oval(50, 124, 30, 4), ink.Fade(0.35))
	if m.back == nil {
		s.solid(draw.Rounded(25, 62, 50, 34, 8), yellow)
	}
	s.wear(m.back.behindPart())
	s.pair(func(s *sketch) {
		s.solid(rectangle(36, 96, 12.5, 22), navy)
		s.solid(draw.Rounded(31, 116, 18, 9, 4), white)
		s.ball(22, 94, 5.5, skin)
	})
	m.top(s)
	s.tube(curve(38, 64, 50, 69, 62, 64), 5, red)
	m.head(s)
	return s
}

func martinTrunk() draw.Path { return draw.Rounded(33, 62, 34, 38, 5) }

func (m flatMartin) top(s *sketch) {
	cloth := blue
	if m.shirt != nil {
		cloth = m.shirt.colors[0]
	}
	s.pair(func(s *sketch) { s.tube(draw.Line(34, 69, 25, 86), 10, shaded(cloth)) })
	s.solid(martinTrunk(), cloth)
	if m.shirt == nil {
		s.flat(rectangle(45, 64, 10, 35), white)
	}
	s.wear(m.shirt.frontPart())
}

func (m flatMartin) head(s *sketch) {
	if m.hat == nil {
		s.solid(draw.Line(48, 16, 63, 2, 63, 16), hair)
	}
	s.solid(draw.Rounded(24, 13, 52, 36, 13), hair)
	s.pair(func(s *sketch) { s.ball(25, 45, 4.5, skin) })
	s.blend(draw.Rounded(27, 24, 46, 39, 12), skin, skin.Mix(orange, 0.15))
	s.flat(draw.Line(26, 21, 74, 21, 74, 34, 64, 29, 58, 33, 50, 28, 38, 33, 34, 30, 26, 36), hair)
	s.line(draw.Line(46, 43, 54, 43), 2, ink)
	s.pair(func(s *sketch) {
		s.add(draw.Rounded(31.5, 37, 15, 13, 4).Blob(2.2, ink), draw.Rounded(32.5, 38, 13, 11, 3).Fill(ice))
		s.flat(oval(40, 43.5, 2.4, 3.4), ink)
	})
	s.line(curve(44, 54.5, 50, 60, 56, 54.5), 2.2, red)
	s.wear(m.hat.frontPart())
}

func martinCap(s *sketch)       { s.placed(0.8, 11.5, 7, baseballCap) }
func martinWizardHat(s *sketch) { s.placed(0.88, 6, 3, wizardHat) }
func martinCrown(s *sketch)     { s.placed(0.8, 10, 2, crown) }

func martinCowboyHat(s *sketch) {
	s.solid(symmetric(curve(50, 2, 44, -3, 37, -2, 31, 6, 30, 22).Then(draw.Line(50, 22))), brown)
	s.flat(rectangle(31, 13, 38, 7), darkBrown)
	s.solid(symmetric(curve(50, 20, 20, 21, 7, 10, 8, 29, 50, 29)), brown)
	s.solid(star(50, 12, 6), yellow)
}

func footballShirt(s *sketch) {
	s.pair(func(s *sketch) { s.flat(rectangle(35, 64, 4, 35), white) })
	s.line(draw.Line(44.5, 76, 55.5, 76, 48.5, 93), 4, white)
}

func tigerShirt(s *sketch) {
	s.flat(oval(50, 86, 8, 12), cream)
	s.pair(func(s *sketch) {
		for i := range 3 {
			y := 74 + 9*float32(i)
			s.flat(draw.Line(33, y-3, 45, y, 33, y+3), ink)
		}
	})
}

func spaceSuit(s *sketch) {
	s.solid(draw.Rounded(40, 75, 20, 13, 2), navy)
	s.dot(45, 81.5, 2.2, coral)
	s.dot(50, 81.5, 2.2, lemon)
	s.dot(55, 81.5, 2.2, aqua)
	s.flat(rectangle(33, 92, 34, 4), orange)
}

func armour(s *sketch) {
	s.pair(func(s *sketch) { s.solid(turn(dome(30, 73, 10, 10), -25, 30, 73), yellow) })
	s.flat(rectangle(33, 92, 34, 5), darkBrown)
	s.solid(draw.Line(50, 73, 56, 81, 50, 89, 44, 81), aqua)
	s.shine(draw.Line(39, 77, 39, 86), 2)
}

func turtleShell(s *sketch) {
	s.solid(oval(50, 82, 38, 31), lime)
	s.solid(oval(50, 82, 32, 26), green)
	plate := draw.Star(50, 82, 14, 14, 3)
	s.line(plate, 2.2, forest)
	for _, corner := range plate {
		far := draw.Vec{X: 50 + (corner.X-50)*2.2, Y: 82 + (corner.Y-82)*1.75}
		s.line(draw.Path{corner, far}, 2.2, forest)
	}
}

func martinCape(s *sketch) {
	s.blend(curve(34, 62, 14, 80, 2, 114, 16, 110, 26, 118, 50, 110, 74, 118, 84, 110, 98, 114, 86, 80, 66, 62), crimson, red)
	s.flat(star(50, 88, 13), yellow)
}

func featherWings(s *sketch) {
	s.pair(func(s *sketch) {
		s.blend(curve(48, 72, 20, 62, -14, 36, -20, 56, -4, 64, -10, 65, -14, 64, -10, 80, 6, 80, 2, 83, -2, 84, 8, 96, 22, 90, 36, 96, 48, 86), white, sky)
		s.line(curve(-3, 64, 10, 71, 22, 72), 1.6, blue.Fade(0.6))
		s.line(curve(7, 80, 16, 82, 24, 80), 1.6, blue.Fade(0.6))
	})
}

func martinJetpack(s *sketch) {
	s.solid(draw.Rounded(26, 58, 48, 36, 8), slate)
	s.ball(50, 74, 9, yellow)
	s.pair(func(s *sketch) { s.placed(1.2, 16, 57, func(s *sketch) { booster(s, 0, 0) }) })
}
