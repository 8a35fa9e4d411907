package kingbug

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

func paintHelipad(c stage.Canvas) {
	c.Ring(draw.Hex(0x3FA58C), stage.Point{}, 0, 6.6)
	c.Ring(model.Yellow, stage.Point{}, 6.6, 7.3)
	c.Ring(model.White, stage.Point{}, 12.2, 12.45)
	mesh.Pair(func(side float32) { c.Rect(model.White, stage.Point{side * 2.2, 0}, 1.2, 7) })
	c.Rect(model.White, stage.Point{}, 3.2, 1.2)
}

var spire = &stage.Prop{
	IsLandmark: true,
	Lights:     []stage.Lamp{{At: sim.Vec{0, SpireHeight, 0}, Radius: 2.5, Color: model.Red.Fade(0.6)}},
	Draw: func(p mesh.Pen, _ *rand.Rand) {
		stone, glass := draw.Hex(0xE4E8F7), draw.Hex(0x58B6F2)
		p.Turn(22.5).Lathe(8, stone, 0, -6, 3, -6, 3, 1, 2.5, 1.6, 2, 15, 3, 16, 3, 16.6, 1.6, 17.4)
		for storey := range 4 {
			y := 3 + 3*float32(storey)
			p.Turn(22.5).Band(8, 2.62-0.037*y, y, 2.56-0.037*y, y+1.5, glass, glass.Mix(model.White, 0.4))
		}
		p.Turn(22.5).Lathe(8, model.Yellow, 1.6, 17.4, 1.7, 18.6, 0.9, 19.8, 0.25, 20.6, 0.1, SpireHeight)
		p.At(0, SpireHeight, 0).Glow().Gem(0.5, model.Red)
	},
}
