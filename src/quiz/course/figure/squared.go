package figure

import (
	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// SquaredShape is a shape on squared paper. Its corners are counted in squares from its own top left.
type SquaredShape struct {
	Corners     Corners
	Fill        draw.Color
	Description words.Phrase
	// Notes are written in the squares that they name.
	Notes []SquareNote
}

// SquareNote is a label in a square.
type SquareNote struct {
	Column, Row int
	Text        string
}

// Picture draws a shape of up to 9 squares by 5 for a question.
func (s SquaredShape) Picture() *quiz.Picture { return s.drawn(CompactQuestion, 0.4, 48) }

// Large draws the shape for a working.
func (s SquaredShape) Large() *quiz.Picture { return s.drawn(CompactWorking, 0.4, 56) }

// Chip draws a shape of up to 8 squares by 4 for a chip. Its squares are of one size on every chip.
func (s SquaredShape) Chip() *quiz.Picture {
	const side = 17.5
	bounds, sheet := s.Corners.Bounds(), New(OnChip.X, OnChip.Y)
	box := draw.Around(OnChip.Scale(0.5), side*bounds.W, side*bounds.H)
	s.paint(sheet, box, side)
	return sheet.Done(s.Description)
}

func (s SquaredShape) drawn(most draw.Vec, margin, largest float32) *quiz.Picture {
	bounds := s.Corners.Bounds()
	side := min(most.X/(bounds.W+2*margin), most.Y/(bounds.H+2*margin), largest)
	size := draw.Vec{X: min(side*(bounds.W+2*margin), most.X), Y: min(side*(bounds.H+2*margin), most.Y)}
	sheet, box := New(size.X, size.Y), draw.Around(size.Scale(0.5), side*bounds.W, side*bounds.H)
	for x := box.X; x < size.X; x += side {
		sheet.Add(draw.Line(x, 1, x, size.Y-1).Stroke(1.5, Faint))
	}
	for y := box.Y; y < size.Y; y += side {
		sheet.Add(draw.Line(1, y, size.X-1, y).Stroke(1.5, Faint))
	}
	s.paint(sheet, box, side)
	for _, note := range s.Notes {
		sheet.LabelIn(note.Text, box.X+side*(float32(note.Column)+0.5), box.Y+side*(float32(note.Row)+0.5), LabelSize, Dark)
	}
	return sheet.Done(s.Description)
}

func (s SquaredShape) paint(sheet *Sheet, box draw.Rect, side float32) {
	outline := draw.Path(s.Corners).Place(side, box.X, box.Y)
	sheet.Add(outline.Fill(s.Fill))
	sheet.squaresOver(box, side, Dark.Fade(0.45))
	sheet.Shape(outline, draw.Color{})
}

// The last numbers on the axes of a CoordinateGrid.
const (
	CoordinateColumns = 8
	CoordinateRows    = 6
)

// GridPoint is a place on a CoordinateGrid.
type GridPoint struct{ X, Y int }

func (p GridPoint) String() string { return "(" + kit.Numeral(p.X) + ", " + kit.Numeral(p.Y) + ")" }

// GridMarker is a small shape at a point.
type GridMarker struct {
	At    GridPoint
	Shape FlatShape
}

// CoordinateGrid is the first quadrant.
type CoordinateGrid struct {
	Markers []GridMarker
	// Line joins points, and Route joins them with an arrow for each leg.
	Line, Route []GridPoint
}

// Picture draws the grid for a question.
func (g CoordinateGrid) Picture() *quiz.Picture { return g.drawn(28.5) }

// Large draws the grid for a working.
func (g CoordinateGrid) Large() *quiz.Picture { return g.drawn(41) }

func (g CoordinateGrid) drawn(side float32) *quiz.Picture {
	box := draw.XYWH(52, 15, side*CoordinateColumns, side*CoordinateRows)
	sheet := New(box.Right()+40, box.Bottom()+30)
	place := func(p GridPoint) draw.Vec {
		return draw.Vec{X: box.X + side*float32(p.X), Y: box.Bottom() - side*float32(p.Y)}
	}
	sheet.squaresOver(box, side, Faint)
	sheet.Line(box.X, box.Y-10, box.X, box.Bottom(), box.Right()+12, box.Bottom())
	for x := range CoordinateColumns + 1 {
		sheet.LabelIn(kit.Numeral(x), place(GridPoint{X: x}).X, box.Bottom()+19, 20, draw.Ink)
	}
	for y := range CoordinateRows + 1 {
		sheet.LabelIn(kit.Numeral(y), box.X-20, place(GridPoint{Y: y}).Y, 20, draw.Ink)
	}
	sheet.Label("x", box.Right()+26, box.Bottom()-2)
	sheet.Label("y", 9, box.Y)
	for i := 1; i < len(g.Line); i++ {
		sheet.Add(draw.Path{place(g.Line[i-1]), place(g.Line[i])}.Stroke(4, Blue))
	}
	for i := 1; i < len(g.Route); i++ {
		if from, to := place(g.Route[i-1]), place(g.Route[i]); from != to {
			back := unitAlong(to, from)
			tip, wing := to.Add(back.Scale(side/4)), draw.Vec{X: back.Y, Y: -back.X}.Scale(8)
			base := tip.Add(back.Scale(14))
			sheet.Add(draw.Path{from, base}.Stroke(6, Orange), draw.Path{tip, base.Add(wing), base.Sub(wing)}.Blob(2, Orange))
		}
	}
	var told []words.Phrase
	for _, marker := range g.Markers {
		size := min(side*0.85, 27)
		outline := draw.Path(marker.Shape.Corners.Fitted(draw.Around(place(marker.At), size, size)))
		sheet.Add(outline.Fill(marker.Shape.Fill), outline.Closed().Stroke(1.5, draw.Ink))
		told = append(told, kit.Say("shape.grid.marker", marker.Shape.Description, marker.At.Y, marker.At.X))
	}
	return sheet.Done(kit.Say("shape.grid.picture", joinedWithSemicolons(told)))
}
