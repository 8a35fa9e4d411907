package dragon

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

const (
	// The jet sweeps jetArc radians between two times, and passes where Martin was halfway.
	jetStarts, jetEnds, jetArc = 1.6, 4.4, 1.3
	jetWidth                   = 1.1
	// jetRadius is how far from the middle it meets the floor.
	jetRadius = 11
)

var (
	inhale = sim.Effect{Sound: "rumble", Shake: 0.2}
	gush   = sim.Effect{Sound: "splash", Pixels: 16, Speed: 8, Colors: inks, Shake: 0.3}
)

// jetStream is a low wall of ink that swings across the floor, to be jumped.
type jetStream struct {
	// pivot faces the middle of its sweep, and side is 1 if that goes to the right, or −1.
	pivot space.Spot
	side  float32
}

// line returns where it runs at a time of the attack.
func (j *jetStream) line(time float32) space.Spot {
	swept := min(max((time-jetStarts)/(jetEnds-jetStarts), 0), 1)
	return space.Spot{At: j.pivot.At, Yaw: j.pivot.Yaw + j.side*jetArc*(swept-0.5)}
}

// covers reports whether it is over a place at a time.
func (j *jetStream) covers(at sim.Vec, time float32) bool {
	right, _, ahead := j.line(time).Local(at)
	return time >= jetStarts && time < jetEnds && ahead > 0 && space.Abs(right) < jetWidth/2
}

func (d *dragon) breathe(w *sim.World) (isOver bool) {
	if d.Passed(0) {
		d.takeFront(w)
		d.jet = jetStream{space.Spot{At: d.self().at(d.station, jetRadius, 0)}.Facing(w.Hero.At), float32(2*w.Motion.IntN(2) - 1)}
		w.Show(&inhale, d.Face())
	}
	if d.Passed(jetStarts) || d.Passed((jetStarts+jetEnds)/2) {
		w.Show(&gush, d.jet.pivot.At)
	}
	if d.jet.covers(w.Hero.At, d.Time) && w.Hero.At[1] < d.Floor.At[1]+sim.LowHeight {
		w.Hit(boss.Damage)
	}
	return d.Time >= jetEnds
}
