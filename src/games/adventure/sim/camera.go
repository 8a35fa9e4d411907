package sim

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
)

const (
	cameraDistance, focusHeight  = 7.6, 2.6
	restPitch, lowPitch, topDown = 0.22, -0.15, 1.15
	// CameraMargin keeps the eye, and the near plane round it, out of walls.
	CameraMargin = 0.3
	// These are the shares of the way that one tick covers.
	levelShare, easeShare, faceShare, liftShare = 0.14, 0.05, 0.1, 0.08
	// For each radian of lift it looks liftDrop metres lower.
	steepest, liftDrop = 1.4, 1.4
)

// Framing moves the camera from its usual place: back and up in metres, and looking down in radians.
type Framing struct {
	Back, Up float32
	Down     space.Angle
}

// Camera circles Martin.
type Camera struct {
	Eye, Focus space.Body
	Yaw, pitch space.Angle
	// lift is the pitch that it adds to see over a wall.
	lift space.Angle
	// reach is the share of its distance that walls leave it, and level the height that it follows.
	reach, level float32
	// framing eases toward the one wanted in this tick.
	framing, wanted Framing
	// swing counts down while it turns to swingTo.
	swing   game.Ticks
	swingTo space.Angle
	// filming runs up to 1 while a scene has it, at filmEye and filmFocus.
	filming            float32
	isFilmed           bool
	filmEye, filmFocus Vec
	// isCut makes the next picture a cut, not a sweep.
	isCut bool
	// isWatching is set while it stays above, and watches him fall.
	isWatching bool
}

func newCamera(start space.Spot) Camera {
	return Camera{Yaw: start.Yaw, pitch: restPitch, reach: 1, isCut: true}
}

// Frame asks for a framing for this tick. The camera eases to it, and back when it is no longer asked.
func (cam *Camera) Frame(framing Framing) { cam.wanted = framing }

// SwingTo turns the camera to a heading over half a second, unless the player turns it.
func (cam *Camera) SwingTo(yaw space.Angle) { cam.swing, cam.swingTo = game.Second/2, yaw }

// Film takes the camera for this tick. It glides there from its usual place, and back afterward.
func (cam *Camera) Film(eye, focus Vec) { cam.isFilmed, cam.filmEye, cam.filmFocus = true, eye, focus }

// Cut puts it where it is wanted at once.
func (cam *Camera) Cut() { cam.isCut = true }

// Filming returns how far a scene has the camera, from 0 to 1.
func (cam *Camera) Filming() float32 { return cam.filming }

func (w *World) follow(c Controls) {
	cam, h := &w.Camera, &w.Hero
	w.turnCamera(c)
	cam.ease(h.At[1])
	// The head is in the open, so a clear line from it ends in the open too.
	head := h.At.Add(space.Up(HeroHeight - CameraMargin - 0.1))
	focus := Vec{h.At[0], cam.level + focusHeight + cam.framing.Up, h.At[2]}
	cam.lift += (w.liftOverWalls(head, focus) - cam.lift) * liftShare
	focus[1] -= cam.lift * liftDrop
	wanted := cam.eyeAbout(focus, cam.lift)
	open := w.clear(head, wanted, CameraMargin, false)
	isPassingThrough := open == 0 && !cam.isCut
	cam.isWatching = isPassingThrough || !cam.isCut && !h.Grounded && !h.IsRiding && open < 1 && w.isPlunging()
	if cam.isWatching && !w.IsInWall(cam.Eye.At, CameraMargin/2) && cam.filming == 0 {
		cam.Eye.MoveTo(cam.Eye.At)
		cam.Focus.MoveTo(space.Toward(cam.Focus.At, head, easeShare))
		return
	}
	if open == 0 && !w.IsInWall(wanted, CameraMargin) {
		open = 1
	}
	cam.reach = min(cam.reach+(1-cam.reach)*easeShare, open)
	eye := space.Toward(head, wanted, cam.reach)
	w.aimCamera(eye, eye.Add(focus.Sub(wanted)))
}

func (cam *Camera) eyeAbout(focus Vec, lift space.Angle) Vec {
	tilt := space.Heading(min(cam.pitch+cam.framing.Down+lift, steepest)).Mul(cameraDistance + cam.framing.Back)
	return space.Spot{At: focus, Yaw: cam.Yaw}.Place(0, tilt[0], -tilt[2])
}

// liftOverWalls returns the least that the camera must rise, with Martin's back to a wall, so as not to be pushed into him.
func (w *World) liftOverWalls(head, focus Vec) space.Angle {
	const roomEnough = 0.4 // of its distance
	for _, lift := range [...]space.Angle{0, 0.4, 0.8, 1.1} {
		if w.clear(head, w.Camera.eyeAbout(focus, lift), CameraMargin, false) > roomEnough {
			return lift
		}
	}
	return 0
}

func (w *World) turnCamera(c Controls) {
	cam, h := &w.Camera, &w.Hero
	cam.Yaw = space.Turn(0, cam.Yaw+c.Turn+w.bendAhead())
	cam.pitch = mgl32.Clamp(cam.pitch+c.Tilt, lowPitch, topDown)
	if h.IsThrownBack { // so that he lands facing the new question
		cam.SwingTo(h.facing)
		cam.pitch += (restPitch - cam.pitch) * faceShare
	} else if c.Turn != 0 {
		cam.swing = 0
	}
	countDown(&cam.swing)
	if cam.swing > 0 {
		cam.Yaw += space.Turn(cam.Yaw, cam.swingTo) * faceShare
	}
}

// bendAhead returns how far the way has turned under him in this tick. The camera turns with it,
// so that a child who holds one key goes round a bend.
func (w *World) bendAhead() space.Angle {
	on := w.Hero.On
	if on == nil || on.Bend == 0 || w.Hero.Aiming > 0 {
		return 0
	}
	_, was := on.Now.Local(w.Hero.Was)
	_, now := on.Now.Local(w.Hero.At)
	return on.Bend * (now - was) / on.Length
}

func (cam *Camera) ease(feet float32) {
	const filmTime = 0.7 // seconds
	share, step := float32(easeShare), Tick/filmTime
	cam.level += (feet - cam.level) * levelShare
	if cam.isCut {
		share, step, cam.level = 1, 1, feet
	}
	cam.framing.Back += (cam.wanted.Back - cam.framing.Back) * share
	cam.framing.Up += (cam.wanted.Up - cam.framing.Up) * share
	cam.framing.Down += (cam.wanted.Down - cam.framing.Down) * share
	if !cam.isFilmed {
		step = -step
	}
	cam.filming = mgl32.Clamp(cam.filming+step, 0, 1)
	cam.wanted, cam.isFilmed = Framing{}, false
}

// aimCamera blends the usual place with a scene's, and waits at the usual one while that is in a wall.
func (w *World) aimCamera(eye, focus Vec) {
	cam := &w.Camera
	if cam.filming > 0 {
		share := space.Smooth(cam.filming)
		focus = space.Toward(focus, cam.filmFocus, share)
		blend := space.Toward(eye, cam.filmEye, share)
		switch {
		case !w.IsInWall(blend, CameraMargin):
			eye = blend
		case !w.IsInWall(cam.Eye.At, CameraMargin):
			eye = cam.Eye.At
		}
	}
	cam.Eye.MoveTo(eye)
	cam.Focus.MoveTo(focus)
	if cam.isCut {
		cam.Eye, cam.Focus, cam.isCut = space.BodyAt(eye), space.BodyAt(focus), false
	}
}
