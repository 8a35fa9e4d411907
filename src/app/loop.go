package app

import (
	"time"

	"compuclick/src/input"
	"compuclick/src/words"
)

// longestRest is how long a resting screen waits for input before it looks again.
const longestRest = time.Minute

// Run plays until the player quits.
func (a *App) Run(window Window, speaker Speaker) (*FrameStats, error) {
	a.attach(window, speaker)
	began := time.Now()
	now := func() time.Duration { return time.Since(began) }
	stats := &FrameStats{Renderer: window.Renderer()}
	mirror := screenFile{path: a.ScreenFile}
	defer func() {
		a.dispatch(input.Event{Kind: input.Quit}) // even after an error, the score is kept
		a.finish()
	}()

	var events []input.Event
	var due, rest time.Duration
	for first := true; !a.done; first = false {
		events = window.Events(events[:0], rest)
		started := now()
		if rest > 0 {
			a.clock.skipTo(started)
		}
		changed, err := a.frame(started, events)
		if err != nil {
			return stats, err
		}
		if err := mirror.update(a, changed, started); err != nil {
			return stats, err
		}
		if stats.Renderer != window.Renderer() { // a new window takes long enough to pass for a stall
			stats.Renderer = window.Renderer()
			a.clock.skipTo(now())
		}
		stats.textures = max(stats.textures, window.Textures())
		stats.record(started, now(), changed, rest > 0)
		if first { // the sound card can be slow, so the picture comes first
			a.openSpeaker()
			if err := window.OpenPads(); err != nil {
				a.Log("no game controllers: " + err.Error())
			}
			a.clock.skipTo(now())
			stats.restart(now())
		}
		a.playTheme()

		due = max(due+window.FrameInterval(), now())
		window.Sleep(due - min(now(), due))
		if rest = 0; !changed && !a.busy() && !mirror.behind {
			rest = longestRest
		}
	}
	return stats, nil
}

func (a *App) openSpeaker() {
	err := a.speaker.Open()
	if err != nil {
		a.Log(err.Error() + "; playing in silence")
	}
	a.soundless = err != nil
	a.apply()
}

// reopenSpeaker follows a sound device that has been unplugged or plugged in. One that goes on
// failing is left closed until another comes.
func (a *App) reopenSpeaker(lost bool) {
	const settle = 5 * time.Second
	switch {
	case lost && !a.soundless:
		a.speaker.Close()
		a.soundless = true
		if again := !a.soundLostAt.IsZero() && time.Since(a.soundLostAt) < settle; !again {
			a.openSpeaker() // the system may have another
		}
		if a.soundLostAt = time.Now(); a.soundless {
			a.warn(words.Phrase{ID: "app.sound.lost"})
		}
	case !lost && a.soundless && time.Since(a.soundLostAt) > time.Second:
		a.openSpeaker()
	}
}

// playTheme keeps the right music on, and spends nothing on music that nobody would hear.
func (a *App) playTheme() {
	theme := a.theme
	if a.hidden || a.prefs.live.Mute || a.prefs.live.Music == 0 {
		theme = ""
	}
	if err := a.speaker.Loop(theme); err != nil {
		a.Log(err.Error())
	}
}
