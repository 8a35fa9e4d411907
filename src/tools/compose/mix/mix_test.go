package mix

import (
	"math"
	"testing"

	"compuclick/src/tools/compose/audio"
	"compuclick/src/tools/compose/score"
	"compuclick/src/tools/compose/synth"
)

// solo returns a track with one note.
func solo(t *testing.T, name string, start audio.Seconds) score.Track {
	t.Helper()
	instrument, ok := synth.Lookup(name)
	if !ok {
		t.Fatalf("no instrument %q", name)
	}
	return score.Track{Instrument: instrument, Notes: []score.Note{{Tone: synth.Tone{From: 69, To: 69, Held: 0.3}, Start: start}}}
}

func TestALoopIsTheSameWhereverItIsCut(t *testing.T) {
	var loops [2]audio.Stereo
	for i, start := range []audio.Seconds{0, 0.9} {
		track := solo(t, "celesta", start)
		track.Echo, track.Reverb = 0.5, 0.5
		loop, err := Loop(score.Score{Beat: 0.5, Length: 1, Room: 2, Tracks: []score.Track{track}})
		if err != nil {
			t.Fatal(err)
		}
		loops[i] = loop
	}
	shift := audio.Seconds(0.9).Frames()
	for i, early := range loops[0][0] {
		if late := loops[1][0][(i+shift)%audio.Rate]; math.Abs(early-late) > 0.001 {
			t.Fatalf("frame %d of the note is %.4f, but %.4f when it rings over the loop point", i, early, late)
		}
	}
}

func TestLevelsHoldBetweenDifferentInstruments(t *testing.T) {
	left, right := solo(t, "pulse", 0), solo(t, "hat", 0)
	left.Pan, right.Pan, right.Level = -1, 1, -6
	out := perform(score.Score{Beat: 0.5, Length: 1, Room: 1, Tracks: []score.Track{left, right}})
	if gap := audio.Loudest(trackWindow, out[0]) - audio.Loudest(trackWindow, out[1]); math.Abs(float64(gap-6)) > 0.1 {
		t.Errorf("the left track is %.1f LU above the right, want 6", gap)
	}
}
