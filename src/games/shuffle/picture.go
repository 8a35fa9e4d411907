package shuffle

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

// picture shows the game in the main menu: a small board, with one tile sliding into the gap.
var picture = func() *draw.Art {
	const side, pitch = 27, 30
	art := &draw.Art{W: 100, H: 100, Layers: []draw.Layer{draw.Rounded(1, 1, 98, 98, 12).Fill(ui.Night)}}
	colors := [...]draw.Color{ui.Red, ui.Accent, ui.Green}
	for tile := range 8 {
		x, y := 6.5+pitch*float32(tile%3), 6.5+pitch*float32(tile/3)
		if tile == 7 {
			x += pitch / 2
		}
		color := colors[tile/3]
		art.Layers = append(art.Layers, draw.Rounded(x, y, side, side, 6).Fill(color.Mix(ui.White, 0.35)).Down(color))
	}
	return art
}()
