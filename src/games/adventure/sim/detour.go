package sim

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// How Martin slides past what stops him, in metres.
const (
	// He goes this far to the side to pass a post, or to reach the end of a kerb.
	roundPost, alongKerb = 1.8, 4
	// A way on takes him wayOnGain beyond where he stopped, within wayOnReach. It is tried in steps of probeStep.
	wayOnGain, wayOnReach, probeStep = 0.9, 5, 0.2
	// He is stopped when a step gains less than this share of its length, and then slides at this share of his speed.
	stoppedShare, slideShare = 0.35, 0.8
)

// detour is a slide to one side of where he was stopped. There is none while side is 0.
type detour struct {
	stoppedAt   Vec
	side, reach float32
}

// footing is a place that he might walk to, and its floor.
type footing struct {
	at Vec
	on *Floor
}

// detour returns a step to the side, if he is pressing into something that has a way past it close by.
// step is the one that he asks for, and to is where that would end.
func (w *World) detour(c Controls, step, to Vec) (aside Vec, isDetour bool) {
	h, d := &w.Hero, &w.solids.passing
	ahead := space.Heading(w.Camera.Yaw)
	isPressing := c.Ahead > 0 && c.Aside == 0 && step.Dot(ahead) > 0.9*step.Len()
	isChoosing := w.IsAsking() || w.Puzzle != nil && !w.Puzzle.IsSolved()
	if !isPressing || isChoosing || !h.Grounded || h.On == nil || !h.On.IsSteady() {
		*d = detour{}
		return Vec{}, false
	}
	gained := to.Sub(h.At).Dot(ahead) / step.Len()
	if d.side == 0 {
		if gained > stoppedShare {
			return Vec{}, false
		}
		*d = detour{stoppedAt: h.At, reach: roundPost}
		if w.isOverADrop(h.At.Add(ahead.Mul(probeStep))) && !w.isAtAJump(ahead) {
			d.reach = alongKerb
		}
	}
	d.side = w.sideToPass(*d, ahead)
	if d.side == 0 {
		return Vec{}, false
	}
	way, _, canGo := w.sidestep(footing{h.At, h.On}, d.side)
	return way.Mul(slideShare * step.Len()), canGo
}

// sidestep tries a step to one side, and leans back as far as it must to get out of a nook.
func (w *World) sidestep(from footing, side float32) (way Vec, to footing, canGo bool) {
	for _, lean := range [...]space.Angle{0, 0.45, 0.9} {
		way = space.Heading(w.Camera.Yaw + side*(space.QuarterTurn+lean))
		if to, canGo = w.probe(from, way); canGo {
			break
		}
	}
	return way, to, canGo
}

// isAtAJump reports whether he stands where a jump is taken, and faces its way.
func (w *World) isAtAJump(ahead Vec) bool {
	for _, link := range w.Hero.On.Links {
		if link.Kind == stage.Jump && w.IsAt(link.Out, link.Width/2+HeroRadius) && space.Heading(link.Yaw).Dot(ahead) > 0.5 {
			return true
		}
	}
	return false
}

// sideToPass returns the side with the nearer way on, which is 1 for the right. It is 0 if there is none, or he is at it.
func (w *World) sideToPass(d detour, ahead Vec) (side float32) {
	here := footing{w.Hero.At, w.Hero.On}
	if w.leadsOn(here, ahead, d.stoppedAt) {
		return 0
	}
	steps := int(d.reach / probeStep)
	for _, each := range [...]float32{1, -1} {
		if each == -d.side {
			continue
		}
		place := here
		for i := range steps {
			_, next, canGo := w.sidestep(place, each)
			if !canGo || space.Apart(next.at, d.stoppedAt) > d.reach {
				break
			}
			if w.leadsOn(next, ahead, d.stoppedAt) {
				side, steps = each, i
				break
			}
			place = next
		}
	}
	return side
}

// leadsOn reports whether walking ahead from a place would take him past where he was stopped.
func (w *World) leadsOn(from footing, ahead, stoppedAt Vec) bool {
	for range int(wayOnReach / probeStep) {
		next, canGo := w.probe(from, ahead)
		if !canGo {
			return false
		}
		if next.at.Sub(stoppedAt).Dot(ahead) > wayOnGain {
			return true
		}
		from = next
	}
	return false
}

// probe tries one step. He cannot go if he would be stopped, or would leave the steady floors that he can walk between.
func (w *World) probe(from footing, way Vec) (to footing, canGo bool) {
	at := w.moved(from.at, way.Mul(probeStep), from.on)
	if at.Sub(from.at).Dot(way) < stoppedShare*probeStep {
		return from, false
	}
	under, top := w.highestUnder(at, touching, at[1]+stage.StepHeight)
	if under == nil || under.floor == nil || !under.floor.IsSteady() || top < at[1]-stage.StepHeight {
		return from, false
	}
	return footing{Vec{at[0], top, at[2]}, under.floor}, true
}
