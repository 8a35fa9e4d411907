package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// posture is where each joint is. Any two can be blended.
type posture [jointCount]vec

const (
	// hipShift is in metres. hipTurn, chestTurn, headTurn and wristTurn nod forward, turn to the right
	// and tip to the right, in radians.
	hipShift = iota
	hipTurn
	chestTurn
	headTurn
	wristTurn
	// A hand is outward, up and forward from its shoulder, in metres.
	leftHand
	rightHand
	// A leg swings forward, bends at the knee and spreads, in radians.
	leftLeg
	rightLeg
	// bounce is how much taller they are, and then the share by which their feet are free of the ground.
	bounce
	jointCount
)

// The numbers that make the feel: metres for two steps, and seconds for a breath, between blinks,
// of a blink, and for all the fidgets.
const (
	strideLength                = 2.6
	breathSeconds               = 2.8
	blinkEvery, blinkSeconds    = 3.7, 0.13
	fidgetSeconds               = 14
	leanAngle, lookAngle        = 0.38, 1.1
	runningPitch, runningBounce = 0.3, 0.1
)

func (p *posture) blend(to posture, share float32) {
	for joint := range p {
		p.move(joint, to[joint], share)
	}
}

func (p *posture) move(joint int, to vec, share float32) {
	p[joint] = p[joint].Add(to.Sub(p[joint]).Mul(share))
}

func (p *posture) add(joint int, by vec, share float32) { p[joint] = p[joint].Add(by.Mul(share)) }

// jointAt returns the matrix of a joint at a point, turned as a posture's are.
func jointAt(at, turn vec) mgl32.Mat4 {
	return Place(at, turn[1], 1).Mul4(mgl32.HomogRotate3DX(turn[0])).Mul4(mgl32.HomogRotate3DZ(-turn[2]))
}

// loopTime returns how far a time is into a loop of that many seconds.
func loopTime(time, seconds float32) float32 {
	return time - seconds*float32(math.Floor(float64(time/seconds)))
}

// easedWithin is 1 between two times, easing up from the first and down to the second.
func easedWithin(time, from, to, ease float32) float32 {
	share := mgl32.Clamp(min(time-from, to-time)/ease, 0, 1)
	return share * share * (3 - 2*share)
}

// hopAt rises from 0 to 1 and falls back, once for each whole number.
func hopAt(hops float32) float32 { return mgl32.Abs(Wave(hops / 2)) }

func isBlinking(time float32) bool { return loopTime(time, blinkEvery) > blinkEvery-blinkSeconds }

func (pose *Pose) posture() posture {
	t := pose.Time
	p := standingPosture(t)
	p.fidget(t, pose.Idle)
	p.blend(runningPosture(pose.Stride/strideLength, pose.Pace), min(pose.Pace*3, 1))
	p.think(t, pose.Think)
	p.slump(t, pose.Slump)
	p.blend(landingPosture, pose.Land)
	p.blend(jumpingPosture(t, pose.Rising), pose.Airborne)
	p.blend(surfingPosture(t), pose.Ride)
	p.blend(sittingPosture(t), pose.Sit)
	p.blend(divingPosture(t), pose.Dive)
	p.blend(dancingPosture(t), pose.Dance)
	p.gesture(pose)
	p.blend(flinchingPosture, pose.Flinch)
	p.add(hipTurn, vec{0, 0, leanAngle}, pose.Lean)
	p.add(headTurn, vec{0, 0.35, -leanAngle / 2}, pose.Lean)
	p.add(headTurn, vec{0, lookAngle, 0}, pose.Look)
	return p
}

func standingPosture(time float32) posture {
	breath := Wave(time / breathSeconds)
	hand, leg := vec{0.17 + 0.015*breath, -0.35, 0.03}, vec{0.06, 0.12, 0.07}
	return posture{
		headTurn: {0.03*Wave(time/breathSeconds-0.15) - 0.04, 0, 0}, wristTurn: {1, 0.35, 0},
		leftHand: hand, rightHand: hand, leftLeg: leg, rightLeg: leg, bounce: {0.016 * breath, 0, 0},
	}
}

// fidget looks each way, taps a foot with hands on hips, straightens the glasses, and has a stretch.
func (p *posture) fidget(time, share float32) {
	t := loopTime(time, fidgetSeconds)
	during := func(from, to float32) float32 { return share * easedWithin(t, from, to, 0.35) }
	look := during(2, 3.8) - during(0.3, 2.2)
	p.add(headTurn, vec{0, 1.1, 0.12}, look)
	p.add(chestTurn, vec{0, 0.4, 0}, look)

	tap := during(4.5, 7.5)
	p.move(rightLeg, vec{0.4 + 0.3*hopAt(t*2.5), 0.15, 0.2}, tap)
	p.move(leftHand, vec{0.04, -0.27, 0.12}, tap)
	p.move(rightHand, vec{0.04, -0.27, 0.12}, tap)
	p.add(headTurn, vec{0.08 * hopAt(t*2.5), 0, 0.16}, tap)

	p.move(leftHand, vec{0.06, 0.32, 0.36}, during(8.3, 9.6))
	p.add(headTurn, vec{0.16, 0, 0}, during(8.3, 9.6))

	stretch := during(10.8, 13)
	p.move(leftHand, vec{0.38, 0.4, -0.05}, stretch)
	p.move(rightHand, vec{0.38, 0.4, -0.05}, stretch)
	p.add(chestTurn, vec{-0.18, 0, 0.2 * Wave(t/2)}, stretch)
	p.add(bounce, vec{0.06, 0, 0}, stretch)
}

func runningPosture(strides, pace float32) posture {
	swing, effort := Wave(strides), 0.55+0.45*pace
	leg := func(phase float32) vec { // the knee folds as the foot comes through from behind
		return vec{effort * (0.95*Wave(phase) + 0.3), effort * (0.25 + 1.5*max(Wave(phase+0.36), 0)), 0.04}
	}
	hand := func(forward float32) vec {
		return vec{0.2 - 0.04*forward, -0.27 + 0.14*effort*forward*forward + 0.05*forward, 0.34 * effort * forward}
	}
	pitch, lift := runningPitch*pace*pace, swing*swing
	return posture{
		hipShift: {0, runningBounce * effort * lift, 0}, hipTurn: {pitch, 0, 0.05 * swing},
		chestTurn: {0.05, -0.3 * effort * swing, 0}, wristTurn: {0.9, 0.3, 0},
		headTurn: {-pitch + 0.05*Wave(2*strides), 0.24 * effort * swing, -0.03 * swing},
		leftHand: hand(-swing), rightHand: hand(swing), leftLeg: leg(strides), rightLeg: leg(strides + 0.5),
		bounce: {0.07 * effort * (lift - 0.5), 0.5, 0},
	}
}

var (
	landingPosture = posture{
		chestTurn: {0.35, 0, 0}, headTurn: {-0.15, 0, 0}, wristTurn: {0.8, 0.5, 0}, bounce: {-0.14, 0, 0},
		leftHand: {0.36, -0.14, 0}, rightHand: {0.36, -0.14, 0}, leftLeg: {0.8, 1.5, 0.3}, rightLeg: {0.8, 1.5, 0.3},
	}
	flinchingPosture = posture{
		hipShift: {0, 0, -0.14}, hipTurn: {-0.3, 0.15, 0}, chestTurn: {-0.12, 0, 0.1}, headTurn: {0.3, -0.3, 0.2},
		leftHand: {0.22, 0.16, 0.3}, rightHand: {0.36, 0.08, 0.16}, wristTurn: {0.4, 0, 0.7},
		leftLeg: {0.9, 0.7, 0.25}, rightLeg: {-0.1, 0.4, 0.1}, bounce: {-0.08, 0, 0},
	}
)

// jumpingPosture punches the sky on the way up, and flaps on the way down.
func jumpingPosture(time, rising float32) posture {
	flap := Wave(time * 2.8)
	p := posture{
		hipTurn: {0.1, 0, 0}, headTurn: {0.15, 0, 0}, wristTurn: {0.5, 0, 0.7}, bounce: {0, 1, 0},
		leftHand: {0.4, 0.14 + 0.09*flap, 0}, rightHand: {0.4, 0.14 - 0.09*flap, 0},
		leftLeg: {0.45 + 0.25*flap, 0.6, 0.35}, rightLeg: {0.45 - 0.25*flap, 0.6, 0.35},
	}
	p.blend(posture{
		chestTurn: {-0.05, 0.25, 0.12}, headTurn: {-0.25, -0.2, 0}, wristTurn: {1.2, 0.6, 0}, bounce: {0.09, 1, 0},
		leftHand: {0.38, 0.44, 0.1}, rightHand: {0.25, -0.26, -0.18}, leftLeg: {-0.35, 0.45, 0.08}, rightLeg: {1.35, 1.6, 0.15},
	}, rising)
	return p
}

func surfingPosture(time float32) posture {
	wobble := Wave(time * 0.8)
	return posture{
		hipTurn: {0, 0.75, 0}, chestTurn: {0.25, -0.1, 0.12 * wobble}, headTurn: {-0.2, -0.6, -0.1 * wobble},
		leftHand: {0.42, -0.02 + 0.07*wobble, 0.06}, rightHand: {0.42, 0.02 - 0.07*wobble, -0.04}, wristTurn: {0.7, 0, 0.5},
		leftLeg: {0.6, 1.05, 0.45}, rightLeg: {0.6, 1.05, 0.45},
	}
}

func sittingPosture(time float32) posture {
	kick := 0.3 * Wave(time*0.9)
	return posture{
		hipShift: {0, 0.1 - hipHeight, 0}, headTurn: {0, 0, 0.06 * Wave(time*0.45)}, wristTurn: {1, 0.35, 0},
		leftHand: {0.08, -0.24, 0.28}, rightHand: {0.08, -0.24, 0.28},
		leftLeg: {1.55, 0.4 + kick, 0.15}, rightLeg: {1.55, 0.4 - kick, 0.15}, bounce: {0, 1, 0},
	}
}

func divingPosture(time float32) posture {
	kick := Wave(time * 2)
	return posture{
		hipShift: {0, 0.3, -0.3}, hipTurn: {1.4, 0, 0}, chestTurn: {-0.15, 0.1 * Wave(time*0.7), 0}, headTurn: {-0.95, 0, 0},
		leftHand: {0.26, 0.46, 0.14}, rightHand: {0.26, 0.46, 0.14}, wristTurn: {0.2, 0, 0},
		leftLeg: {0.2 * kick, 0.4, 0.16}, rightLeg: {-0.2 * kick, 0.4, 0.16}, bounce: {0.05, 1, 0},
	}
}

// dancingPosture points to each side in turn, jumps right round, and ends with a fist in the air.
func dancingPosture(time float32) posture {
	t := loopTime(time, DanceSeconds)
	side := mgl32.Clamp(1.6*Wave(t), -1, 1)
	hand := func(up float32) vec { return vec{0.28 + 0.1*up, 0.08 + 0.32*up, 0.14 - 0.08*up} }
	leg := func(out float32) vec { return vec{0.3 + 0.4*max(out, 0), 0.55 + 0.3*out, 0.25 + 0.25*out} }
	p := posture{
		hipShift: {0.1 * side, 0.1 * hopAt(2*t), 0}, hipTurn: {0, 0.3 * side, -0.12 * side},
		chestTurn: {0, 0, -0.1 * side}, headTurn: {-0.1, 0, 0.3 * side}, wristTurn: {0.3, 0, 0.5},
		leftHand: hand(-side), rightHand: hand(side), leftLeg: leg(-side), rightLeg: leg(side),
	}
	const takeOff, flight = 2.1, 0.75
	p.blend(landingPosture, easedWithin(t, takeOff-0.3, takeOff+0.1, 0.15))
	flown := mgl32.Clamp((t-takeOff)/flight, 0, 1)
	p.blend(posture{
		hipShift: {0, 2.6 * flown * (1 - flown), 0}, headTurn: {-0.25, 0, 0}, wristTurn: {0, 0, 1}, bounce: {0.06, 1, 0},
		leftHand: {0.42, 0.22, 0}, rightHand: {0.42, 0.22, 0}, leftLeg: {0, 0.2, 0.6}, rightLeg: {0, 0.2, 0.6},
	}, easedWithin(t, takeOff, takeOff+flight+0.1, 0.12))
	p.blend(posture{
		chestTurn: {-0.1, -0.15, -0.16}, headTurn: {-0.15, 0.1, -0.1}, wristTurn: {0, 0, 0.4}, bounce: {0.04 * hopAt(3*t), 0, 0},
		leftHand: {0.04, -0.27, 0.12}, rightHand: {0.4, 0.38 + 0.07*hopAt(3*t), 0.08}, leftLeg: {0, 0.1, 0.3}, rightLeg: {0, 0.1, 0.3},
	}, easedWithin(t, takeOff+flight-0.05, DanceSeconds, 0.18))
	turns := flown * flown * (3 - 2*flown)
	if turns > 0.5 { // the short way back, should the dance be eased out
		turns--
	}
	p[hipTurn][1] += 2 * math.Pi * turns
	return p
}

func (p *posture) think(time, share float32) {
	p.move(leftHand, vec{-0.12, 0.04 + 0.015*Wave(time*1.5), 0.38}, share)
	p.move(rightHand, vec{0.08, -0.28, 0.1}, share)
	p.move(headTurn, vec{-0.12, 0.15 * Wave(time/4), -0.3}, share)
	p.add(chestTurn, vec{0, 0, 0.08}, share)
}

func (p *posture) slump(time, share float32) {
	sigh := 0.05 * Wave(time/4)
	p.move(chestTurn, vec{0.28 + sigh, 0, 0}, share)
	p.move(headTurn, vec{0.2 + sigh, 0.15 * Wave(time/5), 0.08}, share)
	p.move(leftHand, vec{0.05, -0.38, 0.16}, share)
	p.move(rightHand, vec{0.05, -0.38, 0.16}, share)
	p.move(wristTurn, vec{1.9, 0.2, 0}, share)
	p.add(bounce, vec{-0.04, 0, 0}, share)
}

// gesture moves the arms, and leaves the legs to whatever they are doing.
func (p *posture) gesture(pose *Pose) {
	t := pose.Time
	raised := vec{0.36, 0.38 + 0.06*hopAt(t*2.5), 0.06}
	p.move(leftHand, raised, pose.Cheer)
	p.move(rightHand, raised, pose.Cheer)
	p.move(wristTurn, vec{0, 0, 0.4}, pose.Cheer)
	p.add(headTurn, vec{-0.18, 0, 0}, pose.Cheer)
	p.add(hipShift, vec{0, 0.16 * hopAt(t*2.5), 0}, pose.Cheer)

	p.move(leftHand, vec{0.36 + 0.07*Wave(t*2.2), 0.3 - 0.11*Wave(t*2.2), 0.14}, pose.Wave)
	p.add(chestTurn, vec{0, 0, 0.1}, pose.Wave)
	p.add(headTurn, vec{0, 0, 0.14}, pose.Wave)

	level := vec{-p[hipTurn][0], -p[hipTurn][1], 0} // undoes the hips, for what must stay true
	p.move(chestTurn, level, max(pose.Carry, pose.Aim))
	p.move(headTurn, vec{}, max(pose.Carry, pose.Aim))
	p.move(leftHand, vec{0.29, 0.72, 0.04}, pose.Carry)
	p.move(rightHand, vec{0.29, 0.72, 0.04}, pose.Carry)
	p.move(wristTurn, vec{}, pose.Carry)

	p.move(rightHand, vec{0.36, 0, 0.28}, pose.Aim)
	p.move(wristTurn, vec{math.Pi / 2, 0, 0}, pose.Aim)
	p.add(rightHand, vec{0.06, 0.12, -0.14}, pose.Recoil)
	p.add(wristTurn, vec{-0.55, 0, 0}, pose.Recoil)
	p.add(chestTurn, vec{-0.16, 0.18, 0}, pose.Recoil)
}
