package inferno

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// sightRadius is that of the rock under each of the large sights, in metres.
const sightRadius = 6.5

// sight returns a large prop on its own rock. All but the rock is drawn as a moving part, since those
// are left out from afar, and from the top the fog hides nothing.
func sight(shapes func(p pen, rng *rand.Rand)) *stage.Prop {
	top := model.Still(func(p pen) { shapes(p, game.Seed(1).Stream(2)) })
	return &stage.Prop{
		Solids: []space.Shape{space.Post(vec{}, 3.5, 9)}, Moving: model.Figure{top}.Draw,
		Draw: func(p pen, _ *rand.Rand) { footing(p, sightRadius) },
	}
}

// These four are what has melted down from the four dimensions.

var charredPagoda = sight(func(p pen, _ *rand.Rand) {
	for storey := range 3 {
		p = p.Lean(5)
		p.GradedWalls(5, 3.2, 5, 1, scarlet, soot)
		p.Around(4, func(p pen) { p.At(0, 1.3, 2.55).Glow().Panel(1.6, 1.7, flameYellow) })
		roof := p.Turn(45)
		roof.Band(4, 3, 2.6, 6.4, 3, soot, brass)
		roof.Band(4, 6.4, 3, 3.6, 3.3, jade, jade.Mix(soot, 0.3))
		roof.Band(4, 3.6, 3.3, 0, 5.2, jade.Mix(soot, 0.3), soot)
		tongue(p.Turn(110*float32(storey)).At(3, 3, 3), 2.8, flameYellow, ember)
		p = p.At(0, 3.7, 0).Scale(0.8)
	}
	fire(p, 6)
})

var burningBooks = sight(func(p pen, rng *rand.Rand) {
	for _, cover := range [...]draw.Color{model.Blue, model.Green, model.Violet} {
		book := p.Turn(kit.Between(rng, -25, 25))
		book.Box(8, 0.3, 6, cover)
		book.At(0.1, 0.3, 0).GradedWalls(7.5, 1.2, 5.6, 1, paper, brass)
		book.At(-3.8, 0.3, 0).Walls(0.4, 1.2, 6, 1, cover)
		book.At(0, 1.5, 0).Box(8, 0.3, 6, cover)
		p = p.At(0, 1.8, 0)
	}
	mesh.Pair(func(side float32) {
		leaf := p.Turn(-side*22).At(side*1.8, 0, 0)
		leaf.Box(3.7, 4.8, 0.3, scarlet)
		leaf.At(0, 0.2, 0.3).GradedBox(3.4, 4.4, 0.4, paper, rust)
		fire(leaf.At(0, 4.2, 0), 3.6+0.6*side)
	})
	p.At(0, 2.2, 1.4).Turn(180).Text("A B", 1.8, 0, soot)
})

var slumpedSolids = sight(func(p pen, _ *rand.Rand) {
	puddle := func(p pen, color draw.Color) { p.Lathe(8, color, 3.4, 0.1, 3, 0.5, 1.8, 0.9) }
	cube := p.At(-2.6, 0, 1)
	puddle(cube, model.Blue)
	cube.Lean(-12).Turn(25).Taper(4.6, 4.2, 4.6, 0.8, model.Blue)
	cube.Lean(-12).At(0, 5.2, 0).Stretch(1, 0.62, 1).Ball(2.3, model.Pink)
	cone := p.At(2.8, 0, -0.5)
	puddle(cone, model.Green)
	cone.Band(7, 2.4, 0.5, 1.2, 6.2, model.Green, model.Green)
	cone.At(0, 5.8, 0).Lean(38).Band(7, 1.3, 0, 0, 4.4, model.Green, flameYellow)
	p.At(1.5, 1.6, 4).Turn(180).Lean(14).Text("7", 3, 0.6, model.Yellow)
	fire(p.At(0, 0, -2), 5)
})

var stuckTram = sight(func(p pen, _ *rand.Rand) {
	tram := p.At(0, 0.6, 0).Turn(70).Tilt(-32)
	tram.GradedBox(3.4, 5.6, 10, jade, model.Green)
	tram.At(0, 2.7, 0).Walls(3.5, 0.5, 10.1, 1, paper)
	tram.At(0, 5.6, 0).Taper(3.6, 0.5, 10.2, 0.85, paper)
	tram.Tube(3, vec{0, 6, 1}, vec{0, 9, -2}, 0.12, soot)
	for _, height := range [...]float32{1.8, 4.4} {
		tram.Glow().Around(2, func(p pen) {
			p.At(0, height, 5.05).Panel(2.6, 1.2, flameYellow)
			for i := range 4 {
				p.Turn(90).At(2.3*float32(i)-3.45, height, 1.75).Panel(1.7, 1.2, flameYellow)
			}
		})
	}
	p.At(-3.6, 0.5, -0.5).Pebble(3.2, rock)
	fire(p.At(-3.6, 2.6, 1), 4)
})

// kindScreen is the mended computer, which smiles and sends hearts.
var kindScreen = moving(sight(func(p pen, _ *rand.Rand) {
	p.Taper(3, 3, 2, 0.4, steel)
	p = p.At(0, 5.6, 0)
	p.Block(8, 5.8, 1.2, snow)
	face := p.At(0, 0, 0.65).Glow()
	face.Panel(7.1, 4.9, draw.Hex(0x14304C))
	face = face.At(0, 0, 0.08)
	mesh.Pair(func(side float32) {
		face.At(side*1.7, 0.9, 0).Panel(0.8, 1.4, model.Cyan)
		face.At(side*1.45, -1.05, 0).Lean(-side*40).Panel(1.2, 0.45, model.Cyan)
		face.At(side*2.7, -0.4, 0).Panel(0.8, 0.45, model.Pink)
	})
	face.At(0, -1.4, 0).Panel(2.2, 0.45, model.Cyan)
}), rising(model.Lazy(func(p pen) {
	p.Glow().Scale(0.6).Around(2, func(p pen) { drawHeart(p, 0.4, model.Pink, snow) })
}), 8.6, 4, 0.25))

// moving adds parts that move to a prop.
func moving(prop *stage.Prop, parts func(*draw.World, draw.Model, float32)) *stage.Prop {
	before := prop.Moving
	prop.Moving = func(world *draw.World, like draw.Model, time float32) {
		if before != nil {
			before(world, like, time)
		}
		parts(world, like, time)
	}
	return prop
}
