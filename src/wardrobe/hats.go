package wardrobe

import "compuclick/src/draw"

// A hat sits on a head whose top is at y 18, and reaches no higher than −18.

func partyHat(s *sketch) {
	s.turned(10, 50, 24, func(s *sketch) {
		cone := draw.Line(50, -11).Then(curve(69, 21, 50, 29, 31, 21))
		s.solid(cone, magenta)
		s.within(cone, func(s *sketch) {
			s.flat(draw.Line(30, 7, 70, -5, 70, 1, 30, 13), lemon)
			s.flat(draw.Line(30, 20, 70, 8, 70, 14, 30, 26), aqua)
		})
		s.solid(draw.Star(50, -10, 7, 4.6, 8), yellow)
	})
}

func ribbon(s *sketch) {
	s.turned(12, 50, 40, func(s *sketch) {
		s.pair(func(s *sketch) {
			s.solid(softened(9, 50, 13, 17, -8, 17, 31), magenta.Mix(pink, 0.5))
			s.line(draw.Line(44, 11, 35, 8), 2, crimson.Fade(0.5))
			s.dot(26, 6, 2.4, white)
			s.dot(24, 16, 2.4, white)
			s.dot(33, 17, 2, white)
		})
		s.solid(draw.Rounded(43, 5, 14, 15, 6), magenta)
	})
}

func baseballCap(s *sketch) {
	s.ball(48, -3, 3, yellow)
	s.solid(dome(48, 25, 33, 28), red)
	s.flat(dome(54, 24, 18, 21), white)
	s.flat(bolt(54, 13, 8), blue)
	s.solid(curve(30, 25, 70, 14, 104, 25, 106, 31, 96, 31, 64, 25, 30, 28), blue)
}

func flowers(s *sketch) {
	s.tube(curve(14, 28, 50, 8, 86, 28), 3, forest)
	s.pair(func(s *sketch) {
		s.solid(curve(16, 26, 2, 24, 1, 14, 14, 12, 16, 26), green)
		s.solid(curve(42, 16, 32, 10, 36, 0, 46, 4, 42, 16), green)
	})
	flower(s, 17, 25, 8, sky)
	flower(s, 83, 25, 8, violet)
	flower(s, 32, 18, 9.5, white)
	flower(s, 68, 18, 9.5, coral)
	flower(s, 50, 14, 12, pink)
}

func flower(s *sketch, x, y, radius float32, c draw.Color) {
	var petals []draw.Path
	for i := range 5 {
		petals = append(petals, turn(draw.Circle(x, y-0.58*radius, 0.44*radius), 72*float32(i), x, y))
	}
	s.cluster(c, petals...)
	s.dot(x, y, 0.34*radius, amber)
}

func chefHat(s *sketch) {
	s.cluster(white, draw.Circle(28, 2, 13), draw.Circle(50, -2, 15), draw.Circle(72, 2, 13), rectangle(28, 4, 44, 14))
	s.pair(func(s *sketch) { s.line(curve(40, 14, 40, 7, 37, 2), 2, silver) })
	s.solid(draw.Rounded(26, 15, 48, 11, 3), ice)
}

func propellerHat(s *sketch) {
	stalk(s, draw.Line(50, 4, 50, -9))
	s.solid(curve(50, -9, 24, -21, 20, -10, 22, -2, 50, -9), coral)
	s.solid(curve(50, -9, 76, 2, 80, -9, 78, -18, 50, -9), sky)
	s.ball(50, -9, 3.5, yellow)
	crown := dome(50, 24, 30, 23)
	s.solid(crown, yellow)
	s.within(crown, func(s *sketch) {
		s.flat(curve(50, 0, 38, 8, 38, 26).Then(draw.Line(10, 26, 10, 0)), red)
		s.flat(curve(50, 0, 62, 8, 62, 26).Then(draw.Line(90, 26, 90, 0)), blue)
	})
	s.tube(draw.Line(20, 24, 80, 24), 4, green)
}

func pirateHat(s *sketch) {
	brim := curve(50, -12, 30, -12, 24, 3, 16, 12, 1, 8)
	s.solid(symmetric(brim.Then(curve(1, 8, 2, 28, 20, 28, 36, 24, 50, 24))), charcoal)
	s.pair(func(s *sketch) {
		s.line(brim, 3, yellow)
		s.line(draw.Line(39, 5, 61, 19), 3, white)
	})
	s.cluster(white, draw.Circle(50, 5, 8), draw.Rounded(45.5, 9, 9, 7, 2))
	s.pair(func(s *sketch) { s.dot(46.7, 5.5, 2.3, ink) })
}

func headset(s *sketch) {
	s.pair(func(s *sketch) {
		s.solid(softened(3, 18, 22, 18, -5, 42, 10), white)
		s.flat(softened(2, 22, 15, 22, 2, 34, 10), magenta)
	})
	s.tube(curve(4, 44, 4, 11, 50, 11, 96, 11, 96, 44), 7, violet)
	s.line(curve(34, 12.4, 50, 9.6, 66, 12.4), 2, white)
	s.tube(curve(4, 62, 8, 78, 28, 76), 2.5, slate)
	s.ball(30, 76, 4, aqua)
	s.pair(func(s *sketch) {
		s.solid(draw.Rounded(-6, 34, 20, 34, 9), white)
		s.line(draw.Rounded(-1, 41, 8, 20, 4), 2.6, magenta)
	})
}

func wizardHat(s *sketch) {
	s.solid(oval(50, 22, 45, 7), indigo.Mix(purple, 0.5))
	s.solid(curve(27, 21, 36, 4, 42, -9, 54, -24, 78, -8, 66, -10, 63, -5, 66, 8, 73, 21, 50, 27, 27, 21), purple)
	s.line(curve(31, 18, 50, 23, 69, 18), 4.5, yellow)
	s.flat(star(50, 5, 7), lemon)
	s.twinkle(54, -8, 3.5, white)
	s.twinkle(61, 11, 3, white)
	s.solid(star(80, -5, 5.5), yellow)
}

func vikingHelmet(s *sketch) {
	s.pair(func(s *sketch) { s.solid(curve(26, 22, -4, 18, 5, -12, 12, 6, 32, 7), cream) })
	s.solid(dome(50, 24, 31, 27), silver)
	s.shine(curve(29, 13, 32, 6, 39, 3), 2.5)
	s.solid(draw.Rounded(45.5, -5, 9, 28, 3), amber)
	s.solid(draw.Rounded(16, 19, 68, 10, 4), amber)
	for i := range 5 {
		s.dot(24+13*float32(i), 24, 1.9, lemon)
	}
}

func unicornHorn(s *sketch) {
	s.pair(func(s *sketch) {
		s.solid(curve(22, 26, 12, 12, 19, -1, 34, 6, 36, 22), white)
		s.flat(curve(25, 21, 19, 13, 22, 6, 30, 11, 31, 20), pink)
	})
	horn := softened(2, 50, -19, 60, 20, 40, 20)
	s.blend(horn, white, yellow)
	s.within(horn, func(s *sketch) {
		for i, c := range []draw.Color{pink, sky, violet} {
			y := 9*float32(i) - 6
			s.flat(draw.Line(38, y+4, 62, y-4, 62, y, 38, y+8), c)
		}
	})
	flower(s, 34, 23, 8, violet)
	flower(s, 66, 23, 8, sky)
	flower(s, 50, 22, 9, pink)
	s.twinkle(65, -8, 6, lemon)
	s.twinkle(37, -11, 4, white)
}

func crown(s *sketch) {
	s.solid(dome(50, 16, 24, 18), crimson)
	s.blend(softened(1.5, 23, 24, 15, -4, 35, 10, 50, -11, 65, 10, 85, -4, 77, 24), lemon, amber)
	s.pair(func(s *sketch) { s.ball(15, -5, 4, white) })
	s.ball(50, -12, 4.5, white)
	s.solid(draw.Rounded(20, 19, 60, 8, 4), yellow)
	s.solid(draw.Line(50, 2, 55.5, 9.5, 50, 17, 44.5, 9.5), red)
	s.pair(func(s *sketch) { s.ball(29, 13, 2.8, sky) })
	s.twinkle(70, -10, 5, lemon)
}
