package final1

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The sizes of the bin and the vortex, in metres.
const (
	lidRadius, binHeight       = 19, 42
	binTop, binFoot            = 21.5, 16
	vortexFoot, vortexHeight   = 6.5, 30
	vortexRadius, vortexSwirls = 42, 1.4
)

// standBin puts the bin under its lid.
func standBin(p *stage.Plan, lid *stage.Floor) {
	foot := lid.Middle().Moved(0, -binHeight, 0).Facing(vec{})
	p.Landmark(bin, foot, binHeight+vortexFoot)
}

var bin = &stage.Prop{IsLandmark: true, Draw: drawBin, Moving: vortex.Draw, Solids: kit.Post(lidRadius-0.5, binHeight-1)}

func drawBin(p pen, rng *rand.Rand) {
	const sides, rim = 24, binHeight - stage.FloorThickness
	p.Glow().Band(sides, binFoot, 0, binTop-1, rim-3, blue.Mix(night, 0.3), cyan.Mix(white, 0.3))
	p.Lathe(sides, white, binTop-1, rim-3.4, binTop+1, rim-3, binTop+1, rim-0.6, lidRadius-1, rim+0.2)
	p.Glow().Band(sides, binTop+1.1, rim-2.2, binTop+1.1, rim-1.4, cyan, cyan)
	p.Glow().Band(sides, binFoot+4, 1, binFoot+0.8, 5, jade, lime)
	const slope = (binTop - 1 - binFoot) / (rim - 3)
	p.Around(3, func(p pen) {
		badge := p.At(0, 24, binFoot+24*slope+0.5).Tilt(7).Glow()
		badge.Tilt(90).Band(16, 11, -4, 11, 0, blue, cyan)
		badge.Tilt(90).Ring(16, 10.2, 11, white)
		badge.Tilt(90).Ring(16, 0, 10.2, draw.Hex(0x2A48A8))
		corner := func(at stage.Point) vec { return vec{at[0], at[1], 0.4} }
		recycleSign(9, func(a, b, c, d stage.Point) { sheet(badge, corner(a), corner(b), corner(c), corner(d), lime, lime) })
		for _, degrees := range [...]float32{42, 60, 78} {
			p.Turn(degrees).Tube(4, vec{0, 4, binFoot + 4*slope}, vec{0, rim - 4, binTop - 1.1}, 0.9, blue.Mix(violet, 0.5))
		}
		mesh.Pair(func(side float32) { drawSpill(p.Turn(60+side*9), rng, rim-3.4) })
	})
}

// drawSpill is data that pours from under the lid, and breaks into pixels.
func drawSpill(p pen, rng *rand.Rand, top float32) {
	for y := top; y > 4; y -= kit.Between(rng, 1, 2) {
		length := kit.Between(rng, 0.1, 0.22) * y
		y -= length
		p.At(kit.Between(rng, -0.5, 0.5), y, binTop-0.6-0.1*(top-y)).Glow().GradedWalls(1.6, length, 0.5, 1, jade, lime)
	}
}

// vortex is arms of light, and the things that they draw out of the bin.
var vortex = model.Figure{
	{At: vec{0, binHeight + vortexFoot, 0}, Spin: 0.45, Mesh: model.Lazy(drawArms)},
	{At: vec{0, binHeight + vortexFoot, 0}, Spin: 0.25, Shift: vec{0, 0.6, 0}, Rate: 0.15, Mesh: model.Lazy(drawDebris)},
}

// inVortex returns a point of its funnel, a share of the way up.
func inVortex(share, turns float32) vec {
	radius := 0.6 + vortexRadius*share*share
	return space.Heading(4 * space.QuarterTurn * turns).Mul(radius).Add(space.Up(vortexHeight * share))
}

func drawArms(p pen) {
	const pieces = 18
	for arm, color := range [...]draw.Color{cyan, magenta, white, pink} {
		edge := func(piece int) (low, high vec, tint draw.Color) {
			share := float32(piece) / pieces
			turns := float32(arm)/4 - vortexSwirls*share
			return inVortex(share, turns), inVortex(share+0.11*model.Wave(0.06+0.44*share), turns), color.Mix(violet, 0.5*share*share)
		}
		for i := range pieces {
			a, b, first := edge(i)
			d, c, second := edge(i + 1)
			sheet(p.Glow(), a, b, c, d, first, second)
		}
	}
}

func drawDebris(p pen) {
	const count = 15
	for i := range count {
		share := 0.05 + 0.8*float32(i)/count
		turns := 0.382 * float32(i)
		at := p.To(inVortex(share, turns)).To(space.Heading(4 * space.QuarterTurn * turns).Mul(4)).Turn(50 * float32(i)).Lean(30).Scale(1 + 3*share)
		switch i % 3 {
		case 0:
			file(at, blue)
		case 1:
			closedBook(at, 1, brights[i%len(brights)])
		default:
			at.Glow().Block(0.7, 0.7, 0.7, neons[i%len(neons)])
		}
	}
}
