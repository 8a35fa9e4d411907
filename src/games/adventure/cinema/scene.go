// Package cinema holds the adventure's story as short films: their shots, their sets and their acting.
//
// A film is a function of its time alone. Sets are laid out to be seen along z, about a mark at the origin.
package cinema

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/words"
)

type vec = space.Vec

// Scene is one page of the story.
type Scene struct {
	Text words.ID
	// Speaker says the text. With none it is narration.
	Speaker *sim.Speaker
	// Music is empty where it is that of the stage to come.
	Music game.Music

	// The last shot goes on, idling, after its time is up.
	shots []shot
	cues  []cue
}

// shot is one move of the camera, between two cuts.
type shot struct {
	seconds  float32
	set      *setting
	from, to camera
	act      func(k *take)
}

type camera struct{ eye, focus vec }

// cue is a sound, and the seconds into its scene that it comes.
type cue struct {
	at    float32
	sound game.Sound
}

// Seconds returns how long the scene plays before it idles.
func (s *Scene) Seconds() (all float32) {
	for i := range s.shots {
		all += s.shots[i].seconds
	}
	return all
}

// shotAt returns the shot that is on at a time, and the seconds since its cut.
func (s *Scene) shotAt(seconds float32) (*shot, float32) {
	last := len(s.shots) - 1
	for i := range last {
		if seconds < s.shots[i].seconds {
			return &s.shots[i], seconds
		}
		seconds -= s.shots[i].seconds
	}
	return &s.shots[last], seconds
}

// cameraAt eases from one framing to the other, and then drifts a little. A calm one keeps the last.
func (s *shot) cameraAt(seconds float32, isCalm bool) camera {
	const driftMetres, driftSeconds = 0.12, 11
	if isCalm {
		return s.to
	}
	share := space.Smooth(seconds / s.seconds)
	idle := max(seconds-s.seconds, 0)
	drift := vec{driftMetres * space.Smooth(idle/2) * wave(idle/driftSeconds), 0, 0}
	return camera{space.Toward(s.from.eye, s.to.eye, share).Add(drift), space.Toward(s.from.focus, s.to.focus, share)}
}
