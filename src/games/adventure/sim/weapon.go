package sim

import (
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
	// knock is the speed at which it sends a bug of 1 m flying.
	speed, knock float32
	// pellets fan out, that many radians apart.
	pellets int
	fan     space.Angle
	// radius is the shot's own, which gains growth each second, and blast that of its burst.
	radius, growth, blast float32
	// homing is the share of the way to its target that it turns each tick, and lob how high it is thrown.
	homing, lob float32
	// bounces is how many more targets it goes on to, for 1 damage less each time.
	bounces                int
	pierces, passesShields bool
	// seeks finds a target of its own, and washes takes away orbs and puddles.
	seeks, huntsFlyers, slows, washes, heals bool
}

var weapons = map[Weapon]weaponSpec{
	Pencil:   {cost: 1, damage: 2, reload: 20, life: 50, speed: 32, knock: 4.5, radius: 0.25, homing: 0.12},
	Chalk:    {cost: 2, damage: 1, reload: 32, life: 22, speed: 26, knock: 8, radius: 0.3, pellets: 5, fan: 0.13},
	Eraser:   {cost: 3, damage: 6, reload: 56, life: 120, knock: 9, radius: 0.4, blast: 3.4, lob: 1.8, passesShields: true},
	Brush:    {cost: 2, damage: 3, reload: 38, life: 54, speed: 15, knock: 9, radius: 1.4, growth: 3, pierces: true, slows: true, washes: true},
	Plane:    {cost: 2, damage: 2, reload: 26, life: 130, speed: 24, knock: 3.5, radius: 0.35, pellets: 2, fan: 1.1, homing: 0.08, seeks: true, huntsFlyers: true},
	Ruler:    {cost: 4, damage: 10, reload: 60, life: 30, speed: 60, knock: 8, radius: 0.6, pierces: true, passesShields: true},
	Kindness: {cost: 3, damage: 4, reload: 42, life: 80, speed: 20, knock: 4, radius: 0.45, homing: 0.12, heals: true},
	Spark:    {cost: 3, damage: 5, reload: 44, life: 40, speed: 44, knock: 3, radius: 0.35, homing: 0.4, bounces: 6},
	Nova:     {cost: 6, damage: 8, reload: 80, life: 30, knock: 10, radius: 0.5, growth: 15, pierces: true, passesShields: true},
	// A shock wave is no weapon's.
	"": {knock: 10, slows: true, passesShields: true},
}

// Cost returns the SP that a shot takes.
func (w Weapon) Cost() int { return weapons[w].cost }

// PassesShields reports whether it hurts a shellback from the front.
func (w Weapon) PassesShields() bool { return weapons[w].passesShields }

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
	const aimTime, blindThrow, arm = game.Second * 2 / 3, 11, 0.8
	h, spec := &w.Hero, weapons[weapon]
	h.energy = max(h.energy-game.Ticks(spec.cost)*game.Second, 0)
	h.reload, h.Aiming, h.Used, h.Locked = spec.reload, aimTime, weapon, h.energy == 0
	from, goal := h.Chest(), w.Aim.At
	w.Tell(Fired, from)
	if h.Locked {
		w.Tell(Drained, from)
	}
	if !w.Aim.Exists() {
		goal = from.Add(space.Heading(w.Camera.Yaw).Mul(blindThrow))
	}
	w.Impacts = append(w.Impacts, Impact{Kind: Muzzle, At: space.Heading(w.aimYaw()).Mul(arm), Weapon: weapon})
	for pellet := range max(spec.pellets, 1) {
		shot := Shot{Body: space.BodyAt(from), Weapon: weapon, Pellet: pellet, Velocity: spec.launch(from, goal, pellet), left: spec.life, goal: w.Aim.TargetID}
		for i := range shot.Trail {
			shot.Trail[i] = from
		}
		w.Shots = append(w.Shots, shot)
	}
}

// launch returns the velocity of one pellet of a shot.
func (spec weaponSpec) launch(from, goal Vec, pellet int) Vec {
	const knee, climb = 0.8, 0.3
	if spec.lob > 0 {
		velocity, _ := Arc(from, goal, spec.lob)
		return velocity
	}
	if spec.pierces && goal[1] < from[1] && goal[1] > from[1]-knee { // aimed at a low bug, it would end in the floor just behind
		goal[1] = from[1]
	}
	way := space.Unit(goal.Sub(from))
	yaw := space.YawOf(way) + spec.fan*(float32(pellet)-float32(max(spec.pellets, 1)-1)/2)
	if spec.seeks {
		way[1] = min(way[1]+climb, 1)
	}
	return space.Heading(yaw).Mul(space.Sqrt(1 - way[1]*way[1])).Add(space.Up(way[1])).Mul(spec.speed)
}

func (w *World) overpower() {
	h := &w.Hero
	h.Shield, h.Recharge = ShieldTime, OverpowerWait
	w.Overpowers++
	w.Orbs = w.Orbs[:0]
	w.Tell(Overpowered, h.At)
	w.strikeAround(h.Chest(), ShockRadius, Blow{Damage: shockDamage, From: h.At})
}
