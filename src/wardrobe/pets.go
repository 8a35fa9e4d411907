package wardrobe

import "compuclick/src/draw"

// A pet fills a square of 100, and stands on y 96.

// petEyes draws bright eyes at x and its mirror image, with rosy cheeks.
func petEyes(s *sketch, x, y float32) {
	s.pair(func(s *sketch) {
		s.flat(oval(x-8, y+11, 6, 4), coral.Fade(0.55))
		s.flat(oval(x, y, 5.6, 6.6), ink)
	})
	s.dot(x+1.8, y-2.4, 2.2, white)
	s.dot(2*middle-x+1.8, y-2.4, 2.2, white)
}

func petSmile(s *sketch, y float32) { s.line(curve(43, y, 50, y+7, 57, y), 2.8, ink) }

// muzzle draws a nose, and the two curves of a mouth under it.
func muzzle(s *sketch, y float32, nose draw.Color) {
	s.pair(func(s *sketch) { s.line(curve(50, y+2, 48, y+10, 42, y+6), 2.2, ink) })
	s.flat(oval(50, y, 4.6, 3.4), nose)
}

// sitting draws the body of a pet that sits up, under a head that ends near y 70.
func sitting(s *sketch, fur, tummy, paws draw.Color) {
	s.solid(oval(50, 77, 24, 19), fur)
	s.flat(oval(50, 80, 13, 13), tummy)
	s.pair(func(s *sketch) { s.solid(oval(34, 91, 10, 6), paws) })
}

func chick(s *sketch) {
	s.pair(func(s *sketch) {
		s.solid(oval(38, 93, 9, 4), orange)
		s.solid(turn(oval(15, 62, 8, 14), -35, 15, 62), yellow)
		s.solid(turn(oval(44, 22, 5, 11), -25, 44, 22), yellow)
	})
	s.blend(draw.Circle(50, 58, 34), lemon, yellow)
	petEyes(s, 36, 52)
	s.solid(softened(3, 50, 55, 59, 61, 50, 69, 41, 61), orange)
}

func mouse(s *sketch) {
	s.tube(curve(70, 88, 96, 92, 90, 72), 3.5, pink)
	sitting(s, silver, white, pink)
	s.pair(func(s *sketch) {
		s.ball(22, 27, 18, silver)
		s.dot(22, 27, 11.5, pink)
	})
	s.solid(oval(50, 51, 29, 24), silver)
	petEyes(s, 38, 49)
	muzzle(s, 59, coral)
	s.solid(draw.Line(38, 90, 38, 80, 60, 75, 64, 90), yellow)
	s.dot(55, 84, 3, amber)
	s.dot(45, 85, 2, amber)
}

func frog(s *sketch) {
	s.pair(func(s *sketch) { s.solid(turn(oval(20, 82, 11, 15), -25, 20, 82), green) })
	sitting(s, green, lemon, lime)
	s.cluster(lit(green), oval(50, 55, 38, 22), draw.Circle(30, 33, 15), draw.Circle(70, 33, 15))
	s.pair(func(s *sketch) { s.dot(30, 33, 10.5, white) })
	petEyes(s, 31, 34)
	s.flat(curve(33, 54, 50, 78, 67, 54), ink)
	s.flat(oval(50, 62.5, 7, 3.4), coral)
}

func rabbit(s *sketch) {
	s.ball(76, 84, 8, white)
	sitting(s, white, lit(pink), white)
	s.pair(func(s *sketch) {
		s.turned(-10, 36, 40, func(s *sketch) {
			s.solid(oval(37, 22, 10, 21), white)
			s.flat(oval(37, 22, 5, 14), pink)
		})
	})
	s.solid(oval(50, 54, 30, 22), white)
	petEyes(s, 37, 52)
	muzzle(s, 60, coral)
}

func kitten(s *sketch) {
	s.tube(curve(70, 88, 96, 86, 88, 62), 8, orange)
	sitting(s, orange, cream, cream)
	s.pair(func(s *sketch) {
		s.solid(softened(5, 17, 40, 17, 5, 46, 22), orange)
		s.flat(softened(2, 23, 30, 23, 15, 36, 23), pink)
	})
	s.solid(oval(50, 45, 35, 27), orange)
	s.flat(oval(50, 59, 15, 10), cream)
	s.line(draw.Line(50, 21, 50, 31), 3.6, brown)
	petEyes(s, 35, 45)
	muzzle(s, 54, coral)
	s.pair(func(s *sketch) {
		s.line(draw.Line(41, 22, 42, 29), 3.2, brown)
		s.line(draw.Line(22, 52, 7, 49), 2, cream)
		s.line(draw.Line(23, 58, 9, 61), 2, cream)
	})
}

func puppy(s *sketch) {
	s.tube(curve(70, 86, 88, 84, 88, 70), 7, brown)
	sitting(s, tan, cream, cream)
	s.tube(curve(34, 69, 50, 78, 66, 69), 4, red)
	s.solid(oval(50, 43, 31, 28), tan)
	s.flat(oval(64, 39, 11, 12), brown)
	s.flat(oval(50, 57, 16, 12), cream)
	s.pair(func(s *sketch) { s.solid(turn(oval(18, 39, 10, 21), 18, 18, 39), darkBrown) })
	petEyes(s, 37, 41)
	s.flat(draw.Rounded(45, 57, 10, 13, 5), coral)
	muzzle(s, 52, ink)
}

func penguin(s *sketch) {
	s.pair(func(s *sketch) { s.solid(turn(oval(17, 64, 8, 19), 28, 17, 64), navy) })
	s.solid(oval(50, 53, 32, 41), navy.Mix(blue, 0.3))
	s.flat(oval(50, 68, 23, 24), white)
	s.pair(func(s *sketch) {
		s.flat(oval(39, 41, 14, 16), white)
		s.solid(oval(36, 93, 11, 4.5), orange)
	})
	petEyes(s, 38, 40)
	s.solid(softened(3, 42, 47, 58, 47, 50, 57), orange)
	s.tube(curve(22, 60, 50, 70, 78, 60), 6, red)
	s.tube(draw.Line(66, 66, 69, 79), 6, red)
}

func ghost(s *sketch) {
	s.pair(func(s *sketch) { s.solid(turn(oval(14, 56, 11, 7), 35, 14, 56), white) })
	hem := curve(82, 88, 74, 94, 69, 83, 60, 98, 50, 84, 40, 98, 31, 83, 26, 94, 18, 88)
	s.blend(dome(50, 44, 32, 34).Then(hem), white, lit(violet))
	petEyes(s, 37, 43)
	s.flat(oval(50, 58, 6, 7), ink)
	s.flat(oval(50, 61.5, 4, 3), coral)
}

func panda(s *sketch) {
	sitting(s, charcoal, white, charcoal)
	s.pair(func(s *sketch) { s.ball(23, 21, 12, charcoal) })
	s.solid(oval(50, 45, 35, 28), white)
	s.pair(func(s *sketch) {
		s.flat(turn(oval(34, 45, 9.5, 12), 28, 34, 45), charcoal)
		s.dot(35, 44, 4.6, white)
		s.dot(35.6, 44.4, 2.8, ink)
	})
	muzzle(s, 55, ink)
	s.tube(draw.Line(76, 93, 85, 62), 5, green)
	s.solid(curve(85, 64, 84, 52, 96, 48, 97, 60, 85, 64), lime)
}

func axolotl(s *sketch) {
	s.solid(curve(66, 92, 98, 94, 94, 66, 84, 80, 66, 78), lit(magenta))
	sitting(s, pink, lit(lit(pink)), pink)
	s.pair(func(s *sketch) {
		for _, degrees := range []float32{-20, 18, 56} {
			s.solid(turn(oval(16, 46, 12, 5.5), degrees, 38, 46), magenta)
		}
	})
	s.solid(oval(50, 49, 32, 24), lit(pink))
	petEyes(s, 34, 47)
	petSmile(s, 55)
}

func alien(s *sketch) {
	s.add(draw.Line(38, 76, 62, 76, 74, 97, 26, 97).Fill(lemon.Fade(0.8)).Down(lemon.Fade(0.1)))
	s.blend(dome(50, 60, 32, 52), sky, navy)
	s.pair(func(s *sketch) {
		s.line(draw.Line(44, 32, 40, 23), 2.5, lime)
		s.dot(40, 22, 3.6, lime)
	})
	s.solid(oval(50, 46, 22, 17), lime)
	petEyes(s, 41, 43)
	s.line(curve(46, 52, 50, 56, 54, 52), 2.4, ink)
	s.shine(curve(25, 40, 27, 26, 33, 20), 3)
	s.solid(oval(50, 70, 45, 12), violet)
	for _, p := range draw.Line(20, 69, 39, 73, 61, 73, 80, 69) {
		s.dot(p.X, p.Y, 4, lemon)
	}
}

func dragon(s *sketch) {
	s.tube(curve(68, 89, 88, 94, 90, 82), 7, red)
	s.solid(draw.Line(83, 82, 92, 70, 97, 85), yellow)
	s.pair(func(s *sketch) {
		s.blend(curve(32, 72, 20, 52, 4, 44, 2, 58, 4, 72, 11, 67, 15, 78, 22, 73, 30, 82), yellow, orange)
		s.solid(curve(28, 28, 20, 16, 25, 3, 30, 16, 42, 20), cream)
	})
	sitting(s, red, lemon, red)
	s.line(draw.Line(41, 80, 59, 80), 1.8, amber)
	s.line(draw.Line(44, 86, 56, 86), 1.8, amber)
	s.solid(softened(2, 43, 20, 50, 7, 57, 20), yellow)
	s.solid(oval(50, 43, 30, 26), red)
	s.solid(oval(50, 57, 20, 12), coral)
	s.pair(func(s *sketch) {
		s.flat(oval(36, 38, 8, 9), lemon)
		s.flat(oval(37, 38.5, 4.6, 6.6), ink)
		s.dot(38.4, 36, 1.9, white)
		s.dot(44, 52, 1.9, ink)
		s.flat(draw.Line(39, 60, 45, 62, 41.5, 68), white)
	})
	s.line(curve(38, 59, 50, 65, 62, 59), 2.2, ink)
}
