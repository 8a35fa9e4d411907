package scenery

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The sizes of a floor's paint, in metres.
const (
	// Each layer is lifted by layerLift, and none by more than mostLift, which flat shadows still cover.
	layerLift, mostLift = 0.004, 0.04
	borderWidth         = 0.42
	// The paint is darker by edgeShade at the rim, and by footShade at a prop's foot.
	edgeShadeWidth, edgeShade = 1.7, 0.1
	footShadeWidth, footShade = 1.2, 0.1
)

// workshop is the room that meshes are made in, used again for each.
type workshop struct {
	pen        mesh.Pen
	bench      *draw.Mesh
	cut, store cutter
	strokes    []stroke
	variants   map[*stage.Prop]*variants
}

func newWorkshop() *workshop {
	w := &workshop{variants: map[*stage.Prop]*variants{}}
	w.bench = mesh.Build(func(p mesh.Pen) { w.pen = p })
	return w
}

// finish returns what has been drawn since it was last called.
func (w *workshop) finish() *draw.Mesh {
	made := &draw.Mesh{Vertices: slices.Clone(w.bench.Vertices)}
	w.bench.Vertices = w.bench.Vertices[:0]
	return made
}

// turnToSky lights what has been drawn since a vertex as if it leant back. Walls and overhangs are
// otherwise so dark beside a sunlit floor that they lose their colour.
func (w *workshop) turnToSky(from int) {
	const lean = 0.55
	for i := from; i < len(w.bench.Vertices); i++ {
		n := &w.bench.Vertices[i].Normal
		if n[0] != 0 || n[2] != 0 {
			n[1] = int8(max(float32(n[1]), 0)*(1-lean) + 127*lean)
		}
	}
}

// fan adds a polygon that lies on a facet, or a little above. Each corner's colour is asked for once.
func (w *workshop) fan(p polygon, on *facet, lift float32, glows bool, color func(vec, float32) draw.Color) {
	const leastArea = 1e-4
	area := p.area()
	if space.Abs(area) < leastArea {
		return
	}
	var normal [4]int8
	if !glows {
		// A slope is lit as if it were half as steep, so that it stays like the floors at its ends.
		normal = [4]int8{int8(63 * on.normal[0]), 126, int8(63 * on.normal[2])}
	}
	var first, last draw.Vertex
	for i := range p {
		c := p[i]
		if area < 0 {
			c = p[len(p)-1-i]
		}
		at := on.at(c)
		at[1] += lift
		vertex := draw.Vertex{At: at, Normal: normal, Color: color(at, c.tone)}
		if i == 0 {
			first = vertex
		}
		if i >= 2 && vertex.At != last.At && vertex.At != first.At && last.At != first.At {
			w.bench.Vertices = append(w.bench.Vertices, first, last, vertex)
		}
		last = vertex
	}
}

// floorWork is one floor being built.
type floorWork struct {
	*workshop
	painting
	rim []span
	// covers are where other floors are seen in its place, and feet where props stand on it.
	covers []*facet
	feet   []ball
	// lower and bottom are as in a footing.
	lower  []*deck
	bottom float32
	// isMarked is set on a floor that moves or blinks by itself.
	isMarked bool
	layers   int
}

func (w *workshop) begin(d *deck) *floorWork {
	w.store.clear()
	f := &floorWork{workshop: w, isMarked: d.Travel != vec{} || d.Spin != 0 || d.Blinks}
	f.painting = painting{deck: d, look: filledIn(d.Surface), rng: rand.New(rand.NewPCG(uint64(d.Index), 1)), store: &w.store, strokes: w.strokes[:0]}
	if f.isMarked {
		// Its gold rim and its motor say that it moves, in any stage.
		f.look.Side, f.look.Trim, f.look.Under = draw.Hex(0xE8962E), gold, draw.Hex(0x4A5488)
		f.look.Edge, f.look.Underside, f.look.Scatter = stage.NoEdge, stage.Machinery, nil
	}
	return f
}

// paint lays down the pattern and all that goes over it.
func (f *floorWork) paint() {
	c := canvas{painting: &f.painting, seen: near}
	if f.hasSteps() {
		treads(c)
	} else {
		patterns[f.look.Pattern](c)
	}
	c.layer, c.seen = f.topLayer()+1, always
	if f.look.Paint != nil && f.PartOf == nil {
		f.ownFrom, c.stacks = len(f.painting.strokes), true
		f.look.Paint(c)
		f.keepSmallStrokesNear()
	}
	if f.isMarked {
		c.layer, c.stacks = f.topLayer()+1, false
		c.markMotion()
	}
	f.layers = f.topLayer() + 3
	f.workshop.strokes = f.painting.strokes
}

func (f *floorWork) keepSmallStrokesNear() {
	const leastSeenFromFar = 2 // square metres
	for i := f.ownFrom; i < len(f.painting.strokes); i++ {
		if space.Abs(f.painting.strokes[i].shape.area()) < leastSeenFromFar {
			f.painting.strokes[i].seen = near
		}
	}
}

func (f *floorWork) topLayer() (top int) {
	for i := range f.painting.strokes {
		top = max(top, f.painting.strokes[i].layer)
	}
	return top
}

// build returns the floor as it is seen from near or far.
func (f *floorWork) build(seen detail) *draw.Mesh {
	rim := f.rim
	if seen == far {
		rim = coarse(rim)
	}
	f.drawEdge(rim, seen)
	f.drawBorder(rim, seen)
	if seen == near {
		f.drawMargins()
	}
	// The top layers go first, so that a rasteriser can skip what they hide.
	for _, s := range slices.Backward(f.painting.strokes) {
		if s.seen&seen != 0 {
			f.cut.clear()
			f.lay(&f.cut, s.shape, func(piece polygon, on *facet) { f.drawUncovered(piece, on, &s, f.covers) })
		}
	}
	sidesFrom := len(f.bench.Vertices)
	f.drawSlab(rim, seen)
	if f.PartOf == nil {
		under := footing{f.deck, f.pen, &f.look, f.rng, seen, f.lower, f.bottom}
		under.draw()
	}
	f.turnToSky(sidesFrom)
	return f.finish()
}

// drawUncovered draws the parts of a piece of paint that no other floor takes the place of.
func (f *floorWork) drawUncovered(piece polygon, on *facet, s *stroke, covers []*facet) {
	if len(piece) < 3 {
		return
	}
	for i, cover := range covers {
		if !cover.extent.meets(piece.extent()) || f.cut.inside(piece, cover.fences...) == nil {
			continue
		}
		for _, side := range cover.fences {
			f.drawUncovered(f.cut.inside(piece, side.reversed()), on, s, covers[i+1:])
			piece = f.cut.inside(piece, side)
		}
		return
	}
	lift := float32(s.layer) * min(layerLift, mostLift/float32(f.layers))
	f.fan(piece, on, lift, s.glows, func(at vec, tone float32) draw.Color {
		color := s.first.Mix(s.second, clamp(tone, 0, 1))
		if s.glows {
			return color
		}
		return darker(color, f.shadeAt(at))
	})
}

// shadeAt returns how much darker the paint is at a point, for being near the rim or a prop.
func (f *floorWork) shadeAt(at vec) float32 {
	var fromMiddle float32
	switch {
	case f.IsRound:
		fromMiddle = space.Apart(at, f.At)
	case f.Bend == 0:
		fromMiddle, _ = f.Local(at)
	default:
		radius := f.Length / f.Bend
		fromMiddle = space.Apart(at, f.Place(radius, 0)) - space.Abs(radius)
	}
	shade := edgeShade * clamp(1-(f.Width/2-space.Abs(fromMiddle))/edgeShadeWidth, 0, 1)
	for _, foot := range f.feet {
		reach := foot.radius + footShadeWidth
		if space.Abs(at[0]-foot.middle[0]) < reach && space.Abs(at[2]-foot.middle[2]) < reach {
			return shade + footShade*clamp((reach-space.Apart(at, foot.middle))/footShadeWidth, 0, 1)
		}
	}
	return shade
}

func (f *floorWork) drawEdge(rim []span, seen detail) {
	e := edging{pen: f.pen, look: &f.look, rng: f.rng, hasPosts: f.PartOf == nil}
	if f.hasSteps() {
		e.foot = stepRise / 2
	}
	for _, s := range rim {
		if s.opening == closed {
			e.draw(s, seen)
		}
	}
}

// drawBorder paints a band round the rim, which is striped and bright where there is a jump.
func (f *floorWork) drawBorder(rim []span, seen detail) {
	const stripe = 0.6
	band := func(s span, from, to, width float32, paint stroke) {
		a, b := s.from.toward(s.to, from), s.from.toward(s.to, to)
		paint.second, paint.layer = paint.first, f.layers-2
		if s.isEnd {
			paint.layer++
		}
		f.cut.clear()
		shape := f.cut.copyOf(polygon{cornerAt(a.at), cornerAt(b.at), cornerAt(b.inset(width, 0)), cornerAt(a.inset(width, 0))})
		f.drape(&f.cut, shape, func(piece polygon, on *facet) { f.drawUncovered(piece, on, &paint, f.covers) })
	}
	width := min(borderWidth, f.Width/6)
	for _, s := range rim {
		switch {
		case f.isMarked:
			band(s, 0, 1, width, stroke{first: gold, glows: true})
		case s.opening == leap:
			colors := [...]draw.Color{draw.Hex(0xFFE14D), white}
			count := 2 * parts(s.length(), 2*stripe)
			for i := range count {
				band(s, fraction(i, count), fraction(i+1, count), width, stroke{first: colors[i%2], glows: true})
			}
		case s.opening == joined && !f.IsRound:
		case s.opening == closed && f.look.Edge != stage.NoEdge && (seen == far || f.hasSteps()):
		case s.opening == joined && (f.look.Pattern == stage.Grass || f.look.Pattern == stage.Road):
		case s.opening == joined, s.opening == closed && f.look.Edge != stage.NoEdge:
			band(s, 0, 1, width, stroke{first: darker(f.look.Top.Mix(f.look.Side, 0.35), 0.08)})
		default:
			band(s, 0, 1, width, stroke{first: f.look.Trim, glows: f.look.Edge == stage.GlowStrip})
		}
	}
}

// drawMargins adds the tufts, and whatever the surface scatters.
func (f *floorWork) drawMargins() {
	isCovered := func(at vec) bool {
		return slices.ContainsFunc(f.covers, func(cover *facet) bool {
			return !slices.ContainsFunc(cover.fences, func(side fence) bool { return side.beyond(cornerAt(at)) > 0 })
		})
	}
	for _, at := range f.sprigs {
		if !isCovered(f.place(at)) {
			f.sprig(f.pen.To(f.place(at)))
		}
	}
	if len(f.look.Scatter) == 0 || f.hasSteps() || f.Width < 4 {
		return
	}
	for _, s := range f.rim {
		if s.opening != closed || s.length() < 1 || f.rng.IntN(5) < 3 {
			continue
		}
		prop := f.look.Scatter[f.rng.IntN(len(f.look.Scatter))]
		at := f.Nearest(s.from.toward(s.to, between(f.rng, 0.2, 0.8)).inset(between(f.rng, 0.75, 1.15), 0), 0.7)
		if prop.Draw != nil && !isCovered(at) {
			f.pen.To(at).Turn(between(f.rng, 0, 360)).Scale(between(f.rng, 0.75, 1.15)).Mesh(f.variantOf(prop).mesh)
		}
	}
}

// drawSlab adds the sides, the risers of stairs, and the bottom.
func (f *floorWork) drawSlab(rim []span, seen detail) {
	const fascia, sunk = 0.24, 0.01
	look := &f.look
	wall := func(a, b vec, from, to float32, high, low draw.Color) {
		f.pen.Quad(a.Sub(space.Up(to)), b.Sub(space.Up(to)), b.Sub(space.Up(from)), a.Sub(space.Up(from)), low, high)
	}
	for _, s := range rim {
		var top float32
		switch {
		case f.hasSteps() && !s.isEnd:
			top = stepRise / 2
		case s.opening == joined:
			top = sunk
		case seen == near:
			top = min(fascia, f.Thickness/2)
			wall(s.from.at, s.to.at, 0, top, look.Trim, darker(look.Trim, 0.1))
		}
		wall(s.from.at, s.to.at, top, f.Thickness, look.Side, darker(look.Side, 0.18))
	}
	if f.hasSteps() {
		f.drawRisers()
	}
	for i := range f.facets {
		on := &f.facets[i]
		down := func(i int) vec {
			at := on.at(on.outline[i])
			if f.hasSteps() {
				_, at[1] = f.Measure(at)
			}
			return at.Sub(space.Up(f.Thickness))
		}
		for i := 2; i < len(on.outline); i++ {
			f.pen.Quad(down(0), down(i), down(i-1), down(i-1), darker(look.Side, 0.2), darker(look.Side, 0.2))
		}
	}
}

func (f *floorWork) drawRisers() {
	color, _ := f.treadColors()
	color = darker(color.Mix(f.look.Side, 0.25), 0.06)
	for i, s := range f.slices {
		for _, side := range [...][2]vec{{s.corners[0], s.corners[1]}, {s.corners[2], s.corners[3]}} {
			a, b := side[0], side[1]
			_, a[1] = f.Measure(a)
			_, b[1] = f.Measure(b)
			f.pen.Quad(a.Sub(space.Up(stepRise/2)), b.Sub(space.Up(stepRise/2)), side[1], side[0], f.look.Side, f.look.Side)
		}
		if i > 0 {
			before := f.slices[i-1].corners
			f.pen.Quad(before[2], before[1], s.corners[0], s.corners[3], darker(color, 0.1), color)
		}
	}
}

// FloorMesh returns a shape dressed in a surface, where the shape is: for a task's own bridges and
// stones. The two long sides have the surface's Edge, unless it is round, and its Underside is shallow.
// Build it once, and not in each frame.
func FloorMesh(shape space.Shape, surface *stage.Surface) *draw.Mesh {
	f := newWorkshop().begin(newDeck(&stage.Floor{Shape: shape, Surface: surface}))
	f.rim = f.outline(bendPiece)
	for i := range f.rim {
		if f.rim[i].isEnd || shape.IsRound {
			f.rim[i].opening = open
		}
	}
	markRuns(f.rim)
	f.bottom = shape.At[1] - shape.Thickness
	f.paint()
	return f.build(near)
}
