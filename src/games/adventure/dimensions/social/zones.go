package social

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/stage"
)

// The palette: a ferry's green and white, and a city's paint.
var (
	white      = draw.Hex(0xFFFFFF)
	cream      = draw.Hex(0xFFF4D6)
	navy       = draw.Hex(0x23305E)
	glass      = draw.Hex(0x4F86C6)
	paleGlass  = draw.Hex(0xA9E2FF)
	concrete   = draw.Hex(0xD5D8E0)
	steel      = draw.Hex(0x767F9C)
	timber     = draw.Hex(0x8A6244)
	cane       = draw.Hex(0xE8C56A)
	brick      = draw.Hex(0xD9603F)
	ferryGreen = draw.Hex(0x14935C)
	red        = draw.Hex(0xF2453D)
	orange     = draw.Hex(0xFF9433)
	yellow     = draw.Hex(0xFFD23F)
	blue       = draw.Hex(0x2F8BEB)
	teal       = draw.Hex(0x25C4B4)
	pink       = draw.Hex(0xFF6FB0)
	lamplight  = draw.Hex(0xFFE9A8)
	grass      = draw.Hex(0x86D670)
	leaf       = draw.Hex(0x55BE58)
	deepLeaf   = draw.Hex(0x23854F)

	paints = []draw.Color{red, yellow, teal, blue, pink, orange}
	// pastels are the colours of walls.
	pastels = []draw.Color{draw.Hex(0xFFB3B8), draw.Hex(0xFFE08A), draw.Hex(0x9FE6CB), draw.Hex(0xA8D4FF), draw.Hex(0xFFC596), draw.Hex(0xD7BFFF)}
)

// The heights of the piers and of the harbour's water, in metres from the start. The Kraken's basin sets how far apart they are.
const pierLevel, seaLevel = -6.3, pierLevel - 2.7

var horizon = stage.Horizon{Skyline: skyline, Far: draw.Hex(0x6FB5A8), Sea: draw.Hex(0x25A5D6), SeaLevel: seaLevel}

// The zones are one day, from a blue morning to sunset.
var (
	ferryPier = &stage.Zone{Name: "adventure.zone.pier", Ground: promenade, Air: stage.Air{
		Zenith: draw.Hex(0x2F95F5), Horizon: draw.Hex(0xCDEEFF), Nadir: draw.Hex(0xCDEEFF),
		Light: draw.Light{Toward: vec{-0.55, 0.66, -0.5}, Sun: draw.Hex(0xFFFBEC), Shade: draw.Hex(0x9DB4E6)},
	}}
	marketStreet = &stage.Zone{Name: "adventure.zone.market", Ground: paving, Air: stage.Air{
		Zenith: draw.Hex(0x22B4EE), Horizon: draw.Hex(0xD8F5F7), Nadir: draw.Hex(0xE2F4FF),
		Light: draw.Light{Toward: vec{-0.25, 0.78, -0.57}, Sun: draw.Hex(0xFFFFF2), Shade: draw.Hex(0xDCD4EA)},
	}}
	hilltopPark = &stage.Zone{Name: "adventure.zone.park", Ground: lawn, Air: stage.Air{
		Zenith: draw.Hex(0x62A8E8), Horizon: draw.Hex(0xFFE2A0), Nadir: draw.Hex(0xFFD9A0), Motes: stage.Leaves,
		Light: draw.Light{Toward: vec{0.62, 0.58, 0.52}, Sun: draw.Hex(0xFFF0C4), Shade: draw.Hex(0x9CA4CC)},
	}}
	oldPier = &stage.Zone{Name: "social.zone.old-pier", Ground: oldBoards, Air: stage.Air{
		Zenith: draw.Hex(0x6A68D0), Horizon: draw.Hex(0xFFB884), Nadir: draw.Hex(0xFFB884), OrbColor: draw.Hex(0xFFE08A), Clouds: draw.Hex(0xFFC2C0),
		Light: draw.Light{Toward: vec{-0.62, 0.54, -0.56}, Sun: draw.Hex(0xFFE0BC), Shade: draw.Hex(0xA890D0)},
	}}
)

var (
	promenade = &stage.Surface{
		Top: draw.Hex(0xFBE9C8), Other: draw.Hex(0xF2D2A6), Side: concrete, Trim: ferryGreen, Accent: white, Under: concrete,
		Pattern: stage.Tiles, Edge: stage.Rail, Underside: stage.Arches,
	}
	boards = &stage.Surface{
		Top: draw.Hex(0xEBC48C), Other: draw.Hex(0xD6A56A), Side: timber, Trim: white, Accent: blue,
		Pattern: stage.Planks, Edge: stage.Rope, Underside: stage.Stilts,
	}
	oldBoards = &stage.Surface{
		Top: draw.Hex(0xC98F58), Other: draw.Hex(0xB07644), Side: timber, Trim: cream, Accent: red,
		Pattern: stage.Planks, Edge: stage.Rope, Underside: stage.Stilts,
	}
	pontoon = &stage.Surface{
		Top: orange, Other: yellow, Side: navy, Trim: white,
		Pattern: stage.Planks, Edge: stage.NoEdge, Underside: stage.Stilts,
	}
	wharf = &stage.Surface{
		Top: draw.Hex(0xBBD3E6), Other: draw.Hex(0xA5C0DA), Side: steel, Trim: yellow, Accent: yellow,
		Pattern: stage.Flagstones, Edge: stage.Kerb, Underside: stage.Stilts,
	}
	tramway = &stage.Surface{
		Top: draw.Hex(0xF3DDB8), Other: draw.Hex(0xEBCFA4), Side: brick, Trim: ferryGreen, Accent: white, Under: cream,
		Pattern: stage.Tiles, Edge: stage.Kerb, Underside: stage.Arches,
	}
	hillway = &stage.Surface{
		Top: draw.Hex(0xB4E48A), Other: draw.Hex(0x9EDA7C), Side: brick, Trim: cream, Accent: pink, Under: cream,
		Pattern: stage.Tiles, Edge: stage.Kerb, Underside: stage.Arches,
	}
	trestle = &stage.Surface{
		Top: cream, Other: draw.Hex(0xD8E6FF), Side: red, Trim: red, Accent: yellow, Under: white,
		Pattern: stage.Tiles, Edge: stage.Kerb, Underside: stage.Stilts,
	}
	road = &stage.Surface{
		Top: draw.Hex(0x8790B0), Other: draw.Hex(0xF2D2A6), Side: concrete, Trim: concrete, Accent: yellow,
		Pattern: stage.Road, Edge: stage.NoEdge, Underside: stage.NoUnderside,
	}
	paving = &stage.Surface{
		Top: draw.Hex(0xF7CDB4), Other: draw.Hex(0xEDB59A), Side: concrete, Trim: teal, Accent: yellow, Under: pastels[1],
		Pattern: stage.Flagstones, Edge: stage.Rail, Underside: stage.Building,
	}
	squareTiles = &stage.Surface{
		Top: cream, Other: draw.Hex(0xFFCFA8), Side: concrete, Trim: red, Accent: teal, Under: pastels[3],
		Pattern: stage.Tiles, Edge: stage.Rail, Underside: stage.Building,
	}
	scaffold = &stage.Surface{
		Top: draw.Hex(0xF0D684), Other: draw.Hex(0xD2B45C), Side: cane, Trim: ferryGreen, Accent: red,
		Pattern: stage.Planks, Edge: stage.Rope, Underside: stage.Stilts,
	}
	greenRoof = roofOf(draw.Hex(0x8FDCC0), pastels[0])
	pinkRoof  = roofOf(draw.Hex(0xFFB9B0), pastels[3])
	blueRoof  = roofOf(draw.Hex(0xA8CCF5), pastels[1])
	shopRoof  = &stage.Surface{Top: teal, Other: paleGlass, Side: white, Trim: yellow, Underside: stage.NoUnderside}
	ballCourt = &stage.Surface{
		Top: draw.Hex(0x35B58A), Other: draw.Hex(0x35B58A), Side: concrete, Trim: blue, Accent: white, Under: pastels[5],
		Pattern: stage.Plain, Edge: stage.Rail, Underside: stage.Building, Paint: paintCourt,
	}
	lawn = &stage.Surface{
		Top: grass, Other: draw.Hex(0xF5DFA8), Side: draw.Hex(0x9A7250), Trim: draw.Hex(0x3FA957), Accent: pink, Under: leaf,
		Pattern: stage.Grass, Edge: stage.Hedge, Underside: stage.Cliff,
	}
	pitch = &stage.Surface{
		Top: draw.Hex(0x74C862), Other: grass, Side: draw.Hex(0x9A7250), Trim: white, Accent: red, Under: leaf,
		Pattern: stage.Plain, Edge: stage.Rail, Underside: stage.Cliff, Paint: paintPitch,
	}
	playMat = &stage.Surface{
		Top: draw.Hex(0x8FD8F0), Other: draw.Hex(0xFFE9A0), Side: red, Trim: red, Accent: yellow, Under: leaf,
		Pattern: stage.Tiles, Edge: stage.Rail, Underside: stage.Cliff,
	}
	terrace = &stage.Surface{
		Top: draw.Hex(0xFBE9C8), Other: draw.Hex(0xEBCFA4), Side: brick, Trim: ferryGreen, Accent: yellow, Under: leaf,
		Pattern: stage.Flagstones, Edge: stage.Rail, Underside: stage.Cliff,
	}
)

func roofOf(top, walls draw.Color) *stage.Surface {
	return &stage.Surface{
		Top: top, Other: top.Mix(white, 0.25), Side: walls, Trim: white, Accent: yellow,
		Pattern: stage.Tiles, Edge: stage.Kerb, Underside: stage.Building,
	}
}

const lineWidth = 0.22

// paintCourt marks a basketball court, with a basket at each side.
func paintCourt(c stage.Canvas) {
	width, length := c.Size()
	c.Ring(orange, stage.Point{}, 0, 2.6)
	c.Ring(white, stage.Point{}, 2.5, 2.5+lineWidth)
	c.Rect(white, stage.Point{}, lineWidth, length)
	for _, side := range [...]float32{-1, 1} {
		c.Ring(brick, stage.Point{side * width / 2, 0}, 0, 8)
		c.Ring(white, stage.Point{side * width / 2, 0}, 8, 8+lineWidth)
		c.Rect(yellow, stage.Point{side * (width/2 - 2.5), 0}, 5, 4)
	}
}

// paintPitch mows stripes, and marks the halfway line.
func paintPitch(c stage.Canvas) {
	const stripe = 2.5
	width, length := c.Size()
	for along := -length / 2; along < length/2; along += 2 * stripe {
		c.Rect(grass, stage.Point{0, along}, width, stripe)
	}
	c.Rect(white, stage.Point{}, width, lineWidth)
	c.Ring(white, stage.Point{}, 3, 3+lineWidth)
}
