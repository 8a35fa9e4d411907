package inferno

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/errand"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// The gadgets, in the Inferno's look.
var (
	coalCrate = gadgets.CrateOf(darkSteel, flameOrange)
	crucible  = gadgets.PotOf(steel, flameYellow)
	bellows   = gadgets.MattressOf(scarlet)
	fireball  = gadgets.BallOf(flameYellow, ember, flameOrange, scarlet)
	sparks    = &gadgets.FlockLook{Hover: 0.6, Bodies: []func() *draw.Mesh{model.Lazy(func(p pen) { tongue(p, 0.6, whiteHot, ember) })}}
)

var iceCube = model.Lazy(func(p pen) {
	p = p.Lean(25).Tilt(25)
	p.At(0, -0.55, 0).GradedBox(1.1, 1.1, 1.1, gasBlue, frost)
	p.Around(4, func(p pen) { p.At(0.22, 0.22, 0.57).Glow().Panel(0.3, 0.3, snow) })
})

var brazier = &stage.Prop{
	Wobbles: true, Lights: []stage.Lamp{{At: vec{0, 1.5, 0}, Radius: 1.3, Color: flameOrange.Fade(0.5)}},
	Draw: func(p pen, _ *rand.Rand) {
		p.Band(4, 0.35, 0, 0.12, 0.7, soot, darkSteel)
		p.Band(5, 0.12, 0.7, 0.55, 1.1, brass, brass)
		fire(p.At(0, 0.9, 0), 1.3)
	},
}

// boiler is the arenas' cover.
var boiler = &stage.Prop{Solids: []space.Shape{space.Post(vec{}, 1.2, 2.8)}, Draw: func(p pen, _ *rand.Rand) {
	p.Band(6, 1.3, 0, 1.15, 0.6, soot, darkSteel)
	p.Glow().Band(6, 1.05, 0.6, 1.05, 1.5, whiteHot, ember)
	p.Around(6, func(p pen) { p.At(0, 0.6, 1.1).Walls(0.3, 0.9, 0.2, 1, darkSteel) })
	p.Lathe(6, steel, 1.25, 1.5, 1.15, 2.2, 0.4, 2.7)
	p.Band(6, 0.4, 2.7, 0.5, 3.1, brass, brass)
	tongue(p.At(0, 2.9, 0), 1.1, whiteHot, ember)
}}

var iceShards = &stage.Prop{Wobbles: true, Draw: func(p pen, rng *rand.Rand) {
	p.Around(3, func(p pen) { p.At(0, 0, 0.2).Tilt(18).Band(4, 0.35, 0, 0, kit.Between(rng, 0.9, 1.9), gasBlue, snow) })
}}

var snowyFir = &stage.Prop{Wobbles: true, Draw: func(p pen, _ *rand.Rand) {
	p.Walls(0.3, 0.6, 0.3, 1, model.DarkWood)
	for i := range 3 {
		tier := float32(i)
		p.Band(6, 1.2-0.3*tier, 0.5+0.75*tier, 0, 1.8+0.65*tier, jade, snow)
	}
}}

var igloo = &stage.Prop{Solids: []space.Shape{space.Post(vec{}, 2.2, 2.2)}, Draw: func(p pen, _ *rand.Rand) {
	p.Band(9, 2.4, 0, 2.2, 0.9, frost, snow)
	p.Turn(20).Band(9, 2.25, 0.9, 1.6, 1.8, frost, snow)
	p.Band(9, 1.65, 1.8, 0, 2.5, frost, snow)
	p.At(0, 0, 2.1).Taper(1.7, 1.4, 1.2, 0.75, snow)
	p.At(0, 0.5, 2.72).Tilt(-6).Panel(0.9, 1, darkSteel)
	p.At(0, 2.4, 0).Walls(0.08, 1.2, 0.08, 1, soot)
	p.At(0.35, 3.3, 0).Sway(0.1).Block(0.7, 0.45, 0.04, scarlet)
}}

var snowChildren = &errand.Look{
	Figures: [...]model.Figure{snowChild(scarlet, 0), snowChild(model.Green, 0.3), snowChild(model.Violet, 0.6)}, Height: 1.6,
	Icon: ui.Icon(draw.Circle(12, 16, 7).Fill(draw.Ink), draw.Circle(12, 6, 4.5).Fill(draw.Ink)),
}

func snowChild(wool draw.Color, phase float32) model.Figure {
	return model.Figure{{Swing: vec{0, 0, 0.15}, Shift: vec{0, 0.05, 0}, Rate: 1.5, Phase: phase, Mesh: model.Lazy(func(p pen) {
		p.At(0, 0.42, 0).Ball(0.48, snow)
		p.Lathe(6, wool, 0.4, 0.72, 0.3, 0.88)
		head := p.At(0, 1.05, 0)
		head.Ball(0.36, snow)
		head.At(0, 0.2, 0).Cone(6, 0.32, 0.5, wool)
		head.At(0, -0.03, 0.3).Tilt(90).Cone(4, 0.07, 0.3, model.Orange)
		mesh.Pair(func(side float32) { head.At(0.14*side, 0.08, 0.32).Gem(0.06, model.Ink) })
	})}}
}

// snowFamily is the three children, side by side.
var snowFamily = &stage.Prop{Moving: func(world *draw.World, like draw.Model, time float32) {
	whole := like.Place
	for i, child := range &snowChildren.Figures {
		like.Place = whole.Mul4(model.Place(vec{1.2 * float32(i-1), 0, 0}, 0, 1))
		child.Draw(world, like, time)
	}
}}
