package app

import (
	"time"

	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/words"
)

// Speaker is what the app needs of the platform's sound. One that did not open stays silent.
type Speaker interface {
	Open() error
	Close()
	Play(game.Sound) error
	Loop(game.Music) error
	SetVolumes(music, effects store.Volume)
	// Say plays what speech.Clip.Stereo returns, in place of any other speech.
	Say(samples []int16) error
	Speaking() bool
	// Blend fades the music's layers in and out, and lowers it under speech.
	Blend(energy game.Energy, elapsed time.Duration) (changing bool, err error)
}

type sound struct {
	speaker Speaker
	// volumes is what the speaker was last given: the music's and the effects'.
	volumes   [2]store.Volume
	soundless bool
	lostAt    time.Time
	// blending is set while the speaker needs more frames, and blendedAt is when it last had one.
	blending  bool
	blendedAt time.Duration
}

// OpenSpeaker starts the sound. Run does this after the first frame, since a sound card can be slow.
func (a *App) OpenSpeaker() {
	err := a.sound.speaker.Open()
	if err != nil {
		a.Log(err.Error() + "; playing in silence")
	}
	a.sound.soundless = err != nil
	a.sound.speaker.SetVolumes(a.sound.volumes[0], a.sound.volumes[1])
	a.findVoice()
}

// Soundless implements Shell.
func (a *App) Soundless() bool { return a.sound.soundless }

// Play implements Shell.
func (a *App) Play(sound game.Sound) {
	a.followVolumes()
	if err := a.sound.speaker.Play(sound); err != nil {
		a.Log(err.Error())
	}
}

func (a *App) followVolumes() {
	var wanted [2]store.Volume
	if settings := a.host.Preferences().Settings; !settings.Mute {
		wanted = [2]store.Volume{settings.Music, settings.Effects}
	}
	if wanted != a.sound.volumes {
		a.sound.volumes = wanted
		a.sound.speaker.SetVolumes(wanted[0], wanted[1])
	}
}

// followMusic keeps the right music on, and spends nothing on music that nobody would hear.
func (a *App) followMusic(now time.Duration) {
	a.followVolumes()
	_, music := a.stack.setting()
	if a.hidden || a.sound.volumes[0] == 0 {
		music = ""
	}
	s := &a.sound
	if err := s.speaker.Loop(music); err != nil {
		a.Log(err.Error())
	}
	var elapsed time.Duration
	if s.blending { // otherwise the time was spent at rest
		elapsed = now - s.blendedAt
	}
	blending, err := s.speaker.Blend(a.stack.top().Traits().Energy, elapsed)
	if err != nil {
		a.Log(err.Error())
	}
	s.blending, s.blendedAt = blending, now
}

// followSoundDevice follows one that has been unplugged or plugged in. One that goes on failing is
// left closed until another comes.
func (a *App) followSoundDevice(lost bool) {
	const settle = 5 * time.Second
	s := &a.sound
	switch {
	case lost && !s.soundless:
		s.speaker.Close()
		s.soundless = true
		if time.Since(s.lostAt) >= settle {
			a.OpenSpeaker() // the system may have another
		}
		s.lostAt = time.Now()
		if s.soundless {
			a.Warn(words.Phrase{ID: "app.sound.lost"})
		}
	case !lost && s.soundless && time.Since(s.lostAt) > time.Second:
		a.OpenSpeaker()
	}
}
