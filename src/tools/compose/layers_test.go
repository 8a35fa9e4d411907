package main

import (
	"slices"
	"testing"

	"compuclick/src/tools/compose/audio"
)

var layerNames = []string{"layer1", "layer2", "layer3"}

// phrase is four bars at tempo 120, in frames.
const phrase = 8 * audio.Rate

func decodeLayers(t *testing.T) (layers []audio.Stereo) {
	t.Helper()
	for _, name := range layerNames {
		layer := decode(t, piece{themes, committedAssets, name}.oggPath())
		t.Logf("%s: %.1f LUFS, peak %.1f dBFS, kink %.2f", name, audio.Loudness(layer[:]...), audio.Level(layer.Peak()), kink(layer))
		if layer.Frames() != phrase {
			t.Fatalf("%s has %d frames, want %d", name, layer.Frames(), phrase)
		}
		if kink(layer) > click {
			t.Errorf("%s clicks at the loop point: kink %.2f", name, kink(layer))
		}
		layers = append(layers, layer)
	}
	return layers
}

// addLayers plays the layers over a theme, one more at a time. It returns the loudness with all of
// them, and the highest peak on the way.
func addLayers(t *testing.T, name string, theme audio.Stereo, layers []audio.Stereo) levels {
	t.Helper()
	if theme.Frames()%phrase != 0 {
		t.Errorf("%s has %d frames, so the layers would drift from it", name, theme.Frames())
	}
	peak := 0.0
	for _, layer := range layers {
		for at := 0; at < theme.Frames(); at += phrase {
			theme[0].Add(layer[0], at, 1)
			theme[1].Add(layer[1], at, 1)
		}
		peak = max(peak, theme.Peak())
	}
	return levels{name + " with its layers", audio.Loudness(theme[:]...), peak}
}

func checkLayeredLoudness(t *testing.T, layered, sounds []levels) {
	t.Helper()
	if len(layered) == 0 {
		t.Fatal("no theme takes layers")
	}
	for _, theme := range layered {
		t.Logf("%s: %.1f LUFS, peak %.1f dBFS", theme.name, theme.loudness, audio.Level(theme.peak))
		for _, effect := range sounds {
			if margin := effect.loudness - theme.loudness; margin < 2.5 {
				t.Errorf("%s is only %.1f LU above %s", effect.name, margin, theme.name)
			}
		}
	}
}

// notesOf returns which of the twelve notes a score has, in semitones above A.
func notesOf(t *testing.T, p piece) (notes []int) {
	t.Helper()
	const lowestA = 9
	written, err := p.load()
	if err != nil {
		t.Fatal(err)
	}
	if written.Beat != 0.5 {
		t.Errorf("%s has a beat of %v s, want tempo 120", p.name, written.Beat)
	}
	for _, track := range written.Tracks {
		for _, note := range track.Notes {
			if note.From > 0 { // a drum has no pitch
				notes = append(notes, (int(note.From)-lowestA)%12)
			}
		}
	}
	slices.Sort(notes)
	return slices.Compact(notes)
}

func TestTheJourneysThemesAreInAMajorAndNoLayerIsASemitoneFromIt(t *testing.T) {
	aMajor := []int{0, 2, 4, 5, 7, 9, 11}
	pieces, err := findPieces(committedAssets)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range pieces {
		if p.takesLayers() && !slices.Equal(notesOf(t, p), aMajor) {
			t.Errorf("%s has the notes %v, want %v", p.name, notesOf(t, p), aMajor)
		}
		if !slices.Contains(layerNames, p.name) {
			continue
		}
		for _, note := range notesOf(t, p) {
			if slices.Contains(aMajor, (note+1)%12) || slices.Contains(aMajor, (note+11)%12) {
				t.Errorf("%s has a note %d semitones above A, which clashes", p.name, note)
			}
		}
	}
}
