package sim

import (
	"math"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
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
	fan     space.Angle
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
		if c.Fire[hand] && !h.Locked && !h.IsThrownBack {
			w.fire(weapon)
			return
		}
	}
	w.recharge(1)
}

// fire shoots even when the shot costs more than is left.
func (w *World) fire(weapon Weapon) {
	const aimTime, blindThrow = game.Second * 2 / 3, 11
	h, spec := &w.Hero, weapons[weapon]
	h.energy = max(h.energy-game.Ticks(spec.cost)*game.Second, 0)
	h.reload, h.Aiming, h.Used = spec.reload, aimTime, weapon
	w.Tell(Fired, h.Chest())
	if h.Locked = h.energy == 0; h.Locked {
		w.Tell(Drained, h.Chest())
	}
	from, goal := h.Chest(), w.Aim.At
	if !w.Aim.Exists() {
		goal = from.Add(space.Heading(w.Camera.Yaw).Mul(blindThrow))
	}
	way := space.Unit(goal.Sub(from))
	for pellet := range max(spec.pellets, 1) {
		off := spec.fan * (float32(pellet) - float32(max(spec.pellets, 1)-1)/2)
		velocity := space.Heading(w.aimYaw() + off).Mul(space.Sqrt(1 - way[1]*way[1])).Add(space.Up(way[1])).Mul(spec.speed)
		if spec.lobs {
			velocity, _ = Arc(from, goal, 1.2)
		}
		w.Shots = append(w.Shots, Shot{Body: space.BodyAt(from), Weapon: weapon, Velocity: velocity, left: spec.life, goal: w.Aim.TargetID})
	}
}

func (w *World) overpower() {
	h := &w.Hero
	h.Shield, h.Recharge = ShieldTime, OverpowerWait
	w.Overpowers++
	w.Orbs = w.Orbs[:0]
	w.Tell(Overpowered, h.At)
	w.blast(h.Chest(), ShockRadius, Blow{Damage: shockDamage, From: h.At})
}
