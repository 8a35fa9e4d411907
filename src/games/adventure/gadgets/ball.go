package gadgets

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

const (
	ballRadius = 0.65
	// A kick sends it at his own speed times kickGain, and a shot at shotSpeed.
	kickGain, leastKick, shotSpeed, kickHop = 1.9, 4, 12, 4
	// rollKeep is the share of its speed that a tick leaves, and bounceKeep the share that a bounce does.
	rollKeep, bounceKeep = 0.988, 0.7
	// A kick within helpCone of the goal or the skittles goes straight at them.
	helpCone = 0.55
	// It harms what it meets at bowlSpeed or more.
	bowlSpeed = 3
	// It goes home once it has been left alone this long.
	ballPatience = 10 * game.Second
)

// Football is a ball to kick or shoot about one floor.
type Football struct {
	site
	mesh func() *draw.Mesh
	// aims are its goal and its skittles.
	aims []sim.Vec
}

// Ball adds a beach ball.
func Ball(floor *stage.Floor, across, along float32) *Football {
	ball := &Football{site: siteOn(floor, across, along), mesh: beachBall}
	floor.Add(ball)
	return ball
}

// Looks gives it a mesh that is centred on the origin, with a radius of 1.
func (f *Football) Looks(shape func() *draw.Mesh) *Football {
	f.mesh = shape
	return f
}

var beachBall = BallOf(model.Red, model.White, model.Blue, model.White, model.Yellow, model.White)

// BallOf returns a ball with a segment of each colour.
func BallOf(colors ...draw.Color) func() *draw.Mesh {
	return sculpt.Smooth(func(p mesh.Pen) {
		const sides, rows = 12, 6
		point := func(side, row int) sim.Vec {
			up := space.Heading(math.Pi * float32(row) / rows)
			return space.Heading(2 * math.Pi * float32(side) / sides).Mul(up[0]).Sub(space.Up(up[2]))
		}
		for side := range sides {
			color := colors[side*len(colors)/sides]
			p.Quad(point(side+1, 1), point(side, 1), point(side, 0), point(side, 0), color, color)
			for row := 1; row < rows; row++ {
				p.Quad(point(side, row), point(side+1, row), point(side+1, row+1), point(side, row+1), color, color)
			}
		}
	})
}

// Where implements stage.Gadget.
func (f *Football) Where() (sim.Vec, float32) { return f.floor.At, f.floor.Reach() + ballRadius }

// Census implements stage.Gadget.
func (*Football) Census() stage.Census { return stage.Census{} }

// Start implements sim.GadgetRules.
func (f *Football) Start(*sim.World, sim.Keepsake) sim.Actor {
	return &ball{Football: f, foot: space.BodyAt(f.At), roll: mgl32.QuatRotate(1, sim.Vec{1, 0, 0}), isHome: true, touchedAt: never, homeAt: never}
}

// ball is a Football as it is now.
type ball struct {
	*Football
	foot     space.Body
	velocity sim.Vec
	roll     mgl32.Quat
	// isHome keeps it still, even on a slope, until it is touched.
	isHome, isLost              bool
	touchedAt, bowledAt, homeAt game.Ticks
}

var (
	kick   = &sim.Effect{Sound: "kick", Pixels: 3, Speed: 3, Colors: []draw.Color{ui.White}}
	vanish = &sim.Effect{Pixels: 6, Speed: 3, Colors: []draw.Color{ui.White}}
)

func (b *ball) middle() sim.Vec { return b.foot.At.Add(space.Up(ballRadius)) }

func (b *ball) Arrange(w *sim.World) {
	offer(w, b, b.middle(), ballRadius)
}

func (b *ball) Step(w *sim.World, _ sim.Controls) {
	const kickWait, lostDepth = game.Second / 4, 8
	pace := level(w.Hero.Velocity).Len()
	canKick := w.Now-b.touchedAt > kickWait && (pace > 1 || !b.isHome) // it may come home to where he stands
	if canKick && w.Hero.Touches(b.middle(), ballRadius) {
		b.send(w, w.Hero.At, max(pace*kickGain, leastKick))
	}
	if b.isHome {
		return
	}
	b.move(w)
	b.bowl(w)
	if w.Now-b.touchedAt > ballPatience || b.foot.At[1] < b.floor.Nearest(b.foot.At, 0)[1]-lostDepth {
		b.goHome(w)
	}
}

// Strike implements sim.Striker.
func (b *ball) Strike(w *sim.World, _ int, blow sim.Blow) bool {
	b.send(w, blow.From, shotSpeed)
	return false
}

func (b *ball) send(w *sim.World, from sim.Vec, speed float32) {
	kicked := space.YawOf(b.foot.At.Sub(from))
	yaw, least := kicked, float32(helpCone)
	for _, aim := range b.aims {
		toAim := space.YawOf(aim.Sub(b.foot.At))
		if off := space.Abs(space.Turn(kicked, toAim)); off < least {
			yaw, least = toAim, off
		}
	}
	b.velocity = space.Heading(yaw).Mul(speed).Add(space.Up(kickHop))
	b.isHome, b.touchedAt = false, w.Now
	w.TellAs(sim.Struck, b.middle(), kick)
}

func (b *ball) goHome(w *sim.World) {
	w.Show(vanish, b.middle())
	b.foot, b.velocity, b.isHome, b.isLost, b.homeAt = space.BodyAt(b.At), sim.Vec{}, true, false, w.Now
}

func (b *ball) move(w *sim.World) {
	const slack = 0.002
	b.velocity[1] -= sim.Gravity * sim.Tick
	free := b.foot.At.Add(b.velocity.Mul(sim.Tick))
	b.isLost = b.isLost || b.floor.IsBare && !b.floor.Under(free, 0)
	if b.isLost {
		b.foot.MoveTo(free)
		return
	}
	ground := w.PushOut(free, ballRadius, 2*ballRadius)
	_, ground[1] = b.floor.Measure(ground)
	if !b.floor.IsBare {
		ground = b.floor.Nearest(ground, ballRadius)
	}
	if push := level(ground.Sub(free)); push.Len() > slack {
		b.rebound(space.Unit(push))
	}
	if free[1] <= ground[1] {
		b.land(ground)
	}
	b.foot.MoveTo(sim.Vec{ground[0], max(free[1], ground[1]), ground[2]})
	if step := level(b.foot.At.Sub(b.foot.Was)); step.Len() > 0 {
		b.roll = mgl32.QuatRotate(step.Len()/ballRadius, space.Unit(sim.Vec{step[2], 0, -step[0]})).Mul(b.roll).Normalize()
	}
}

func (b *ball) rebound(away sim.Vec) {
	b.velocity = b.velocity.Sub(away.Mul((1 + bounceKeep) * min(b.velocity.Dot(away), 0)))
}

// land bounces it, slows it, and lets it run downhill.
func (b *ball) land(ground sim.Vec) {
	const rollingShare = 0.6
	_, along := b.floor.Local(ground)
	downhill := space.Heading(b.floor.Spot(0, along).Yaw).Mul(-b.floor.Rise / b.floor.Length)
	rising := -b.velocity[1] * bounceKeep * 0.7
	b.velocity = level(b.velocity).Mul(rollKeep).Add(downhill.Mul(rollingShare * sim.Gravity * sim.Tick))
	if rising > 1 {
		b.velocity[1] = rising
	}
}

// bowl strikes the bugs, crates and gongs that it runs into.
func (b *ball) bowl(w *sim.World) {
	const wait, skin = game.Second / 3, 0.2
	if level(b.velocity).Len() < bowlSpeed || w.Now-b.bowledAt < wait {
		return
	}
	meets := func(middle sim.Vec, radius float32) bool {
		return middle.Sub(b.middle()).Len() < radius+ballRadius+skin
	}
	for i := range w.Bugs {
		if bug := &w.Bugs[i]; bug.IsFoe() && meets(bug.Middle(), bug.Radius()) {
			b.bowledAt = w.Now
			w.Bowl(i, b.foot.Was)
		}
	}
	for _, target := range w.Targets() {
		if target.Kind == sim.Thing && target.Owner != b && meets(target.At, target.Radius) {
			b.bowledAt = w.Now
			target.Owner.Strike(w, target.Index, sim.Blow{From: b.foot.Was})
		}
	}
}

// Draw implements view.Drawer.
func (b *ball) Draw(s view.Scene) {
	middle := b.foot.Seen(s.Between).Add(space.Up(ballRadius))
	if !isSeen(s, middle, ballRadius) {
		return
	}
	size := ballRadius * space.Smooth(4*since(s, b.homeAt))
	s.Into.Add(draw.Model{Mesh: b.mesh(), Place: model.Place(middle, 0, size).Mul4(b.roll.Mat4())})
	s.Shadow(middle, size)
}
