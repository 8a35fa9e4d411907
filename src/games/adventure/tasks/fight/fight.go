// Package fight is an arena that opens once its waves of bugs are over.
//
// The pupil bot spends about 1.1 s on each bug that a wave names, counting a Mite's swarm as one, over a mix of kinds
// and weapons. So a fight of 30 s is five waves of five or six.
package fight

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/words"
)

const (
	// A wave gives up after patience, and stays popPatience longer for each of its bugs that is popped.
	patience, popPatience = 25 * game.Second, game.Second
	// Portals open this far apart, and none until breath after a wave has given up.
	portalWait, breath = game.Second / 6, game.Second
	// extraCrowd is how many more bugs an arena holds than another floor.
	extraCrowd = 1
	// He needs a heart with this much HP or less.
	lowHP = sim.FullHP - 10
	// showerDrops is how many drops of SP end a fight.
	showerDrops = 7
	// A fight of this many waves or more ends with a champion.
	championWaves = 3
)

var (
	// overview lifts the camera, so that the ground and what is behind Martin can be seen.
	overview = sim.Framing{Back: 0.6, Down: 0.17}

	waveStarts = &sim.Effect{Sound: "wave-start"}
	roared     = &sim.Effect{Sound: "roar", Shake: 0.3}
	cleared    = &sim.Effect{Sound: "wave-clear", Pixels: 48, Speed: 9, Colors: view.Confetti}
)

// Start implements sim.Rules.
func (f *Fight) Start(w *sim.World, area *sim.Area) sim.Actor {
	return &fight{Fight: f, area: area, fence: newFence(w.Stage, f), furniture: newFurniture(f, area.IsDone)}
}

// fight is a Fight as it is now.
type fight struct {
	*Fight
	area      *sim.Area
	fence     fence
	furniture furniture
	// come counts the waves that have begun, and queue holds the bugs of the latest that are still to come.
	come  int
	queue []entrant
	// age is the wave's, and wait counts down to the next portal.
	age, wait game.Ticks
	// killsBefore and killsBeforeWave are the run's pops when the fight and the wave began.
	killsBefore, killsBeforeWave int
	// hasFled is set if the latest wave gave up.
	hasFled bool
	// escaped counts the pops that have run away, and filled follows the share that he has made.
	escaped int
	filled  float32
}

func (f *fight) isOn() bool { return f.come > 0 && !f.area.IsDone }

func (f *fight) Arrange(w *sim.World) {
	f.fence.arrange(w, f.isOn())
	f.furniture.arrange(w)
}

func (f *fight) Step(w *sim.World, _ sim.Controls) {
	if f.isOn() {
		const ease = 0.15
		w.Camera.Frame(overview)
		f.filled += (f.shareOf(popsOf(f.waves)-f.popsLeft(w)-f.escaped) - f.filled) * ease
	}
	if w.FoesRest() || w.IsHeld() {
		return
	}
	f.furniture.step(w)
	switch {
	case f.area.IsDone:
	case f.come > 0:
		f.runWave(w)
	case w.Hero.On == w.FloorOf(f.arena) && f.fence.isBehind(w):
		f.killsBefore = w.Kills
		f.nextWave(w)
	}
}

func (f *fight) runWave(w *sim.World) {
	f.age++
	f.wait--
	f.admit(w)
	left := f.bugsLeft(w)
	switch {
	case f.wait > 0:
	case left == 0 || left == 1 && len(f.queue) == 0 && f.come < len(f.waves) && f.age > 2*sim.AppearTime:
		f.nextWave(w)
	case f.age > patience+popPatience*game.Ticks(w.Kills-f.killsBeforeWave):
		f.flee(w)
	}
}

// flee has the wave give up. One of its bugs drops a heart, if he needs it.
func (f *fight) flee(w *sim.World) {
	from, why := overHim(w), words.Phrase{ID: "fight.fled.help"}
	for i := range w.Bugs {
		if bug := &w.Bugs[i]; bug.IsOut() && bug.Home.Area == f.area.Area {
			from = bug.Middle()
		}
	}
	if giveHeart(w, from) {
		why = words.Phrase{ID: "fight.fled.heart"}
	}
	f.escaped += f.popsLeft(w) - popsOf(f.waves[f.come:])
	f.dismiss(w)
	f.wait, f.hasFled = breath, true
	w.Announce(words.Phrase{ID: "fight.fled"})
	w.Say(sim.Line{Text: why})
}

// popsLeft counts those still to be had in the whole fight.
func (f *fight) popsLeft(w *sim.World) int {
	count := popsOf(f.waves[f.come:])
	for i := range w.Bugs {
		if bug := &w.Bugs[i]; bug.IsFoe() && bug.Home.Area == f.area.Area {
			count += stage.Pops(bug.Kind) / bug.Kind.Swarm()
		}
	}
	for _, next := range f.queue {
		count += stage.Pops(next.kind)
	}
	return count
}

func (f *fight) shareOf(pops int) float32 {
	return max(float32(pops)/float32(max(popsOf(f.waves), 1)), 0)
}

func (f *fight) nextWave(w *sim.World) {
	if f.come == len(f.waves) {
		f.celebrate(w)
		return
	}
	f.queue = f.waves[f.come].entrants(f.queue[:0])
	f.come++
	f.age, f.wait, f.killsBeforeWave, f.hasFled = 0, 0, w.Kills, false
	f.furniture.restock()
	if f.come == 1 || f.come == len(f.waves) { // those between run on as one
		w.Show(waveStarts, w.Hero.At)
	}
	if f.come == len(f.waves) && f.come > 1 {
		w.Announce(words.Phrase{ID: "fight.last"})
	}
}

// admit opens the next portal, if there is room.
func (f *fight) admit(w *sim.World) {
	var crowd float32
	for _, floor := range f.area.Floors {
		crowd += w.CrowdOn(w.FloorOf(floor))
	}
	if f.wait > 0 || len(f.queue) == 0 || crowd >= float32(w.Crowd+extraCrowd) {
		return
	}
	next := f.queue[0]
	f.queue, f.wait = slices.Delete(f.queue, 0, 1), portalWait
	place := f.placeFor(w, next)
	swarm := next.kind.Swarm()
	for i := range swarm {
		at := place.at
		if swarm > 1 {
			const huddle = 0.7
			at = space.Spot{At: at}.Turned(360*float32(i)/float32(swarm)).Place(0, 0, huddle)
		}
		bug := w.AddBug(next.kind, w.FloorOf(place.floor), at)
		bug.IsAlert, bug.IsPerched = true, slices.Contains(f.perches, place)
		if next.formation == crowned {
			w.Crown(bug)
			w.Show(roared, at)
		}
	}
}

func (f *fight) bugsLeft(w *sim.World) (count int) {
	for i := range w.Bugs {
		if bug := &w.Bugs[i]; bug.IsFoe() && bug.Home.Area == f.area.Area {
			count++
		}
	}
	for _, next := range f.queue {
		count += next.kind.Swarm()
	}
	return count
}

func (f *fight) dismiss(w *sim.World) {
	f.queue = f.queue[:0]
	for _, floor := range f.area.Floors {
		w.Dismiss(w.FloorOf(floor))
	}
	w.Calm()
}

func (f *fight) celebrate(w *sim.World) {
	const above, spread = 5, 3.6
	w.Calm()
	w.Finish()
	hero := space.Spot{At: w.Hero.At, Yaw: w.Camera.Yaw}
	for i := range showerDrops {
		w.Drop(stage.Energy, hero.Place(0, above, 0), hero.Turned(360*float32(i)/showerDrops).Place(0, 0, spread))
	}
	if !f.hasFled {
		w.Show(cleared, hero.Place(0, 2.5, 2))
		w.Announce(words.Phrase{ID: "fight.clear"})
		giveHeart(w, overHim(w))
	}
}

func overHim(w *sim.World) sim.Vec {
	const above = 4
	return w.Hero.At.Add(space.Up(above))
}

// giveHeart throws one to his feet if he needs it, and reports whether he did.
func giveHeart(w *sim.World, from sim.Vec) bool {
	if w.Hero.HP > lowHP {
		return false
	}
	w.Drop(stage.Heart, from, w.Hero.LastOn.Now.Nearest(w.Hero.At, 0))
	return true
}

// Leave starts the fight afresh if he has got round the fence. Its bugs will come again, so their pops are taken off.
func (f *fight) Leave(w *sim.World) {
	if f.isOn() {
		f.dismiss(w)
		f.come, f.escaped, f.filled, w.Kills = 0, 0, 0, f.killsBefore
	}
}

// Play implements bot.Player.
func (f *fight) Play(b *bot.Bot) bool {
	if f.area.IsDone || !b.CanAct() {
		return false
	}
	switch {
	case b.Dodge() || b.Fight():
	case f.isOn():
		b.Doing = bot.Fighting
	case !b.Travel(f.arena):
		b.Walk(f.arena.At)
	}
	return true
}
