package store

import "maps"

// Volume runs from 0, silent, to FullVolume.
type Volume int

// FullVolume is the loudest setting.
const FullVolume Volume = 10

// Clamped returns the nearest volume that exists.
func (v Volume) Clamped() Volume { return min(max(v, 0), FullVolume) }

// Settings is what the settings screen remembers.
type Settings struct {
	Music      Volume `json:"music"`
	Effects    Volume `json:"effects"`
	Mute       bool   `json:"mute"`
	Fullscreen bool   `json:"fullscreen"`
	// Options holds the games' own settings, those of other releases included.
	Options map[string]int `json:"options,omitempty"`
	// Language is empty until one is chosen, and then the system's is followed.
	Language string `json:"language,omitempty"`
	// Keys holds the keys given a job, by game and job.
	Keys map[string]Key `json:"keys,omitempty"`
}

// Key is a place on the keyboard, as a USB usage code, and what is printed there.
type Key struct {
	Code int    `json:"code"`
	Name string `json:"name"`
}

// SetKey gives a job to a key.
func (s *Settings) SetKey(job string, key Key) {
	if s.Keys == nil {
		s.Keys = map[string]Key{}
	}
	s.Keys[job] = key
}

// SetOption changes one of the games' own settings.
func (s *Settings) SetOption(id string, value int) {
	if s.Options == nil {
		s.Options = map[string]int{}
	}
	s.Options[id] = value
}

// DefaultSettings returns the settings of a first run.
func DefaultSettings() Settings { return Settings{Music: 8, Effects: 8} }

// Clone returns settings that share nothing with these.
func (s Settings) Clone() Settings {
	s.Options, s.Keys = maps.Clone(s.Options), maps.Clone(s.Keys)
	return s
}

const settingsFile = "settings.json"

// Settings returns the folder's settings file.
func (f Folder) Settings() *Document[Settings] { return NewDocument[Settings](f, settingsFile, 1) }
