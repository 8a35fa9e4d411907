package brush

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

var (
	inkBlack, inkSheen   = draw.Hex(0x14162A), draw.Hex(0x39437C)
	inkWash              = draw.Hex(0xB9BAC6)
	paperWhite           = draw.Hex(0xFFF7E4)
	vermilion, lacquer   = draw.Hex(0xEE3B2F), draw.Hex(0xB3262B)
	gold, jade, brocade  = draw.Hex(0xFFC94A), draw.Hex(0x3FC39A), draw.Hex(0x1F7F8C)
	bamboo, bark         = draw.Hex(0xE3B05B), draw.Hex(0x3A2733)
	petalPink, petalPale = draw.Hex(0xFF5C93), draw.Hex(0xFFC9DC)
	rock                 = draw.Hex(0x7F8CA8)
)

// islandMeshes has each level's island, about the middle of its near edge: a hand scroll unrolled on a floating rock.
var islandMeshes = func() (all [len(toy.Levels)]func() *draw.Mesh) {
	for i, level := range toy.Levels {
		all[i] = model.Lazy(func(p mesh.Pen) { drawIsland(p.At(0, 0, islandLength/2.0), islandWidth(level)) })
	}
	return all
}()

const rollerRadius, lanternHeight = 0.85, 4.2

func drawIsland(p mesh.Pen, width float32) {
	const hem, strip = 0.7, 3
	for x := (strip - width) / 2; x < width/2; x += strip {
		p.At(x, 0, 0).Patch(strip, islandLength-2*hem, paperWhite)
		mesh.Pair(func(end float32) {
			edge := p.At(x, 0, end*(islandLength-hem)/2)
			edge.Patch(strip, hem, brocade)
			edge.At(0, 0.01, -end*hem/2).Patch(strip, 0.12, gold)
			edge.At(0, 0.01, 0).Turn(45).Patch(0.3, 0.3, gold)
		})
	}
	drawLandscape(p.At(0, 0.008, islandLength/2.0-4.2), width)
	p.At(0, -0.5, 0).Walls(width, 0.5, islandLength, 1, lacquer)
	p.At(0, -0.5, 0).Stretch(width/2, 1, islandLength/2.0).Turn(45).Band(4, 1.1, -1.6, 1.41, 0, rock, rock)
	for i := range 5 {
		crag := p.At((float32(i)-2)*width/6, -2, float32(i%2)*3-1.5).Turn(40 * float32(i))
		crag.Band(5, 0, -9+1.8*float32((i-2)*(i-2))/1.5, 4.4, 0, inkSheen, rock)
	}
	mesh.Pair(func(side float32) { drawRoller(p.At(side*(width/2+rollerRadius), 0.3, 0), side) })
}

// drawLandscape washes pale mountains, a sun and a seal along the paper's far side.
func drawLandscape(p mesh.Pen, width float32) {
	flat := func(x, lift float32) mesh.Pen { return p.At(x, lift, 0).Turn(180).Tilt(-90) }
	for i, x := 0, 2.6-width/2; x < width/2-2; i, x = i+1, x+2.25 {
		peak := 1.5 + 1.3*float32(i*5%4)/3
		wash := paperWhite.Mix(draw.Hex(0x6FA9B8), 0.3+0.2*float32(i%2))
		at := p.At(x, 0.002*float32(i%2), 0)
		at.Quad(sim.Vec{2.1, 0, 0}, sim.Vec{-2.1, 0, 0}, sim.Vec{-0.3, 0, peak}, sim.Vec{0.2, 0, peak + 0.2}, paperWhite, wash)
	}
	seal := flat(width/2-1.7, 0).At(0, -9.8, 0)
	seal.Panel(1.3, 1.3, vermilion)
	sculpt.Stroke(seal.At(0, 0, 0.004), 0.13, paperWhite, 0, 0.22, -0.38, 0.22, -0.38, -0.18, 0.38, -0.18, 0.38, 0.22, 0, 0.22)
	sculpt.Stroke(seal.At(0, 0, 0.004), 0.13, paperWhite, 0, 0.45, 0, -0.45)
}

// drawRoller adds the rolled end of the paper, which is the island's kerb, and its two lanterns.
func drawRoller(p mesh.Pen, side float32) {
	p.At(0, 0, -islandLength/2.0).Tilt(90).Rod(10, rollerRadius, islandLength, brocade)
	for _, along := range [...]float32{-5, 0, 5} {
		p.At(0, 0, along).Tilt(90).Band(10, rollerRadius+0.03, -0.25, rollerRadius+0.03, 0.25, gold, gold)
	}
	mesh.Pair(func(end float32) {
		p.At(0, 0, end*islandLength/2).Tilt(end*90).Lathe(8, jade, 0.4, 0, 0.4, 0.3, 0.75, 0.5, 0.75, 1, 0, 1.3)
		pole := p.At(0, 0, end*(islandLength/2.0-1))
		pole.Rod(5, 0.12, lanternHeight+1, lacquer)
		pole.At(-side*0.5, lanternHeight+0.9, 0).Block(1.5, 0.14, 0.14, lacquer)
		hung := pole.At(-side, lanternHeight+0.85, 0).Sway(0.12).At(0, -0.85, 0)
		hung.Glow().Lathe(8, vermilion, 0.2, -0.5, 0.6, -0.25, 0.6, 0.25, 0.2, 0.5)
		hung.At(0, -0.6, 0).Rod(5, 0.24, 1.2, gold)
		hung.At(0, -1.2, 0).Cone(4, 0.12, 1.9, gold)
	})
}

// A scroll's sheet, in metres. It hangs from sheetTop.
const sheetWidth, sheetHeight, sheetTop = 2.3, 2.75, 3.7

const roofWidth = sheetWidth + 0.7

var (
	// sheets has one in each choice's colour, hanging from the origin and read from z.
	sheets = func() (all [mostScrolls]func() *draw.Mesh) {
		for i := range all {
			all[i] = model.Lazy(func(p mesh.Pen) {
				p = p.At(0, -sheetHeight/2, 0)
				p.Glow().Block(sheetWidth, sheetHeight, 0.06, view.ChoiceColor(i).Mix(inkSheen, 0.18))
				p.At(0, -0.05, 0.04).Glow().Panel(sheetWidth-0.56, sheetHeight-0.8, paperWhite)
			})
		}
		return all
	}()
	rod = model.Lazy(func(p mesh.Pen) {
		p.At(-sheetWidth/2, 0, 0).Lean(90).Rod(6, 0.13, sheetWidth, model.DarkWood)
		mesh.Pair(func(side float32) { p.At(side*(sheetWidth/2+0.1), 0, 0).Gem(0.22, gold) })
	})
	stand = model.Lazy(func(p mesh.Pen) {
		p.Rooted(0.6).Lathe(8, rock, 1, 0, 1, 0.22, 0.7, 0.3, 0.55, 0.6, 0, 0.6)
		p.At(0, 0.6, -0.22).Rod(5, 0.13, sheetTop-0.5, lacquer)
		roof := p.At(0, sheetTop+0.12, 0)
		roof.Taper(roofWidth, 0.42, 0.95, 0.55, brocade)
		roof.At(0, 0.42, 0).Box(sheetWidth-0.4, 0.12, 0.2, gold)
		mesh.Pair(func(side float32) {
			roof.At(side*(sheetWidth/2+0.15), 0.05, 0).Lean(side*55).Cone(4, 0.22, 0.7, brocade)
		})
	})
	// leg hangs from the origin.
	leg = sculpt.Smooth(func(p mesh.Pen) {
		p.At(0, -0.85, 0).Rod(5, 0.09, 0.85, inkBlack)
		sculpt.Bead(p.At(0, -0.82, 0.14), 0.24, 0.16, 0.4, vermilion)
	})
	eyes = sculpt.Smooth(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			eye := p.At(side*0.4, 0, 0).Glow()
			sculpt.Egg(eye, 0.36, 0.42, 0.3, model.White)
			sculpt.Bead(eye.At(-side*0.04, 0.08, 0.22), 0.17, 0.2, 0.12, inkBlack)
		})
	})
)

// brushMesh stands on its tip.
var brushMesh = sculpt.Smooth(func(p mesh.Pen) {
	sculpt.Shaded(p, 8, inkBlack, inkSheen, 0, -0.12, 0.2, 0.22, 0.33, 0.55)
	sculpt.Shaded(p, 8, inkSheen, model.White, 0.33, 0.55, 0.33, 0.75, 0.2, 1.05)
	p.Lathe(8, gold, 0.2, 1.02, 0.24, 1.08, 0.22, 1.25, 0.12, 1.32)
	p.Lathe(6, lacquer, 0.12, 1.3, 0.12, 1.9)
	p.Lathe(6, bamboo, 0.12, 1.9, 0.15, 1.95, 0.11, 2.02, 0.11, 2.6, 0.15, 2.66, 0.11, 2.72, 0.11, 3.2)
	p.Lathe(6, jade, 0.11, 3.2, 0.19, 3.26, 0.19, 3.5, 0, 3.6)
})

const brushLength = 3.6

var (
	tassel = sculpt.Smooth(func(p mesh.Pen) {
		p.Lathe(5, vermilion, 0, -0.85, 0.16, -0.85, 0.06, -0.35, 0.02, -0.3, 0.02, 0)
		p.At(0, -0.33, 0).Gem(0.11, gold)
	})
	inkPot = sculpt.Smooth(func(p mesh.Pen) {
		p.Lathe(10, model.White, 0, -0.75, 0.5, -0.7, 0.85, -0.3)
		p.Lathe(10, draw.Hex(0x3A63D0), 0.85, -0.3, 0.88, 0.05)
		p.Lathe(10, model.White, 0.88, 0.05, 0.62, 0.4, 0.7, 0.55, 0.55, 0.5)
		p.At(0, 0.48, 0).Ring(10, 0, 0.58, inkBlack)
	})
	// dash is a metre of line from the origin along z, and spot is its round end.
	dash = model.Lazy(func(p mesh.Pen) { p.At(0, 0, 0.5).Patch(1, 1, model.White) })
	spot = model.Lazy(func(p mesh.Pen) { p.Ring(8, 0, 0.5, model.White) })
	// splat is a metre across.
	splat = model.Lazy(func(p mesh.Pen) {
		p.Ring(10, 0, 0.27, model.White)
		for i := range 9 {
			arm, reach := p.Turn(40*float32(i)+9*float32(i*7%3)), 0.32+0.05*float32(i*5%4)
			arm.Quad(sim.Vec{0.09, 0, 0.2}, sim.Vec{-0.09, 0, 0.2}, sim.Vec{-0.02, 0, reach}, sim.Vec{0.02, 0, reach}, model.White, model.White)
			arm.At(0, 0, reach+0.03*float32(i%3)).Ring(6, 0, 0.045, model.White)
		}
	})
	// guide is a dotted ring of radius 1, with two arrows that lead round it.
	guide = model.Lazy(func(p mesh.Pen) {
		const dots = 18
		for i := range dots {
			at := p.Glow().Turn(360*float32(i)/dots).At(0, 0, 1)
			if i%(dots/2) != 0 {
				at.Ring(6, 0, 0.06, model.White)
				continue
			}
			at.Quad(sim.Vec{-0.12, 0, -0.2}, sim.Vec{-0.12, 0, 0.2}, sim.Vec{0.22, 0, 0}, sim.Vec{0.22, 0, 0}, model.White, model.White)
		}
	})
	// arc is one of arcsInRing parts of a ring of radius 1, about z.
	arc = model.Lazy(func(p mesh.Pen) {
		const half, breadth = 1.03 * 3.1416 / arcsInRing, 0.13
		corner := func(side, radius float32) sim.Vec { return sim.Vec{side * half * radius, 0, radius} }
		p.Glow().Quad(corner(-1, 1-breadth), corner(-1, 1+breadth), corner(1, 1+breadth), corner(1, 1-breadth), model.White, model.White)
	})
	drop = sculpt.Smooth(func(p mesh.Pen) { sculpt.Shaded(p, 6, inkBlack, inkSheen, 0, -0.8, 0.7, -0.5, 0.7, 0.15, 0, 1.4) })
	// sprig is a branch of plum blossom that leans toward x.
	sprig = model.Lazy(func(p mesh.Pen) {
		fork, tips := sim.Vec{0.9, 0.5, 0}, [...]sim.Vec{{1.2, 2.1, 0.3}, {2.3, 1.2, -0.5}, {1.7, 0.7, 1}}
		p = p.Sway(0.05)
		sculpt.Tube(p, 4, sim.Vec{0, -0.3, 0}, fork, 0.2, 0.13, bark)
		for i, tip := range tips {
			sculpt.Tube(p, 3, fork, tip, 0.11, 0.04, bark)
			for j, share := range [...]float32{0.55, 1} {
				at := p.To(fork.Add(tip.Sub(fork).Mul(share))).At(0, 0.12, -0.1).Turn(160 + 25*float32(i+j)).Tilt(-40)
				drawFlower(at.Scale(0.34+0.12*float32(j)), [...]draw.Color{petalPale, petalPink}[(i+j)%2])
			}
		}
	})
	flower = model.Lazy(func(p mesh.Pen) { drawFlower(p.Tilt(-90), petalPink) })
)

const arcsInRing = 28

// drawFlower adds five petals of radius 1 in all, seen from both sides.
func drawFlower(p mesh.Pen, color draw.Color) {
	p = p.Glow()
	for i := range 5 {
		sculpt.Fin(p.Lean(72*float32(i)), color, 0, 0, 0.43, 0.66, 0.2, 1, -0.2, 1, -0.43, 0.66)
	}
	p.Stretch(1, 1, 0.4).Gem(0.3, gold)
}
