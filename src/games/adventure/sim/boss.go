package sim

import (
	"math"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
)

// Boss is the fight in hand.
type Boss struct {
	*stage.Boss
	Body
	Facing Angle
	// Phase counts from 0, and Health is what is left of it.
	Phase, Health int
	Shielded      bool
	// Attack is the one announced, for as long as Announced counts down.
	Attack           stage.Attack
	Announced, Flash game.Ticks
	// Gone is set once it has popped.
	Gone bool

	home    Vec
	swayed  float32
	until   game.Ticks
	attacks int
	// called is set once this phase has had its helpers. More would take all the SP that comes back.
	called bool
	health []int
}

// BossRadius is how large every boss is to bump into and to hit.
const BossRadius = 3

const (
	warnTime, attackEvery = game.Second * 5 / 4, game.Second * 7 / 2
	// A boss holds off for readingTime after a new question, and attacks half as often until it is answered.
	readingTime = 7 * game.Second
	bossDamage  = 5
)

func (w *World) wakeBoss(phase int) {
	area := w.Here()
	home := area.Room().Top().Add(Vec{0, 0, 4.5})
	w.Boss = &Boss{Boss: area.Boss, Body: bodyAt(home), Facing: math.Pi, Phase: min(max(phase, 0), len(area.Boss.Phases)-1), home: home}
	for _, each := range area.Boss.Phases {
		w.Boss.health = append(w.Boss.health, scaled(each.Health, w.health))
	}
	w.raiseShield()
}

func (w *World) raiseShield() {
	b := w.Boss
	b.Shielded, b.Health, b.attacks, b.called = true, b.health[b.Phase], 0, false
	w.checkpoint = Checkpoint{Area: w.Area, Phase: b.Phase, Tally: w.Tally}
	b.rest(readingTime)
	w.ask()
}

func (w *World) dropShield() {
	w.Boss.Shielded, w.Camera.swing = false, game.Second/2
	w.Boss.rest(game.Second)
	w.tell(ShieldFell, w.Boss.At.Add(Up(BossRadius)))
}

// rest puts off the next attack, if there is a boss.
func (b *Boss) rest(wait game.Ticks) {
	if b != nil {
		b.until, b.Announced = wait, 0
	}
}

// Beaten reports whether its last phase is over.
func (b *Boss) Beaten() bool { return b.Phase == len(b.Phases) }

// Strength returns the share of its whole health that is left, counting each phase alike.
func (b *Boss) Strength() float32 {
	if b.Beaten() {
		return 0
	}
	return (float32(len(b.Phases)-b.Phase-1) + float32(b.Health)/float32(b.health[b.Phase])) / float32(len(b.Phases))
}

func (w *World) moveBoss() {
	const sway, swayPace = 6, 0.45
	b := w.Boss
	if b == nil {
		return
	}
	b.Was = b.At
	countDown(&b.Flash)
	goal := b.home
	if !b.Beaten() && !b.Shielded && b.Announced == 0 {
		b.swayed += swayPace * w.pace * dt
	}
	if !b.Beaten() && !b.Shielded {
		goal[0] += sway * Heading(b.swayed)[0]
	}
	b.At = Toward(b.At, goal, 0.04)
	b.Facing += Turn(b.Facing, YawOf(w.Hero.At.Sub(b.At))) * 0.05
	if b.Beaten() {
		return
	}
	if b.Announced > 0 {
		if b.Announced--; b.Announced == 0 {
			w.unleash()
		}
	}
	if b.until--; b.until <= 0 {
		w.announce()
	}
}

// announce picks the next attack and marks the floor for it.
func (w *World) announce() {
	b := w.Boss
	attacks, warn := b.Phases[b.Phase].Attacks, w.slowed(warnTime)
	b.Attack, b.Announced, b.until = attacks[b.attacks%len(attacks)], warn, w.slowed(attackEvery)
	if b.Attack == stage.Summon && (b.called || b.Shielded) { // none comes to spoil the reading
		b.Attack = stage.Slam
	}
	if b.attacks++; b.Shielded {
		b.until *= 2
	}
	w.tell(Warned, b.At)
	room := w.Here().Room()
	hero := room.Nearest(w.Hero.At, 0)
	mark := Hazard{At: b.At, Yaw: YawOf(hero.Sub(b.At)), Warn: warn, damage: bossDamage}
	switch b.Attack {
	case stage.Slam:
		mark = w.column(hero, 3, bossDamage)
	case stage.Rain:
		for i := range 5 {
			spot := hero.Add(Heading(mark.Yaw + float32(i)*2*math.Pi/5).Mul(6 + 3*w.Motion.Float32()))
			w.Hazards = append(w.Hazards, w.column(room.Nearest(spot, 2), 2, bossDamage))
		}
		mark = w.column(hero, 2, bossDamage)
	case stage.Beam:
		mark.Shape, mark.Size, mark.Life = Lane, 26, game.Second*2/3
	case stage.Wave:
		mark.Shape, mark.Size, mark.Grow, mark.Life = Ring, BossRadius, 7, 3*game.Second
	case stage.Sweep:
		mark.Shape, mark.Size, mark.Spin, mark.Life = Bar, 20, 0.55, 4*game.Second
		mark.Yaw -= 0.7
		b.until += 2 * game.Second
	default:
		return
	}
	w.Hazards = append(w.Hazards, mark)
}

// unleash does the attacks that leave no mark on the floor.
func (w *World) unleash() {
	b := w.Boss
	switch b.Attack {
	case stage.Volley:
		w.spit(b.At.Add(Up(1.4)), 5, bossDamage)
	case stage.Summon:
		room := w.roomFloor()
		b.called = true
		for _, side := range [...]float32{-1, 1} {
			if w.bugsOn(room) < w.crowd {
				w.addBug(b.Summon, room, b.At.Add(Vec{side * (BossRadius + 2), 0, -2}))
			}
		}
	default:
	}
}

func (w *World) roomFloor() *Floor {
	for i := range w.Floors {
		if w.Floors[i].Area == w.Area {
			return &w.Floors[i]
		}
	}
	return nil
}

func (w *World) strikeBoss(damage int) bool {
	b := w.Boss
	middle := b.At.Add(Up(BossRadius))
	front := middle.Add(Heading(b.Facing).Mul(BossRadius))
	if b.Shielded || b.Beaten() {
		w.tell(Blocked, front)
		return false
	}
	b.Health -= damage
	b.Flash = flashTime
	if w.tell(Struck, front); b.Health > 0 {
		return true
	}
	w.tell(Exploded, middle)
	w.calm()
	w.dismissBugs()
	b.rest(0)
	switch b.Phase++; {
	case !b.Beaten():
		w.raiseShield()
		w.sendBack()
	case w.Here().Puzzle != "":
		w.Quiz = nil
		w.setPuzzle(0)
		w.sendBack()
	default:
		w.popBoss()
	}
	return true
}

// dismissBugs ends a boss's helpers with its phase. They do not count as popped.
func (w *World) dismissBugs() {
	for i := range w.Bugs {
		if b := &w.Bugs[i]; b.Alive() && b.home.Area == w.Area {
			b.Health = 0
			w.tell(Popped, b.Middle())
		}
	}
}

func (w *World) popBoss() {
	w.Boss.Gone, w.Quiz = true, nil
	w.tell(BossPopped, w.Boss.At.Add(Up(BossRadius)))
	w.open()
}
