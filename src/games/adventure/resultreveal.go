package adventure

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
)

// The timing of the result's reveal.
const (
	// The parts of the score count up one after another, and then the grade comes down.
	countTime    = game.Second / 5
	countedParts = 5
	stampStart   = countedParts * countTime
	stampTime    = game.Second / 6
	stampLanding = stampStart + stampTime
	// revealTime outlasts the confetti.
	revealTime = stampLanding + game.Second*3/2
)

const confettiStream = 7

// confettiFrom is where the grade lands, and then the two places that join in.
var confettiFrom = [...]draw.Vec{{X: 1030, Y: 230}, {X: 640, Y: 180}, {X: 250, Y: 230}}

// reveal is the result's animation. Until its first tick, and after its last, it shows the final figures.
type reveal struct {
	age      game.Ticks
	confetti *ui.Sparks
}

func (v *reveal) isMoving() bool { return v.age > 0 && v.age < revealTime }

// moment returns how many ticks of it are to be shown.
func (v *reveal) moment(c *ui.Canvas, between float32) moment {
	if c.Calm || !v.isMoving() {
		return atRest
	}
	return moment(float32(v.age-1) + between)
}

// moment is a time in the reveal, in ticks.
type moment float32

const atRest = moment(revealTime)

// through returns how much of a stretch of time has passed, from 0 to 1.
func (m moment) through(start, length game.Ticks) float32 {
	return min(max((float32(m)-float32(start))/float32(length), 0), 1)
}

// counted returns how far the nth part of the score has counted up.
func (m moment) counted(part int) float32 { return m.through(game.Ticks(part)*countTime, countTime) }

// tick moves the reveal on. It never holds up input.
func (r *result) tick(out *game.Events) {
	const burstGap = game.Second / 8
	notes := [countedParts]game.Sound{"ding1", "ding2", "ding3", "ding4", "ding5"}
	v := &r.reveal
	if v.age >= revealTime {
		return
	}
	if v.age == 0 {
		v.confetti = ui.NewSparks(r.setup.Seed.Stream(confettiStream))
	}
	v.age++
	v.confetti.Step()
	switch {
	case v.age <= stampStart && v.age%countTime == 0:
		out.Play(notes[v.age/countTime-1])
	case v.age == stampLanding && r.isGood():
		out.Play("record")
	case v.age == stampLanding:
		out.Play("star")
	}
	for i, from := range confettiFrom {
		if v.age == stampLanding+game.Ticks(i)*burstGap && r.isGood() {
			v.confetti.Celebrate(from)
		}
	}
}
