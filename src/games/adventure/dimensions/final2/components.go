package final2

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// capacitor is a tower with lit windows.
var capacitor = &stage.Prop{Solids: post(4, 17), Draw: func(p pen, rng *rand.Rand) {
	const sides, radius = 8, 4
	height, sleeve := between(rng, 15, 21), oneOf(rng, sleeves...)
	p.Band(sides, radius, 0, radius, height-2, sleeve.Mix(night, 0.55), sleeve.Mix(white, 0.1))
	p.Glow().Band(sides, radius, height-2, radius, height-1.3, lamplight, lamplight)
	p.Band(sides, radius, height-1.3, radius-0.6, height, sleeve, silver)
	p.At(0, height, 0).Ring(sides, 0, radius-0.6, silver)
	for _, degrees := range [...]float32{0, 90} {
		p.At(0, height+0.08, 0).Turn(degrees).Patch(5.5, 0.35, plastic)
	}
	for i := range 16 {
		side, storey := float32(i%sides), float32(i/sides*2+rng.IntN(2))
		p.Turn(45*side+22.5).At(0, height-4.2-2.6*storey, radius-0.2).Glow().Panel(1.3, 1.3, oneOf(rng, lamplight, lamplight, cyan))
	}
}}

// chipHall is a microchip as a hall, on silver legs.
var chipHall = &stage.Prop{Solids: block(9, 7, 14), Draw: func(p pen, rng *rand.Rand) {
	light := oneOf(rng, lights...)
	p.At(0, 3.5, 0).GradedBox(9, 3.5, 14, plastic, plastic.Mix(steel, 0.3))
	p.At(0, 7.1, -5).Glow().Patch(1.4, 1.4, light)
	label(p.At(0, 7.1, 1).Turn(90).Tilt(-90), oneOf(rng, "AI", "01", "10"), 4, light)
	p.Around(2, func(p pen) {
		p.At(0, 5.4, 7.1).Glow().Panel(7, 0.7, light)
		for i := range 5 {
			leg := p.At(0, 0, float32(i-2)*2.7)
			leg.Quad(vec{4.5, 5.8, -0.7}, vec{4.5, 5.8, 0.7}, vec{6, 5, 0.7}, vec{6, 5, -0.7}, white, silver)
			leg.Quad(vec{6, 5, -0.7}, vec{6, 5, 0.7}, vec{6.3, 0, 0.3}, vec{6.3, 0, -0.3}, silver, steel)
		}
	})
}}

// coil is a wheel wound with copper.
var coil = &stage.Prop{Solids: block(13, 14, 3), Draw: func(p pen, rng *rand.Rand) {
	p.Taper(9, 2.4, 5, 0.7, plastic)
	hub := p.At(0, 8, 0)
	hub.Hoop(8, 5, 1.1, oneOf(rng, lime, gold))
	for i := range 8 {
		hub.Lean(45*float32(i)).Tube(4, vec{-0.9, 4.8, 0}, vec{0.9, 4.8, 0}, 2, copper)
	}
	hub.Glow().Gem(1.6, cyan)
}}

// traces are gold tracks that lie on the board.
var traces = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p = p.At(0, 0.35, 0).Glow()
	shade := gold.Mix(boardGreen, 0.3)
	for i := range 3 {
		x, length := float32(i-1)*2, between(rng, 14, 22)
		p.At(x, 0, 0).Patch(0.6, length, shade)
		p.At(x, 0.05, length/2).Turn(45).Patch(1.5, 1.5, gold)
		p.At(x, 0.05, -length/2).Turn(45).Patch(1.5, 1.5, gold)
	}
}}

// diodeOf returns a light-emitting diode as a street lamp.
func diodeOf(light draw.Color) *stage.Prop {
	return &stage.Prop{
		Wobbles: true, Lights: []stage.Lamp{{At: vec{0, 2.3, 0}, Radius: 1.2, Color: light.Fade(0.55)}},
		Draw: func(p pen, _ *rand.Rand) {
			mesh.Pair(func(side float32) { p.Tube(3, vec{side * 0.18, 0, 0}, vec{side * 0.18, 1.9, 0}, 0.06, silver) })
			p.Glow().Band(6, 0.5, 1.8, 0.36, 1.95, light.Mix(night, 0.3), light)
			p.Glow().Band(6, 0.36, 1.95, 0.36, 2.5, light, light.Mix(white, 0.4))
			p.Glow().Band(6, 0.36, 2.5, 0, 2.8, light.Mix(white, 0.4), white)
		},
	}
}

var goldDiode, blueDiode, redDiode = diodeOf(gold), diodeOf(cyan), diodeOf(alarm)

// battery is cover in a fight.
var battery = &stage.Prop{Solids: post(1.1, 2.9), Draw: func(p pen, rng *rand.Rand) {
	sleeve := oneOf(rng, sleeves...)
	p.Band(8, 1.1, 0, 1.1, 1.9, sleeve.Mix(night, 0.2), sleeve)
	p.At(0, 1.9, 0).Rod(8, 1.1, 0.9, gold)
	p.At(0, 2.8, 0).Rod(6, 0.4, 0.3, silver)
	p.Around(2, func(p pen) { label(p.At(0, 1.1, 1.12), "+", 1, white) })
}}

// jumperSpan is the distance between a jumper's plugs.
const jumperSpan = 15

// jumper is three wires that arch over the way, from plugs that go down to the board.
var jumper = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	const pieces, foot, rise = 7, 3, 5.5
	point := func(i int, z float32) vec {
		on := onCircle(2*space.QuarterTurn*float32(i)/pieces, 1)
		return vec{on[1] * jumperSpan / 2, foot + rise*on[0], z}
	}
	first := rng.IntN(len(lights))
	for wire := range 3 {
		z := float32(wire-1) * 0.6
		for i := range pieces {
			p.Glow().Tube(3, point(i, z), point(i+1, z), 0.22, lights[(first+wire)%len(lights)])
		}
	}
	mesh.Pair(func(side float32) {
		p.At(side*jumperSpan/2, 0, 0).GradedBox(1.2, foot+0.2, 2.2, plastic, steel)
		p.At(side*jumperSpan/2, boardLevel, 0).Walls(0.5, -boardLevel, 1.4, 1, gold)
	})
}}

// The size of a lane of packets, in metres.
const laneLength, packetSpacing = 36, 6

var packets = model.Lazy(func(p pen) {
	for i := range laneLength / packetSpacing {
		at := p.At(0, 0.25, float32(i)*packetSpacing-laneLength/2).Glow()
		at.GradedBox(1.2, 0.9, 1.6, cyan, white)
		at.Quad(vec{0.6, 0.1, -0.8}, vec{0, 0.1, -4}, vec{-0.6, 0.1, -0.8}, vec{-0.6, 0.1, -0.8}, cyan, cyan)
	}
})

// packetLane is a track between two ports, with packets racing along it.
var packetLane = &stage.Prop{Moving: streaming(packets, packetSpacing, 13), Draw: func(p pen, _ *rand.Rand) {
	p.Block(1.8, 0.4, laneLength, bankBlue)
	p.Around(2, func(p pen) {
		p.At(0, -0.5, laneLength/2).GradedBox(2.2, 2, 2.6, plastic, steel)
		p.At(0, 0.7, laneLength/2-1.35).Turn(180).Glow().Panel(1.6, 1.1, gold)
		p.At(0, boardLevel, laneLength/2).Walls(0.6, -boardLevel, 0.6, 1, steel)
	})
}}

// The size of a resistor's deck, in metres.
const resistorWidth, resistorLength = 6.5, 14

// resistor is the body of a bridge, under its deck.
var resistor = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	const radius, end = 4.7, resistorLength / 2
	body := p.At(0, -2.1, 0).Stretch(1, 0.42, 1).Tilt(90)
	body.Lathe(10, clay, 0, -end-1, radius+0.2, -end, radius, -end+2, radius, end-2, radius+0.2, end, 0, end+1)
	for i, band := range bands {
		along := bandAt(i, resistorLength)
		body.Band(10, radius+0.15, along-0.7, radius+0.15, along+0.7, band, band)
	}
	p.Around(2, func(p pen) { p.Tube(4, vec{0, -2, end}, vec{0, -12, end + 3}, 0.5, silver) })
}}

// busStop is a round sign on a pole.
var busStop = &stage.Prop{Wobbles: true, Draw: func(p pen, _ *rand.Rand) {
	p.Rod(4, 0.09, 2, silver)
	p.At(0, 2.4, 0).Around(2, func(p pen) {
		p.At(0, 0, 0.05).Tilt(90).Glow().Ring(10, 0, 0.85, gold)
		p.At(0, 0, 0.08).Glow().Panel(2, 0.75, bankBlue)
		label(p.At(0, 0, 0.12), "BUS", 0.5, white)
	})
}}
