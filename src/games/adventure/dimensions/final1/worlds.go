package final1

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The pieces of the four worlds, as they came back from the bin.

// slicedPagoda's storeys slide and turn apart. One is only a wireframe.
var slicedPagoda = &stage.Prop{
	Draw: func(p pen, _ *rand.Rand) {
		islet(p, 11, jade)
		p.Glow().GradedWalls(0.5, 25, 0.5, 0.2, cyan, gold)
	},
	Moving: model.Figure{storey(0), storey(1), storey(2), storey(3), storey(4)}.Draw,
}

func storey(index int) model.Limb {
	const unloaded = 2
	level := float32(index)
	size := 7.5 - level
	return model.Limb{
		At: vec{0, 0.3 + 4.7*level, 0}, Shift: vec{min(level, 1.6), 0, 0}, Swing: vec{0, 0.15 * level, 0}, Rate: 0.12, Phase: 0.37 * level,
		Mesh: model.Lazy(func(p pen) {
			if index == unloaded {
				wireframe(p, 0.7*size, 0.7*size, 2.2, cyan)
				wireframe(p.At(0, 2.2, 0), 1.1*size, 0.4*size, 1.3, cyan)
				return
			}
			p.Box(size, 2.3, size, red)
			p.Around(4, func(p pen) {
				p.At(0, 1.1, size/2+0.05).Glow().Panel(0.5*size, 1.2, gold)
				p.Turn(45).At(0, 2.3, 1.05*size).Tilt(45).Cone(3, 0.45, 1.5, gold)
			})
			p.At(0, 2.2, 0).Box(1.6*size, 0.2, 1.6*size, gold)
			p.At(0, 2.4, 0).Taper(1.6*size, 1.3, 1.6*size, 0.4, jade)
		}),
	}
}

func drawLantern(p pen) {
	p = p.Glow()
	p.Band(5, 0, -0.5, 0.55, -0.15, red, orange)
	p.At(0.16, 0, 0).Band(5, 0.55, -0.13, 0.55, 0.13, orange, gold)
	p.Band(5, 0.55, 0.15, 0, 0.5, orange, red)
}

// lanternPost's lantern hangs upward.
var lanternPost = &stage.Prop{
	Wobbles: true, Lights: []stage.Lamp{{At: vec{0, 2.5, 0}, Radius: 1.2, Color: orange.Fade(0.5)}},
	Draw: func(p pen, _ *rand.Rand) {
		p.Taper(0.4, 1.3, 0.4, 0.5, red)
		p.Sway(0.05).Walls(0.05, 3.5, 0.05, 1, gold)
		drawLantern(p.Sway(0.05).At(0, 2.5, 0))
	},
}

// slippedArch is a town's archway, with half of its roof out of place.
var slippedArch = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	p.At(5.6, -1, 0).Rod(6, 0.45, 7.4, red)
	wireframe(p.At(-5.6, -1, 0), 0.5, 0.5, 3.4, cyan)
	p.At(-5.9, 2.8, 0).Rod(6, 0.45, 4.4, red)
	mesh.Pair(func(side float32) {
		half := p.At(side*3.5, 6.7-0.4*side, 0)
		half.Box(6.6, 0.5, 0.7, red)
		half.At(0, 0.5, 0).Taper(7.2, 1.1, 2.6, 0.6, jade)
		drawLantern(half.At(0, -0.6, 0))
	})
}}

// pixelTree is a tree at too low a resolution.
var pixelTree = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	leaves := kit.OneOf(rng, pink, pink, lime)
	islet(p, 3.6, jade)
	p.Walls(0.5, 2.2, 0.5, 1, draw.Hex(0x9A5A44))
	for i, size := range [...]float32{3.2, 2.4, 1.2} {
		p.Sway(0.03).At(kit.Between(rng, -0.7, 0.7), 2.8+1.25*float32(i), 0).Block(size, 1.05, size, leaves.Mix(white, 0.2*float32(i)))
	}
}}

var bambooBars = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	islet(p, 3.2, paper)
	p.Around(3, func(p pen) {
		for i := range 2 + rng.IntN(2) {
			p.Sway(0.03).At(kit.Between(rng, -0.3, 0.3), 1.8*float32(i), 0.9).GradedWalls(0.35, 1.5, 0.35, 1, jade, lime)
		}
	})
	drawLantern(p.At(0, 5.8, 0).Ripple(0.2).Scale(1.3))
}}

// bookfall is a shelf that pours its books into the void.
var bookfall = &stage.Prop{
	Draw: func(p pen, rng *rand.Rand) {
		shelf := p.At(0, fallHeight, -2)
		shelf.Box(13, 0.8, 4, orange)
		for i := range 7 {
			spine := shelf.At(1.75*float32(i-3), 0.8, 0).Lean(kit.Between(rng, -7, 7))
			spine.Box(1.5, kit.Between(rng, 4, 6), 3.2, brights[i%len(brights)])
			spine.At(0, 3, 1.65).Glow().Panel(1.3, 0.5, paper)
		}
		for i := range 4 {
			x := 2.2*float32(i) - 4.4
			sheet(p.Glow(), vec{x, fallHeight, 0}, vec{x + 2, fallHeight, 0}, vec{x + 1.4, -kit.Between(rng, 2, 9), 1}, vec{x + 0.6, -4, 1}, paper, violet)
		}
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		const count, fallsASecond = 14, 0.16
		whole := like.Place
		like.Shadowless = true
		for i := range count {
			turn := float32(i) / count
			share := kit.Fraction(time*fallsASecond + turn)
			at := vec{4 * model.Wave(5.3*turn), fallHeight + 1 - 22*share*(0.4+0.6*share), 4 * space.Sqrt(share)}
			like.Mesh = fallingBooks[i%len(fallingBooks)]()
			like.Place = whole.Mul4(model.Place(at, float32(i), min(12*share, 1, 6*(1-share)))).Mul4(mgl32.HomogRotate3DX(7 * share))
			world.Add(like)
		}
	},
}

const fallHeight = 14

var fallingBooks = [...]func() *draw.Mesh{fallingBook(red), fallingBook(blue), fallingBook(gold), fallingBook(jade)}

func fallingBook(cover draw.Color) func() *draw.Mesh {
	return model.Lazy(func(p pen) { closedBook(p, 2, cover) })
}

// bookPile's books do not touch each other.
var bookPile = &stage.Prop{Wobbles: true, Solids: kit.Post(0.7, 2.4), Draw: func(p pen, rng *rand.Rand) {
	for i := range 4 {
		closedBook(p.At(kit.Between(rng, -0.2, 0.2), 0.65*float32(i), 0).Turn(kit.Between(rng, 0, 60)), 1.2, kit.OneOf(rng, brights...))
	}
}}

// glyphBlocks returns two toy blocks adrift, the second of them upside down.
func glyphBlocks(glyphs ...string) *stage.Prop {
	return &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
		for i := range 2 {
			glyph, level := kit.OneOf(rng, glyphs...), float32(i)
			block := p.At(0.8*level, 0.6+2.7*level, 0).Turn(kit.Between(rng, -30, 30)).Lean(170*level + 10).Scale(1 - 0.25*level).Ripple(0.15)
			block.Block(2.4, 2.4, 2.4, kit.OneOf(rng, brights...))
			block.Around(2, func(p pen) { write(p.At(0, 0, 1.24), glyph, 1.6, white) })
		}
	}}
}

var letterBlocks, numberBlocks = glyphBlocks("A", "B", "E", "K", "R", "?"), glyphBlocks("7", "3", "+", "×", "÷", "4")

var slicedPencil = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p = p.Lean(kit.Between(rng, -20, 20))
	color := kit.OneOf(rng, gold, red, blue)
	p.Band(6, 0, -3, 0.4, -2, night, night)
	p.Band(6, 0.4, -2, 1.2, 0, paper, paper)
	for i := range 4 {
		p.At(0.7*float32(i%2), 3.1*float32(i), 0).Rod(6, 1.2, 2.6, color)
	}
	p.At(0, 12.6, 0).Rod(6, 1.2, 1.4, pink)
}}

// wireSolid is a solid inside the outline of what it should have been.
var wireSolid = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	islet(p, 9, white)
	wireframe(p.At(0, 0.3, 0), 5.5, kit.OneOf[float32](rng, 0, 5.5), 8, kit.OneOf(rng, cyan, lime, gold))
	inner := p.At(0, 3.2, 0).Ripple(0.3)
	if rng.IntN(2) == 0 {
		inner.Ball(2.2, kit.OneOf(rng, brights...))
		return
	}
	inner.At(0, 2, 0).Tilt(180).Cone(8, 2.2, 4, kit.OneOf(rng, brights...))
}}

// slippedTower is a block of flats whose storeys have slid.
var slippedTower = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	wall := kit.OneOf(rng, pink, paper, cyan, gold).Mix(white, 0.3)
	islet(p, 6.5, steel)
	storeys := 3 + rng.IntN(2)
	for i := range storeys {
		slice := p.At(kit.Between(rng, -1, 1), 3*float32(i), 0)
		slice.Box(5, 2.5, 5, wall)
		slice.Around(4, func(p pen) {
			mesh.Pair(func(side float32) {
				p.At(side*1.15, 1.3, 2.55).Glow().Panel(1.5, 1.1, kit.OneOf(rng, blue, blue, gold, magenta))
			})
		})
	}
}}

// hangingHouse is upside down, lawn and all.
var hangingHouse = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p = p.At(0, 7, 0).Lean(kit.Between(rng, 165, 195)).Ripple(0.15)
	p.At(0, -0.5, 0).Box(6.4, 0.5, 6.4, lime)
	p.At(1.5, 4, 0).Glow().Box(0.8, 2.2, 0.8, pink)
	p.Walls(4.4, 3.4, 4.4, 1, paper)
	p.At(0, 3.4, 0).Glow().GradedWalls(5.6, 2.4, 5.6, 0, kit.OneOf(rng, red, blue, orange), night)
	p.At(0, 3.3, 0).Box(5.6, 0.1, 5.6, white)
	p.Around(4, func(p pen) {
		p.At(-0.9, 1.1, 2.25).Panel(1.1, 2.2, jade)
		p.At(0.9, 1.9, 2.25).Glow().Panel(1.2, 1.1, gold)
	})
}}

const loopRadius = 10

// tramLoop is a tram that goes round and round a loop.
var tramLoop = &stage.Prop{
	Draw: func(p pen, _ *rand.Rand) {
		p = p.At(0, loopRadius, 0)
		mesh.Pair(func(side float32) { p.At(0, 0, side).Glow().Hoop(14, loopRadius, 0.4, gold) })
		for i := range 14 {
			p.Lean(360*float32(i)/14).At(0, loopRadius, 0).Walls(0.6, 0.4, 3, 1, steel)
		}
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		const radiansASecond = 0.7
		like.Mesh = loopingTram()
		like.Place = like.Place.Mul4(mgl32.Translate3D(0, loopRadius, 0)).Mul4(mgl32.HomogRotate3DZ(radiansASecond * time))
		world.Add(like)
	},
}

var loopingTram = model.Lazy(func(p pen) {
	p = p.At(0, 0.8-loopRadius, 0)
	p.Box(6.4, 4.2, 2.4, red)
	p.At(0, 4.2, 0).Taper(6.7, 0.5, 2.7, 0.8, paper)
	p.Around(2, func(p pen) {
		for i := range 8 {
			p.At(1.45*float32(i%4)-2.18, 1.5+1.8*float32(i/4), 1.25).Glow().Panel(1.1, 0.9, gold)
		}
	})
})
