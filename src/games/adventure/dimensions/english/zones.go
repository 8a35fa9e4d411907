package english

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/stage"
)

// The palette: nursery paints, bindings, wood and brass.
var (
	paper     = draw.Hex(0xFFF6E0)
	pageEdge  = draw.Hex(0xE8D5B0)
	ink       = draw.Hex(0x262A5C)
	sky       = draw.Hex(0x6FB7FF)
	royal     = draw.Hex(0x4C7BE0)
	coral     = draw.Hex(0xFFA08C)
	rose      = draw.Hex(0xE85D75)
	cherry    = draw.Hex(0xF2504B)
	mint      = draw.Hex(0x58C79A)
	teal      = draw.Hex(0x239A8E)
	lilac     = draw.Hex(0xC58BEA)
	plum      = draw.Hex(0x8A5BD0)
	butter    = draw.Hex(0xFFD36B)
	sunflower = draw.Hex(0xFFC53D)
	tangerine = draw.Hex(0xFF9440)
	beech     = draw.Hex(0xF3CF9A)
	oak       = draw.Hex(0xD0924F)
	walnut    = draw.Hex(0x8A5A3C)
	gloom     = draw.Hex(0x4A2C3A)
	brass     = draw.Hex(0xF5BE4A)
	lamplight = draw.Hex(0xFFF0B0)

	rainbow  = []draw.Color{cherry, tangerine, sunflower, mint, sky, plum}
	bindings = []draw.Color{rose, royal, mint, tangerine, plum, teal, sunflower, cherry, sky}
)

// floorLevel is the height of the giant's floor.
const floorLevel = -21

// The grid of a sea of data makes the floor's tiles.
var horizon = stage.Horizon{Skyline: skyline, Far: draw.Hex(0xC39BE0), Sea: draw.Hex(0xD9A273), SeaLevel: floorLevel, Liquid: stage.Data}

// The zones run from morning, through a dusty afternoon, to lamplight.
var (
	alphabetBlocks = &stage.Zone{Name: "adventure.zone.blocks", Ground: playMat, Air: stage.Air{
		Zenith: draw.Hex(0x8F7BF0), Horizon: draw.Hex(0xFFDDEB), Nadir: draw.Hex(0xC9A6EE), Motes: stage.Letters,
		Light: draw.Light{Toward: vec{0.45, 0.72, -0.52}, Sun: draw.Hex(0xFFFAEC), Shade: draw.Hex(0xB8A8E0)},
	}}
	tallShelves = &stage.Zone{Name: "adventure.zone.shelves", Ground: boards, Air: stage.Air{
		Zenith: draw.Hex(0x4FB5A5), Horizon: draw.Hex(0xFFE9BC), Nadir: draw.Hex(0xC9A27A), Motes: stage.Letters, MoteColor: butter,
		Light: draw.Light{Toward: vec{-0.34, 0.93, -0.06}, Sun: draw.Hex(0xFFF2D0), Shade: draw.Hex(0xDCC6CC)},
	}}
	writersDesk = &stage.Zone{Name: "adventure.zone.desk", Ground: manuscript, Air: stage.Air{
		Zenith: draw.Hex(0x1C1C5E), Horizon: draw.Hex(0x7D55A8), Nadir: draw.Hex(0x4A3580), Motes: stage.Fireflies, Orb: stage.Moon,
		Light: draw.Light{Toward: vec{0.4, 0.76, -0.5}, Sun: draw.Hex(0xFFF2D6), Shade: draw.Hex(0xA896D8)},
	}}
)

var (
	playMat = &stage.Surface{
		Top: draw.Hex(0xB4DEFF), Other: sky, Side: rose, Trim: paper, Accent: sunflower, Under: coral,
		Pattern: stage.Tiles, Edge: stage.Wall, Underside: stage.Arches,
	}
	quilt = &stage.Surface{
		Top: draw.Hex(0xFFE4C4), Other: draw.Hex(0xFFC0A8), Side: royal, Trim: rose, Accent: sunflower, Under: sky,
		Pattern: stage.Tiles, Edge: stage.Rail, Underside: stage.Arches,
	}
	drawingPaper = &stage.Surface{
		Top: paper, Other: paper, Side: sky, Trim: sunflower, Accent: rose, Under: mint,
		Pattern: stage.Plain, Paint: paintHopscotch, Edge: stage.Kerb, Underside: stage.Arches,
	}
	xylophone = &stage.Surface{
		Top: walnut, Other: walnut, Side: beech, Trim: beech, Accent: cherry, Under: beech,
		Pattern: stage.Plain, Paint: paintBars, Edge: stage.Rail, Underside: stage.Stilts,
	}
	playLawn = &stage.Surface{
		Top: draw.Hex(0xB5F0A0), Other: draw.Hex(0x98E288), Side: sunflower, Trim: cherry, Accent: paper, Under: sky,
		Pattern: stage.Tiles, Edge: stage.Kerb, Underside: stage.Pages,
	}
	boards = &stage.Surface{
		Top: draw.Hex(0xEDB877), Other: draw.Hex(0xD99C5B), Side: walnut, Trim: teal, Accent: brass, Under: walnut,
		Pattern: stage.Planks, Edge: stage.NoEdge, Underside: stage.Pages,
	}
	covers = &stage.Surface{
		Top: mint, Other: lilac, Side: royal, Trim: walnut, Accent: butter, Under: rose,
		Pattern: stage.BookCover, Edge: stage.NoEdge, Underside: stage.Pages,
	}
	gallery = &stage.Surface{
		Top: draw.Hex(0xFFE3A8), Other: draw.Hex(0xF5CB80), Side: walnut, Trim: brass, Accent: teal,
		Pattern: stage.Planks, Edge: stage.Rail, Underside: stage.NoUnderside,
	}
	readingRug = &stage.Surface{
		Top: draw.Hex(0xDDB8F5), Other: lilac, Side: walnut, Trim: teal, Accent: butter, Under: rose,
		Pattern: stage.Tiles, Edge: stage.Kerb, Underside: stage.Pages,
	}
	bookmark = &stage.Surface{
		Top: rose, Other: rose, Side: cherry, Trim: brass,
		Pattern: stage.Plain, Paint: paintDiamonds, Edge: stage.Rope, Underside: stage.NoUnderside,
	}
	manuscript = &stage.Surface{
		Top: paper, Other: draw.Hex(0xB4ACCC), Side: royal, Trim: royal, Accent: rose, Under: tangerine,
		Pattern: stage.Page, Edge: stage.Kerb, Underside: stage.Pages,
	}
	blottingPaper = &stage.Surface{
		Top: draw.Hex(0xFFD9A0), Other: draw.Hex(0xFFB277), Side: teal, Trim: teal, Accent: royal, Under: rose,
		Pattern: stage.Plain, Paint: paintPractice, Edge: stage.Kerb, Underside: stage.Pages,
	}
	ruler = &stage.Surface{
		Top: butter, Other: butter, Side: oak, Trim: butter,
		Pattern: stage.Plain, Paint: paintTicks, Edge: stage.NoEdge, Underside: stage.NoUnderside,
	}
	bottleTop = &stage.Surface{
		Top: butter, Other: brass, Side: brass, Trim: tangerine, Accent: royal,
		Pattern: stage.Tiles, Edge: stage.NoEdge, Underside: stage.NoUnderside,
	}
	castleCard = &stage.Surface{
		Top: draw.Hex(0xDCEBFF), Other: draw.Hex(0xB4CCF5), Side: lilac, Trim: royal, Accent: sunflower, Under: rose,
		Pattern: stage.Flagstones, Edge: stage.Wall, Underside: stage.Pages,
	}
	paperLawn = &stage.Surface{
		Top: draw.Hex(0x8FDC8A), Other: paper, Side: paper, Trim: mint, Accent: rose, Under: royal,
		Pattern: stage.Grass, Edge: stage.Hedge, Underside: stage.Pages,
	}
)

// blockTop is the top of an alphabet block.
func blockTop(letter rune, color draw.Color) *stage.Surface {
	return &stage.Surface{
		Top: color, Other: color, Side: color, Trim: color, Pattern: stage.Plain, Edge: stage.NoEdge, Underside: stage.NoUnderside,
		Paint: func(c stage.Canvas) {
			width, length := c.Size()
			c.Rect(paper, point{}, 0.8*width, 0.8*length)
			paintLetter(c, letter, point{}, 0.55*width, color)
		},
	}
}
