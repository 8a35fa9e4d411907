package wardrobe

import (
	"math"
	"slices"

	"compuclick/src/draw"
)

// curve returns the path from a first point through pairs of a control point and an end point.
func curve(xy ...float32) draw.Path {
	const segments = 10
	points := draw.Line(xy...)
	path := draw.Path{points[0]}
	for i := 0; i+2 < len(points); i += 2 {
		from, control, to := points[i], points[i+1], points[i+2]
		for step := range segments {
			share := float32(step+1) / segments
			path = append(path, from.Toward(control, share).Toward(control.Toward(to, share), share))
		}
	}
	return path
}

// softened returns the polygon through some points, with each corner rounded by up to a radius.
func softened(radius float32, xy ...float32) (path draw.Path) {
	corners := draw.Line(xy...)
	for i, corner := range corners {
		near := func(other draw.Vec) draw.Vec {
			return corner.Toward(other, min(radius/other.Sub(corner).Len(), 0.5))
		}
		from, to := near(corners[(i+len(corners)-1)%len(corners)]), near(corners[(i+1)%len(corners)])
		path = append(path, curve(from.X, from.Y, corner.X, corner.Y, to.X, to.Y)...)
	}
	return path
}

func oval(x, y, across, down float32) draw.Path {
	return stretch(draw.Circle(x, y, 1), across, down, x, y)
}

// dome returns the upper half of an oval.
func dome(x, y, across, up float32) draw.Path {
	return stretch(draw.Arc(x, y, 1, 180, 360), across, up, x, y)
}

func rectangle(x, y, w, h float32) draw.Path { return draw.Line(x, y, x+w, y, x+w, y+h, x, y+h) }

func star(x, y, radius float32) draw.Path { return draw.Star(x, y, radius, radius/2, 5) }

func heart(x, y, radius float32) draw.Path {
	lobes := draw.Arc(-0.5, -0.35, 0.52, 140, 345).Then(draw.Arc(0.5, -0.35, 0.52, 195, 400))
	return lobes.Then(draw.Line(0, 0.95)).Place(radius, x, y)
}

func bolt(x, y, radius float32) draw.Path {
	return draw.Line(0.35, -1, -0.65, 0.2, -0.1, 0.2, -0.35, 1, 0.65, -0.25, 0.1, -0.25).Place(radius, x, y)
}

// flame points down from a nozzle at x, y.
func flame(x, y, radius, length float32) draw.Path {
	return curve(x-radius, y, x-1.4*radius, y+length/2, x, y+length, x+1.4*radius, y+length/2, x+radius, y)
}

// symmetric returns the shape whose left half runs from the middle, back to the middle.
func symmetric(left draw.Path) draw.Path {
	right := mirror(left)
	slices.Reverse(right)
	return left.Then(right)
}

func mirror(p draw.Path) draw.Path { return stretch(p, -1, 1, middle, 0) }

// stretch scales a path about a point.
func stretch(p draw.Path, across, down, x, y float32) draw.Path {
	stretched := make(draw.Path, len(p))
	for i, point := range p {
		stretched[i] = draw.Vec{X: x + (point.X-x)*across, Y: y + (point.Y-y)*down}
	}
	return stretched
}

// turn turns a path clockwise about a point.
func turn(p draw.Path, degrees, x, y float32) draw.Path {
	unit := draw.Polar(1, degrees*math.Pi/180)
	turned := make(draw.Path, len(p))
	for i, point := range p {
		dx, dy := point.X-x, point.Y-y
		turned[i] = draw.Vec{X: x + dx*unit.X - dy*unit.Y, Y: y + dx*unit.Y + dy*unit.X}
	}
	return turned
}

// clip returns the part of a polygon inside a convex one that runs clockwise (Sutherland and Hodgman).
func clip(p, convex draw.Path) draw.Path {
	const shortest = 0.01 // a shorter side has no sure direction
	for i, from := range convex {
		side := convex[(i+1)%len(convex)].Sub(from)
		if side.Len() < shortest {
			continue
		}
		depth := func(point draw.Vec) float32 { return side.X*(point.Y-from.Y) - side.Y*(point.X-from.X) }
		if !slices.ContainsFunc(p, func(point draw.Vec) bool { return depth(point) < 0 }) {
			continue
		}
		kept := make(draw.Path, 0, len(p)+2)
		for j, point := range p {
			next := p[(j+1)%len(p)]
			here, there := depth(point), depth(next)
			if here >= 0 {
				kept = append(kept, point)
			}
			if (here >= 0) != (there >= 0) {
				kept = append(kept, point.Toward(next, here/(here-there)))
			}
		}
		p = kept
	}
	return p
}
