package click

import (
	"compuclick/src/game"
	"compuclick/src/quiz/maths"
)

// power is a kind of powerup.
type power uint8

const (
	slow power = iota
	double
	easier

	powerCount
)

func (r *run) active(p power) bool { return r.effects[p] > 0 }

func (r *run) waiting(p power) bool {
	for _, b := range r.bodies {
		if b.isPowerup && b.power == p {
			return true
		}
	}
	return false
}

func (r *run) nextPowerupWait() game.Ticks {
	return powerupSoonest + game.Ticks(r.luck.IntN(int(powerupLatest-powerupSoonest)+1))
}

// offerPowerup puts out a powerup when one is due. If the chips leave no room, it stays due.
func (r *run) offerPowerup(out *game.Events) {
	if r.untilPowerup--; r.untilPowerup > 0 {
		return
	}
	kinds := make([]power, 0, powerCount)
	for p := range powerCount {
		if !r.waiting(p) && (p != easier || r.scoreLevel() > maths.Pairs) {
			kinds = append(kinds, p)
		}
	}
	if len(kinds) > 0 {
		at, ok := r.freePlace()
		if !ok {
			return
		}
		r.addBody(body{at: at, isPowerup: true, power: kinds[r.luck.IntN(len(kinds))]})
		out.Play(soundPowerupAppears)
	}
	r.untilPowerup = r.nextPowerupWait()
}

func (r *run) take(p power, out *game.Events) {
	r.effects[p] = effectTime
	out.Play(soundPowerupTaken)
	if p == easier {
		r.ask()
	}
}

func (r *run) wearOff(out *game.Events) {
	for p := range powerCount {
		if r.active(p) {
			if r.effects[p]--; !r.active(p) {
				out.Play(soundPowerupEnds)
			}
		}
	}
}

// timeRate is how fast the countdown and the chips run.
func (r *run) timeRate() float32 {
	if r.active(slow) {
		return slowShare
	}
	return 1
}
