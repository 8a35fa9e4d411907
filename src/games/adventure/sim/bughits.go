package sim

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// What a blow does to a bug.
const (
	// knockRise is how fast a blow sends it up, in metres a second.
	knockRise = 4.4
	// A flying bug bowls over one that it meets at bowlingSpeed or more.
	bowlingSpeed, bowlKnock, bowlDamage = 3, 7.5, 2
	// A shield gives way by clinkKnock, and is spun aside by this many blows on Normal.
	clinkKnock, shieldClinks = 3, 4
	flyerBonus               = 2

	// Every so many small bugs drop SP, pops drop a heart that is needed, and pops of a combo drop more SP.
	smallDropEvery, heartEvery, comboBonusEvery = 2, 6, 5
	championDrops                               = 8
)

var (
	dirt       = []draw.Color{draw.Hex(0xFFF4D6), draw.Hex(0xD9C7A8)}
	hearts     = []draw.Color{draw.Hex(0xFF7FB6), draw.Hex(0xFFFFFF), draw.Hex(0xF2504B)}
	bowled     = &Effect{Sound: "kick", Pixels: 6, Speed: 5, Colors: dirt}
	befriended = &Effect{Sound: "powerup-take", Pixels: 12, Speed: 3.5, Colors: hearts}
	farewell   = &Effect{Sound: "pop", Pixels: 16, Speed: 3.5, Colors: hearts}
	comboBonus = &Effect{Sound: "combo"}
)

// bugs is what owns the bugs, as targets.
type bugs struct{}

func (bugs) Strike(w *World, index int, blow Blow) bool {
	b, spec := &w.Bugs[index], weapons[blow.Weapon]
	switch {
	case !b.IsFoe():
		return false
	case b.Shields(blow.From) && !spec.passesShields:
		w.clink(b, blow, spec)
		return false
	case spec.heals && !w.HasFriend() && !b.IsChampion:
		w.befriend(b)
		return true
	case spec.huntsFlyers && b.Flies():
		blow.Damage *= flyerBonus
	}
	if spec.slows {
		b.Slowed = slowTime
	}
	w.hurt(index, blow.Damage, blow.From, spec.knock)
	return true
}

// Bowl hurts one of Bugs a little, shield or none, and sends it flying and dizzy away from a place.
func (w *World) Bowl(index int, from Vec) {
	b := &w.Bugs[index]
	if b.IsOut() {
		b.Stunned = dizzyTime
		w.Show(bowled, b.Middle())
		w.hurt(index, bowlDamage, from, bowlKnock)
	}
}

// bowlOthers passes a flying bug's speed on to one that stands in its way.
func (w *World) bowlOthers(index int) {
	const kept = 0.3
	b := &w.Bugs[index]
	level := Vec{b.Velocity[0], 0, b.Velocity[2]}
	for i := range w.Bugs {
		other := &w.Bugs[i]
		if !other.IsOut() || other.IsKnocked || other.Stunned > 0 {
			continue
		}
		offset := other.Middle().Sub(b.Middle())
		if offset.Len() < b.spec.radius+other.spec.radius && space.Unit(offset).Dot(level) > bowlingSpeed {
			b.Velocity = level.Mul(kept).Add(space.Up(b.Velocity[1]))
			w.Bowl(i, b.At)
			return
		}
	}
}

// clink is a blow on a shield. Enough of them spin it aside, so that holding the button wins in the end.
func (w *World) clink(b *Bug, blow Blow, spec weaponSpec) {
	const slide = 2.5
	w.Tell(Blocked, b.Middle())
	w.Impacts = append(w.Impacts, Impact{Kind: Clink, At: b.Middle().Add(space.Heading(b.Facing).Mul(b.spec.radius)), Size: b.spec.radius})
	if b.isInTheAir() { // a fan of shots is one blow
		return
	}
	b.clinks++
	b.hop(blow.From, clinkKnock, slide)
	if b.clinks >= Scaled(shieldClinks, w.Toughness) || spec.slows {
		b.hop(blow.From, spec.knock, knockRise)
		b.clinks, b.Stunned, b.SinceHit, b.IsKnocked = 0, 2*dizzyTime, 0, true
		b.Facing += 2 * space.QuarterTurn
	}
}

func (w *World) hurt(index, damage int, from Vec, knock float32) {
	b := &w.Bugs[index]
	b.Health -= damage
	b.Flash, b.Age, b.IsAlert = FlashTime, max(b.Age, AppearTime), true
	if !b.Alive() {
		w.pop(index)
		return
	}
	b.hop(from, knock/max(b.spec.radius, smallRadius), knockRise)
	b.IsKnocked, b.SinceHit = true, 0
	w.stopFor(hitStop)
	w.Tell(Struck, b.Middle())
}

func (w *World) pop(index int) {
	const splitSpeed, splitRise = 4.5, 6
	b := w.Bugs[index]
	w.stopFor(popStop)
	w.TellAs(Popped, b.Middle(), b.spec.popped)
	w.reward(&b)
	w.Impacts = append(w.Impacts, Impact{Kind: Pop, At: b.Middle(), Size: b.spec.radius, Bug: b.Kind, Combo: w.Combo})
	if b.Kind != stage.Splitter {
		return
	}
	for _, side := range [...]float32{-1, 1} {
		half := w.putBug(stage.Half, b.Home, space.Spot{At: b.At, Yaw: b.Facing}.Place(side/2, 0, 0))
		half.Age, half.Ground, half.IsAlert = AppearTime, b.Ground, true
		half.hop(b.At, splitSpeed, splitRise)
	}
}

// reward counts a bug as popped, and drops what it leaves.
func (w *World) reward(b *Bug) {
	w.Kills++
	// One that is shot from another area must not come back after a checkpoint that has counted it.
	w.Areas[b.Home.Area.Index].IsVisited = true
	if w.comboLeft == 0 {
		w.Combo = 0
	}
	w.Combo++
	w.comboLeft = w.Slowed(comboWait)
	drop := func(kind stage.ItemKind, aside float32) {
		w.Drop(kind, b.Middle(), b.Home.Now.Nearest(w.PushOut(space.Spot{At: b.At, Yaw: b.Facing}.Place(aside, 0, 0), HeroRadius, 1), 1))
	}
	for i := 0; b.IsChampion && i < championDrops; i++ {
		const spread = 2.6
		at := space.Spot{At: b.At}.Turned(360*float32(i)/championDrops).Place(0, 0, spread)
		w.Drop(stage.Energy, b.Middle(), b.Home.Now.Nearest(w.PushOut(at, HeroRadius, 1), 1))
	}
	if b.IsSmall() {
		w.smallPops++
	}
	if !b.IsSmall() || w.smallPops%smallDropEvery == 0 {
		drop(stage.Energy, 0)
	}
	if w.Combo%comboBonusEvery == 0 {
		w.Show(comboBonus, b.Middle())
		drop(stage.Energy, 1)
	}
	if w.Kills%heartEvery == 0 && w.Hero.HP <= FullHP-heartHealth {
		drop(stage.Heart, -1)
	}
}

// HasFriend reports whether a bug here is on Martin's side. Only one can be.
func (w *World) HasFriend() bool {
	for i := range w.Bugs {
		if b := &w.Bugs[i]; b.Alive() && b.Friendly > 0 && b.Home.Area == w.Here.Area {
			return true
		}
	}
	return false
}

// befriend brings a bug over to Martin's side. That counts as its pop.
func (w *World) befriend(b *Bug) {
	const joy = 7
	b.hop(b.At, 0, joy)
	b.Friendly, b.Flash, b.Age = friendTime, FlashTime, max(b.Age, AppearTime)
	b.Stunned, b.Slowed, b.until, b.IsKnocked = 0, 0, 0, false
	w.stopFor(popStop)
	w.TellAs(Popped, b.Middle(), befriended)
	w.reward(b)
}

func (w *World) wearOffFriendship(b *Bug) {
	if b.Friendly == 1 {
		b.Health = 0
		w.Show(farewell, b.Middle())
		w.Impacts = append(w.Impacts, Impact{Kind: Landing, At: b.Middle(), Weapon: Kindness})
	}
	countDown(&b.Friendly)
}
