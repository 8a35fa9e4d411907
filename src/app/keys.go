package app

import (
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// remap returns the open game's own key for one that the player has given that job.
func (a *App) remap(e input.Event) input.Event {
	chosen := a.host.Preferences().Settings.Keys
	open := a.openGame()
	if len(chosen) == 0 || e.Ctrl {
		return e
	}
	traits := a.stack.top().Traits()
	for binding := range open.Bindings() {
		if e.Kind != input.KeyRelease && !worksOn(traits, binding) {
			continue
		}
		if key, ok := chosen[open.KeyID(binding)]; ok && key.Code == e.Code {
			mapped := binding.Event(e.Kind != input.KeyRelease)
			mapped.Repeat = e.Repeat
			return mapped
		}
	}
	return e
}

// worksOn reports whether a screen has a use for a binding. A paused game's keys are free for its menu.
func worksOn(traits Traits, binding game.Binding) bool {
	return traits.Keys == GameKeys || traits.Keys == PauseKeys && binding == game.PauseKey
}

// nameKeys has the screens name the player's own keys, and none that has been given another job.
func (a *App) nameKeys(traits Traits) {
	names := a.canvas.KeyNames
	clear(names)
	chosen := a.host.Preferences().Settings.Keys
	if len(chosen) == 0 {
		return
	}
	open := a.openGame()
	for binding := range open.Bindings() {
		key, ok := chosen[open.KeyID(binding)]
		if !ok || !worksOn(traits, binding) {
			continue
		}
		names[binding.Name()] = key.Name
		if names[key.Name] == "" {
			names[key.Name] = ui.NoKey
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
