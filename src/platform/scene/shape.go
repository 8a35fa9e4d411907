package scene

import (
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/mesh"
	"compuclick/src/platform/gl"
)

// shape is a mesh made ready to draw.
type shape struct {
	buffer  gl.Name
	indices []uint32
	bounds  ball
	// sway is the most metres that the wind or the water moves a vertex.
	sway  float32
	faces []face
	// silhouette is nil until the mesh first casts a flat shadow.
	silhouette *mesh.Silhouette
	lastFrame  uint64
}

// face is a triangle, or two in one plane: those of the vertices from start to end.
type face struct {
	plane      plane
	bounds     ball
	area       float32
	start, end uint32
	moves      bool
}

// newShape also returns the vertices that its indices count. A quad has four of them, not six.
func newShape(of *draw.Mesh) (*shape, []draw.Vertex) {
	const recent = 6 // how far back a vertex looks for its twin
	corners := of.Vertices[:len(of.Vertices)/3*3]
	s := &shape{indices: make([]uint32, len(corners)), bounds: ballRound(corners)}
	vertices := make([]draw.Vertex, 0, len(corners))
	for i, vertex := range corners {
		from := max(len(vertices)-recent, 0)
		twin := slices.Index(vertices[from:], vertex)
		if twin < 0 {
			twin = len(vertices) - from
			vertices = append(vertices, vertex)
		}
		s.indices[i] = uint32(from + twin)
		s.sway = max(s.sway, mgl32.Abs(float32(vertex.Normal[3]))/127)
	}
	s.faces = facesOf(corners)
	return s, vertices
}

func ballRound(vertices []draw.Vertex) ball {
	if len(vertices) == 0 {
		return ball{}
	}
	low, high := vertices[0].At, vertices[0].At
	for i := range vertices {
		for axis, x := range vertices[i].At {
			low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
		}
	}
	return ball{low.Add(high).Mul(0.5), high.Sub(low).Len() / 2}
}

func facesOf(corners []draw.Vertex) []face {
	const flat, parallel = 1e-4, 0.9999
	faces := make([]face, 0, len(corners)/5)
	for start := 0; start < len(corners); {
		f, end := face{plane: planeOf(corners[start:])}, start+3
		if end < len(corners) && corners[end].At == corners[start].At { // the other half of a quad
			next := planeOf(corners[end:])
			if next.x*f.plane.x+next.y*f.plane.y+next.z*f.plane.z > parallel && mgl32.Abs(f.plane.height(&corners[end+2].At)) < flat {
				end += 3
			}
		}
		f.bounds, f.start, f.end = ballRound(corners[start:end]), uint32(start), uint32(end)
		for i := start; i < end; i += 3 {
			f.area += corners[i+1].At.Sub(corners[i].At).Cross(corners[i+2].At.Sub(corners[i].At)).Len() / 2
		}
		f.moves = slices.ContainsFunc(corners[start:end], func(v draw.Vertex) bool { return v.Normal[3] != 0 })
		faces = append(faces, f)
		start = end
	}
	return faces
}

func planeOf(triangle []draw.Vertex) plane {
	a := triangle[0].At
	normal := triangle[1].At.Sub(a).Cross(triangle[2].At.Sub(a))
	normal = normal.Mul(1 / max(normal.Len(), 1e-20))
	return plane{normal[0], normal[1], normal[2], -normal.Dot(a)}
}

// shapes holds the shape of each mesh that is in use.
type shapes struct {
	cached map[*draw.Mesh]*shape
	frame  uint64
	bound  gl.Name
}

// get returns the shape of a mesh that has a triangle.
func (s *shapes) get(of *draw.Mesh) *shape {
	found := s.cached[of]
	if found == nil {
		var vertices []draw.Vertex
		found, vertices = newShape(of)
		found.buffer = gl.NewBuffer()
		s.cached[of] = found
		s.bind(found.buffer)
		gl.Fill(gl.ArrayBuffer, vertices, gl.StaticDraw)
	}
	found.lastFrame = s.frame
	return found
}

// bind makes a buffer of vertices the one that is drawn from.
func (s *shapes) bind(buffer gl.Name) {
	var v draw.Vertex
	const stride = int(unsafe.Sizeof(v))
	if buffer == s.bound {
		return
	}
	s.bound = buffer
	gl.BindBuffer(gl.ArrayBuffer, buffer)
	gl.VertexPointer(3, gl.Float, stride, unsafe.Offsetof(v.At))
	gl.SignedBytesPointer(normalAttribute, stride, unsafe.Offsetof(v.Normal))
	gl.ColorPointer(4, gl.UnsignedByte, stride, unsafe.Offsetof(v.Color))
}

// endFrame frees, now and then, the meshes that have gone out of use.
func (s *shapes) endFrame() {
	const kept = 256 // frames
	s.bound = 0
	s.frame++
	if s.frame%kept != 0 {
		return
	}
	for key, old := range s.cached {
		if s.frame-old.lastFrame > kept {
			gl.DeleteBuffer(old.buffer)
			delete(s.cached, key)
		}
	}
}
