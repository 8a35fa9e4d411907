package cinema

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

type pen = mesh.Pen

var (
	hex  = draw.Hex
	pair = mesh.Pair
)

// setting is a place at a time of day. A shot with none draws all that it shows.
type setting struct {
	air stage.Air
	lay func(p *stage.Plan, air stage.Air)
}

func (s *setting) stage() *stage.Stage {
	p := stage.NewPlan(&stage.Stage{})
	s.lay(p, s.air)
	return p.Finish()
}

var (
	// destination stands for the stage that Martin dives into.
	destination = &setting{}

	harbourMorning = &setting{morning, layHarbour}
	harbourSunset  = &setting{sunset, layHarbour}
	cityMorning    = &setting{morning, layCity}
	cityNight      = &setting{night, laySquare}
	labBright      = &setting{workLight, layLab}
	labAlarm       = &setting{alarmLight, layLab}
)

var (
	sunward = vec{-0.45, 0.7, -0.55}
	morning = stage.Air{Zenith: hex(0x2F8BFF), Horizon: hex(0xCDEEFF), Nadir: hex(0x86B4F5), Light: draw.Light{Toward: sunward}}
	sunset  = stage.Air{
		Zenith: hex(0x7F6BD6), Horizon: hex(0xFFC48C), Nadir: hex(0xE08FA0), Motes: stage.Petals,
		Light: draw.Light{Toward: vec{0.55, 0.55, -0.6}, Sun: hex(0xFFE9C8), Shade: hex(0xB596CF)},
	}
	night = stage.Air{
		Zenith: hex(0x0E1438), Horizon: hex(0x4A3C8C), Nadir: hex(0x1B1648), Orb: stage.Moon,
		Light: draw.Light{Toward: sunward, Sun: hex(0xF0E8FF), Shade: hex(0x958CD0)},
	}
	workLight = stage.Air{
		Zenith: hex(0x14246A), Horizon: hex(0x3F8FD8), Nadir: hex(0x1B2450), Orb: stage.NoOrb, Motes: stage.Pixels,
		Light: draw.Light{Toward: sunward},
	}
	alarmLight = stage.Air{
		Zenith: hex(0x1C0C34), Horizon: hex(0x8A2558), Nadir: hex(0x2A1040), Orb: stage.NoOrb, Motes: stage.Pixels, MoteColor: wicked,
		Light: draw.Light{Toward: sunward, Sun: hex(0xFFE4E6), Shade: hex(0x9A6CB4)},
	}
)

// ground lays a set's one floor.
func ground(p *stage.Plan, air stage.Air, surface *stage.Surface, shape space.Shape) *stage.Floor {
	p.Zone(&stage.Zone{Air: air, Ground: surface}).Area("set")
	return p.Lay(shape)
}

func propOf(shapes func(pen)) *stage.Prop {
	return &stage.Prop{Draw: func(p pen, _ *rand.Rand) { shapes(p) }}
}

func spot(x, z, degrees float32) space.Spot { return space.Spot{At: vec{x, 0, z}}.Turned(degrees) }

// The harbour's sea is this far down, and its bench is here.
const seaLevel = -2.5

var benchAt = vec{9, 0, 3}

func layHarbour(p *stage.Plan, air stage.Air) {
	p.Stage.Horizon = stage.Horizon{Skyline: scenery.Hills, Far: hex(0x5FB59A), Sea: hex(0x2BB3E0), SeaLevel: seaLevel}
	quay := ground(p, air, &stage.Surface{
		Top: hex(0xF6DDB0), Other: hex(0xEBC993), Side: hex(0xB98A62), Trim: model.White,
		Pattern: stage.Flagstones, Edge: stage.Kerb, Underside: stage.Arches,
	}, space.Slab(space.Spot{}, 38, 24, stage.FloorThickness))
	quay.StandAt(propOf(drawSchool), spot(-8.5, 8, -14), 1)
	quay.StandAt(propOf(drawBench), space.Spot{At: benchAt}, 1)
	blossom, green := propOf(func(p pen) { drawTree(p, hex(0xFF9CC6)) }), propOf(func(p pen) { drawTree(p, model.Leaf) })
	quay.StandAt(blossom, spot(15.5, 6.5, 0), 1.3).StandAt(green, spot(-16, 1, 0), 1.2).StandAt(blossom, spot(-13.5, -3, 50), 1)
	flowers := propOf(drawFlowerBed)
	quay.StandAt(flowers, spot(-12, 3.6, -14), 1).StandAt(flowers, spot(-3.9, 5.7, -14), 1)
}

func layCity(p *stage.Plan, air stage.Air) {
	laySquare(p, air)
	p.Last.StandAt(propOf(drawUniversity), spot(-7, 17, -12), 1)
}

func laySquare(p *stage.Plan, air stage.Air) {
	p.Stage.Horizon = stage.Horizon{Skyline: scenery.Towers, Far: air.Zenith.Mix(air.Horizon, 0.5), Sea: air.Zenith.Mix(hex(0x2BB3E0), 0.4), SeaLevel: -4}
	square := ground(p, air, &stage.Surface{
		Top: hex(0xE9E4F5), Other: hex(0xCFC9EA), Side: model.Steel, Trim: model.Leaf, Accent: model.Yellow,
		Pattern: stage.Tiles, Edge: stage.Hedge, Underside: stage.NoUnderside,
	}, space.Disc(spot(0, 6, 0), 40, stage.FloorThickness))
	tree := propOf(func(p pen) { drawTree(p, model.Leaf) })
	for _, at := range [...]space.Spot{spot(-15, 11, 0), spot(-17, 4, 40), spot(13, 17, 80), spot(16.5, 9, 20)} {
		square.StandAt(tree, at, 1.2)
	}
}

func layLab(p *stage.Plan, air stage.Air) {
	p.Stage.Horizon = stage.Horizon{Skyline: scenery.Towers, Far: air.Zenith.Mix(air.Horizon, 0.4), Sea: air.Nadir, SeaLevel: -6, Liquid: stage.Data}
	floor := ground(p, air, &stage.Surface{
		Top: hex(0x3A4FA8), Other: hex(0x324598), Side: hex(0x232A60), Trim: model.Cyan, Accent: hex(0x5F8FF0),
		Pattern: stage.Circuit, Edge: stage.GlowStrip, Underside: stage.Machinery,
	}, space.Disc(spot(0, 2, 0), 28, stage.FloorThickness))
	rack := propOf(drawRack)
	pair(func(side float32) {
		for i := range 3 {
			turn := space.Spot{At: vec{0, 0, 2}}.Turned(side * (52 + 17*float32(i)))
			floor.StandAt(rack, turn.Moved(0, 0, 12), 1.1-0.15*float32(i))
		}
	})
}
