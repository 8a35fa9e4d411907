package model

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/stage"
)

// Bosses are at their full size, by the stage that each first keeps.
var Bosses = map[stage.ID]Figure{
	stage.Prologue: bigBeetle(),
	stage.Chinese:  inkDragon(),
	stage.English:  jumbleBook(),
	stage.Maths:    miscalculator(),
	stage.Social:   kraken(),
	stage.Final2:   Computer(true),
	stage.Inferno:  firewall(),
}

// Corruption is what a boss that has risen again wears.
var Corruption = Figure{
	{At: vec{0, 7.6, 0}, Spin: 0.8, Mesh: Lazy(func(p pen) {
		p.Around(7, func(p pen) { p.At(0, 0, 1.6).Tilt(18).Glow().Cone(4, 0.5, 1.7, hex(0xFF3FA4)) })
	})},
	{At: vec{0, 3, 0}, Spin: -1.3, Shift: vec{0, 1, 0}, Rate: 0.3, Mesh: Lazy(func(p pen) {
		p.Lean(14).Around(8, func(p pen) { p.At(0, 0, 4.8).Lean(30).Glow().Block(0.6, 0.6, 0.6, Cyan) })
	})},
}

func bigBeetle() Figure {
	const size = 2.7
	figure := beetle(hex(0xE0407B), func(p pen) {
		p.At(0, 1.42, 0.3).Rod(6, 0.36, 0.16, Yellow)
		p.At(0, 1.56, 0.3).Around(6, func(p pen) { p.At(0, 0, 0.28).Cone(4, 0.11, 0.32, Yellow) })
		pair(func(side float32) { p.At(side*0.35, 0.42, 1.2).Turn(-side*22).Tilt(88).Cone(4, 0.15, 0.7, Cream) })
	})
	for i, small := range figure {
		figure[i].Shift, figure[i].Rate = small.Shift.Mul(size), small.Rate/3
		figure[i].Mesh = Lazy(func(p pen) { p.Scale(size).Mesh(small.Mesh()) })
	}
	return figure
}

func inkDragon() Figure {
	scales := hex(0x2B3A78)
	figure := Figure{{At: vec{0, 4.4, 1}, Shift: vec{0, 0.35, 0}, Swing: vec{0.1, 0, 0}, Rate: 0.5, Mesh: Lazy(func(p pen) {
		p.Block(2.6, 2, 2.2, scales)
		p.At(0, -0.2, 1.8).Block(2, 0.9, 1.8, scales)
		p.At(0, -1.35, 1.5).Tilt(14).Block(1.7, 0.4, 2, Red)
		Teeth(p.At(0, -0.62, 2.6), 5, 1.9)
		Eyes(p.At(0, 0.62, 1.12), 1.4, 0.42)
		p.Tilt(90).Around(9, func(p pen) { p.At(0, -0.8, 1.1).Tilt(105).Cone(4, 0.6, 1.5, Red) })
		pair(func(side float32) {
			p.At(side*0.8, 1, 0).Lean(side*20).Cone(5, 0.3, 2.4, Yellow)
			p.At(side*1.15, 2, 0).Lean(side*65).Cone(4, 0.18, 1, Yellow)
			p.At(side*0.9, 0, 2.5).Lean(side*105).Cone(4, 0.12, 2.4, Yellow)
		})
	})}}
	for i := range 11 {
		n := float32(i)
		size := 1.25 - 0.07*n
		figure = append(figure, Limb{
			At: vec{4 * Wave(n/9), 2.9 - 1.5*Wave(n/13) + n*n*0.03, -0.6 - 0.45*n}, Shift: vec{0.3, 0.4, 0}, Rate: 0.5, Phase: -0.12 * (n + 1),
			Mesh: Lazy(func(p pen) {
				p.Ball(size, [...]draw.Color{scales, hex(0x3D57A8)}[i%2])
				p.At(0, size*0.8, 0).Cone(4, size*0.45, size, Red)
			}),
		})
	}
	return figure
}

func jumbleBook() Figure {
	figure := Figure{{At: vec{0, 3.8, 0}, Shift: vec{0, 0.3, 0}, Rate: 0.6, Mesh: Lazy(func(p pen) {
		p.At(0, 0, -0.3).Block(0.9, 5.3, 0.9, hex(0x7A2E9E))
		Eyes(p.At(0, 1.2, 1.2), 2.6, 0.75)
		p.At(0, -1.1, 1.1).Glow().Block(3.4, 1.3, 0.2, Ink)
		Teeth(p.At(0, -0.45, 1.3), 6, 3.3)
		p.At(0.3, -2.6, 1.3).Tilt(-12).Block(0.8, 2.4, 0.1, Red)
	})}}
	pair(func(side float32) {
		figure = append(figure, Limb{At: vec{0, 3.8, 0}, Shift: vec{0, 0.3, 0}, Swing: vec{0, side * 0.1, 0}, Rate: 0.6, Mesh: Lazy(func(p pen) {
			half := p.Turn(-side * 12)
			half.At(side*2.1, 0, -0.3).Block(4.2, 5.3, 0.3, hex(0x9B3FC4))
			half.At(side*1.95, 0, 0.1).Block(3.8, 4.8, 0.6, Cream)
			for line := range 7 {
				half.At(side*2.9, 1.8-0.6*float32(line), 0.42).Panel(1.3, 0.14, Steel)
			}
		})})
	})
	return append(figure, orbit("ZEBRA", 5.2, 4.4))
}

// orbit is characters that circle a boss.
func orbit(text string, radius, height float32) Limb {
	return Limb{At: vec{0, height, 0}, Spin: 0.6, Mesh: Lazy(func(p pen) {
		characters := []rune(text)
		for i, r := range characters {
			p.Turn(360*float32(i)/float32(len(characters))).At(0, float32(i%3)-1, -radius).Text(string(r), 1.3, 0.35, Brights[i%len(Brights)])
		}
	})}
}

func miscalculator() Figure {
	figure := Figure{{Shift: vec{0, 0.15, 0}, Swing: vec{0, 0, 0.04}, Rate: 0.9, Mesh: Lazy(func(p pen) {
		p.At(0, 1.3, 0).Box(4.2, 5.8, 1.6, hex(0x3E4A89))
		p.At(0, 5.8, 0.82).Glow().Panel(3.5, 1.8, hex(0xB8F28C))
		Eyes(p.At(0, 5.7, 0.9), 1.6, 0.5)
		for key := range 12 {
			p.At(float32(key%4)*0.92-1.38, 4.1-float32(key/4)*0.98, 0.9).Block(0.74, 0.74, 0.4, [...]draw.Color{Orange, Cream, Cream, Cream}[key%4])
		}
		pair(func(side float32) {
			p.At(side*1.2, 0.4, 0).Box(0.5, 1, 0.5, Steel)
			p.At(side*1.2, 0, 0.3).Box(1.3, 0.6, 1.9, Red)
		})
	})}}
	pair(func(side float32) {
		figure = append(figure, Limb{At: vec{side * 2.1, 4.6, 0}, Swing: vec{0.4, 0, 0.3}, Rate: 0.7, Phase: side / 4, Mesh: Lazy(func(p pen) {
			p.Lean(side*75).Rod(6, 0.28, 2, Steel)
			p.At(side*2.7, 0.75, 0).Lean(22.5*(1+side)).Text("+", 2.4, 0.8, map[float32]draw.Color{-1: Yellow, 1: Red}[side])
		})})
	})
	return append(figure, orbit("739", 5.6, 7))
}

func kraken() Figure {
	skin := hex(0x5FA36B)
	figure := Figure{{At: vec{0, 1, 0}, Shift: vec{0, 0.25, 0}, Rate: 0.5, Mesh: Lazy(func(p pen) {
		p.Lathe(10, skin, 0, -0.6, 2, -0.4, 2.1, 0.8, 2.7, 2.4, 2.3, 3.9, 1.2, 4.8, 0, 5)
		Eyes(p.At(0, 2.3, 2.5), 2, 0.62)
		p.At(0, 0.8, 2).Tilt(90).Lathe(6, Ink, 0.6, 0, 0.5, 0.4, 0, 0.3)
		cone := p.At(0.5, 4.7, 0).Lean(14)
		cone.Box(2.2, 0.25, 2.2, Orange)
		cone.Cone(8, 0.95, 2.8, Orange)
		cone.Lathe(8, White, 0.67, 0.9, 0.47, 1.5)
		p.At(-1.9, 3.7, 1).Lean(-50).Rod(8, 0.55, 1.1, Steel)
	})}}
	for arm := range 6 {
		figure = append(figure, Limb{Swing: vec{0, 0.16, 0.06}, Rate: 0.6, Phase: float32(arm) * 0.37, Mesh: Lazy(func(p pen) {
			p = p.Turn(50+52*float32(arm)).At(0, 0.7, 1.5).Tilt(100)
			for _, radius := range [...]float32{0.75, 0.62, 0.49, 0.36, 0.23} {
				p.Lathe(6, skin.Mix(Yellow, 0.75-radius), radius, -0.15, radius-0.12, 1.3, 0, 1.4)
				p = p.At(0, 1.2, 0).Tilt(-32)
			}
			p.Block(0.7, 1, 0.7, Brights[arm])
		})})
	}
	return figure
}

// Computer returns the AI Government Computer, before or after it goes wrong.
func Computer(wicked bool) Figure {
	light := map[bool]draw.Color{false: Cyan, true: hex(0xFF3B5C)}[wicked]
	figure := Figure{
		Still(func(p pen) {
			p.Taper(5, 1.4, 4, 0.5, hex(0x4A5184))
			p.Rod(6, 0.7, 3, Steel)
			pair(func(side float32) { rack(p.At(side*4.8, 0, -2.4).Turn(-side*18), 8.5, light) })
		}),
		{At: vec{0, 5, 0}, Shift: vec{0, 0.2, 0}, Swing: vec{0.05, 0, 0.03}, Rate: 0.4, Mesh: Lazy(func(p pen) {
			p.Block(6.6, 4.8, 2.4, hex(0xD5DAF0))
			face := p.At(0, 0, 1.22).Glow()
			face.Panel(5.9, 4.1, hex(0x14102C))
			face.At(0, 0.4, 0.04).Tilt(90).Ring(12, 0.8, 1.3, light)
			face.At(0, 0.4, 0.04).Tilt(90).Ring(12, 0, 0.45, White)
			for i := range 5 {
				x := float32(i - 2)
				y := map[bool]float32{false: x * x * 0.12, true: 0.3 * float32(i%2)}[wicked]
				face.At(x*0.6, y-1.6, 0.04).Panel(0.6, 0.28, light)
			}
			pair(func(side float32) {
				aerial := p.At(side*1.2, 2.4, 0).Lean(side * 28)
				aerial.Box(0.2, 1.8, 0.2, Steel)
				if aerial.At(0, 2, 0).Glow().Pebble(0.4, light); wicked {
					face.At(side*1.3, 1.55, 0.08).Lean(-side*22).Panel(2, 0.4, light)
				}
			})
		})},
	}
	if wicked {
		return append(figure, orbit("101001", 6.4, 4))
	}
	return figure
}

// rack is a cabinet of servers.
func rack(p pen, height float32, light draw.Color) {
	p.Box(2.2, height, 2.2, hex(0x2E3160))
	for y := float32(1); y < height; y += 1.1 {
		p.Around(2, func(p pen) { p.At(0, y, 1.12).Glow().Panel(1.6, 0.22, light) })
	}
}

func firewall() Figure {
	figure := Figure{Still(func(p pen) {
		for row := range 6 {
			count := 5 - row%2
			for i := range count {
				brick := hex(0xB8452F).Mix(hex(0x6E2A2A), float32((row*7+i*3)%4)/5)
				p.At((float32(i)-float32(count-1)/2)*1.7, float32(row), 0).Box(1.6, 0.92, 2.2, brick)
			}
		}
		p.Glow().Box(6.4, 5.8, 1.8, Yellow)
		Eyes(p.At(0, 4.1, 1.15), 3, 0.7)
		p.At(0, 1.7, 1.14).Glow().Panel(4.4, 1.5, hex(0x3A0E12))
		Teeth(p.At(0, 2.45, 1.25), 6, 4.4)
	})}
	for i := range 5 {
		x := float32(i - 2)
		figure = append(figure, Limb{At: vec{x * 1.4, 5.6, 0}, Shift: vec{0, 0.3, 0}, Swing: vec{0, 0, 0.14}, Rate: 1.1, Phase: x * 0.37,
			Mesh: Lazy(func(p pen) { flame(p.Scale(1.5 - 0.15*x*x)) })})
	}
	var fists Figure
	pair(func(side float32) {
		fists = append(fists, Limb{At: vec{side * 5.6, 2.6, 1}, Shift: vec{0, 0.8, 0}, Rate: 0.5, Phase: side / 4,
			Mesh: Lazy(func(p pen) { p.Block(1.8, 1.8, 1.8, hex(0x8E3428)); flame(p.At(0, 0.8, 0)) })})
	})
	return slices.Concat(figure, fists)
}

func flame(p pen) {
	p.Glow().Band(5, 0.3, 0, 0.75, 0.7, Yellow, Orange)
	p.Glow().Band(5, 0.75, 0.7, 0, 2.4, Orange, Red)
}
