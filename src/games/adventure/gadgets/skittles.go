package gadgets

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

const (
	skittleCount, skittleBits = 6, 6
	skittlePitch              = 0.95
	// A skittle that falls takes down those behind it within toppleReach, after toppleDelay.
	toppleReach, toppleDelay = 1.15, game.Second / 8
	// They all stand up again this long after the last fell.
	skittleRest = 6 * game.Second
)

// Skittles adds six skittles that point at the ball. They pay the first time that all are down.
func (f *Football) Skittles(across, along float32) *Football {
	head := f.floor.Spot(across, along).Facing(f.At)
	f.aims = append(f.aims, head.At)
	f.floor.Add(&skittleSet{site{f.floor, head}, f})
	return f
}

type skittleSet struct {
	site
	football *Football
}

func (*skittleSet) Census() stage.Census { return stage.Census{Bits: skittleBits} }

func (set *skittleSet) Start(w *sim.World, keepsake sim.Keepsake) sim.Actor {
	its, _ := actorOf(w, set.football).(*ball)
	s := &skittles{skittleSet: set, ball: its, keepsake: keepsake, raisedAt: never}
	for i, place := range [skittleCount][2]float32{{0, 0}, {-0.5, 1}, {0.5, 1}, {-1, 2}, {0, 2}, {1, 2}} {
		s.pins[i].At = set.floor.Nearest(set.Place(place[0]*skittlePitch, 0, -place[1]*skittlePitch), 0)
	}
	return s
}

// skittles is a set as it is now.
type skittles struct {
	*skittleSet
	ball     *ball
	keepsake sim.Keepsake
	pins     [skittleCount]skittle
	down     int
	// fellAt is when the latest fell.
	fellAt, raisedAt game.Ticks
	payout           Payout
}

// skittle faces the way that it fell.
type skittle struct {
	space.Spot
	isDown bool
	fellAt game.Ticks
}

var clatter = &sim.Effect{Sound: "crate"}

func (*skittles) Arrange(*sim.World) {}

func (s *skittles) Step(w *sim.World, _ sim.Controls) {
	const girth = 0.3
	s.payout.Step(w)
	for i := range s.pins {
		pin := &s.pins[i]
		switch {
		case pin.isDown && w.Now-pin.fellAt == toppleDelay:
			s.toppleBehind(w, pin)
		case s.ball.foot.At.Sub(pin.At).Len() < ballRadius+girth+0.2:
			s.topple(w, pin, s.ball.foot.Was)
		case w.Hero.Touches(pin.Place(0, 0.6, 0), girth):
			s.topple(w, pin, w.Hero.Was)
		}
	}
	if s.down > 0 && w.Now-s.fellAt > skittleRest {
		s.down, s.raisedAt = 0, w.Now
		for i := range s.pins {
			s.pins[i].isDown = false
		}
	}
}

func (s *skittles) toppleBehind(w *sim.World, fallen *skittle) {
	for i := range s.pins {
		_, _, ahead := fallen.Local(s.pins[i].At)
		if ahead > 0.3 && space.Apart(fallen.At, s.pins[i].At) < toppleReach {
			s.topple(w, &s.pins[i], fallen.At)
		}
	}
}

func (s *skittles) topple(w *sim.World, pin *skittle, from sim.Vec) {
	if pin.isDown {
		return
	}
	pin.isDown, pin.fellAt, pin.Yaw = true, w.Now, space.YawOf(pin.At.Sub(from))
	s.down++
	s.fellAt = w.Now
	w.TellAs(sim.Struck, pin.At, clatter)
	if s.down == skittleCount {
		w.Show(cheer, s.Place(0, 1, 0))
		s.payout.payOnce(w, s.keepsake, s.At, skittleBits)
	}
}

// Draw implements view.Drawer.
func (s *skittles) Draw(scene view.Scene) {
	const fallTime, skid, hop = 0.5, 1.4, 1
	s.payout.Draw(scene)
	if !isSeen(scene, s.At, 3) {
		return
	}
	for _, pin := range s.pins {
		place := model.Place(pin.At, 0, space.Smooth(3*since(scene, s.raisedAt)))
		if pin.isDown {
			share := min(since(scene, pin.fellAt)/fallTime, 1)
			at := s.floor.Nearest(pin.Place(0, 0, skid*share), 0.5).Add(space.Up(0.26*share + hop*model.Wave(share/2)))
			place = tipped(at, pin.Yaw+share*share, space.QuarterTurn*share, 1)
		}
		stand(scene, skittleMesh(), place, pin.At[1])
	}
}

var skittleMesh = sculpt.Smooth(func(p mesh.Pen) {
	p.Lathe(6, model.White, 0, 0, 0.18, 0, 0.32, 0.42, 0.15, 0.85)
	p.Lathe(6, model.Red, 0.15, 0.85, 0.13, 1.02)
	p.Lathe(6, model.White, 0.13, 1.02, 0.2, 1.24, 0, 1.42)
})
