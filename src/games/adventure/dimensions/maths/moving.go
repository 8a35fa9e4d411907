package maths

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
)

// skin is a gadget that draws a mesh wherever a moving floor is.
type skin struct {
	floor *stage.Floor
	mesh  func() *draw.Mesh
}

func (*skin) Census() stage.Census                       { return stage.Census{} }
func (k *skin) Start(*sim.World, sim.Keepsake) sim.Actor { return k }
func (*skin) Arrange(*sim.World)                         {}
func (*skin) Step(*sim.World, sim.Controls)              {}

func (k *skin) Where() (at vec, radius float32) {
	return k.floor.At, k.floor.Width + k.floor.Travel.Len()
}

func (k *skin) Draw(s view.Scene) {
	top := s.FloorOf(k.floor).Seen(s.Between)
	s.Put(k.mesh(), top.At, top.Yaw, k.floor.Width/2, draw.Color{})
}

// layPie jumps to a pie chart that turns.
func layPie(p *stage.Plan, right, up, diameter float32, spin space.Angle) *stage.Floor {
	pie := p.Gap(right, up, 1.5).Round(diameter).Spinning(spin).Looks(nil)
	return pie.Add(&skin{pie, pieChart})
}

// pieChart has a radius of 1, and the golden rim of all floors that move.
var pieChart = model.Lazy(func(p pen) {
	const wedges, crust = 24, 0.9
	shares := [...]int{8, 6, 4, 3, 2, 1}
	rim := func(i int) vec { return space.Heading(4 * space.QuarterTurn * float32(i) / wedges).Mul(crust) }
	wedge := 0
	for slice, share := range shares {
		color := [...]draw.Color{teal, model.Pink, model.Violet, paper, model.Blue, model.Orange}[slice]
		for range share {
			p.Quad(rim(wedge), rim(wedge+1), vec{}, vec{}, color, color.Mix(paper, 0.3))
			wedge++
		}
	}
	p.Ring(wedges, crust, 1, gold)
	p.Band(wedges, 1, -0.2, 1, 0, tangerine, gold)
	p.Band(8, 0.08, -0.6, 1, -0.2, plum, tangerine)
	p.Band(5, 0.08, -4, 0.08, -0.6, plum, plum)
})

// layBead rides a bead up its rod, to a landing.
func layBead(p *stage.Plan) *stage.Floor {
	const diameter, slide, rise, gap = 6, 3.4, 1.8, 0.5
	shore, from := p.Last, p.Spot
	p.Gap(0, 0, gap)
	travel := p.Place(0, rise, slide).Sub(p.At)
	ride := p.Round(diameter)
	ride.Travel = travel
	ride.Looks(nil).Add(&skin{ride, greatBead})
	shore.PutAt(stage.Bit, ride.At.Add(travel.Mul(0.6))) // to collect while riding
	p.Scenery(beadRod, from, 1)
	return p.Leave(ride, 0, 0).Gap(0, 0, gap).Round(9).Looks(starChart)
}

// greatBead has a radius of 1, and a flat golden top.
var greatBead = model.Lazy(func(p pen) {
	const sides = 14
	p.Ring(sides, 0.45, 1, gold)
	p.Ring(sides, 0, 0.45, starlight)
	p.Glow().Band(sides, 1.12, -0.25, 1, 0, model.Orange, gold)
	p.Band(sides, 0.95, -0.7, 1.12, -0.25, coral, model.Orange)
	p.Band(sides, 0, -1.1, 0.95, -0.7, plum, coral)
})

var beadRod = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	p.Glow().Tube(5, vec{0, -3.9, -1}, vec{0, 0.9, 11}, 0.3, chalkBlue)
}}

// layDie jumps to the top of a die.
func layDie(p *stage.Plan, right, up, size float32, color draw.Color, spots int) *stage.Floor {
	top := p.Gap(right, up, 1.7).Path(size, size).Looks(dieOf(color, spots))
	top.Thickness = size
	p.Scenery(diePlinth, top.Middle(), size)
	return top
}

// diePlinth is the spots on the sides of a die 1 m wide, and the drum under it.
var diePlinth = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	for i, spots := range [...]int{2, 3, 5, 4} {
		for _, pip := range pips[spots] {
			sculpt.Oval(p.Turn(90*float32(i)).At(0.25*pip[0], 0.25*pip[1]-0.5, 0.51), 0.09, 0.09, paper)
		}
	}
	p.Band(6, 0.4, -4, 0.4, -1, plum, apricot)
}}

// layBar jumps up to a bar of a chart, which goes down to the grid.
func layBar(p *stage.Plan, value int) *stage.Floor {
	const width, length, rise = 8, 3.8, 0.9
	bar := p.Gap(0, rise, 0.3).Path(width, length).Looks(barOf(crayons[value-1], value))
	bar.Thickness = bar.At[1] - gridLevel
	return bar
}
