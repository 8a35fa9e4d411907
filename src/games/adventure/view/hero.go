package view

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// Poser is a task that has Martin do something, such as ride or carry. It sets the shares that it wants, and the view eases to them.
type Poser interface {
	Pose(w *sim.World, wanted *model.Pose)
}

func share(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

// acting is what Martin's pose is worked out from.
type acting struct {
	wanted model.Pose
	// facing and stride are as they were a tick ago.
	facing space.Angle
	stride float32
	// toCamera is how far he has turned from his heading to show his face.
	toCamera space.Angle
	// still is how long he has stood and done nothing.
	still game.Ticks
}

// How long Martin takes over each reaction.
const (
	landTime, recoilTime, flinchTime = game.Second / 4, game.Second / 6, game.Second / 2
	cheerTime, showTime, fidgetAfter = game.Second, game.Second * 3 / 2, 5 * game.Second
)

// Carrier is a ride that banks or loops. Tilt moves the upright Martin, in the world.
type Carrier interface{ Tilt(s Scene) mgl32.Mat4 }

// Friendly is a task or a gadget that Martin turns his head to when he is near.
type Friendly interface{ Face() (at sim.Vec) }

// fading runs from 1 down to 0 over a time.
func fading(since, lasts game.Ticks) float32 { return 1 - since.Progress(0, lasts) }

func (v *View) stepPose() {
	const ease = 0.3
	a := &v.acting
	a.still++
	if v.Hero.Velocity.Len() > 0.2 || v.Hero.Aiming > 0 || v.Hero.IsRiding || v.IsHeld() {
		a.still = 0
	}
	a.wanted = v.usualPose()
	if poser, poses := v.Here.Actor.(Poser); poses {
		poser.Pose(v.World, &a.wanted)
	}
	now, wanted := v.Pose, &a.wanted
	v.Pose = *wanted
	p := &v.Pose
	for _, eased := range [...]struct {
		share     *float32
		was, rate float32
	}{
		{&p.Airborne, now.Airborne, ease}, {&p.Rising, now.Rising, 0.2}, {&p.Land, now.Land, 0.7}, {&p.Lean, now.Lean, 0.15},
		{&p.Look, now.Look, 0.12}, {&p.Aim, now.Aim, 0.4}, {&p.Recoil, now.Recoil, 0.8}, {&p.Flinch, now.Flinch, 0.6},
		{&p.Think, now.Think, 0.1}, {&p.Carry, now.Carry, ease}, {&p.Ride, now.Ride, ease}, {&p.Sit, now.Sit, ease},
		{&p.Dive, now.Dive, 0.15}, {&p.Cheer, now.Cheer, ease}, {&p.Wave, now.Wave, 0.2}, {&p.Dance, now.Dance, 0.15},
		{&p.Slump, now.Slump, 0.12}, {&p.Idle, now.Idle, 0.15},
	} {
		*eased.share = eased.was + (*eased.share-eased.was)*eased.rate
	}
	v.faceCamera()
}

// usualPose is what he would do if no task had a say.
func (v *View) usualPose() model.Pose {
	const leanPerRadian, settleTime = 9, game.Second / 2
	h, a := &v.Hero, &v.acting
	pace := min(space.Apart(h.Velocity, sim.Vec{})/sim.RunSpeed, 1)
	isStanding, isFree := a.still > settleTime, h.Aiming == 0 && !h.IsRiding
	isThinking := isStanding && v.InHand() != nil
	isSorry := v.IsCorrecting() || v.Refill.IsMissed()
	pose := model.Pose{
		Time: v.Seconds(), Stride: h.Stride, Pace: pace, Weapon: Arms[cmp.Or(h.Used, v.Weapons[0])].Color,
		Airborne: share(!h.Grounded && !h.IsRiding), Rising: share(h.Velocity[1] > 0), Land: fading(v.sinceLanding, landTime),
		Lean: mgl32.Clamp(leanPerRadian*space.Turn(a.facing, h.Facing), -1, 1) * pace, Look: v.look(),
		Aim: share(h.Aiming > 0), Recoil: fading(v.sinceShot, recoilTime), Flinch: min(2*fading(v.sinceHurt, flinchTime), 1),
		Think: share(isThinking && !isSorry), Slump: share(isSorry && h.Grounded && pace < 0.2),
		Carry: share(v.sinceSecret < showTime), Dance: share(v.Won() && pace < 0.2 && h.Grounded && !v.IsHeld()),
		Cheer: share(isFree && (v.sinceRight < cheerTime || v.sinceDone < cheerTime) && !v.Won()),
		Idle:  share(a.still > fidgetAfter && !isThinking && !v.Won()),
	}
	if v.sinceSecret < showTime {
		pose.Mood, pose.Weapon = model.HappyFace, draw.Color{}
	}
	return pose
}

// look turns his head to what he aims at, to a friend, or to the robot when that has something to show.
func (v *View) look() float32 {
	const widest = 1.2 // radians
	at, isSeen := v.nearFriend()
	switch {
	case v.Won():
		return 0
	case v.Aim.Exists():
		at = v.Aim.At
	case isSeen:
	case v.guide.isOn || v.SinceLine < LineTime && v.Line.Speaker == nil:
		at = v.companion.At
	default:
		return 0
	}
	return mgl32.Clamp(space.Turn(v.Hero.Facing, space.YawOf(at.Sub(v.Hero.At)))/widest, -1, 1)
}

func (v *View) nearFriend() (at sim.Vec, isNear bool) {
	const near = 7
	sees := func(actor sim.Actor) bool {
		friend, isFriend := actor.(Friendly)
		if isFriend {
			at = friend.Face()
		}
		return isFriend && at.Sub(v.Hero.At).Len() < near
	}
	isNear = sees(v.Here.Actor) || slices.ContainsFunc(v.Gadgets, sees)
	return at, isNear
}

// faceCamera turns him round to dance, or to show a secret, since the camera is mostly behind him.
func (v *View) faceCamera() {
	a, h := &v.acting, &v.Hero
	var wanted space.Angle
	if a.wanted.Dance > 0 || v.sinceSecret < showTime && a.wanted.Pace < 0.2 {
		wanted = space.Turn(h.Facing, space.YawOf(v.viewpoint(1, false).Eye.Sub(h.At)))
	}
	a.toCamera += space.Turn(a.toCamera, wanted) * 0.2
}

// stepFeet sounds each step, and kicks up dust where he runs or turns sharply.
func (v *View) stepFeet(out *game.Events) {
	const stepLength, dustyPace, sharpTurn = 1.5, 0.8, 0.25
	a, h := &v.acting, &v.Hero
	hasStepped := int(h.Stride/stepLength) != int(a.stride/stepLength)
	isSkidding := space.Abs(space.Turn(a.facing, h.Facing)) > sharpTurn && v.Pose.Pace > 0.3 && v.Now%2 == 0
	a.facing, a.stride = h.Facing, h.Stride
	if !h.Grounded {
		return
	}
	if hasStepped {
		play(out, "step")
	}
	if isSkidding || hasStepped && v.Pose.Pace > dustyPace {
		v.debris.dust(h.At, 2)
	}
}

// HeroPlace returns where Martin is drawn.
func (s Scene) HeroPlace() mgl32.Mat4 {
	const squashTime, stretchSpeed = game.Second / 5, 110
	squash := 0.14*(1-ui.EaseOut(s.sinceLanding.Progress(s.Between, squashTime))) - mgl32.Clamp(s.Hero.Velocity[1]/stretchSpeed, 0, 0.1)
	place := model.Stretched(s.Hero.Seen(s.Between), s.Hero.Facing+s.acting.toCamera, sim.Vec{1 + squash, 1 - squash, 1 + squash})
	carrier, carries := s.Here.Actor.(Carrier)
	if carries && s.Hero.IsRiding {
		return carrier.Tilt(s).Mul4(place)
	}
	return place
}

// drawFooting casts the shadow of the models from an index on. In the air a round one shows where he will land.
func (s Scene) drawFooting(first int, at sim.Vec) {
	ground, found := s.Ground(at)
	if !found {
		return
	}
	s.Into.AddShadows(first, ground[1])
	if !s.Hero.Grounded && !s.Hero.IsRiding {
		s.Shadow(at, 0.6)
		s.Mark(model.Hoop(), ground.Add(space.Up(0.01)), 0.62, ui.White, 0.8*s.Pose.Airborne)
	} else if s.Hero.On != nil && s.Hero.On.Rise != 0 { // a cast shadow needs level ground
		s.Shadow(at, 0.5)
	}
}

func (s Scene) drawHero() {
	const shockTime, tooNear = game.Second / 2, 1.2
	h, at := &s.Hero, s.Hero.Seen(s.Between)
	like := draw.Model{Place: s.HeroPlace()}
	if h.Safe > 0 && s.sinceHurt < 2*game.Second {
		like.Tint = ui.Red.Mix(ui.White, s.sinceHurt.Progress(0, game.Second/2)).Fade(0.45 + 0.2*model.Wave(s.Time*2))
	}
	first := len(s.Into.Models)
	if s.Into.Eye.Sub(at.Add(space.Up(sim.HeroHeight))).Len() > tooNear { // a wall may push the camera into him
		s.Martin.Draw(s.Into, like, s.Pose)
	}
	s.drawFooting(first, at)
	if h.Shield > 0 {
		s.Bubble(at.Add(space.Up(0.9)), 1.4, min(float32(h.Shield)/40, 0.4))
		shock := (sim.ShieldTime - h.Shield).Progress(s.Between, shockTime)
		radius := sim.ShockRadius * ui.EaseOut(shock)
		s.Glass(model.Fence(), at, 0, sim.Vec{radius, 2, radius}, ui.Blue, 1-shock)
	}
}
