package model

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
)

var (
	paleSkin, tanSkin, brownSkin, darkSkin = hex(0xFFD9B8), hex(0xF2C096), hex(0xC98C5A), hex(0x9C6440)
	greyHair, brownHair, blackHair         = hex(0xE8E8F0), hex(0x7A4528), hex(0x262238)
)

func drawSkirt(p pen, color draw.Color) { trunkLathe(p, color, 0, 0.34, 0.42, 0.3, 0.29, 0.58) }

func drawApron(p pen, color draw.Color) {
	sculpt.Flat(p.At(0, 0, chestFront+0.012), color, -0.1, 0.9, 0.1, 0.9, 0.18, 0.42, -0.18, 0.42)
}

func drawTie(p pen, color draw.Color) {
	sculpt.Flat(p.At(0, 0, chestFront+0.016), color, 0, 0.94, 0.055, 0.68, 0, 0.61, -0.055, 0.68)
}

func drawMoustache(p pen, color draw.Color) {
	pair(func(side float32) {
		sculpt.Bead(p.At(side*0.09, 0.2, faceFront+0.02).Lean(side*14), 0.115, 0.05, 0.04, color)
	})
}

// Citizens are the people of the Social Dimension: a grandmother, a fisherman, a nurse, a builder, a
// girl with bunches and a cook.
var Citizens = [...]*Person{
	newPerson(personLooks{
		skin: tanSkin, coat: Pink, trousers: hex(0x6A4C93), shoes: DarkWood, size: vec{1, 0.92, 1}, trim: placket,
		head: func(p pen) {
			drawHair(p, greyHair)
			p.At(0, 0.88, -0.16).Pebble(0.2, greyHair)
			sculpt.Tube(p, 3, vec{-0.32, 0.86, -0.16}, vec{0.32, 1.02, -0.16}, 0.025, 0.025, Red)
		},
	}),
	newPerson(personLooks{
		skin: brownSkin, coat: Green, trousers: DarkWood, socks: brownSkin, shoes: Blue, size: vec{1, 1.05, 1}, trim: placket,
		head: func(p pen) {
			drawHair(p, blackHair)
			sculpt.Shaded(p.At(0, 0.62, -0.03).Tilt(-14), 10, DarkWood, hex(0xFFE3A0), 0, 0.05, 0.8, 0, 0.4, 0.26, 0, 0.44)
		},
	}),
	newPerson(personLooks{
		skin: darkSkin, coat: hex(0x8FE3F0), trousers: hex(0x8FE3F0), socks: White, shoes: White, size: vec{0.96, 1.06, 0.96},
		trim: func(p pen) {
			drawSkirt(p, hex(0x8FE3F0))
			drawApron(p, White)
		},
		head: func(p pen) {
			drawHair(p, blackHair)
			p.At(0, 0.5, -0.52).Pebble(0.22, blackHair)
			hat := p.At(0, 0.72, 0.12).Tilt(-10)
			hat.Taper(0.44, 0.22, 0.26, 1.2, White)
			sculpt.Flat(hat.At(0, 0.13, 0.165), Red, sculpt.Heart(0.075)...)
		},
	}),
	newPerson(personLooks{
		skin: tanSkin, coat: Orange, trousers: hex(0x3A62B8), shoes: DarkWood, size: vec{1.16, 1.04, 1.14},
		trim: func(p pen) { drawBelt(p, 0.66, 0.74, hex(0xF4FF7A)) },
		head: func(p pen) {
			drawHair(p, brownHair)
			drawMoustache(p, brownHair)
			helmet := p.At(0, 0.56, -0.03).Tilt(-12)
			helmet.Lathe(10, Yellow, 0, 0, 0.62, 0, 0.49, 0.06, 0.42, 0.28, 0.22, 0.4, 0, 0.43)
		},
	}),
	newPerson(personLooks{
		skin: paleSkin, coat: Yellow, trousers: Red, socks: White, shoes: Red, size: vec{0.8, 0.8, 0.8},
		trim: func(p pen) { drawSkirt(p, Red) },
		head: func(p pen) {
			drawHair(p, brownHair)
			drawFringe(p, brownHair)
			pair(func(side float32) {
				bunch := p.At(side*0.44, 0.62, -0.08).Sway(0.15)
				bunch.Gem(0.11, Red)
				sculpt.Bead(bunch.Lean(-side*38).At(side*0.06, -0.22, 0), 0.15, 0.27, 0.15, brownHair)
			})
		},
	}),
	newPerson(personLooks{
		skin: paleSkin, coat: White, trousers: Ink, shoes: Ink, size: vec{1.14, 0.98, 1.14},
		trim: func(p pen) { drawApron(p, Red) },
		head: func(p pen) {
			drawHair(p, blackHair)
			drawChefsHat(p.At(0, hairline+0.04, -0.03).Tilt(-10))
		},
	}),
}

func drawChefsHat(p pen) {
	sculpt.Shaded(p, 8, hex(0xD5E6FF), White, 0.43, -0.02, 0.38, 0.24, 0.54, 0.36, 0.48, 0.56, 0, 0.66)
}

// Schoolchild finds school hard, and has a bag that is too big.
var Schoolchild = newPerson(personLooks{
	skin: tanSkin, coat: White, trousers: hex(0x59648C), socks: White, shoes: Ink, size: vec{0.8, 0.8, 0.8},
	back: backItem{move: joltBag, moving: func(p pen) { schoolBag(hex(0x3FA37A), Yellow)(p.At(0, 0.08, 0).Scale(1.45)) }},
	trim: func(p pen) {
		drawTie(p, hex(0x2A3F9E))
		pair(func(side float32) {
			p.At(side*0.17, 0.78, chestFront-0.025).Turn(side*35).Panel(0.07, 0.3, hex(0x3FA37A))
		})
	},
	head: func(p pen) {
		drawHair(p, blackHair)
		drawFringe(p, blackHair)
		sculpt.Spike(p.At(0, 0.78, -0.12).Sway(0.2).Lean(-25), 4, 0.06, 0.24, blackHair)
	},
})
