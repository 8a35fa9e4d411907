package boss

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const bounceTime = game.Second / 2

// bounce is the latest shot that came off a boss which was not tired.
type bounce struct {
	// way is the way that it flies off, and side is −1 and 1 by turns.
	at, way sim.Vec
	side    float32
	age     game.Ticks
	// isExplained is set once the robot has said why.
	isExplained bool
}

func (f *Fight) repel(w *sim.World, blow sim.Blow, at sim.Vec) {
	b := &f.bounce
	w.Tell(sim.Blocked, at)
	if b.age >= flashEvery {
		b.side = -b.side
		b.at, b.way, b.age = at, space.Spot{Yaw: space.YawOf(blow.From.Sub(at))}.Place(b.side, 0.8, 0.7), 0
	}
	if f.CanBeHurt() && !b.isExplained && !w.Hero.Locked {
		b.isExplained = true
		w.Say(sim.Line{Text: words.Phrase{ID: "boss.hint.bounce"}, Mood: ui.Calm})
	}
}

// drawBounce shows a small shield over the weak point, and the shot glancing off it.
func (f *Fight) drawBounce(s view.Scene) {
	const flight, trail = 7, 4
	gone := f.bounce.age.Progress(f.Between(s), bounceTime)
	if gone >= 1 || f.State == Open {
		return
	}
	at, radius := f.Body.WeakPoint()
	front := at.Add(space.Unit(s.Into.Eye.Sub(at)).Mul(radius))
	s.Into.Add(draw.Model{Mesh: shield(), Place: model.Place(front, 0, radius+0.7), Facing: true, Sheer: max(gone*gone, 0.05)})
	for i := range trail {
		along := radius + flight*gone*(1-0.12*float32(i))
		s.Put(star(), f.bounce.at.Add(f.bounce.way.Mul(along)), 9*s.Time, 0.6*(1-gone*gone)*(1-float32(i)/trail), draw.Color{})
	}
}
