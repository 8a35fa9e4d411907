package wardrobe

import "compuclick/src/draw"

// The robot's eyes are at 37, 48 and 63, 48. They or its mouth always show, to tell its mood.

// spectacles draws frames around a left lens and its mirror image.
func spectacles(s *sketch, lens draw.Path, frame, glass draw.Color) {
	s.tube(curve(46, 46, 50, 43, 54, 46), 2.5, frame)
	s.pair(func(s *sketch) {
		s.tube(draw.Line(23, 45, 9, 42), 2.5, frame)
		s.flat(lens, glass)
		s.tube(lens.Closed(), 2.8, frame)
	})
}

func roundGlasses(s *sketch) { spectacles(s, draw.Circle(34.5, 47.5, 12.5), yellow, ice.Fade(0.18)) }

func heartGlasses(s *sketch) { spectacles(s, heart(34, 48, 15), pink, magenta.Fade(0.35)) }

func starGlasses(s *sketch) { spectacles(s, draw.Star(33, 48, 18, 11.5, 5), lemon, orange.Fade(0.3)) }

func sunglasses(s *sketch) {
	lens := softened(9, 16, 37, 48, 37, 46, 59, 21, 59)
	s.pair(func(s *sketch) {
		s.add(lens.Fill(indigo).Down(magenta))
		s.tube(lens.Closed(), 2.2, yellow)
	})
	s.tube(draw.Line(9, 37.5, 91, 37.5), 3.4, yellow)
	for _, x := range []float32{24, 57} {
		s.line(draw.Line(x, 53, x+8, 43), 3, white.Fade(0.85))
		s.line(draw.Line(x+7, 53, x+11, 48), 1.8, white.Fade(0.85))
	}
}

func moustache(s *sketch) {
	s.pair(func(s *sketch) {
		s.solid(curve(50, 57, 43, 51, 35, 59, 27, 64, 22, 55, 19, 69, 33, 68, 45, 68, 50, 61), orange.Mix(brown, 0.5))
	})
}

func whiskers(s *sketch) {
	s.pair(func(s *sketch) {
		s.tube(draw.Line(29, 57, 4, 51), 1.8, white)
		s.tube(draw.Line(29, 61, 2, 62), 1.8, white)
		s.tube(draw.Line(29, 65, 6, 73), 1.8, white)
	})
	s.solid(softened(3, 43, 53, 57, 53, 50, 62), pink)
}

func heroMask(s *sketch) {
	hole := oval(36, 48, 10.5, 10.5)
	s.pair(func(s *sketch) {
		s.solid(curve(26, 58, 10, 52, 6, 28, 18, 36, 36, 35, 22, 42, 26, 58), red)
		s.tube(hole, 5, red)
	})
	s.line(draw.Line(49, 46, 51, 46), 8, red)
	s.solid(bolt(50, 36, 8), yellow)
}

func ninjaMask(s *sketch) {
	s.solid(curve(90, 32, 104, 16, 118, 22, 106, 32, 90, 32), red)
	s.solid(curve(90, 32, 110, 32, 115, 46, 98, 46, 90, 32), red)
	s.solid(curve(9, 58, 30, 62, 50, 56, 70, 62, 91, 58, 90, 84, 50, 85, 10, 84, 9, 58), charcoal)
	s.line(curve(26, 69, 50, 77, 74, 69), 1.6, slate)
	s.solid(draw.Rounded(7, 26, 86, 11, 4), red)
	s.solid(draw.Rounded(38, 26, 24, 11, 3), silver)
	s.twinkle(50, 31.5, 5, ink)
}
