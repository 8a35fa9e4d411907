package scenery

import "compuclick/src/draw"

// rgb is a colour written as 0xRRGGBB. Its top byte is how clear it is, so that a plain literal is opaque.
type rgb uint32

// The colours that every place shares.
const (
	white  rgb = 0xFFFFFF
	ink    rgb = 0x141238
	cream  rgb = 0xFFF4D6
	gold   rgb = 0xFFC53D
	orange rgb = 0xFF9F45
	red    rgb = 0xFF6B6B
	pink   rgb = 0xFF8FC7
	violet rgb = 0xB794FF
	blue   rgb = 0x4DA8FF
	aqua   rgb = 0x5FF0E6
	green  rgb = 0x3DDC84
	steel  rgb = 0xB4BFEA
)

func (c rgb) color() draw.Color {
	color := draw.Hex(uint32(c))
	color.A = 255 - uint8(c>>24)
	return color
}

func rgbOf(c draw.Color) rgb { return rgb(255-c.A)<<24 | rgb(c.R)<<16 | rgb(c.G)<<8 | rgb(c.B) }

func (c rgb) fade(share float32) rgb { return rgbOf(c.color().Fade(share)) }

// mix moves c toward another colour, and keeps its own opacity.
func (c rgb) mix(other rgb, share float32) rgb {
	return rgbOf(c.color().Mix(other.color(), share))&0xFFFFFF | c&0xFF000000
}

func (c rgb) light(share float32) rgb { return c.mix(white, share) }

// dark shades toward indigo, which keeps a colour rich where black would muddy it.
func (c rgb) dark(share float32) rgb { return c.mix(0x1A1048, share) }

// richer deepens a colour, which makes up for the grey that haze would give it.
func (c rgb) richer(share float32) rgb {
	color := c.color()
	strongest := float32(max(color.R, color.G, color.B))
	deepen := func(channel uint8) uint8 { return uint8(max(strongest-(strongest-float32(channel))*(1+share), 0)) }
	return rgbOf(draw.Color{R: deepen(color.R), G: deepen(color.G), B: deepen(color.B), A: color.A})
}

// poweredDown returns the slate blue of the same brightness.
func (c rgb) poweredDown() rgb {
	color := c.color()
	brightness := (0.3*float32(color.R) + 0.55*float32(color.G) + 0.15*float32(color.B)) / 255
	return c.mix(rgb(0x0A1034).mix(0x6C7CBC, brightness), 0.84)
}
