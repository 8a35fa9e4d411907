package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
)

const strollRadius, strollSpeed, cheerReach = 2, 1.1, 6

// Bystander adds a person who strolls round a place, and stops to cheer when Martin passes.
func Bystander(floor *stage.Floor, across, along float32, person *model.Person) {
	floor.Add(&stroll{siteOn(floor, across, along), person})
}

type stroll struct {
	site
	person *model.Person
}

func (*stroll) Census() stage.Census { return stage.Census{} }

func (s *stroll) Start(_ *sim.World, keepsake sim.Keepsake) sim.Actor {
	b := &bystander{stroll: s, cheeredAt: never, round: goldenAngle * float32(keepsake)}
	b.foot = space.BodyAt(b.place())
	return b
}

// bystander is a stroll as it is now.
type bystander struct {
	*stroll
	foot space.Body
	// round is how far round they have come, in radians.
	round, facing space.Angle
	// cheering runs from 0 to 1.
	cheering  float32
	cheeredAt game.Ticks
}

var hello = &sim.Effect{Sound: "cheer", Pixels: 6, Speed: 3, Colors: view.Confetti}

func (b *bystander) place() sim.Vec {
	return b.floor.Nearest(b.At.Add(space.Heading(b.round).Mul(strollRadius)), 0.8)
}

func (*bystander) Arrange(*sim.World) {}

func (b *bystander) Step(w *sim.World, _ sim.Controls) {
	const ease, cheerWait, girth = 0.1, 20 * game.Second, 0.45
	looksAt := b.foot.At.Add(space.Heading(b.round + space.QuarterTurn))
	if isLevelWithin(w, b.foot.At, cheerReach) {
		b.cheering += (1 - b.cheering) * ease
		looksAt = w.Hero.At
		if w.Now-b.cheeredAt > cheerWait && canSpeak(w) {
			b.cheeredAt = w.Now
			w.Show(hello, b.foot.At.Add(space.Up(2)))
		}
	} else {
		b.cheering -= b.cheering * ease
	}
	b.round += (1 - b.cheering) * strollSpeed / strollRadius * sim.Tick
	b.facing = turnedToward(space.Spot{At: b.foot.At, Yaw: b.facing}, looksAt)
	martin := space.Post(w.Hero.At, sim.HeroRadius, sim.HeroHeight)
	wanted := w.PushOut(martin.PushOut(b.place(), girth+0.3), girth, sim.HeroHeight)
	b.foot.MoveTo(space.Toward(b.foot.At, b.floor.Nearest(wanted, girth), 2*ease))
}

// Draw implements view.Drawer.
func (b *bystander) Draw(s view.Scene) {
	foot := b.foot.Seen(s.Between)
	if !isSeen(s, foot.Add(space.Up(1)), 1.2) {
		return
	}
	time := s.Time + b.At[0]
	hop := 0.3 * b.cheering * max(model.Wave(time*1.6), 0)
	pose := model.Pose{Time: time, Stride: b.round * strollRadius, Pace: 0.3 * (1 - b.cheering), Cheer: b.cheering}
	b.person.Draw(s.Into, draw.Model{Place: model.Place(foot.Add(space.Up(hop)), b.facing, 1)}, pose)
	s.Mark(model.Disc(), foot, 0.55, ui.Night, 0.3)
}
