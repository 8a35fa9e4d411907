package wardrobe

import "compuclick/src/draw"

// A pattern covers x 0..100 and y 14..86, and is cut to the shape of the head and of the body.

func spots(s *sketch) {
	s.pair(func(s *sketch) {
		for _, p := range draw.Line(24, 22, 10, 42, 12, 64, 30, 80, 26, 52) {
			s.dot(p.X, p.Y, 6, ink)
		}
	})
	s.dot(50, 20, 6, ink)
	s.dot(50, 83, 5, ink)
}

func melonStripes(s *sketch) {
	for i := range 6 {
		x := 9 + 15*float32(i)
		s.flat(draw.Line(x, 12, x+7, 12, x+10, 24, x+6, 44, x+10, 64, x+7, 88, x, 88, x+3, 64, x-1, 44, x+3, 24), forest)
	}
}

func tigerStripes(s *sketch) {
	s.pair(func(s *sketch) {
		for i := range 4 {
			y := 27 + 14*float32(i)
			s.flat(draw.Line(0, y-5, 30, y+2, 0, y+6), ink)
		}
		s.flat(draw.Line(32, 12, 42, 12, 39, 30), ink)
	})
	s.flat(draw.Line(45, 12, 55, 12, 50, 34), ink)
}

func pixelPatches(s *sketch) {
	const side = 8
	colors := []draw.Color{navy, blue, white}
	for row := range 9 {
		for column := range 12 {
			if pick := (row*row + 3*column*column + row*column + column) % 5; pick < len(colors) {
				s.flat(rectangle(2+side*float32(column), 14+side*float32(row), side, side), colors[pick])
			}
		}
	}
}

func flames(s *sketch) {
	tongues := symmetric(curve(50, 52, 44, 74, 34, 62, 24, 50, 24, 20, 16, 34, 16, 46, 10, 40, 8, 26, -6, 50, 0, 90).Then(draw.Line(50, 90)))
	s.add(tongues.Fill(red).Down(orange), stretch(tongues, 1, 0.55, middle, 90).Fill(orange).Down(lemon))
}

func rainbowBands(s *sketch) {
	for i, c := range spectrum {
		s.flat(rectangle(0, 14+11.5*float32(i), 100, 14), c)
	}
}

func galaxy(s *sketch) {
	s.flat(turn(oval(50, 50, 70, 16), -32, 50, 50), sky.Fade(0.4))
	for _, p := range draw.Line(26, 24, 87, 44, 13, 62, 70, 79, 66, 23) {
		s.twinkle(p.X, p.Y, 5, white)
	}
	for _, p := range draw.Line(42, 22, 54, 24, 14, 44, 85, 62, 28, 78, 48, 79, 79, 28, 24, 50, 76, 56) {
		s.dot(p.X, p.Y, 1.4, lemon)
	}
}

func gleam(s *sketch) {
	s.flat(draw.Line(34, 10, 48, 10, -10, 80, -10, 62), white.Fade(0.7))
	s.flat(draw.Line(54, 10, 58, 10, -10, 92, -10, 87), white.Fade(0.6))
	s.flat(draw.Line(106, 36, 106, 50, 70, 92, 58, 92), white.Fade(0.45))
	s.twinkle(76, 26, 7, white)
}

func glitter(s *sketch) {
	for _, p := range draw.Line(10, 22, 91, 74, 94, 20) {
		s.solid(draw.Star(p.X, p.Y, 11-p.X/25, 2.6, 4), white)
	}
}

func planets(s *sketch) {
	s.ball(93, 17, 6.5, orange)
	s.tube(turn(curve(81, 16, 93, 23, 105, 16), -20, 93, 17), 1.8, lemon)
	s.ball(4, 76, 4, aqua)
}
