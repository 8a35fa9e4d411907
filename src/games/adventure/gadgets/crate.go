package gadgets

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
)

const (
	crateSize = 1.3
	// smashSpeed is between a walk and a run. A landing on a crate bounces him at stompSpeed.
	smashSpeed, stompSpeed = (sim.WalkSpeed + sim.RunSpeed) / 2, 8
	// A crate that has lost its support leaves at these speeds.
	tumbleSpeed, tumbleHop   = 2.2, 4.5
	crateEnergy, heartHealth = 8, 15
)

// Contents is what a crate holds.
type Contents struct {
	kind stage.ItemKind
	bits int
}

// Bits is that many bits.
func Bits(count int) Contents { return Contents{stage.Bit, count} }

// The other contents. A heart waits until he needs it.
var (
	Energy = Contents{kind: stage.Energy}
	Heart  = Contents{kind: stage.Heart}
)

// Breakable is a crate or a pot. A shot, a landing or a run breaks it.
type Breakable struct {
	site
	look     *CrateLook
	contents Contents
	// lift is how high in a stack it is, and under what it rests on.
	lift  float32
	under []*Breakable
}

// Crate adds a wooden crate with two bits in it.
func Crate(floor *stage.Floor, across, along float32) *Breakable {
	crate := &Breakable{site: siteOn(floor, across, along), look: Wooden, contents: Bits(2)}
	crate.Turned(24*scatter(int(space.Abs(across*3+along*5))) - 12)
	floor.Add(crate)
	return crate
}

// Pot adds a clay pot with a bit in it.
func Pot(floor *stage.Floor, across, along float32) *Breakable {
	return Crate(floor, across, along).Looks(Clay).Holding(Bits(1))
}

// Turned turns it that many degrees to the right.
func (b *Breakable) Turned(degrees float32) *Breakable {
	b.Spot = b.Spot.Turned(degrees)
	return b
}

// Looks gives it another look.
func (b *Breakable) Looks(look *CrateLook) *Breakable {
	b.look = look
	return b
}

// Holding changes what is in it.
func (b *Breakable) Holding(contents Contents) *Breakable {
	b.contents = contents
	return b
}

// Pile is the crates of a stack, with the top one last.
type Pile []*Breakable

// Stack adds a pyramid of crates across a floor, with a bit in each. One that loses a support tumbles and breaks.
func Stack(floor *stage.Floor, across, along float32, rows int) (pile Pile) {
	const pitch = crateSize + 0.2
	var below Pile
	for row := range rows {
		count := rows - row
		for i := range count {
			crate := Crate(floor, across+(float32(i)-float32(count-1)/2)*pitch, along).Holding(Bits(1))
			crate.lift = float32(row) * crateSize
			if row > 0 {
				crate.under = below[i : i+2]
			}
			pile = append(pile, crate)
		}
		below = pile[len(pile)-count:]
	}
	return pile
}

// Looks gives its crates these looks in turn.
func (p Pile) Looks(looks ...*CrateLook) Pile {
	for i, crate := range p {
		crate.Looks(looks[i%len(looks)])
	}
	return p
}

// Holding changes what is in the top crate.
func (p Pile) Holding(contents Contents) Pile {
	p[len(p)-1].Holding(contents)
	return p
}

// Census implements stage.Gadget.
func (b *Breakable) Census() stage.Census { return stage.Census{Bits: b.contents.bits} }

// Start implements sim.GadgetRules.
func (b *Breakable) Start(w *sim.World, keepsake sim.Keepsake) sim.Actor {
	c := &crate{Breakable: b, keepsake: keepsake, foot: space.BodyAt(b.Place(0, b.lift, 0)), brokenAt: never, nudgedAt: never}
	c.smash = sim.Effect{Sound: b.look.Sound, Pixels: 5, Speed: 4, Colors: b.look.Colors, Shake: 0.15}
	if w.IsSpent(keepsake) {
		c.state = broken
	}
	for _, support := range b.under {
		actor, _ := actorOf(w, support).(*crate)
		c.supports = append(c.supports, actor)
	}
	return c
}

type crateState uint8

const (
	standing crateState = iota
	tumbling
	broken
)

// crate is a Breakable as it is now.
type crate struct {
	*Breakable
	keepsake           sim.Keepsake
	state              crateState
	foot               space.Body
	velocity           sim.Vec
	supports           []*crate
	brokenAt, nudgedAt game.Ticks
	isTouched          bool
	smash              sim.Effect
	payout             Payout
}

var nudge = &sim.Effect{Sound: "bump"}

func (c *crate) middle() sim.Vec { return c.foot.At.Add(space.Up(crateSize / 2)) }

func (c *crate) shape() space.Shape {
	return space.Block(space.Spot{At: c.foot.At, Yaw: c.Yaw}, crateSize, crateSize, crateSize)
}

func (c *crate) Arrange(w *sim.World) {
	if c.state == standing {
		w.AddSolid(c.shape())
		if w.Areas[c.floor.Area.Index].IsOpen { // marks on one behind a gate would seem to be on an answer
			offer(w, c, c.middle(), crateSize*0.88)
		}
	}
}

func (c *crate) Step(w *sim.World, _ sim.Controls) {
	c.payout.Step(w)
	switch c.state {
	case standing:
		c.feelMartin(w)
		c.checkSupports()
	case tumbling:
		c.tumble(w)
	case broken:
		c.offerHeart(w)
	}
}

func (c *crate) feelMartin(w *sim.World) {
	const skin = 0.08
	h, shape := &w.Hero, c.shape()
	outside, top := shape.Measure(h.At)
	wasTouched := c.isTouched
	c.isTouched = outside < sim.HeroRadius+skin && h.At[1] < top+skin && h.At[1]+sim.HeroHeight > c.foot.At[1]
	speed := level(h.Velocity)
	switch {
	case !c.isTouched:
	case h.Grounded && h.At[1] > top-skin && h.Was[1] > h.At[1]:
		c.shatter(w)
		h.Launch(speed.Mul(0.4).Add(space.Up(stompSpeed)))
	case speed.Len() > smashSpeed && speed.Dot(c.foot.At.Sub(h.At)) > 0:
		c.shatter(w)
	case !wasTouched:
		c.nudgedAt = w.Now
		w.Show(nudge, c.middle())
	}
}

func (c *crate) checkSupports() {
	for _, support := range c.supports {
		if c.state == standing && support.state != standing {
			c.state = tumbling
			c.velocity = space.Unit(level(support.At.Sub(c.At))).Mul(tumbleSpeed).Add(space.Up(tumbleHop))
		}
	}
}

func (c *crate) tumble(w *sim.World) {
	c.velocity[1] -= sim.Gravity * sim.Tick
	c.foot.MoveTo(c.foot.At.Add(c.velocity.Mul(sim.Tick)))
	ground := c.floor.Nearest(c.foot.At, crateSize/2)
	if c.foot.At[1] <= ground[1] {
		c.foot = space.BodyAt(ground)
		c.shatter(w)
	}
}

// Strike implements sim.Striker.
func (c *crate) Strike(w *sim.World, _ int, _ sim.Blow) bool {
	if c.state == standing {
		c.shatter(w)
	}
	return false
}

func (c *crate) shatter(w *sim.World) {
	c.state, c.brokenAt = broken, w.Now
	w.TellAs(sim.Struck, c.middle(), &c.smash)
	if c.contents == Heart {
		return
	}
	c.payout.payOnce(w, c.keepsake, c.middle(), c.contents.bits)
	if c.contents == Energy {
		w.Tell(sim.Energised, c.middle())
		w.Energise(crateEnergy)
	}
}

// hasHeart reports whether its heart is still to be taken. Until then a reload brings the crate back.
func (c *crate) hasHeart(w *sim.World) bool { return c.contents == Heart && !w.IsSpent(c.keepsake) }

func (c *crate) heartPlace() sim.Vec { return c.floor.Nearest(c.foot.At, 0) }

func (c *crate) offerHeart(w *sim.World) {
	isNeeded := w.Hero.HP > 0 && w.Hero.HP < sim.FullHP
	if c.hasHeart(w) && isNeeded && w.Now-c.brokenAt > sim.HopTime && w.IsAt(c.heartPlace(), sim.ItemReach) {
		w.Spend(c.keepsake)
		w.Heal(heartHealth)
	}
}

// Play implements bot.Player.
func (c *crate) Play(b *bot.Bot) bool {
	shootInPassing(b, c)
	return false
}

// Draw implements view.Drawer.
func (c *crate) Draw(s view.Scene) {
	c.payout.Draw(s)
	switch {
	case c.state == broken:
		c.drawRemains(s)
	case c.state == tumbling:
		middle := c.foot.Seen(s.Between).Add(space.Up(crateSize / 2))
		place := tipped(middle, c.Yaw, (tumbleHop-c.velocity[1])/5, 1).Mul4(mgl32.Translate3D(0, -crateSize/2, 0))
		stand(s, c.look.Mesh(), place, c.At[1])
	case isSeen(s, c.middle(), crateSize):
		place := squashed(space.Spot{At: c.foot.At, Yaw: c.Yaw}, 0.2*wobble(since(s, c.nudgedAt), 3, 0.7))
		stand(s, c.look.Mesh(), place, c.At[1])
		if c.contents.kind != stage.Bit {
			s.Into.Add(draw.Model{Mesh: contentsMarks[c.contents.kind](), Place: place})
		}
	}
}

func (c *crate) drawRemains(s view.Scene) {
	age := since(s, c.brokenAt)
	drawShards(s, c.look.Shard(), c.middle(), c.At[1], age, c.look.Colors)
	drawRipple(s, c.heartPlace(), age, 2, ui.White)
	if c.hasHeart(s.World) {
		hop := 1.5 * max(model.Wave(min(age, 0.5)), 0)
		s.Put(model.Heart(), c.heartPlace().Add(space.Up(sim.ItemHeight+hop)), s.Time*2, 1.1, draw.Color{})
	}
}
