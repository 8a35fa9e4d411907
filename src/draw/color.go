package draw

// Color is sRGB with straight alpha. The zero Color paints nothing.
type Color struct{ R, G, B, A uint8 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color { return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }

// Fade returns c with its opacity multiplied by share.
func (c Color) Fade(share float32) Color {
	c.A = uint8(float32(c.A)*share + 0.5)
	return c
}

// Mix returns the colour that is the given share of the way from c to other.
func (c Color) Mix(other Color, share float32) Color {
	mix := func(from, to uint8) uint8 { return uint8(float32(from) + (float32(to)-float32(from))*share + 0.5) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}
