package wardrobe

import (
	"crypto/sha256"

	"compuclick/src/draw"
)

// build is what a robot is born with: an index into each list below. The first of each is Bit's.
// A child knows their robot by these, so no list may be reordered or grow.
type build struct{ shell, head, antenna, ears, eyes, badge uint8 }

const guestID = "guest"

func buildOf(playerID string) build {
	if playerID == guestID || playerID == "" {
		return build{}
	}
	var id [64]byte // keeps the ID off the heap
	sum := sha256.Sum256(append(id[:0], playerID...))
	pick := func(i, count int) uint8 { return uint8((int(sum[2*i])<<8 | int(sum[2*i+1])) % count) }
	return build{
		shell: 1 + pick(0, len(shells)-1), // cream is Bit's alone
		head:  pick(1, len(heads)), antenna: pick(2, len(antennas)), ears: pick(3, len(ears)),
		eyes: pick(4, len(eyes)), badge: pick(5, len(badges)),
	}
}

// finish is a robot's colours.
type finish struct{ top, bottom, trim, glow draw.Color }

var shells = [...]finish{
	{white, draw.Hex(0xF7E3B0), draw.Hex(0x4DA8FF), aqua},
	{coral, red, cream, lemon},
	{lit(orange), orange, teal, lemon},
	{lemon, yellow, coral, aqua},
	{lit(lime), lime, purple, lime},
	{lit(green), green.Mix(forest, 0.4), yellow, lemon},
	{aqua, teal, orange, aqua},
	{ice, sky, coral, ice},
	{lit(blue), blue, yellow, aqua},
	{violet, purple, lime, aqua},
	{lit(pink), pink, sky, lit(pink)},
	{lit(magenta), magenta, lemon, ice},
	{silver, slate, orange, lime},
}

// Every head is convex, runs clockwise, and is about 84 by 64 around 50, 50, so that every hat fits.
var heads = [...]func() draw.Path{
	func() draw.Path { return draw.Rounded(8, 18, 84, 64, 20) },
	func() draw.Path { return oval(50, 50, 44, 35) },
	func() draw.Path { return draw.Rounded(9, 18, 82, 64, 4) },
	func() draw.Path {
		return dome(50, 58, 43, 43).Then(curve(93, 76, 93, 82, 87, 82, 50, 82, 13, 82, 7, 82, 7, 76))
	},
	func() draw.Path { return softened(5, 23, 17, 77, 17, 98, 50, 77, 83, 23, 83, 2, 50) },
	func() draw.Path { return softened(9, 21, 18, 79, 18, 99, 82, 1, 82) },
	func() draw.Path { return softened(11, 1, 18, 99, 18, 80, 82, 20, 82) },
}

var antennas = [...]func(*sketch, finish){
	func(s *sketch, _ finish) {
		stalk(s, draw.Line(50, 20, 50, 6))
		s.ball(50, 2, 7, coral)
		s.dot(48, -0.5, 2, white.Fade(0.7))
	},
	func(s *sketch, f finish) {
		s.pair(func(s *sketch) {
			stalk(s, curve(44, 20, 45, 2, 39, -5))
			s.ball(38, -8, 6.5, f.trim)
		})
	},
	func(s *sketch, _ finish) { s.solid(bolt(54, 2, 19), yellow) },
	func(s *sketch, _ finish) {
		stalk(s, draw.Line(50, 20, 50, 4))
		s.solid(star(50, -2, 14), yellow)
	},
	func(s *sketch, _ finish) {
		s.tube(draw.Line(50, 20, 50, 7), 3.5, green)
		s.pair(func(s *sketch) { s.solid(curve(50, 8, 31, 12, 26, -7, 47, -11, 50, 8), green) })
	},
	func(s *sketch, _ finish) {
		stalk(s, draw.Line(50, 20, 50, 6))
		s.solid(heart(50, -2, 12.5), magenta.Mix(coral, 0.6))
	},
	func(s *sketch, f finish) {
		s.solid(softened(2, 29, 24, 27, 1, 40, 11, 50, -9, 60, 11, 73, 1, 71, 24), f.trim)
	},
	func(s *sketch, _ finish) {
		s.solid(draw.Rounded(42, 6, 16, 15, 2), silver)
		s.ball(50, -3, 12, lemon)
		s.line(draw.Line(45, -4, 48, 1, 50, -4, 52, 1, 55, -4), 2, amber)
	},
}

func stalk(s *sketch, p draw.Path) { s.tube(p, 3.2, silver) }

// ears draw the left one.
var ears = [...]func(*sketch, finish){
	func(s *sketch, f finish) { s.solid(draw.Rounded(-3, 38, 26, 24, 7), f.trim) },
	func(s *sketch, f finish) {
		s.ball(14, 20, 16, f.bottom)
		s.dot(14, 20, 9.5, f.trim)
	},
	func(s *sketch, f finish) {
		s.solid(softened(4, 11, 46, 6, -4, 42, 22), f.bottom)
		s.flat(softened(2, 15, 38, 12, 6, 33, 22), f.trim)
	},
	func(s *sketch, f finish) {
		s.solid(curve(22, 40, 0, 38, -13, 27, -16, 40, -5, 46, -9, 46, -12, 46, -10, 56, 1, 56, 2, 64, 22, 62), f.trim)
	},
	func(s *sketch, f finish) {
		s.solid(rectangle(-5, 44, 24, 12), silver)
		s.solid(draw.Rounded(-12, 36, 10, 28, 3), f.trim)
	},
	func(s *sketch, f finish) {
		s.turned(-24, 25, 30, func(s *sketch) {
			s.solid(oval(25, 11, 10, 25), f.bottom)
			s.flat(oval(25, 10, 5, 17), f.trim)
		})
	},
	func(s *sketch, f finish) { s.solid(curve(22, 52, -12, 46, -6, 12, 4, 32, 28, 32), f.trim) },
}

// eyes draw the left one, open, about 36, 47.
var eyes = [...]func(*sketch, draw.Color){
	func(s *sketch, glow draw.Color) {
		s.line(draw.Line(36, 44, 36, 50), 9, glow)
		s.dot(37.2, 43.4, 1.8, white)
	},
	func(s *sketch, glow draw.Color) { s.line(draw.Circle(36, 47, 5.6), 4, glow) },
	func(s *sketch, glow draw.Color) {
		s.flat(draw.Rounded(29.5, 41, 13, 12, 1.5), glow)
		s.flat(rectangle(37, 43, 3.5, 3.5), white)
	},
	func(s *sketch, glow draw.Color) {
		s.flat(oval(36, 47, 8, 9), white)
		s.dot(37.5, 48, 5.4, glow.Mix(navy, 0.55))
		s.dot(37.5, 48, 3.4, ink)
		s.dot(39, 45.6, 1.7, white)
	},
	func(s *sketch, glow draw.Color) { s.add(draw.Star(36, 47, 8, 3.4, 4).Blob(2, glow)) },
}

// badges are about 50, 99.
var badges = [...]func() draw.Path{
	func() draw.Path { return draw.Circle(50, 99, 5) },
	func() draw.Path { return star(50, 99.5, 7.5) },
	func() draw.Path { return heart(50, 99, 6.5) },
	func() draw.Path { return bolt(50, 99, 7.5) },
	func() draw.Path { return draw.Line(50, 92, 56, 99, 50, 106, 44, 99) },
	func() draw.Path { return draw.Line(50, 93, 57, 104.5, 43, 104.5) },
	func() draw.Path { return curve(52, 92.5, 43, 93, 43.5, 100, 46, 109, 56, 102.5, 46, 102, 52, 92.5) },
	func() draw.Path { return rectangle(45, 94, 10, 10) },
}
