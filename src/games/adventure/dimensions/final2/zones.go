package final2

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// The palette: a board, its metals and its lights.
var (
	night      = draw.Hex(0x14102C)
	plastic    = draw.Hex(0x2E3160)
	steel      = draw.Hex(0x8F9BC4)
	silver     = draw.Hex(0xDDE4FA)
	white      = draw.Hex(0xFFFFFF)
	gold       = draw.Hex(0xFFC53D)
	copper     = draw.Hex(0xF08A3C)
	lamplight  = draw.Hex(0xFFEFA8)
	clay       = draw.Hex(0xF2D2A0)
	boardGreen = draw.Hex(0x23795A)
	lime       = draw.Hex(0x6BF29A)
	cyan       = draw.Hex(0x4FE3FF)
	bankBlue   = draw.Hex(0x3462E0)
	deepBlue   = draw.Hex(0x171F52)
	violet     = draw.Hex(0x9A62F2)
	pink       = draw.Hex(0xFF7A8C)
	teal       = draw.Hex(0x1FB8B0)
	rose       = draw.Hex(0xE8508C)
	alarm      = draw.Hex(0xFF3B5C)
	wine       = draw.Hex(0x701A48)
	ember      = draw.Hex(0xFFA04A)

	sleeves = []draw.Color{bankBlue, violet, copper, teal, rose}
	lights  = []draw.Color{cyan, gold, pink, lime}
)

// boardLevel is the height of the motherboard that all the stage stands on.
const boardLevel = -20

var horizon = stage.Horizon{Skyline: skyline, Far: draw.Hex(0x0F2E66), Sea: draw.Hex(0x0F5646), SeaLevel: boardLevel, Liquid: stage.Data}

// The zones run from a green night, through cold blue, to red heat.
var (
	dataBus = &stage.Zone{Name: "adventure.zone.bus", Ground: greenBoard, Air: stage.Air{
		Zenith: draw.Hex(0x040A26), Horizon: draw.Hex(0x1B5AA0), Nadir: draw.Hex(0x06123A), Clouds: draw.Hex(0x1A4488), Orb: stage.NoOrb,
		Motes: stage.Pixels, MoteColor: gold,
		Light: draw.Light{Toward: vec{0.35, 0.75, -0.56}, Sun: draw.Hex(0xFFF8E0), Shade: draw.Hex(0x9CB4E4)},
	}}
	memoryBanks = &stage.Zone{Name: "adventure.zone.memory", Ground: blueBoard, Air: stage.Air{
		Zenith: draw.Hex(0x0A0A3C), Horizon: draw.Hex(0x5A58D8), Nadir: draw.Hex(0x171F52), Clouds: draw.Hex(0x4440B0), Orb: stage.NoOrb,
		Motes: stage.Numbers, MoteColor: cyan,
		Light: draw.Light{Toward: vec{-0.55, 0.78, 0.3}, Sun: draw.Hex(0xEAF8FF), Shade: draw.Hex(0x9498E4)},
	}}
	theCore = &stage.Zone{Name: "adventure.zone.core", Ground: hotPlate, Air: stage.Air{
		Zenith: draw.Hex(0x16062C), Horizon: draw.Hex(0x6C2478), Nadir: draw.Hex(0x1C1A38), Clouds: draw.Hex(0x8C2868), Orb: stage.NoOrb,
		Motes: stage.Embers,
		Light: draw.Light{Toward: vec{0.45, 0.75, -0.48}, Sun: draw.Hex(0xFFEEE0), Shade: draw.Hex(0xA8A0DC)},
	}}
)

var (
	greenBoard = &stage.Surface{
		Top: draw.Hex(0x2A9468), Other: boardGreen, Side: draw.Hex(0x17584A), Trim: gold, Under: plastic,
		Pattern: stage.Circuit, Edge: stage.GlowStrip, Underside: stage.Stilts,
	}
	highway = &stage.Surface{
		Top: boardGreen, Other: boardGreen, Side: draw.Hex(0x17584A), Trim: gold, Under: steel,
		Pattern: stage.Plain, Edge: stage.GlowStrip, Underside: stage.Stilts, Paint: paintLanes,
	}
	resistorTop = &stage.Surface{
		Top: clay, Other: clay, Side: clay, Trim: silver,
		Pattern: stage.Plain, Edge: stage.NoEdge, Underside: stage.NoUnderside, Paint: paintBands,
	}
	canTop = &stage.Surface{
		Top: silver, Other: silver.Mix(steel, 0.4), Side: copper, Trim: copper, Accent: gold, Under: copper,
		Pattern: stage.Tiles, Edge: stage.NoEdge, Underside: stage.NoUnderside,
	}
	chipTop = &stage.Surface{
		Top: draw.Hex(0x5868B8), Other: draw.Hex(0x4C5AA4), Side: plastic, Trim: lime, Accent: gold, Under: plastic,
		Pattern: stage.Circuit, Edge: stage.GlowStrip, Underside: stage.Machinery,
	}
	tealBoard = &stage.Surface{
		Top: draw.Hex(0x38B0B0), Other: draw.Hex(0x2C9CA4), Side: draw.Hex(0x17584A), Trim: gold, Accent: lamplight, Under: plastic,
		Pattern: stage.Circuit, Edge: stage.GlowStrip, Underside: stage.Machinery,
	}
	blueBoard = &stage.Surface{
		Top: draw.Hex(0x3F58BC), Other: draw.Hex(0x34489C), Side: deepBlue, Trim: cyan, Under: plastic,
		Pattern: stage.Circuit, Edge: stage.GlowStrip, Underside: stage.Stilts,
	}
	platter = &stage.Surface{
		Top: draw.Hex(0x8CA4F0), Other: steel, Side: steel, Trim: cyan, Under: plastic,
		Pattern: stage.Plain, Edge: stage.GlowStrip, Underside: stage.Machinery, Paint: paintPlatter,
	}
	keepsakeTiles = &stage.Surface{
		Top: draw.Hex(0x8A70E0), Other: draw.Hex(0x765CD0), Side: deepBlue, Trim: pink, Accent: gold, Under: plastic,
		Pattern: stage.Tiles, Edge: stage.GlowStrip, Underside: stage.Machinery,
	}
	hotPlate = &stage.Surface{
		Top: draw.Hex(0x504C84), Other: draw.Hex(0x3E3C66), Side: draw.Hex(0x1C1A38), Trim: pink, Under: plastic,
		Pattern: stage.Circuit, Edge: stage.GlowStrip, Underside: stage.Stilts,
	}
	copperPlate = &stage.Surface{
		Top: draw.Hex(0xD88858), Other: draw.Hex(0xC07048), Side: wine, Trim: gold, Accent: lamplight, Under: plastic,
		Pattern: stage.Circuit, Edge: stage.GlowStrip, Underside: stage.Machinery,
	}
	violetStair = &stage.Surface{
		Top: draw.Hex(0x7C68E0), Other: draw.Hex(0x5848B8), Side: plastic, Trim: gold,
		Pattern: stage.Tiles, Edge: stage.GlowStrip, Underside: stage.NoUnderside,
	}
)

// The toys, in the stage's look.
var (
	zero     = gadgets.BlockOf("0", bankBlue)
	one      = gadgets.BlockOf("1", copper)
	cell     = gadgets.PotOf(violet, silver)
	button   = gadgets.DrumOf(alarm, silver)
	digits   = gadgets.GlyphsOf("0110")
	mouseToy = gadgets.BallOf(cyan, white, pink, white)
)

// paintLanes paints gold traces between three lanes.
func paintLanes(c stage.Canvas) {
	width, length := c.Size()
	for _, side := range [...]float32{-1, 1} {
		c.Glow().Rect(gold, stage.Point{side * width / 6, 0}, 0.2, length)
		for along := 3 - length/2; along < length/2-3; along += 7 {
			via := stage.Point{side * (width/6 + 1.3), along + 1.3}
			c.Glow().Line(gold, 0.14, stage.Point{side * width / 6, along}, via)
			c.Glow().Ring(gold, via, 0, 0.3)
		}
	}
	c.Rect(boardGreen.Mix(lime, 0.2), stage.Point{}, width/3-0.5, length)
}

// bands are a resistor's, from one end.
var bands = [...]draw.Color{alarm, violet, copper, gold}

func bandAt(index int, length float32) float32 { return (float32(index) - 1.5) * length / 5 }

func paintBands(c stage.Canvas) {
	width, length := c.Size()
	for i, band := range bands {
		c.Rect(band, stage.Point{0, bandAt(i, length)}, width, length/10)
	}
}

// paintPlatter paints a disk's tracks, and the rainbow that the light makes across them.
func paintPlatter(c stage.Canvas) {
	width, _ := c.Size()
	radius := width / 2
	for i, sheen := range [...]draw.Color{pink, gold, lime, cyan, violet} {
		for _, side := range [...]float32{-1, 1} {
			from, to := 0.5+0.16*float32(i), 0.66+0.16*float32(i)
			c.Fill(sheen.Mix(silver, 0.45), stage.Point{}, onCircle(from, side*radius), onCircle(to, side*radius))
		}
	}
	const marks = 14 // of data on each track
	for _, track := range [...]float32{0.42, 0.58, 0.88} {
		for i := range marks {
			from := 4 * space.QuarterTurn * float32(i) / marks
			to := from + kit.Between(c.Rand(), 0.08, 0.32)
			c.Glow().Line(kit.OneOf(c.Rand(), white, cyan), 0.3, onCircle(from, track*radius), onCircle(to, track*radius))
		}
	}
	c.Ring(bankBlue, stage.Point{}, 0.1*radius, 0.3*radius)
	c.Glow().Ring(cyan, stage.Point{}, 0, 0.1*radius)
}
