package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

// A face beyond nearestSpeck metres is left out if it would cover less than speckArea pixels, or in a
// lean world leanSpeckArea.
const nearestSpeck, speckArea, leanSpeckArea = 16, 0.6, 2.5

// sifter picks the triangles that are worth drawing: those that are turned to the eye, in the picture, and
// not hidden. An emulator would drop the others only after most of its work on them.
type sifter struct {
	cover  cover
	camera *camera
	// toCover is the matrix from the world to the cover. A metre at a depth of 1 is across cells wide, and up high.
	toCover    mgl32.Mat4
	across, up float32
	// sideways and upward are the most that a metre changes a seen point's x and y.
	sideways, upward float32
	// speck is the area, as seen at a depth of 1, under which a face is left out.
	speck float32
	// whole and holed are the indices that sift picked. The holed ones may be between the eye and the focus.
	whole, holed []uint32
}

// lens is the camera in one model's own space.
type lens struct {
	*entry
	eye         vec
	x, y, depth plane
	// scale is the most metres in one of the mesh's units.
	scale float32
	// hole is the sides of the hole round the focus, if hasHole.
	hole    [holeSides]plane
	hasHole bool
}

func (l *lens) see(point *vec) seen {
	return seen{l.x.height(point), l.y.height(point), l.depth.height(point)}
}

// patch is for the triangle that starts at a vertex.
func (l *lens) patch(p *patch, start uint32) bool {
	corners := l.model.Mesh.Vertices[start : start+3]
	return p.set(l.see(&corners[0].At), l.see(&corners[1].At), l.see(&corners[2].At))
}

// reachesHole reports whether a face may lose pixels to the hole round the focus.
func (l *lens) reachesHole(f *face) bool {
	corners := l.model.Mesh.Vertices[f.start:f.end]
	for i := range l.hole {
		isOutside := true
		for j := 0; j < len(corners) && isOutside; j++ {
			isOutside = l.hole[i].height(&corners[j].At) < -l.shape.sway
		}
		if isOutside {
			return false
		}
	}
	return true
}

// aim reports false for a model that is flattened or mirrored.
func (s *sifter) aim(l *lens, each *entry) bool {
	if each.place.Mat3().Det() <= 0 {
		return false
	}
	inverse := each.place.Inv()
	l.entry, l.eye, l.scale = each, transform(&inverse, s.camera.eye), ball{radius: 1}.placed(&each.place).radius
	row := func(i int) plane {
		return plane{s.toCover[i], s.toCover[4+i], s.toCover[8+i], s.toCover[12+i]}.before(&each.place)
	}
	l.x, l.y, l.depth = row(0), row(1), row(3)
	l.hasHole = each.yields(s.camera)
	if l.hasHole {
		for i, side := range s.camera.hole {
			l.hole[i] = side.before(&each.place)
		}
	}
	return true
}

// dropSpecks sets how small a face is left out, for an output with some pixels to the stage's unit.
func (s *sifter) dropSpecks(scale float32, world *draw.World) {
	switch {
	case world.Rich: // so that it is what a GPU draws
		s.speck = 0
	case world.Lean:
		s.speck = leanSpeckArea
	default:
		s.speck = speckArea
	}
	s.speck /= draw.Focal * scale * draw.Focal * scale
}

// begin starts a frame, in which some solid models hide what is behind them.
func (s *sifter) begin(c *camera, solids []*entry) {
	const x, y = coverColumns / 2.0, coverRows / 2.0
	s.camera, s.toCover = c, mgl32.Mat4{x, 0, 0, 0, 0, y, 0, 0, 0, 0, 1, 0, x, y, 0, 1}.Mul4(c.clip)
	s.across, s.up = x*c.clip.Row(0).Vec3().Len(), y*c.clip.Row(1).Vec3().Len()
	s.sideways, s.upward = s.toCover.Row(0).Vec3().Len(), s.toCover.Row(1).Vec3().Len()
	s.cover.clear()
	for _, each := range solids {
		if !each.model.Distant {
			s.addCover(each)
		}
	}
}

func (s *sifter) addCover(each *entry) {
	var l lens
	var p patch
	leastArea := leastCoverArea / (s.across * s.up) // at a depth of 1
	nearest := max(each.bounds.middle.Sub(s.camera.eye).Dot(s.camera.forward)-each.bounds.radius, 0)
	if each.bounds.radius*each.bounds.radius < leastArea*nearest*nearest || s.hidesModel(each) || !s.aim(&l, each) {
		return
	}
	leastArea /= l.scale * l.scale
	for i := len(each.shape.faces) - 1; i >= 0; i-- { // a floor's ground comes after its paint
		f := &each.shape.faces[i]
		if f.area < leastArea*nearest*nearest || f.moves || f.plane.height(&l.eye) <= 0 {
			continue
		}
		middle, radius := l.see(&f.bounds.middle), f.bounds.radius*l.scale
		if f.area < leastArea*middle.depth*middle.depth || s.isOutside(middle, radius) || s.addsLittle(middle, radius) || l.hasHole && l.reachesHole(f) {
			continue
		}
		for start := f.start; start < f.end; start += 3 {
			if l.patch(&p, start) {
				s.cover.add(&p)
			}
		}
	}
}

// addsLittle reports whether a face is not large, and is on or behind what the cover already has.
func (s *sifter) addsLittle(middle seen, radius float32) bool {
	const large = 14 // cells
	nearness, _ := s.cover.at(middle.x/middle.depth, middle.y/middle.depth)
	return radius*s.up < large*middle.depth && nearness*coverMargin*middle.depth > 1
}

// isOutside reports whether all of a ball is outside the picture.
func (s *sifter) isOutside(middle seen, radius float32) bool {
	x, y := radius*s.sideways, radius*s.upward
	return middle.x < -x || middle.y < -y || middle.x > coverColumns*middle.depth+x || middle.y > coverRows*middle.depth+y
}

// box returns where a ball that is well before the eye is in the cover, and the most cells that it spreads each way.
func (s *sifter) box(middle seen, radius float32) (x, y, across, up float32) {
	share, spread := 1/middle.depth, radius/(middle.depth-radius)
	x, y = middle.x*share, middle.y*share
	return x, y, spread * (s.across + abs(x-coverColumns/2)), spread * (s.up + abs(y-coverRows/2.0))
}

// hidesModel reports whether the cover hides all of a model.
func (s *sifter) hidesModel(each *entry) bool {
	at := s.toCover.Mul4x1(each.bounds.middle.Vec4(1))
	nearest := at[3] - each.bounds.radius
	if nearest < draw.Nearest {
		return false
	}
	x, y, across, up := s.box(seen{at[0], at[1], at[3]}, each.bounds.radius)
	return s.cover.hidesBox(x, y, across, up, nearest/each.nearer())
}

// sift fills whole and holed with what is seen of a model, within a reach in metres.
func (s *sifter) sift(each *entry, reach float32) {
	const swayTurn = 0.35 // the sine of the most that swaying turns a face
	s.whole, s.holed = s.whole[:0], s.holed[:0]
	var l lens
	switch {
	case s.hidesModel(each):
		return
	case s.aim(&l, each):
	case each.yields(s.camera):
		s.holed = append(s.holed, each.shape.indices...)
		return
	default:
		s.whole = append(s.whole, each.shape.indices...)
		return
	}
	slack := 2*each.shape.sway/l.scale + swayTurn*l.eye.Sub(each.shape.bounds.middle).Len()
	hasReach := !math.IsInf(float64(reach), 1)
	for i := range each.shape.faces {
		f := &each.shape.faces[i]
		height := f.plane.height(&l.eye)
		if f.moves {
			height += slack
		}
		if height > 0 && (!hasReach || f.bounds.within(&l.eye, reach/l.scale)) {
			s.siftFace(&l, f, height)
		}
	}
}

// siftFace is given the eye's height over the face.
func (s *sifter) siftFace(l *lens, f *face, height float32) {
	const small = 2 // cells of radius, under which a face is judged by its ball alone
	var sway float32
	if f.moves {
		sway = l.shape.sway
	}
	middle, radius := l.see(&f.bounds.middle), f.bounds.radius*l.scale+sway
	if s.isOutside(middle, radius) {
		return
	}
	size := l.scale / middle.depth
	if middle.depth > nearestSpeck && f.area*height*size*size*size < s.speck {
		return
	}
	isSure := false
	if middle.depth-radius > draw.Nearest {
		share := 1 / middle.depth
		nearness, isInside := s.cover.at(middle.x*share, middle.y*share)
		isSure = isInside && nearness < share*coverMargin*l.nearer()
		if !isSure && radius*s.up < small*middle.depth {
			x, y, across, up := s.box(middle, radius)
			if s.cover.hidesBox(x, y, across, up, (middle.depth-radius)/l.nearer()) {
				return
			}
			isSure = true
		}
	}
	into := &s.whole
	if l.hasHole && l.reachesHole(f) {
		into = &s.holed
	}
	for start := f.start; start < f.end; start += 3 {
		if isSure || !s.hidesTriangle(l, start, sway) {
			indices := l.shape.indices[start : start+3]
			*into = append(*into, indices[0], indices[1], indices[2])
		}
	}
}

func (s *sifter) hidesTriangle(l *lens, start uint32, sway float32) bool {
	var p patch
	if !l.patch(&p, start) || sway > 0 && p.nearest < 4*sway {
		return false
	}
	room := p.nearest - sway
	return s.cover.hidesPatch(&p, sway/room*(s.across+coverColumns/2), l.nearer()*p.nearest/room)
}
