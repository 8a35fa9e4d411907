package english

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// blockCrates returns crates that spell a word.
func blockCrates(word string) (looks []*gadgets.CrateLook) {
	for i, letter := range word {
		looks = append(looks, gadgets.BlockOf(string(letter), inTurn(bindings, i+int(word[0]))))
	}
	return looks
}

// toyBlock is low enough to see over.
var toyBlock = &stage.Prop{Solids: kit.Box(1.6, 1.6, 1.6), Draw: func(p pen, rng *rand.Rand) {
	letterBlock(p, 1.6, anyLetter(rng), kit.OneOf(rng, rainbow...), 0, 90, 180, 270)
}}

// towerBlock is the size of the blocks that towers are made of, in metres.
const towerBlock = 6.5

// blockTower stands on the giant's floor, and spells a word from the top down.
var blockTower = &stage.Prop{Solids: kit.Box(towerBlock, 3*towerBlock, towerBlock), Draw: func(p pen, rng *rand.Rand) {
	word, first := kit.OneOf(rng, "CAT", "HAT", "FLY", "TOY", "FUN", "HEN", "ANT", "INK"), rng.IntN(len(rainbow))
	for i, letter := range word {
		letterBlock(p.At(kit.Between(rng, -0.5, 0.5), float32(2-i)*towerBlock, 0).Turn(kit.Between(rng, -16, 16)), towerBlock, letter, inTurn(rainbow, first+2*i), 0, 90, 270)
	}
}}

// brickCastle is built of plain wooden bricks.
var brickCastle = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	first := rng.IntN(len(rainbow))
	mesh.Pair(func(side float32) {
		p.At(side*4, 0, 0).Band(8, 2, 0, 2, 11, shaded(inTurn(rainbow, first)), inTurn(rainbow, first))
	})
	p.At(0, 11, 0).Box(13, 3, 5, inTurn(rainbow, first+2))
	lidded(p.At(-3, 14, 0), 5, 5, 5, beech)
	p.At(-3, 19, 0).Taper(6, 4.5, 6, 0, inTurn(rainbow, first+4))
	p.At(3.5, 14, 0).Cone(8, 2.3, 5, inTurn(rainbow, first+3))
}}

// pedestal is a column of blocks under the top of one that is 1 m across.
func pedestal(letter rune, color draw.Color) *stage.Prop {
	return &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
		letterBlock(p.At(0, -1.01, 0), 0.99, letter, color, 180, 270)
		lidded(p.At(0, -2.01, 0).Turn(12), 1, 1, 1, beech)
	}}
}

var crayon = &stage.Prop{Wobbles: true, Solids: kit.Post(0.4, 3.6), Draw: func(p pen, rng *rand.Rand) {
	color, height := kit.OneOf(rng, rainbow...), kit.Between(rng, 2.6, 3.8)
	p = p.Lean(kit.Between(rng, -7, 7))
	p.Lathe(6, color, 0.42, 0, 0.42, height, 0, height+0.9)
	p.Lathe(6, color.Mix(paper, 0.65), 0.45, 0.3*height, 0.45, 0.75*height)
}}

// stackingRings stands on the giant's floor.
var stackingRings = &stage.Prop{Solids: kit.Post(4, 19), Draw: func(p pen, _ *rand.Rand) {
	for i, color := range rainbow {
		radius := 7 - 0.85*float32(i)
		p.At(0, 3*float32(i), 0).Lathe(8, color, radius-0.7, 0, radius, 0.9, radius, 2.1, radius-1.7, 3.1)
	}
	p.At(0, 19.2, 0).Pebble(2.2, paper)
}}

// teddy sits on the giant's floor, and waves.
var teddy = &stage.Prop{
	Solids: kit.Post(8, 28),
	Draw: func(p pen, _ *rand.Rand) {
		p.Mesh(teddyBody())
	},
	Moving: model.Figure{{At: vec{-6, 15, 1}, Swing: vec{0, 0, 0.25}, Rate: 0.35, Mesh: sculpt.Smooth(func(p pen) {
		p = p.Lean(-42).At(0, 4.5, 0)
		sculpt.Egg(p, 2.7, 6, 2.7, oak)
		sculpt.Bead(p.At(0, 2.8, 1.7), 1.5, 1.7, 0.9, beech)
	})}}.Draw,
}

var teddyBody = sculpt.Smooth(func(p pen) {
	sculpt.Globe(p.At(0, 9, 0), 8, 9.5, 7, walnut, oak)
	sculpt.Egg(p.At(0, 9, 4), 5, 6, 3.6, beech)
	sculpt.Egg(p.At(7.5, 12, 2).Lean(-30), 2.7, 6, 2.7, oak)
	head := p.At(0, 22.5, 0.5)
	sculpt.Globe(head, 7.2, 6.2, 6.2, oak, oak.Mix(beech, 0.3))
	sculpt.Egg(head.At(0, -1.6, 5), 3.1, 2.4, 2.3, paper)
	sculpt.Bead(head.At(0, -0.7, 7), 1.1, 0.8, 0.7, ink)
	mesh.Pair(func(side float32) {
		sculpt.Egg(head.At(side*5.4, 5, 0), 2.6, 2.6, 1.4, oak)
		sculpt.Bead(head.At(side*5.4, 5, 0.9), 1.5, 1.5, 0.8, coral)
		sculpt.Bead(head.At(side*2.7, 1.5, 5.3), 0.8, 1, 0.6, ink)
		sculpt.Egg(p.At(side*5.5, 3, 7), 3.3, 3.2, 6, oak)
		p.At(side*3.6, 16.3, 5.8).Lean(-side*90).Stretch(1, 1, 0.5).Cone(5, 2, 4, cherry)
	})
})

var spinningTop = &stage.Prop{Solids: kit.Post(1.1, 2.2), Moving: model.Figure{{Spin: 3, Swing: vec{0.1, 0, 0.06}, Rate: 0.5, Mesh: model.Lazy(func(p pen) {
	p.Lathe(8, sky, 0, 0, 1.2, 1)
	p.Lathe(8, paper, 1.2, 1, 1.2, 1.25)
	p.Lathe(8, cherry, 1.2, 1.25, 0.12, 1.7, 0.12, 2.4, 0, 2.4)
	p.Around(4, func(p pen) { p.At(0, 1.15, 1.2).Gem(0.2, sunflower) })
})}}.Draw}

// balloons are tied at their foot.
var balloons = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p = p.Sway(0.05)
	first := rng.IntN(len(rainbow))
	for i := range 3 {
		at := space.Heading(2.1 * float32(i)).Mul(1.1).Add(space.Up(kit.Between(rng, 4.5, 6.5)))
		color := inTurn(rainbow, first+2*i)
		pale := color.Mix(paper, 0.4)
		p.Tube(3, vec{}, at, 0.025, paper)
		p.To(at).Glow().Band(7, 0, -1.2, 0.9, -0.1, color, color)
		p.To(at).Glow().Band(7, 0.9, -0.1, 0.72, 0.65, color, pale)
		p.To(at).Glow().Band(7, 0.72, 0.65, 0, 1, pale, pale)
	}
}}

// trackRadius is that of the railway round the first fight, in metres.
const trackRadius = 17

// railway is a ring of track that climbs over the ways on and off the floor inside it. Its train never stops.
var railway = &stage.Prop{
	Draw: func(p pen, _ *rand.Rand) {
		for i, laps := range [...]float32{0, 0.12, 0.24, 0.42, 0.58, 0.76, 0.88} {
			top := onTrack(laps)
			p.Tube(4, vec{top[0], -12, top[2]}, top.Sub(space.Up(0.1)), 0.6, inTurn(rainbow, i))
		}
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		const lapsASecond, coupling = 0.04, 0.042
		whole := like.Place
		like.Mesh = track()
		world.Add(like)
		for i, car := range train {
			laps := time*lapsASecond - float32(i)*coupling
			from, to := onTrack(laps-coupling/3), onTrack(laps+coupling/3)
			way := to.Sub(from)
			like.Mesh = car()
			like.Place = whole.Mul4(model.Place(space.Toward(from, to, 0.5), space.YawOf(way), 1)).Mul4(tilted(-way[1] / way.Len()))
			world.Add(like)
		}
	},
}

// track is drawn with the train, since a prop's ring would cast the shadow of a disc.
var track = model.Lazy(func(p pen) {
	const sleepers = 40
	down := space.Up(-0.4)
	for i := range sleepers {
		here, next := onTrack(float32(i)/sleepers), onTrack(float32(i+1)/sleepers)
		first, second := space.Unit(vec{here[0], 0, here[2]}), space.Unit(vec{next[0], 0, next[2]})
		a, b, c, d := here.Sub(first), here.Add(first), next.Add(second), next.Sub(second)
		color := inTurn([]draw.Color{beech, oak}, i)
		p.Quad(a, b, c, d, color, color)
		p.Glow().Quad(a, d, c, b, color, color)
		p.Quad(d, d.Add(down), a.Add(down), a, cherry, cherry)
	}
})

// onTrack returns the point of the railway that is so many laps round. It is highest toward −z.
func onTrack(laps float32) vec {
	const middle, hill = 5.2, 4
	ahead := model.Wave(laps + 0.25)
	return vec{trackRadius * model.Wave(laps), middle - hill*ahead, trackRadius * ahead}
}

var train = [...]func() *draw.Mesh{model.Lazy(engine), wagon('C', mint), wagon('B', royal), wagon('A', cherry)}

func chassis(p pen, color draw.Color) {
	p.At(0, 0.5, 0).Box(2, 0.4, 3.8, color)
	mesh.Pair(func(side float32) {
		mesh.Pair(func(end float32) { p.At(side*1.1, 0.6, end*1.1).Lean(side*90).Ring(8, 0, 0.65, sunflower) })
	})
}

func engine(p pen) {
	chassis(p, ink)
	p.At(0, 1.7, -0.4).Tilt(90).Rod(8, 0.85, 2.2, cherry)
	lidded(p.At(0, 0.9, -1.1), 1.9, 2.2, 1.5, royal)
	p.At(0, 3.1, -1.1).Box(2.3, 0.3, 2, sunflower)
	p.At(0, 2.4, 1.1).Lathe(6, sunflower, 0.25, 0, 0.55, 1.1, 0, 1.1)
	p.At(0, 4.2, 0.7).Glow().Pebble(0.5, model.White)
	p.At(0, 4.9, -0.4).Glow().Pebble(0.75, model.White)
}

func wagon(letter rune, color draw.Color) func() *draw.Mesh {
	return model.Lazy(func(p pen) {
		chassis(p, plum)
		letterBlock(p.At(0, 0.9, 0), 2.1, letter, color, 90, 270)
	})
}

// matTile is the size of a foam mat's tiles, in metres.
const matTile = 16

// foamTile is one tile of the alphabet mat on the giant's floor.
var foamTile = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	color := kit.OneOf(rng, sky, coral, mint, butter, lilac).Mix(paper, 0.25)
	p = p.At(0, -0.3, 0)
	p.Patch(matTile, matTile, color)
	if rng.IntN(2) == 0 {
		capital(p.At(0, 0.15, 0).Turn(180).Tilt(-90), anyLetter(rng), 9, color.Mix(paper, 0.65))
	}
}}
