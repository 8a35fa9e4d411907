package gallery

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
)

const (
	balloonsEachSide = 3
	balloonRadius    = 0.7
	// A popped balloon is away for a while, and then swells again.
	awayTime, swellTime = 2 * game.Second, game.Second / 2
)

var popped = &sim.Effect{Sound: "kick", Pixels: 16, Speed: 6, Colors: view.Confetti}

// balloons are tied along both sides, to practise on.
type balloons [2 * balloonsEachSide]balloon

type balloon struct {
	at       sim.Vec
	poppedAt game.Ticks
}

func newBalloons(entry space.Spot) (all balloons) {
	for i := range all {
		side, row := float32(i%2*2-1), float32(i/2)
		all[i] = balloon{entry.Place(side*(width/2-0.4), 2.4+0.5*row, 2.5+2.6*row), -game.LongAgo}
	}
	return all
}

// size runs from 0 to 1.
func (b *balloon) size(w *sim.World) float32 {
	return (w.Now - b.poppedAt - awayTime).Progress(0, swellTime)
}

func (b *balloons) arrange(w *sim.World) {
	for i := range b {
		if b[i].size(w) == 1 {
			w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: b, Index: i}, Kind: sim.Thing, At: b[i].at, Radius: balloonRadius})
		}
	}
}

// Strike implements sim.Striker.
func (b *balloons) Strike(w *sim.World, index int, _ sim.Blow) bool {
	if b[index].size(w) == 1 {
		b[index].poppedAt = w.Now
		w.Show(popped, b[index].at)
	}
	return false
}
