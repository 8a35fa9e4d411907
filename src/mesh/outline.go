package mesh

import "slices"

// An outline is the corners of a convex shape on the ground, in the order that makes it face up. All
// here goes by x and z, and carries y along.

// turn is twice the area of a triangle from above, and is positive if it faces up.
func turn(a, b, c vec) float32 { return (b[2]-a[2])*(c[0]-a[0]) - (b[0]-a[0])*(c[2]-a[2]) }

func area(outline []vec) float32 {
	var twice float32
	for i := 2; i < len(outline); i++ {
		twice += turn(outline[0], outline[i-1], outline[i])
	}
	return twice / 2
}

// hull sorts some points, and puts the outline round them in the room of into.
func hull(into, points []vec) []vec {
	slices.SortFunc(points, func(a, b vec) int {
		if a[2] < b[2] || a[2] == b[2] && a[0] < b[0] { // cmp.Compare's care for NaN is dear here
			return -1
		}
		return 1
	})
	outline := into[:0]
	for range 2 {
		start := len(outline)
		for _, point := range points {
			for len(outline) >= start+2 && turn(outline[len(outline)-2], outline[len(outline)-1], point) <= 0 {
				outline = outline[:len(outline)-1]
			}
			outline = append(outline, point)
		}
		outline = outline[:max(len(outline)-1, 0)] // the other half starts there
		slices.Reverse(points)
	}
	return outline
}

// trim drops the corners that add less than a share to an outline's area.
func trim(outline []vec, share float32) []vec {
	least := 2 * share * area(outline)
	for i := len(outline) - 1; i >= 0 && len(outline) > 3; i-- {
		count := len(outline)
		if turn(outline[(i+count-1)%count], outline[i], outline[(i+1)%count]) < least {
			outline = slices.Delete(outline, i, i+1)
		}
	}
	return outline
}

// cut appends the part of a convex shape where a measure, which must be linear, is not negative.
func cut(into, shape []vec, measure func(vec) float32) []vec {
	for i, a := range shape {
		b := shape[(i+1)%len(shape)]
		atA, atB := measure(a), measure(b)
		if atA >= 0 {
			into = append(into, a)
		}
		if atA*atB < 0 {
			into = append(into, a.Add(b.Sub(a).Mul(atA/(atA-atB))))
		}
	}
	return into
}

// overlap returns the part of one outline that is inside another.
func overlap(outline, other []vec) []vec {
	for i, a := range other {
		b := other[(i+1)%len(other)]
		inside := func(point vec) float32 { return turn(a, b, point) }
		if slices.ContainsFunc(outline, func(point vec) bool { return inside(point) < 0 }) {
			outline = cut(nil, outline, inside)
		}
	}
	return outline
}

// covers reports whether all of another outline is inside this one, or within a centimetre of it.
func covers(outline, other []vec) bool {
	const slack = 0.01
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		least := -slack * b.Sub(a).Len()
		if slices.ContainsFunc(other, func(point vec) bool { return turn(a, b, point) < least }) {
			return false
		}
	}
	return true
}
