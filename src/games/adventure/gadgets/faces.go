package gadgets

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
)

// The faces of the talk box are 64 units each way.

func portrait(parts ...[]draw.Layer) *draw.Art {
	return &draw.Art{W: 64, H: 64, Layers: slices.Concat(parts...)}
}

type layers = []draw.Layer

func spot(x, y, radius float32, color draw.Color) draw.Layer {
	return draw.Circle(x, y, radius).Fill(color)
}

// spots is a pair, that far to each side of the middle.
func spots(aside, y, radius float32, color draw.Color) layers {
	return layers{spot(32-aside, y, radius, color), spot(32+aside, y, radius, color)}
}

func rings(aside, y, radius float32, color draw.Color) layers {
	return layers{draw.Circle(32-aside, y, radius).Closed().Stroke(2, color), draw.Circle(32+aside, y, radius).Closed().Stroke(2, color)}
}

func eyes(aside, y float32) layers {
	return append(spots(aside, y, 3.4, model.Ink), spot(33-aside, y-1.2, 1.1, model.White), spot(33+aside, y-1.2, 1.1, model.White))
}

func smile(y float32) layers {
	return layers{draw.Line(26, y, 28.5, y+2.6, 32, y+3.5, 35.5, y+2.6, 38, y).Stroke(2.2, model.Ink)}
}

// features is eyes at a height, with cheeks and a smile under them.
func features(y float32) layers {
	return slices.Concat(eyes(9, y), spots(15, y+7, 3.2, model.Pink.Fade(0.6)), smile(y+9))
}

func moustache(y float32, color draw.Color) layers {
	return layers{draw.Line(32, y, 40, y, 46, y+5, 32, y+3, 18, y+5, 24, y).Blob(3, color)}
}

var (
	caretakersFace = portrait(
		spots(21, 34, 6, model.White), layers{spot(32, 37, 22, draw.Hex(0xC98C5A))}, eyes(9, 35), smile(50), moustache(43, model.White),
		layers{draw.Line(12, 23, 16, 11, 32, 6, 48, 11, 52, 23).Blob(3, draw.Hex(0x2E9E8F)), draw.Rounded(6, 21, 52, 6, 3).Fill(draw.Hex(0x4FD8C8))},
	)
	pandasFace = portrait(
		spots(19, 17, 10, draw.Hex(0x565B7C)), layers{draw.Rounded(6, 14, 52, 46, 23).Fill(model.White)},
		spots(11, 35, 8, draw.Hex(0x3A3E5A)), spots(10, 35, 4.8, model.White), eyes(10, 35), smile(49),
		layers{draw.Line(29.5, 43, 34.5, 43, 32, 45).Blob(2.5, model.Ink), draw.Line(22, 15, 26, 8, 38, 8, 42, 15).Blob(2, model.Red), spot(32, 5, 3, model.Yellow)},
	)
	owlsFace = portrait(
		layers{draw.Line(8, 30, 5, 13, 32, 22, 59, 13, 56, 30).Blob(2, model.DarkWood), draw.Rounded(5, 17, 54, 43, 21).Fill(draw.Hex(0xA9703F))},
		spots(12, 37, 10.5, model.Cream), rings(12, 37, 10.5, model.Yellow), spots(12, 37, 4.8, model.Ink), eyes(12, 37),
		layers{draw.Line(28, 46, 36, 46, 32, 55).Blob(2, model.Orange), draw.Line(12, 12, 32, 5, 52, 12, 32, 20).Blob(2, model.Violet), draw.Line(32, 12, 48, 15, 48, 22).Stroke(2, model.Yellow)},
	)
	professorsFace = portrait(
		layers{draw.Star(15, 25, 14, 8, 7).Fill(model.White), draw.Star(49, 25, 14, 8, 7).Fill(model.White), draw.Rounded(27, 2, 10, 16, 3).Fill(model.Blue)},
		layers{spot(32, 37, 24, model.Yellow), spot(32, 37, 20, model.Cream), draw.Circle(41, 33, 7).Closed().Stroke(2, model.Ink)},
		eyes(9, 33), smile(49), moustache(42, model.Steel),
	)
	conductorsFace = portrait(
		spots(22, 35, 8, draw.Hex(0xE8E8F0)), layers{spot(32, 39, 21, draw.Hex(0xF2C096))}, features(38), rings(9, 38, 7, draw.Hex(0xC2407A)),
		layers{draw.Line(14, 23, 8, 11, 32, 5, 56, 11, 50, 23).Blob(3, draw.Hex(0x1B8A55)), draw.Rounded(11, 21, 42, 6, 2).Fill(model.Yellow), draw.Star(32, 13, 5.5, 2.4, 5).Fill(model.Yellow)},
	)
	lostFilesFace = portrait(
		layers{draw.Line(11, 5, 40, 5, 53, 18, 53, 59, 11, 59).Blob(3, model.White), draw.Line(40, 5, 53, 18, 40, 18).Blob(2, model.Blue)},
		layers{draw.Line(17, 13, 32, 13).Stroke(2.5, draw.Hex(0x9ADBFF)), draw.Line(17, 20, 32, 20).Stroke(2.5, draw.Hex(0x9ADBFF))}, features(36),
	)
	kindChipsFace = portrait(chipsPins(),
		layers{draw.Rounded(8, 8, 48, 48, 9).Fill(draw.Hex(0x22C3BC)), draw.Rounded(12, 12, 40, 40, 6).Fill(draw.Hex(0xD8FFF4))}, features(30),
		layers{draw.Line(14, 20, 22, 13).Stroke(5, draw.Hex(0xF2C096))},
	)
	snowmansFace = portrait(
		layers{spot(32, 37, 22, model.White), draw.Rounded(12, 55, 40, 8, 4).Fill(model.Green), draw.Line(13, 23, 15, 6, 33, 2, 43, 17).Blob(2, model.Red)},
		eyes(9, 33), smile(47), layers{draw.Line(31, 38, 31, 43, 47, 43).Blob(1.5, model.Orange)},
	)
	computersFace = portrait(
		layers{draw.Line(16, 5, 26, 16, 38, 16, 48, 5).Stroke(2.5, model.Steel)}, spots(16, 5, 4, wicked),
		layers{draw.Rounded(2, 14, 60, 47, 6).Fill(draw.Hex(0xD5DAF0)), draw.Rounded(6, 18, 52, 39, 3).Fill(darkGlass)},
		layers{draw.Circle(32, 36, 8).Closed().Stroke(4, wicked), spot(32, 36, 3.4, model.White)},
		layers{draw.Line(13, 22, 26, 27).Stroke(3.5, wicked), draw.Line(51, 22, 38, 27).Stroke(3.5, wicked)},
		layers{draw.Line(18, 53, 25, 49, 32, 53, 39, 49, 46, 53).Stroke(2.6, wicked)},
	)
)

func faceOf(person *model.Person) *draw.Art {
	skin, hair, coat := person.Colors()
	return portrait(
		layers{draw.Rounded(10, 53, 44, 11, 5).Fill(coat), spot(32, 28, 26, hair.Mix(model.White, 0.35)), spot(32, 28, 24.5, hair)},
		layers{draw.Rounded(11, 17, 42, 41, 19).Fill(skin), draw.Line(14, 23, 22, 11, 44, 11, 50, 23, 37, 17).Blob(3, hair)},
		features(35),
	)
}

func chipsPins() (pins layers) {
	for _, at := range [...]float32{20, 32, 44} {
		pins = append(pins, draw.Line(at, 4, at, 60).Stroke(5, model.Yellow), draw.Line(4, at, 60, at).Stroke(5, model.Yellow))
	}
	return pins
}
