package app

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
)

func bindingsOf(g *game.Game) []game.Binding { return append(slices.Clip(g.Keys), game.PauseKey) }

func keyID(g *game.Game, b game.Binding) string { return string(g.ID) + "/" + b.ID }

// remap returns the open game's own key for one that the player has given that job.
func (a *App) remap(e input.Event) input.Event {
	if len(a.prefs.live.Keys) == 0 || e.Ctrl || e.Kind != input.KeyRelease && !a.inGame() {
		return e
	}
	for _, b := range bindingsOf(a.open) {
		if key, ok := a.prefs.live.Keys[keyID(a.open, b)]; ok && key.Code == e.Code {
			mapped := b.Event(e.Kind != input.KeyRelease)
			mapped.Repeat = e.Repeat
			return mapped
		}
	}
	return e
}

// inGame reports whether a game is being played or is paused.
func (a *App) inGame() bool {
	_, paused := a.screen.(*pauseScreen)
	return paused || a.playing()
}

// nameKeys has the screens name the player's own keys.
func (a *App) nameKeys() {
	clear(a.canvas.KeyNames)
	if len(a.prefs.live.Keys) == 0 || !a.inGame() {
		return
	}
	for _, b := range bindingsOf(a.open) {
		if key, ok := a.prefs.live.Keys[keyID(a.open, b)]; ok {
			a.canvas.KeyNames[b.Name()] = key.Name
		}
	}
}

// keysPage is the settings tab that gives jobs to keys.
type keysPage struct {
	game *game.Game
	// waiting is the binding that the next key is for.
	waiting *game.Binding
}

var keyGrid = draw.XYWH(160, 244, 960, 344)

func (p *keysPage) actions(a *App) (as ui.Actions) {
	for i, g := range a.Games {
		as.Add(ui.Button{Label: g.Name}.Chosen(g == p.game), draw.XYWH(160, 176, 960, 52).Cell(i, len(a.Games), 1, 12), func() { p.game, p.waiting = g, nil })
	}
	for i, b := range bindingsOf(p.game) {
		button := ui.Button{Label: b.Label, Key: b.Name()}
		if key, ok := a.prefs.live.Keys[keyID(p.game, b)]; ok {
			button.Key = key.Name
		}
		if p.waiting != nil && *p.waiting == b {
			button = ui.Button{Label: "app.keys.press", Color: ui.Accent}
		}
		button.Target = draw.Target{Name: "binding", Index: i}
		as.Add(button, keyGrid.Cell(i, 2, 6, 8), func() { p.waiting = &b })
	}
	as.Add(ui.Button{Label: "app.keys.reset", Icon: ui.IconAgain}, draw.XYWH(460, 600, 360, 52), func() {
		a.change(func(s *store.Settings) {
			for _, b := range bindingsOf(p.game) {
				delete(s.Keys, keyID(p.game, b))
			}
		})
	})
	return as
}

// capture takes the key that is being waited for. Esc keeps the old one.
func (p *keysPage) capture(a *App, e input.Event) bool {
	if p.waiting == nil || e.Kind != input.KeyPress && e.Kind != input.ModifierPress || e.Repeat {
		return false
	}
	id := keyID(p.game, *p.waiting)
	if p.waiting = nil; e.Key == input.Escape || e.Code == 0 {
		return true
	}
	a.change(func(s *store.Settings) {
		for _, b := range bindingsOf(p.game) { // a key has one job
			if s.Keys[keyID(p.game, b)].Code == e.Code {
				delete(s.Keys, keyID(p.game, b))
			}
		}
		s.SetKey(id, store.Key{Code: e.Code, Name: e.Text})
	})
	return true
}
