package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/wardrobe"
)

// What the shop sells for Martin. The empty ID is what he wears otherwise. He is mostly seen from
// behind, so everything has something to show there.

// hairline is the height above the neck that a hat is drawn from.
const hairline = 0.62

var gold, scarlet = hex(0xFFC21F), hex(0xE02F3C)

var hats = map[wardrobe.ThingID]func(pen){
	"": func(p pen) {
		for i, lean := range [...]float32{-32, 8, 48} {
			lock := p.At(0.07*float32(i)-0.03, 0.14, 0.04).Sway(0.1).Lean(lean).Tilt(-16)
			sculpt.Spike(lock, 4, 0.11, 0.27+0.09*float32(i%2), martinsHair.Mix(hex(0xC9BDF5), 0.14))
		}
	},
	wardrobe.MartinCap: func(p pen) { drawCap(p, Red, Blue) },
	wardrobe.MartinCowboyHat: func(p pen) {
		leather := hex(0xB9753F)
		p = p.At(0, 0.02, 0).Tilt(-12).Stretch(1, 1, 1.08)
		p.Lathe(10, leather, 0.4, -0.03, 0.72, 0.08, 0.44, 0.02)
		p.Lathe(10, DarkWood, 0.45, 0.02, 0.43, 0.13)
		p.Lathe(10, leather, 0.43, 0.13, 0.32, 0.42, 0, 0.36)
		sculpt.Flat(p.At(0, 0.2, 0.42).Tilt(-18).Glow(), Yellow, sculpt.Star(5, 0.11)...)
	},
	wardrobe.MartinWizardHat: func(p pen) { drawWizardsHat(p.At(0, 0.04, 0)) },
	wardrobe.MartinCrown:     func(p pen) { drawCrown(p.At(0, 0.06, 0).Tilt(-10)) },
}

func drawCap(p pen, cloth, peak draw.Color) {
	p = p.At(0, -0.07, -0.01).Tilt(-14)
	sculpt.Dome(p, 10, 0.51, 0.38, 0.5, cloth, cloth.Mix(White, 0.15))
	p.At(0, 0.39, 0).Gem(0.06, Yellow)
	p.At(0, 0.02, 0.46).Stretch(0.36, 1, 0.32).Lathe(8, peak, 0, -0.02, 1, 0, 0, 0.05)
	sculpt.Oval(p.At(0, 0.15, 0.455).Tilt(-20), 0.11, 0.075, White)
	p.Turn(180).At(0, 0.06, 0.475).Tilt(-18).Panel(0.24, 0.06, White)
}

func drawWizardsHat(p pen) {
	p = p.Tilt(-12)
	p.Lathe(10, Violet, 0, -0.02, 0.7, -0.02, 0.44, 0.05)
	p.Lathe(10, Yellow, 0.45, 0.04, 0.39, 0.16)
	p.Lathe(10, Violet, 0.39, 0.16, 0.17, 0.52)
	tip := p.At(0, 0.45, 0).Sway(0.1).Lean(28)
	sculpt.Spike(tip, 6, 0.2, 0.44, Violet)
	tip.At(0, 0.45, 0).Glow().Gem(0.09, Yellow)
	p.Around(2, func(p pen) { sculpt.Flat(p.At(0, 0.31, 0.3).Tilt(-30).Glow(), White, sculpt.Star(4, 0.1)...) })
}

func drawCrown(p pen) {
	p.Lathe(6, gold, 0.42, -0.02, 0.44, 0.15)
	p.Lathe(6, scarlet, 0.44, 0.15, 0.25, 0.28, 0, 0.32)
	p.Around(6, func(p pen) {
		point := p.At(0, 0.15, 0.38).Tilt(10)
		sculpt.Fin(point, gold, -0.22, 0, 0.22, 0, 0, 0.3)
		point.At(0, 0.31, 0).Glow().Gem(0.05, White)
		p.At(0, 0.08, 0.385).Lean(45).Glow().Panel(0.08, 0.08, Cyan)
	})
}

type shirt struct {
	cloth, trousers, socks, shoes draw.Color
	trim                          func(pen)
}

// placket is the shirt that shows through an open coat.
func placket(p pen) { p.At(0, 0.72, chestFront+0.008).Panel(0.13, 0.36, White) }

// drawBelt adds a band round the trunk.
func drawBelt(p pen, from, to float32, color draw.Color) { trunkLathe(p, color, 0.3, from, 0.296, to) }

var shirts = map[wardrobe.ThingID]shirt{
	"": {hex(0x2F7BFF), hex(0x2F3A75), White, Red, placket},
	wardrobe.MartinFootballShirt: {hex(0x25B85C), White, hex(0x25B85C), Ink, func(p pen) {
		drawBelt(p, 0.54, 0.6, White)
		p.At(0, 0.76, chestFront+0.008).Turn(180).Text("7", 0.22, 0, White)
	}},
	wardrobe.MartinTigerShirt: {Orange, Orange, Orange, Cream, func(p pen) {
		for i := range 3 {
			drawBelt(p, 0.56+0.12*float32(i), 0.605+0.12*float32(i), Ink)
		}
		sculpt.Oval(p.At(0, 0.72, chestFront+0.016), 0.12, 0.18, Cream)
		tail := p.At(0, 0.5, -0.15).Sway(0.2).Turn(-78).Tilt(-120)
		for _, fur := range [...]draw.Color{Orange, Ink, Orange, Ink} {
			tail.Lathe(4, fur, 0.07, -0.02, 0.07, 0.17)
			tail = tail.At(0, 0.15, 0).Tilt(24)
		}
		sculpt.Spike(tail, 4, 0.075, 0.12, Cream)
	}},
	wardrobe.MartinSpaceSuit: {White, hex(0xD5DCF0), White, Orange, func(p pen) {
		drawBelt(p, 0.54, 0.62, Orange)
		p.At(0, 0.68, chestFront).Box(0.26, 0.16, 0.06, Ink)
		for i, light := range []draw.Color{Red, Yellow, Cyan} {
			p.At(0.075*float32(i-1), 0.76, chestFront+0.035).Glow().Panel(0.05, 0.07, light)
		}
		pair(func(side float32) { sculpt.Bead(p.At(side*0.28, 0.91, 0), 0.13, 0.09, 0.13, Orange) })
	}},
	wardrobe.MartinArmour: {gold, Steel, Steel, gold, func(p pen) {
		drawBelt(p, 0.54, 0.62, DarkWood)
		p.At(0, 0.76, chestFront).Stretch(1, 1.3, 0.5).Glow().Gem(0.1, Cyan)
		pair(func(side float32) {
			shoulder := p.At(side*0.3, 0.88, 0).Lean(side * 42)
			shoulder.Lathe(6, gold, 0.19, 0, 0.13, 0.1, 0, 0.13)
			sculpt.Spike(shoulder.At(0, 0.11, 0), 4, 0.06, 0.16, White)
		})
	}},
}

var backs = map[wardrobe.ThingID]backItem{
	"":                     {moving: schoolBag(Yellow, Orange), move: joltBag},
	wardrobe.MartinShell:   {moving: drawTurtleShell, move: joltBag},
	wardrobe.MartinCape:    {moving: drawCape, move: billowCape},
	wardrobe.MartinWings:   {moving: drawFeatherWings, move: beatWings},
	wardrobe.MartinJetpack: {fixed: func(p pen) { drawJetpack(p.To(backHinge)) }, moving: drawJetFlames, move: flareJets},
}

func schoolBag(cloth, pocket draw.Color) func(pen) {
	return func(p pen) {
		plan := []float32{0.22, 0.1, 0.23, -0.05, 0.15, -0.13, -0.15, -0.13, -0.23, -0.05, -0.22, 0.1}
		bag := p.At(0, -0.46, -0.11)
		sculpt.Loft(bag, plan, cloth, 0, 0, 0.85, 0, 1, 0.08, 0.95, 0.33, 0.6, 0.43, 0, 0.44)
		bag.At(0, 0.06, -0.14).Box(0.26, 0.15, 0.06, pocket)
		sculpt.Flat(bag.Turn(180).At(0, 0.28, 0.134), White, sculpt.Star(5, 0.065)...)
	}
}

func joltBag(pose Pose) mgl32.Mat4 {
	steps := pose.Stride / strideLength
	lift := 0.22*pose.Pace*hopAt(2*steps-0.2) + 0.5*pose.Airborne*(1-pose.Rising)
	return jointAt(vec{}, vec{lift, 0, 0.14 * pose.Pace * Wave(steps-0.15)})
}

func drawTurtleShell(p pen) {
	shell := p.At(0, -0.25, 0).Stretch(1, 1.05, 1).Tilt(-90)
	shell.Lathe(12, Cream, 0, 0, 0.37, 0, 0.33, 0.07)
	shell.Band(6, 0.36, 0.05, 0.17, 0.25, Leaf, hex(0x1B8A55))
	sculpt.Spike(shell.At(0, 0.25, 0), 6, 0.17, 0.04, hex(0xB4EC51))
}

func drawCape(p pen) {
	p = p.Sway(0.08)
	const folds = 6
	edge := func(fold int) (top, hem vec) {
		across := 2*float32(fold)/folds - 1
		return vec{0.2 * across, 0, -0.04}, vec{0.5 * across, -0.8 + 0.08*across*across, -0.14 + 0.12*across*across + 0.07*float32(fold%2)}
	}
	for fold := range folds {
		a, b := edge(fold)
		d, c := edge(fold + 1)
		p.Quad(a, d, c, b, scarlet, Red)
		p.Quad(d, a, b, c, scarlet.Mix(Ink, 0.3), scarlet)
	}
	sculpt.Flat(p.Turn(180).At(0, -0.42, 0.105).Tilt(-7).Glow(), Yellow, sculpt.Star(5, 0.16)...)
}

func billowCape(pose Pose) mgl32.Mat4 {
	lift := 0.14 + 0.7*pose.headwind() + 0.6*pose.Airborne*(1-pose.Rising) + 0.13*pose.flutter(0.1)
	return jointAt(vec{}, vec{lift, 0.14 * pose.flutter(0.4), 0.3 * pose.Lean})
}

// wingSweep is how far back a pair of wings is drawn, in degrees. beatWings turns them from there.
const wingSweep = 45

func drawFeatherWings(p pen) {
	pair(func(side float32) {
		wing := p.At(0, -0.16, 0).Turn(side * wingSweep).Glow()
		for i, plume := range [...]draw.Color{White, hex(0xD5F1FF), hex(0x9ADBFF), Blue} {
			n := float32(i)
			feather := wing.At(0, 0, 0.008*n).Lean(side * (52 + 19*n)).Scale(1.1 - 0.14*n)
			sculpt.Fin(feather, plume, 0, 0, 0.14, 0.45, 0.13, 0.85, 0, 1, -0.13, 0.85, -0.14, 0.45)
		}
	})
}

// beatWings turns both wings with one matrix: each is flat, so stretching the pair swings it.
func beatWings(pose Pose) mgl32.Mat4 {
	effort := max(pose.Airborne, pose.Dive, pose.Pace/2)
	beat := (1-effort)*0.35*Wave(pose.Time*0.6) + effort*Wave(pose.Time*2.6)
	turns := (34 + 24*beat) / 360
	sweep := Wave(wingSweep / 360.0)
	return mgl32.Scale3D(Wave(turns+0.25)/sweep, 1, Wave(turns)/sweep)
}

// jetNozzle is the height of the jets' mouths above the hinge.
const jetNozzle = -0.44

func drawJetpack(p pen) {
	pair(func(side float32) {
		tank := p.At(side*0.15, jetNozzle, -0.14)
		tank.Lathe(6, Steel, 0.12, 0, 0.08, 0.07)
		tank.Lathe(6, Blue, 0.08, 0.07, 0.15, 0.1, 0.15, 0.18)
		tank.Lathe(6, White, 0.15, 0.18, 0.15, 0.38)
		tank.Lathe(6, Red, 0.15, 0.38, 0, 0.56)
	})
}

func drawJetFlames(p pen) {
	pair(func(side float32) { drawJetFlame(p.At(side*0.15, 0, -0.14), 0.125, 0.36, Yellow, Orange) })
}

// drawJetFlame adds a flame that points down from the pen.
func drawJetFlame(p pen, radius, length float32, root, tip draw.Color) {
	sculpt.Shaded(p.Glow(), 5, tip, root.Mix(White, 0.5), 0, -length, radius, -length/4, radius*0.6, 0)
}

func flareJets(pose Pose) mgl32.Mat4 {
	thrust := max(pose.Airborne*(0.4+0.6*pose.Rising), pose.Dive, pose.Pace*0.4)
	return Stretched(vec{0, jetNozzle, 0}, 0, vec{1, (0.7 + 1.8*thrust) * (1 + 0.12*Wave(pose.Time*7)), 1})
}
