package model

import (
	"math/rand/v2"

	"compuclick/src/draw"
)

// prop is a piece of scenery, no more than propRadius from its foot.
type prop func(p pen, rng *rand.Rand)

const propRadius = 6

func between(rng *rand.Rand, least, most float32) float32 { return least + (most-least)*rng.Float32() }

func bright(rng *rand.Rand) draw.Color { return Brights[rng.IntN(len(Brights))] }

func anyOf(rng *rand.Rand, characters string) string {
	all := []rune(characters)
	return string(all[rng.IntN(len(all))])
}

// flats is a block with rows of windows.
func flats(p pen, w, h, d float32, color draw.Color) {
	p.Box(w, h, d, color)
	for y := h - 1.5; y > max(0.9, h-17); y -= 2.4 {
		p.At(0, y, 0).Walls(w-0.9, 1, d+0.08, 1, color.Mix(hex(0x24407A), 0.65))
		p.At(0, y, 0).Walls(w+0.08, 1, d-0.9, 1, color.Mix(hex(0x24407A), 0.65))
	}
}

func tower(p pen, rng *rand.Rand) {
	w, h := between(rng, 5, 8), between(rng, 44, 58)
	color := bright(rng)
	flats(p.At(0, -45, 0), w, h, w, color.Mix(White, 0.62))
	p.At(0, h-45, 0).Taper(w*0.7, 1.4, w*0.7, 0.8, color)
	p.At(0, h-45, 0).Cone(4, 0.25, 6, White)
}

func cloud(p pen, rng *rand.Rand) {
	p = p.At(0, between(rng, -12, 12), 0).Stretch(1, 0.6, 1)
	p.Pebble(3, White)
	pair(func(side float32) { p.At(side*3, -0.6, side).Pebble(2.2, White) })
}

// floating returns a prop of one of some characters, hanging in the air.
func floating(characters string, glows bool) prop {
	return func(p pen, rng *rand.Rand) {
		if p = p.At(0, between(rng, 1, 11), 0).Turn(between(rng, -25, 25)).Lean(between(rng, -14, 14)); glows {
			p = p.Glow()
		}
		p.Text(anyOf(rng, characters), between(rng, 4, 6), 1, bright(rng))
	}
}

// island returns a prop that stands on a stack of rock.
func island(rock, top draw.Color, on prop) prop {
	return func(p pen, rng *rand.Rand) {
		p = p.At(0, between(rng, -1.5, 1), 0)
		p.Lathe(7, rock, 6.5, -40, 4.4, -7, 5.6, -0.8)
		p.Lathe(7, top, 5.6, -0.8, 5.2, 0, 0, 0)
		on(p, rng)
	}
}

func grove(crowns ...draw.Color) prop {
	return func(p pen, rng *rand.Rand) {
		p.Turn(between(rng, 0, 120)).Around(3, func(p pen) {
			tree(p.At(0, 0, 2.5).Scale(between(rng, 1, 1.7)), crowns[rng.IntN(len(crowns))])
		})
	}
}

func tree(p pen, crown draw.Color) {
	p.Walls(0.4, 2, 0.4, 0.7, DarkWood)
	p.At(0, 2.9, 0).Pebble(1.5, crown)
}

func lantern(p pen) {
	p.Glow().Band(6, 0.3, -0.5, 0.62, -0.15, Red, Orange)
	p.Glow().Band(6, 0.62, -0.15, 0.62, 0.15, Orange, Orange)
	p.Glow().Band(6, 0.62, 0.15, 0.3, 0.5, Orange, Red)
	p.Lathe(6, Yellow, 0.32, 0.5, 0, 0.62)
	p.At(0, -1, 0).Walls(0.14, 0.55, 0.14, 1, Yellow)
}

func pagoda(p pen, rng *rand.Rand) {
	w := float32(5)
	for range 2 + rng.IntN(3) {
		p.Walls(w, 2.4, w, 1, Red)
		p.At(0, 0.8, 0).Glow().Walls(w*0.35, 1.1, w+0.06, 1, hex(0xFFE29A))
		p.At(0, 2.2, 0).Taper(w*1.6, 1.1, w*1.6, 0.45, hex(0x2F6F6A))
		p, w = p.At(0, 3, 0), w*0.8
	}
	p.Cone(4, 0.5, 2.6, Yellow)
}

func skyLanterns(p pen, rng *rand.Rand) {
	p.Around(3, func(p pen) { lantern(p.At(0, between(rng, 0, 13), 3).Scale(between(rng, 1.3, 2.1))) })
}

func scroll(p pen, rng *rand.Rand) {
	p = p.At(0, between(rng, 4, 8), 0)
	p.Block(4, 10, 0.1, hex(0xFFF8E8))
	pair(func(end float32) {
		p.At(0, end*5, 0).Block(5, 0.5, 0.5, DarkWood)
		p.At(0, end*2.1, -0.1).Text(anyOf(rng, "山中王田上"), 2.8, 0, Ink)
	})
}

func bamboo(p pen, rng *rand.Rand) {
	p.Around(5, func(p pen) {
		p = p.At(0, 0, between(rng, 1.5, 4)).Lean(between(rng, -6, 6))
		for joint := range 3 {
			p.Lathe(4, Leaf.Mix(Yellow, 0.15*float32(joint)), 0.42, 0, 0.3, 4.2)
			p = p.At(0, 4.2, 0).Turn(130)
			p.Tilt(65).Stretch(1, 1, 0.2).Lathe(3, hex(0x2E8F4E), 0, 0, 0.6, 1, 0, 2.8)
		}
	})
}

func inkPeak(p pen, rng *rand.Rand) {
	h := between(rng, 6, 20)
	p.Band(6, 7, -35, 4.6, h*0.3, hex(0xE8D9C0), hex(0x7C86A3))
	p.Band(6, 4.6, h*0.3, 2.4, h, hex(0x7C86A3), hex(0x39405F))
	p.Lathe(6, hex(0x39405F), 2.4, h, 0, h+1.8)
	p.At(0, h*0.25, 0).Stretch(1, 0.14, 1).Glow().Pebble(6.5, hex(0xFFF6E6))
}

func inkBrush(p pen, _ *rand.Rand) {
	p = p.Lean(12)
	p.Lathe(6, Ink, 0, 0, 0.9, 1.8)
	p.Lathe(6, Cream, 0.9, 1.8, 0.6, 3.6)
	p.At(0, 3.6, 0).Rod(6, 0.55, 10, Wood)
}

// book lies on its back, with its spine to the left.
func book(p pen, w, h, d float32, cover draw.Color) {
	p.Box(w, h*0.16, d, cover)
	p.At(0, h*0.84, 0).Box(w, h*0.16, d, cover)
	p.Walls(w-h*0.3, h, d-h*0.3, 1, Cream)
	p.At(h*0.1-w/2, h*0.16, 0).Walls(h*0.2, h*0.68, d, 1, cover)
}

func bookPile(p pen, rng *rand.Rand) {
	for i := range 5 {
		book(p.At(0, float32(i)*1.7-5, 0).Turn(between(rng, -40, 40)), 6.5, 1.7, 8, bright(rng))
	}
}

func bookshelf(p pen, rng *rand.Rand) {
	p.At(0, -1, 0).Box(10.5, 0.8, 5.5, Wood)
	for i := range 5 {
		h := between(rng, 6, 10)
		spine := p.At(float32(i-2)*1.9, -0.2, 0)
		spine.Box(1.75, h, 4.6, bright(rng))
		spine.At(0, h*0.7, 0).Walls(1.8, 0.6, 4.66, 1, Cream)
	}
}

func letterBlock(p pen, size float32, letter string, color draw.Color) {
	p.Box(size, size, size, color)
	p.At(0, size/2, 0).Around(4, func(p pen) { p.At(0, 0, -size*0.51).Text(letter, size*0.62, 0, White) })
}

func letterBlocks(p pen, rng *rand.Rand) {
	p = p.At(0, between(rng, -5, 0), 0)
	for range 1 + rng.IntN(3) {
		letterBlock(p.Turn(between(rng, -30, 30)), 4.6, anyOf(rng, "ABCEFRSTUZ"), bright(rng))
		p = p.At(between(rng, -1, 1), 4.6, 0)
	}
}

func pencil(p pen, color draw.Color) {
	p.Rod(6, 1, 1, Pink)
	p.Lathe(6, color, 1, 1, 1, 7)
	p.Lathe(6, hex(0xF5D7A8), 1, 7, 0.35, 8.6)
	p.Lathe(6, Ink, 0.35, 8.6, 0, 9.5)
}

func pencilPot(p pen, rng *rand.Rand) {
	p.At(0, -5, 0).Rod(8, 3.2, 7, bright(rng).Mix(White, 0.4))
	p.Around(4, func(p pen) { pencil(p.At(0, between(rng, -1, 1), 1.3).Tilt(12).Stretch(0.8, 1.2, 0.8), bright(rng)) })
}

func solid(p pen, rng *rand.Rand) {
	p, color := p.At(0, between(rng, -3, 8), 0).Turn(between(rng, 0, 90)).Tilt(between(rng, -25, 25)).Scale(between(rng, 2, 3.4)), bright(rng)
	switch rng.IntN(6) {
	case 0:
		p.Block(1.7, 1.7, 1.7, color)
	case 1:
		p.Ball(1.2, color)
	case 2:
		p.Cone(10, 1.1, 2.2, color)
	case 3:
		p.Rod(10, 0.9, 2, color)
	case 4:
		p.Taper(2, 1.9, 2, 0, color)
	default:
		p.Gem(1.4, color)
	}
}

func barChart(p pen, rng *rand.Rand) {
	for i := range 4 {
		p.At(float32(i)*2.4-3.6, -30, 0).Box(2, 28+float32(i)*2+between(rng, 0, 5), 2, Brights[i+2])
	}
}

func ruler(p pen, rng *rand.Rand) {
	p = p.At(0, -6, 0).Lean(between(rng, -15, 15))
	p.Box(3, 20, 0.4, Yellow)
	for mark := range 19 {
		length := 0.6 + 0.6*float32(mark%2)
		p.At(length/2-1.5, float32(mark+1), -0.22).Turn(180).Panel(length, 0.14, Ink)
	}
}

func abacus(p pen, rng *rand.Rand) {
	pair(func(side float32) { p.At(side*4.6, -3, 0).Box(0.7, 11.5, 0.9, DarkWood) })
	for row := range 4 {
		wire, slid := p.At(0, float32(row)*2.3, 0), rng.IntN(4)
		wire.Block(9, 0.16, 0.16, Steel)
		for bead := range 4 {
			x := float32(bead)*1.2 - 3.6
			if bead > slid {
				x += 3.6
			}
			wire.At(x, 0, 0).Lean(90).Lathe(6, Brights[row*2], 0, -0.6, 0.95, 0, 0, 0.6)
		}
	}
}

func estate(p pen, rng *rand.Rand) {
	pair(func(side float32) {
		flats(p.At(side*2.1, 0, side), 3.8, between(rng, 7, 19), 4.4, bright(rng).Mix(White, 0.5))
	})
}

func clockTower(p pen, _ *rand.Rand) {
	p.Box(3, 11, 3, hex(0xD9714E))
	p.At(0, 11, 0).Box(3.5, 0.5, 3.5, Cream)
	p.At(0, 11.5, 0).Lathe(8, Cream, 1.2, 0, 1.2, 1.8, 0.6, 2.7, 0.1, 3, 0, 5)
	p.At(0, 9, 0).Around(4, func(p pen) {
		p.At(0, 0, 1.53).Tilt(90).Ring(10, 0, 1.1, White)
		p.At(0, 0.35, 1.57).Panel(0.16, 0.8, Ink)
		p.At(0.25, 0, 1.57).Panel(0.6, 0.16, Ink)
	})
}

func stalls(p pen, rng *rand.Rand) {
	pair(func(side float32) {
		stall, color := p.At(side*2.3, 0, side*1.5), bright(rng)
		stall.Box(3.4, 1.2, 2.2, Wood)
		stall.Walls(0.2, 3.2, 0.2, 1, DarkWood)
		for i := range 4 {
			stall.At(float32(i)-1.5, 3.1, 0).Tilt(-14).Block(1, 0.2, 3, [...]draw.Color{color, White}[i%2])
			stall.At(float32(i)*0.8-1.2, 1.5, -0.5).Gem(0.45, bright(rng))
		}
	})
}

// junk is a sailing boat.
func junk(p pen, rng *rand.Rand) {
	p = p.Turn(between(rng, 50, 130))
	p.At(0, -0.3, 0).Taper(2, 1.7, 7, 1.4, DarkWood)
	for i, height := range [...]float32{4, 6.5, 4.8} {
		mast := p.At(0, 1.4, float32(i-1)*3)
		mast.Walls(0.16, height+0.8, 0.16, 1, Ink)
		mast.At(0, 0.8, 0).Taper(0.1, height, 2.8, 0.45, Red)
	}
}

func ferry(p pen, rng *rand.Rand) {
	p = p.Turn(between(rng, 50, 130))
	p.Stretch(0.42, 1, 1).Lathe(8, hex(0x1F8A55), 4.6, -0.3, 5.6, 1.3, 0, 1.3)
	flats(p.At(0, 1.3, 0), 3.2, 2.6, 7.4, White)
	p.At(0, 3.9, 0).Rod(6, 0.6, 1.5, Cream)
}

func chip(p pen, body, light draw.Color) {
	p.Box(5, 1, 5, body)
	p.At(0, -0.03, 0).Glow().Box(2.6, 1.06, 2.6, light)
	for i := range 3 {
		p.At(float32(i-1)*1.5, 0.3, 0).Box(0.5, 0.3, 6.6, Steel)
		p.At(0, 0.3, float32(i-1)*1.5).Box(6.6, 0.3, 0.5, Steel)
	}
}

func looseChip(p pen, rng *rand.Rand) {
	chip(p.At(0, between(rng, -2, 9), 0).Turn(between(rng, -40, 40)).Tilt(-between(rng, 40, 90)).Scale(1.2), hex(0x353A70), bright(rng))
}

func capacitor(p pen, rng *rand.Rand) {
	h, light := between(rng, 0, 12), bright(rng)
	p.Band(8, 2.6, -35, 2.6, h, hex(0x1A1440), hex(0x4A3FA0))
	p.At(0, h, 0).Rod(8, 2.6, 0.6, Steel)
	p.Glow().Lathe(8, light, 2.7, h-2, 2.7, h-1.4)
	p.Glow().Lathe(8, light, 2.7, h-3.4, 2.7, h-3.1)
}

func servers(p pen, rng *rand.Rand) {
	rack(p.At(0, -22, 0).Scale(2.2), between(rng, 11, 17), [...]draw.Color{Cyan, Pink, Green}[rng.IntN(3)])
}

func static(p pen, rng *rand.Rand) {
	for range 7 {
		p.At(between(rng, -3, 3), between(rng, -4, 12), between(rng, -3, 3)).Glow().
			Block(between(rng, 0.8, 5), between(rng, 0.3, 0.9), 0.8, [...]draw.Color{Cyan, hex(0xFF3FA4), Violet}[rng.IntN(3)])
	}
}

func volcano(p pen, rng *rand.Rand) {
	h := between(rng, -2, 9)
	p.Band(6, 8, -30, 2.2, h, hex(0xC2452A), hex(0x3A1C2A))
	p.At(0, h, 0).Glow().Ring(6, 0, 2.2, Orange)
	flame(p.At(0, h, 0).Scale(2))
}
