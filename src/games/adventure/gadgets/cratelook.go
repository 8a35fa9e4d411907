package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// CrateLook is how a Breakable looks and sounds.
type CrateLook struct {
	// Mesh stands on the origin, and is about 1.3 m each way. Shard is one white piece of it.
	Mesh, Shard func() *draw.Mesh
	// Colors are those of the pieces.
	Colors []draw.Color
	Sound  game.Sound
}

// The usual looks.
var (
	Wooden    = CrateOf(draw.Hex(0xF0B05E), draw.Hex(0xA85F2E))
	Clay      = PotOf(draw.Hex(0xE8764A), model.Cream)
	Porcelain = PotOf(model.White, draw.Hex(0x2F5BD8))
)

var (
	plank = model.Lazy(func(p mesh.Pen) { p.Block(1.05, 0.09, 0.28, model.White) })
	chip  = model.Lazy(func(p mesh.Pen) { p.Stretch(1, 0.35, 0.8).Gem(0.4, model.White) })
)

// CrateOf returns a crate of planks in a frame.
func CrateOf(planks, frame draw.Color) *CrateLook {
	return &CrateLook{Shard: plank, Colors: []draw.Color{planks, frame, planks}, Sound: "crate", Mesh: model.Lazy(func(p mesh.Pen) {
		const inner, plankHeight = crateSize * 0.76, crateSize * 0.76 / 3
		p.Box(crateSize, crateSize, crateSize, frame)
		p.At(0, crateSize+0.01, 0).Patch(inner, inner, planks)
		p.Around(4, func(p mesh.Pen) {
			side := p.At(0, crateSize/2, crateSize/2+0.01)
			for i := range 3 {
				side.At(0, plankHeight*float32(i-1), 0).Panel(inner, plankHeight-0.035, planks.Mix(model.White, 0.09*float32(i)))
			}
			side.At(0, 0, 0.015).Lean(45).Panel(0.17, inner*1.42, frame)
		})
	})}
}

// BlockOf returns a toy block with a capital letter or a digit on each side.
func BlockOf(text string, color draw.Color) *CrateLook {
	return &CrateLook{Shard: chip, Colors: []draw.Color{color, model.Cream}, Sound: "crate", Mesh: model.Lazy(func(p mesh.Pen) {
		p.Box(crateSize, crateSize, crateSize, color)
		p.Around(4, func(p mesh.Pen) {
			side := p.At(0, crateSize/2, crateSize/2+0.01)
			side.Panel(crateSize*0.8, crateSize*0.8, model.Cream)
			side.At(0, 0, 0.015).Turn(180).Text(text, 0.72, 0, color)
		})
	})}
}

// PotOf returns a round pot with bands on it.
func PotOf(glaze, bands draw.Color) *CrateLook {
	return &CrateLook{Shard: chip, Colors: []draw.Color{glaze, bands, glaze}, Sound: "crack", Mesh: sculpt.Smooth(func(p mesh.Pen) {
		const sides = 8
		p.Lathe(sides, glaze, 0.36, 0, 0.66, 0.42)
		p.Lathe(sides, bands, 0.66, 0.42, 0.7, 0.66)
		p.Lathe(sides, glaze, 0.7, 0.66, 0.56, 0.96, 0.3, 1.1)
		p.Lathe(sides, bands, 0.3, 1.1, 0.46, crateSize)
		p.At(0, crateSize-0.02, 0).Ring(sides, 0, 0.44, model.Ink)
	})}
}

// contentsMarks show from outside which crates hold a heart or SP.
var contentsMarks = map[stage.ItemKind]func() *draw.Mesh{
	stage.Heart:  contentsMark(model.Red, sculpt.Heart(0.27)),
	stage.Energy: contentsMark(draw.Hex(0x1F7FF0), sculpt.Bolt(0.32)),
}

func contentsMark(color draw.Color, outline []float32) func() *draw.Mesh {
	return model.Lazy(func(p mesh.Pen) {
		p.Around(4, func(p mesh.Pen) {
			side := p.At(0, crateSize/2, crateSize/2+0.06).Glow()
			sculpt.Flat(side, model.White, sculpt.Round(10, 0.4, 0.4)...)
			sculpt.Flat(side.At(0, 0, 0.015), color, outline...)
		})
	})
}
