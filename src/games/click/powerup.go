package click

import (
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/quiz/maths"
)

// The ranked modes' powerups.
const (
	slow   = chips.Slow
	double = chips.Double
	easier = chips.Easier

	powerCount = easier + 1
)

func (r *run) active(p chips.Power) bool { return r.effects[p] > 0 }

func (r *run) waiting(p chips.Power) bool {
	for _, b := range r.Bodies {
		if b.IsPowerup && b.Power == p {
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
	kinds := make([]chips.Power, 0, powerCount)
	for p := range powerCount {
		if !r.waiting(p) && (p != easier || r.scoreLevel() > maths.Pairs) {
			kinds = append(kinds, p)
		}
	}
	if len(kinds) > 0 {
		at, ok := r.FreePlace()
		if !ok {
			return
		}
		r.Add(chips.Body{At: at, IsPowerup: true, Power: kinds[r.luck.IntN(len(kinds))]})
		out.Play(chips.SoundAppears)
	}
	r.untilPowerup = r.nextPowerupWait()
}

func (r *run) take(p chips.Power, out *game.Events) {
	r.effects[p] = effectTime
	out.Play(chips.SoundTaken)
	if p == easier {
		r.ask()
	}
}

func (r *run) wearOff(out *game.Events) {
	for p := range powerCount {
		if r.active(p) {
			if r.effects[p]--; !r.active(p) {
				out.Play(chips.SoundEnds)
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
