package model

import (
	"compuclick/src/draw"
	"compuclick/src/wardrobe"
)

// What the shop sells for Martin. The empty ID is what he wears otherwise. He is mostly seen from
// behind, so everything has something to show there.

// hairline is the height that a hat is drawn from.
const hairline = 1.66

var gold, scarlet = hex(0xFFC21F), hex(0xE02F3C)

var hats = map[wardrobe.ThingID]func(pen){
	"": func(p pen) { p.At(0.1, 0.06, 0.05).Lean(25).Taper(0.2, 0.22, 0.2, 0, martinsHair) },
	wardrobe.MartinCap: func(p pen) {
		p.At(0, -0.08, -0.01).Taper(0.73, 0.2, 0.68, 0.94, Red)
		p.At(0, 0.12, -0.01).Taper(0.686, 0.12, 0.64, 0.6, Red)
		p.At(0, 0.24, 0).Pebble(0.05, Yellow)
		p.At(0, -0.02, 0.45).Tilt(-18).Box(0.62, 0.05, 0.3, Blue)
		p.At(0, 0.07, 0.33).Panel(0.26, 0.1, White)
		p.At(0, -0.06, -0.35).Box(0.3, 0.07, 0.03, White)
	},
	wardrobe.MartinCowboyHat: func(p pen) {
		leather := hex(0xB9753F)
		p.Box(0.76, 0.05, 1.04, leather)
		pair(func(side float32) { p.At(side*0.49, 0.09, 0).Lean(-side*28).Block(0.3, 0.05, 0.9, leather) })
		p.Taper(0.64, 0.4, 0.6, 0.78, leather)
		p.At(0, 0.05, 0).Taper(0.65, 0.1, 0.61, 0.95, DarkWood)
		p.At(0, 0.17, 0.3).Glow().Gem(0.08, Yellow)
	},
	wardrobe.MartinWizardHat: func(p pen) {
		p = p.At(0, 0.06, 0).Tilt(-6)
		p.Rod(10, 0.62, 0.04, Violet)
		p.Lathe(8, Violet, 0.46, 0, 0.17, 0.5, 0, 0.5)
		p.Band(8, 0.45, 0.05, 0.385, 0.16, Yellow, Yellow)
		tip := p.At(0, 0.45, 0).Lean(28)
		tip.Cone(8, 0.18, 0.4, Violet)
		tip.At(0, 0.42, 0).Glow().Gem(0.09, Yellow)
		p.Around(4, func(p pen) { p.At(0, 0.3, 0.29).Glow().Gem(0.06, White) })
	},
	wardrobe.MartinCrown: func(p pen) {
		p.At(0, 0.02, 0).Rod(8, 0.39, 0.16, gold)
		p.At(0, 0.18, 0).Ball(0.24, scarlet)
		p.Around(6, func(p pen) {
			p.At(0, 0.16, 0.31).Tilt(14).Taper(0.26, 0.3, 0.09, 0, gold)
			p.At(0, 0.46, 0.385).Glow().Gem(0.05, White)
			p.At(0, 0.1, 0.38).Glow().Gem(0.055, Cyan)
		})
	},
}

type shirt struct {
	cloth, trousers draw.Color
	trim            func(pen)
}

var shirts = map[wardrobe.ThingID]shirt{
	"": {hex(0x2F7BFF), hex(0x27305C), placket},
	wardrobe.MartinFootballShirt: {hex(0x25B85C), White, func(p pen) {
		pair(func(side float32) { p.At(side*0.21, 0.56, 0).Box(0.06, 0.56, 0.385, White) })
		chest := p.At(0, 0.84, 0.195)
		chest.At(0, 0.13, 0).Panel(0.2, 0.06, White)
		chest.At(-0.02, -0.02, 0).Lean(-20).Panel(0.06, 0.3, White)
	}},
	wardrobe.MartinTigerShirt: {Orange, Orange, func(p pen) {
		for i := range 3 {
			p.At(0, 0.6+0.16*float32(i), 0).Box(0.58, 0.06, 0.385, Ink)
		}
		p.At(0, 0.8, 0.2).Panel(0.24, 0.46, Cream)
		tail := p.At(0, 0.56, -0.15).Tilt(-135)
		for i, fur := range []draw.Color{Orange, Ink, Orange, Ink} {
			tail.At(0, 0.14*float32(i), 0).Box(0.1, 0.14, 0.1, fur)
		}
	}},
	wardrobe.MartinSpaceSuit: {White, hex(0xD5DCF0), func(p pen) {
		p.At(0, 0.56, 0).Box(0.56, 0.08, 0.38, Orange)
		p.At(0, 0.76, 0.19).Box(0.34, 0.2, 0.06, Ink)
		for i, light := range []draw.Color{Red, Yellow, Cyan} {
			p.At(0.1*float32(i-1), 0.86, 0.225).Glow().Panel(0.06, 0.08, light)
		}
		pair(func(side float32) { p.At(side*0.37, 1.06, 0).Box(0.22, 0.1, 0.24, Orange) })
	}},
	wardrobe.MartinArmour: {gold, Steel, func(p pen) {
		p.At(0, 0.56, 0).Box(0.56, 0.09, 0.38, DarkWood)
		p.At(0, 0.88, 0.19).Stretch(1, 1.3, 0.5).Glow().Gem(0.12, Cyan)
		pair(func(side float32) {
			shoulder := p.At(side*0.41, 1.03, 0).Lean(side * 25)
			shoulder.Taper(0.32, 0.15, 0.36, 0.65, gold)
			shoulder.At(0, 0.15, 0).Cone(4, 0.07, 0.16, White)
		})
	}},
}

var backs = map[wardrobe.ThingID]func(pen){
	"": func(p pen) {
		p.At(0, 0.64, -0.29).Box(0.44, 0.44, 0.24, Yellow)
		p.At(0, 0.68, -0.43).Box(0.3, 0.2, 0.06, Orange)
	},
	wardrobe.MartinShell: func(p pen) {
		shell := p.At(0, 0.8, -0.18).Stretch(1, 1.1, 1).Tilt(-90)
		shell.Rod(12, 0.39, 0.06, Cream)
		shell.Band(6, 0.38, 0.06, 0.18, 0.26, Leaf, hex(0x1B8A55))
		shell.At(0, 0.26, 0).Cone(6, 0.18, 0.04, hex(0xB4EC51))
	},
	wardrobe.MartinCape: func(p pen) {
		cape := p.At(0, 1.12, -0.22).Tilt(24).At(0, -0.86, 0)
		cape.Taper(0.94, 0.86, 0.06, 0.55, scarlet)
		cape.At(0, 0.45, -0.035).Turn(180).Lean(45).Glow().Panel(0.22, 0.22, Yellow)
	},
	wardrobe.MartinWings: func(p pen) {
		pair(func(side float32) {
			for i, plume := range []draw.Color{White, hex(0xD5F1FF), hex(0x9ADBFF), Blue} {
				n := float32(i)
				feather := p.At(side*0.06, 0.92, -0.22-0.03*n).Turn(side * 18).Lean(side * (52 + 20*n))
				feather.At(0, 0.5-0.06*n, 0).Stretch(0.15, 0.52-0.06*n, 0.04).Glow().Pebble(1, plume)
			}
		})
	},
	wardrobe.MartinJetpack: func(p pen) {
		p.At(0, 0.72, -0.24).Box(0.4, 0.3, 0.14, Ink)
		pair(func(side float32) {
			tank := p.At(side*0.18, 0.64, -0.38)
			tank.Rod(8, 0.15, 0.42, White)
			tank.At(0, 0.14, 0).Rod(8, 0.158, 0.08, Blue)
			tank.At(0, 0.42, 0).Cone(8, 0.15, 0.2, Red)
			tank.At(0, -0.08, 0).Rod(8, 0.11, 0.08, Steel)
			tank.At(0, -0.08, 0).Lean(180).Glow().Cone(6, 0.1, 0.36, Orange)
		})
	},
}
