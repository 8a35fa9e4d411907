package journey

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const (
	soundWrong      game.Sound = "wrong"
	soundTimeout    game.Sound = "timeout"
	soundTick       game.Sound = "tick"
	soundLink       game.Sound = "link"
	soundCombo      game.Sound = "combo"
	soundBit        game.Sound = "bit"
	soundStar       game.Sound = "star"
	soundPasses     game.Sound = "pickup"
	soundShooed     game.Sound = "pop"
	soundShielded   game.Sound = "clink"
	soundBossHit    game.Sound = "boss-hit"
	soundBossLaughs game.Sound = "boss-laugh"
	soundBossFalls  game.Sound = "boss-down"
	soundWin        game.Sound = "win"
)

func (r *round) energy() (energy game.Energy) {
	for _, step := range comboSteps {
		if r.combo >= step {
			energy++
		}
	}
	return energy
}

// reward scores a right move. With a clock, a quick one is worth up to twice as much.
func (r *round) reward(made move, out *game.Events) {
	before := r.energy()
	r.combo++
	points := chipPoints
	if r.hasClock() {
		points += int(chipPoints * r.timeLeft / float32(r.allowed))
	}
	points *= 1 + int(r.energy())
	if r.powers.left[chips.Double] > 0 {
		points *= 2
	}
	r.score += points
	out.Play(game.Ding(r.combo))
	r.show.score(r.bodyOf(made.gone[len(made.gone)-1]), points, r.energy())
	if r.energy() > before {
		out.Play(soundCombo)
		r.show.stepUp()
	}
	if r.combo%comboSteps[len(comboSteps)-1] == 0 {
		r.show.celebrate(openField.Centre())
		r.show.flash(words.Phrase{ID: "journey.turbo", Count: r.combo})
		r.race.thinking = max(r.race.thinking-turbo, 0)
	}
}

func (r *round) breakCombo(out *game.Events) {
	r.show.sinceMiss = 0
	if r.boss != nil {
		r.boss.laugh()
		r.show.sparks.Burst(robotBox.Centre(), 16, 10, ui.Red, r.place.Color)
	}
	if r.powers.hasShield && r.combo > 0 {
		r.powers.hasShield = false
		out.Play(soundShielded)
		return
	}
	r.combo = 0
}

// powers is the powerups that are working, and the wait for the next.
type powers struct {
	// left counts the boards that each will last for.
	left      [chips.PowerCount]int
	hasShield bool
	untilNext game.Ticks
}

func (p *powers) wait(luck *rand.Rand) {
	p.untilNext = powerupSoonest + game.Ticks(luck.IntN(int(powerupLatest-powerupSoonest)))
}

func (p *powers) timeRate() float32 {
	if p.left[chips.Slow] > 0 {
		return slowShare
	}
	return 1
}

func (p *powers) wear(out *game.Events) {
	for power := range p.left {
		if p.left[power] == 1 {
			out.Play(chips.SoundEnds)
		}
		p.left[power] = max(p.left[power]-1, 0)
	}
}

// stepPowers offers a powerup when one is due, and takes away one that has been left.
func (r *round) stepPowers(out *game.Events) {
	p := &r.powers
	r.Remove(func(b chips.Body) bool { return b.IsPowerup && b.Age > powerupStay })
	p.untilNext--
	if p.untilNext > 0 || slices.ContainsFunc(r.Bodies, func(b chips.Body) bool { return b.IsPowerup }) {
		return
	}
	at, hasRoom := r.FreePlace()
	if !hasRoom {
		p.untilNext = game.Second
		return
	}
	var kinds []chips.Power
	if !r.pace.isYoung { // points mean nothing to the youngest
		kinds = append(kinds, chips.Double)
	}
	if !p.hasShield {
		kinds = append(kinds, chips.Shield)
	}
	if r.hasClock() && r.ask.Sum != nil {
		kinds = append(kinds, chips.Slow)
	}
	p.wait(r.luck)
	if len(kinds) > 0 {
		r.Add(chips.Body{At: at, IsPowerup: true, Power: kinds[r.luck.IntN(len(kinds))]})
		out.Play(chips.SoundAppears)
	}
}

func (r *round) takePowerup(b chips.Body, out *game.Events) {
	r.Remove(func(other chips.Body) bool { return other.IsPowerup })
	if b.Power == chips.Shield {
		r.powers.hasShield = true
	} else {
		r.powers.left[b.Power] = 1 + effectBoards
	}
	out.Play(chips.SoundTaken)
	r.show.powerup(b)
}
