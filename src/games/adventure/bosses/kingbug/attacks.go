package kingbug

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// Times are in seconds at the fight's pace, and lengths in metres.
const (
	// The first lane is marked for longer than those after a bounce.
	firstWarning, nextWarning = 2.2, 1.7
	curlsAt, rollSpeed        = 0.6, 17
	laneWidth                 = 2 * radius
	// rimRadius is how far from the middle the ball's own middle gets.
	rimRadius  = Across/2 - radius + 0.4
	tumbleTime = 0.8

	stampsAt, ringSpeed, ringLasts = 1.6, 8, 2.3
	// It hits more softly than the later bosses.
	damage = boss.Damage - 2

	skittleCount, skittleRadius, skittleFlight = 18, Across/2 - 0.5, 1.5
)

var (
	rumble = sim.Effect{Sound: "rumble", Pixels: 10, Speed: 6, Colors: dust}
	strike = sim.Effect{Sound: "crate", Pixels: 20, Speed: 10, Colors: model.Brights, Shake: 0.5}
)

// roll is the lane that it is bowling along, or is about to.
type roll struct {
	isOn   bool
	lane   space.Spot
	length float32
	// It sets off when age comes to warning. more counts the lanes still to come.
	age, warning float32
	more         int
	// spin is how far the ball has turned.
	spin space.Angle
}

func (r *roll) rolled() float32 { return mgl32.Clamp(rollSpeed*(r.age-r.warning), 0, r.length) }
func (r *roll) isRolling() bool { return r.isOn && r.age >= r.warning }

// place returns where the ball is, given where it would be otherwise.
func (r *roll) place(otherwise sim.Vec) sim.Vec {
	if !r.isRolling() {
		return otherwise
	}
	return r.lane.Place(0, 0, r.rolled())
}

// skittle is one of the lamps round the rim. Once it is hit, flown counts its seconds in the air.
type skittle struct {
	isHit bool
	flown float32
}

func (k *king) skittleAt(index int) space.Spot {
	return k.Floor.Middle().Turned(360*(float32(index)+0.5)/skittleCount).Moved(0, 0, skittleRadius)
}

func (k *king) moveSkittles() {
	for i := range k.skittles {
		if k.skittles[i].isHit {
			k.skittles[i].flown += sim.Tick
		}
	}
}

// Perform implements boss.Body.
func (k *king) Perform(w *sim.World) (isOver bool) {
	if k.Attack == stamp {
		return k.stamp(w)
	}
	r := &k.roll
	if k.Passed(0) {
		k.aim(w, k.hop.to, firstWarning)
		r.more = bounces(k.Attack)
	}
	if !r.isOn {
		return k.hop.left == 0
	}
	wasRolling := r.isRolling()
	r.age += w.Pace * sim.Tick
	r.spin += w.Pace * sim.Tick * rollSpeed / radius * min(r.age/r.warning, 1)
	if !r.isRolling() {
		return false
	}
	if !wasRolling {
		w.Show(&rumble, r.lane.At)
	}
	k.bowlOver(w)
	if r.rolled() == r.length {
		k.bounce(w)
	}
	return false
}

func bounces(attack boss.Attack) int {
	switch attack {
	case pinball:
		return 2
	case rebound:
		return 1
	default:
		return 0
	}
}

// aim marks a lane through Martin, or as near to him as makes a long one.
func (k *king) aim(w *sim.World, from sim.Vec, warning float32) {
	const widest = 1 // radians from straight across
	lane := space.Spot{At: from}.Facing(w.Hero.At)
	if space.Apart(from, k.Floor.At) > rimRadius-1 {
		across := lane.Facing(k.Floor.At).Yaw
		lane.Yaw = across + mgl32.Clamp(space.Turn(across, lane.Yaw), -widest, widest)
	}
	right, _, ahead := lane.Local(k.Floor.At)
	r := &k.roll
	r.isOn, r.lane, r.length, r.age, r.warning = true, lane, ahead+space.Sqrt(rimRadius*rimRadius-right*right), 0, warning
}

// bowlOver hurts Martin if the ball is on him, and tosses him out of the lane.
func (k *king) bowlOver(w *sim.World) {
	r := &k.roll
	if space.Apart(w.Hero.At, r.place(r.lane.At)) > radius || !w.Hit(damage) {
		return
	}
	right, _, ahead := r.lane.Local(w.Hero.At)
	aside := float32(laneWidth)
	if right < 0 {
		aside = -aside
	}
	w.Hero.Throw(k.GroundAt(w, r.lane.Place(aside, 0, ahead)), 2)
}

// bounce comes off the rim: up in the air for another lane or, after the last, onto its back near Martin.
func (k *king) bounce(w *sim.World) {
	const scatter, room = 5, 8.5
	r := &k.roll
	k.feet.At = r.place(k.feet.At)
	w.Show(&strike, r.lane.Place(0, 1, r.length+radius))
	for i := range k.skittles {
		k.skittles[i].isHit = k.skittles[i].isHit || space.Apart(k.skittleAt(i).At, k.feet.At) < scatter
	}
	// It comes down in front of the camera, so that nothing rolls at him from behind.
	if r.more == 0 {
		r.isOn = false
		k.jump(k.ahead(w, room), 5, tumbleTime, &thud)
	} else {
		r.more--
		k.jump(k.ahead(w, 12), 6, tumbleTime, &bump)
		k.aim(w, k.hop.to, nextWarning)
	}
	boss.Watch(w, k.hop.to)
}

func (k *king) stamp(w *sim.World) (isOver bool) {
	const leapTime = 1
	if k.Passed(0) {
		ticks := func(seconds float32) game.Ticks { return w.Slowed(game.Ticks(seconds / sim.Tick)) }
		w.Hazards = append(w.Hazards, sim.Hazard{
			Shape: sim.Ring, At: k.hop.to, Size: radius, Grow: ringSpeed * w.Pace,
			Warn: ticks(stampsAt), Life: ticks(ringLasts), Damage: damage,
		})
	}
	if k.Passed(stampsAt - leapTime) {
		k.jump(k.hop.to, 3, leapTime, &thud)
	}
	return k.Time > stampsAt+ringLasts
}

// Threatens implements bot.Menace.
func (k *king) Threatens(_ *sim.World, at sim.Vec, _ game.Ticks) bool {
	const margin = 0.5
	right, _, ahead := k.roll.lane.Local(at)
	return k.roll.isOn && space.Abs(right) < radius+margin && ahead > k.roll.rolled()-radius-margin
}
