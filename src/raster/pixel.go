package raster

import (
	"image"

	"compuclick/src/draw"
)

func clamp01(x float32) float32 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}

// over paints c on one premultiplied RGBA pixel, of which it covers the given share.
func over(pixel []uint8, c draw.Color, coverage float32) {
	alpha := uint32(float32(c.A)*coverage + 0.5)
	switch alpha {
	case 0:
		return
	case 255:
		*(*[4]uint8)(pixel) = [4]uint8{c.R, c.G, c.B, 255}
		return
	}
	for i, channel := range [4]uint8{c.R, c.G, c.B, 255} {
		pixel[i] = uint8((uint32(channel)*alpha + uint32(pixel[i])*(255-alpha) + 127) / 255)
	}
}

// Straight returns img as 0xAARRGGBB words with straight alpha, which is what SDL blends fastest.
func Straight(img *image.RGBA) []uint32 {
	words := make([]uint32, len(img.Pix)/4)
	for i := range words {
		p := img.Pix[4*i : 4*i+4]
		r, g, b, a := uint32(p[0]), uint32(p[1]), uint32(p[2]), uint32(p[3])
		if a != 0 && a != 255 {
			r, g, b = min(r*255/a, 255), min(g*255/a, 255), min(b*255/a, 255)
		}
		words[i] = a<<24 | r<<16 | g<<8 | b
	}
	return words
}

// Tinted returns a mask painted in one colour, in the form that Straight gives.
func Tinted(mask *image.Alpha, c draw.Color) []uint32 {
	rgb := uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
	words := make([]uint32, len(mask.Pix))
	for i, coverage := range mask.Pix {
		words[i] = uint32(coverage)*uint32(c.A)/255<<24 | rgb
	}
	return words
}
