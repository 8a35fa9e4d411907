package mesh

import (
	"math"

	"compuclick/src/draw"
)

// part is triangles that share corners: one box, ball or hoop of a mesh.
type part struct {
	// corners holds each corner once, and triangles holds three corners for each.
	corners, triangles []vec
	low, high          vec
}

// partsOf splits a mesh into the pieces that do not touch at a corner.
func partsOf(mesh *draw.Mesh) []part {
	corners, cornerOf := weld(mesh.Vertices)
	leaders := make([]int, len(corners))
	for i := range leaders {
		leaders[i] = i
	}
	leader := func(i int) int {
		for leaders[i] != i {
			leaders[i] = leaders[leaders[i]]
			i = leaders[i]
		}
		return i
	}
	for i, corner := range cornerOf {
		leaders[leader(corner)] = leader(cornerOf[i-i%3])
	}
	var parts []part
	number := make([]int, len(corners)) // of a leader's part, from 1
	for i, at := range corners {
		if number[leader(i)] == 0 {
			parts = append(parts, part{low: at, high: at})
			number[leader(i)] = len(parts)
		}
		parts[number[leader(i)]-1].add(at)
	}
	for _, corner := range cornerOf {
		owner := &parts[number[leader(corner)]-1]
		owner.triangles = append(owner.triangles, corners[corner])
	}
	return parts
}

func (p *part) add(corner vec) {
	p.corners = append(p.corners, corner)
	for axis, x := range corner {
		p.low[axis], p.high[axis] = min(p.low[axis], x), max(p.high[axis], x)
	}
}

// weld returns the different corners, to the millimetre, and which of them each vertex is.
func weld(vertices []draw.Vertex) (corners []vec, cornerOf []int) {
	millimetres := func(x float32) int32 { return int32(math.Floor(float64(x)*1000 + 0.37)) } // round numbers are far from its steps
	seen := make(map[[3]int32]int, len(vertices)/4)
	cornerOf = make([]int, len(vertices))
	for i, vertex := range vertices {
		key := [3]int32{millimetres(vertex.At[0]), millimetres(vertex.At[1]), millimetres(vertex.At[2])}
		corner, found := seen[key]
		if !found {
			corner = len(corners)
			seen[key] = corner
			corners = append(corners, vertex.At)
		}
		cornerOf[i] = corner
	}
	return corners, cornerOf
}
