package wardrobe

import "compuclick/src/draw"

// The robot's body is x 30..70 and y 82..113, under a head that hides whatever is above it.

func bowTie(s *sketch) {
	s.pair(func(s *sketch) {
		s.solid(softened(4, 50, 91, 30, 80, 30, 103), red)
		s.dot(35, 88, 1.7, white)
		s.dot(36, 95, 1.7, white)
		s.dot(42, 91, 1.5, white)
	})
	s.ball(50, 91, 4.4, coral)
}

func scarf(s *sketch) {
	end := softened(2, 33, 86, 46, 88, 43, 117, 29, 114)
	s.solid(end, red)
	s.within(end, func(s *sketch) {
		s.flat(draw.Line(25, 97, 50, 101, 50, 105, 25, 101), cream)
		s.flat(draw.Line(25, 105, 50, 109, 50, 113, 25, 109), cream)
	})
	band := draw.Rounded(24, 79, 52, 14, 7)
	s.solid(band, red)
	s.within(band, func(s *sketch) {
		for i := range 4 {
			s.flat(rectangle(30+12*float32(i), 78, 5, 16), cream)
		}
	})
}

func medal(s *sketch) {
	s.tube(draw.Line(37, 80, 50, 96), 6, blue)
	s.tube(draw.Line(63, 80, 50, 96), 6, red)
	s.blend(draw.Circle(50, 102, 11.5), lemon, amber)
	s.dot(50, 102, 8.5, amber)
	s.flat(star(50, 102.4, 7.5), lemon)
}

func cape(s *sketch) {
	s.blend(curve(32, 76, 6, 84, -14, 112, 2, 108, 8, 121, 28, 114, 50, 120, 72, 114, 90, 121, 94, 108, 106, 110, 92, 84, 68, 76), crimson, red)
	s.pair(func(s *sketch) { s.line(curve(28, 90, 16, 100, 10, 115), 1.8, crimson) })
}

func capeClasp(s *sketch) {
	s.tube(curve(32, 82, 50, 92, 68, 82), 4.5, red)
	s.ball(50, 87, 3.6, yellow)
}

func guitar(s *sketch) {
	s.turned(-14, 40, 104, func(s *sketch) {
		s.solid(softened(4, 14, 88, 42, 96, 53, 93, 49, 104, 53, 115, 42, 112, 14, 120, 25, 104), aqua)
		s.tube(draw.Line(40, 104, 82, 104), 4.5, tan)
		s.solid(softened(2, 80, 100, 94, 98, 92, 108, 80, 108), aqua)
		s.flat(draw.Rounded(30, 99, 9, 10, 2), magenta)
		s.line(draw.Line(33, 104, 86, 104), 1, ink)
	})
}

func fairyWings(s *sketch) {
	s.pair(func(s *sketch) {
		s.blend(curve(40, 98, 0, 88, -8, 108, -8, 126, 12, 120, 28, 114, 40, 98), pink, violet)
		s.blend(curve(40, 96, 6, 44, -18, 54, -28, 70, -12, 90, 6, 102, 40, 96), aqua, violet)
		s.dot(-10, 67, 5, white.Fade(0.8))
		s.dot(-4, 83, 3.2, white.Fade(0.8))
		s.dot(4, 110, 4, white.Fade(0.8))
	})
}

func jetpack(s *sketch) {
	s.solid(draw.Rounded(16, 86, 68, 12, 3), slate)
	s.pair(func(s *sketch) { s.turned(14, 12, 90, func(s *sketch) { booster(s, 8, 78) }) })
}

// booster is a rocket whose nose is 14 above y, and whose flame ends 48 below it.
func booster(s *sketch, x, y float32) {
	s.add(flame(x, y+28, 7, 20).Fill(yellow).Down(red), flame(x, y+28, 3.6, 12).Fill(white).Down(lemon))
	s.solid(draw.Line(x-5, y+22, x+5, y+22, x+8, y+29, x-8, y+29), slate)
	s.solid(draw.Rounded(x-10, y-2, 20, 26, 4), silver)
	s.solid(curve(x-10, y, x-9, y-9, x, y-14, x+9, y-9, x+10, y), red)
	s.flat(bolt(x, y+12, 7), blue)
}

func dragonWings(s *sketch) {
	s.tube(curve(40, 108, 20, 124, 4, 116), 5, purple)
	s.solid(draw.Line(-6, 110, 9, 109, 2, 123), orange)
	s.pair(func(s *sketch) {
		s.blend(curve(38, 90, 10, 80, -4, 54, -22, 70, -22, 98, -12, 88, -4, 104, 6, 93, 16, 107, 26, 98, 38, 104), magenta, orange)
		s.line(curve(-4, 56, -9, 80, -4, 101), 2, purple)
		s.line(curve(-4, 56, 2, 84, 16, 104), 2, purple)
		s.tube(curve(38, 90, 10, 80, -4, 54, -21, 70, -21, 97), 3.4, purple)
	})
}
