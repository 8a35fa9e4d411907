// Package draw holds a frame as data: what to paint, and what each part of the picture is.
package draw

import "math"

// Stage is the area that screens lay themselves out on, whatever the window's size.
// Its units are the pixels of a 1280x720 window.
var Stage = Rect{W: 1280, H: 720}

// Vec is a point or an offset on the stage.
type Vec struct{ X, Y float32 }

// Polar returns the offset of that length at an angle in radians, clockwise from the right.
func Polar(length, angle float32) Vec {
	sin, cos := math.Sincos(float64(angle))
	return Vec{length * float32(cos), length * float32(sin)}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v × factor.
func (v Vec) Scale(factor float32) Vec { return Vec{v.X * factor, v.Y * factor} }

// Len returns the length of v.
func (v Vec) Len() float32 { return float32(math.Sqrt(float64(v.X*v.X + v.Y*v.Y))) }

// Toward returns the point that is the given share of the way from v to w.
func (v Vec) Toward(w Vec, share float32) Vec { return v.Add(w.Sub(v).Scale(share)) }

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float32 }

// XYWH is shorthand for a Rect literal, for layouts.
func XYWH(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of that size with the given centre.
func Around(centre Vec, w, h float32) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Centre returns the middle point.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Move returns r shifted by an offset.
func (r Rect) Move(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Inset moves the sides inward by dx and the top and bottom by dy; negative values grow r.
func (r Rect) Inset(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Row returns the full-width strip of height h that starts dy below r's top.
func (r Rect) Row(dy, h float32) Rect { return Rect{r.X, r.Y + dy, r.W, h} }

// Column returns the full-height strip of width w that starts dx from r's left edge.
func (r Rect) Column(dx, w float32) Rect { return Rect{r.X + dx, r.Y, w, r.H} }

// After returns what is left of r without its leftmost dx.
func (r Rect) After(dx float32) Rect { return r.Column(dx, r.W-dx) }

// Cell returns one cell, counted in reading order, of a grid laid over r.
func (r Rect) Cell(index, columns, rows int, gap float32) Rect {
	w := (r.W+gap)/float32(columns) - gap
	h := (r.H+gap)/float32(rows) - gap
	return Rect{r.X + float32(index%columns)*(w+gap), r.Y + float32(index/columns)*(h+gap), w, h}
}

// Contains reports whether p is inside r or on its edge.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
}

// Holds reports whether all of s is inside r.
func (r Rect) Holds(s Rect) bool {
	return r.Contains(Vec{s.X, s.Y}) && r.Contains(Vec{s.Right(), s.Bottom()})
}

// Overlaps reports whether r and s share some area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}
