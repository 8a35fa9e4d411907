package bot

import (
	"math"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// Shoot fires at a place once something there is in its sights, and reports whether it faces it.
func (b *Bot) Shoot(at sim.Vec) bool {
	const same = 0.5
	isFacing := b.Face(at)
	isRinged := b.Aim.Exists() && (b.Aim.Kind == sim.Foe || b.Aim.At.Sub(at).Len() < b.Aim.Radius+same)
	b.Keys.Fire[0] = isRinged && b.Aim.Kind != sim.Guarded && (!b.IsCareful || b.Hero.SP() > b.Weapons[0].Cost())
	return isFacing
}

// Fight deals with the nearest bug that is on this floor or is after him, and reports whether there is one.
func (b *Bot) Fight() bool {
	const goodRange = 15
	bug := b.nextBug()
	if bug == nil {
		return false
	}
	b.Doing = Fighting
	isHidden := b.Clear(b.Hero.Chest(), bug.Middle(), 0) < 1
	switch {
	case !isHidden && space.Apart(bug.At, b.Hero.At) < goodRange:
		b.attack(bug)
	case !b.Travel(bug.Home.Floor):
		b.Walk(bug.At)
	}
	return true
}

// nextBug favours one that is ahead, so that the bot does not turn to and fro between two.
func (b *Bot) nextBug() (next *sim.Bug) {
	const metresPerRadian, portalMetres, inReach = 3, 10, 12
	least := float32(math.Inf(1))
	for i := range b.Bugs {
		bug := &b.Bugs[i]
		cost := space.Apart(bug.At, b.Hero.At)
		isAfterHim := bug.IsAlert && bug.IsHunting && (cost < inReach || b.Here.Task != nil && !b.Here.IsDone)
		if !bug.IsFoe() || bug.Home != b.Hero.LastOn && !isAfterHim {
			continue
		}
		cost += metresPerRadian * space.Abs(space.Turn(b.Camera.Yaw, space.YawOf(bug.At.Sub(b.Hero.At))))
		if !bug.IsOut() {
			cost += portalMetres
		}
		if cost < least {
			next, least = bug, cost
		}
	}
	return next
}

// attack shoots with the weapon that suits, and steps round a shield that it cannot pass.
func (b *Bot) attack(bug *sim.Bug) {
	const circling = 6
	b.Shoot(bug.Middle())
	second := b.Weapons[1]
	if b.Keys.Fire[0] && b.Hero.SP() > second.Cost() && b.suits(second, bug) {
		b.Keys.Fire = [2]bool{false, true}
		return
	}
	aside := space.Spot{At: b.Hero.At, Yaw: b.Camera.Yaw}.Place(1, 0, 0)
	hasRoom := b.Hero.LastOn.IsSteady() && b.Hero.LastOn.Now.Under(aside, -1)
	if b.IsCareful && hasRoom && bug.Shields(b.Hero.At) && space.Apart(bug.At, b.Hero.At) < circling {
		b.Keys.Aside = 1
	}
}

// suits reports whether a weapon is worth its SP against a bug and those about it.
func (b *Bot) suits(weapon sim.Weapon, bug *sim.Bug) bool {
	distance := space.Apart(bug.At, b.Hero.At)
	if bug.Shields(b.Hero.At) {
		return weapon == sim.Brush || weapon.PassesShields() && (weapon != sim.Nova || distance < 8)
	}
	switch weapon {
	case sim.Chalk:
		return distance < 4 && !bug.IsSmall()
	case sim.Eraser:
		return b.foesNear(bug.At, 3.5) >= 2
	case sim.Brush:
		return b.foesNear(bug.At, 3.5) >= 2 && distance < 12
	case sim.Plane:
		return bug.Flies()
	case sim.Ruler:
		return b.foesInLine(bug) >= 2
	case sim.Kindness:
		return !bug.IsSmall() && (b.Hero.HP < sim.FullHP || bug.Health > 4 && !b.HasFriend())
	case sim.Spark:
		return b.foesNear(bug.At, 9) >= 3
	case sim.Nova:
		return b.foesNear(b.Hero.At, 8) >= 3
	default:
		return false
	}
}

func (b *Bot) foesNear(at sim.Vec, radius float32) (count int) {
	for i := range b.Bugs {
		if b.Bugs[i].IsOut() && space.Apart(b.Bugs[i].At, at) < radius {
			count++
		}
	}
	return count
}

func (b *Bot) foesInLine(with *sim.Bug) (count int) {
	line := space.Spot{At: b.Hero.At}.Facing(with.At)
	for i := range b.Bugs {
		bug := &b.Bugs[i]
		right, _, ahead := line.Local(bug.At)
		if bug.IsOut() && bug.Home == with.Home && ahead > 0 && space.Abs(right) < bug.Radius()+0.5 {
			count++
		}
	}
	return count
}

// Menace is a task with dangers that are not bugs, orbs or hazards.
type Menace interface {
	// Threatens reports whether Martin would be hurt at a place, that many ticks from now.
	Threatens(w *sim.World, at sim.Vec, in game.Ticks) bool
}

// Dodge jumps over or steps out of what is coming, if the bot is careful, and reports whether it had to.
func (b *Bot) Dodge() bool {
	if !b.IsCareful || !b.CanAct() || !b.isInDanger() {
		return false
	}
	if b.hurdle() {
		return true
	}
	least := b.risk(sim.Vec{})
	if least == 0 && b.risk(b.Hero.Velocity.Mul(0.3)) == 0 || !b.Hero.LastOn.IsSteady() {
		return false
	}
	var best [2]float32
	for i, keys := range [...][2]float32{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		risk := b.risk(space.Heading(b.Camera.Yaw + float32(i)*math.Pi/4).Mul(5.3))
		if risk < least {
			least, best = risk, keys
		}
	}
	if best == [2]float32{} && least == 0 {
		return false
	}
	b.Fight()
	b.Keys.Ahead, b.Keys.Aside, b.Keys.Run = best[0], best[1], false
	return true
}

func (b *Bot) isInDanger() bool {
	const near = 14
	if _, menaces := b.Here.Actor.(Menace); menaces || len(b.Orbs) > 0 {
		return true
	}
	for i := range b.Hazards {
		if space.Apart(b.Hazards[i].At, b.Hero.At) < b.Hazards[i].Size+near {
			return true
		}
	}
	return b.BugsOn(b.Hero.LastOn) > 0
}

// hurdle jumps a ring or a bar that is about to arrive.
func (b *Bot) hurdle() bool {
	const notice = 13
	for _, hazard := range b.Hazards {
		for tick := 0; tick < notice && hazard.Shape >= sim.Ring; tick++ {
			soon := b.Hero.At.Add(b.Hero.Velocity.Mul(float32(tick) * sim.Tick))
			hazard = hazard.Later()
			if !hazard.Live() || !hazard.Covers(b.Hero.At) && !hazard.Covers(soon) {
				continue
			}
			landing := b.Hero.At.Add(space.Heading(b.Camera.Yaw).Mul(JumpLength))
			if b.Hero.Velocity.Len() > 3 && b.Hero.LastOn.Now.Under(landing, -0.3) {
				b.Keys.Ahead = 1
			}
			b.Keys.Jump = true
			return true
		}
	}
	return false
}

// risk is how bad it would be to go one way for the next moment.
func (b *Bot) risk(velocity sim.Vec) (risk float32) {
	const ahead, stride = 42, 3
	menace, menaces := b.Here.Actor.(Menace)
	for tick := game.Ticks(0); tick < ahead; tick += stride {
		seconds := float32(tick) * sim.Tick
		at := b.Hero.At.Add(velocity.Mul(seconds))
		for i := range b.Hazards {
			if b.Hazards[i].Shape < sim.Ring && b.Hazards[i].Covers(at) {
				risk += float32(tick)
			}
		}
		if menaces && menace.Threatens(b.World, at, tick) {
			risk += float32(tick) + 10
		}
		for i := range b.Orbs {
			if space.Apart(b.Orbs[i].At.Add(b.Orbs[i].Velocity.Mul(seconds)), at) < 1 {
				risk += 60
			}
		}
		for i := range b.Bugs {
			bug := &b.Bugs[i]
			if !bug.IsOut() || bug.Stunned > 0 || bug.Home != b.Hero.LastOn {
				continue
			}
			lunge := space.Heading(bug.Facing).Mul(max(min(float32(bug.Dashing), 1)*sim.DashSpeed*seconds, float32(min(bug.Winding, 1)*tick)/5))
			if space.Apart(bug.At.Add(lunge), at) < bug.Radius()+1.1 {
				risk += 20
			}
		}
		if velocity.Len() > 0 && (!b.Hero.LastOn.Now.Under(at, -0.3) || b.PushOut(at, sim.HeroRadius/2, sim.HeroHeight) != at) {
			risk += 200
		}
	}
	return risk
}
