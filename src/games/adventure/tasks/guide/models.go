package guide

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

const doorWidth, doorHeight = 1.6, 2.3

var (
	lamplight, dusk = draw.Hex(0xFFE680), draw.Hex(0x4A6FB5)
	roofColors      = [houses]draw.Color{draw.Hex(0x2F7FD6), draw.Hex(0xF07B3C), draw.Hex(0x7B55D6)}
)

// A house's front is at the origin. None looks like any kind of place, since the labels change.
var (
	houseMeshes = func() (all [houses]func() *draw.Mesh) {
		for i := range all {
			all[i] = model.Lazy(func(p mesh.Pen) { drawHouse(p, i) })
		}
		return all
	}()
	// panes are tinted dark or alight.
	panes = model.Lazy(func(p mesh.Pen) {
		p = p.Glow()
		p.At(0, doorHeight/2, 0.03).Panel(doorWidth, doorHeight, model.White)
		sculpt.Oval(p.At(0, houseHeight+0.62, 0.09), 0.3, 0.3, model.White)
		mesh.Pair(func(side float32) {
			for _, height := range [...]float32{1.2, 1.72} {
				p.At(side*1.58, height, 0.04).Panel(0.7, 0.46, model.White)
			}
			for _, height := range [...]float32{1.6, 3.4} {
				p.At(0, height, -houseDepth/2).Turn(side*90).At(0, 0, houseWidth/2+0.03).Panel(1.2, 0.9, model.White)
			}
		})
	})
	// leaf is a door, hinged at the origin.
	leaf = model.Lazy(func(p mesh.Pen) {
		p.At(doorWidth/2, 0, 0).Box(doorWidth, doorHeight, 0.08, model.Red)
		sculpt.Oval(p.At(doorWidth/2, 1.6, 0.05), 0.3, 0.3, model.Cream)
		p.At(doorWidth-0.22, 1, 0.1).Gem(0.1, model.Yellow)
	})
	paving = model.Lazy(func(p mesh.Pen) {
		p.At(0, 0.03, 0).Ring(24, doorRadius-3, doorRadius-2.75, model.Cream)
		p.At(0, 0.03, 0).Ring(16, 0, 1.7, model.Cream)
		p.Around(5, func(p mesh.Pen) { p.At(0, 0.05, 0.8).Turn(25).Stretch(0.6, 1, 1).Ring(6, 0, 0.7, model.Pink) })
		p.At(0, 0.06, 0).Ring(6, 0, 0.25, model.Yellow)
	})
	// bunting hangs from a house's corner to that of the next on its left.
	bunting = model.Lazy(func(p mesh.Pen) {
		const flags, length = 5, 2.7
		from := p.At(houseWidth/2, houseHeight-0.2, 0).Turn(-houseStep / 2)
		for i := range flags {
			share := (float32(i) + 0.5) / flags
			sculpt.Fin(from.At(share*length, -1.8*share*(1-share), 0).Sway(0.2).Glow(), model.Brights[i], -0.26, 0, 0, -0.55, 0.26, 0)
		}
	})
	question = model.Lazy(func(p mesh.Pen) {
		sculpt.Fin(p.Glow(), model.White, sculpt.Round(12, 0.5, 0.5)...)
		sculpt.Fin(p.Glow(), model.White, -0.18, -0.4, 0, -0.75, 0.18, -0.4)
		p.At(0, 0, -0.03).Glow().Text("?", 0.62, 0, model.Ink)
	})
	heart = model.Lazy(func(p mesh.Pen) { sculpt.Fin(p.Glow(), model.Red, sculpt.Heart(0.4)...) })
	cross = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) { p.Turn(side*45).Glow().Patch(0.3, 1.6, model.Ink) })
	})
	balloon = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Egg(p, 0.4, 0.5, 0.4, model.White)
		sculpt.Spike(p.At(0, -1.3, 0), 3, 0.02, 0.9, model.White)
	})
)

func drawHouse(p mesh.Pen, index int) {
	color, roof := view.ChoiceColor(index), roofColors[index]
	middle := p.At(0, 0, -houseDepth/2)
	middle.Rooted(1.5).GradedWalls(houseWidth, houseHeight, houseDepth, 1, color, color.Mix(model.White, 0.5))
	middle.At(0, houseHeight, 0).Box(houseWidth+0.4, 0.18, houseDepth+0.3, model.White)
	middle.At(0, houseHeight+0.18, -0.1).Taper(houseWidth+0.2, 1.3, houseDepth, 0.45, roof)
	middle.At(1.4, houseHeight+0.6, 0).Box(0.5, 1.3, 0.5, model.Cream)
	sculpt.Flat(p.At(0, houseHeight+0.18, 0.07), model.White, -1.1, 0, 1.1, 0, 0, 1.25)
	p.At(0, signHeight, 0.05).Block(3.9, 1.1, 0.1, model.White)
	p.At(0, doorHeight/2+0.05, 0.02).Panel(doorWidth+0.3, doorHeight+0.15, model.White)
	const stripes, stripe = 9, houseWidth / 9.0
	for i := range stripes {
		cloth := [...]draw.Color{roof, model.White}[i%2]
		at := p.At((float32(i)-stripes/2)*stripe, 0, 0)
		at.At(0, 2.72, 0.3).Tilt(30).Patch(stripe, 0.7, cloth)
		sculpt.Flat(at.At(0, 2.55, 0.6).Sway(0.15), cloth, -stripe/2, 0, -stripe/4, -0.2, stripe/4, -0.2, stripe/2, 0)
	}
	mesh.Pair(func(side float32) {
		window := p.At(side*1.58, 0, 0)
		window.At(0, 1.46, 0.02).Panel(0.88, 1.16, model.White)
		window.At(0, 0.55, 0.15).Box(1, 0.28, 0.3, model.DarkWood)
		for i := range 3 {
			window.At(0.32*float32(i-1), 0.92, 0.18).Gem(0.17, [...]draw.Color{model.Pink, model.Leaf, model.Red}[i])
		}
	})
}
