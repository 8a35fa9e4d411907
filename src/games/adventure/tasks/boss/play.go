package boss

import (
	"math"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// shortestReach is how near the bot comes in an opening, and fetchRange how far it goes for a drop.
const shortestReach, fetchRange = 7, 6

// Threatens implements bot.Menace.
func (f actor) Threatens(w *sim.World, at sim.Vec, in game.Ticks) bool {
	menace, menaces := f.Body.(bot.Menace)
	return menaces && f.IsOn() && menace.Threatens(w, at, in)
}

// Play implements bot.Player.
func (f actor) Play(b *bot.Bot) bool {
	if f.Area.IsDone {
		return false
	}
	player, plays := f.Body.(bot.Player)
	switch {
	case plays && player.Play(b):
	case f.State == Waiting:
		if b.CanAct() && !b.Travel(f.Floor) {
			b.Walk(f.Stand.At)
		}
	case f.State == Shielded && b.IsAsking():
		choice, isReady := b.Choice()
		if isReady && b.CanAct() {
			f.Asker.Take(b, choice)
		}
	case b.CanAct() && f.CanBeHurt():
		f.battle(b)
	}
	if f.CanBeHurt() || f.State == Reeling {
		b.Doing = bot.BossFighting
	}
	return true
}

func (f *Fight) battle(b *bot.Bot) {
	at, radius := f.Body.WeakPoint()
	switch {
	case b.IsCareful && f.flee(b):
	case b.Dodge():
	case f.fetch(b):
	case f.State != Open && b.Fight():
	case radius == 0:
		b.Face(f.Body.Face())
	default:
		isFacing := b.Shoot(at)
		if f.State != Open { // it would bounce off
			b.Keys.Fire = [2]bool{}
		}
		isFar := space.Apart(at, b.Hero.At) > shortestReach+radius
		if isFacing && isFar && f.State == Open && f.isSafe(b, b.Hero.At.Add(space.Heading(b.Camera.Yaw).Mul(2))) {
			b.Keys.Ahead = 1
		}
	}
}

// flee leaves one of the body's dangers that is here to stay, by the shortest way, which may be
// longer than Dodge looks. It reports whether the bot is in one.
func (f *Fight) flee(b *bot.Bot) bool {
	const farthest, ways, soon = 9, 8, game.Second / 2
	threatens := actor{f}.Threatens
	if !threatens(b.World, b.Hero.At, 0) || !threatens(b.World, b.Hero.At, soon) {
		return false
	}
	for metres := float32(0.5); metres < farthest; metres += 0.5 {
		for way := range ways {
			keys := space.Spot{}.Turned(360*float32(way)/ways).Place(0, 0, 1)
			at := space.Spot{At: b.Hero.At, Yaw: b.Camera.Yaw}.Place(keys[0]*metres, 0, keys[2]*metres)
			if f.Bounds.Under(at, 0) && f.isSafe(b, at) && b.Clear(b.Hero.Chest(), at.Add(space.Up(1)), 0) == 1 {
				b.Keys.Aside, b.Keys.Ahead = float32(math.Round(float64(keys[0]))), float32(math.Round(float64(keys[2])))
				return true
			}
		}
	}
	return false
}

// fetch goes for a drop that the bot needs, and reports whether there is one.
func (f *Fight) fetch(b *bot.Bot) bool {
	for i := len(b.Stage.Items); i < len(b.Items); i++ {
		item := &b.Items[i]
		isNeeded := f.isLying(item, stage.Heart) && b.Hero.HP <= sim.FullHP/2 ||
			f.isLying(item, stage.Energy) && (b.Hero.Locked || b.Hero.SP() <= b.Weapons[0].Cost())
		distance := space.Apart(item.At, b.Hero.At)
		if isNeeded && distance > sim.ItemReach && distance < fetchRange && f.State == Open && f.isSafe(b, item.At) {
			b.Walk(item.At)
			return true
		}
	}
	return false
}

func (f *Fight) isSafe(b *bot.Bot, at sim.Vec) bool {
	_, hasGround := b.Ground(at)
	return hasGround && !actor{f}.Threatens(b.World, at, 0)
}
