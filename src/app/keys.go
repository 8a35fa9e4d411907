package app

import (
	"compuclick/src/game"
	"compuclick/src/input"
)

// remap returns the open game's own key for one that the player has given that job.
func (a *App) remap(e input.Event) input.Event {
	chosen := a.host.Preferences().Settings.Keys
	open := a.openGame()
	if len(chosen) == 0 || e.Ctrl {
		return e
	}
	if e.Kind != input.KeyRelease && !usesGameKeys(a.stack.top().Traits()) {
		return e
	}
	for binding := range open.Bindings() {
		if key, ok := chosen[open.KeyID(binding)]; ok && key.Code == e.Code {
			mapped := binding.Event(e.Kind != input.KeyRelease)
			mapped.Repeat = e.Repeat
			return mapped
		}
	}
	return e
}

func usesGameKeys(traits Traits) bool { return traits.Keys == GameKeys || traits.Keys == PauseKeys }

// nameKeys has the screens name the player's own keys.
func (a *App) nameKeys(traits Traits) {
	clear(a.canvas.KeyNames)
	chosen := a.host.Preferences().Settings.Keys
	if len(chosen) == 0 || !usesGameKeys(traits) {
		return
	}
	for binding := range a.openGame().Bindings() {
		if key, ok := chosen[a.openGame().KeyID(binding)]; ok {
			a.canvas.KeyNames[binding.Name()] = key.Name
		}
	}
}

// noGame stands in until the first screen has come.
var noGame game.Game

// openGame returns the game that the top screen belongs to.
func (a *App) openGame() *game.Game {
	if open, _ := a.stack.setting(); open != nil {
		return open
	}
	return &noGame
}
