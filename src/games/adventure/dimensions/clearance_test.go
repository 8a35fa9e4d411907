package dimensions

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
)

// Martin's body is from kneeHeight to overhead above a floor, and edgeInset inside its edge, in metres.
const kneeHeight, overhead, edgeInset = 0.5, 2, 0.4

// walkway is a floor, at one end of its travel.
type walkway struct {
	space.Shape
	bounds
	floor *stage.Floor
}

func walkwaysOf(s *stage.Stage) (all []walkway) {
	for _, floor := range s.Floors {
		for _, moved := range slices.Compact([]space.Vec{{}, floor.Travel.Mul(0.5), floor.Travel}) {
			shape, reach, slope := floor.Shape, floor.Reach(), space.Abs(floor.Rise)/2
			shape.At = shape.At.Add(moved)
			body := bounds{shape.At.Add(space.Vec{-reach, kneeHeight - slope, -reach}), shape.At.Add(space.Vec{reach, overhead + slope, reach})}
			all = append(all, walkway{shape, body, floor})
		}
	}
	return all
}

// intrusion returns the square metres of a prop that Martin can walk through on a floor, and a point of them.
func intrusion(prop *drawnProp, way *walkway, solids []space.Shape) (area float32, where space.Vec) {
	const spacing, nearSolid = 0.4, 0.7
	for i := range prop.triangles {
		face := &prop.triangles[i]
		if face.isSoft || !boundsOf(*face).meets(way.bounds) {
			continue
		}
		face.sample(spacing, func(at space.Vec, its float32) {
			if !way.meets(bounds{at, at}) {
				return
			}
			outside, top := way.Measure(at)
			isGuarded := func(solid space.Shape) bool {
				return solid.Under(at, nearSolid) && solid.At[1] > top+stage.StepHeight && solid.At[1]-solid.Thickness < top+overhead
			}
			if outside < -edgeInset && at[1] > top+kneeHeight && at[1] < top+overhead && !slices.ContainsFunc(solids, isGuarded) {
				area, where = area+its, at
			}
		})
	}
	return area, where
}

func TestMartinCannotWalkThroughAProp(t *testing.T) {
	const small, unnoticed = 2, 0.6 // metres from corner to corner, and square metres
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		var solids []space.Shape
		for _, placed := range s.Props {
			for _, solid := range placed.Solids {
				solids = append(solids, solid.Within(placed.Spot, placed.Scale))
			}
		}
		for _, floor := range s.Floors {
			solids = append(solids, floor.Shape)
		}
		ways := walkwaysOf(s)
		for _, prop := range drawProps(s) {
			for _, way := range ways {
				if prop.Wobbles || prop.size() < small || !prop.meets(way.bounds) {
					continue
				}
				if area, where := intrusion(&prop, &way, solids); area > unnoticed {
					across, along := way.Local(where)
					t.Errorf("%v puts %.1f m² in his way in %s, floor %d, %.1f across and %.1f along",
						&prop, area, way.floor.Area.Name, slices.Index(way.floor.Area.Floors, way.floor)+1, across, along)
				}
			}
		}
	})
}

func TestTheCameraIsSeldomInsideAProp(t *testing.T) {
	const large, every, longest = 6, game.Second / 4, game.Second / 2
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		props := slices.DeleteFunc(drawProps(s), func(prop drawnProp) bool { return prop.size() < large })
		inside, areas := make([]game.Ticks, len(props)), make([]stage.AreaName, len(props))
		run := bot.NewRun(bot.SetupOf(s, 1), sim.Checkpoint{}, bot.Expert)
		for run.Outcome != sim.Cleared {
			if err := run.Play(); err != nil {
				t.Fatal(err)
			}
			if run.Now%every != 0 {
				continue
			}
			for i := range props {
				if props[i].holds(run.Camera.Eye.At) {
					inside[i], areas[i] = inside[i]+every, run.Here.Name
				}
			}
		}
		for i, ticks := range inside {
			if ticks > longest {
				t.Errorf("it is inside %v for %d ticks, last in %s", &props[i], ticks, areas[i])
			}
		}
	})
}

// drawGadget returns the triangles of a gadget at rest. A screen turns to Martin, so it has those of every heading.
func drawGadget(seen *view.View, index int) (all []triangle) {
	const widest = 20 // metres; a boss that looms is meant to be among the scenery
	drawer, isDrawn := seen.Gadgets[index].(view.Drawer)
	at, radius := seen.Stage.Gadgets[index].Where()
	if !isDrawn || radius > widest {
		return nil
	}
	world := &draw.World{View: draw.View{Eye: at.Add(space.Vec{0, 4, -20}), Focus: at, FogFar: 200}}
	drawer.Draw(view.Scene{View: seen, Into: world})
	turns := []space.Angle{0}
	if _, isScreen := seen.Stage.Gadgets[index].(*gadgets.Monitor); isScreen {
		turns = append(turns, space.QuarterTurn/2, space.QuarterTurn, -space.QuarterTurn/2)
	}
	for _, turn := range turns {
		about := mgl32.Translate3D(at.Elem()).Mul4(mgl32.HomogRotate3DY(turn)).Mul4(mgl32.Translate3D(at.Mul(-1).Elem()))
		for _, part := range world.Models {
			if part.Sheer == 0 && part.Finish == draw.Painted && !part.Facing {
				all = append(all, trianglesOf(part.Mesh, about.Mul4(part.Place))...)
			}
		}
	}
	return all
}

// crossing returns a point of a gadget, above a height, whose edge goes through a prop.
func crossing(gadget []triangle, prop *drawnProp, above float32) (at space.Vec, crosses bool) {
	whole := boundsOf(gadget...)
	for i := range prop.triangles {
		face := &prop.triangles[i]
		if !boundsOf(*face).meets(whole) {
			continue
		}
		for _, own := range gadget {
			for k, from := range own.corners {
				if to := own.corners[(k+1)%3]; min(from[1], to[1]) > above && face.cuts(from, to) {
					return from, true
				}
			}
		}
	}
	return at, false
}

func TestNoPropCutsThroughAGadget(t *testing.T) {
	const ankle = 0.3
	eachStage(t, func(t *testing.T, s *stage.Stage) {
		t.Helper()
		props, drawn := drawProps(s), 0
		seen := view.New(sim.New(bot.SetupOf(s, 1), sim.Checkpoint{}), nil, game.Seed(1).Stream(0))
		for i, gadget := range s.Gadgets {
			triangles := drawGadget(seen, i)
			if len(triangles) == 0 {
				continue
			}
			drawn++
			foot, _ := gadget.Where()
			whole := boundsOf(triangles...)
			for _, prop := range props {
				if !prop.meets(whole) {
					continue
				}
				if at, crosses := crossing(triangles, &prop, foot[1]+ankle); crosses {
					t.Errorf("%v cuts at %.1f through the %T at %.1f, in %s", &prop, at, gadget, foot, areaNear(s, foot))
				}
			}
		}
		if drawn < len(s.Gadgets)*3/4 {
			t.Errorf("only %d of its %d gadgets were drawn", drawn, len(s.Gadgets))
		}
	})
}

func areaNear(s *stage.Stage, at space.Vec) stage.AreaName {
	return slices.MinFunc(s.Floors, func(a, b *stage.Floor) int { return int(10 * (a.Distance(at) - b.Distance(at))) }).Area.Name
}
