package cinema

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// take is one frame of a shot being drawn. Its places and headings are measured from its mark.
type take struct {
	Cast
	world *draw.World
	mark  space.Spot
	// seconds is the time since the cut, and clock that since the scene began.
	seconds, clock float32
	isCalm         bool
}

// towardUs is the heading of someone who faces the camera.
const towardUs = math.Pi

var wave = model.Wave

func mix(from, to, share float32) float32 { return from + (to-from)*share }

// arc rises from 0 to 1 and falls back as a share goes from 0 to 1.
func arc(share float32) float32 { return 4 * share * (1 - share) }

func fraction(x float32) float32 { return x - float32(math.Floor(float64(x))) }

// scatter returns a number from −1 to 1 that looks random, and is always the same for a thing and a use.
func scatter(thing, use int) float32 {
	x := uint32(thing+1)*0x9E3779B1 ^ uint32(use+1)*0x85EBCA6B //nolint:gosec // it is meant to wrap
	x = (x ^ x>>15) * 0x2C1B3C6D
	return float32(x>>16)/(1<<15) - 1
}

// share runs evenly from 0 to 1 between two times.
func (k *take) share(from, to float32) float32 { return mgl32.Clamp((k.seconds-from)/(to-from), 0, 1) }

// ease is share, with a soft start and stop.
func (k *take) ease(from, to float32) float32 { return space.Smooth(k.share(from, to)) }

// after eases from 0 to 1 as quickly as a gesture does.
func (k *take) after(from float32) float32 {
	const gestureSeconds = 0.3
	return k.ease(from, from+gestureSeconds)
}

// during is 1 between two times.
func (k *take) during(from, to float32) float32 { return k.after(from) - k.after(to) }

// pop grows from 0, overshoots and settles at 1.
func (k *take) pop(from float32) float32 {
	const popSeconds, overshoot = 0.35, 0.45
	share := k.share(from, from+popSeconds)
	return share + overshoot*arc(share)*share*2
}

// talk opens and shuts a mouth between two times.
func (k *take) talk(from, to float32) float32 {
	return k.during(from, to) * (0.5 + 0.5*wave(k.clock*2.6))
}

// face returns one expression before a time, and another from then on.
func (k *take) face(before model.Expression, at float32, after model.Expression) model.Expression {
	if k.seconds < at {
		return before
	}
	return after
}

// run returns the place and the pose of someone who goes from one point to another between two times.
func (k *take) run(from, to vec, start, end float32) (vec, model.Pose) {
	const fullSpeed = 5
	share, metres := k.share(start, end), space.Apart(from, to)
	pace := min(metres/(end-start)/fullSpeed, 1) * k.during(start-0.15, end-0.15)
	return space.Toward(from, to, share), model.Pose{Stride: share * metres, Pace: pace}
}

func (k *take) point(at vec) vec { return k.mark.Place(at[0], at[1], at[2]) }

func (k *take) place(at vec, yaw, scale float32) mgl32.Mat4 {
	return model.Place(k.point(at), k.mark.Yaw+yaw, scale)
}

func (k *take) look(at Location, view camera) {
	at.Set().Look(k.world, scenery.Viewpoint{
		Eye: k.point(view.eye), Focus: k.point(view.focus), Hero: k.mark.At,
		Zone: at.Stage.Areas[0].Zone, Time: k.clock, IsCalm: k.isCalm,
	})
}

func (k *take) add(shape *draw.Mesh, place mgl32.Mat4, tint draw.Color) {
	k.world.Add(draw.Model{Mesh: shape, Place: place, Tint: tint})
}

func (k *take) put(shape *draw.Mesh, at vec, yaw, scale float32) {
	if scale > 0 {
		k.add(shape, k.place(at, yaw, scale), draw.Color{})
	}
}

// tumble puts a thing that has turned end over end by an angle.
func (k *take) tumble(shape *draw.Mesh, at vec, angle, scale float32, tint draw.Color) {
	if scale > 0 {
		k.add(shape, k.place(at, angle, scale).Mul4(mgl32.HomogRotate3DZ(0.7*angle)), tint)
	}
}

func (k *take) glow(at vec, radius float32, color draw.Color) {
	if radius > 0 && color.A > 0 {
		k.world.Add(mesh.Halo(k.point(at), radius, color))
	}
}

func (k *take) person(who *model.Person, at vec, yaw float32, pose model.Pose) {
	const highestShadow = 3
	first := len(k.world.Models)
	pose.Time += k.clock
	who.Draw(k.world, draw.Model{Place: k.place(at, yaw, 1)}, pose)
	if at[1] < highestShadow {
		k.world.AddShadows(first, k.mark.At[1])
	}
}

func (k *take) martin(at vec, yaw float32, pose model.Pose) { k.person(k.Martin, at, yaw, pose) }

func (k *take) robot(at vec, yaw float32, pose model.RobotPose) {
	pose.Time = k.clock
	k.Robot.Draw(k.world, draw.Model{Place: k.place(at, yaw, 1)}, pose)
}

func (k *take) friend(who *model.Friend, at vec, yaw float32, isHappy bool) {
	first := len(k.world.Models)
	who.Draw(k.world, draw.Model{Place: k.place(at, yaw, 1)}, k.clock+at[0], isHappy)
	k.world.AddShadows(first, k.mark.At[1])
}

// burst throws sparks out from a point, starting at a time.
func (k *take) burst(at vec, start, radius float32, color draw.Color) {
	const sparks, lifeSeconds = 14, 0.8
	age := k.share(start, start+lifeSeconds)
	if age == 0 || age == 1 {
		return
	}
	k.glow(at, radius*(0.5+age/2), color.Fade(0.7*(1-age)))
	if k.isCalm {
		return
	}
	for i := range sparks {
		way := space.Unit(vec{scatter(i, 0), scatter(i, 1), scatter(i, 2) / 2})
		k.tumble(spark(), at.Add(way.Mul(radius*age*(2-age))), 6*age+float32(i), 0.13*radius*(1-age), color)
	}
}

// confetti falls for ever behind a point, from a time on.
func (k *take) confetti(middle vec, start float32) {
	const pieces, height, fallSeconds = 60, 8, 5
	if k.isCalm {
		return
	}
	for i := range pieces {
		falls := (k.seconds-start)/fallSeconds - float32(i)/pieces
		if falls > 0 {
			at := vec{9*scatter(i, 0) + 0.4*wave(3*falls), height * (1 - fraction(falls)), 2.5 + 2*scatter(i, 1)}
			k.tumble(paper(), middle.Add(at), 18*falls, 0.2, model.Brights[i%len(model.Brights)])
		}
	}
}

// mood is face, for the robot.
func (k *take) mood(before ui.Mood, at float32, after ui.Mood) ui.Mood {
	if k.seconds < at {
		return before
	}
	return after
}

// tipForward leans someone from their feet, by an angle.
func tipForward(angle float32) mgl32.Mat4 { return mgl32.HomogRotate3DX(angle) }
