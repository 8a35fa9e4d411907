package scenery

import (
	"math"

	"compuclick/src/draw"
)

const degree = math.Pi / 180

func sin(degrees float32) float32 { return float32(math.Sin(float64(degrees) * degree)) }

func cos(degrees float32) float32 { return sin(degrees + 90) }

// ellipse returns part of an oval, between angles in degrees clockwise from the right. A small one
// has fewer corners, since there are thousands of those.
func ellipse(x, y, rx, ry, from, to float32) draw.Path {
	perTurn := min(16+max(rx, ry), 96)
	segments := int(perTurn*max(to-from, from-to)/360) + 2
	path := make(draw.Path, segments+1)
	for i := range path {
		angle := from + (to-from)*float32(i)/float32(segments)
		path[i] = draw.Vec{X: x + rx*cos(angle), Y: y + ry*sin(angle)}
	}
	return path
}

func oval(x, y, rx, ry float32) draw.Path { return ellipse(x, y, rx, ry, 0, 360) }

func rect(x, y, w, h float32) draw.Path { return draw.Line(x, y, x+w, y, x+w, y+h, x, y+h) }

// rounded returns the polygon through x1, y1, x2, y2 and so on, with each corner cut by a curve.
func rounded(radius float32, xy ...float32) draw.Path {
	const steps = 6
	corners := draw.Line(xy...)
	var path draw.Path
	for i, corner := range corners {
		along := func(next draw.Vec) draw.Vec { return corner.Toward(next, min(radius/next.Sub(corner).Len(), 0.5)) }
		from, to := along(corners[(i+len(corners)-1)%len(corners)]), along(corners[(i+1)%len(corners)])
		for step := range steps + 1 {
			share := float32(step) / steps
			path = append(path, from.Toward(corner, share).Toward(corner.Toward(to, share), share))
		}
	}
	return path
}

// softStar is a star about the origin, with rounded points.
func softStar(outer, inner float32, points int) draw.Path {
	var corners []float32
	for _, point := range draw.Star(0, 0, outer, inner, points)[1:] {
		corners = append(corners, point.X, point.Y)
	}
	return rounded(3, corners...)
}

// curve returns a smooth line through x1, y1, x2, y2 and so on (a Catmull-Rom spline).
func curve(xy ...float32) draw.Path {
	const steps = 10
	points := draw.Line(xy...)
	last := len(points) - 1
	var path draw.Path
	for i := range last {
		from, to := points[i], points[i+1]
		leave := from.Add(to.Sub(points[max(i-1, 0)]).Scale(1.0 / 6))
		arrive := to.Sub(points[min(i+2, last)].Sub(from).Scale(1.0 / 6))
		for step := range steps {
			t := float32(step) / steps
			a, b, c := from.Toward(leave, t), leave.Toward(arrive, t), arrive.Toward(to, t)
			path = append(path, a.Toward(b, t).Toward(b.Toward(c, t), t))
		}
	}
	return append(path, points[last])
}

// cog returns the outline of a gear wheel about the origin.
func cog(radius float32, teeth int) draw.Path {
	pitch := 360 / float32(teeth)
	root := radius * (1 - 2.2/float32(teeth))
	var path draw.Path
	for i := range teeth {
		at := float32(i) * pitch
		path = append(path, draw.Polar(root, (at-0.3*pitch)*degree), draw.Polar(radius, (at-0.17*pitch)*degree),
			draw.Polar(radius, (at+0.17*pitch)*degree), draw.Polar(root, (at+0.3*pitch)*degree))
	}
	return path
}

// heightAt returns where a line that runs from left to right crosses x.
func heightAt(line draw.Path, x float32) float32 {
	for i, point := range line[1:] {
		if point.X >= x {
			before := line[i]
			return before.Y + (point.Y-before.Y)*(x-before.X)/(point.X-before.X)
		}
	}
	return line[len(line)-1].Y
}
