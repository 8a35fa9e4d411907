package final1

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/errand"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// The computer's own things, as against those of the four worlds.

var crystal = model.Lazy(func(p pen) {
	p.Stretch(0.6, 1.2, 0.6).Gem(1, draw.Hex(0xFF3FA4))
	p.Glow().Lathe(8, cyan, 0.9, -0.08, 0.9, 0.08)
})

var (
	zipFile      = gadgets.CrateOf(gold, blue)
	checkedCrate = &gadgets.CrateLook{
		Mesh: model.Lazy(func(p pen) { checkedCube(p, 1.25) }), Shard: model.Lazy(func(p pen) { p.Block(0.3, 0.3, 0.3, white) }),
		Colors: []draw.Color{magenta, night}, Sound: "glitch",
	}
	paperBall = model.Lazy(func(p pen) {
		p.Ball(0.95, white)
		p.Tilt(40).Turn(30).Pebble(1.05, steel)
	})
)

// drafts are the Lost File's first three tries.
var drafts = &errand.Look{Figures: [...]model.Figure{draft("1", red), draft("2", blue), draft("3", jade)}, Height: 1.9, Icon: ui.IconStar}

func draft(number string, ink draw.Color) model.Figure {
	leg := model.Lazy(func(p pen) { p.At(0, -0.4, 0.05).Taper(0.24, 0.42, 0.34, 0.3, ink) })
	return model.Figure{
		{Mesh: leg, At: vec{-0.22, 0.4, 0}, Swing: vec{0.6, 0, 0}, Rate: 2.5},
		{Mesh: leg, At: vec{0.22, 0.4, 0}, Swing: vec{-0.6, 0, 0}, Rate: 2.5},
		{At: vec{0, 0.4, 0}, Swing: vec{0, 0, 0.1}, Rate: 2.5, Mesh: model.Lazy(func(p pen) {
			p.Box(1.15, 1.45, 0.2, ink)
			p.Around(2, func(p pen) {
				p.At(0, 0.72, 0.11).Glow().Panel(1, 1.3, white)
				write(p.At(0, 0.45, 0.13), number, 0.55, ink)
			})
			mesh.Pair(func(side float32) { sculpt.Oval(p.At(side*0.22, 1.05, 0.13), 0.1, 0.14, night) })
		})},
	}
}

func drawFolder(p pen) {
	p.At(0, 0, -0.2).Box(2.2, 1.6, 0.12, orange)
	p.At(0.6, 1.6, -0.2).Box(1, 0.28, 0.12, orange)
	file(p.At(-0.3, 0.7, -0.05).Lean(-12), blue)
	p.Tilt(14).Box(2.2, 1.35, 0.12, gold)
}

var folder = &stage.Prop{Wobbles: true, Solids: kit.Post(0.7, 1.6), Draw: func(p pen, _ *rand.Rand) { drawFolder(p) }}

var giantFolder = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	drawFolder(p.Lean(kit.Between(rng, -25, 25)).Scale(1.7))
	file(p.At(1, 4, 0).Lean(25).Scale(1.2), pink)
}}

var rubbishHeap = &stage.Prop{Solids: kit.Post(1.2, 1.6), Draw: func(p pen, rng *rand.Rand) {
	p.At(-0.9, 0.7, 0).Pebble(0.9, white)
	closedBook(p.At(1.2, 0.3, 0).Lean(20).Turn(30), 1.3, kit.OneOf(rng, brights...))
	checkedCube(p.At(0.2, 0.7, -0.4).Lean(18).Turn(25), 1.1)
	file(p.At(-0.7, 1.2, -0.6).Lean(-20).Scale(1.4), kit.OneOf(rng, red, blue))
}}

var diode = &stage.Prop{Wobbles: true, Draw: func(p pen, rng *rand.Rand) {
	color := kit.OneOf(rng, neons...)
	p.Walls(0.14, 1.1, 0.14, 1, steel)
	p.Glow().Band(5, 0.36, 1.1, 0.3, 1.65, color, color.Mix(white, 0.4))
	p.Glow().Band(5, 0.3, 1.65, 0, 1.9, color.Mix(white, 0.4), white)
}}

var capacitor = &stage.Prop{Solids: kit.Post(0.9, 3), Draw: func(p pen, rng *rand.Rand) {
	color := kit.OneOf(rng, blue, violet, orange)
	p.Band(8, 0.9, 0, 0.9, 2.7, color.Mix(night, 0.4), color)
	p.Glow().Band(8, 0.93, 1.9, 0.93, 2.2, cyan, cyan)
	p.Lathe(8, steel, 0.9, 2.7, 0.7, 3, 0, 3)
}}

var errorWindow = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	window(p.At(0, 2, 0).Ripple(0.12).Lean(kit.Between(rng, -9, 9)), kit.OneOf(rng, "OOPS", "404", "ERROR"), kit.OneOf(rng, blue, violet, pink))
}}

var errorCascade = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	for i, text := range [...]string{"", "", "", "ERROR"} {
		step := float32(i)
		window(p.Scale(1.5).At(1.2-0.8*step, 4.4-0.75*step, 0.5*step).Ripple(0.12), text, [...]draw.Color{pink, violet, jade, blue}[i])
	}
}}

var cursor = &stage.Prop{Moving: model.Figure{{At: vec{0, 3, 0}, Shift: vec{0.4, 0.4, 0}, Swing: vec{0, 0.5, 0.1}, Rate: 0.25, Mesh: model.Lazy(func(p pen) {
	arrow := func(p pen, color draw.Color) {
		sculpt.Flat(p, color, 0, 2, -1.2, -0.5, 1.2, -0.5)
		p.At(0, -1, 0).Panel(0.7, 1.4, color)
	}
	p.Lean(-25).Glow().Around(2, func(p pen) {
		arrow(p.Scale(1.2), night)
		arrow(p.At(0, 0, 0.05), white)
	})
})}}.Draw}

var checkedBlocks = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	checkedCube(p.Turn(kit.Between(rng, 0, 90)).Lean(kit.Between(rng, 10, 30)), kit.Between(rng, 1.8, 2.6))
	p.At(1.4, 3.4, 0).Glow().Ripple(0.2).Block(0.6, 0.6, 0.6, kit.OneOf(rng, neons...))
}}

// pixelStream is a chip whose pixels stream upward.
var pixelStream = &stage.Prop{
	Draw: func(p pen, _ *rand.Rand) {
		islet(p, 3, night)
		p.At(0, 0.05, 0).Glow().Patch(2, 2, cyan)
		p.Glow().GradedWalls(0.12, streamHeight, 0.12, 0, cyan, violet)
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		const count, risesASecond = 7, 0.16
		whole := like.Place
		like.Mesh, like.Shadowless = pixel(), true
		for i := range count {
			turn := float32(i) / count
			share := kit.Fraction(time*risesASecond + turn)
			at := vec{0.8 * model.Wave(3*turn), streamHeight * share, 0.8 * model.Wave(3*turn+0.25)}
			like.Place, like.Tint = whole.Mul4(model.Place(at, 0, min(10*share, 1-share))), neons[i%len(neons)]
			world.Add(like)
		}
	},
}

const streamHeight = 9

var pixel = model.Lazy(func(p pen) { p.Glow().Block(0.9, 0.9, 0.9, white) })

// gate returns an arch for a way 8 m wide, under an emblem that says where it leads.
func gate(color draw.Color, emblem func(p pen)) *stage.Prop {
	const half, height = 4.6, 6.2
	return &stage.Prop{
		Solids: []space.Shape{space.Post(vec{-half, 0, 0}, 0.5, height), space.Post(vec{half, 0, 0}, 0.5, height)},
		Draw: func(p pen, _ *rand.Rand) {
			mesh.Pair(func(side float32) {
				for i := range 4 {
					p.At(side*(half+0.25*float32(i%2)), 1.6*float32(i)-0.4, 0).Box(0.9, 1.4, 0.9, color.Mix(white, 0.35*float32(i%2)))
				}
				emblem(p.At(side*(half+1.9), 2.6, 0).Ripple(0.12))
			})
			p.At(0, height, 0).Glow().Box(2*half+1.6, 0.4, 0.6, color)
			emblem(p.At(0, height+0.5, 0))
		},
	}
}

var (
	bookGate = gate(red, func(p pen) {
		closedBook(p.At(0, 1.2, 0).Tilt(90), 1.9, red)
		write(p.At(0, 1.2, 0.56), "ABC", 0.7, gold)
	})
	sumGate = gate(orange, func(p pen) {
		p.Box(2.4, 2.2, 0.5, blue)
		write(p.At(0, 1.1, 0.28), "÷0", 1.1, white)
	})
	folderGate = gate(gold, drawFolder)
	downGate   = gate(lime, func(p pen) {
		p.At(0, 1.3, 0).Glow().Box(0.7, 1, 0.7, lime)
		p.At(0, 1.3, 0).Tilt(180).Glow().Cone(4, 1.3, 1.3, lime)
	})
)
