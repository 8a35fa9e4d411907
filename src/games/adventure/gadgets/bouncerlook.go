package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/mesh"
)

// BouncerLook is how a Trampoline looks.
type BouncerLook struct {
	// Mesh stands on the origin, and is 3 m across. Top is the height that he bounces from.
	Mesh func() *draw.Mesh
	Top  float32
}

// The usual looks.
var (
	Drum     = DrumOf(draw.Hex(0xE2392F), model.Yellow)
	Mushroom = MushroomOf(model.Red)
	Awning   = AwningOf(model.Red, model.White)
	Mattress = MattressOf(draw.Hex(0x7CC4FF))
)

// DrumOf returns a barrel drum with studs.
func DrumOf(barrel, studs draw.Color) *BouncerLook {
	return &BouncerLook{Top: 1.1, Mesh: model.Lazy(func(p mesh.Pen) {
		const sides = 12
		p.Lathe(sides, model.DarkWood, 1.36, 0, 1.4, 0.18)
		p.Lathe(sides, barrel, 1.4, 0.18, 1.6, 0.55, 1.46, 0.9)
		p.Lathe(sides, model.Cream, 1.48, 0.88, 1.4, 1.1, 0.75, 1.1)
		p.Lathe(sides, barrel, 0.75, 1.1, 0.55, 1.1)
		p.Lathe(sides, studs, 0.55, 1.1, 0, 1.1)
		p.Around(sides, func(p mesh.Pen) { p.At(0, 0.76, 1.53).Gem(0.11, studs) })
	})}
}

// MushroomOf returns a spotted toadstool.
func MushroomOf(color draw.Color) *BouncerLook {
	return &BouncerLook{Top: 1.35, Mesh: sculpt.Smooth(func(p mesh.Pen) {
		p.Lathe(8, model.Cream, 0.7, 0, 0.5, 0.6, 1.5, 0.62)
		p.Lathe(12, color, 1.45, 0.56, 1.65, 0.74, 1.35, 1.12, 0.7, 1.38, 0, 1.44)
		p.Around(6, func(p mesh.Pen) {
			sculpt.Flat(p.At(0, 0.95, 1.52).Tilt(-38), model.White, sculpt.Round(7, 0.25, 0.2)...)
		})
		p.Turn(30).Around(3, func(p mesh.Pen) {
			sculpt.Flat(p.At(0, 1.28, 1.02).Tilt(-68), model.White, sculpt.Round(7, 0.3, 0.26)...)
		})
	})}
}

// AwningOf returns a striped awning on four poles.
func AwningOf(first, second draw.Color) *BouncerLook {
	return &BouncerLook{Top: 1.4, Mesh: model.Lazy(func(p mesh.Pen) {
		const stripes, width = 7, 3.0 / 7
		p.Around(4, func(p mesh.Pen) { p.At(1.35, 0, 1.35).Walls(0.14, 1.15, 0.14, 1, model.DarkWood) })
		for i := range stripes {
			color := [...]draw.Color{first, second}[i%2]
			p.At(width*float32(i-stripes/2), 0, 0).Around(2, func(p mesh.Pen) {
				p.At(0, 1.3, 0.75).Tilt(12).Patch(width, 1.54, color)
				sculpt.Fin(p.At(0, 1.14, 1.5), color, -width/2, 0, width/2, 0, width/2, -0.2, 0, -0.36, -width/2, -0.2)
			})
		}
	})}
}

// MattressOf returns a buttoned mattress on springs.
func MattressOf(color draw.Color) *BouncerLook {
	return &BouncerLook{Top: 1.05, Mesh: model.Lazy(func(p mesh.Pen) {
		p.At(0, 0.6, 0).Box(2.8, 0.3, 2.8, model.White)
		p.At(0, 0.9, 0).Taper(2.8, 0.18, 2.8, 0.88, color)
		p.Around(4, func(p mesh.Pen) {
			p.At(1, 0, 1).Lathe(5, model.Steel, 0.36, 0, 0.14, 0.12, 0.36, 0.24, 0.14, 0.36, 0.36, 0.48, 0.14, 0.6)
			p.At(0.55, 1.09, 0.55).Ring(6, 0, 0.16, model.Yellow)
		})
	})}
}

// upArrow rises from a bouncer, to tell it from scenery.
var upArrow = model.Lazy(func(p mesh.Pen) {
	sculpt.Fin(p.Glow().At(0, -0.02, 0.02).Scale(1.3), model.Ink, 0, 0.3, 0.45, -0.2, 0, -0.04, -0.45, -0.2)
	sculpt.Fin(p.Glow(), model.White, 0, 0.28, 0.38, -0.15, 0, 0, -0.38, -0.15)
})
