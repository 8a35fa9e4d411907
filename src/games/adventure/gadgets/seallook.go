package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// SealLook is how a Vault looks. It is 3 m across and high, and lets its disk be glimpsed.
type SealLook struct {
	// Shut is what guards the disk, and Open what is left.
	Shut, Open model.Figure
	// Colors are those of the pieces that fly.
	Colors []draw.Color
}

var sealLooks = map[sim.Weapon]*SealLook{
	sim.Eraser: crackedStone, sim.Brush: ringOfFire, sim.Plane: balloonCage, sim.Ruler: rowOfLocks,
	sim.Kindness: sadGuard, sim.Spark: deadLamps, sim.Nova: ringOfCrystals,
}

// badges bear each weapon's icon on its colour.
var badges = func() map[sim.Weapon]func() *draw.Mesh {
	all := map[sim.Weapon]func() *draw.Mesh{}
	for weapon := range sealLooks {
		all[weapon] = model.Lazy(func(p mesh.Pen) {
			p = p.Glow()
			sculpt.Flat(p.At(0, 0, 0.04).Turn(180), view.Arms[weapon].Color, sculpt.Round(16, 0.8, 0.8)...)
			sculpt.Flat(p.At(0, 0, 0.02).Turn(180), ui.Night, sculpt.Round(16, 0.68, 0.68)...)
			drawArt(p, view.Arms[weapon].Icon, 1, view.Arms[weapon].Color)
		})
	}
	return all
}()

var (
	stone  = draw.Hex(0xE4DCD4)
	plinth = model.Lazy(func(p mesh.Pen) { p.Lathe(12, draw.Hex(0x4A5184), SealRadius+0.5, 0, SealRadius+0.35, 0.14, 0, 0.14) })
)

func drawCage(p mesh.Pen, color draw.Color) {
	const radius, height = SealRadius - 0.15, 2.2
	p.Turn(18).Around(10, func(p mesh.Pen) {
		p.Tube(3, sim.Vec{0, 0, radius}, sim.Vec{0, height, radius}, 0.07, color)
	})
	p.Lathe(10, color, 0, height, radius+0.2, height, radius+0.15, height+0.2, 0.8, sealHeight-0.15, 0, sealHeight)
}

var crackedStone = &SealLook{
	Colors: []draw.Color{stone, model.Steel},
	Shut: model.Figure{model.Still(func(p mesh.Pen) {
		p.Turn(45).Around(4, func(p mesh.Pen) {
			slab := p.At(0, 0, 1.15).Tilt(-6)
			slab.Taper(1.15, 2.35, 0.7, 0.85, stone)
			crack := slab.At(0, 0, 0.36).Tilt(-1).Glow()
			sculpt.Stroke(crack, 0.12, draw.Hex(0xE8590C), 0.1, 2.25, -0.2, 1.75, 0.2, 1.3, -0.15, 0.8, 0.1, 0.3)
			sculpt.Stroke(crack, 0.09, draw.Hex(0xE8590C), 0.2, 1.3, 0.46, 1.05)
		})
		p.At(0, 2.25, 0).Lean(4).Lathe(7, stone, 0, 0, 1.6, 0, 1.45, 0.45, 0.6, 0.7, 0, 0.7)
		p.At(0.4, 2.85, 0.5).Stretch(1, 0.3, 1).Pebble(0.55, model.Leaf)
	})},
	Open: model.Figure{model.Still(func(p mesh.Pen) {
		p.Turn(45).Around(4, func(p mesh.Pen) { p.At(0, 0.2, 1.5).Lean(30).Pebble(0.34, stone) })
	})},
}

func flames(turn, phase float32) model.Limb {
	return model.Limb{Shift: sim.Vec{0, 0.16, 0}, Swing: sim.Vec{0, 0.08, 0}, Rate: 1.6, Phase: phase, Mesh: model.Lazy(func(p mesh.Pen) {
		p.Turn(turn).Around(5, func(p mesh.Pen) {
			flame := p.At(0, 0, 1.25).Stretch(1, 1-phase*0.9, 1).Glow().Sway(0.12)
			flame.Band(5, 0.2, 0, 0.46, 0.6, draw.Hex(0xFFF3A0), model.Yellow)
			flame.Band(5, 0.46, 0.6, 0, 2.9, model.Yellow, draw.Hex(0xFF2E1F))
		})
	})}
}

var ringOfFire = &SealLook{
	Colors: []draw.Color{model.Blue, model.White},
	Shut:   model.Figure{flames(36, 0), flames(0, 0.5)},
	Open: model.Figure{model.Still(func(p mesh.Pen) {
		p.Around(10, func(p mesh.Pen) { p.At(0, 0.16, 1.3).Gem(0.2, model.Ink) })
	})},
}

var balloonCage = &SealLook{
	Colors: []draw.Color{model.Red, model.White},
	Shut: model.Figure{
		model.Still(func(p mesh.Pen) { drawCage(p, model.Cream) }),
		{At: sim.Vec{0, sealHeight - 0.2, 0}, Swing: sim.Vec{0.08, 0.3, 0.12}, Rate: 0.3, Mesh: model.Lazy(func(p mesh.Pen) {
			mesh.Pair(func(side float32) {
				p.Tube(3, sim.Vec{}, sim.Vec{side * 1.7, 1.3, 0}, 0.025, model.Ink)
				p.At(side*1.8, 1.9, 0).Around(2, func(p mesh.Pen) {
					p.Tilt(90).Lathe(10, model.Red, 0.72, 0, 0.5, 0.2)
					p.Tilt(90).Lathe(10, model.White, 0.5, 0.2, 0.25, 0.3)
					p.Tilt(90).Lathe(10, model.Red, 0.25, 0.3, 0, 0.34)
				})
			})
		})},
	},
}

var rowOfLocks = &SealLook{
	Colors: []draw.Color{model.Green, model.Steel},
	Shut: model.Figure{model.Still(func(p mesh.Pen) {
		drawCage(p, model.Steel)
		p.Around(2, func(p mesh.Pen) {
			for i := range 3 {
				lock := p.Turn(36*float32(i-1)).At(0, 0.45, SealRadius-0.05)
				lock.Box(0.62, 0.52, 0.22, model.Green)
				lock.At(0, 0.55, 0).Hoop(6, 0.2, 0.08, model.White)
				sculpt.Flat(lock.At(0, 0.26, 0.12), model.Ink, 0, 0.16, 0.09, -0.14, -0.09, -0.14)
			}
		})
	})},
}

func drawGuard(p mesh.Pen, fur draw.Color, isGlad bool) {
	sculpt.Globe(p.At(0, 1.2, 0), 1.45, 1.25, 1.3, fur.Mix(model.Ink, 0.25), fur)
	mouth := sculpt.On(p.At(0, 1.2, 0), 1.33, 0, 2).Glow()
	mesh.Pair(func(side float32) {
		sculpt.Egg(p.At(side*0.85, 2.3, 0), 0.36, 0.42, 0.2, fur)
		eye := sculpt.On(p.At(0, 1.2, 0), 1.34, side*24, 22).Glow()
		if isGlad {
			sculpt.Stroke(eye, 0.08, model.Ink, sculpt.Arc(5, 0.2, 0.18, 0, 180)...)
			return
		}
		sculpt.Stroke(eye, 0.08, model.Ink, sculpt.Arc(5, 0.22, 0.12, 180, 360)...)
		sculpt.Bead(p.At(side*0.8, 0.4, 1.05), 0.4, 0.3, 0.4, fur)
	})
	if isGlad {
		sculpt.Stroke(mouth, 0.09, model.Ink, sculpt.Arc(6, 0.36, 0.28, 180, 360)...)
	} else {
		sculpt.Stroke(mouth.At(0, -0.15, 0), 0.08, model.Ink, sculpt.Arc(6, 0.3, 0.16, 0, 180)...)
	}
}

var sadGuard = &SealLook{
	Colors: []draw.Color{model.Pink, model.Red},
	Shut: model.Figure{
		{Shift: sim.Vec{0, 0.05, 0}, Rate: 0.3, Mesh: sculpt.Smooth(func(p mesh.Pen) {
			drawGuard(p, draw.Hex(0x9DAAE0), false)
			p.At(0, 0.5, 1.42).Tilt(-12).Scale(0.7).Mesh(view.SecretMesh())
		})},
		{At: sim.Vec{0.62, 1.25, 1.25}, Shift: sim.Vec{0, 0.12, 0}, Rate: 0.5, Mesh: model.Lazy(func(p mesh.Pen) {
			p.Glow().Lathe(6, model.Cyan, 0, -0.12, 0.11, -0.03, 0, 0.24)
		})},
	},
	Open: model.Figure{{At: sim.Vec{0, 2.6, 0}, Shift: sim.Vec{0, 0.25, 0}, Swing: sim.Vec{0, 0, 0.15}, Rate: 0.8, Mesh: sculpt.Smooth(func(p mesh.Pen) {
		drawGuard(p.Scale(0.55), model.Pink, true)
	})}},
}

func drawLamps(p mesh.Pen, isLit bool) {
	p.Turn(45).Around(4, func(p mesh.Pen) {
		lamp := p.At(0, 0, SealRadius+0.2)
		lamp.Lathe(5, model.Ink, 0.24, 0, 0.08, 0.4, 0.08, 2.3, 0.22, 2.5)
		if isLit {
			lamp.At(0, 2.8, 0).Glow().Ball(0.42, model.Cyan)
		} else {
			lamp.At(0, 2.8, 0).Ball(0.42, draw.Hex(0x56688A))
		}
	})
}

var deadLamps = &SealLook{
	Colors: []draw.Color{model.Cyan, model.White},
	Shut: model.Figure{model.Still(func(p mesh.Pen) {
		drawCage(p.Scale(0.9), draw.Hex(0x2E3160))
		drawLamps(p, false)
	})},
	Open: model.Figure{model.Still(func(p mesh.Pen) { drawLamps(p, true) })},
}

var ringOfCrystals = &SealLook{
	Colors: []draw.Color{model.Violet, model.Pink, model.White},
	Shut: model.Figure{
		model.Still(func(p mesh.Pen) {
			for i := range 8 {
				crystal := p.Turn(45*float32(i)+22).At(0, 0, 1.25).Tilt(14*scatter(i)-4).Stretch(1, 0.65+0.4*scatter(i+2), 1)
				crystal.Band(4, 0.22, 0, 0.42, 2.1, draw.Hex(0x5B2FC8), model.Violet)
				crystal.Glow().Band(4, 0.42, 2.1, 0, 2.9, draw.Hex(0xC9A8FF), model.White)
			}
		}),
		{At: sim.Vec{0, 1.6, 0}, Spin: 1.2, Mesh: model.Lazy(func(p mesh.Pen) {
			p.Lean(12).Around(5, func(p mesh.Pen) { p.At(0, 0, 2).Glow().Gem(0.16, model.Pink) })
		})},
	},
}
