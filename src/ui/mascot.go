package ui

import (
	"slices"

	"compuclick/src/draw"
)

// Mood is the face that Bit, the friendly computer, is making.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Happy
	Worried
	Sorry
	Asleep
)

// Mascot returns Bit in a mood.
func Mascot(mood Mood) *draw.Art { return mascots[mood] }

var mascots = func() [Asleep + 1]*draw.Art {
	glow := draw.Hex(0x6FF5E0)
	shell, shade := Cream, draw.Hex(0xE2C98F)
	body := []draw.Layer{
		draw.Line(50, 20, 50, 9).Stroke(3.5, shade),
		draw.Circle(50, 7, 6).Fill(Red.Mix(White, 0.25)).Down(Red),
		draw.Rounded(1, 42, 14, 24, 6).Fill(Blue),
		draw.Rounded(85, 42, 14, 24, 6).Fill(Blue),
		draw.Rounded(41, 82, 18, 12, 2).Fill(shade.Mix(Night, 0.25)),
		draw.Line(32, 95, 68, 95).Stroke(8, shell).Down(shade),
		draw.Rounded(8, 19, 84, 68, 20).Fill(shade),
		draw.Rounded(8, 18, 84, 64, 20).Fill(White).Down(shell),
		draw.Rounded(15, 25, 70, 50, 14).Fill(Night).Down(Raised),
		draw.Arc(29, 39, 10, 195, 260).Stroke(2.2, White.Fade(0.35)),
		draw.Line(23, 60, 27, 60).Stroke(6, Red.Fade(0.75)),
		draw.Line(73, 60, 77, 60).Stroke(6, Red.Fade(0.75)),
	}
	pen := func(path draw.Path) draw.Layer { return path.Stroke(4, glow) }
	openEyes := []draw.Layer{
		draw.Line(36, 44, 36, 50).Stroke(9, glow), draw.Line(64, 44, 64, 50).Stroke(9, glow),
		draw.Circle(37.2, 43.4, 1.8).Fill(White), draw.Circle(65.2, 43.4, 1.8).Fill(White),
	}
	brows := []draw.Layer{draw.Line(29, 37, 39, 33).Stroke(2.6, glow), draw.Line(71, 37, 61, 33).Stroke(2.6, glow)}
	face := func(parts ...[]draw.Layer) *draw.Art {
		return &draw.Art{W: 100, H: 100, Layers: slices.Concat(body, slices.Concat(parts...))}
	}
	return [...]*draw.Art{
		Calm: face(openEyes, []draw.Layer{pen(draw.Arc(50, 55, 10, 35, 145))}),
		Happy: face([]draw.Layer{
			pen(draw.Arc(35, 48, 6.5, 190, 350)), pen(draw.Arc(65, 48, 6.5, 190, 350)),
			draw.Arc(50, 57, 10, 0, 180).Blob(3, glow),
		}),
		Worried: face(openEyes, brows, []draw.Layer{draw.Circle(50, 63, 4.5).Stroke(3.4, glow)}),
		Sorry:   face(openEyes, brows, []draw.Layer{pen(draw.Arc(50, 71, 9, 220, 320))}),
		Asleep: face([]draw.Layer{
			pen(draw.Arc(35, 45, 6.5, 15, 165)), pen(draw.Arc(65, 45, 6.5, 15, 165)), pen(draw.Line(47, 63, 53, 63)),
		}),
	}
}()

// AppIcon is the picture for the window, the desktop and the packages.
var AppIcon = func() *draw.Art {
	art := &draw.Art{W: 128, H: 128, Layers: []draw.Layer{
		draw.Rounded(2, 2, 124, 124, 28).Fill(draw.Hex(0x4468F0)).Down(draw.Hex(0x5B34B8)),
	}}
	for _, layer := range Mascot(Happy).Layers {
		layer.Path = layer.Path.Place(1, 14, 12)
		art.Layers = append(art.Layers, layer)
	}
	return art
}()
