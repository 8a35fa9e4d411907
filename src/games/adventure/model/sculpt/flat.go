package sculpt

import (
	"math"

	"compuclick/src/draw"
)

// An outline is x, y, x, y and so on, running either way round. What is flat is seen from z.

// Flat fills an outline, all of which can be seen from its first point.
func Flat(p pen, color draw.Color, outline ...float32) {
	first := vec{outline[0], outline[1], 0}
	for i := 2; i+3 < len(outline); i += 2 {
		b, c := vec{outline[i], outline[i+1], 0}, vec{outline[i+2], outline[i+3], 0}
		if b.Sub(first).Cross(c.Sub(first))[2] < 0 {
			b, c = c, b
		}
		p.Quad(first, b, c, c, color, color)
	}
}

// Fin is Flat, seen from both sides.
func Fin(p pen, color draw.Color, outline ...float32) {
	Flat(p, color, outline...)
	mirrored := make([]float32, len(outline))
	for i := 0; i < len(outline); i += 2 {
		mirrored[i], mirrored[i+1] = -outline[i], outline[i+1]
	}
	Flat(p.Turn(180), color, mirrored...)
}

// Arc returns count points on an ellipse with those radii, between two angles in degrees from x toward y.
func Arc(count int, x, y, from, to float32) []float32 {
	outline := make([]float32, 0, 2*count)
	for i := range count {
		sin, cos := math.Sincos(float64(from+(to-from)*float32(i)/float32(count-1)) * math.Pi / 180)
		outline = append(outline, x*float32(cos), y*float32(sin))
	}
	return outline
}

// Round returns the outline of an ellipse with those radii.
func Round(count int, x, y float32) []float32 {
	step := 360 / float32(count)
	return Arc(count, x, y, step/2, 360-step/2)
}

// Oval fills an ellipse with those radii.
func Oval(p pen, x, y float32, color draw.Color) { Flat(p, color, Round(8, x, y)...) }

// Dot is a small disc of four triangles.
func Dot(p pen, radius float32, color draw.Color) { Flat(p, color, Round(6, radius, radius)...) }

// Hoop adds a flat ring.
func Hoop(p pen, sides int, inner, outer float32, color draw.Color) {
	p.Tilt(90).Ring(sides, inner, outer, color)
}

// Stroke draws a line of a width through points.
func Stroke(p pen, width float32, color draw.Color, points ...float32) {
	at := func(i int) vec {
		i = max(0, min(i, len(points)-2))
		return vec{points[i], points[i+1], 0}
	}
	across := func(i int) vec {
		along := at(i + 2).Sub(at(i - 2)).Normalize()
		return vec{-along[1], along[0], 0}.Mul(width / 2)
	}
	for i := 0; i+3 < len(points); i += 2 {
		a, b := at(i), at(i+2)
		p.Quad(a.Add(across(i)), a.Sub(across(i)), b.Sub(across(i+2)), b.Add(across(i+2)), color, color)
	}
}

// Star returns the outline of a star, for Flat or Fin.
func Star(points int, radius float32) []float32 {
	outline := append([]float32{0, 0}, Arc(2*points+1, radius, radius, 90, 450)...)
	for i := 4; i < len(outline); i += 4 {
		outline[i] *= 0.48
		outline[i+1] *= 0.48
	}
	return outline
}

// Heart returns the outline of a heart, for Flat or Fin.
func Heart(radius float32) []float32 {
	return scaled(radius, 0, -1, 0.9, -0.05, 1, 0.5, 0.72, 0.88, 0.3, 0.88, 0, 0.5, -0.3, 0.88, -0.72, 0.88, -1, 0.5, -0.9, -0.05)
}

// Bolt returns the outline of a flash of lightning, for Flat or Fin.
func Bolt(radius float32) []float32 {
	return scaled(radius, 0.12, 0.2, 0.35, 1, -0.6, -0.2, -0.12, -0.2, -0.35, -1, 0.6, 0.2)
}

func scaled(by float32, outline ...float32) []float32 {
	for i := range outline {
		outline[i] *= by
	}
	return outline
}
