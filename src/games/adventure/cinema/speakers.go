package cinema

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
)

var (
	martin = &sim.Speaker{Name: "adventure.tale.name.martin", Color: model.Yellow, Face: &draw.Art{W: 48, H: 48, Layers: []draw.Layer{
		draw.Circle(24, 21, 20).Fill(hex(0x4A4468)),
		draw.Rounded(6, 13, 36, 30, 14).Fill(hex(0xFFD2A6)),
		draw.Line(12, 44, 36, 44).Stroke(7, model.Red),
		draw.Circle(16, 25, 6).Stroke(2, model.Ink), draw.Circle(32, 25, 6).Stroke(2, model.Ink),
		draw.Circle(16, 25, 2.2).Fill(model.Ink), draw.Circle(32, 25, 2.2).Fill(model.Ink),
		draw.Arc(24, 31, 6, 40, 140).Stroke(2, model.Ink),
	}}}
	child = &sim.Speaker{Name: "adventure.tale.name.child", Color: model.Green, Face: &draw.Art{W: 48, H: 48, Layers: []draw.Layer{
		draw.Circle(24, 23, 20).Fill(hex(0x3C3F58)),
		draw.Rounded(7, 18, 34, 27, 13).Fill(hex(0xE8B384)),
		draw.Circle(17, 29, 2.4).Fill(model.Ink), draw.Circle(31, 29, 2.4).Fill(model.Ink),
		draw.Arc(24, 42, 6, 230, 310).Stroke(2, model.Ink),
	}}}
	kindComputer   = computerSpeaker(kind, draw.Arc(24, 24, 12, 50, 130))
	wickedComputer = computerSpeaker(hex(0xFF6B81), draw.Line(13, 33, 18, 37, 24, 33, 30, 37, 35, 33))
)

func computerSpeaker(light draw.Color, mouth draw.Path) *sim.Speaker {
	return &sim.Speaker{Name: "adventure.tale.name.computer", Color: light, Face: &draw.Art{W: 48, H: 48, Layers: []draw.Layer{
		draw.Rounded(1, 5, 46, 39, 6).Fill(hex(0xE4E8FA)),
		draw.Rounded(4, 8, 40, 33, 4).Fill(glass),
		draw.Circle(24, 20, 7).Stroke(3.5, light),
		draw.Circle(24, 20, 2.5).Fill(model.White),
		mouth.Stroke(2.5, light),
	}}}
}
