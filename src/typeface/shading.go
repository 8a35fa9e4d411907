package typeface

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/font/opentype/tables"
)

const (
	opaque tables.Fixed214 = 1 << 14
	// noColour is the index that asks for the text's colour.
	noColour = 0xFFFF
)

func fraction(value tables.Fixed214) float32 { return float32(value) / float32(opaque) }

// shader gives the colour at a point in the font's units, premultiplied and from 0 to 255.
type shader func(at mgl32.Vec2) mgl32.Vec4

// palette holds the colours of a font of coloured outlines.
type palette []tables.ColorRecord

func (p palette) colour(index uint16, alpha tables.Fixed214) mgl32.Vec4 {
	c := tables.ColorRecord{Red: 128, Green: 128, Blue: 128, Alpha: 255} // it shows on light and on dark
	if int(index) < len(p) {
		c = p[index]
	}
	straight := mgl32.Vec4{float32(c.Red), float32(c.Green), float32(c.Blue), 255}
	return straight.Mul(float32(c.Alpha) / 255 * mgl32.Clamp(fraction(alpha), 0, 1))
}

// shader returns nil for the paints that no font of emoji uses.
func (p palette) shader(paint tables.PaintTable) shader {
	point := func(x, y int16) mgl32.Vec2 { return mgl32.Vec2{float32(x), float32(y)} }
	switch g := paint.(type) {
	case tables.PaintSolid:
		colour := p.colour(g.PaletteIndex, g.Alpha)
		return func(mgl32.Vec2) mgl32.Vec4 { return colour }
	case tables.PaintLinearGradient:
		// The colour is the same along any line parallel to that from the first point to the third.
		start := point(g.X0, g.Y0)
		level := point(g.X2, g.Y2).Sub(start)
		across := mgl32.Vec2{level[1], -level[0]}
		length := point(g.X1, g.Y1).Sub(start).Dot(across)
		return p.gradient(g.ColorLine, func(at mgl32.Vec2) float32 { return at.Sub(start).Dot(across) / length })
	case tables.PaintRadialGradient:
		// The two circles are taken to share the outer one's centre, as they nearly always do.
		centre := point(g.X1, g.Y1)
		inner, outer := float32(g.Radius0), float32(g.Radius1)
		return p.gradient(g.ColorLine, func(at mgl32.Vec2) float32 { return (at.Sub(centre).Len() - inner) / (outer - inner) })
	}
	return nil
}

func (p palette) gradient(line tables.ColorLine, offsetAt func(mgl32.Vec2) float32) shader {
	stops := slices.Clone(line.ColorStops)
	slices.SortStableFunc(stops, func(a, b tables.ColorStop) int { return cmp.Compare(a.StopOffset, b.StopOffset) })
	colours := make([]mgl32.Vec4, len(stops))
	for i, stop := range stops {
		colours[i] = p.colour(stop.PaletteIndex, stop.Alpha)
	}
	return func(at mgl32.Vec2) mgl32.Vec4 {
		offset := extend(offsetAt(at), line.Extend)
		for i, stop := range stops {
			end := fraction(stop.StopOffset)
			if offset < end && i == 0 {
				return colours[0]
			} else if offset < end {
				start := fraction(stops[i-1].StopOffset)
				return colours[i-1].Add(colours[i].Sub(colours[i-1]).Mul((offset - start) / (end - start)))
			}
		}
		return colours[len(colours)-1]
	}
}

func extend(offset float32, how tables.Extend) float32 {
	switch how {
	case tables.ExtendRepeat:
		return offset - float32(math.Floor(float64(offset)))
	case tables.ExtendReflect:
		return float32(math.Abs(math.Remainder(float64(offset), 2)))
	default:
		return offset
	}
}

// fill paints all that is within the brush's clip.
func (b brush) fill(colourAt shader) {
	if colourAt == nil || b.clip == nil {
		return
	}
	toUnits := b.toPixels.Inv()
	for y := b.clip.Rect.Min.Y; y < b.clip.Rect.Max.Y; y++ {
		for x := b.clip.Rect.Min.X; x < b.clip.Rect.Max.X; x++ {
			coverage := b.clip.Pix[b.clip.PixOffset(x, y)]
			if coverage == 0 {
				continue
			}
			at := toUnits.Mul3x1(mgl32.Vec3{float32(x) + 0.5, float32(y) + 0.5, 1})
			colour := colourAt(at.Vec2()).Mul(float32(coverage) / 255)
			pixel := b.on.Pix[b.on.PixOffset(x, y):]
			for i, channel := range colour {
				pixel[i] = uint8(min(channel+float32(pixel[i])*(1-colour[3]/255)+0.5, 255))
			}
		}
	}
}
