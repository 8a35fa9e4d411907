package view

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Confetti is the colours of a celebration.
var Confetti = []draw.Color{ui.Accent, ui.Green, ui.Blue, ui.Red, ui.Violet}

func effect(sound game.Sound, pixels int, speed float32, colors ...draw.Color) *sim.Effect {
	return &sim.Effect{Sound: sound, Pixels: pixels, Speed: speed, Colors: colors}
}

var usualEffects = map[sim.What]*sim.Effect{
	sim.Jumped:        {Sound: "jump"},
	sim.Landed:        {Sound: "land"},
	sim.Sprung:        effect("spring", 10, 6, ui.Green, ui.White),
	sim.Fell:          effect("fall", 12, 4, ui.Blue, ui.White),
	sim.Hurt:          {Sound: "hurt", Pixels: 8, Speed: 5, Colors: []draw.Color{ui.Red}, Shake: 0.5},
	sim.Healed:        effect("heal", 8, 3, ui.Red, ui.White),
	sim.Drained:       {Sound: "empty"},
	sim.Recharged:     effect("recharged", 10, 4, ui.Blue),
	sim.Overpowered:   effect("overpower", 24, 12, ui.Blue, ui.White),
	sim.Struck:        effect("hit", 5, 5, ui.White, ui.Accent),
	sim.Blocked:       effect("clink", 4, 5, ui.Blue),
	sim.Exploded:      effect("boom", 10, 9, ui.Orange, ui.Accent),
	sim.Popped:        effect("pop", 20, 7, Confetti...),
	sim.Appeared:      effect("", 6, 3, ui.Violet),
	sim.Spat:          {Sound: "spit"},
	sim.Collected:     effect("pickup", 18, 6, ui.Accent, ui.White),
	sim.Discovered:    effect("secret", 14, 8, ui.Accent, ui.White),
	sim.Energised:     effect("energy", 3, 3, ui.Blue, ui.White),
	sim.AnsweredRight: {Sound: "gate"},
	sim.AnsweredWrong: {Sound: "hurt", Pixels: 12, Speed: 6, Colors: []draw.Color{ui.Red}, Shake: 0.5},
	sim.Fitted:        effect("", 10, 5, ui.Green, ui.White),
	sim.Slipped:       {Sound: "bump"},
	sim.Warned:        {Sound: "warn"},
}

var bitSounds = [...]game.Sound{"bit1", "bit2", "bit3", "bit4", "bit5", "bit6", "bit7", "bit8"}

// play asks for a sound once a tick at most: several of one kind at once would clip.
func play(out *game.Events, sound game.Sound) {
	if sound != "" && !slices.Contains(out.Sounds, sound) {
		out.Play(sound)
	}
}

func (v *View) react(happening *sim.Happening, out *game.Events) {
	shown := happening.Effect
	if shown == nil {
		shown = usualEffects[happening.What]
	}
	if shown != nil {
		v.debris.burst(happening.At, shown.Pixels, shown.Speed, shown.Colors)
		v.shake = max(v.shake, shown.Shake)
		play(out, shown.Sound)
	}
	switch happening.What {
	case sim.Fired:
		play(out, Arms[v.Hero.Used].sound)
		v.sinceShot = 0
	case sim.Jumped:
		v.debris.dust(happening.At, 2)
	case sim.Landed:
		v.sinceLanding = 0
		v.debris.dust(happening.At, 6)
	case sim.Sprung:
		v.sinceSprung, v.sprungAt = 0, happening.At
	case sim.Recharged:
		v.sinceRecharge = 0
	case sim.Discovered:
		v.sinceSecret = 0
		v.announce(words.Phrase{ID: "hud.secret", Count: v.Secrets, Other: v.allSecrets})
	case sim.Opened:
		v.openBarriers(out)
	case sim.Fell:
		v.sinceHurt, v.streak = 0, 0
		v.drip(out)
	case sim.Hurt, sim.AnsweredWrong:
		v.sinceHurt, v.streak = 0, 0
	case sim.AnsweredRight:
		v.solved, v.sinceRight = v.answeredQuiz(), 0
		v.debris.burst(happening.At, 36, 9, v.sparks)
	case sim.Fitted:
		v.streak++
		v.sinceSlip = game.LongAgo
		play(out, game.Ding(v.streak))
	case sim.Slipped:
		v.streak, v.sinceSlip = 0, 0
	case sim.Picked:
		v.ringBit(out)
	case sim.Collected:
		v.announce(words.Phrase{ID: "adventure.mission.count", Count: v.MissionDone(), Other: v.Stage.Mission.Parts})
	case sim.Reached:
		v.arrive(out)
	case sim.Announced:
		v.announce(happening.Phrase)
	case sim.Said:
		if v.Line.Speaker != nil {
			play(out, v.Line.Speaker.Sound)
		}
	default:
	}
}

// answeredQuiz returns nil where it was a puzzle that was solved.
func (v *View) answeredQuiz() *sim.Quiz {
	if v.Puzzle != nil && v.Puzzle.IsSolved() && v.Puzzle.SinceSolved == 0 {
		return nil
	}
	return v.Solved
}

// ringBit plays a higher note for each bit of a run.
func (v *View) ringBit(out *game.Events) {
	v.bitRun++
	if v.sinceBit > game.Second {
		v.bitRun = 0
	}
	v.sinceBit = 0
	play(out, bitSounds[min(v.bitRun, len(bitSounds)-1)])
}

func (v *View) announce(phrase words.Phrase) { v.banner, v.sinceBanner = phrase, 0 }

func (v *View) arrive(out *game.Events) {
	area := v.Here
	v.streak, v.sinceSlip = 0, game.LongAgo
	v.isReturning = v.hasSeen[area.Index]
	v.hasSeen[area.Index] = true
	switch {
	case area.Zone != v.zone:
		v.announce(words.Phrase{ID: area.Zone.Name})
		play(out, "checkpoint")
	case area.Level > 0 && !area.NoCheckpoint:
		v.announce(words.Phrase{ID: "adventure.checkpoint"})
		play(out, "checkpoint")
	}
	v.zone = area.Zone
}
