package sim

import (
	"math"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
)

// Weapon names a weapon, in saves too.
type Weapon string

// The weapons.
const (
	Pencil   Weapon = "pencil"
	Chalk    Weapon = "chalk"
	Eraser   Weapon = "eraser"
	Brush    Weapon = "brush"
	Plane    Weapon = "plane"
	Ruler    Weapon = "ruler"
	Kindness Weapon = "kindness"
	Spark    Weapon = "spark"
	Nova     Weapon = "nova"
)

// Arsenal lists the weapons: the two that Martin starts with, and then one from each stage's boss.
var Arsenal = [...]Weapon{Pencil, Chalk, Eraser, Brush, Plane, Ruler, Kindness, Spark, Nova}

type weaponSpec struct {
	cost, damage int
	reload, life game.Ticks
	speed        float32
	// pellets fan out, that many radians apart.
	pellets int
	fan     Angle
	// radius is the shot's own, and blast that of its burst. homing is the share of the way to its
	// target that it turns each tick.
	radius, blast, homing float32
	// bounces is how many more targets it goes on to.
	bounces                     int
	pierces, lobs, slows, heals bool
}

var weapons = map[Weapon]weaponSpec{
	Pencil:   {cost: 1, damage: 2, reload: 20, life: 50, speed: 32, radius: 0.25, homing: 0.12},
	Chalk:    {cost: 2, damage: 2, reload: 34, life: 22, speed: 26, radius: 0.3, pellets: 5, fan: 0.17},
	Eraser:   {cost: 3, damage: 6, reload: 50, life: 120, radius: 0.4, blast: 4, lobs: true},
	Brush:    {cost: 2, damage: 3, reload: 38, life: 60, speed: 15, radius: 1.7, pierces: true, slows: true},
	Plane:    {cost: 2, damage: 2, reload: 32, life: 130, speed: 15, radius: 0.35, pellets: 2, fan: 0.9, homing: 0.1},
	Ruler:    {cost: 4, damage: 10, reload: 60, life: 30, speed: 60, radius: 0.6, pierces: true},
	Kindness: {cost: 3, damage: 4, reload: 42, life: 80, speed: 20, radius: 0.45, homing: 0.12, heals: true},
	Spark:    {cost: 3, damage: 5, reload: 40, life: 40, speed: 38, radius: 0.35, homing: 0.4, bounces: 3},
	Nova:     {cost: 6, damage: 6, reload: 70, life: 45, speed: 18, radius: 0.7, pellets: 16, fan: math.Pi / 8, pierces: true},
}

// Cost returns the SP that a shot takes.
func (w Weapon) Cost() int { return weapons[w].cost }

// Target is something that can be shot. The zero Target is nothing.
type Target struct {
	targetID
	At     Vec
	Radius float32
}

type targetID struct {
	kind  targetKind
	index int
}

type targetKind uint8

const (
	noTarget targetKind = iota
	bugTarget
	bossTarget
	itemTarget
	letterTarget
)

// Exists reports whether it is a target at all.
func (t Target) Exists() bool { return t.kind != noTarget }

func (w *World) gatherTargets() {
	w.targets = w.targets[:0]
	add := func(kind targetKind, index int, at Vec, radius float32) {
		if at[2] < w.limit()+1 {
			w.targets = append(w.targets, Target{targetID{kind, index}, at, radius})
		}
	}
	for i := range w.Bugs {
		if bug := &w.Bugs[i]; bug.Alive() {
			add(bugTarget, i, bug.Middle(), bug.Radius())
		}
	}
	for i, item := range w.Items {
		if w.Stage.Mission.Way == stage.ByShot && item.Kind == stage.MissionItem && !item.Done {
			add(itemTarget, i, item.At.Add(Up(ItemHeight)), 0.9)
		}
	}
	if w.Boss != nil && !w.Boss.Beaten() {
		add(bossTarget, 0, w.Boss.At.Add(Up(BossRadius)), BossRadius)
	}
	if p := w.Puzzle; p != nil && p.Spelled() && !p.Solved() {
		for i, station := range p.Stations {
			if !station.Used {
				add(letterTarget, i, station.At.Add(Up(LetterHeight)), 1)
			}
		}
	}
}

// takeAim is the aim assist.
func (w *World) takeAim() {
	const radiansPerMetre, arm = 0.008, 2.5
	w.gatherTargets()
	w.Aim = Target{}
	from, best := w.Hero.Chest(), float32(math.Inf(1))
	for _, target := range w.targets {
		off, distance := abs(Turn(w.Camera.Yaw, YawOf(target.At.Sub(from)))), Apart(from, target.At)
		cost := off + distance*radiansPerMetre
		if target.kind == letterTarget {
			cost = off // the order matters, so only the direction chooses
		} else if target.kind == bossTarget && w.Boss.Shielded {
			cost += aimCone
		}
		inReach := (off < aimCone || target.kind == bossTarget && off < 2*aimCone) && distance < aimRange || distance < arm && target.kind == bugTarget
		if inReach && cost < best && w.Clear(from, target.At, 0) == 1 {
			w.Aim, best = target, cost
		}
	}
}

func (w *World) aimYaw() Angle {
	if w.Aim.Exists() {
		return YawOf(w.Aim.At.Sub(w.Hero.At))
	}
	return w.Camera.Yaw
}

func (w *World) attack(c Controls) {
	h := &w.Hero
	if c.Overpower && h.Recharge == 0 {
		w.overpower()
	}
	if h.reload > 0 {
		h.reload--
		return
	}
	for hand, weapon := range w.Weapons {
		if c.Fire[hand] && !h.Locked && !h.thrownBack {
			w.fire(weapon)
			w.try(stage.SecondLesson, hand == 1)
			return
		}
	}
	if h.energy = min(h.energy+1, fullEnergy); h.Locked && h.energy == fullEnergy {
		h.Locked = false
		w.tell(Recharged, h.Chest())
	}
}

// fire shoots even when the shot costs more than is left.
func (w *World) fire(weapon Weapon) {
	const aimTime, blindThrow = game.Second * 2 / 3, 11
	h, spec := &w.Hero, weapons[weapon]
	h.energy = max(h.energy-game.Ticks(spec.cost)*game.Second, 0)
	h.reload, h.Aiming, h.Used = spec.reload, aimTime, weapon
	w.tell(Fired, h.Chest())
	if h.Locked = h.energy == 0; h.Locked {
		w.tell(Drained, h.Chest())
	}
	from, goal := h.Chest(), w.Aim.At
	if !w.Aim.Exists() {
		goal = from.Add(Heading(w.Camera.Yaw).Mul(blindThrow))
	}
	way := unit(goal.Sub(from))
	for pellet := range max(spec.pellets, 1) {
		off := spec.fan * (float32(pellet) - float32(max(spec.pellets, 1)-1)/2)
		velocity := Heading(w.aimYaw() + off).Mul(sqrt(1 - way[1]*way[1])).Add(Up(way[1])).Mul(spec.speed)
		if spec.lobs {
			velocity = arc(from, goal, 1.2)
		}
		w.Shots = append(w.Shots, Shot{Body: bodyAt(from), Weapon: weapon, Velocity: velocity, left: spec.life, goal: w.Aim.targetID})
	}
}

func (w *World) overpower() {
	h := &w.Hero
	h.Shield, h.Recharge = ShieldTime, OverpowerWait
	w.Overpowers++
	w.Orbs = w.Orbs[:0]
	w.tell(Overpowered, h.At)
	w.try(stage.OverpowerLesson, true)
	w.blast(h.Chest(), ShockRadius, weaponSpec{damage: shockDamage, slows: true})
}
