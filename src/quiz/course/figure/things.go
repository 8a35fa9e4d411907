package figure

import (
	"math"
	"sync"

	"compuclick/src/draw"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// Thing is a little drawing to count.
type Thing int

// The things. RoundCounter and SquareCounter are plain, and differ in shape as well as in colour.
const (
	RoundCounter Thing = iota
	SquareCounter
	Apple
	Fish
	Star
	Duck
	Rocket
	Balloon
)

// Things lists all but the counters: kit.OneOf(d, figure.Things...).
var Things = []Thing{Apple, Fish, Star, Duck, Rocket, Balloon}

// Glint is the colour of one layer of every Thing and of nothing else, so a drawing can be counted by it.
var Glint = draw.Hex(0xFFFFFE)

var thingWords = [...]struct{ name, count, howMany words.ID }{
	RoundCounter:  {"number.counters", "number.counters.count", "number.counters.ask"},
	SquareCounter: {"number.counters", "number.counters.count", "number.counters.ask"},
	Apple:         {"number.apples", "number.apples.count", "number.apples.ask"},
	Fish:          {"number.fish", "number.fish.count", "number.fish.ask"},
	Star:          {"number.stars", "number.stars.count", "number.stars.ask"},
	Duck:          {"number.ducks", "number.ducks.count", "number.ducks.ask"},
	Rocket:        {"number.rockets", "number.rockets.count", "number.rockets.ask"},
	Balloon:       {"number.balloons", "number.balloons.count", "number.balloons.ask"},
}

// Name is "apples".
func (t Thing) Name() words.Phrase { return kit.Say(thingWords[t].name) }

// Count is "1 apple" or "3 apples", with the right measure word in Chinese.
func (t Thing) Count(n int) words.Phrase { return kit.Say(thingWords[t].count, n) }

// HowMany is "How many apples?"
func (t Thing) HowMany() words.Phrase { return kit.Say(thingWords[t].howMany) }

// Thing draws one, centred on a point, within a square of that size.
func (s *Sheet) Thing(t Thing, x, y, size float32) {
	for _, layer := range thingLayers()[t] {
		layer.Path, layer.Width = layer.Path.Place(size/100, x, y), layer.Width*size/100
		s.Add(layer)
	}
}

// TakenAway draws a Thing greyed and crossed out.
func (s *Sheet) TakenAway(t Thing, x, y, size float32) {
	first, grey := len(s.art.Layers), draw.Hex(0x7880A0)
	s.Thing(t, x, y, size)
	for i := first; i < len(s.art.Layers); i++ {
		if layer := &s.art.Layers[i]; layer.Top != Glint && layer.Top != draw.Ink {
			layer.Top, layer.Bottom = layer.Top.Mix(grey, 0.7), layer.Bottom.Mix(grey, 0.7)
		}
	}
	s.CrossOut(x, y, size)
}

// CrossOut strikes through a Thing that is taken away.
func (s *Sheet) CrossOut(x, y, size float32) {
	reach := size * 0.35
	for _, pen := range [...]draw.Layer{draw.Path{}.Stroke(size*0.12, Dark), draw.Path{}.Stroke(size*0.06, Cream)} {
		pen.Path = draw.Line(x-reach, y-reach, x+reach, y+reach, x, y, x+reach, y-reach, x-reach, y+reach)
		s.Add(pen)
	}
}

func thingOval(x, y, across, down float32) draw.Path {
	const points = 28
	path := make(draw.Path, points)
	for i := range path {
		on := draw.Polar(1, 2*math.Pi*float32(i)/points)
		path[i] = draw.Vec{X: x + across*on.X, Y: y + down*on.Y}
	}
	return path
}

// thingOutlined puts a dark edge round some shapes, for paper and for chips, and then the details on top.
func thingOutlined(shapes []draw.Layer, details ...draw.Layer) (layers []draw.Layer) {
	for _, shape := range shapes {
		layers = append(layers, shape.Path.Closed().Stroke(shape.Width+7, Dark))
	}
	return append(append(layers, shapes...), details...)
}

// thingLayers are drawn from −50 to 50 each way.
var thingLayers = sync.OnceValue(func() [][]draw.Layer {
	type shapes = []draw.Layer
	oval, line := thingOval, draw.Line
	rose, brown, gold := draw.Hex(0xF0484F), draw.Hex(0xB07A45), draw.Hex(0xFFDF5E)
	return [][]draw.Layer{
		RoundCounter:  thingOutlined(shapes{oval(0, 0, 43, 43).Fill(Red).Down(rose)}, oval(-17, -19, 8, 6).Fill(Glint)),
		SquareCounter: thingOutlined(shapes{draw.Rounded(-39, -39, 78, 78, 12).Fill(Blue)}, oval(-19, -21, 8, 6).Fill(Glint)),
		Apple: thingOutlined(shapes{
			line(0, -18, -4, -40).Stroke(7, brown),
			line(3, -30, 10, -42, 28, -44, 21, -31).Blob(4, Green),
			oval(-12, 10, 29, 35).Fill(Red).Down(rose), oval(12, 10, 29, 35).Fill(Red).Down(rose),
		}, oval(-22, -4, 5, 9).Fill(Glint)),
		Fish: thingOutlined(shapes{
			line(-18, 0, -43, -21, -37, 0, -43, 21).Blob(6, Violet),
			line(-10, -20, -4, -36, 18, -24).Blob(6, Violet), line(-2, 22, 0, 35, 14, 24).Blob(6, Violet),
			oval(10, 0, 36, 27).Fill(Blue),
		}, draw.Arc(-16, 0, 20, -45, 45).Stroke(4, Cream), oval(25, -7, 9, 9).Fill(Glint), oval(27, -7, 5, 5).Fill(Dark),
			draw.Arc(34, 4, 9, 60, 150).Stroke(3, Dark)),
		Star: thingOutlined(shapes{draw.Star(0, 4, 44, 23, 5).Blob(8, gold).Down(Yellow)},
			oval(-10, 0, 4, 6).Fill(Dark), oval(10, 0, 4, 6).Fill(Dark), draw.Arc(0, 8, 9, 30, 150).Stroke(3.5, Dark),
			oval(-1, -24, 3, 5).Fill(Glint)),
		Duck: thingOutlined(shapes{
			line(28, -24, 44, -17, 28, -10).Blob(5, Orange),
			line(-43, -6, -14, 4, -32, 28).Blob(6, gold), oval(-3, 19, 36, 24).Fill(gold).Down(Yellow), oval(12, -20, 21, 21).Fill(gold),
		}, draw.Arc(-6, 10, 17, 20, 160).Stroke(4, Orange), oval(18, -24, 5, 6).Fill(Dark), oval(19, -26, 2, 2).Fill(Glint)),
		Rocket: thingOutlined(shapes{
			line(-9, 26, 0, 44, 9, 26).Blob(5, Orange).Down(Yellow),
			line(-15, 0, -31, 20, -31, 33, 0, 20, 31, 33, 31, 20, 15, 0).Blob(5, Red),
			line(0, -44, 11, -32, 17, -17, 19, 2, 14, 25, -14, 25, -19, 2, -17, -17, -11, -32).Blob(4, Cream),
		}, line(0, -44, 11, -32, 14, -25, -14, -25, -11, -32).Blob(4, Red), oval(0, -4, 12, 12).Fill(Dark), oval(0, -4, 9, 9).Fill(Blue),
			oval(-3, -7, 3, 3).Fill(Glint)),
		Balloon: thingOutlined(shapes{line(0, 20, -6, 29, 6, 29).Blob(3, Green), oval(0, -12, 30, 34).Fill(Green).Down(draw.Hex(0x1FB872))},
			line(0, 32, -4, 37, 3, 42, 0, 47).Stroke(3, draw.Ink), oval(-13, -25, 5, 9).Fill(Glint)),
	}
})
