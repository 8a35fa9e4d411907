package final2

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// capacitorOf returns a capacitor as a tower with lit windows.
func capacitorOf(sleeve draw.Color) *stage.Prop {
	const sides, radius, height, storeys = 8, 4, 18, 3
	return &stage.Prop{Solids: kit.Post(radius, height), Draw: func(p pen, rng *rand.Rand) {
		p.Band(sides, radius, 0, radius, height-2.4, sleeve.Mix(night, 0.3), sleeve.Mix(white, 0.2))
		p.Glow().Band(sides, radius, height-2.4, radius, height-1.5, sleeve.Mix(white, 0.5), white)
		p.Band(sides, radius, height-1.5, radius-0.6, height, sleeve, silver)
		p.At(0, height, 0).Ring(sides, 0, radius-0.6, silver)
		for _, degrees := range [...]float32{0, 90} {
			p.At(0, height+0.08, 0).Turn(degrees).Patch(5.5, 0.35, plastic)
		}
		p.Around(sides, func(p pen) {
			for storey := range storeys {
				if rng.IntN(3) > 0 {
					p.At(0, height-4.3-2.7*float32(storey), radius-0.22).Glow().Panel(1.5, 1.4, kit.OneOf(rng, lamplight, lamplight, gold, cyan))
				}
			}
		})
	}}
}

var (
	blueTower, violetTower, orangeTower, tealTower = capacitorOf(bankBlue), capacitorOf(violet), capacitorOf(copper), capacitorOf(teal)

	towers = []*stage.Prop{blueTower, orangeTower, violetTower, tealTower, capacitorOf(rose)}
)

// canBody hangs under a floor that is a capacitor's top, 7 m across, and goes down to the board.
var canBody = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	const sides, radius = 10, 3.4
	p.Band(sides, radius, -12, radius, -2.2, copper.Mix(night, 0.3), copper)
	p.Glow().Band(sides, radius, -2.2, radius, -stage.FloorThickness, lamplight, white)
}}

// chipHall is a microchip as a hall, on silver legs.
var chipHall = &stage.Prop{Solids: kit.Box(9, 7, 14), Draw: func(p pen, rng *rand.Rand) {
	light := kit.OneOf(rng, lights...)
	p.At(0, 3.5, 0).GradedBox(9, 3.5, 14, plastic, plastic.Mix(steel, 0.3))
	p.At(0, 7.1, -5).Glow().Patch(1.4, 1.4, light)
	label(p.At(0, 7.1, 1).Turn(90).Tilt(-90), kit.OneOf(rng, "AI", "01", "10"), 4, light)
	p.Around(2, func(p pen) {
		p.At(0, 5.4, 7.1).Glow().Panel(7, 0.7, light)
		for i := range 5 {
			leg := p.At(0, 0, float32(i-2)*2.7)
			leg.Quad(vec{4.5, 5.8, -0.7}, vec{4.5, 5.8, 0.7}, vec{6, 5, 0.7}, vec{6, 5, -0.7}, white, silver)
			leg.Quad(vec{6, 5, -0.7}, vec{6, 5, 0.7}, vec{6.3, 0, 0.3}, vec{6.3, 0, -0.3}, silver, steel)
		}
	})
}}

// coil is a reel of copper wire, with a spark that turns over it.
var coil = &stage.Prop{
	Solids: kit.Post(4.5, 15),
	Draw: func(p pen, _ *rand.Rand) {
		const sides, windings, pitch = 8, 9, 1.2
		p.Rod(sides, 5, 3, plastic)
		for i := range windings {
			p.At(0, 3+pitch*float32(i), 0).Glow().Band(sides, 3.5, 0, 3.5, pitch, copper.Mix(wine, 0.6), ember)
		}
		p.At(0, 3+pitch*windings, 0).Rod(sides, 4.8, 0.9, bankBlue)
	},
	Moving: model.Figure{{At: vec{0, 18, 0}, Shift: vec{0, 0.6, 0}, Rate: 0.3, Spin: 1, Mesh: model.Lazy(func(p pen) {
		p.Glow().Band(4, 0, -2.2, 1.6, 0, bankBlue, cyan)
		p.Glow().Band(4, 1.6, 0, 0, 2.2, cyan, white)
	})}}.Draw,
}

// traces are gold tracks that lie on the board.
var traces = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p = p.At(0, 0.35, 0).Glow()
	shade := gold.Mix(boardGreen, 0.3)
	for i := range 3 {
		x, length := float32(i-1)*2, kit.Between(rng, 14, 22)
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
var battery = &stage.Prop{Solids: kit.Post(1.1, 2.9), Draw: func(p pen, rng *rand.Rand) {
	sleeve := kit.OneOf(rng, sleeves...)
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

// resistor is the body of a bridge, under its deck, and two small ones as its rails.
var resistor = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	const rail = resistorWidth/2 + 0.7
	drawResistor(p.At(0, -2.3, 0).Stretch(1, 0.42, 1), 4.7, resistorLength)
	mesh.Pair(func(side float32) {
		drawResistor(p.At(side*rail, 1, 0), 0.7, resistorLength/2)
		p.Tube(4, vec{side * rail, 1, -6}, vec{side * rail, 1, 6}, 0.14, silver)
		mesh.Pair(func(end float32) {
			p.Tube(4, vec{side * rail, 1, end * 6}, vec{side * rail, -2, end * 6.6}, 0.14, silver)
		})
	})
}}

func drawResistor(p pen, radius, length float32) {
	const sides = 8
	body, end := p.Tilt(90), length/2
	body.Lathe(sides, clay, 0, -1.15*end, 1.2*radius, -end, radius, -0.75*end, radius, 0.75*end, 1.2*radius, end, 0, 1.15*end)
	for i, band := range bands {
		along := bandAt(i, length)
		body.Band(sides, 1.05*radius, along-length/20, 1.05*radius, along+length/20, band, band)
	}
}

// skyline is a far tower with a few lit windows.
func skyline(p pen, rng *rand.Rand, color draw.Color) {
	width, height := kit.Between(rng, 12, 20), kit.Between(rng, 28, 52)
	p.Walls(width, height, 10, 1, color)
	p.At(0, height, 0).Walls(0.5*width, kit.Between(rng, 3, 9), 6, 1, color)
	light := color.Mix(kit.OneOf(rng, lights...), 0.6)
	for storey := range 3 {
		p.Around(2, func(p pen) {
			p.At(kit.Between(rng, -2, 2), height-4-5*float32(storey), 5.5).Glow().Panel(kit.Between(rng, 3, 7), 1.4, light)
		})
	}
}

// socketPins are the legs of a chip that is a fight's floor, 26 m square.
var socketPins = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	const pins, edge = 9, 13
	p.Around(2, func(p pen) {
		for i := range pins {
			leg := p.At(edge, 0, float32(i-pins/2)*2.8)
			leg.Quad(vec{0, -0.1, -0.8}, vec{0, -0.1, 0.8}, vec{2.4, 0.4, 0.8}, vec{2.4, 0.4, -0.8}, silver, white)
			leg.Quad(vec{2.4, 0.4, -0.8}, vec{2.4, 0.4, 0.8}, vec{4, -6, 0.4}, vec{4, -6, -0.4}, silver, steel)
		}
	})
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
