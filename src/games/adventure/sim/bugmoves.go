package sim

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
)

// How bugs move.
const (
	// These are the most radians that one turns in a second.
	bugTurn, shieldTurn = 7, 0.85
	slowedPace          = 0.35
	// An idle one ambles at this share of its speed.
	idlePace = 0.3
	// One that bites hops back, which gives Martin room.
	recoilSpeed, recoilRise = 7, 4.5
	// A friend runs at friendSpeed, and bumps a foe every bumpWait.
	friendSpeed, bumpWait = 7, game.Second / 2
)

var (
	lands       = &Effect{Sound: "land", Pixels: 4, Speed: 2.5, Colors: dirt}
	unseenTrick = &Effect{Sound: "warn"}
)

func (w *World) moveBugs(isStopped bool) {
	isResting := w.FoesRest()
	if !isResting {
		w.admitBugs()
	}
	// A bug that pops may add more, so none is held from one call to the next.
	for i := range w.Bugs {
		b := &w.Bugs[i]
		b.Was = b.At
		countDown(&b.Flash, &b.Leaving)
		if !b.Alive() {
			continue
		}
		b.ride()
		b.IsHunting = b.IsHunting && w.Here.Area == b.Home.Area
		if isResting || space.Apart(b.At, w.Hero.At) > actorRange {
			continue
		}
		b.Age++
		if b.Age == AppearTime && !b.Flies() {
			w.Show(lands, b.At)
		}
		if !isStopped {
			w.moveBug(i)
		}
	}
}

// ride takes it along with a floor that moves.
func (b *Bug) ride() {
	b.At, b.Drift = b.At.Add(b.Drift), Vec{}
	if !b.Home.IsSteady() {
		across, along := b.Home.Was.Local(b.At)
		rise := b.Home.Now.At[1] - b.Home.Was.At[1]
		at := b.Home.Now.Place(across, along)
		b.At, b.Ground = Vec{at[0], b.At[1] + rise, at[2]}, b.Ground+rise
	}
}

func (w *World) moveBug(index int) {
	b := &w.Bugs[index]
	b.SinceHit++
	countDown(&b.Slowed, &b.Stunned)
	b.IsHunting = b.IsFoe() && w.notices(b)
	switch {
	case b.isInTheAir() || b.Age < AppearTime || b.Stunned > 0:
	case b.Friendly > 0:
		w.help(index)
	case b.IsHunting || b.Dashing > 0 || b.Winding > 0:
		w.hunt(b)
	default:
		w.amble(b, index)
	}
	b = &w.Bugs[index]
	w.keepApart(b)
	w.settle(b)
	switch {
	case b.IsKnocked:
		w.bowlOthers(index)
	case b.IsFoe() && b.Age > AppearTime && b.Stunned == 0 && w.Hero.Touches(b.Middle(), b.spec.radius*0.9):
		w.Hit(b.spec.damage)
		b.hop(w.Hero.At, recoilSpeed, recoilRise)
	}
	w.wearOffFriendship(&w.Bugs[index])
}

// notices reports whether Martin is near enough to stir it. None follows him into another area.
func (w *World) notices(b *Bug) bool {
	const levelWith = 4
	sight := float32(3)
	if b.spec.trick == spit {
		sight = 8
	}
	outside, top := b.Home.Now.Measure(w.Hero.At)
	return b.Home.Area == w.Here.Area && (b.IsAlert || outside < sight && space.Abs(w.Hero.At[1]-top) < levelWith)
}

// amble has it stroll in circles and stop by turns, each bug in its own time.
func (w *World) amble(b *Bug, index int) {
	const period, turnRate = 4 * game.Second, 0.9
	if (b.Age+game.Ticks(index)*period*2/5)%period < period*3/5 {
		b.Facing += turnRate * Tick * float32(index%2*2-1)
		b.step(space.Heading(b.Facing).Mul(b.spec.speed * idlePace * w.Pace * Tick))
	}
}

func (b *Bug) step(offset Vec) {
	if !b.IsPerched {
		b.At = b.At.Add(offset)
	}
}

func (b *Bug) turnTo(yaw, most space.Angle) {
	b.Facing += mgl32.Clamp(space.Turn(b.Facing, yaw), -most, most)
}

func (w *World) hunt(b *Bug) {
	pace := w.Pace * Tick
	if b.Slowed > 0 {
		pace *= slowedPace
	}
	switch {
	case b.Dashing > 0:
		b.Dashing--
		b.At = b.At.Add(space.Heading(b.Facing).Mul(DashSpeed * pace))
		if b.Dashing == 0 && !b.Flies() {
			b.Stunned = dizzyTime
		}
	case b.Winding > 0:
		b.Winding--
		if b.Winding == 0 {
			w.doTrick(b)
		}
	default:
		w.approach(b, pace)
	}
}

// approach moves it for pace seconds, and winds up its trick when that is due.
func (w *World) approach(b *Bug, pace float32) {
	const backing, outOfSight, perchTime = -0.6, 0.7, 2 * game.Second
	toward, turn := space.YawOf(w.Hero.At.Sub(b.At)), float32(bugTurn)
	if b.spec.hasShield {
		turn = shieldTurn
	}
	b.turnTo(toward, turn*pace)
	if b.spec.trick != spit && b.spec.trick != drizzle && b.Age > AppearTime+perchTime { // it can do nothing from up there
		b.IsPerched = false
	}
	nearer := mgl32.Clamp(space.Apart(b.At, w.Hero.At)-b.spec.keep, backing, 1)
	way := space.Heading(b.Facing).Mul(nearer).Add(space.Heading(toward + space.QuarterTurn).Mul(b.spec.circles))
	b.step(way.Mul(b.spec.speed * pace))
	b.until--
	if b.until > 0 || b.spec.trick == noTrick {
		return
	}
	b.Winding, b.until, b.Facing = w.Slowed(WindTime), w.Slowed(b.spec.every), toward
	if b.spec.trick != spill && space.Abs(space.Turn(w.Camera.Yaw, space.YawOf(b.At.Sub(w.Camera.Eye.At)))) > outOfSight {
		w.Show(unseenTrick, b.At)
	}
}

func (w *World) doTrick(b *Bug) {
	switch b.spec.trick {
	case spit:
		w.Spit(b.Middle(), 1, b.spec.damage)
	case dash:
		b.Dashing, b.IsPerched = dashTime, false
	case spill:
		w.Hazards = append(w.Hazards, Hazard{Shape: Puddle, At: b.At, Size: 1.5, Warn: game.Second / 3, Life: 4 * game.Second, Damage: b.spec.damage})
	case drizzle:
		under := w.Hero.LastOn.Now.Nearest(w.Hero.At, 0)
		w.Hazards = append(w.Hazards, w.Column(under, 1.8, b.spec.damage))
	case teleport:
		w.Spit(b.Middle(), 3, b.spec.damage)
		w.Tell(Appeared, b.Middle())
		b.Body, b.Age, b.IsPerched = space.BodyAt(w.awayFromMartin(b.Home)), PortalTime/2, false
		b.Ground = b.At[1]
	case noTrick:
	}
}

// help sends a friend at the nearest foe on its floor or, with none, to Martin's heel.
func (w *World) help(index int) {
	const heel = 3
	b := &w.Bugs[index]
	foe, goal, gap := -1, w.Hero.At, space.Apart(b.At, w.Hero.At)-heel
	for i := range w.Bugs {
		other := &w.Bugs[i]
		its := space.Apart(b.At, other.At) - b.spec.radius - other.spec.radius
		if other.IsOut() && other.Home == b.Home && (foe < 0 || its < gap) {
			foe, goal, gap = i, other.At, its
		}
	}
	b.turnTo(space.YawOf(goal.Sub(b.At)), 2*bugTurn*Tick)
	b.until--
	switch {
	case gap > 0:
		b.At = b.At.Add(space.Heading(b.Facing).Mul(friendSpeed * Tick))
	case foe >= 0 && b.until <= 0:
		b.until = bumpWait
		b.hop(goal, 1, recoilRise)
		w.Bowl(foe, b.At)
	}
}

// keepApart keeps a bug out of the others.
func (w *World) keepApart(b *Bug) {
	const share = 0.2
	for i := range w.Bugs {
		other := &w.Bugs[i]
		if other == b || !other.Alive() || other.Home != b.Home {
			continue
		}
		gap := b.spec.radius + other.spec.radius - other.At.Sub(b.At).Len()
		if gap > 0 {
			b.step(space.Heading(space.YawOf(b.At.Sub(other.At)) + float32(i)/100).Mul(gap * share))
		}
	}
}

// settle flies it, keeps it over its floor and out of the props, and lands it.
func (w *World) settle(b *Bug) {
	const rim, rebound = 0.3, 0.5
	isFalling := b.isInTheAir()
	if isFalling {
		b.Velocity[1] -= Gravity * Tick
		b.At = b.At.Add(b.Velocity.Mul(Tick))
	}
	free := w.PushOut(b.At, b.spec.radius, 1)
	onFloor := b.Home.Now.Nearest(free, b.spec.radius+rim)
	if wall := space.Unit(Vec{onFloor[0] - free[0], 0, onFloor[2] - free[2]}); space.Apart(onFloor, free) > touching {
		b.Velocity = b.Velocity.Sub(wall.Mul((1 + rebound) * min(b.Velocity.Dot(wall), 0)))
	}
	b.At[0], b.At[2], b.Ground = onFloor[0], onFloor[2], onFloor[1]
	if prop, isOnOne := w.Ground(b.At); isOnOne && prop[1] > b.Ground+touching {
		b.Ground = prop[1]
	}
	const slope = 0.2 // what a step down a ramp may drop by
	if b.At[1] <= b.Ground || !isFalling && b.At[1] < b.Ground+slope {
		b.At[1], b.Velocity, b.IsKnocked = b.Ground, Vec{}, false
	}
}
