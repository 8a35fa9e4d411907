package scenery

import (
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// How props are drawn, in metres and seconds.
const (
	mostVariants = 8
	// heroHeight is how tall a prop must be to hide Martin.
	heroHeight = 1.7
	// movingReach and lampReach are from how far the moving parts and halos of a small prop are seen.
	movingReach, lampReach = 45, 60
	landmarkReach          = 380
	landmarkHaze           = 0.5
	// brushReach is how near Martin's middle comes to what he brushes.
	brushReach                         = 0.6
	wobbleTime, wobbleRate, wobbleLean = 0.9, 2.6, 0.2
)

// sizes sorts props by their radius. Those of a size in one cell of a grid are baked together, and seen from a distance.
var sizes = [...]struct{ radius, cell, reach float32 }{{0.9, 20, 36}, {2, 26, 58}, {4, 34, 90}, {draw.Farthest, 44, draw.Farthest}}

// ball holds something.
type ball struct {
	middle vec
	radius float32
}

func ballRound(of *draw.Mesh) ball {
	if len(of.Vertices) == 0 {
		return ball{}
	}
	low, high := of.Vertices[0].At, of.Vertices[0].At
	for i := range of.Vertices {
		for axis, x := range of.Vertices[i].At {
			if x < low[axis] {
				low[axis] = x
			} else if x > high[axis] {
				high[axis] = x
			}
		}
	}
	return ball{space.Toward(low, high, 0.5), high.Sub(low).Len() / 2}
}

// variant is one drawing of a kind of prop.
type variant struct {
	mesh *draw.Mesh
	ball ball
	// girth is its radius within Martin's reach, and foot that where it meets the ground.
	height, girth, foot float32
	// lowest is the height of its lowest point.
	lowest     float32
	silhouette *mesh.Silhouette
}

type variants struct {
	made []*variant
	uses int
}

// variantOf returns the next drawing of a prop.
func (w *workshop) variantOf(prop *stage.Prop) *variant {
	all := w.variants[prop]
	if all == nil {
		all = &variants{}
		w.variants[prop] = all
	}
	if len(all.made) < mostVariants {
		all.made = append(all.made, w.newVariant(prop, rand.New(rand.NewPCG(uint64(all.uses), 2))))
	}
	all.uses++
	return all.made[(all.uses-1)%mostVariants]
}

func (w *workshop) newVariant(prop *stage.Prop, rng *rand.Rand) *variant {
	const ankle, darkFeet = 0.25, 0.9
	v := &variant{mesh: &draw.Mesh{}}
	if prop.Draw != nil {
		// A floor may be half drawn on the bench, so this is drawn after it and taken off again.
		start := len(w.bench.Vertices)
		prop.Draw(w.pen, rng)
		v.mesh.Vertices = slices.Clone(w.bench.Vertices[start:])
		w.bench.Vertices = w.bench.Vertices[:start]
	}
	v.ball = ballRound(v.mesh)
	for _, vertex := range v.mesh.Vertices {
		out := space.Apart(vertex.At, vec{})
		v.height, v.lowest = max(v.height, vertex.At[1]), min(v.lowest, vertex.At[1])
		if vertex.At[1] < heroHeight {
			v.girth = max(v.girth, out)
		}
		if vertex.At[1] < ankle {
			v.foot = max(v.foot, out)
		}
	}
	// What glows, or hangs well below the origin as an island does, keeps its colour.
	for i := range v.mesh.Vertices {
		vertex := &v.mesh.Vertices[i]
		if vertex.Normal[0]|vertex.Normal[1]|vertex.Normal[2] != 0 && vertex.At[1] > -ankle {
			vertex.Color = darker(vertex.Color, 0.24*clamp(1-vertex.At[1]/min(darkFeet, v.height/2+0.01), 0, 1)*min(v.height, 1))
		}
	}
	return v
}

// standing is a prop in its place.
type standing struct {
	*stage.Placed
	*variant
	place  mgl32.Mat4
	bounds ball
	// cluster is nil for a landmark.
	cluster *cluster
	// It was last brushed at the time brushed, and pushed toward the heading push.
	isTouched, isWobbling bool
	brushed               float32
	push                  space.Angle
}

// cluster is props that are baked into one mesh.
type cluster struct {
	mesh    *draw.Mesh
	bounds  ball
	reach   float32
	yields  bool
	members []*standing
	// isStirred is set while one of them wobbles, and they are drawn one by one.
	isStirred bool
}

func (s *Set) buildProps(w *workshop) {
	type key struct {
		cell   vec
		size   int
		yields bool
	}
	clusters := map[key]*cluster{}
	s.props = make([]standing, len(s.stage.Props))
	for i := range s.props {
		placed, prop := &s.stage.Props[i], &s.props[i]
		*prop = standing{Placed: placed, variant: w.variantOf(placed.Prop), place: model.Place(placed.At, placed.Yaw, placed.Scale)}
		prop.bounds = ball{mgl32.TransformCoordinate(prop.ball.middle, prop.place), prop.ball.radius * placed.Scale}
		if prop.IsLandmark || prop.Wobbles || prop.Moving != nil || len(prop.Lights) > 0 {
			s.lively = append(s.lively, prop)
		}
		if prop.IsLandmark || prop.Draw == nil {
			continue
		}
		k := key{yields: prop.height*prop.Scale > heroHeight}
		for k.size < len(sizes)-1 && prop.bounds.radius > sizes[k.size].radius {
			k.size++
		}
		for axis, x := range prop.At {
			k.cell[axis] = roundDown(x/sizes[k.size].cell + 0.5)
		}
		if clusters[k] == nil {
			clusters[k] = &cluster{reach: sizes[k.size].reach, yields: k.yields}
			s.clusters = append(s.clusters, clusters[k])
		}
		prop.cluster = clusters[k]
		prop.cluster.members = append(prop.cluster.members, prop)
	}
	for _, c := range s.clusters {
		for _, prop := range c.members {
			w.addTurned(prop.mesh, prop.Spot, prop.Scale)
		}
		c.mesh = w.finish()
		c.bounds = ballRound(c.mesh)
	}
}

// addTurned is Pen.Mesh for a copy that is only turned about the upright, which is several times quicker.
func (w *workshop) addTurned(other *draw.Mesh, to space.Spot, scale float32) {
	way := space.Heading(to.Yaw)
	sin, cos := way[0], way[2]
	for _, v := range other.Vertices {
		x, z := float32(v.Normal[0]), float32(v.Normal[2])
		v.Normal[0], v.Normal[2] = int8(0.99*(x*cos+z*sin)), int8(0.99*(z*cos-x*sin))
		v.At = vec{to.At[0] + scale*(v.At[0]*cos+v.At[2]*sin), to.At[1] + scale*v.At[1], to.At[2] + scale*(v.At[2]*cos-v.At[0]*sin)}
		w.bench.Vertices = append(w.bench.Vertices, v)
	}
}

// brush starts and stops the wobbles.
func (s *Set) brush() {
	hero, now := s.from.Hero, s.from.Time
	for _, c := range s.clusters {
		c.isStirred = false
	}
	for _, prop := range s.lively {
		if !prop.Wobbles {
			continue
		}
		above := hero[1] - prop.At[1]
		isTouched := space.Apart(hero, prop.At) < prop.girth*prop.Scale+brushReach && above > -heroHeight && above < prop.height*prop.Scale+0.1
		if isTouched && !prop.isTouched && !prop.isWobbling {
			prop.isWobbling, prop.brushed, prop.push = true, now, space.YawOf(prop.At.Sub(hero))
			s.isBrushed = true
		}
		prop.isTouched = isTouched
		prop.isWobbling = prop.isWobbling && now >= prop.brushed && now < prop.brushed+wobbleTime
		if prop.isWobbling && prop.cluster != nil {
			prop.cluster.isStirred = true
		}
	}
}

// Brushed reports whether Martin has set a prop wobbling since it was last asked, so that it can be heard.
func (s *Set) Brushed() bool {
	was := s.isBrushed
	s.isBrushed = false
	return was
}

// placeOf returns a prop's place. One that wobbles leans away from Martin and springs back.
func (s *Set) placeOf(prop *standing) mgl32.Mat4 {
	if !prop.isWobbling {
		return prop.place
	}
	age := s.from.Time - prop.brushed
	left := 1 - age/wobbleTime
	swing := wobbleLean * left * left * sin(fullTurn*wobbleRate*age) / max(prop.height*prop.Scale/2, 1)
	if s.from.IsCalm {
		swing /= 3
	}
	way := space.Heading(prop.push - prop.Yaw).Mul(1.5 * swing)
	return prop.place.Mul4(mgl32.Mat4{1 + swing/2, 0, 0, 0, way[0], 1 - swing, way[2], 0, 0, 0, 1 + swing/2, 0, 0, 0, 0, 1})
}

func (s *Set) drawProps(world *draw.World) {
	for _, c := range s.clusters {
		switch {
		// A cluster's ball is loose, so only half of its radius counts toward the reach.
		case !s.sees(c.bounds, min(s.scaled(c.reach)-c.bounds.radius/2, world.FogFar)):
		case c.isStirred:
			for _, prop := range c.members {
				world.Add(draw.Model{Mesh: prop.mesh, Place: s.placeOf(prop), Yields: c.yields})
			}
		default:
			world.Add(draw.Model{Mesh: c.mesh, Place: mgl32.Ident4(), Yields: c.yields})
		}
	}
	for _, prop := range s.lively {
		s.drawLively(world, prop)
	}
}

// drawLively adds what cannot be baked: a landmark, moving parts and halos.
func (s *Set) drawLively(world *draw.World, prop *standing) {
	const overhang, perRadius = 3, 8 // how far moving parts may stray, and how much farther a large prop's are seen
	bounds := ball{prop.bounds.middle, prop.bounds.radius + overhang*prop.Scale}
	reach := min(s.scaled(lampReach)+perRadius*prop.bounds.radius, world.FogFar)
	if prop.IsLandmark {
		reach = landmarkReach
	}
	if !s.sees(bounds, reach) {
		return
	}
	like := draw.Model{Place: s.placeOf(prop)}
	distance := bounds.middle.Sub(world.Eye).Len()
	if prop.IsLandmark {
		like.Distant = distance > world.FogNear && !s.from.IsClear
		if like.Distant {
			like.Tint = world.Fog.Fade(landmarkHaze * space.Sqrt(min((distance-world.FogNear)/landmarkReach, 1)))
		}
		whole := like
		whole.Mesh, whole.Yields = prop.mesh, true
		world.Add(whole)
		s.drawMist(world, prop, distance)
	}
	if prop.Moving != nil && (prop.IsLandmark || prop.Draw == nil || distance < s.scaled(movingReach)+perRadius*prop.bounds.radius) {
		prop.Moving(world, like, world.Time)
	}
	for _, lamp := range prop.Lights {
		halo := mesh.Halo(mgl32.TransformCoordinate(lamp.At, like.Place), lamp.Radius*prop.Scale, lamp.Color.Fade(clamp(4*(1-distance/reach), 0, 1)))
		halo.Distant = like.Distant
		if halo.Sheer < 1 {
			world.Add(halo)
		}
	}
}

// newMist returns a disc that faces the eye and fades out toward its rim.
func newMist(w *workshop) *draw.Mesh {
	const sides, core = 10, 0.5
	p := w.pen.Glow().Tilt(-90)
	p.Ring(sides, 0, core, white)
	p.Band(sides, 1, 0, core, 0, white.Fade(0), white)
	return w.finish()
}

// drawMist wraps a far landmark's foot in the fog that has hidden the sea round it.
func (s *Set) drawMist(world *draw.World, prop *standing, distance float32) {
	const afloat = 12 // the metres over the sea from which it is meant to float
	foot, radius := prop.At.Add(space.Up(prop.lowest*prop.Scale)), prop.foot*prop.Scale
	thickness := space.Smooth((distance - radius - world.FogFar/2) / (world.FogFar / 2))
	if thickness == 0 || foot[1] > s.seaLevel+afloat {
		return
	}
	sunk := max(s.seaLevel-foot[1], 0)
	foot[1] += sunk / 2
	at := foot.Add(space.Unit(world.Eye.Sub(foot)).Mul(radius + 8))
	size := vec{2.2*radius + 6, 16 + sunk + radius*(world.Eye[1]-foot[1])/distance*2, 1}
	world.Add(draw.Model{Mesh: s.mist, Place: model.Stretched(at, 0, size), Tint: world.Fog, Sheer: max(1-thickness, 0.01), Distant: true, Facing: true})
}
