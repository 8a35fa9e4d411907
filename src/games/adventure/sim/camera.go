package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/game"
)

const (
	quarterTurn = math.Pi / 2

	cameraDistance, focusHeight      = 7.6, 2.8
	restPitch, lowPitch, topDown     = 0.17, -0.15, 1.15
	aweDistance, aweHeight, awePitch = 1.6, 0.7, 0.09
	// CameraMargin keeps the eye, and the near plane round it, out of walls.
	CameraMargin = 0.3
)

// Camera circles Martin.
type Camera struct {
	Eye, Focus Body
	Yaw, pitch Angle
	// reach is the share of its distance that walls leave it, and level the height that it follows.
	reach, level float32
	// awe runs up to 1 in a boss's arena, where the camera stands back and looks up.
	awe float32
	// swing counts down while it turns to a boss whose shield has dropped.
	swing game.Ticks
	// cut makes the next picture a cut, not a sweep.
	cut bool
	// watching is set while it stays above, and watches him fall.
	watching bool
}

func newCamera(hero Vec) Camera { return Camera{pitch: restPitch, reach: 1, level: hero[1], cut: true} }

func (w *World) follow(c Controls) {
	const levelShare, easeOut, faceShare = 0.14, 0.05, 0.1
	cam, h := &w.Camera, &w.Hero
	cam.Yaw, cam.pitch = Turn(0, cam.Yaw+c.Turn), mgl32.Clamp(cam.pitch+c.Tilt, lowPitch, topDown)
	if h.thrownBack { // so that he lands facing the new question
		cam.Yaw, cam.pitch = cam.Yaw*(1-faceShare), cam.pitch+(restPitch-cam.pitch)*faceShare
	}
	cam.level += (h.At[1] - cam.level) * levelShare
	if countDown(&cam.swing); cam.swing > 0 && w.Boss != nil {
		cam.Yaw += Turn(cam.Yaw, YawOf(w.Boss.At.Sub(h.At))) * faceShare
	}
	if cam.awe *= 1 - easeOut; w.Boss != nil && !w.Boss.Gone {
		cam.awe += easeOut
	}
	focus, distance := Vec{h.At[0], cam.level + focusHeight + aweHeight*cam.awe, h.At[2]}, cameraDistance+aweDistance*cam.awe
	sin, cos := math.Sincos(float64(cam.pitch - awePitch*cam.awe))
	wanted := focus.Add(Heading(cam.Yaw).Mul(-distance * float32(cos))).Add(Up(distance * float32(sin)))

	// The head is always in the open, so a clear line from it ends in the open too.
	head := h.At.Add(Up(HeroHeight - CameraMargin - 0.1))
	open := w.Clear(head, wanted, CameraMargin)
	if cam.watching = !cam.cut && !h.Grounded && (cam.watching || open < 1 && w.plunging()); cam.watching {
		cam.Eye.Was, cam.Focus = cam.Eye.At, Body{Toward(cam.Focus.At, head, easeOut), cam.Focus.At}
		return
	}
	cam.reach = min(cam.reach+(1-cam.reach)*easeOut, open)
	eye := Toward(head, wanted, cam.reach)
	cam.Eye, cam.Focus = Body{eye, cam.Eye.At}, Body{eye.Add(focus.Sub(wanted)), cam.Focus.At}
	if cam.cut {
		cam.Eye, cam.Focus, cam.cut = bodyAt(eye), bodyAt(cam.Focus.At), false
	}
}
