package final1

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/stage"
)

// The palette: neon on violet, and what is left of the four worlds' colours.
var (
	night   = draw.Hex(0x231D55)
	violet  = draw.Hex(0x7A5CF0)
	magenta = draw.Hex(0xFF3FD0)
	pink    = draw.Hex(0xFF5FB8)
	cyan    = draw.Hex(0x4FE8FF)
	lime    = draw.Hex(0xB6F53C)
	white   = draw.Hex(0xF4F6FF)
	steel   = draw.Hex(0xA9BCEB)
	blue    = draw.Hex(0x3F7BF0)
	red     = draw.Hex(0xF2403A)
	gold    = draw.Hex(0xFFC53D)
	orange  = draw.Hex(0xFF8F3C)
	paper   = draw.Hex(0xFFF3D6)
	jade    = draw.Hex(0x2FBFA0)

	neons   = []draw.Color{cyan, pink, lime, gold}
	brights = []draw.Color{red, blue, gold, jade, orange, violet}
)

// The sea's level is set once the Kraken's pier is laid.
var horizon = stage.Horizon{Skyline: skyline, Far: draw.Hex(0x45259A), Sea: draw.Hex(0x33207E), Liquid: stage.Data}

// skyline is a tower whose slices have slipped.
func skyline(p pen, rng *rand.Rand, color draw.Color) {
	var y float32
	for i := range 3 {
		height := kit.Between(rng, 9, 18)
		p.At(kit.Between(rng, -9, 9), y, 0).Walls(kit.Between(rng, 26, 40)-8*float32(i), height, 10, 1, color)
		y += height + 1.5*float32(i+1)
	}
}

// The zones run from magenta, through electric blue, to a green glow at the bottom.
var (
	corruptedFiles = &stage.Zone{Name: "adventure.zone.corrupt", Ground: violetBoard, Air: stage.Air{
		Zenith: draw.Hex(0x1A0C4A), Horizon: draw.Hex(0x9A3CC0), Nadir: draw.Hex(0x1A0E3E), Motes: stage.Pixels, Orb: stage.NoOrb,
		Light: draw.Light{Toward: vec{-0.35, 0.75, -0.55}, Sun: draw.Hex(0xFFF0FA), Shade: draw.Hex(0x9A88E0)},
	}}
	recycleBin = &stage.Zone{Name: "adventure.zone.recycle", Ground: blueBoard, Air: stage.Air{
		Zenith: draw.Hex(0x160E52), Horizon: draw.Hex(0x6A58DC), Nadir: draw.Hex(0x1A0E3E), Motes: stage.Pixels, Orb: stage.Moon, OrbColor: cyan,
		Light: draw.Light{Toward: vec{-0.55, 0.75, -0.35}, Sun: draw.Hex(0xF0FBFF), Shade: draw.Hex(0x8C94E4)},
	}}
	overflow = &stage.Zone{Name: "adventure.zone.overflow", Ground: greenBoard, Air: stage.Air{
		Zenith: draw.Hex(0x1E1050), Horizon: draw.Hex(0x2FA098), Nadir: draw.Hex(0x143A3C), Motes: stage.Pixels, MoteColor: lime, Orb: stage.NoOrb,
		Light: draw.Light{Toward: vec{0.2, 0.8, 0.55}, Sun: draw.Hex(0xF6FFE0), Shade: draw.Hex(0x84A0CC)},
	}}
)

func board(top, other, side, trim, traces draw.Color, under stage.Underside) *stage.Surface {
	return &stage.Surface{
		Top: top, Other: other, Side: side, Trim: trim, Accent: traces,
		Pattern: stage.Circuit, Edge: stage.GlowStrip, Underside: under,
	}
}

// scrap is a floor of one of the four worlds, with patches where it failed to load.
func scrap(pattern stage.Pattern, top, other, trim, accent draw.Color) *stage.Surface {
	return &stage.Surface{
		Top: top, Other: other, Side: draw.Hex(0x4A3A9E), Trim: trim, Accent: accent,
		Pattern: pattern, Edge: stage.GlowStrip, Underside: stage.Rock, Paint: paintFaults,
	}
}

var (
	violetBoard = board(draw.Hex(0x6258C4), draw.Hex(0x554CB2), draw.Hex(0x382E86), pink, draw.Hex(0xFF8FD0), stage.Machinery)
	blueBoard   = board(draw.Hex(0x4278C8), draw.Hex(0x386AB6), draw.Hex(0x24408A), cyan, cyan, stage.Machinery)
	greenBoard  = board(draw.Hex(0x348C7E), draw.Hex(0x2C7C70), draw.Hex(0x1C5458), lime, lime, stage.NoUnderside)

	lanePaving = scrap(stage.Flagstones, draw.Hex(0xF0C896), draw.Hex(0xE2B27C), pink, gold)
	ricePaper  = scrap(stage.RicePaper, draw.Hex(0xEFE2FF), draw.Hex(0xB9A8DC), pink, red)
	tornPage   = scrap(stage.Page, paper, draw.Hex(0x9A8CC0), cyan, red)
	graphPaper = scrap(stage.GraphPaper, draw.Hex(0xE4F4FF), draw.Hex(0x8CBCF0), cyan, orange)
	tarmac     = scrap(stage.Road, draw.Hex(0x59628C), draw.Hex(0xB8C0DC), lime, gold)

	missingTexture = &stage.Surface{
		Top: draw.Hex(0xE04CC8), Other: draw.Hex(0x3A2478), Side: night, Trim: white,
		Pattern: stage.Tiles, Edge: stage.NoEdge, Underside: stage.Rock, Under: violet,
	}
	wallpaper = &stage.Surface{
		Top: draw.Hex(0x7FD46A), Other: draw.Hex(0xD8E8A0), Side: draw.Hex(0x4A3A9E), Trim: pink, Accent: white, Under: violet,
		Pattern: stage.Grass, Edge: stage.GlowStrip, Underside: stage.Rock, Paint: paintFaults,
	}
	manila = &stage.Surface{
		Top: draw.Hex(0xFFDC8A), Other: draw.Hex(0xF5CB6E), Side: orange, Trim: cyan, Accent: blue, Under: blue,
		Pattern: stage.Tiles, Edge: stage.GlowStrip, Underside: stage.Rock,
	}
	lidMetal = &stage.Surface{
		Top: draw.Hex(0x9DB4EC), Other: draw.Hex(0x86A0E0), Side: blue, Trim: cyan,
		Pattern: stage.Plain, Edge: stage.GlowStrip, Underside: stage.NoUnderside, Paint: paintLid,
	}
)

// paintFaults paints patches of checks and torn scan lines, near a floor's sides.
func paintFaults(c stage.Canvas) {
	const check, metresEach = 0.7, 6
	width, length := c.Size()
	rng := c.Rand()
	for i := range int(length/metresEach) + 1 {
		side := float32(i%2*2 - 1)
		corner := stage.Point{side * width * kit.Between(rng, 0.25, 0.36), length * kit.Between(rng, -0.35, 0.35)}
		for cell := range 9 {
			color := [...]draw.Color{magenta, night}[cell%2]
			if rng.IntN(6) > 0 {
				c.Rect(color, corner.Add(stage.Point{check * float32(cell%3-1), check * float32(cell/3-1)}), check, check)
			}
		}
		c.Glow().Rect(kit.OneOf(rng, cyan, pink), stage.Point{-corner[0], corner[1]}, kit.Between(rng, 1.5, 3), 0.16)
	}
}

// paintLid paints a dustbin's rings, round three arrows that chase each other.
func paintLid(c stage.Canvas) {
	var middle stage.Point
	c.Ring(draw.Hex(0x7F98DC), middle, 15, 16.2)
	c.Ring(draw.Hex(0xC2D2F8), middle, 12.4, 13)
	c.Glow().Ring(cyan, middle, 10.4, 10.7)
	c.Ring(draw.Hex(0x3558B8), middle, 0, 10.4)
	recycleSign(9, func(a, b, d, e stage.Point) { c.Glow().Fill(lime, a, b, d, e) })
}
