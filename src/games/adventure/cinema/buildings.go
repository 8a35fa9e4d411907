package cinema

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
)

// Buildings and furniture have their fronts toward −z, where the camera is.

// pane adds a rectangle that faces the camera.
func pane(p pen, w, h float32, color draw.Color) { p.Turn(180).Panel(w, h, color) }

// disc adds a ring, or with no inner radius a disc, that faces the camera.
func disc(p pen, sides int, inner, outer float32, color draw.Color) {
	p.Tilt(-90).Ring(sides, inner, outer, color)
}

func drawSchool(p pen) {
	brick, glass := hex(0xF08A5D), hex(0x4DA8FF)
	p.Box(12, 5.6, 4, model.Cream)
	p.At(0, 5.6, 0).Taper(12.8, 1, 4.8, 0.82, model.Red)
	p.At(0, 2.75, 0).Box(12.2, 0.25, 4.2, brick)
	pair(func(side float32) {
		for i := range 6 {
			window := p.At(side*(2.6+1.3*float32(i%3)), 1.6+2.6*float32(i/3), -2.02)
			pane(window, 1.05, 1.45, model.White)
			pane(window.At(0, 0, -0.02), 0.85, 1.25, glass)
		}
		for i := range 4 {
			p.Turn(side*90).At(1.6*float32(i%2)-0.8, 1.6+2.6*float32(i/2), 6.02).Panel(0.9, 1.25, glass)
		}
	})
	tower := p.At(0, 0, -1)
	tower.Box(3.6, 7.6, 3, brick)
	tower.At(0, 7.6, 0).Taper(4.4, 1.7, 3.8, 0, model.Red)
	front := tower.At(0, 0, -1.52)
	pane(front.At(0, 1.15, 0), 1.9, 2.3, model.DarkWood)
	front.At(0, 2.4, -0.3).Taper(2.8, 0.5, 1.2, 0.6, model.Red)
	front.At(0, 4, 0).Block(3.2, 1.4, 0.2, hex(0x2F5BD8))
	front.At(0, 4, -0.13).Glow().Text("ABC", 1, 0, model.White)
	clock := front.At(0, 6.1, -0.02)
	disc(clock, 14, 0, 0.95, model.White)
	pane(clock.At(0, 0.3, -0.03), 0.13, 0.7, model.Ink)
	pane(clock.At(-0.22, 0, -0.03), 0.5, 0.13, model.Ink)
}

func drawUniversity(p pen) {
	p.Rod(12, 5.6, 0.3, model.White)
	p.Rod(12, 5, 0.6, model.White)
	p.Rod(10, 3.4, 5, model.Blue)
	p.Turn(18).Around(10, func(p pen) { p.At(0, 0, 4.3).Lathe(6, model.White, 0.34, 0, 0.28, 5) })
	p.At(0, 5, 0).Rod(12, 5, 1.6, model.White)
	p.At(0, 6.6, 0).Lathe(12, hex(0x2FD0C8), 3.8, 0, 3.2, 1.6, 1.8, 2.7, 0, 3.1)
	p.At(0, 9.6, 0).Cone(5, 0.3, 2, model.Yellow)
	p.At(0, 5.8, -5).Block(5, 1.8, 0.5, hex(0x2F5BD8))
	p.At(0, 5.8, -5.28).Glow().Text("ASTU", 1.25, 0, model.White)
}

func drawTree(p pen, crown draw.Color) {
	p.Walls(0.45, 2.4, 0.45, 0.6, model.DarkWood)
	p = p.Sway(0.03)
	p.At(0, 3.3, 0).Ball(1.4, crown)
	pair(func(side float32) { p.At(side*1.1, 2.6, -0.3*side).Pebble(1, crown.Mix(model.White, 0.18)) })
}

func drawFlowerBed(p pen) {
	p.Box(3, 0.35, 0.9, model.White)
	p.At(0, 0.35, 0).Taper(2.8, 0.3, 0.8, 0.85, model.Leaf)
	for i := range 6 {
		p.At(0.46*float32(i)-1.15, 0.72, 0.2*scatter(i, 0)).Gem(0.16, model.Brights[i%3])
	}
}

const seatHeight = 0.5

func drawBench(p pen) {
	p.At(0, seatHeight-0.1, 0).Box(2.9, 0.1, 0.7, hex(0x2E9E8F))
	pair(func(side float32) { p.At(side*1.2, 0, 0).Box(0.16, seatHeight-0.1, 0.6, model.Cream) })
}

func drawRack(p pen) {
	p.Box(2.4, 6, 1.6, hex(0x4A5184))
	for i := range 6 {
		shelf := p.At(0, 0.8+0.9*float32(i), -0.82)
		pane(shelf, 2.1, 0.65, hex(0x1C2048))
		pane(shelf.At(-0.35, 0, -0.02).Glow(), 0.9+0.3*scatter(i, 0), 0.16, model.Cyan)
		pane(shelf.At(0.75, 0, -0.02).Glow(), 0.22, 0.22, model.Brights[i])
	}
}

// junk is a sailing boat, seen from the side.
var junk = model.Lazy(func(p pen) {
	p.At(0, -0.3, 0).Taper(7, 1.6, 2, 1.35, model.DarkWood)
	p.At(3.4, 1.3, 0).Box(2.2, 0.9, 2.4, model.Wood)
	for i, height := range [...]float32{4, 6.5, 4.6} {
		mast := p.At(float32(i-1)*2.9-0.4, 1.3, 0)
		mast.Walls(0.16, height+1.4, 0.16, 1, model.Ink)
		for batten := range 4 {
			width := 2.8 - 0.42*float32(batten)
			mast.At(0.12*float32(batten), 1+height*float32(batten)/4, -0.15).Taper(width, height/4-0.08, 0.1, 0.88, model.Red)
		}
	}
})

// boat sails the junk to and fro, well to the right of anyone on the quay.
func (k *take) boat(at vec) {
	k.put(junk(), at.Add(vec{2 * wave(k.clock/40), seaLevel + 0.12*wave(k.clock/3), 0}), 0.2, 1)
}
