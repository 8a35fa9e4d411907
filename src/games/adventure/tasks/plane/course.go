package plane

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/space"
)

// The line of a course, in metres.
const (
	nodeSpacing = 0.5
	// The loop starts loopAfter the word, and comes down loopAdvance further on.
	loopAfter, loopRadius, loopAdvance = 8, 5.5, 5
	// ringLift is how far above the plane a ring's middle is.
	ringLift = 1.1
	fullTurn = 4 * space.QuarterTurn
)

// node is a point of a course.
type node struct {
	space.Spot
	// track is what the camera follows. It leaves out the loop.
	track space.Vec
	// pitch raises the nose, and bend is the turn to the right in a metre.
	pitch, bend space.Angle
	// looping is 1 in the loop, and falls to 0 on each side of it. room is the share of its width that the way has.
	looping, room float32
}

func (n node) place(right, up float32) space.Vec { return n.Place(right, up, 0) }

// course is the plane's way, as nodes that are nodeSpacing apart.
type course []node

func (c course) length() float32 { return float32(len(c)-1) * nodeSpacing }

// at returns the point that many metres along.
func (c course) at(metres float32) node {
	steps := mgl32.Clamp(metres, 0, c.length()) / nodeSpacing
	index := min(int(steps), len(c)-2)
	a, b, share := c[index], c[index+1], steps-float32(index)
	return node{
		Spot:  space.Spot{At: space.Toward(a.At, b.At, share), Yaw: mixAngles(a.Yaw, b.Yaw, share)},
		track: space.Toward(a.track, b.track, share), pitch: mixAngles(a.pitch, b.pitch, share),
		bend: mix(a.bend, b.bend, share), looping: mix(a.looping, b.looping, share), room: mix(a.room, b.room, share),
	}
}

// coursePen draws a course.
type coursePen struct {
	nodes course
	tip   space.Spot
	// loopFrom and loopTo are in metres along.
	loopFrom, loopTo float32
}

func (p *coursePen) start(at space.Spot) { p.nodes, p.tip = course{{Spot: at, track: at.At}}, at }

func (p *coursePen) metres() float32 { return p.nodes.length() }

// curve goes to a spot, weaving by swerve to each side. It rises by swoop and then dips.
func (p *coursePen) curve(to space.Spot, swerve, swoop float32) {
	const handleShare, swell = 0.36, 1.3
	from := p.tip
	handle := handleShare * space.Apart(from.At, to.At)
	p.trace(to, func(share float32) (at, track space.Vec) {
		at = mgl32.CubicBezierCurve3D(share, from.At, from.Place(0, 0, handle), to.Place(0, 0, -handle), to.At)
		hump := sine(share) * sine(share)
		right, up := swerve*hump*(1-share), swoop*(swell*sine(share)*sine(2*share)+hump/2)
		at = space.Spot{At: at, Yaw: mixAngles(from.Yaw, to.Yaw, share)}.Place(right, up, 0)
		return at, at
	})
}

func (p *coursePen) loop() {
	from := p.tip
	p.loopFrom = p.metres()
	p.trace(from.Moved(0, 0, loopAdvance), func(share float32) (at, track space.Vec) {
		track = from.Place(0, 0, loopAdvance*share)
		return space.Spot{At: track, Yaw: from.Yaw}.Place(0, loopRadius*(1-sine(2*share+0.5)), loopRadius*sine(2*share)), track
	})
	p.loopTo = p.metres()
}

// trace adds nodes along a line, which is given from a share of 0 to 1.
func (p *coursePen) trace(to space.Spot, line func(share float32) (at, track space.Vec)) {
	const steps = 400
	before, _ := line(0)
	for i := range steps {
		at, track := line(float32(i+1) / steps)
		last := p.nodes[len(p.nodes)-1]
		for ; at.Sub(last.At).Len() >= nodeSpacing; last = p.nodes[len(p.nodes)-1] {
			next := last.At.Add(space.Unit(at.Sub(last.At)).Mul(nodeSpacing))
			way, yaw := at.Sub(before), space.YawOf(track.Sub(last.track))
			pitch := space.YawOf(space.Vec{way[1], 0, way.Dot(space.Heading(yaw))})
			p.nodes = append(p.nodes, node{Spot: space.Spot{At: next, Yaw: yaw}, track: track.Add(next.Sub(at).Mul(flat(at, track))), pitch: pitch})
		}
		before = at
	}
	p.tip = to
}

// flat returns 1 where the track is the course itself, and else 0.
func flat(at, track space.Vec) float32 {
	if at == track {
		return 1
	}
	return 0
}

// finish works out the bends, and narrows the way at the pads and the loop.
func (p *coursePen) finish() course {
	const narrowing, bendReach = 10, 3
	c := p.nodes
	for i := range c {
		n, metres := &c[i], float32(i)*nodeSpacing
		n.bend = space.Turn(c.at(metres-bendReach).Yaw, c.at(metres+bendReach).Yaw) / (2 * bendReach)
		if p.loopTo > 0 {
			n.looping = 1 - space.Smooth(max(p.loopFrom-metres, metres-p.loopTo)/narrowing)
		}
		n.room = min(space.Smooth(min(metres, c.length()-metres)/narrowing), 1-n.looping)
	}
	return c
}

// sine returns that of some half turns.
func sine(halfTurns float32) float32 { return float32(math.Sin(math.Pi * float64(halfTurns))) }

func mix(from, to, share float32) float32 { return from + (to-from)*share }

func mixAngles(from, to space.Angle, share float32) space.Angle {
	return from + space.Turn(from, to)*share
}
