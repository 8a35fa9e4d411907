package sim

import (
	"math"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Bug is an enemy. It never leaves its floor.
type Bug struct {
	space.Body
	Kind   stage.Bug
	Facing space.Angle
	Age    game.Ticks
	// These count down: the warning before its trick, a dash, a hit's flash, and being slowed.
	Winding, Dashing, Flash, Slowed game.Ticks
	Health, FullHealth              int

	spec  *bugSpec
	Home  *Floor
	until game.Ticks // its next trick
}

// bugSpec is a way to behave: come as near as keep, and every so often warn and then do a trick.
type bugSpec struct {
	health, damage       int
	radius, hover        float32
	speed, keep, circles float32
	every                game.Ticks
	trick                trick
}

type trick uint8

const (
	noTrick trick = iota
	spit
	dash
	spill
	drizzle
	teleport
)

var bugSpecs = map[stage.Bug]*bugSpec{
	stage.Crawler:   {health: 2, damage: 3, radius: 0.75, speed: 3},
	stage.Spitter:   {health: 4, damage: 3, radius: 0.85, every: 150, trick: spit},
	stage.Charger:   {health: 4, damage: 5, radius: 0.9, speed: 1.4, keep: 7, every: 150, trick: dash},
	stage.Splitter:  {health: 2, damage: 3, radius: 1, speed: 2},
	stage.Half:      {health: 1, damage: 2, radius: 0.6, speed: 3.2},
	stage.Blot:      {health: 4, damage: 3, radius: 0.85, speed: 2.6, keep: 2.5, circles: 0.6, every: 110, trick: spill},
	stage.Bee:       {health: 2, damage: 3, radius: 0.75, hover: 1.3, speed: 3.6, keep: 6, circles: 1, every: 190, trick: dash},
	stage.Smog:      {health: 4, damage: 4, radius: 1, hover: 2.2, speed: 1.8, keep: 8, every: 190, trick: drizzle},
	stage.Glitch:    {health: 4, damage: 4, radius: 0.85, hover: 0.6, speed: 1, keep: 8, every: 180, trick: teleport},
	stage.Shellback: {health: 4, damage: 3, radius: 1, speed: 1.6},
	stage.Mite:      {health: 1, damage: 1, radius: 0.45, speed: 3.6},
}

// The times of a bug's life.
const (
	AppearTime = game.Second * 3 / 4
	windTime   = game.Second * 3 / 4
	dashTime   = game.Second * 3 / 4
	FlashTime  = game.Second / 8
	slowTime   = 4 * game.Second
)

// Alive reports whether it has yet to be popped.
func (b *Bug) Alive() bool { return b.Health > 0 }

// Radius returns how large it is.
func (b *Bug) Radius() float32 { return b.spec.radius }

// Lift returns how far above the floor it flies.
func (b *Bug) Lift() float32 {
	if b.Dashing > 0 {
		return min(b.spec.hover, 0.3)
	}
	return b.spec.hover
}

// Middle returns where it is hit.
func (b *Bug) Middle() Vec { return b.At.Add(space.Up(b.Lift() + b.spec.radius)) }

// arrival is a bug that waits for room on its floor.
type arrival struct {
	kind stage.Bug
	home *Floor
}

// Release lets bugs out on a floor, as there is room for them.
func (w *World) Release(home *Floor, kinds ...stage.Bug) {
	for _, kind := range kinds {
		for range kind.Swarm() {
			w.waiting = append(w.waiting, arrival{kind, home})
		}
	}
}

// BugsLeft counts the bugs that are out on a floor or wait to be.
func (w *World) BugsLeft(home *Floor) int {
	count := w.BugsOn(home)
	for _, next := range w.waiting {
		if next.home == home {
			count++
		}
	}
	return count
}

// Dismiss sends away a floor's bugs. They do not count as popped.
func (w *World) Dismiss(home *Floor) {
	w.waiting = slices.DeleteFunc(w.waiting, func(next arrival) bool { return next.home == home })
	for i := range w.Bugs {
		b := &w.Bugs[i]
		if b.Alive() && b.Home == home {
			b.Health = 0
			w.Tell(Appeared, b.Middle())
		}
	}
}

// admitBugs lets waiting bugs out, well away from Martin.
func (w *World) admitBugs() {
	const tries, room = 6, 7
	w.waiting = slices.DeleteFunc(w.waiting, func(next arrival) bool {
		if w.BugsOn(next.home) >= w.Crowd {
			return false
		}
		at := w.somewhereOn(next.home)
		for range tries {
			if other := w.somewhereOn(next.home); space.Apart(at, w.Hero.At) < room && space.Apart(other, w.Hero.At) > space.Apart(at, w.Hero.At) {
				at = other
			}
		}
		w.AddBug(next.kind, next.home, at)
		return true
	})
}

// BugsOn counts the bugs that are out on a floor.
func (w *World) BugsOn(home *Floor) (count int) {
	for i := range w.Bugs {
		if w.Bugs[i].Alive() && w.Bugs[i].Home == home {
			count++
		}
	}
	return count
}

// somewhereOn returns a place in the far half of a floor, which a jump does not land on.
func (w *World) somewhereOn(floor *Floor) Vec {
	at := floor.Now.Place((w.Motion.Float32()-0.5)*floor.Width, w.Motion.Float32()*floor.Length/2)
	return floor.Now.Nearest(at, 2)
}

// AddBug puts a bug on a floor at once.
func (w *World) AddBug(kind stage.Bug, home *Floor, at Vec) {
	spec := bugSpecs[kind]
	health := Scaled(spec.health, min(w.Toughness, 1.2))
	w.Bugs = append(w.Bugs, Bug{
		Body: space.BodyAt(at), Kind: kind, Facing: math.Pi, Health: health, FullHealth: health, spec: spec, Home: home,
		until: spec.every/2 + game.Ticks(w.Motion.IntN(int(spec.every)+1)),
	})
	w.Tell(Appeared, at)
}

func (w *World) moveBugs() {
	w.admitBugs()
	for i := range w.Bugs {
		b := &w.Bugs[i]
		if !b.Alive() || space.Apart(b.At, w.Hero.At) > actorRange {
			continue
		}
		b.Was = b.At
		b.Age++
		countDown(&b.Flash, &b.Slowed)
		if b.Age > AppearTime && (b.Dashing > 0 || b.Winding > 0 || w.notices(b)) {
			w.act(b)
		}
		w.keepApart(b)
		if b.Age > AppearTime && b.Middle().Sub(w.Hero.At.Add(space.Up(HeroHeight/2))).Len() < b.spec.radius+HeroRadius {
			w.Hit(b.spec.damage)
			b.At = b.Home.Now.Nearest(b.At.Add(space.Heading(space.YawOf(b.At.Sub(w.Hero.At))).Mul(0.3)), b.spec.radius)
		}
	}
}

// notices reports whether Martin is near enough to stir it. None follows him into another area.
func (w *World) notices(b *Bug) bool {
	sight := float32(3)
	if b.spec.trick == spit {
		sight = 8
	}
	const levelWith = 4
	outside, top := b.Home.Now.Measure(w.Hero.At)
	return b.Home.Area == w.Here.Area && outside < sight && space.Abs(w.Hero.At[1]-top) < levelWith
}

func (w *World) act(b *Bug) {
	const dashSpeed = 11
	pace := w.Pace * Tick
	if b.Slowed > 0 {
		pace *= 0.35
	}
	toward := space.YawOf(w.Hero.At.Sub(b.At))
	switch {
	case b.Dashing > 0:
		b.Dashing--
		b.At = b.At.Add(space.Heading(b.Facing).Mul(dashSpeed * pace))
	case b.Winding > 0:
		if b.Winding--; b.Winding == 0 {
			w.doTrick(b)
		}
	default:
		b.Facing += space.Turn(b.Facing, toward) * 0.12
		approach := min(max(space.Apart(b.At, w.Hero.At)-b.spec.keep, -0.6), 1)
		way := space.Heading(b.Facing).Mul(approach).Add(space.Heading(toward + space.QuarterTurn).Mul(b.spec.circles))
		b.At = b.At.Add(way.Mul(b.spec.speed * pace))
		if b.until--; b.until <= 0 && b.spec.trick != noTrick {
			b.Winding, b.until, b.Facing = w.Slowed(windTime), w.Slowed(b.spec.every), toward
		}
	}
}

func (w *World) doTrick(b *Bug) {
	switch b.spec.trick {
	case spit:
		w.Spit(b.Middle(), 1, b.spec.damage)
	case dash:
		b.Dashing = dashTime
	case spill:
		w.Hazards = append(w.Hazards, Hazard{Shape: Puddle, At: b.At, Size: 1.5, Warn: game.Second / 3, Life: 4 * game.Second, Damage: b.spec.damage})
	case drizzle:
		w.Hazards = append(w.Hazards, w.Column(b.Home.Now.Nearest(w.Hero.At, 0), 1.8, b.spec.damage))
	case teleport:
		w.Spit(b.Middle(), 3, b.spec.damage)
		b.Body, b.Age = space.BodyAt(w.somewhereOn(b.Home)), 0
		w.Tell(Appeared, b.At)
	case noTrick:
	}
}

// keepApart keeps a bug on its floor, and out of the props and the other bugs.
func (w *World) keepApart(b *Bug) {
	push := func(from Vec, room, share float32) {
		if gap := room - space.Apart(b.At, from); gap > 0 {
			b.At = b.At.Add(space.Heading(space.YawOf(b.At.Sub(from))).Mul(gap * share))
		}
	}
	for i := range w.Bugs {
		if other := &w.Bugs[i]; other != b && other.Alive() && other.Home == b.Home {
			push(other.At, b.spec.radius+other.spec.radius, 0.2)
		}
	}
	b.At = b.Home.Now.Nearest(w.PushOut(b.At, b.spec.radius, 1), b.spec.radius+0.5)
}

// bugs is what owns the bugs, as targets.
type bugs struct{}

func (bugs) Strike(w *World, index int, blow Blow) bool {
	const heartEvery, knock = 5, 0.4
	b := &w.Bugs[index]
	if !b.Alive() {
		return false
	}
	b.Health -= blow.Damage
	if b.Flash = FlashTime; blow.Weapon == "" || weapons[blow.Weapon].slows {
		b.Slowed = slowTime
	}
	if b.Alive() {
		b.At = b.At.Add(space.Heading(space.YawOf(b.At.Sub(w.Hero.At))).Mul(knock))
		w.Tell(Struck, b.Middle())
		return true
	}
	w.Tell(Popped, b.Middle())
	w.Kills++
	w.Drop(stage.Energy, b.Middle(), b.At)
	if w.Kills%heartEvery == 0 && w.Hero.HP <= FullHP-heartHealth {
		w.Drop(stage.Heart, b.Middle(), b.At)
	}
	if at, home, across := b.At, b.Home, space.Heading(b.Facing+space.QuarterTurn); b.Kind == stage.Splitter {
		w.AddBug(stage.Half, home, at.Add(across))
		w.AddBug(stage.Half, home, at.Sub(across))
	}
	return true
}
