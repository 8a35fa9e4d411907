package maths

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

const abacusWidth, abacusRows, abacusPitch = 8.4, 3, 2

// abacus stands on long legs, and its beads slide.
var abacus = &stage.Prop{
	Draw: func(p pen, _ *rand.Rand) {
		const height = (abacusRows + 1) * abacusPitch
		mesh.Pair(func(side float32) {
			p.At(side*abacusWidth/2, -40, 0).GradedWalls(0.7, 40+height, 0.7, 1, navy, apricot)
			p.At(side*abacusWidth/2, height+0.9, 0).Glow().Gem(0.6, starlight)
		})
		p.Block(abacusWidth+1, 0.6, 0.9, apricot)
		p.At(0, height, 0).Block(abacusWidth+1, 0.6, 0.9, apricot)
		for row := 1; row <= abacusRows; row++ {
			y := float32(row) * abacusPitch
			p.Glow().Tube(3, vec{-abacusWidth / 2, y, 0}, vec{abacusWidth / 2, y, 0}, 0.07, chalkBlue)
		}
	},
	Moving: model.Figure{beadRow(1, 4), beadRow(2, 3), beadRow(3, 2)}.Draw,
}

func beadRow(row, count int) model.Limb {
	const radius, thickness = 0.85, 0.95
	slack := (abacusWidth - 0.8 - thickness*float32(count)) / 2
	return model.Limb{
		At: space.Up(float32(row) * abacusPitch), Shift: vec{slack, 0, 0}, Rate: 0.16, Phase: 0.3 * float32(row),
		Mesh: model.Lazy(func(p pen) {
			for i := range count {
				bead(p.Glow().At((float32(i)-float32(count-1)/2)*thickness, 0, 0).Lean(90), 6, radius, neons[row-1])
			}
		}),
	}
}

// beadSpike is a tall rod with beads on it.
var beadSpike = &stage.Prop{Solids: []space.Shape{space.Post(space.Up(-3), 1.5, 8)}, Draw: func(p pen, rng *rand.Rand) {
	color := kit.OneOf(rng, neons...)
	p.Band(3, 0.3, -40, 0.2, 6, navy, chalkBlue)
	for i := range 2 + rng.IntN(3) {
		bead(p.Glow().At(0, 1.9*float32(i)-2, 0), 7, 1.8, color)
	}
	p.At(0, 6.4, 0).Glow().Gem(0.6, starlight)
}}

// beadLamp lights the way, and is cover in a fight.
var beadLamp = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{}, 0.55, 2.4)}, Wobbles: true,
	Lights: []stage.Lamp{{At: space.Up(2.5), Radius: 1.1, Color: starlight.Fade(0.6)}},
	Draw: func(p pen, rng *rand.Rand) {
		color := kit.OneOf(rng, neons...)
		p.Band(3, 0.08, 0, 0.08, 2.3, silver, silver)
		bead(p.Glow().At(0, 0.35, 0), 5, 0.62, color)
		bead(p.Glow().At(0, 1.05, 0), 5, 0.62, color)
		p.At(0, 2.5, 0).Glow().Gem(0.36, starlight)
	},
}

// constellationOf returns stars on a circle, each joined to the one that is skip on from it.
func constellationOf(stars, skip int, color draw.Color) *stage.Prop {
	const radius = 5.5
	star := func(i int) vec {
		rim := onDial(12+360*float32(i)/float32(stars), radius)
		return vec{rim[0], rim[1], 0}
	}
	prop := &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
		p = p.Glow().Ripple(0.3)
		for i := range stars {
			p.Tube(3, star(i), star(i+skip), 0.16, color)
			sculpt.Fin(p.To(star(i)).At(0, 0, 0.3), starlight, sculpt.Star(4, 1.2)...)
		}
	}}
	for i := range stars {
		prop.Lights = append(prop.Lights, stage.Lamp{At: star(i), Radius: 1.8, Color: color.Fade(0.55)})
	}
	return prop
}

var constellations = []*stage.Prop{
	constellationOf(3, 1, model.Pink), constellationOf(5, 2, model.Yellow), constellationOf(6, 1, model.Cyan), constellationOf(4, 1, lime),
}

// wireTower is the drawing of a tower, not yet built. It stands on the grid.
var wireTower = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	const half = 4.5
	height, color := kit.Between(rng, 22, 34), kit.OneOf(rng, neons...)
	p.GradedBox(2*half, height, 2*half, navy, blueprint)
	p.Glow().Around(4, func(p pen) {
		corner := vec{half, height, half}
		p.Tube(3, corner, vec{-half, height, half}, 0.2, color)
		p.Tube(3, corner, space.Up(height+2*half), 0.2, color)
		p.At(0, height/2, half+0.05).Panel(0.2, height, chalkBlue)
	})
	p.At(0, height+2*half, 0).Glow().Gem(0.9, starlight)
}}
