package figure

import (
	"math"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// ShapeFills are the colours that shapes come in.
var ShapeFills = [...]draw.Color{Red, Yellow, Blue, Green, Violet, Orange}

// Corners are those of a flat shape, clockwise on the screen, in any units. The first is not repeated.
type Corners draw.Path

// RegularCorners returns a regular polygon that stands on a side.
func RegularCorners(sides int) Corners {
	corners := make(Corners, sides)
	for i := range corners {
		corners[i] = draw.Polar(1, math.Pi/2+math.Pi*float32(2*i+1)/float32(sides))
	}
	return corners
}

// Turned returns the shape turned clockwise by some degrees.
func (c Corners) Turned(degrees float32) Corners {
	across := draw.Polar(1, degrees*math.Pi/180)
	turned := make(Corners, len(c))
	for i, p := range c {
		turned[i] = draw.Vec{X: p.X*across.X - p.Y*across.Y, Y: p.X*across.Y + p.Y*across.X}
	}
	return turned
}

// Stretched returns the shape made that many times wider.
func (c Corners) Stretched(times float32) Corners {
	stretched := make(Corners, len(c))
	for i, p := range c {
		stretched[i] = draw.Vec{X: p.X * times, Y: p.Y}
	}
	return stretched
}

// At returns a corner, counting round and round.
func (c Corners) At(index int) draw.Vec { return c[(index+len(c))%len(c)] }

// Middle returns the mean of the corners.
func (c Corners) Middle() (middle draw.Vec) {
	for _, p := range c {
		middle = middle.Add(p.Scale(1 / float32(len(c))))
	}
	return middle
}

// Bounds returns the smallest box that holds the shape.
func (c Corners) Bounds() draw.Rect {
	low, high := c[0], c[0]
	for _, p := range c {
		low, high = draw.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, draw.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return draw.XYWH(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// fitting returns the scale and the move that make the shape as large as it can be in the middle of a box.
func (c Corners) fitting(box draw.Rect) (scale, dx, dy float32) {
	bounds := c.Bounds()
	scale = min(box.W/bounds.W, box.H/bounds.H)
	move := box.Centre().Sub(bounds.Centre().Scale(scale))
	return scale, move.X, move.Y
}

// Fitted returns the shape as large as it can be in the middle of a box.
func (c Corners) Fitted(box draw.Rect) Corners { return Corners(draw.Path(c).Place(c.fitting(box))) }

// FlatShape is a coloured shape, with what a teacher might mark on it. Side i runs from corner i to the next.
type FlatShape struct {
	Corners     Corners
	Fill        draw.Color
	Description words.Phrase
	// Sides and Angles hold a label for each, or "". Numbered holds one for a bead on each corner.
	Sides, Angles, Numbered []string
	// Dashed are lines across the shape, in its units.
	Dashed [][2]draw.Vec
	// Height, if it has a label, is a dashed line from a corner straight down to the base.
	Height ShapeHeight
	// Ghost, if set, is an outline behind the shape, and Squares the side of the squares that it is ruled in.
	Ghost   Corners
	Squares float32
	// MarksRight puts a square in each right angle, and MarksEqual ticks the sides of equal length alike.
	MarksRight, MarksEqual bool
}

// ShapeHeight is a height that is drawn in a shape.
type ShapeHeight struct {
	Corner int
	Label  string
}

// Picture draws the shape for a question.
func (f FlatShape) Picture() *quiz.Picture { return f.drawn(CompactQuestion, 12) }

// Large draws the shape for a working.
func (f FlatShape) Large() *quiz.Picture { return f.drawn(draw.Vec{X: 420, Y: 270}, 18) }

// Chip draws the shape for a chip.
func (f FlatShape) Chip() *quiz.Picture { return f.drawn(draw.Vec{X: 124, Y: OnChip.Y}, 3) }

func (f FlatShape) drawn(size draw.Vec, margin float32) *quiz.Picture {
	sheet, box := New(size.X, size.Y), draw.XYWH(0, 0, size.X, size.Y).Inset(margin, margin)
	switch {
	case f.Height.Label != "": // its labelled side slopes inward
		box = draw.XYWH(40, 6, size.X-46, size.Y-36)
	case len(f.Sides) > 0:
		box = draw.XYWH(0, 0, size.X, size.Y).Inset(80, 30)
	}
	all := append(append(Corners{}, f.Corners...), f.Ghost...)
	for _, line := range f.Dashed {
		all = append(all, line[:]...)
	}
	scale, dx, dy := all.fitting(box)
	corners := Corners(draw.Path(f.Corners).Place(scale, dx, dy))
	if len(f.Ghost) > 0 {
		ghost := draw.Path(f.Ghost).Place(scale, dx, dy).Closed()
		sheet.Add(ghost.Fill(f.Fill.Fade(0.22)), ghost.Stroke(2, Faint))
	}
	sheet.Shape(draw.Path(corners), f.Fill)
	if f.Squares > 0 {
		sheet.squaresOver(corners.Bounds(), f.Squares*scale, Dark.Fade(0.4))
	}
	for _, line := range f.Dashed {
		ends := draw.Path(line[:]).Place(scale, dx, dy)
		sheet.dashedAcross(ends[0], ends[1], corners)
	}
	f.markSides(sheet, corners)
	f.markCorners(sheet, corners)
	if f.Height.Label != "" {
		sheet.shapeHeight(corners, f.Height)
	}
	return sheet.Done(f.Description)
}

func (f FlatShape) markSides(sheet *Sheet, corners Corners) {
	outward := func(side int) draw.Vec {
		along := unitAlong(corners.At(side), corners.At(side+1))
		return draw.Vec{X: along.Y, Y: -along.X}
	}
	for side, label := range f.Sides {
		if label != "" {
			out := outward(side)
			reach := 8 + 10*magnitude(out.Y) + 7.2*float32(len([]rune(label)))*magnitude(out.X)
			at := corners.At(side).Toward(corners.At(side+1), 0.5).Add(out.Scale(reach))
			sheet.Label(label, at.X, at.Y)
		}
	}
	if !f.MarksEqual {
		return
	}
	for group, sides := range corners.equalSides() {
		for _, side := range sides {
			from, to, out := corners.At(side), corners.At(side+1), outward(side).Scale(9)
			for tick := range group + 1 {
				at := from.Toward(to, 0.5).Add(unitAlong(from, to).Scale(8*float32(tick) - 4*float32(group)))
				sheet.Add(draw.Path{at.Add(out), at}.Stroke(Pen, draw.Ink), draw.Path{at.Sub(out.Scale(0.3)), at.Sub(out.Scale(1.3))}.Stroke(Pen, Dark))
			}
		}
	}
}

// equalSides returns the groups of two or more sides that have one length.
func (c Corners) equalSides() (groups [][]int) {
	length := func(side int) float32 { return c.At(side + 1).Sub(c.At(side)).Len() }
	isGrouped := make([]bool, len(c))
	for side := range c {
		var group []int
		for other := side; other < len(c); other++ {
			if !isGrouped[other] && magnitude(length(other)/length(side)-1) < 0.001 {
				group, isGrouped[other] = append(group, other), true
			}
		}
		if len(group) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}

func (f FlatShape) markCorners(sheet *Sheet, corners Corners) {
	for i, corner := range corners {
		next, before := unitAlong(corner, corners.At(i+1)), unitAlong(corner, corners.At(i-1))
		if f.MarksRight && magnitude(next.X*before.X+next.Y*before.Y) < 0.001 && next.X*before.Y > next.Y*before.X {
			sheet.rightAngleMark(corner, next, before, Dark)
		}
		if i < len(f.Angles) && f.Angles[i] != "" {
			half := next.Sub(before).Len() / 2 // the sine of half of the angle
			from := float32(math.Atan2(float64(next.Y), float64(next.X)) * 180 / math.Pi)
			size := float32(2 * math.Asin(float64(half)) * 180 / math.Pi)
			sheet.Add(draw.Arc(corner.X, corner.Y, 11/half, from, from+size).Stroke(2, Dark))
			at := corner.Add(unitAlong(draw.Vec{}, next.Add(before)).Scale(17 + 17/half))
			sheet.LabelIn(f.Angles[i], at.X, at.Y, 20, Dark)
		}
		if i < len(f.Numbered) && f.Numbered[i] != "" {
			sheet.Shape(draw.Circle(corner.X, corner.Y, 15), Cream)
			sheet.LabelIn(f.Numbered[i], corner.X, corner.Y, 20, Dark)
		}
	}
}

func (s *Sheet) rightAngleMark(corner, a, b draw.Vec, color draw.Color) {
	const side = 16
	s.Add(draw.Path{corner.Add(a.Scale(side)), corner.Add(a.Add(b).Scale(side)), corner.Add(b.Scale(side))}.Stroke(2.5, color))
}

func (s *Sheet) shapeHeight(corners Corners, height ShapeHeight) {
	top := corners[height.Corner]
	foot := draw.Vec{X: top.X, Y: corners.Bounds().Bottom()}
	s.dashedAcross(top, foot, corners)
	s.rightAngleMark(foot, draw.Vec{X: -1}, draw.Vec{Y: -1}, Dark)
	s.LabelIn(height.Label, top.X+8+7*float32(len(height.Label)), foot.Y-max((foot.Y-top.Y)*0.24, 18), LabelSize, Dark)
}

// dashedAcross draws a dashed line, which is dark where it crosses a filled shape.
func (s *Sheet) dashedAcross(from, to draw.Vec, shape Corners) {
	dashes := max(draw.Round(to.Sub(from).Len()/13), 2)
	for i := range dashes {
		along := func(share float32) draw.Vec { return from.Toward(to, (float32(i)+share)/(float32(dashes)-0.45)) }
		color := draw.Ink
		if shape.Holds(along(0.27)) {
			color = Dark
		}
		s.Add(draw.Path{along(0), along(0.55)}.Stroke(Pen, color))
	}
}

// Holds reports whether a point is inside the shape.
func (c Corners) Holds(p draw.Vec) (isInside bool) {
	for i, a := range c {
		if b := c.At(i + 1); a.Y > p.Y != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
			isInside = !isInside
		}
	}
	return isInside
}

func (s *Sheet) squaresOver(box draw.Rect, side float32, color draw.Color) {
	for i := range draw.Round(box.W/side) + 1 {
		s.Add(draw.Line(box.X+side*float32(i), box.Y, box.X+side*float32(i), box.Bottom()).Stroke(1.5, color))
	}
	for i := range draw.Round(box.H/side) + 1 {
		s.Add(draw.Line(box.X, box.Y+side*float32(i), box.Right(), box.Y+side*float32(i)).Stroke(1.5, color))
	}
}

func unitAlong(from, to draw.Vec) draw.Vec { return to.Sub(from).Scale(1 / to.Sub(from).Len()) }

func magnitude(x float32) float32 { return max(x, -x) }

// ShapeRow is shapes side by side. One with no corners is a box with a question mark.
type ShapeRow struct {
	Shapes []FlatShape
	// Under holds a label for each shape, or "". Every, if set, brackets the shapes in groups of that many.
	Under []string
	Every int
	// Ringed holds the places of the shapes that are picked out.
	Ringed []int
}

// Picture draws up to twelve shapes as a wide picture.
func (r ShapeRow) Picture() *quiz.Picture {
	pitch := min(750/float32(len(r.Shapes)), 104)
	height := pitch + 4
	if r.Every > 0 || len(r.Under) > 0 {
		height += 40
	}
	return r.drawn(max(pitch*float32(len(r.Shapes))+10, CompactWorking.X+20), height, pitch)
}

// Chip draws up to six shapes for a chip.
func (r ShapeRow) Chip() *quiz.Picture {
	return r.drawn(OnChip.X, 30, (OnChip.X-2)/float32(len(r.Shapes)))
}

func (r ShapeRow) drawn(width, height, pitch float32) *quiz.Picture {
	sheet, left := New(width, height), (width-pitch*float32(len(r.Shapes)))/2
	var told []words.Phrase
	for i, shape := range r.Shapes {
		box := draw.XYWH(left+pitch*float32(i), 2, pitch, pitch).Inset(pitch/10, pitch/10)
		if len(shape.Corners) == 0 {
			sheet.Add(draw.Rounded(box.X, box.Y, box.W, box.H, 10).Stroke(Pen, Faint))
			sheet.LabelIn("?", box.Centre().X, box.Centre().Y, 40, draw.Ink)
			told = append(told, words.Literal("?"))
			continue
		}
		if slices.Contains(r.Ringed, i) {
			sheet.Add(draw.Rounded(left+pitch*float32(i)+1, 3, pitch-2, pitch-2, 10).Stroke(4, draw.Ink))
			box = box.Inset(3, 3)
		}
		outline := draw.Path(shape.Corners.Fitted(box))
		sheet.Add(outline.Fill(shape.Fill), outline.Closed().Stroke(min(Pen, pitch/16), draw.Ink))
		if i < len(r.Under) && r.Under[i] != "" {
			sheet.LabelIn(r.Under[i], box.Centre().X, pitch+22, 30, draw.Ink)
		}
		told = append(told, shape.Description)
	}
	for first := 0; r.Every > 0 && first+r.Every <= len(r.Shapes); first += r.Every {
		from, to := left+pitch*float32(first)+8, left+pitch*float32(first+r.Every)-8
		sheet.Add(draw.Line(from, pitch+6, from, pitch+18, to, pitch+18, to, pitch+6).Stroke(5, Orange))
	}
	return sheet.Done(kit.Say("shape.row", joinedWithSemicolons(told)))
}
