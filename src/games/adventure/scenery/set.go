// Package scenery builds all of a stage that never changes shape: its floors, props and sky.
package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Set is a stage's scenery.
type Set struct {
	stage    *stage.Stage
	floors   []builtFloor
	loose    []*draw.Mesh
	props    []standing
	clusters []*cluster
	// lively lists the props that need something done in each frame.
	lively []*standing
	skies  map[stage.Air]*sky
	flocks [len(moteKinds)]*draw.Mesh
	// seaLevel is that of the clouds, if there is no sea.
	seaLevel float32
	// mist hides the foot of a landmark that is beyond the fog.
	mist *draw.Mesh

	// from is the latest viewpoint, and ahead the way that it looks.
	from  Viewpoint
	ahead vec
	// reach is the world's Reach.
	reach float32
	// air is the share change of the way from oldAir to newAir.
	air, oldAir, newAir stage.Air
	change              float32
	isBrushed           bool
}

// builtFloor is a steady floor's meshes.
type builtFloor struct {
	*stage.Floor
	near, far, shadows *draw.Mesh
	// bounds holds its underside too.
	bounds ball
}

// Viewpoint is where a set is seen from.
type Viewpoint struct {
	Eye, Focus space.Vec
	// Zone is the one that Martin is in, and Time is in seconds.
	Zone *stage.Zone
	Time float32
	// IsClear takes the fog away, to show all of a stage.
	IsClear bool
	// IsCalm is the player's wish for less motion.
	IsCalm bool
	// Hero is where Martin's feet are.
	Hero space.Vec
}

// How far things are seen in the plain tier, in metres.
const (
	fogNear, fogFar = 42, 140
	// The fog draws back by fogPerHeight for each metre that the eye is over lowEye above the sea, so that there is still something below.
	lowEye, fogPerHeight, farthestFog = 12, 3, 320
	// actorReach is the most that Sees allows.
	actorReach = 120
	// Within nearFloor a floor has its pattern, and within shadowReach its shadows.
	nearFloor, shadowReach = 30, 45
)

// airChange is the seconds that one air takes to become another.
const airChange = 2

// New builds a stage's scenery.
func New(of *stage.Stage) *Set {
	s := &Set{stage: of, loose: make([]*draw.Mesh, len(of.Floors)), skies: map[stage.Air]*sky{}}
	w := newWorkshop()
	s.seaLevel = seaLevelOf(of)
	for _, area := range of.Areas {
		s.prepare(w, withDefaults(area.Zone.Air))
	}
	s.buildProps(w)
	s.mist = newMist(w)
	decks := make([]*deck, len(of.Floors))
	for i, floor := range of.Floors {
		decks[i] = newDeck(floor)
	}
	for _, d := range decks {
		if d.Surface != nil {
			s.buildFloor(w.begin(d), decks)
		}
	}
	return s
}

// prepare builds the sky and the motes of an air, unless it has them.
func (s *Set) prepare(w *workshop, air stage.Air) {
	if s.skies[air] == nil {
		s.skies[air] = newSky(w, &air, &s.stage.Horizon)
	}
	if air.Motes != stage.NoMotes && s.flocks[air.Motes] == nil {
		s.flocks[air.Motes] = newFlock(w, air.Motes)
	}
}

func (s *Set) buildFloor(f *floorWork, decks []*deck) {
	const margin = 2
	around := surroundings{floor: f.Floor, mouths: mouthsOf(f.Floor, s.stage.Links)}
	for _, other := range decks {
		if other != f.deck && space.Apart(other.At, f.At) < other.Reach()+f.Reach()+margin {
			around.neighbours = append(around.neighbours, other)
		}
	}
	f.rim = around.divide(f.outline(bendPiece))
	for _, m := range around.mouths {
		if m.opening != open {
			across, along := f.Local(m.At)
			f.mouths = append(f.mouths, point{across, along})
		}
	}
	f.lower, f.bottom = around.neighbours, s.seaLevel
	if f.isMarked {
		f.bottom = f.At[1] - f.Thickness
	}
	f.paint()
	if !f.IsSteady() {
		middle := f.Middle()
		f.pen.Placed(model.Place(middle.At, middle.Yaw, 1).Inv()).Mesh(f.build(near))
		s.loose[f.Index] = f.finish()
		return
	}
	f.covers = f.coversOf(around.neighbours, &f.cut)
	for i := range s.props {
		prop := &s.props[i]
		if prop.Floor == f.Floor && prop.foot > 0 {
			f.feet = append(f.feet, ball{prop.At, prop.foot * prop.Scale})
		}
	}
	built := builtFloor{Floor: f.Floor, near: f.build(near), far: f.build(far)}
	built.shadows = f.shadows(s.props, f.Area.Zone.Air.Light.OrDaylight().Toward)
	built.bounds = ballRound(built.far)
	s.floors = append(s.floors, built)
}

// Loose returns a floor that is not steady, about the middle of its top, or nil for any other.
func (s *Set) Loose(floor *stage.Floor) *draw.Mesh { return s.loose[floor.Index] }

// Look aims the world's camera, in this set's air. It is called in each frame, before Draw.
func (s *Set) Look(world *draw.World, from Viewpoint) {
	s.changeAir(withDefaults(from.Zone.Air), from.Time-s.from.Time)
	s.from, s.ahead, s.reach = from, space.Unit(from.Focus.Sub(from.Eye)), world.Reach()
	s.brush()
	lifted := fogPerHeight * max(from.Eye[1]-s.seaLevel-lowEye, 0)
	world.View = draw.View{
		Eye: from.Eye, Focus: from.Focus, Light: s.air.Light, Time: from.Time,
		Fog: s.air.Horizon, FogNear: fogNear*s.reach + lifted/2.5, FogFar: min(fogFar*s.reach+lifted, farthestFog),
	}
	if from.IsClear {
		world.FogNear, world.FogFar = draw.Farthest-1, draw.Farthest
	}
}

// changeAir moves the air on by some seconds. It changes at once in the first frame, or if time has gone back.
func (s *Set) changeAir(wanted stage.Air, seconds float32) {
	if wanted != s.newAir {
		if s.skies[wanted] == nil {
			s.prepare(newWorkshop(), wanted)
		}
		if wanted == s.oldAir || s.change >= 0.5 {
			s.oldAir = s.newAir
			s.change = 1 - s.change
		}
		s.newAir = wanted
	}
	s.change = min(s.change+seconds/airChange, 1)
	if s.from.Zone == nil || seconds < 0 {
		s.oldAir, s.change = wanted, 1
	}
	s.air = mixed(s.oldAir, s.newAir, s.change)
}

// drift returns the time that clouds move by.
func (s *Set) drift() float32 {
	if s.from.IsCalm {
		return 0
	}
	return s.from.Time
}

// scaled returns a distance of the plain tier as it is for this frame.
func (s *Set) scaled(metres float32) float32 {
	if s.from.IsClear {
		return 2 * draw.Farthest
	}
	return metres * s.reach
}

// Sees reports whether any of a ball may be in view.
func Sees(world *draw.World, middle space.Vec, radius float32) bool {
	reach := world.FogFar
	if reach <= farthestFog {
		reach = min(reach, actorReach*world.Reach())
	}
	return isInView(middle.Sub(world.Eye), world.Focus.Sub(world.Eye).Normalize(), radius, reach)
}

func (s *Set) sees(b ball, reach float32) bool {
	return isInView(b.middle.Sub(s.from.Eye), s.ahead, b.radius, reach)
}

func isInView(offset, ahead vec, radius, reach float32) bool {
	const cos, sin = 0.5, 0.866 // of half the field of a very wide window
	distance, along := offset.Len(), offset.Dot(ahead)
	return distance < reach+radius && space.Sqrt(distance*distance-along*along)*cos-along*sin < radius
}

// Draw adds what is in view.
func (s *Set) Draw(world *draw.World) {
	s.drawFloors(world)
	s.drawProps(world)
	s.drawMotes(world)
	s.drawSea(world)
	s.drawSky(world)
}

func (s *Set) drawFloors(world *draw.World) {
	for i := range s.floors {
		floor := &s.floors[i]
		if !s.sees(floor.bounds, world.FogFar) {
			continue
		}
		distance := floor.Distance(world.Eye)
		switch {
		case distance < s.scaled(nearFloor)*s.reach:
			world.Add(draw.Model{Mesh: floor.near, Place: mgl32.Ident4()})
		case distance < world.FogFar:
			world.Add(draw.Model{Mesh: floor.far, Place: mgl32.Ident4()})
		}
		if !world.Rich && !world.Lean && distance < shadowReach && len(floor.shadows.Vertices) > 0 {
			world.Add(draw.Model{Mesh: floor.shadows, Place: mgl32.Ident4(), Finish: draw.Shading})
		}
	}
}
