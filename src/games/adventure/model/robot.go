package model

import (
	"cmp"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/ui"
	"compuclick/src/wardrobe"
)

// RobotPose is what the robot is doing.
type RobotPose struct {
	// Time is in seconds. Pace and Point, which is ahead and to its right, each run from 0 to 1.
	Time, Pace, Point float32
	Mood              ui.Mood
}

// Robot is a pupil's own robot, about 0.9 m tall. It hovers just above its place, and its pet follows it.
type Robot struct {
	body, arm func() *draw.Mesh
	heads     [robotBlinking + 1]func() *draw.Mesh
	// back, propeller and pet may be nil.
	back, propeller, pet func() *draw.Mesh
	moveBack             func(Pose) mgl32.Mat4
}

// The robot is drawn in the units of its picture in the shop, where a head is 84 by 64. Heights are
// from its place.
const (
	robotUnit                      = 0.0072
	robotNeck, robotShoulderHeight = 60, 50
	robotBlinking                  = ui.Asleep + 1
)

var (
	robotBackHinge = vec{0, 56, -16}
	silverShell    = hex(0xC5CEE6)
)

// robots holds each robot that has been asked for, since a mesh is known by its address.
var robots = struct {
	sync.Mutex
	of map[wardrobe.Look]*Robot
}{of: map[wardrobe.Look]*Robot{}}

// RobotOf returns a player's robot as they have dressed it, from game.Setup's PlayerID and Options.
func RobotOf(playerID string, options game.Options) *Robot {
	return robotLike(wardrobe.OutfitOf(playerID, options).Look())
}

// SparksOf returns the colours that a player's right answers throw. The caller must not change them.
func SparksOf(options game.Options) []draw.Color { return wardrobe.OutfitOf("", options).Sparks() }

func robotLike(look wardrobe.Look) *Robot {
	robots.Lock()
	defer robots.Unlock()
	if robots.of[look] == nil {
		robots.of[look] = newRobot(look)
	}
	return robots.of[look]
}

// robotPart returns a mesh that is drawn in the robot's units, or nil for no shapes.
func robotPart(shapes func(pen)) func() *draw.Mesh {
	if shapes == nil {
		return nil
	}
	return sculpt.Smooth(func(p pen) { shapes(p.Scale(robotUnit)) })
}

func newRobot(look wardrobe.Look) *Robot {
	neckwear := robotNeckwear[look.Neck]
	r := &Robot{
		body: robotPart(func(p pen) {
			drawRobotsBody(p, look)
			if neckwear.fixed != nil {
				neckwear.fixed(p)
			}
		}),
		arm: robotPart(func(p pen) {
			p.Lathe(4, silverShell, 4, -22, 4, 0)
			p.At(0, -26, 0).Pebble(9, look.Trim)
		}),
		back: robotPart(neckwear.moving), moveBack: neckwear.move,
		pet: robotPart(petShapes(look.Pet)),
	}
	if look.Hat == "propeller" {
		r.propeller = robotPart(drawPropeller)
	}
	for mood := range r.heads {
		r.heads[mood] = robotPart(func(p pen) { drawRobotsHead(p.At(0, robotHeadHalf, 0), look, ui.Mood(mood)) })
	}
	return r
}

func drawRobotsBody(p pen, look wardrobe.Look) {
	trunk := p.Stretch(1, 1, 0.85)
	trunk.Lathe(8, look.Trim, 12, 16, 10, 23)
	sculpt.Shaded(trunk, 8, look.Bottom, look.Top, 10, 23, 23, 33, 23, 52, 10, 63)
	chest := p.At(0, 42, 18.6).Glow()
	sculpt.Oval(chest, 9.5, 9.5, ui.Night)
	sculpt.Flat(chest.At(0, 0, 0.6), look.Glow, robotBadges[look.Badge]()...)
}

var robotFlame = robotPart(func(p pen) { drawJetFlame(p, 10, 26, Cyan, Blue) })

// robotArms is how far each mood lifts the arms: outward and then forward, in radians.
var robotArms = [...][2]float32{
	ui.Calm: {0.55, 0}, ui.Happy: {1.7, 0.5}, ui.Worried: {0.1, 1.7}, ui.Sorry: {0.25, 0.2}, ui.Asleep: {0.2, 0},
}

// Draw adds the robot and its pet. like gives its place, tint and sheerness.
func (r *Robot) Draw(world *draw.World, like draw.Model, pose RobotPose) {
	t, mood, place := pose.Time, min(pose.Mood, ui.Asleep), like.Place
	put := func(mesh *draw.Mesh, at mgl32.Mat4) {
		like.Mesh, like.Place = mesh, at
		world.Add(like)
	}
	joint := func(at, turn vec) mgl32.Mat4 { return jointAt(at.Mul(robotUnit), turn) }
	lift, nod, shake := robotsManner(mood, t)
	const middle = 60
	body := place.Mul4(joint(vec{0, middle + lift, 0}, vec{0.5 * pose.Pace, 0, 0.06 * Wave(t*0.35)})).Mul4(joint(vec{0, -middle, 0}, vec{}))
	head := body.Mul4(joint(vec{0, robotNeck, 0}, nod.Add(vec{-0.4 * pose.Pace, 0, 0})))
	face := mood
	if mood == ui.Calm && isBlinking(t+1) {
		face = robotBlinking
	}
	put(r.body(), body)
	put(r.heads[face](), head)
	for _, side := range [...]float32{-1, 1} {
		turn := vec{0.9*pose.Pace - robotArms[mood][1], 0, -side * (robotArms[mood][0] + shake)}
		reach := float32(1)
		if side > 0 {
			turn = turn.Mul(1 - pose.Point).Add(vec{-1.6 - 0.5*pose.Pace, 0.85, 0}.Mul(pose.Point))
			reach += pose.Point * (1.2 + 0.25*Wave(t*2))
		}
		put(r.arm(), body.Mul4(joint(vec{side * 22, robotShoulderHeight, 0}, turn)).Mul4(mgl32.Scale3D(1, reach, 1)))
	}
	put(robotFlame(), body.Mul4(Stretched(vec{0, 18 * robotUnit, 0}, 0, vec{1, (1 + pose.Pace) * (1 + 0.15*Wave(t*7)), 1})))
	if r.back != nil {
		put(r.back(), body.Mul4(joint(robotBackHinge, vec{})).Mul4(r.moveBack(Pose{Time: t, Pace: pose.Pace, Airborne: 0.5, Rising: 1})))
	}
	if r.propeller != nil {
		put(r.propeller(), head.Mul4(joint(vec{0, 2*robotHeadHalf + propellerHeight, 0}, vec{0, 14 * t, 0})))
	}
	if r.pet != nil {
		lag, _, _ := robotsManner(mood, t-0.3)
		put(r.pet(), place.Mul4(joint(vec{petOffset, 8 + lag, -20 - 50*pose.Pace}, vec{0.3 * pose.Pace, 0.4 * Wave(t*0.2), 0.1 * Wave(t*0.5)})))
	}
}

// robotsManner returns how a mood bobs the robot, turns its head and shakes its arms.
func robotsManner(mood ui.Mood, time float32) (lift float32, nod vec, shake float32) {
	bob := 6 * Wave(time*0.7)
	switch mood {
	case ui.Happy:
		return 20 * hopAt(time*2.2), vec{-0.15, 0, 0.2 * Wave(time*1.1)}, 0.3 * Wave(time*2.2)
	case ui.Worried:
		return bob, vec{0, 0.3 * Wave(time*1.4), 0}, 0.1 * Wave(time*2.8)
	case ui.Sorry:
		return bob/2 - 5, vec{0.25, 0, 0.1}, 0
	case ui.Asleep:
		return 4*Wave(time*0.3) - 6, vec{0.25, 0, 0.25}, 0
	default:
		return bob, vec{0.05 * Wave(time*0.7-0.2), 0.2 * Wave(time*0.17), 0}, 0.14 * Wave(time*0.7-0.2)
	}
}

// The head's half height, and how far forward its screen is.
const robotHeadHalf, robotScreen = 32, 27

func drawRobotsHead(p pen, look wardrobe.Look, mood ui.Mood) {
	drawRobotsShell(p, look)
	screen := p.At(0, -2, robotScreen+0.8).Glow()
	drawRobotsFace(screen, look, mood)
	if wear := robotFaceWear[look.Face]; wear != nil {
		wear(p.At(0, 1, robotScreen+3))
	}
	if !look.HidesEars {
		pair(func(side float32) { robotEars[look.Ears](p, side, look) })
	}
	top := p.At(0, robotHeadHalf, 0)
	if hat := robotHats[look.Hat]; hat != nil {
		hat(top)
	} else {
		robotAntennas[look.Antenna](top.Sway(0.15), look)
	}
}

// drawRobotsShell gives the head's outline depth, with a screen in front and its paint all round.
func drawRobotsShell(p pen, look wardrobe.Look) {
	half := robotHeadOutlines[look.Head]
	outline := append([]float32(nil), half...)
	for i := len(half) - 2; i >= 0; i -= 2 {
		outline = append(outline, -half[i], half[i+1])
	}
	paint := robotPaints[look.Paint]
	rings := [...]struct{ scale, z float32 }{{0.74, -28}, {1, -15}, {1, 20}, {0.82, robotScreen}}
	for i := 0; i < len(outline); i += 2 {
		next := (i + 2) % len(outline)
		color := look.Bottom.Mix(look.Top, mgl32.Clamp(0.5+(outline[i+1]+outline[next+1])/(4*robotHeadHalf), 0, 1))
		fromChin := min(next, len(outline)-next) / 2
		color = cmp.Or(paint.sides[fromChin], color)
		at := func(point, ring int) vec {
			return vec{outline[point] * rings[ring].scale, outline[point+1] * rings[ring].scale, rings[ring].z}
		}
		for ring := range len(rings) - 1 {
			p.Quad(at(i, ring), at(next, ring), at(next, ring+1), at(i, ring+1), color, color)
		}
	}
	sculpt.Flat(p.At(0, 0, robotScreen).Stretch(0.82, 0.82, 1).Glow(), ui.Raised, outline...)
	back := p.Turn(180).At(0, 0, 28)
	sculpt.Flat(back.Stretch(0.74, 0.74, 1), look.Bottom.Mix(look.Top, 0.5), outline...)
	if paint.back != nil {
		paint.back(back.At(0, 0, 0.8))
		return
	}
	for i := range 3 { // vents
		back.At(0, 9*float32(i-1), 0.8).Panel(30, 4, look.Trim)
	}
}

func drawRobotsFace(p pen, look wardrobe.Look, mood ui.Mood) {
	line := func(p pen, points ...float32) { sculpt.Stroke(p, 4, look.Glow, points...) }
	pair(func(side float32) {
		eye := p.At(side*14, 6, 0)
		p.At(side*22, -7, 0).Panel(7, 4, hex(0xE0707A))
		switch mood {
		case ui.Happy:
			line(eye.At(0, -3, 0), sculpt.Arc(4, 6.5, 8, 0, 180)...)
		case ui.Asleep, robotBlinking:
			line(eye, sculpt.Arc(4, 6.5, 4, 180, 360)...)
		case ui.Worried, ui.Sorry:
			sculpt.Stroke(eye, 2.6, look.Glow, -side*5, 12, side*6, 8)
			robotEyes[look.Eyes](eye.At(0, -2, 0).Scale(0.85), look.Glow)
		default:
			robotEyes[look.Eyes](eye, look.Glow)
		}
	})
	mouth := p.At(0, -10, 0)
	switch mood {
	case ui.Happy:
		sculpt.Flat(mouth.At(0, 4, 0), look.Glow, sculpt.Arc(6, 11, 13, 180, 360)...)
	case ui.Worried:
		sculpt.Hoop(mouth.At(0, -2, 0), 6, 3, 6.5, look.Glow)
	case ui.Sorry:
		line(mouth.At(0, -8, 0), sculpt.Arc(4, 9, 8, 30, 150)...)
	case ui.Asleep:
		line(mouth, -4, -2, 4, -2)
	default:
		line(mouth.At(0, 6, 0), sculpt.Arc(5, 11, 10, 215, 325)...)
	}
}
