// Package figure draws the pictures of the course's questions, for the screen and for paper.
//
// A picture's units are those of the stage, at the size that the Journey shows it. Lines and labels
// are in draw.Ink, and fills in the bright colours, so that it reads on a dark card and on white.
package figure

import (
	"compuclick/src/draw"
	"compuclick/src/formula"
	"compuclick/src/quiz"
	"compuclick/src/words"
)

// The largest pictures. A compact one goes beside its words, and a wide one under or over them.
var (
	CompactQuestion = draw.Vec{X: 400, Y: 216}
	WideQuestion    = draw.Vec{X: 760, Y: 150}
	CompactWorking  = draw.Vec{X: 440, Y: 300}
	WideWorking     = draw.Vec{X: 900, Y: 170}
	OnChip          = draw.Vec{X: 150, Y: 76}
)

// The fills, and Dark, which is readable on each of them.
var (
	Red    = draw.Hex(0xFF7B7B)
	Yellow = draw.Hex(0xFFC53D)
	Blue   = draw.Hex(0x5DB2FF)
	Green  = draw.Hex(0x3DDC84)
	Violet = draw.Hex(0xB794FF)
	Orange = draw.Hex(0xFF9F45)
	Cream  = draw.Hex(0xFFF4D6)
	Dark   = draw.Hex(0x0E1430)
	// Faint is for grids.
	Faint = draw.Hex(0x8890B8).Fade(0.6)
)

const (
	// Pen is the width of an outline.
	Pen = 3
	// LabelSize is the usual size of a label. None is under 18.
	LabelSize = 22
)

// Sheet is a picture being drawn.
type Sheet struct {
	art    draw.Art
	labels []quiz.Label
}

// New returns an empty sheet.
func New(width, height float32) *Sheet { return &Sheet{art: draw.Art{W: width, H: height}} }

// Add paints some layers.
func (s *Sheet) Add(layers ...draw.Layer) { s.art.Layers = append(s.art.Layers, layers...) }

// Line draws through the points x1, y1, x2, y2 and so on.
func (s *Sheet) Line(xy ...float32) { s.Add(draw.Line(xy...).Stroke(Pen, draw.Ink)) }

// Shape fills a closed path, and outlines it. With the zero Color it is only outlined.
func (s *Sheet) Shape(path draw.Path, fill draw.Color) {
	if fill != (draw.Color{}) {
		s.Add(path.Fill(fill))
	}
	s.Add(path.Closed().Stroke(Pen, draw.Ink))
}

// Label writes a number or a sign, centred on a point. Its fractions are stacked.
func (s *Sheet) Label(text string, x, y float32) { s.LabelIn(text, x, y, LabelSize, draw.Ink) }

// LabelIn is Label in any size and colour.
func (s *Sheet) LabelIn(text string, x, y, size float32, color draw.Color) {
	label := quiz.Label{Phrase: words.Literal(text), At: draw.Vec{X: x, Y: y}, Size: size, Room: s.art.W, Color: color}
	if line := formula.Parse(text); !line.Flat {
		label.Formula = line
	}
	s.labels = append(s.labels, label)
}

// Caption writes words in the player's language, centred on a point and no wider than room.
func (s *Sheet) Caption(phrase words.Phrase, x, y, room float32, color draw.Color) {
	s.labels = append(s.labels, quiz.Label{Phrase: phrase, At: draw.Vec{X: x, Y: y}, Size: LabelSize, Room: room, Color: color})
}

// Done returns the picture. Its description says what there is to see, never the answer.
func (s *Sheet) Done(description words.Phrase) *quiz.Picture {
	return &quiz.Picture{Art: &s.art, Labels: s.labels, Phrase: description, Description: words.English(description)}
}

// Box returns a closed rectangle with square corners.
func Box(x, y, w, h float32) draw.Path { return draw.Line(x, y, x+w, y, x+w, y+h, x, y+h, x, y) }
