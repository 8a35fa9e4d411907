package dragon

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

const (
	// The spine is joints from the head to the tail. Those behind the neck go once round the arena.
	joints, neckJoints = 54, 8
	jointAngle         = fullTurn / (joints - neckJoints - 1)
	bodyRadius         = 1.05
	// These are the shares of the way that a pose, and then each joint, covers in a tick.
	poseShare, jointShare = 0.07, 0.35
	// fastestTurn is in radians a second round the arena.
	fastestTurn = 3.4
)

// pose is the shape of a body, which always lies round the middle of the arena.
type pose struct {
	// radius and lift are of its ring, and swell is the height of the waves that run along it.
	radius, lift, swell float32
	// flight, from 0 to 1, makes it huge and sends it in loops. rear bends its neck in to its head's own place.
	flight, rear float32
	// jaw is how far its mouth is open.
	jaw float32
}

// serpent is the dragon's body, or its twin's.
type serpent struct {
	middle sim.Vec
	// rest is its pose on the rim, and aside the angle by which it keeps clear of the other.
	rest  pose
	aside space.Angle

	pose
	// angle is its head's round the arena, and is never wrapped.
	angle space.Angle
	// head is where its head is while it rears.
	head           sim.Vec
	facing, bowing space.Angle
	clock          float32
	spine          [joints]space.Body
	girths         [joints]float32
	// shy is a place behind Martin, near which it ducks so as not to hide him.
	shy  sim.Vec
	dive dive
	coil coil
}

// at returns a point by its angle round the arena, its distance from the middle and its height.
func (s *serpent) at(angle space.Angle, radius, height float32) sim.Vec {
	return space.Spot{At: s.middle, Yaw: angle}.Place(0, height, radius)
}

func sine(angle space.Angle) float32 { return model.Wave(angle / fullTurn) }

// ease moves a value a share of the way to another, and does arrive.
func ease(value *float32, to, share float32) {
	const nearEnough = 1e-3
	*value += (to - *value) * share
	if space.Abs(to-*value) < nearEnough {
		*value = to
	}
}

// slither turns its ring until its head is at an angle.
func (s *serpent) slither(to space.Angle) {
	const share, most = 0.09, fastestTurn * sim.Tick
	s.angle += mgl32.Clamp(share*space.Turn(s.angle, to), -most, most)
}

// move eases it a tick toward a pose, with its head at a place and looking at another.
func (s *serpent) move(to pose, head, gaze sim.Vec) {
	const quickShare = 0.16
	s.clock += sim.Tick
	ease(&s.radius, to.radius, poseShare)
	ease(&s.lift, to.lift, poseShare)
	ease(&s.swell, to.swell, poseShare)
	ease(&s.flight, to.flight, poseShare)
	ease(&s.rear, to.rear, quickShare)
	ease(&s.jaw, to.jaw, quickShare)
	s.head = space.Toward(s.head, head, quickShare)
	s.bend(jointShare)

	way := space.Unit(space.Toward(space.Unit(s.spine[0].At.Sub(s.spine[1].At)), space.Unit(gaze.Sub(s.head)), s.rear))
	s.facing += space.Turn(s.facing, space.YawOf(way)) * quickShare
	ease(&s.bowing, -way[1], quickShare)
}

// bend moves each joint a share of the way to its place.
func (s *serpent) bend(share float32) {
	const tailJoints, flightGrowth, neckPull = 9, 0.7, 5
	var places [joints]sim.Vec
	for i := range places {
		angle := s.angle - float32(i)*jointAngle
		girth := bodyRadius * (1 + flightGrowth*s.flight) * min(0.45+0.55*float32(joints-1-i)/tailJoints, 1)
		places[i], girth = s.coil.shape(s, angle, s.dive.shape(s, angle, s.onRing(angle)), girth)
		ease(&s.girths[i], girth, share)
	}
	root := places[neckJoints]
	out := root.Add(space.Unit(root.Sub(places[neckJoints+1])).Mul(neckPull)).Add(space.Up(neckPull))
	nape := space.Spot{At: s.head, Yaw: s.facing}.Place(0, 1, -neckPull-1)
	for i := range neckJoints {
		reared := mgl32.CubicBezierCurve3D(float32(i)/neckJoints, s.head, nape, out, root)
		places[i] = space.Toward(places[i], reared, s.rear)
	}
	for i := range s.spine {
		s.spine[i].MoveTo(space.Toward(s.spine[i].At, places[i], share))
	}
}

// onRing returns where its body passes an angle when it is not attacking.
func (s *serpent) onRing(angle space.Angle) sim.Vec {
	const waves, waveSpeed = 7, 2.4
	wave := sine(waves*angle + waveSpeed*s.clock)
	radius, height := s.radius, s.lift+s.swell*(1+wave)/2
	if s.flight > 0 {
		radius += 3 * s.flight * sine(2.5*angle)
		height += s.flight * (3.6*sine(1.5*angle) + 2.2*sine(4*angle))
	}
	at := s.at(angle, radius, height)
	if !s.coil.isOn && s.lift < 2 {
		const ducked, farthest, slope = -1.1, 12, 6
		at[1] += min(s.middle[1]+ducked-at[1], 0) * space.Smooth((farthest-space.Apart(at, s.shy))/slope)
	}
	return at
}

// snout returns its head's place and heading.
func (s *serpent) snout() space.Spot { return space.Spot{At: s.spine[0].At, Yaw: s.facing} }
