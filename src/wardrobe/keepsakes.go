package wardrobe

import "compuclick/src/draw"

// A keepsake fills a square of 100, and stands on y 96.

func cactus(s *sketch) {
	s.tube(curve(40, 52, 22, 54, 22, 34), 11, green)
	s.tube(curve(60, 46, 78, 48, 78, 28), 11, green)
	s.solid(draw.Rounded(35, 14, 30, 62, 15), green)
	s.pair(func(s *sketch) { s.dot(44, 38, 2.6, ink) })
	s.line(curve(46, 45, 50, 49, 54, 45), 2, ink)
	flower(s, 58, 15, 10, pink)
	s.solid(softened(3, 29, 72, 71, 72, 65, 96, 35, 96), orange)
	s.solid(draw.Rounded(25, 66, 50, 11, 3), orange)
}

func duck(s *sketch) {
	s.solid(oval(16, 44, 13, 6), orange)
	s.blend(curve(30, 56, 56, 64, 74, 60, 86, 56, 92, 48, 100, 96, 54, 96, 14, 96, 16, 74, 18, 60, 30, 56), lemon, yellow)
	s.blend(draw.Circle(41, 38, 22), lemon, yellow)
	s.line(curve(46, 74, 58, 92, 76, 72), 3, amber)
	s.dot(34, 34, 4.4, ink)
	s.dot(35, 32.5, 1.6, white)
	s.flat(oval(42, 46, 5, 3.4), coral.Fade(0.6))
}

func goldfish(s *sketch) {
	bowl := draw.Arc(50, 58, 41, -55, 66).Then(draw.Arc(50, 58, 41, 114, 235))
	s.blend(bowl, ice, sky)
	s.within(bowl, func(s *sketch) {
		s.add(rectangle(0, 38, 100, 60).Fill(sky).Down(blue))
		s.flat(oval(50, 96, 36, 11), tan)
	})
	s.tube(draw.Line(26, 23, 74, 23), 5, ice)
	s.line(curve(74, 87, 68, 78, 75, 72, 80, 66, 76, 60), 3.5, lime)
	s.solid(softened(3, 52, 62, 69, 50, 69, 74), coral)
	s.solid(oval(43, 62, 16, 12), orange)
	s.dot(36, 59, 2.6, ink)
	s.dot(24, 50, 3, white.Fade(0.8))
	s.dot(29, 43, 2, white.Fade(0.8))
}

func lavaLamp(s *sketch) {
	s.blend(softened(4, 41, 16, 59, 16, 72, 68, 28, 68), purple, magenta)
	s.flat(oval(47, 36, 6, 8), lemon)
	s.flat(oval(57, 51, 5, 5), yellow)
	s.flat(dome(47, 68, 14, 12), yellow)
	s.solid(softened(2, 44, 4, 56, 4, 60, 18, 40, 18), silver)
	s.solid(softened(2, 28, 67, 72, 67, 60, 81, 72, 96, 28, 96, 40, 81), silver)
}

func console(s *sketch) {
	s.solid(draw.Rounded(20, 8, 60, 88, 9), teal)
	s.solid(draw.Rounded(27, 15, 46, 38, 4), navy)
	s.flat(rectangle(29, 45, 42, 6), green)
	s.flat(rectangle(36, 33, 8, 9), coral)
	s.flat(star(60, 27, 6), lemon)
	s.line(draw.Line(30, 71, 44, 71), 6, ink)
	s.line(draw.Line(37, 64, 37, 78), 6, ink)
	s.ball(58, 76, 4.6, coral)
	s.ball(69, 67, 4.6, yellow)
}

func rocket(s *sketch) {
	s.solid(draw.Line(42, 78, 58, 78, 61, 90, 39, 90), slate)
	s.pair(func(s *sketch) { s.solid(curve(36, 54, 14, 68, 20, 96, 26, 82, 42, 78), red) })
	hull := curve(50, 3, 80, 34, 63, 82).Then(curve(37, 82, 20, 34, 50, 3))
	s.solid(hull, white)
	s.within(hull, func(s *sketch) {
		s.flat(oval(50, 8, 30, 17), red)
		s.flat(rectangle(20, 68, 60, 6), red)
	})
	s.ball(50, 44, 10, silver)
	s.dot(50, 44, 7, blue)
	s.dot(47.5, 41.5, 2.2, white)
}

func diamond(s *sketch) {
	s.solid(draw.Rounded(24, 84, 52, 12, 5), purple)
	s.blend(draw.Line(28, 22, 72, 22, 92, 44, 50, 88, 8, 44), ice, blue)
	s.flat(draw.Line(33, 44, 67, 44, 50, 88), aqua)
	s.flat(draw.Line(33, 44, 50, 22, 67, 44), white)
	s.pair(func(s *sketch) { s.flat(draw.Line(8, 44, 28, 22, 33, 44), sky) })
	s.twinkle(80, 18, 12, white)
	s.twinkle(16, 70, 7, lemon)
}

func trophy(s *sketch) {
	s.pair(func(s *sketch) { s.tube(curve(28, 18, 6, 14, 12, 34, 16, 46, 34, 48), 5, yellow) })
	s.blend(symmetric(draw.Line(50, 8).Then(curve(25, 8, 22, 54, 44, 60, 47, 72, 36, 80)).Then(draw.Line(50, 80))), lemon, amber)
	s.solid(draw.Rounded(27, 79, 46, 17, 3), darkBrown)
	s.flat(draw.Rounded(39, 84, 22, 7, 2), yellow)
	s.flat(star(50, 32, 13), white)
	s.shine(curve(31, 15, 31, 30, 34, 39), 3)
}
