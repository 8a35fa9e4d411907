package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/wardrobe"
)

// What the shop sells for the robot, in the robot's units.

// fromMartin scales a thing of Martin's to the robot.
const fromMartin = 70

var charcoalCloth, magentaCloth = hex(0x3A3F5E), hex(0xF050C8)

// robotHats stand on the top of the head.
var robotHats = map[wardrobe.ThingID]func(pen){
	"party-hat": func(p pen) {
		p = p.At(0, -4, 0).Lean(10)
		for i, color := range [...]draw.Color{magentaCloth, Cyan, magentaCloth, Yellow} {
			n := float32(i)
			p.Lathe(6, color, 24-6*n, 12*n, 18-6*n, 12*n+12)
		}
		p.At(0, 50, 0).Glow().Gem(7, White)
	},
	"ribbon": func(p pen) {
		p = p.At(6, 10, 0).Lean(12)
		p.Pebble(10, magentaCloth)
		pair(func(side float32) { p.Stretch(1, 1, 0.55).Lean(side*84).Lathe(6, Pink, 4, 4, 20, 30, 0, 37) })
	},
	"cap": func(p pen) { drawCap(p.At(0, 1, 0).Stretch(76, 80, 66), Red, Blue) },
	"flowers": func(p pen) {
		p.Lathe(8, Leaf, 34, -5, 30, 3, 0, 3)
		for i, petals := range [...]draw.Color{Pink, White, Blue, Red, Violet, White} {
			flower := sculpt.On(p.At(0, -10, 0).Stretch(1, 1, 0.9), 35, 60*float32(i), 30)
			sculpt.Fin(flower, petals, sculpt.Round(5, 13, 13)...)
			sculpt.Dot(flower.At(0, 0, 1), 5, Yellow)
		}
	},
	"chef-hat": func(p pen) { drawChefsHat(p.At(0, -3, 0).Scale(64)) },
	"propeller": func(p pen) {
		p.Lathe(8, Green, 33, -5, 31, 2)
		p.Lathe(8, Red, 31, 2, 26, 12)
		p.Lathe(8, Yellow, 26, 12, 14, 20, 0, 22)
		drawStalk(p, propellerHeight, silverShell)
	},
	"pirate-hat": func(p pen) {
		p.Stretch(1, 1, 0.6).Lathe(8, Yellow, 0, -4, 46, -4, 54, 4)
		p.Stretch(1, 1, 0.6).Lathe(8, charcoalCloth, 54, 4, 32, 12, 24, 32, 0, 38)
		p.Around(2, func(p pen) {
			badge := p.At(0, 21, 19).Tilt(-12).Glow()
			sculpt.Dot(badge.At(0, 3, 0), 7, White)
			pair(func(side float32) { sculpt.Stroke(badge, 3, White, -11, side*5-3, 11, -side*5-3) })
		})
	},
	"headset": func(p pen) {
		pair(func(side float32) {
			sculpt.Tube(p, 4, vec{side * 48, -26, 0}, vec{side * 37, 4, 0}, 6, 6, Violet)
			sculpt.Tube(p, 4, vec{side * 40, 1, 0}, vec{0, 7, 0}, 6, 6, Violet)
			sculpt.Spike(p.At(side*24, 5, 0).Lean(side*15).Stretch(1, 1, 0.5), 4, 17, 24, White)
			cup := p.At(0, -robotHeadHalf, 0).Lean(side * 90)
			cup.Lathe(6, White, 19, 38, 18, 54)
			cup.Glow().Lathe(6, magentaCloth, 18, 54, 0, 59)
		})
		sculpt.Tube(p, 3, vec{-50, -42, 8}, vec{-24, -58, 34}, 2, 2, Steel)
		p.At(-22, -58, 35).Glow().Gem(5, Cyan)
	},
	"wizard-hat": func(p pen) { drawWizardsHat(p.At(0, 2, 0).Scale(fromMartin)) },
	"viking": func(p pen) {
		p.Stretch(1, 1, 0.88).Lathe(8, gold, 38, -8, 37, 2)
		sculpt.Dome(p.At(0, 2, 0), 8, 37, 24, 32.5, Steel, silverShell)
		pair(func(side float32) {
			sculpt.Horn(p, 5, vec{side * 24, 8, 0}, vec{side * 50, 14, 0}, vec{side * 55, 46, 0}, 10, Cream)
		})
	},
	"unicorn": func(p pen) {
		horn := p.At(0, -2, 10).Tilt(14)
		for i, color := range [...]draw.Color{Pink, White, Blue, Yellow} {
			n := float32(i)
			horn.Lathe(5, color, 12-3*n, 13*n, 9-3*n, 13*n+13)
			sculpt.On(p.At(0, -30, 0), 34, 180, 85-22*n).Gem(12, Brights[6-i])
		}
		pair(func(side float32) {
			sculpt.Spike(p.At(side*24, -8, 0).Lean(side*18).Stretch(1, 1, 0.6), 4, 15, 32, White)
		})
	},
	"crown": func(p pen) { drawCrown(p.At(0, -3, 0).Scale(fromMartin)) },
}

const propellerHeight = 32

func drawPropeller(p pen) {
	sculpt.Bead(p.At(-17, 0, 0).Tilt(25), 17, 2, 8, Red)
	sculpt.Bead(p.At(17, 0, 0).Tilt(-25), 17, 2, 8, Blue)
}

// robotSpectacles returns frames that follow a lens's outline.
func robotSpectacles(frame draw.Color, lens func() []float32) func(pen) {
	return func(p pen) {
		outline := lens()
		p.At(0, 4, 0).Panel(8, 3, frame)
		pair(func(side float32) {
			sculpt.Stroke(p.At(side*16, 3, 0).Glow(), 3.4, frame, append(outline, outline[:2]...)...)
			sculpt.Tube(p, 3, vec{side * 28, 6, 0}, vec{side * 45, 7, -10}, 2, 2, frame)
		})
	}
}

// robotFaceWear is drawn just in front of the middle of the screen.
var robotFaceWear = map[wardrobe.ThingID]func(pen){
	"glasses":       robotSpectacles(Yellow, func() []float32 { return sculpt.Round(10, 13, 13) }),
	"heart-glasses": robotSpectacles(Pink, func() []float32 { return sculpt.Heart(14.5) }),
	"star-glasses":  robotSpectacles(hex(0xFFEE85), func() []float32 { return sculpt.Star(5, 20)[2:22] }),
	"moustache": func(p pen) {
		pair(func(side float32) {
			sculpt.Flat(p.Glow(), hex(0xDC853A), side*10, -14, 0, -10, 0, -6, side*8, -3, side*18, -8, side*30, -3, side*24, -14)
		})
	},
	"whiskers": func(p pen) {
		sculpt.Flat(p.Glow(), Pink, -6, -3, 6, -3, 0, -11)
		pair(func(side float32) {
			for i := range 3 {
				n := float32(i)
				sculpt.Tube(p.Glow(), 3, vec{side * 20, -7 - 4*n, 0}, vec{side * 56, 1 - 12*n, 2}, 1.6, 1, White)
			}
		})
	},
	"hero-mask": func(p pen) {
		pair(func(side float32) {
			sculpt.Hoop(p.At(side*14, 3, 0), 8, 10, 16, Red)
			sculpt.Fin(p, Red, side*25, -5, side*25, 13, side*48, 24, side*41, 0)
		})
		sculpt.Flat(p.At(0, 15, 1).Glow(), Yellow, sculpt.Bolt(9)...)
	},
	"sunglasses": func(p pen) {
		p.At(0, 13, 0).Block(84, 4, 4, Yellow)
		pair(func(side float32) {
			sculpt.Flat(p.Glow(), hex(0x9A3FC0), side*2, 12, side*33, 12, side*30, -3, side*23, -7, side*10, -7, side*4, -2)
			sculpt.Stroke(p.At(side*17, 3, 0.6).Glow(), 3, White, -4, -5, 4, 5)
		})
	},
	"ninja": func(p pen) {
		head := p.At(0, 0, -robotScreen-3)
		sculpt.Flat(p, charcoalCloth, 0, -6, 38, -10, 34, -26, 22, -34, -22, -34, -34, -26, -38, -10)
		sculpt.Stroke(p.At(0, 0, 0.6), 2, Steel, -20, -18, 0, -24, 20, -18)
		p.At(0, 19, 0).Panel(70, 10, Red)
		head.Turn(180).At(0, 19, 30).Panel(56, 8, Red)
		p.At(0, 19, 0.8).Panel(22, 8, silverShell)
		pair(func(side float32) {
			sculpt.Fin(head.At(0, 19, -31).Sway(0.4).Turn(side*30), Red, 0, 0, side*30, -6, side*24, -22)
		})
	},
}

// robotPaint is a pattern. sides colours the faces of the head from the chin to the crown, where it is
// set, and back is drawn on the back of the head.
type robotPaint struct {
	sides [7]draw.Color
	back  func(pen)
}

var forestGreen = hex(0x1B8A55)

var robotPaints = map[wardrobe.ThingID]robotPaint{
	"ladybird": {[7]draw.Color{2: Ink, 5: Ink}, func(p pen) {
		p.Panel(3, 46, Ink)
		pair(func(side float32) {
			sculpt.Oval(p.At(side*13, 10, 0), 7, 7, Ink)
			sculpt.Oval(p.At(side*15, -10, 0), 6, 6, Ink)
		})
	}},
	"melon": {[7]draw.Color{1: forestGreen, 3: forestGreen, 5: forestGreen}, func(p pen) {
		for i := range 3 {
			sculpt.Stroke(p.At(16*float32(i-1), 0, 0), 7, forestGreen, 0, -21, 3, -7, -2, 7, 1, 21)
		}
	}},
	"tiger": {[7]draw.Color{1: Ink, 3: Ink, 5: Ink}, func(p pen) {
		pair(func(side float32) {
			for i := range 3 {
				sculpt.Flat(p.At(0, 13*float32(i-1), 0), Ink, side*26, 4.5, side*3, 0, side*26, -4.5)
			}
		})
	}},
	"camouflage": {[7]draw.Color{1: Blue, 2: White, 4: hex(0x2A3F9E), 5: Blue}, func(p pen) {
		colors := [...]draw.Color{hex(0x2A3F9E), White, Blue}
		for i := 0; i < 20; i += 2 {
			p.At(10*float32(i%5-2), 10*float32(i/5)-15, 0).Panel(10, 10, colors[i%3])
		}
	}},
	"flames": {[7]draw.Color{Yellow, Yellow, Orange, Red}, func(p pen) {
		tongues := []float32{0, -22, 22, -22, 26, 6, 12, -5, 0, 19, -12, -5, -26, 6, -22, -22}
		sculpt.Flat(p.Glow(), Orange, tongues...)
		sculpt.Flat(p.At(0, -10, 0.6).Scale(0.55).Glow(), Yellow, tongues...)
	}},
	"rainbow": {[7]draw.Color{Violet, Violet, Blue, Green, Yellow, Orange, Red}, func(p pen) {
		for i, color := range Brights[:6] {
			p.At(0, 17.5-7*float32(i), 0).Panel(48, 7, color)
		}
	}},
	"galaxy": {back: func(p pen) {
		sculpt.Oval(p.Glow(), 9, 9, Orange)
		sculpt.Stroke(p.At(0, 0, 0.6).Glow(), 3, Cream, -16, -5, 16, 5)
		pair(func(side float32) { sculpt.Flat(p.At(side*18, -side*12, 0).Glow(), White, sculpt.Star(4, 7)...) })
	}},
	"gold": {[7]draw.Color{4: hex(0xFFF3B0)}, func(p pen) {
		sculpt.Stroke(p.Glow(), 7, hex(0xFFF3B0), -20, -12, 2, 18)
		sculpt.Flat(p.At(13, -4, 0).Glow(), White, sculpt.Star(4, 12)...)
	}},
}

// robotNeckwear's fixed parts are drawn from the robot's place, and the moving ones from robotBackHinge.
var robotNeckwear = map[wardrobe.ThingID]backItem{
	"bow-tie": {fixed: func(p pen) {
		p = p.At(0, 53, 22)
		p.Gem(5, Yellow)
		pair(func(side float32) { p.Stretch(1, 1, 0.5).Lean(side*90).Lathe(4, Red, 2, 0, 13, 19, 0, 19) })
	}},
	"scarf": {
		fixed: func(p pen) { p.Stretch(1, 1, 0.9).Lathe(8, Red, 23, 48, 29, 55, 20, 62) }, move: billowCape,
		moving: func(p pen) {
			for i, wool := range [...]draw.Color{Red, Cream, Red, Cream, Red} {
				p.At(8, -9*float32(i+1), -8).Stretch(1, 1, 0.3).Lathe(4, wool, 10, 0, 10, 9)
			}
		},
	},
	"medal": {fixed: func(p pen) {
		p = p.At(0, 0, 20.5)
		sculpt.Stroke(p, 6, Blue, -13, 60, 0, 42)
		sculpt.Stroke(p, 6, Red, 13, 60, 0, 42)
		p.At(0, 39, 0).Tilt(90).Rod(8, 13, 3, gold)
		sculpt.Flat(p.At(0, 39, 3.6).Glow(), Cream, sculpt.Star(5, 9)...)
	}},
	"cape": {moving: func(p pen) { drawCape(p.Scale(fromMartin)) }, move: billowCape},
	"guitar": {fixed: func(p pen) {
		p = p.At(-8, 34, 24).Lean(70)
		sculpt.Bead(p, 17, 21, 5, Cyan)
		p.At(0, 0, 3).Box(6, 52, 4, Wood)
		p.At(0, 50, 3).Taper(8, 13, 5, 1.5, Cyan)
		p.At(0, -4, 5.5).Panel(11, 7, magentaCloth)
	}},
	"fairy-wings": {move: beatWings, moving: func(p pen) {
		pair(func(side float32) {
			wing := p.At(0, -12, 0).Turn(side * wingSweep).Glow()
			sculpt.Fin(wing.Lean(side*64).At(0, 40, 0), Cyan, sculpt.Round(8, 20, 42)...)
			sculpt.Fin(wing.Lean(side*118).At(0, 26, 1), Pink, sculpt.Round(8, 14, 28)...)
		})
	}},
	"jetpack": {
		fixed: func(p pen) { drawJetpack(p.At(0, 56, -20).Scale(fromMartin)) }, move: flareRobotsJets,
		moving: func(p pen) { drawJetFlames(p.At(0, 0, -4).Scale(fromMartin)) },
	},
	"dragon-wings": {
		fixed: func(p pen) { sculpt.Tube(p.Sway(0.1), 4, vec{0, 36, -14}, vec{0, 18, -56}, 9, 0, Violet) }, move: beatWings,
		moving: func(p pen) {
			pair(func(side float32) {
				wing := p.At(0, -12, 0).Turn(side * wingSweep)
				knuckle := vec{side * 56, 36, 0}
				sculpt.Fin(wing.Glow(), hex(0xF7737F), side*56, 36, 0, 0, side*22, -20, side*38, -8, side*54, -22, side*66, -4, side*88, -12)
				for _, tip := range [...]vec{{}, {side * 54, -22, 0}, {side * 88, -12, 0}} {
					sculpt.Tube(wing, 3, knuckle, tip, 4, 2, hex(0x8447E8))
				}
			})
		},
	},
}

func flareRobotsJets(pose Pose) mgl32.Mat4 {
	flare := flareJets(pose)
	flare[13] *= fromMartin * robotUnit
	return flare
}
