package figure

import (
	"math"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// SolidKind is how a solid rises from its base.
type SolidKind int

// The kinds.
const (
	SolidPrism SolidKind = iota
	SolidPyramid
	SolidSphere
)

// Solid is a solid shape. Its base is a regular polygon of radius 1, or a circle if it has no Sides.
type Solid struct {
	Kind        SolidKind
	Sides       int
	Height      float32
	Fill        draw.Color
	Description words.Phrase
	// Glass shows the edges at the back, and Beads puts a dot on each corner.
	Glass, Beads bool
}

// Picture draws the solid for a question or a working.
func (s Solid) Picture() *quiz.Picture { return s.drawn(draw.Vec{X: 280, Y: CompactQuestion.Y}, 10) }

// Chip draws the solid for a chip.
func (s Solid) Chip() *quiz.Picture { return s.drawn(draw.Vec{X: 110, Y: OnChip.Y}, 3) }

// solidTilt is how much a level circle is flattened, as it is seen from a little above.
const solidTilt = 0.4

func (s Solid) drawn(size draw.Vec, margin float32) *quiz.Picture {
	sheet, box := New(size.X, size.Y), draw.XYWH(0, 0, size.X, size.Y).Inset(margin, margin)
	switch {
	case s.Kind == SolidSphere:
		s.drawSphere(sheet, box.Centre(), box.H/2)
	case s.Sides == 0:
		s.drawRound(sheet, box)
	default:
		s.drawFaces(sheet, box)
	}
	return sheet.Done(s.Description)
}

func (s Solid) drawSphere(sheet *Sheet, centre draw.Vec, radius float32) {
	const rings = 14
	for ring := range rings {
		share := float32(ring) / rings
		shade := s.Fill.Mix(Dark, 0.3*max(1-3*share, 0)).Mix(draw.Hex(0xFFFFFF), share*share*0.85)
		sheet.Add(draw.Circle(centre.X-radius*0.38*share, centre.Y-radius*0.42*share, radius*(1-share*0.95)).Fill(shade))
	}
	sheet.Add(solidRim(0, 180).Place(radius, centre.X, centre.Y).Stroke(1.5, Dark.Fade(0.5)))
	sheet.Shape(draw.Circle(centre.X, centre.Y, radius), draw.Color{})
}

func solidRim(from, to float32) draw.Path {
	rim := draw.Arc(0, 0, 1, from, to)
	for i := range rim {
		rim[i].Y *= solidTilt
	}
	return rim
}

func (s Solid) drawRound(sheet *Sheet, box draw.Rect) {
	body, top := solidRim(0, 180).Then(solidRim(180, 360).Place(1, 0, -s.Height)), solidRim(0, 360).Place(1, 0, -s.Height)
	shine := draw.Line(-0.6, 0.1, -0.6, 0.55-s.Height)
	if s.Kind == SolidPyramid {
		body, shine = solidRim(-8, 188).Then(draw.Line(0, -s.Height)), draw.Line(-0.55, 0.05, -0.14, -0.7*s.Height)
	}
	scale, dx, dy := Corners(body).fitting(box)
	sheet.Add(body.Place(scale, dx, dy).Fill(s.Fill).Down(s.Fill.Mix(Dark, 0.2)), shine.Place(scale, dx, dy).Stroke(scale/7, Cream.Fade(0.55)))
	sheet.Shape(body.Place(scale, dx, dy), draw.Color{})
	if s.Kind == SolidPrism {
		sheet.Shape(top.Place(scale, dx, dy), s.Fill.Mix(Cream, 0.55))
	} else {
		sheet.Add(solidRim(188, 352).Place(scale, dx, dy).Stroke(1.5, Dark.Fade(0.4)))
	}
}

// faces returns the corners as they are seen, and each face's corners, clockwise from outside.
func (s Solid) faces() (corners Corners, faces [][]int) {
	n := s.Sides
	turn := map[int]float32{3: 106, 4: 70, 5: 100, 6: 74}[n] // no edge hides another
	var base, top []int
	for i := range n {
		at := draw.Polar(1, (turn+360*float32(i)/float32(n))*math.Pi/180)
		corners = append(corners, draw.Vec{X: at.X, Y: at.Y * solidTilt})
		base, top = append(base, n-1-i), append(top, n+i)
		if s.Kind == SolidPyramid {
			faces = append(faces, []int{i, (i + 1) % n, n})
		} else {
			faces = append(faces, []int{i, (i + 1) % n, n + (i+1)%n, n + i})
		}
	}
	if s.Kind == SolidPyramid {
		return append(corners, draw.Vec{Y: -s.Height}), append(faces, base)
	}
	return append(corners, draw.Path(corners).Place(1, 0, -s.Height)...), append(faces, base, top)
}

func (s Solid) drawFaces(sheet *Sheet, box draw.Rect) {
	corners, faces := s.faces()
	corners = corners.Fitted(box)
	var front, back [][2]int
	for _, face := range faces {
		var outline Corners
		var edges [][2]int
		for i, corner := range face {
			next := face[(i+1)%len(face)]
			outline, edges = append(outline, corners[corner]), append(edges, [2]int{min(corner, next), max(corner, next)})
		}
		if a, b := outline[1].Sub(outline[0]), outline[2].Sub(outline[1]); a.X*b.Y < a.Y*b.X {
			back = append(back, edges...)
			continue
		}
		front = append(front, edges...)
		shade := s.Fill.Mix(Dark, 0.3*(outline.Middle().X-corners.Bounds().X)/corners.Bounds().W)
		if slices.Min(face) >= s.Sides {
			shade = s.Fill.Mix(Cream, 0.55)
		}
		sheet.Add(draw.Path(outline).Fill(shade))
	}
	for _, edge := range back {
		if s.Glass && !slices.Contains(front, edge) {
			sheet.Add(draw.Path{corners[edge[0]], corners[edge[1]]}.Stroke(2, Dark.Fade(0.5)))
		}
	}
	for _, edge := range front {
		sheet.Add(draw.Path{corners[edge[0]], corners[edge[1]]}.Stroke(Pen, draw.Ink))
	}
	if s.Beads {
		for _, corner := range corners {
			sheet.Add(draw.Circle(corner.X, corner.Y, 8).Fill(Cream), draw.Circle(corner.X, corner.Y, 8).Stroke(2, Dark))
		}
	}
}

// Cuboid is a box that is a whole number of units each way.
type Cuboid struct {
	Length, Width, Height int
	// Labels are those of its length, width and height, if it has any.
	Labels [3]string
	// Cubes rules it into cubes, and Layered colours the top layer of them.
	Cubes, Layered bool
}

// Picture draws the cuboid for a question.
func (c Cuboid) Picture() *quiz.Picture { return c.drawn(CompactQuestion) }

// Large draws the cuboid for a working.
func (c Cuboid) Large() *quiz.Picture { return c.drawn(draw.Vec{X: 430, Y: 280}) }

func (c Cuboid) drawn(size draw.Vec) *quiz.Picture {
	sheet, box := New(size.X, size.Y), draw.XYWH(0, 0, size.X, size.Y).Inset(8, 6)
	description := kit.Say("shape.cuboid.cubes", c.Length, c.Width, c.Height)
	if c.Labels[0] != "" {
		box = draw.XYWH(76, 6, size.X-152, size.Y-38)
		description = kit.Say("shape.cuboid.picture", c.Labels[0], c.Labels[1], c.Labels[2])
	}
	seen := func(x, y, z int) draw.Vec {
		return draw.Vec{X: float32(x) + 0.46*float32(y), Y: -float32(z) - 0.38*float32(y)}
	}
	l, w, h := c.Length, c.Width, c.Height
	scale, dx, dy := Corners{seen(0, 0, 0), seen(l, w, h)}.fitting(box)
	at := func(x, y, z int) draw.Vec { return seen(x, y, z).Scale(scale).Add(draw.Vec{X: dx, Y: dy}) }
	sides := func(from, to int, fill draw.Color) {
		sheet.Shape(draw.Path{at(0, 0, from), at(0, 0, to), at(l, 0, to), at(l, 0, from)}, fill)
		sheet.Shape(draw.Path{at(l, 0, from), at(l, 0, to), at(l, w, to), at(l, w, from)}, fill.Mix(Dark, 0.22))
	}
	lid := Blue
	sides(0, h, Blue)
	if c.Layered {
		lid = Orange
		sides(h-1, h, lid)
	}
	sheet.Shape(draw.Path{at(0, 0, h), at(0, w, h), at(l, w, h), at(l, 0, h)}, lid.Mix(Cream, 0.5))
	rule := func(count int, line func(int) draw.Path) {
		for i := 1; i < count && c.Cubes; i++ {
			sheet.Add(line(i).Stroke(1.8, Dark))
		}
	}
	rule(l, func(x int) draw.Path { return draw.Path{at(x, 0, 0), at(x, 0, h), at(x, w, h)} })
	rule(w, func(y int) draw.Path { return draw.Path{at(0, y, h), at(l, y, h), at(l, y, 0)} })
	rule(h, func(z int) draw.Path { return draw.Path{at(0, 0, z), at(l, 0, z), at(l, w, z)} })
	for i, place := range [...]draw.Vec{
		at(0, 0, 0).Toward(at(l, 0, 0), 0.5).Add(draw.Vec{Y: 18}),
		at(l, 0, 0).Toward(at(l, w, 0), 0.5).Add(draw.Vec{X: 42, Y: 8}),
		at(0, 0, 0).Toward(at(0, 0, h), 0.5).Add(draw.Vec{X: -40}),
	} {
		if c.Labels[i] != "" {
			sheet.Label(c.Labels[i], place.X, place.Y)
		}
	}
	return sheet.Done(description)
}
