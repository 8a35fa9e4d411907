// Package mix turns a score into a finished loop or effect.
package mix

import (
	"fmt"
	"math"

	"compuclick/src/tools/compose/audio"
	"compuclick/src/tools/compose/score"
	"compuclick/src/tools/compose/synth"
)

const (
	// EffectWindow is the stretch over which an effect's loudness is measured.
	EffectWindow audio.Seconds = 0.1

	loopLoudness   audio.Decibels = -23 // LUFS over the whole loop
	effectLoudness audio.Decibels = -14 // LUFS over the loudest EffectWindow
	ceiling        audio.Decibels = -1  // leaves room for the encoder's overshoot
	tailFloor      audio.Decibels = -46 // an effect ends when it stays this far below its peak

	trackWindow audio.Seconds = 0.4
	ringOut     audio.Seconds = 8 // longer than any note's ring with its echo and reverb
)

// Loop renders a piece that repeats. Whatever rings past its end is added to its start, so one
// pass sounds exactly as it would in an endless performance.
func Loop(piece score.Score) (audio.Stereo, error) {
	whole, frames := perform(piece), piece.Length.Frames()
	loop := whole.Slice(0, frames)
	for c, channel := range whole {
		for at := frames; at < len(channel); at += frames {
			loop[c].Add(channel[at:], 0, 1)
		}
	}
	return loop, master(loop, loopLoudness+piece.Gain-audio.Loudness(loop[:]...))
}

// Effect renders a piece that plays once, and ends it where it has died away.
func Effect(piece score.Score) (audio.Stereo, error) {
	whole := perform(piece)
	floor, end := whole.Peak()*tailFloor.Gain(), whole.Frames()
	for end > 1 && whole.Slice(end-1, end).Peak() < floor {
		end--
	}
	effect := whole.Slice(0, end)
	for _, channel := range effect {
		channel.FadeOut(audio.Duration(end) / 4)
	}
	return effect, master(effect, effectLoudness+piece.Gain-audio.Loudest(EffectWindow, effect[:]...))
}

// master changes the level of a sound, and refuses one that would then clip.
func master(sound audio.Stereo, change audio.Decibels) error {
	sound.Scale(change.Gain())
	if peak := audio.Level(sound.Peak()); peak > ceiling {
		return fmt.Errorf("the peak is %.1f dBFS, above the limit of %.0f; lower the score's gain", peak, ceiling)
	}
	return nil
}

// perform plays the piece once and lets it ring out.
func perform(piece score.Score) audio.Stereo {
	frames := (piece.Length + ringOut).Frames()
	out := audio.NewStereo(frames)
	dry, toEcho, toReverb := make(audio.Mono, frames), make(audio.Mono, frames), make(audio.Mono, frames)
	for _, track := range piece.Tracks {
		play(dry, track)
		// Levels are set by measurement, so the balance survives a change of instrument.
		gain := (track.Level - audio.Loudest(trackWindow, dry)).Gain()
		place(out, dry, track, gain)
		toEcho.Add(dry, 0, gain*track.Echo)
		toReverb.Add(dry, 0, gain*track.Reverb)
	}
	addEcho(out, toEcho, piece.Beat*3/4)
	addReverb(out, toReverb, piece.Room)
	return out
}

// play replaces the contents of dry with the track's notes.
func play(dry audio.Mono, track score.Track) {
	clear(dry)
	played := map[synth.Tone]audio.Mono{}
	for _, note := range track.Notes {
		sound, ok := played[note.Tone]
		if !ok {
			sound = track.Instrument.Play(note.Tone)
			played[note.Tone] = sound
		}
		dry.Add(sound, note.Start.Frames(), note.Accent.Gain())
	}
}

// place pans a track at constant power. Its width is a delayed copy, added on the left and
// subtracted on the right, which cancels cleanly on a single speaker.
func place(out audio.Stereo, dry audio.Mono, track score.Track, gain float64) {
	const widthDelay audio.Seconds = 0.013
	right, left := math.Sincos((track.Pan + 1) * math.Pi / 4)
	out[0].Add(dry, 0, gain*left)
	out[1].Add(dry, 0, gain*right)
	if track.Width > 0 {
		out[0].Add(dry, widthDelay.Frames(), gain*track.Width/2)
		out[1].Add(dry, widthDelay.Frames(), -gain*track.Width/2)
	}
}
