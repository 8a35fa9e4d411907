package maths

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/stage"
)

// The palette: an exercise book, a box of wooden solids, and a blueprint.
var (
	paper      = draw.Hex(0xFBFDFF)
	ruling     = draw.Hex(0x8CC4F5)
	biro       = draw.Hex(0x3D7BE0)
	graphite   = draw.Hex(0x2B3358)
	lime       = draw.Hex(0x9BE564)
	grassGreen = draw.Hex(0x55C75F)
	teal       = draw.Hex(0x22B8A6)
	boxwood    = draw.Hex(0xFFD873)
	perspex    = draw.Hex(0x8FEBE4)
	cream      = draw.Hex(0xFFF3C4)
	apricot    = draw.Hex(0xF5B860)
	tangerine  = draw.Hex(0xEE7B3A)
	coral      = draw.Hex(0xF2605A)
	plum       = draw.Hex(0xA2477F)
	blueprint  = draw.Hex(0x3566C4)
	chalkBlue  = draw.Hex(0x9CC6FF)
	navy       = draw.Hex(0x233C86)
	starlight  = draw.Hex(0xFFF2B0)
	gold       = draw.Hex(0xFFC53D)
	silver     = draw.Hex(0xDDE6F8)

	crayons = []draw.Color{model.Red, model.Orange, model.Yellow, model.Green, model.Blue, model.Violet}
	clays   = []draw.Color{tangerine, apricot, coral, draw.Hex(0xFFD27A), draw.Hex(0xE86FA0)}
	glazes  = []draw.Color{teal, model.Violet, model.Pink, model.Blue, model.Yellow}
	neons   = []draw.Color{model.Cyan, model.Pink, model.Yellow, lime}
)

// gridLevel is the height of the ruled sheet that all the stage stands on.
const gridLevel = -15

var horizon = stage.Horizon{Skyline: scenery.Solids, Far: draw.Hex(0x7CB4E0), Sea: draw.Hex(0x3F86E4), SeaLevel: gridLevel, Liquid: stage.Data}

// The zones run from a bright morning, through a warm evening, to night.
var (
	graphPlains = &stage.Zone{Name: "adventure.zone.graph", Ground: graphPaper, Air: stage.Air{
		Zenith: draw.Hex(0x1FA6E8), Horizon: draw.Hex(0xD6FAF0), Nadir: draw.Hex(0x6FCFD8), Motes: stage.Numbers,
		Light: draw.Light{Toward: vec{0.34, 0.84, -0.42}, Sun: draw.Hex(0xFFFCF0), Shade: draw.Hex(0xC6C4EC)},
	}}
	solidValley = &stage.Zone{Name: "adventure.zone.solids", Ground: valleyTiles, Air: stage.Air{
		Zenith: draw.Hex(0xF0789A), Horizon: draw.Hex(0xFFDFA8), Nadir: draw.Hex(0xE8A070), Motes: stage.Pixels, MoteColor: cream,
		Light: draw.Light{Toward: vec{-0.3, 0.7, -0.64}, Sun: draw.Hex(0xFFF2D8), Shade: draw.Hex(0xD8AACC)},
	}}
	abacusHeights = &stage.Zone{Name: "adventure.zone.abacus", Ground: blueprintPaper, Air: stage.Air{
		Zenith: draw.Hex(0x0B1450), Horizon: draw.Hex(0x2F55B8), Nadir: navy, Orb: stage.Moon, Motes: stage.Fireflies,
		Light: draw.Light{Toward: vec{-0.5, 0.76, -0.4}, Sun: draw.Hex(0xEAF0FF), Shade: draw.Hex(0x9894E0)},
	}}
)
