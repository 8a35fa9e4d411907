package scenery

import (
	"cmp"
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/stage"
)

var (
	white = draw.Hex(0xFFFFFF)
	night = draw.Hex(0x1B1F45)
	paper = draw.Hex(0xFFF6DF)
	gold  = draw.Hex(0xFFC53D)
)

// darker deepens a colour. Its weakest parts fade fastest, so that it grows richer and not grey.
func darker(c draw.Color, share float32) draw.Color {
	strongest := float32(max(c.R, c.G, c.B, 1))
	dim := func(part uint8) uint8 {
		value := float32(part)
		return uint8(max(value*(1-share*(1.7-0.8*value/strongest)), 0))
	}
	return draw.Color{R: dim(c.R), G: dim(c.G), B: dim(c.B), A: c.A}
}

// lighter brightens a colour. A dark one is raised by less, so that it keeps its hue.
func lighter(c draw.Color, share float32) draw.Color {
	return c.Mix(white, share*(0.35+0.65*brightness(c)))
}

// varied returns a colour that is up to a share lighter or darker.
func varied(c draw.Color, rng *rand.Rand, share float32) draw.Color {
	by := between(rng, -share, share)
	if by < 0 {
		return darker(c, -by)
	}
	return lighter(c, 2*by)
}

// brightness runs from 0 for black to 1 for white.
func brightness(c draw.Color) float32 {
	return (0.3*float32(c.R) + 0.59*float32(c.G) + 0.11*float32(c.B)) / 255
}

// filledIn returns a surface with every colour given.
func filledIn(surface *stage.Surface) stage.Surface {
	s := *surface
	s.Other = cmp.Or(s.Other, s.Top)
	s.Accent = cmp.Or(s.Accent, s.Trim)
	s.Under = cmp.Or(s.Under, s.Side)
	return s
}
