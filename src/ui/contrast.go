package ui

import (
	"slices"

	"compuclick/src/draw"
)

var black = draw.Hex(0)

func isDark(c draw.Color) bool { return 299*int(c.R)+587*int(c.G)+114*int(c.B) < 110_000 }

// Sharpen redoes a finished frame in high contrast: black behind with no scenery, dark panels black
// with a white edge, and text black, white or a pale form of its colour.
func Sharpen(list *draw.List) {
	const leastPanel = 30
	list.Backdrop = draw.Backdrop{Base: black, Lights: [3]draw.Color{black, black, black}}
	list.Ops = slices.DeleteFunc(list.Ops, func(op draw.Op) bool { return op.Ornament })
	for i := range list.Ops {
		look := &list.Ops[i].Look
		switch box := &look.Box; {
		case look.Shape != draw.BoxShape && isDark(look.Color):
			look.Color = black.Fade(float32(look.Color.A) / 255)
		case look.Shape == draw.TextShape:
			look.Color = look.Color.Mix(White, 0.6)
		case look.Shape != draw.BoxShape || box.Top.A < 200:
		case !isDark(box.Bottom):
			box.Top, box.Bottom, box.Glow = box.Top.Mix(White, 0.3), box.Top.Mix(White, 0.3), draw.Color{}
		case min(look.W, look.H) >= leastPanel:
			if box.Top, box.Bottom, box.Glow, box.Lip = black, black, (draw.Color{}), 0; box.EdgeWidth == 0 || isDark(box.Edge) {
				box.Edge, box.EdgeWidth = White, 2
			}
		}
	}
}
