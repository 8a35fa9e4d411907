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

// Fight deals with the nearest bug on this floor, and reports whether there is one.
func (b *Bot) Fight() bool {
	const goodRange = 14
	var nearest *sim.Bug
	for i := range b.Bugs {
		bug := &b.Bugs[i]
		if bug.Alive() && bug.Home == b.Hero.LastOn && (nearest == nil || space.Apart(bug.At, b.Hero.At) < space.Apart(nearest.At, b.Hero.At)) {
			nearest = bug
		}
	}
	if nearest == nil {
		return false
	}
	b.Doing = Fighting
	isHidden := b.Clear(b.Hero.Chest(), nearest.Middle(), 0) < 1
	if isHidden || space.Apart(nearest.At, b.Hero.At) > goodRange {
		b.Walk(nearest.At)
	} else {
		b.Shoot(nearest.Middle())
	}
	return true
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
			if !bug.Alive() || bug.Home != b.Hero.LastOn {
				continue
			}
			lunge := space.Heading(bug.Facing).Mul(max(min(float32(bug.Dashing), 1)*11*seconds, float32(min(bug.Winding, 1)*tick)/5))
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
