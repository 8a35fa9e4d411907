package kingbug

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// Draw implements boss.Body.
func (k *king) Draw(s view.Scene) {
	if k.State != boss.Waiting || space.Apart(s.Into.Eye, k.Floor.At) < 2*Across {
		k.drawSkittles(s)
	}
	feet, facing := k.feet.Seen(k.Between(s)), k.facing
	if k.State == boss.Gone { // a tiny king runs round the crown
		round := space.Spot{At: k.crown.At, Yaw: 2 * s.Time}.Moved(0, 0, 2.2).Turned(90)
		feet, facing = round.At, round.Yaw
	}
	squash := 0.25*k.squash + 0.1*k.Flinch() + 0.02*model.Wave(s.Time/2)*(1-k.curl)
	size := sim.Vec{1 + squash/2, 1 - squash, 1 + squash/2}.Mul(k.size)
	body := model.Stretched(k.middle(feet).Sub(space.Up(squash*radius*k.size)), facing, size)
	if k.hasDropped {
		s.Mark(model.Disc(), sim.Vec{feet[0], k.Floor.At[1], feet[2]}, k.size*radius, ui.Night, 0.33)
	}
	if r := &k.roll; r.isOn {
		start := r.rolled()
		boss.MarkLane(s, r.lane.Moved(0, 0, start), laneWidth, r.length+radius/2-start, min(r.age/r.warning, 1))
		if !r.isRolling() {
			boss.MarkSweep(s, r.lane.Moved(0, 0, radius))
		}
	}
	like := k.Like(s)
	if k.curl > 0.8 {
		add(s, k.Flashing(s), ball(), body.Mul4(mgl32.HomogRotate3DX(k.roll.spin)))
		add(s, like, crown(), body.Mul4(mgl32.Translate3D(0, radius+0.3+0.3*model.Wave(2*s.Time), 0)))
		return
	}
	rock := (0.04 + 0.1*k.fuss) * model.Wave(s.Time/1.3)
	if !k.hasDropped { // it leans out from the spire
		rock += 0.3
	}
	body = body.Mul4(mgl32.HomogRotate3DX(k.pitch)).Mul4(mgl32.HomogRotate3DZ(rock))
	k.drawTrunk(s, like, body)
	tucked := body.Mul4(mgl32.Scale3D(1-k.curl/2, 1-k.curl/2, 1-k.curl/2))
	k.drawLimbs(s, like, tucked)
	k.drawHead(s, like, tucked)
}

func add(s view.Scene, like draw.Model, part *draw.Mesh, place mgl32.Mat4) {
	like.Mesh, like.Place = part, place
	s.Into.Add(like)
}

func (k *king) drawTrunk(s view.Scene, like draw.Model, body mgl32.Mat4) {
	add(s, like, trunk(), body)
	if k.State != boss.Open {
		add(s, k.Flashing(s), belly(), body)
		return
	}
	at, _ := k.WeakPoint()
	add(s, k.Flashing(s), glowingBelly(), body)
	s.Into.Add(mesh.Halo(at.Add(space.Heading(k.facing)), 2.4+0.2*model.Wave(s.Time), gold.Fade(0.4)))
}

func (k *king) drawLimbs(s view.Scene, like draw.Model, body mgl32.Mat4) {
	joint := func(x, y, z float32, out, forward space.Angle) mgl32.Mat4 {
		return body.Mul4(mgl32.Translate3D(x, y, z)).Mul4(mgl32.HomogRotate3DX(forward)).Mul4(mgl32.HomogRotate3DZ(out))
	}
	for _, side := range [...]float32{-1, 1} {
		wave := func(phase float32) float32 { return k.fuss * model.Wave(1.8*s.Time+side/4+phase) }
		upper := arm
		if side < 0 {
			upper = sceptreArm
		}
		add(s, like, upper(), joint(side*1.85, 0.8, 0.7, -side*(1.05+0.45*wave(0)), 0.2-0.7*k.pitch))
		add(s, like, arm(), joint(side*1.9, -0.4, 0.8, -side*(1.9-0.4*k.fuss+0.9*max(k.pitch, -0.7)+0.45*wave(0.3)), -1.4*k.pitch))
		add(s, like, leg(), joint(side*(1.05-0.35*k.pitch), -1.6, 0.2-0.6*k.pitch, -side*(fullTurn/2-0.1+0.45*k.pitch), 0.5*wave(0.6)+0.7*k.pitch))
	}
}

func (k *king) drawHead(s view.Scene, like draw.Model, body mgl32.Mat4) {
	gaze := mgl32.Clamp(space.Turn(k.facing, space.YawOf(s.Hero.At.Sub(k.feet.At))), -0.5, 0.5)
	eyes := proudEyes
	if k.State == boss.Open || k.State >= boss.Falling {
		eyes, gaze = dizzyEyes, 0.2*model.Wave(s.Time/1.7)
	}
	neck := mgl32.Translate3D(0, headHeight, headAhead-crane*k.pitch)
	face := body.Mul4(neck).Mul4(mgl32.HomogRotate3DX(-0.85*k.pitch - 0.3*k.Flinch())).Mul4(mgl32.HomogRotate3DY(gaze))
	add(s, like, head(), face)
	add(s, like, eyes(), face)
	twitch := model.Wave(2 * s.Time)
	add(s, like, moustache(), face.Mul4(mgl32.Translate3D(0, -0.45, 1.35)).Mul4(mgl32.HomogRotate3DZ(0.12*k.fuss*twitch)))
	add(s, like, mouth(), face.Mul4(mgl32.Translate3D(0, -0.85, 1.25)).Mul4(mgl32.Scale3D(1, 0.4+k.fuss*(0.7+0.2*twitch), 1)))

	worn := face.Mul4(mgl32.Translate3D(0, 1.15+0.8*k.squash, 0))
	if k.crownOff > 0.02 {
		at := space.Toward(worn.Col(3).Vec3(), k.crown.Seen(k.Between(s)), k.crownOff)
		wobble := float32(0)
		if k.State == boss.Open {
			wobble = 1.1 * k.crownOff * (1 - k.During(1, 5))
		}
		at[1] += 0.8*wobble + 2*model.Wave(k.crownOff/2)
		worn = model.Place(at, -12*wobble, 1).Mul4(mgl32.HomogRotate3DX(wobble))
	}
	add(s, like, crown(), worn)
}

func (k *king) drawSkittles(s view.Scene) {
	const outward, upward, tumble = 5, 13, 9
	for i, each := range k.skittles {
		if each.flown > skittleFlight || each.isHit && s.IsCalm {
			continue
		}
		t, from := each.flown, k.skittleAt(i)
		at := from.Place(float32(i%3-1)*outward*t, upward*t-sim.Gravity/2*t*t, outward*t)
		add(s, draw.Model{}, pin(), model.Place(at, from.Yaw, 1).Mul4(mgl32.HomogRotate3DZ(tumble*t)))
	}
}
