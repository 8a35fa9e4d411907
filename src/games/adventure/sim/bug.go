package sim

import (
	"math"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
)

// Bug is an enemy. It never leaves its floor.
type Bug struct {
	Body
	Kind   stage.Bug
	Facing Angle
	Age    game.Ticks
	// These count down: the warning before its trick, a dash, a hit's flash, and being slowed.
	Winding, Dashing, Flash, Slowed game.Ticks
	Health, FullHealth              int

	spec  *bugSpec
	home  *Floor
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
	stage.Crawler:  {health: 2, damage: 3, radius: 0.75, speed: 3},
	stage.Spitter:  {health: 4, damage: 3, radius: 0.85, every: 150, trick: spit},
	stage.Charger:  {health: 4, damage: 5, radius: 0.9, speed: 1.4, keep: 7, every: 150, trick: dash},
	stage.Splitter: {health: 2, damage: 3, radius: 1, speed: 2},
	stage.Half:     {health: 1, damage: 2, radius: 0.6, speed: 3.2},
	stage.Blot:     {health: 4, damage: 3, radius: 0.85, speed: 2.6, keep: 2.5, circles: 0.6, every: 110, trick: spill},
	stage.Bee:      {health: 2, damage: 3, radius: 0.75, hover: 1.3, speed: 3.6, keep: 6, circles: 1, every: 190, trick: dash},
	stage.Smog:     {health: 4, damage: 4, radius: 1, hover: 2.2, speed: 1.8, keep: 8, every: 190, trick: drizzle},
	stage.Glitch:   {health: 4, damage: 4, radius: 0.85, hover: 0.6, speed: 1, keep: 8, every: 180, trick: teleport},
}

// The times of a bug's life.
const (
	AppearTime = game.Second * 3 / 4
	windTime   = game.Second * 3 / 4
	dashTime   = game.Second * 3 / 4
	flashTime  = game.Second / 8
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
func (b *Bug) Middle() Vec { return b.At.Add(Up(b.Lift() + b.spec.radius)) }

// arrival is a bug that waits for room on its floor.
type arrival struct {
	kind stage.Bug
	home *Floor
}

// admitBugs lets waiting bugs out, well away from Martin.
func (w *World) admitBugs() {
	const tries, room = 6, 7
	w.waiting = slices.DeleteFunc(w.waiting, func(next arrival) bool {
		if w.bugsOn(next.home) >= w.crowd {
			return false
		}
		at := w.somewhereOn(next.home)
		for range tries {
			if other := w.somewhereOn(next.home); Apart(at, w.Hero.At) < room && Apart(other, w.Hero.At) > Apart(at, w.Hero.At) {
				at = other
			}
		}
		w.addBug(next.kind, next.home, at)
		return true
	})
}

func (w *World) bugsOn(home *Floor) (count int) {
	for i := range w.Bugs {
		if w.Bugs[i].Alive() && w.Bugs[i].home == home {
			count++
		}
	}
	return count
}

// somewhereOn returns a place in the far half of a floor, which a jump does not land on.
func (w *World) somewhereOn(floor *Floor) Vec {
	at := floor.Box.Top().Add(Vec{(w.Motion.Float32() - 0.5) * floor.Size[0], 0, w.Motion.Float32() * floor.Size[1] / 2})
	return floor.Box.Nearest(at, 2)
}

func (w *World) addBug(kind stage.Bug, home *Floor, at Vec) {
	spec := bugSpecs[kind]
	health := scaled(spec.health, min(w.health, 1.2))
	w.Bugs = append(w.Bugs, Bug{
		Body: bodyAt(at), Kind: kind, Facing: math.Pi, Health: health, FullHealth: health, spec: spec, home: home,
		until: spec.every/2 + game.Ticks(w.Motion.IntN(int(spec.every)+1)),
	})
	w.tell(Appeared, at)
}

func (w *World) moveBugs() {
	w.admitBugs()
	for i := range w.Bugs {
		b := &w.Bugs[i]
		if !b.Alive() {
			continue
		}
		b.Was = b.At
		b.Age++
		countDown(&b.Flash, &b.Slowed)
		if b.Age > AppearTime && (b.Dashing > 0 || b.Winding > 0 || w.notices(b)) {
			w.act(b)
		}
		w.keepApart(b)
		if b.Age > AppearTime && b.Middle().Sub(w.Hero.At.Add(Up(HeroHeight/2))).Len() < b.spec.radius+heroRadius {
			w.hurt(b.spec.damage)
			b.At = b.home.Box.Nearest(b.At.Add(Heading(YawOf(b.At.Sub(w.Hero.At))).Mul(0.3)), b.spec.radius)
		}
	}
}

// notices reports whether Martin is near enough to stir it. None follows him into a later area.
func (w *World) notices(b *Bug) bool {
	sight := float32(3)
	if b.spec.trick == spit {
		sight = 8
	}
	return b.home.Area == w.Area && b.home.Box.Under(w.Hero.At, sight) || b.home.Box.Under(w.Hero.At, 0)
}

func (w *World) act(b *Bug) {
	const dashSpeed = 11
	pace := w.pace * dt
	if b.Slowed > 0 {
		pace *= 0.35
	}
	toward := YawOf(w.Hero.At.Sub(b.At))
	switch {
	case b.Dashing > 0:
		b.Dashing--
		b.At = b.At.Add(Heading(b.Facing).Mul(dashSpeed * pace))
	case b.Winding > 0:
		if b.Winding--; b.Winding == 0 {
			w.doTrick(b)
		}
	default:
		b.Facing += Turn(b.Facing, toward) * 0.12
		approach := min(max(Apart(b.At, w.Hero.At)-b.spec.keep, -0.6), 1)
		way := Heading(b.Facing).Mul(approach).Add(Heading(toward + quarterTurn).Mul(b.spec.circles))
		b.At = b.At.Add(way.Mul(b.spec.speed * pace))
		if b.until--; b.until <= 0 && b.spec.trick != noTrick {
			b.Winding, b.until, b.Facing = w.slowed(windTime), w.slowed(b.spec.every), toward
		}
	}
}

func (w *World) doTrick(b *Bug) {
	switch b.spec.trick {
	case spit:
		w.spit(b.Middle(), 1, b.spec.damage)
	case dash:
		b.Dashing = dashTime
	case spill:
		w.Hazards = append(w.Hazards, Hazard{Shape: Puddle, At: b.At, Size: 1.5, Warn: game.Second / 3, Life: 4 * game.Second, damage: b.spec.damage})
	case drizzle:
		w.Hazards = append(w.Hazards, w.column(b.home.Box.Nearest(w.Hero.At, 0), 1.8, b.spec.damage))
	case teleport:
		w.spit(b.Middle(), 3, b.spec.damage)
		b.Body, b.Age = bodyAt(w.somewhereOn(b.home)), 0
		w.tell(Appeared, b.At)
	case noTrick:
	}
}

// keepApart keeps a bug on its floor, and out of the pillars and the other bugs.
func (w *World) keepApart(b *Bug) {
	push := func(from Vec, room, share float32) {
		if gap := room - Apart(b.At, from); gap > 0 {
			b.At = b.At.Add(Heading(YawOf(b.At.Sub(from))).Mul(gap * share))
		}
	}
	for i := range w.Bugs {
		if other := &w.Bugs[i]; other != b && other.Alive() && other.home == b.home {
			push(other.At, b.spec.radius+other.spec.radius, 0.2)
		}
	}
	for _, pillar := range b.home.pillars {
		push(pillar.Top(), b.spec.radius+stage.PillarWidth*0.6, 1)
	}
	b.At = b.home.Box.Nearest(b.At, b.spec.radius+stage.WallThickness/2.0)
}

func (w *World) strikeBug(index int, spec weaponSpec) bool {
	const heartEvery, knock = 5, 0.4
	b := &w.Bugs[index]
	if !b.Alive() {
		return false
	}
	b.Health -= spec.damage
	if b.Flash = flashTime; spec.slows {
		b.Slowed = slowTime
	}
	if b.Alive() {
		b.At = b.At.Add(Heading(YawOf(b.At.Sub(w.Hero.At))).Mul(knock))
		w.tell(Struck, b.Middle())
		return true
	}
	w.tell(Popped, b.Middle())
	if w.Kills++; b.home.Area == w.Area {
		w.Pops++
	}
	if w.Kills%heartEvery == 0 && w.Hero.HP <= FullHP-heartHealth {
		w.Items = append(w.Items, Item{Kind: stage.Heart, At: b.At})
	}
	if at, home, across := b.At, b.home, Heading(b.Facing+quarterTurn); b.Kind == stage.Splitter {
		w.addBug(stage.Half, home, at.Add(across))
		w.addBug(stage.Half, home, at.Sub(across))
	}
	return true
}
