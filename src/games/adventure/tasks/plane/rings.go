package plane

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/ui"
)

// A row of rings, in metres.
const (
	mostRings                        = 4
	ringRadius, ringPitch, labelRoom = 2.3, 5.8, 5.2
	hoverGap                         = 9
	// A twisted one wheels this far across and up, at so many rounds a second.
	wheelAcross, wheelUp, wheelRate = 0.5, 1.1, 0.22
	// noseLength is how far short of a ring he is when he meets it.
	noseLength = 1.8
)

// The times of an answer.
const (
	// A key that is held moves him a lane in each laneRepeat.
	openTime, laneRepeat = game.Second / 2, game.Second * 2 / 5
	// letterGlance takes the place of toy.ReadTime after a word's first letter.
	letterGlance = game.Second / 2
	diveTime     = game.Second * 3 / 5
	// A crumpled plane bounces back, and then unfolds.
	bounceTime  = crumpleTime - unfoldTime
	crumpleTime = game.Second * 5 / 2
	unfoldTime  = game.Second * 3 / 5
	// firmPush is how far a stick must go to count as a key.
	firmPush = 0.55
)

var (
	opened    = &sim.Effect{Sound: "page"}
	sidled    = &sim.Effect{Sound: "rustle"}
	scrunched = &sim.Effect{Sound: "boing", Pixels: 14, Speed: 6, Colors: []draw.Color{model.White, ruling}, Shake: 0.35}
	pierced   = &sim.Effect{Sound: "ring", Pixels: 12, Speed: 13, Colors: []draw.Color{model.White, model.Yellow, coral}}
)

// row is the rings of one question, or of one letter.
type row struct {
	// metres is how far along the course it is.
	metres   float32
	rings    [mostRings]ring
	count    int
	openedAt game.Ticks
	// lane is the ring that he is lined up with.
	lane int
	// pushed is the side that he has held for pushedFor.
	pushed    int
	pushedFor game.Ticks
	forward   toy.Forward
}

// ring is one choice, or one of a word's pieces.
type ring struct {
	space.Body
	choice int
}

// mark returns how far along he hovers.
func (r *row) mark() float32 { return r.metres - hoverGap }

func (r *row) across(lane int) float32 { return (float32(lane) - float32(r.count-1)/2) * ringPitch }

func (r *row) laneNearest(aside float32) int {
	return min(max(int(aside/ringPitch+float32(r.count)/2), 0), r.count-1)
}

func (p *play) hoverBefore(w *sim.World, metres float32) {
	p.become(hovering)
	p.row = row{metres: metres}
	p.ask(w)
}

// moveRings fans the row out, and wheels a twisted one. Each ring keeps to its lane.
func (p *play) moveRings(w *sim.World) {
	r := &p.row
	middle, age := p.course.at(r.metres), w.Now-r.openedAt
	open := ui.Overshoot((age + 1).Progress(0, openTime))
	for lane := range r.count {
		each := &r.rings[lane]
		right, up := r.across(lane), float32(0)
		if p.level == toy.Twisted {
			turns := wheelRate*w.Seconds() + float32(lane)/mostRings
			right, up = right+wheelAcross*model.Wave(turns+0.25), wheelUp*model.Wave(turns)
		}
		each.MoveTo(middle.place(open*right, ringLift+open*up))
		if age == 0 {
			each.Was = each.At
		}
		if p.word != nil {
			p.word.Pieces[each.choice].At = each.At
		} else {
			w.Quiz.Places[each.choice] = each.At
		}
	}
}

// hover rides the updraught for as long as he likes.
func (p *play) hover(w *sim.World, c sim.Controls) {
	const settleShare, flare, laneShare = 0.08, 0.012, 0.1
	r := &p.row
	left := r.mark() - p.flown
	p.speed = min(p.speed, space.Sqrt(2*braking*left))
	p.flown += max(p.speed*sim.Tick, left*settleShare/2) + min(left, 0)*settleShare
	p.nod = flare * p.speed * p.since.Progress(0, openTime/2) * 2
	p.lift -= p.lift * settleShare
	p.moveRings(w)
	p.changeLane(w, c.Aside)
	p.slideTo(mix(p.aside, r.across(r.lane), laneShare))

	isPressed := r.forward.IsPressed(c) && space.Abs(c.Aside) < firmPush
	if p.hasRead() && (isPressed || r.count == 1) {
		p.become(diving)
		w.Show(whooshed, p.now.At)
	}
}

// hasRead reports whether the row has been open long enough to be answered.
func (p *play) hasRead() bool {
	if p.word != nil && len(p.word.Used) > 0 {
		return p.since >= letterGlance
	}
	return p.since >= toy.ReadTime
}

// isArmed reports whether forward would dive now.
func (p *play) isArmed() bool { return p.state == hovering && p.hasRead() && p.row.forward.IsRested() }

func (p *play) changeLane(w *sim.World, aside float32) {
	r := &p.row
	var side int
	switch {
	case aside > firmPush:
		side = 1
	case aside < -firmPush:
		side = -1
	}
	if side != r.pushed {
		r.pushed, r.pushedFor = side, 0
	}
	lane := min(max(r.lane+side, 0), r.count-1)
	if r.pushedFor%laneRepeat == 0 && lane != r.lane {
		r.lane = lane
		w.Show(sidled, p.now.At)
	}
	r.pushedFor++
}

func (f *flight) slideTo(aside float32) { f.aside, f.slide = aside, (aside-f.aside)/sim.Tick }

// dive draws back, and shoots at the ring in his lane.
func (p *play) dive(w *sim.World) {
	const drawBack, homing = 1.2, 0.14
	r := &p.row
	p.moveRings(w)
	at := r.rings[r.lane].At
	right, up, _ := p.course.at(r.metres).Local(at)
	share := p.since.Progress(0, diveTime)
	wanted := mix(r.mark(), r.metres-noseLength, share*share*((drawBack+1)*share-drawBack))
	p.flown = mix(p.flown, wanted, min(4*share, 1))
	p.slideTo(mix(p.aside, right, homing))
	p.lift += (up - ringLift - p.lift) * homing
	p.nod = 0.3 * sine(2*share)
	switch {
	case share < 1:
	case p.judge(w):
		p.burst, p.burstAt = *r, w.Now
		p.become(cruising)
		p.boost(w)
		if p.isSpelling() { // the next letter is just ahead
			p.speed = cruiseSpeed
		}
		w.Show(pierced, at)
	default:
		p.become(crumpled)
		w.Show(scrunched, at)
		for i := range r.rings {
			r.rings[i].Was = r.rings[i].At
		}
	}
}

// rebound bounces the ball of paper back to the updraught, where it unfolds.
func (p *play) rebound(w *sim.World) {
	const bounces, height = 2, 2.4
	share := p.since.Progress(0, bounceTime)
	p.flown = mix(p.row.metres-noseLength, p.row.mark(), ui.EaseOut(share))
	p.lift = mix(p.lift, height*(1-share)*space.Abs(sine(bounces*share)), 0.4)
	p.speed, p.slide = 0, 0
	if p.since == bounceTime {
		w.Show(folded, p.now.At)
	}
	if p.since < crumpleTime || w.IsCorrecting() {
		return
	}
	if p.word == nil {
		p.hoverBefore(w, p.row.metres)
		return
	}
	p.become(hovering) // the same letters, to try again
	p.row.forward = toy.Forward{}
}
