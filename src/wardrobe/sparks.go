package wardrobe

import (
	"math"

	"compuclick/src/draw"
)

// firework draws a ring of sparks around their emblem, which fills a square of 50 about 50, 50.
func (t *thing) firework(s *sketch) {
	const count = 6
	for i := range count {
		angle := 2 * math.Pi * float32(i) / count
		tip, between := draw.Polar(44, angle), draw.Polar(42, angle+math.Pi/count)
		s.solid(star(middle+tip.X, middle+tip.Y, 11), t.colors[i%len(t.colors)])
		s.dot(middle+between.X, middle+between.Y, 3.2, t.colors[(i+1)%len(t.colors)])
	}
	t.front(s)
}

func drop(s *sketch) {
	s.blend(draw.Line(50, 23).Then(draw.Arc(50, 57, 18, -32, 212)), aqua, blue)
	s.shine(draw.Arc(50, 57, 11, 110, 180), 3)
}

func sweet(s *sketch) {
	s.tube(draw.Line(50, 56, 50, 76), 4, cream)
	s.cluster(pink, draw.Circle(38, 46, 12), draw.Circle(50, 36, 13), draw.Circle(62, 46, 12), draw.Circle(50, 51, 12))
	s.shine(curve(39, 44, 44, 32, 54, 33), 3)
}

func slime(s *sketch) {
	s.blend(dome(50, 60, 23, 30).Then(curve(73, 62, 80, 72, 64, 70, 50, 76, 38, 70, 20, 72, 27, 62)), lime, green)
	petEyes(s, 41, 50)
	petSmile(s, 59)
}

func snowflake(s *sketch) {
	for i := range 6 {
		s.turned(60*float32(i), 50, 50, func(s *sketch) {
			s.line(draw.Line(50, 50, 50, 25), 4, white)
			s.line(draw.Line(43, 30, 50, 37, 57, 30), 3.4, ice)
		})
	}
}

func fire(s *sketch) {
	tongue := curve(52, 22, 54, 36, 64, 44, 78, 72, 50, 75, 26, 72, 35, 42, 38, 48, 42, 48, 40, 32, 52, 22)
	s.blend(tongue, orange, red)
	s.flat(stretch(tongue, 0.55, 0.55, 50, 73), lemon)
}

func wand(s *sketch) {
	s.tube(draw.Line(35, 71, 54, 44), 5, white)
	s.blend(turn(star(55, 43, 20), 30, 55, 43), violet, magenta)
	s.twinkle(33, 40, 7, aqua)
}

func goldBars(s *sketch) {
	for _, p := range draw.Line(37, 52, 63, 52, 50, 35) {
		s.blend(softened(2, p.X-9, p.Y, p.X+9, p.Y, p.X+13, p.Y+15, p.X-13, p.Y+15), lemon, amber)
	}
	s.twinkle(60, 35, 7, white)
}

func rainbow(s *sketch) {
	for i, c := range spectrum {
		s.line(draw.Arc(50, 60, 26-3.4*float32(i), 180, 360), 3.8, c)
	}
	s.pair(func(s *sketch) {
		s.cluster(white, draw.Circle(28, 63, 5.5), draw.Circle(35, 61, 7), draw.Circle(41, 64, 4.5))
	})
}
