package chinese

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/stage"
)

// The palette: paper, ink and lanterns.
var (
	paper       = draw.Hex(0xFFF8E8)
	ink         = draw.Hex(0x20243C)
	inkWash     = draw.Hex(0x55608C)
	mistWhite   = draw.Hex(0xF0E6E0)
	rock        = draw.Hex(0x8B8FA6)
	stone       = draw.Hex(0xCFC8BC)
	scarlet     = draw.Hex(0xF2403A)
	vermilion   = draw.Hex(0xE2483D)
	lacquer     = draw.Hex(0x9E2A2B)
	gold        = draw.Hex(0xFFC53D)
	lamplight   = draw.Hex(0xFFE29A)
	straw       = draw.Hex(0xE6B880)
	jadeTiles   = draw.Hex(0x2A8F83)
	slateTiles  = draw.Hex(0x4C5A86)
	amberTiles  = draw.Hex(0xF29A2E)
	porcelain   = draw.Hex(0xF2F8FF)
	cobalt      = draw.Hex(0x3566C4)
	spray       = draw.Hex(0x7FDDE6)
	moss        = draw.Hex(0x86C95E)
	bambooGreen = draw.Hex(0x4FBF5F)
	pineGreen   = draw.Hex(0x2B7550)
	blossomPink = draw.Hex(0xFF7FB0)

	plasters = []draw.Color{paper, draw.Hex(0xFFDFA0), paper, draw.Hex(0xFFC9B8), draw.Hex(0xCDEBDA)}
	silks    = []draw.Color{scarlet, jadeTiles, amberTiles, cobalt}
)

// riverLevel is the height of the water that all the stage stands in.
const riverLevel = -10

var horizon = stage.Horizon{Skyline: skyline, Far: draw.Hex(0x7F8CAE), Sea: draw.Hex(0x3FBFB4), SeaLevel: riverLevel}

// The zones run from a golden afternoon, through green shade, to a rose dusk.
var (
	lanternLane = &stage.Zone{Name: "adventure.zone.lanterns", Ground: paving, Air: stage.Air{
		Zenith: draw.Hex(0xF2A679), Horizon: draw.Hex(0xFCEFD8), Nadir: draw.Hex(0xC9BBA8), Motes: stage.Petals,
		Light: draw.Light{Toward: vec{-0.3, 0.7, -0.62}, Sun: draw.Hex(0xFFF4DA), Shade: draw.Hex(0xC2A8D0)},
	}}
	bambooGrove = &stage.Zone{Name: "adventure.zone.bamboo", Ground: turf, Air: stage.Air{
		Zenith: draw.Hex(0x5FC2B0), Horizon: draw.Hex(0xE9F7CF), Nadir: draw.Hex(0x9CC9A8), Motes: stage.Leaves,
		Light: draw.Light{Toward: vec{-0.55, 0.72, -0.4}, Sun: draw.Hex(0xFBFFD8), Shade: draw.Hex(0x78AAB0)},
	}}
	inkMountains = &stage.Zone{Name: "adventure.zone.peaks", Ground: ricePaper, Air: stage.Air{
		Zenith: draw.Hex(0x7A62C4), Horizon: draw.Hex(0xFFC4B8), Nadir: draw.Hex(0xB98FC0), Motes: stage.Fireflies, OrbColor: draw.Hex(0xFF7A5C),
		Light: draw.Light{Toward: vec{-0.7, 0.56, -0.3}, Sun: draw.Hex(0xFFE8DA), Shade: draw.Hex(0x9C8CD0)},
	}}
)

var (
	paving = &stage.Surface{
		Top: draw.Hex(0xF0C896), Other: draw.Hex(0xE2B27C), Side: stone, Trim: vermilion, Accent: gold, Under: rock,
		Pattern: stage.Flagstones, Edge: stage.Rail, Underside: stage.Arches,
	}
	street = &stage.Surface{
		Top: draw.Hex(0xF0C896), Other: draw.Hex(0xE2B27C), Side: stone, Trim: stone,
		Pattern: stage.Flagstones, Edge: stage.NoEdge, Underside: stage.NoUnderside,
	}
	templeTiles = &stage.Surface{
		Top: draw.Hex(0xFFF1D6), Other: draw.Hex(0xF3D9B0), Side: vermilion, Trim: vermilion, Accent: gold, Under: rock,
		Pattern: stage.Tiles, Edge: stage.Rail, Underside: stage.Arches,
	}
	rakedSand = &stage.Surface{
		Top: draw.Hex(0xF7EBCB), Other: draw.Hex(0xDFCB9E), Side: stone, Trim: bambooGreen, Accent: blossomPink, Under: rock,
		Pattern: stage.Sand, Edge: stage.Hedge, Underside: stage.Cliff,
	}
	lawn = &stage.Surface{
		Top: draw.Hex(0xA5D873), Other: draw.Hex(0xF0C896), Side: stone, Trim: vermilion, Accent: blossomPink, Under: rock,
		Pattern: stage.Grass, Edge: stage.Rail, Underside: stage.Cliff,
	}
	jadeCourt = &stage.Surface{
		Top: draw.Hex(0xBFE6D2), Other: draw.Hex(0x9FD6C0), Side: vermilion, Trim: vermilion, Accent: gold, Under: rock,
		Pattern: stage.Tiles, Edge: stage.Rail, Underside: stage.Arches,
	}
	redBridge = &stage.Surface{
		Top: draw.Hex(0xE09A5C), Other: draw.Hex(0xC97F48), Side: draw.Hex(0xC93A32), Trim: vermilion, Accent: gold,
		Pattern: stage.Planks, Edge: stage.Rail, Underside: stage.Stilts,
	}
	roofTiles = &stage.Surface{
		Top: jadeTiles, Other: jadeTiles.Mix(paper, 0.2), Side: lacquer, Trim: gold,
		Pattern: stage.Planks, Edge: stage.Kerb, Underside: stage.NoUnderside,
	}
	turf = &stage.Surface{
		Top: draw.Hex(0x8FD06A), Other: draw.Hex(0xE8DCA4), Side: draw.Hex(0x3F7F4E), Trim: draw.Hex(0x6DB85A), Accent: blossomPink, Under: rock,
		Pattern: stage.Grass, Edge: stage.Kerb, Underside: stage.Cliff,
	}
	bambooRaft = &stage.Surface{
		Top: draw.Hex(0xE4D77E), Other: draw.Hex(0xBDC462), Side: draw.Hex(0x3F7F4E), Trim: straw, Accent: scarlet,
		Pattern: stage.Planks, Edge: stage.Rope, Underside: stage.Stilts,
	}
	boulder = &stage.Surface{
		Top: stone, Other: stone.Mix(rock, 0.4), Side: rock, Trim: moss,
		Pattern: stage.Flagstones, Edge: stage.NoEdge, Underside: stage.Cliff,
	}
	ricePaper = &stage.Surface{
		Top: paper, Other: draw.Hex(0xB9B4C6), Side: draw.Hex(0x39405F), Trim: draw.Hex(0xC93A32), Accent: scarlet, Under: inkWash,
		Pattern: stage.RicePaper, Edge: stage.Rail, Underside: stage.Cliff,
	}
	ledge = &stage.Surface{
		Top: paper, Other: draw.Hex(0xB9B4C6), Side: draw.Hex(0x39405F), Trim: draw.Hex(0xC93A32), Accent: scarlet, Under: inkWash,
		Pattern: stage.RicePaper, Edge: stage.Rail, Underside: stage.Rock,
	}
)
