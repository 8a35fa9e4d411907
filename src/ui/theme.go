// Package ui is the arcade's look: its palette, its drawings and its widgets.
package ui

import "compuclick/src/draw"

// The palette. Each light colour is readable on Night and on Panel, and Night on each of them.
var (
	Night  = draw.Hex(0x0E1430)
	Panel  = draw.Hex(0x1B2450)
	Raised = draw.Hex(0x33408A)
	Text   = draw.Hex(0xF4F6FF)
	Muted  = draw.Hex(0xB4BFEA)
	Cream  = draw.Hex(0xFFF4D6)
	Accent = draw.Hex(0xFFC53D)
	Orange = draw.Hex(0xFF9F45)
	Blue   = draw.Hex(0x4DA8FF)
	Red    = draw.Hex(0xFF6B6B)
	Green  = draw.Hex(0x3DDC84)
	Violet = draw.Hex(0xB794FF)
	White  = draw.Hex(0xFFFFFF)
	Shadow = draw.Color{R: 2, G: 4, B: 18, A: 150}
)

// The four text sizes. Small has a bold form for labels.
var (
	Small = draw.Font{Size: 20}
	Label = draw.Font{Size: 20, Bold: true}
	Body  = draw.Font{Size: 26, Bold: true}
	Title = draw.Font{Size: 40, Bold: true}
	Huge  = draw.Font{Size: 64, Bold: true}
)

// Gap is the unit of the spacing grid between neighbouring things.
const Gap = 16

// Backdrop is the background when nothing tints it.
var Backdrop = draw.Backdrop{Base: Night, Lights: [3]draw.Color{draw.Hex(0x2FB6FF), draw.Hex(0x5570FF), draw.Hex(0xA45CFF)}}

// Tinted returns the background lit by up to three colours, side by side.
func Tinted(tints []draw.Color) draw.Backdrop {
	if len(tints) == 0 {
		return Backdrop
	}
	first, last := tints[0], tints[len(tints)-1]
	middle := tints[(len(tints)-1)/2].Mix(tints[len(tints)/2], 0.5)
	return draw.Backdrop{Base: Night.Mix(middle, 0.1/float32(len(tints)*len(tints))), Lights: [3]draw.Color{first, middle, last}}
}

// Card is the style of a panel that holds other things.
var Card = draw.Box{
	Radius: 22, Top: Panel.Mix(Raised, 0.25), Bottom: Panel,
	Edge: Raised, EdgeWidth: 2, Glow: Shadow, Blur: 14, Drop: 6,
}

// LitCard returns Card with a coloured, glowing edge.
func LitCard(light draw.Color) draw.Box {
	card := Card
	card.Edge, card.EdgeWidth = light, 3
	card.Glow, card.Drop = light.Fade(0.4), 0
	return card
}

// Flat returns the style of a plain rounded patch.
func Flat(color draw.Color, radius float32) draw.Box {
	return draw.Box{Radius: radius, Top: color, Bottom: color}
}

// Keycap returns the style of something that can be pressed.
func Keycap(color draw.Color) draw.Box {
	return draw.Box{
		Radius: 16, Top: color.Mix(White, 0.11), Bottom: color, Lip: keycapLip,
		Glow: Shadow, Blur: 8, Drop: 4,
	}
}

const keycapLip = 6

// EaseOut maps steady progress from 0 to 1 onto motion that slows to a stop.
func EaseOut(progress float32) float32 {
	left := 1 - min(max(progress, 0), 1)
	return 1 - left*left*left
}

// Overshoot is like EaseOut, but goes a little too far and settles back.
func Overshoot(progress float32) float32 {
	const spring = 1.9
	left := 1 - min(max(progress, 0), 1)
	return 1 - left*left*((spring+1)*left-spring)
}
