package prologue

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// The palette: white and blue, with the colours of sweets.
var (
	white     = model.White
	frost     = draw.Hex(0xF2F5FF)
	cobalt    = draw.Hex(0x5670C8)
	navy      = draw.Hex(0x2F5BD8)
	glass     = draw.Hex(0x4A9BEF)
	teal      = draw.Hex(0x2FD0C8)
	coral     = draw.Hex(0xFF8A70)
	brick     = draw.Hex(0xF08A5D)
	lamplight = draw.Hex(0xFFE08A)
	grass     = draw.Hex(0x8EDB7C)
	water     = draw.Hex(0x6FDCF5)
	indigo    = draw.Hex(0x4F46A8)
	night     = draw.Hex(0x14102C)
	wicked    = draw.Hex(0xFF3B5C)

	paints = []draw.Color{coral, model.Yellow, teal, model.Pink, model.Blue, model.Orange, model.Violet}
	leaves = []draw.Color{model.Leaf, draw.Hex(0x7FD45A), draw.Hex(0x35AE72), model.Pink}
)

// cloudLevel is the height of the clouds that the city stands in.
const cloudLevel = -18

var horizon = stage.Horizon{Skyline: scenery.Towers, Far: draw.Hex(0x8FB8F0), SeaLevel: cloudLevel}

// The zones run from a blue morning, through a golden one, to the computer's violet and red.
var (
	rooftops = &stage.Zone{Name: "adventure.zone.rooftops", Ground: roofOf(frost, draw.Hex(0xC9D8FA), cobalt), Air: stage.Air{
		Zenith: draw.Hex(0x3C8DFF), Horizon: draw.Hex(0xCDEBFF), Nadir: draw.Hex(0x86B4F5),
		Light: draw.Light{Toward: vec{-0.45, 0.68, -0.58}, Sun: draw.Hex(0xFFF8E6), Shade: draw.Hex(0xBCB8EE)},
	}}
	campus = &stage.Zone{Name: "adventure.zone.campus", Ground: lawn, Air: stage.Air{
		Zenith: draw.Hex(0x45AEF0), Horizon: draw.Hex(0xFFF3D6), Nadir: draw.Hex(0x9CC8EE), Motes: stage.Petals,
		Light: draw.Light{Toward: vec{0.35, 0.72, -0.6}, Sun: draw.Hex(0xFFF6D6), Shade: draw.Hex(0xAEBEDC)},
	}}
	governmentTower = &stage.Zone{Name: "adventure.zone.tower", Ground: lilacTiles, Air: stage.Air{
		Zenith: draw.Hex(0x5B3FC4), Horizon: draw.Hex(0xFFA6B8), Nadir: draw.Hex(0x9A62C8), Motes: stage.Pixels, MoteColor: wicked, OrbColor: coral,
		Light: draw.Light{Toward: vec{0.6, 0.75, -0.2}, Sun: draw.Hex(0xFFF0EC), Shade: draw.Hex(0xC0A2E8)},
	}}
)

// roofOf returns a tiled roof on walls of a colour.
func roofOf(top, other, walls draw.Color) *stage.Surface {
	return &stage.Surface{
		Top: top, Other: other, Side: walls, Trim: white, Accent: model.Yellow, Under: walls.Mix(white, 0.25),
		Pattern: stage.Tiles, Edge: stage.Wall, Underside: stage.Building,
	}
}

var (
	coralRoof  = roofOf(draw.Hex(0xFFDDBD), draw.Hex(0xFFC59E), coral)
	mintRoof   = roofOf(draw.Hex(0xC8F5E4), draw.Hex(0x9FE6D2), teal)
	yellowRoof = roofOf(draw.Hex(0xFFF0B8), draw.Hex(0xFFDF85), model.Orange)
	pinkRoof   = roofOf(draw.Hex(0xFFDDEB), draw.Hex(0xFFC2DB), model.Pink)

	gardenRoof = &stage.Surface{
		Top: grass, Other: draw.Hex(0xFFE9B8), Side: model.Orange, Trim: model.Leaf, Accent: model.Pink, Under: model.Yellow,
		Pattern: stage.Grass, Edge: stage.Hedge, Underside: stage.Building,
	}
	decking = &stage.Surface{
		Top: draw.Hex(0xF2BC7C), Other: draw.Hex(0xE0A462), Side: navy, Trim: white, Accent: coral, Under: cobalt,
		Pattern: stage.Planks, Edge: stage.Rail, Underside: stage.Machinery,
	}
	safetyNet = &stage.Surface{
		Top: model.Red, Other: white, Side: navy, Trim: white,
		Pattern: stage.Tiles, Edge: stage.Rope, Underside: stage.NoUnderside,
	}
	skyRoad = &stage.Surface{
		Top: draw.Hex(0x6F8BE0), Other: frost, Side: white, Trim: model.Cyan, Accent: model.Yellow, Under: cobalt,
		Pattern: stage.Road, Edge: stage.GlowStrip, Underside: stage.Machinery,
	}
	lawn = &stage.Surface{
		Top: grass, Other: draw.Hex(0xFFE9B8), Side: model.Cream, Trim: model.Leaf, Accent: model.Pink, Under: brick,
		Pattern: stage.Grass, Edge: stage.Hedge, Underside: stage.Building,
	}
	paving = &stage.Surface{
		Top: draw.Hex(0xFFEBC8), Other: draw.Hex(0xF7D2A4), Side: brick, Trim: white, Accent: teal, Under: model.Cream,
		Pattern: stage.Flagstones, Edge: stage.Rail, Underside: stage.Arches,
	}
	quadrangle = &stage.Surface{
		Top: paving.Top, Other: paving.Other, Side: brick, Trim: white, Accent: teal, Under: model.Cream,
		Pattern: stage.Tiles, Edge: stage.Rail, Underside: stage.Arches, Paint: paintQuad,
	}
	pitch = &stage.Surface{
		Top: draw.Hex(0x63C765), Other: grass, Side: model.Cream, Trim: white, Accent: model.Red, Under: brick,
		Pattern: stage.Plain, Edge: stage.Rail, Underside: stage.Building, Paint: paintPitch,
	}
	lilacTiles = &stage.Surface{
		Top: draw.Hex(0xD9CCFF), Other: draw.Hex(0xC2B1F7), Side: indigo, Trim: model.Yellow, Accent: wicked,
		Pattern: stage.Tiles, Edge: stage.GlowStrip, Underside: stage.Building,
	}
	gantry = &stage.Surface{
		Top: draw.Hex(0xF0E8FF), Other: draw.Hex(0xC9B6FF), Side: indigo, Trim: wicked, Accent: model.Yellow,
		Pattern: stage.Tiles, Edge: stage.Rail, Underside: stage.Machinery,
	}
	circuits = &stage.Surface{
		Top: draw.Hex(0x8A7AE0), Other: draw.Hex(0x7C6BD4), Side: indigo, Trim: model.Cyan, Accent: draw.Hex(0xA6E4FF),
		Pattern: stage.Circuit, Edge: stage.GlowStrip, Underside: stage.Building,
	}
)

// paintQuad paints a ring of lawn, with daisies, round the fountain.
func paintQuad(c stage.Canvas) {
	const inner, outer, daisies = 4.8, 9.4, 18
	c.Ring(coral, stage.Point{}, inner-0.4, outer+0.4)
	c.Ring(grass, stage.Point{}, inner, outer)
	for i := range daisies {
		at := space.Spot{}.Turned(360*float32(i)/daisies).Place(0, 0, kit.Between(c.Rand(), inner+0.6, outer-0.6))
		c.Rect(kit.OneOf(c.Rand(), white, model.Yellow, model.Pink), stage.Point{at[0], at[2]}, 0.3, 0.3)
	}
}

// paintPitch paints a running track round a mown pitch.
func paintPitch(c stage.Canvas) {
	const track, lanes, line = 3.6, 3, 0.14
	width, _ := c.Size()
	inner := width/2 - track
	c.Ring(coral, stage.Point{}, inner, width/2)
	c.Ring(grass, stage.Point{}, 0.45*inner, 0.72*inner)
	for lane := range lanes {
		radius := inner + track*float32(lane)/lanes
		c.Ring(white, stage.Point{}, radius, radius+line)
	}
	c.Ring(white, stage.Point{}, 2.4, 2.4+line)
	c.Rect(white, stage.Point{}, 2*inner, line)
}
