package scenery

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

var (
	tree = &stage.Prop{Draw: func(p mesh.Pen, rng *rand.Rand) {
		p.Rod(5, 0.2, 2, night)
		p.At(0, 2.8, 0).Ball(between(rng, 1, 1.4), gold)
		p.At(0.8, 2.2, 0).Pebble(0.8, gold)
	}}
	bush = &stage.Prop{Wobbles: true, Draw: func(p mesh.Pen, _ *rand.Rand) { p.At(0, 0.4, 0).Ball(0.5, gold) }}
	lamp = &stage.Prop{
		Draw:   func(p mesh.Pen, _ *rand.Rand) { p.Rod(6, 0.1, 2.2, night); p.At(0, 2.4, 0).Glow().Pebble(0.3, gold) },
		Lights: []stage.Lamp{{At: space.Up(2.4), Radius: 1, Color: gold}},
	}
	house = &stage.Prop{Draw: func(p mesh.Pen, _ *rand.Rand) {
		for storey := range 12 {
			p.At(0, float32(storey), 0).Taper(7, 1, 7, 0.9, paper)
		}
	}}
)

// dressed returns a winding stage of over 120 floors and 600 props, in every look.
func dressed() *stage.Stage {
	p := planOf(nil)
	for i := range 24 {
		surface := surfaceOf(stage.Pattern(i)%stage.Plain, stage.Edge(i)%stage.NoEdge, stage.Underside(i)%stage.NoUnderside)
		p.Here().Zone.Ground = surface
		side := float32(1 - i%2*2)
		path, round := p.Path(7, 14), p.Round(14+float32(i%3)*7)
		bend := p.Bend(6, 14, side*80, float32(i%2)*3)
		p.Stairs(6, 7, 2)
		p.Gap(0, 0, 2).Round(6)
		p.Gap(0, 0, 2)
		path.Line(lamp, 0.8, 5)
		round.Line(tree, 1.5, 4.5)
		bend.Line(bush, 0.8, 3)
		p.Scenery(house, path.Spot(10, 0), 1)
	}
	return p.Finish()
}

// behind returns the game's view of a spot.
func behind(at space.Spot, zone *stage.Zone, time float32) Viewpoint {
	return Viewpoint{Eye: at.Place(0, 4.3, -7.4), Focus: at.Place(0, 2.6, 0), Hero: at.At, Zone: zone, Time: time}
}

func frame(set *Set, world *draw.World, from Viewpoint) {
	world.Models = world.Models[:0]
	set.Look(world, from)
	set.Draw(world)
}

// inPicture counts a model's triangles that face the eye and are not beyond a side of the picture, as the renderer does.
func inPicture(world *draw.World, m draw.Model) (count int) {
	camera := world.Camera(draw.Stage.W, draw.Stage.H).Mul4(m.Place)
	eye := mgl32.TransformCoordinate(world.Eye, m.Place.Inv())
	for triangle := range slices.Chunk(m.Mesh.Vertices, 3) {
		a := triangle[0].At
		if triangle[1].At.Sub(a).Cross(triangle[2].At.Sub(a)).Dot(eye.Sub(a)) <= 0 {
			continue
		}
		beyondAll := 0b1111
		for _, vertex := range triangle {
			clip, beyond := camera.Mul4x1(vertex.At.Vec4(1)), 0
			for side, x := range [...]float32{clip[0], -clip[0], clip[1], -clip[1]} {
				if x > clip[3] {
					beyond |= 1 << side
				}
			}
			beyondAll &= beyond
		}
		if beyondAll == 0 {
			count++
		}
	}
	return count
}

func TestADressedStageKeepsToItsBudget(t *testing.T) {
	const mostTriangles, mostOfFloors, mostModels, mostBytes = 14000, 5500, 120, 25 << 20
	level := dressed()
	if len(level.Floors) < 120 || len(level.Props) < 600 {
		t.Fatalf("the stage has only %d floors and %d props", len(level.Floors), len(level.Props))
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	set := New(level)
	runtime.ReadMemStats(&after)
	bytes := after.TotalAlloc - before.TotalAlloc
	var world draw.World
	var triangles, ofFloors, models int
	for _, floor := range level.Floors {
		frame(set, &world, behind(floor.Middle(), floor.Area.Zone, 0))
		var all, floors int
		for _, m := range world.Models {
			count := inPicture(&world, m)
			all += count
			if slices.ContainsFunc(set.floors, func(f builtFloor) bool { return f.near == m.Mesh || f.far == m.Mesh }) {
				floors += count
			}
		}
		triangles, ofFloors, models = max(triangles, all), max(ofFloors, floors), max(models, len(world.Models))
	}
	t.Logf("at most %d triangles, %d of floors, and %d models; %d MB to build", triangles, ofFloors, models, bytes>>20)
	if triangles > mostTriangles || ofFloors > mostOfFloors || models > mostModels || bytes > mostBytes {
		t.Error("that is over the budget")
	}

	var time float32
	allocations := testing.AllocsPerRun(len(level.Props)/4, func() {
		time += 0.25
		frame(set, &world, behind(level.Props[int(time*4)].Spot, level.Areas[0].Zone, time))
	})
	if allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func BenchmarkNew(b *testing.B) {
	level := dressed()
	for b.Loop() {
		New(level)
	}
}

func TestTheAirEasesToTheNextZone(t *testing.T) {
	p := planOf(surfaceOf(stage.Plain, stage.Kerb, stage.Rock))
	at, day := p.Path(6, 6).Middle(), p.Here().Zone
	dusk := &stage.Zone{Air: stage.Air{Zenith: night, Horizon: draw.Hex(0x6A2C94)}}
	set := New(p.Finish())
	var world draw.World
	frame(set, &world, behind(at, day, 5))
	if world.Fog != day.Air.Horizon {
		t.Fatalf("the first frame's fog is %v", world.Fog)
	}
	// Martin steps back once before he goes on.
	for tick := 1; tick <= 4*60*airChange; tick++ {
		was, zone := world.Fog, dusk
		if tick > 40 && tick < 60 {
			zone = day
		}
		frame(set, &world, behind(at, zone, 5+float32(tick)/60))
		if space.Abs(float32(world.Fog.G)-float32(was.G)) > 3 {
			t.Fatalf("the fog jumps from %v to %v in tick %d", was, world.Fog, tick)
		}
	}
	if world.Fog != dusk.Air.Horizon {
		t.Errorf("the fog ends as %v", world.Fog)
	}
}

func TestMotesAreLeftOutWhenCalm(t *testing.T) {
	level := everyShape(surfaceOf(stage.Plain, stage.Kerb, stage.Rock))
	set := New(level)
	var world draw.World
	for _, isCalm := range []bool{false, true} {
		from := behind(level.Floors[0].Middle(), level.Areas[0].Zone, 3)
		from.IsCalm = isCalm
		frame(set, &world, from)
		if slices.ContainsFunc(world.Models, func(m draw.Model) bool { return m.Mesh == set.flocks[stage.Petals] }) == isCalm {
			t.Errorf("motes are wrong when calm is %v", isCalm)
		}
	}
}

func TestABrushedPropWobblesOnceAndSettles(t *testing.T) {
	p := planOf(surfaceOf(stage.Plain, stage.Kerb, stage.Rock))
	path := p.Path(8, 12).Stand(bush, 0, 3, 0)
	set := New(p.Finish())
	var world draw.World
	for _, step := range []struct {
		along, time         float32
		isHeard, isOnItsOwn bool
	}{{0, 0, false, false}, {2.4, 1, true, true}, {2.6, 1.1, false, true}, {2.6, 3, false, false}, {0, 4, false, false}, {3, 5, true, true}} {
		frame(set, &world, behind(path.Spot(0, step.along), path.Area.Zone, step.time))
		isOnItsOwn := slices.ContainsFunc(world.Models, func(m draw.Model) bool { return m.Mesh == set.props[0].mesh })
		isBaked := slices.ContainsFunc(world.Models, func(m draw.Model) bool { return m.Mesh == set.clusters[0].mesh })
		isHeard := set.Brushed()
		if isHeard != step.isHeard || isOnItsOwn != step.isOnItsOwn || isBaked == isOnItsOwn {
			t.Errorf("at %v s it is heard: %v, on its own: %v, baked: %v", step.time, isHeard, isOnItsOwn, isBaked)
		}
	}
}

func TestOnlyALandmarkShowsBeyondTheFog(t *testing.T) {
	p := planOf(surfaceOf(stage.Plain, stage.Kerb, stage.Rock))
	at := p.Path(6, 6).Middle()
	p.Landmark(&stage.Prop{Draw: house.Draw, IsLandmark: true}, at.Moved(0, 0, 350), 12)
	p.Scenery(house, at.Moved(20, 0, 350), 1)
	set := New(p.Finish())
	var world draw.World
	frame(set, &world, behind(at, p.Here().Zone, 0))
	if !slices.ContainsFunc(world.Models, func(m draw.Model) bool { return m.Mesh == set.props[0].mesh && m.Distant }) {
		t.Error("the landmark is not drawn clear of the fog")
	}
	if slices.ContainsFunc(world.Models, func(m draw.Model) bool { return m.Mesh == set.clusters[0].mesh }) {
		t.Error("a house is drawn beyond the fog")
	}
}
