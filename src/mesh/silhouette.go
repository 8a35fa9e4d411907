package mesh

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

// Silhouette is the few corners of a mesh that shape its shadow, so that one can be cast in every frame.
// It is for one goroutine.
type Silhouette struct {
	// lumps holds the outermost corners of each of the largest parts.
	lumps                   [][]vec
	placed, points, outline []vec
}

const (
	mostLumps = 6
	// leastLump is the least that a part may measure across, as a share of the largest.
	leastLump = 0.25
	// lumpSlack is how far a part may stick out of a larger one's box, as a share of that box, and join it.
	lumpSlack = 0.15
	// deepestFoot is how many metres below the ground a corner still counts as on it.
	deepestFoot = 0.1
)

// NewSilhouette simplifies a mesh to a few convex lumps.
func NewSilhouette(of *draw.Mesh) *Silhouette {
	parts := partsOf(of)
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(b.span(), a.span()) })
	var lumps []part
	for _, p := range parts {
		host := slices.IndexFunc(lumps, func(lump part) bool { return lump.nearlyHolds(&p) })
		switch {
		case host >= 0:
			lumps[host].corners = append(lumps[host].corners, p.corners...)
		case len(lumps) < mostLumps && p.span() >= leastLump*parts[0].span():
			lumps = append(lumps, p)
		}
	}
	s := &Silhouette{}
	for _, lump := range lumps {
		s.lumps = append(s.lumps, outermost(lump.corners))
	}
	return s
}

func (p *part) span() float32 { return p.high.Sub(p.low).Len() }

func (p *part) nearlyHolds(other *part) bool {
	for axis := range 3 {
		slack := lumpSlack * (p.high[axis] - p.low[axis])
		if other.low[axis] < p.low[axis]-slack || other.high[axis] > p.high[axis]+slack {
			return false
		}
	}
	return true
}

// outermost returns the corners that are farthest out toward the faces, edges and corners of a cube.
func outermost(corners []vec) (found []vec) {
	for i := range 27 {
		way := vec{float32(i%3 - 1), float32(i/3%3 - 1), float32(i/9 - 1)}
		farthest := slices.MaxFunc(corners, func(a, b vec) int { return cmp.Compare(a.Dot(way), b.Dot(way)) })
		if way != (vec{}) && !slices.Contains(found, farthest) {
			found = append(found, farthest)
		}
	}
	return found
}

// AppendShadow appends the triangles that the mesh, at a place, shades on level ground at a height. toward
// points at a sun that is above the horizon.
func (s *Silhouette) AppendShadow(vertices []draw.Vertex, place mgl32.Mat4, toward mgl32.Vec3, ground float32) []draw.Vertex {
	slantX, slantZ := toward[0]/toward[1], toward[2]/toward[1]
	for _, lump := range s.lumps {
		s.placed, s.points = s.placed[:0], s.points[:0]
		var top float32
		for _, c := range lump {
			x := place[0]*c[0] + place[4]*c[1] + place[8]*c[2] + place[12]
			y := place[1]*c[0] + place[5]*c[1] + place[9]*c[2] + place[13] - ground
			z := place[2]*c[0] + place[6]*c[1] + place[10]*c[2] + place[14]
			s.placed, top = append(s.placed, vec{x, y, z}), max(top, y)
		}
		if top <= leastHeight {
			continue
		}
		for _, c := range s.placed {
			if c[1] < -deepestFoot {
				s.addWaterline(c, ground)
				continue
			}
			height := max(c[1], 0)
			s.points = append(s.points, vec{c[0] - slantX*height, ground, c[2] - slantZ*height})
		}
		s.outline = trim(hull(s.outline, s.points), leastCorner)
		vertices = appendFan(vertices, s.outline)
	}
	return vertices
}

// addWaterline adds where the lines from a sunken corner to those above the ground come up through it.
func (s *Silhouette) addWaterline(sunken vec, ground float32) {
	for _, c := range s.placed {
		if c[1] > 0 {
			share := sunken[1] / (sunken[1] - c[1])
			s.points = append(s.points, vec{sunken[0] + share*(c[0]-sunken[0]), ground, sunken[2] + share*(c[2]-sunken[2])})
		}
	}
}
