package inferno

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/stage"
)

// The palette: fire, rock, metal and a little ice.
var (
	soot        = draw.Hex(0x2A1F30)
	plum        = draw.Hex(0x4A2C58)
	indigo      = draw.Hex(0x3C3478)
	rock        = draw.Hex(0x6C4A72)
	rust        = draw.Hex(0xC8482E)
	scarlet     = draw.Hex(0xF2303F)
	ember       = draw.Hex(0xF04A1E)
	lava        = draw.Hex(0xFF7A1E)
	flameOrange = draw.Hex(0xFF9A2E)
	flameYellow = draw.Hex(0xFFCF3D)
	whiteHot    = draw.Hex(0xFFF6D8)
	gasBlue     = draw.Hex(0x58B8FF)
	steel       = draw.Hex(0x6F7CB0)
	darkSteel   = draw.Hex(0x394062)
	brass       = draw.Hex(0xE8A93C)
	frost       = draw.Hex(0xA8ECFF)
	snow        = draw.Hex(0xF4FAFF)
	paper       = draw.Hex(0xFFEFD0)
	jade        = draw.Hex(0x2A8F83)
)

// lavaLevel is the height of the sea.
const lavaLevel = -6

var horizon = stage.Horizon{Skyline: skyline, Far: draw.Hex(0x7A2424), Sea: lava, SeaLevel: lavaLevel, Liquid: stage.Lava}

// The zones run from a red night, through a violet and gold glare, to a pale blue flame.
var zones = [...]*stage.Zone{
	{Name: "adventure.zone.embers", Ground: basalt, Air: stage.Air{
		Zenith: draw.Hex(0x2A0A22), Horizon: draw.Hex(0xD8552A), Nadir: draw.Hex(0xFFA030), Clouds: draw.Hex(0x7A2438), Motes: stage.Embers, OrbColor: flameYellow,
		Light: draw.Light{Toward: vec{-0.45, 0.75, -0.48}, Sun: draw.Hex(0xFFE8CC), Shade: draw.Hex(0xC080A8)},
	}},
	{Name: "adventure.zone.furnace", Ground: circuit, Air: stage.Air{
		Zenith: draw.Hex(0x3A1C78), Horizon: draw.Hex(0xFFA045), Nadir: draw.Hex(0xFFA030), Clouds: draw.Hex(0xB8487A), Motes: stage.Embers, MoteColor: flameYellow,
		Light: draw.Light{Toward: vec{-0.45, 0.75, -0.48}, Sun: draw.Hex(0xFFF4C8), Shade: draw.Hex(0xA088C8)},
	}},
	{Name: "adventure.zone.whiteheat", Ground: obsidian, Air: stage.Air{
		Zenith: draw.Hex(0x2848C0), Horizon: draw.Hex(0xFFE2B8), Nadir: draw.Hex(0xFFC070), Clouds: draw.Hex(0xFFF0E0), Motes: stage.Embers, MoteColor: whiteHot,
		Light: draw.Light{Toward: vec{-0.45, 0.75, -0.48}, Sun: draw.Hex(0xFFFFFF), Shade: draw.Hex(0x9AA0E0)},
	}},
}

func surface(pattern stage.Pattern, edge stage.Edge, top, other, trim, accent draw.Color) *stage.Surface {
	return &stage.Surface{
		Top: top, Other: other, Side: soot.Mix(top, 0.3), Trim: trim, Accent: accent, Under: plum,
		Pattern: pattern, Edge: edge, Underside: stage.Rock,
	}
}

// The zones' own grounds, and those that the floors take in turn.
var (
	basalt   = surface(stage.Basalt, stage.GlowStrip, draw.Hex(0x76628A), draw.Hex(0x5F4F72), flameOrange, flameOrange)
	circuit  = surface(stage.Circuit, stage.GlowStrip, draw.Hex(0x4F5A94), draw.Hex(0x434C80), flameYellow, flameYellow)
	obsidian = surface(stage.Basalt, stage.GlowStrip, draw.Hex(0x4A4C74), draw.Hex(0x3A3A5C), whiteHot, draw.Hex(0xBFE8FF))

	boulder       = surface(stage.Flagstones, stage.NoEdge, draw.Hex(0x9A86A8), draw.Hex(0x7E6A90), flameOrange, flameOrange)
	sandstone     = surface(stage.Flagstones, stage.GlowStrip, paper, draw.Hex(0xF4D8A8), gasBlue, gasBlue)
	bricks        = surface(stage.Flagstones, stage.Wall, draw.Hex(0xECA078), draw.Hex(0xD07C62), brass, flameYellow)
	charredPlanks = surface(stage.Planks, stage.Rope, draw.Hex(0xC08A5A), draw.Hex(0x7A4E3C), brass, flameOrange)
	copper        = surface(stage.Tiles, stage.Rail, draw.Hex(0x58B0A4), draw.Hex(0x46968F), brass, flameYellow)
	ash           = surface(stage.Tiles, stage.GlowStrip, draw.Hex(0xE8E4F4), draw.Hex(0xC8C4E0), gasBlue, gasBlue)
	hearth        = surface(stage.Basalt, stage.GlowStrip, draw.Hex(0x6A5478), draw.Hex(0x564466), flameYellow, flameYellow)
	ice           = surface(stage.Flagstones, stage.Kerb, draw.Hex(0xD8F4FF), draw.Hex(0xA0DCFA), snow, gasBlue)

	scorchedPaper = surface(stage.RicePaper, stage.Rail, paper, draw.Hex(0x9A7468), rust, scarlet)
	scorchedPage  = surface(stage.Page, stage.GlowStrip, draw.Hex(0xF4D8A8), draw.Hex(0x8A6450), ember, scarlet)
	scorchedGraph = surface(stage.GraphPaper, stage.GlowStrip, draw.Hex(0xF4E4C8), draw.Hex(0x88A0C8), ember, ember)
	meltedRoad    = surface(stage.Road, stage.Kerb, draw.Hex(0x5C5470), draw.Hex(0xB8A0A0), brass, flameYellow)
)
