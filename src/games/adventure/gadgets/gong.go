package gadgets

import (
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
)

const gongBits = 3

// Ringer is a gong or a bell. A shot or a touch rings it, and the first ring pays.
type Ringer struct {
	site
	look *ChimeLook
}

// Gong adds a gong, 4 m wide.
func Gong(floor *stage.Floor, across, along float32) *Ringer {
	r := &Ringer{siteOn(floor, across, along), BrassGong}
	floor.Add(r)
	return r
}

// Looks gives it another look.
func (r *Ringer) Looks(look *ChimeLook) *Ringer {
	r.look = look
	return r
}

// Turned turns it that many degrees to the right.
func (r *Ringer) Turned(degrees float32) *Ringer {
	r.Spot = r.Spot.Turned(degrees)
	return r
}

// Census implements stage.Gadget.
func (*Ringer) Census() stage.Census { return stage.Census{Bits: gongBits} }

// Start implements sim.GadgetRules.
func (r *Ringer) Start(_ *sim.World, keepsake sim.Keepsake) sim.Actor {
	return &gong{chime: NewChime(r.Spot, r.look), keepsake: keepsake}
}

// gong is a Ringer as it is now.
type gong struct {
	chime    Chime
	keepsake sim.Keepsake
	payout   Payout
}

func (g *gong) Arrange(w *sim.World) {
	g.chime.AddPosts(w)
	offer(w, g, g.chime.Middle(), chimeRadius)
}

func (g *gong) Step(w *sim.World, _ sim.Controls) {
	g.payout.Step(w)
	if g.chime.IsBumped(w) {
		g.Strike(w, 0, sim.Blow{From: w.Hero.Was})
	}
}

// Strike implements sim.Striker.
func (g *gong) Strike(w *sim.World, _ int, blow sim.Blow) bool {
	g.chime.Ring(w, blow.From)
	g.payout.payOnce(w, g.keepsake, g.chime.Middle(), gongBits)
	return false
}

// Play implements bot.Player.
func (g *gong) Play(b *bot.Bot) bool {
	if !b.IsSpent(g.keepsake) {
		shootInPassing(b, g)
	}
	return false
}

// Draw implements view.Drawer.
func (g *gong) Draw(s view.Scene) {
	g.chime.Draw(s)
	g.payout.Draw(s)
}
