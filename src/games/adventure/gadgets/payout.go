package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
)

// Payout is bits that are in the purse already, and are shown leaping out and flying to Martin.
// So a save at any moment neither loses them nor pays them twice.
type Payout struct {
	from  sim.Vec
	at    game.Ticks
	count int
}

const (
	bitFlight = game.Second * 4 / 5
	bitGap    = game.Second / 15
)

// Pay puts bits in the purse.
func (p *Payout) Pay(w *sim.World, from sim.Vec, bits int) {
	*p = Payout{from, w.Now, bits}
	w.Bits += bits
}

// payOnce pays unless a keepsake is spent, and spends it.
func (p *Payout) payOnce(w *sim.World, keepsake sim.Keepsake, from sim.Vec, bits int) {
	if !w.IsSpent(keepsake) {
		w.Spend(keepsake)
		p.Pay(w, from, bits)
	}
}

// Step rings each bit as it reaches him.
func (p *Payout) Step(w *sim.World) {
	late := w.Now - p.at - bitFlight
	if late >= 0 && late%bitGap == 0 && int(late/bitGap) < p.count {
		w.Tell(sim.Picked, w.Hero.Chest())
	}
}

// Draw adds those that are in the air.
func (p *Payout) Draw(s view.Scene) {
	const spread, leap, size = 1.6, 1.8, 0.34
	chest := s.Hero.Seen(s.Between).Add(space.Up(1.1))
	for i := range p.count {
		share := (s.Now - p.at).Progress(s.Between, bitFlight+game.Ticks(i)*bitGap)
		if share >= 1 {
			continue
		}
		out := 1 - (1-share)*(1-share)*(1-share)
		peak := p.from.Add(space.Heading(goldenAngle * float32(i)).Mul(spread)).Add(space.Up(leap + scatter(i)))
		at := space.Toward(space.Toward(p.from, peak, out), chest, share*share*share*share)
		s.Put(view.BitMesh(), at, s.Time*9+float32(i), size, draw.Color{})
	}
}
