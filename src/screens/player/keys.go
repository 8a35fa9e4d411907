package player

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/state"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
)

// keysTab is the settings tab that gives jobs to keys.
type keysTab struct {
	state *state.State
	games []*game.Game
	game  *game.Game
	// waiting is the binding that the next key is for.
	waiting *game.Binding
}

func (t *keysTab) view() layout.Node {
	const height, gamesWidth = 52, 290
	var games, keys []layout.Button
	for i, g := range t.games {
		button := ui.Button{Target: draw.Target{Name: "game", Index: i}, Label: g.Name}
		games = append(games, layout.Press(button.Chosen(g == t.game), func() { t.game, t.waiting = g, nil }).Tall(height))
	}
	for binding := range t.game.Bindings() {
		keys = append(keys, layout.Press(t.button(binding), func() { t.waiting = &binding }).Tall(height).WithoutShortcut())
	}
	grid := layout.ButtonGrid(2, keys...)
	grid.Gap = 8
	reset := layout.Press(ui.Button{Label: "app.keys.reset", Icon: ui.IconAgain}, t.reset).Tall(height)
	beside := layout.Column(layout.ButtonGrid(1, games...), layout.Space(), reset)
	tip := layout.Words("app.keys.tip").In(ui.Label, ui.Muted)
	card := layout.Panel(ui.Card, 16, 14, layout.Column(tip, grid, layout.Space()).Gap(10))
	return layout.Fill(layout.Row(layout.Wide(layout.Exactly(gamesWidth), beside), layout.Share(1, card)).Gap(20))
}

func (t *keysTab) button(binding game.Binding) ui.Button {
	id := t.game.KeyID(binding)
	target := draw.Target{Name: id}
	if t.waiting != nil && *t.waiting == binding {
		return ui.Button{Target: target, Label: "app.keys.press", Color: ui.Accent}
	}
	button := ui.Button{Target: target, Label: binding.Label, Key: binding.Name()}
	chosen := t.state.Player.Settings().Keys
	for other := range t.game.Bindings() {
		if chosen[t.game.KeyID(other)].Name == button.Key {
			button.Key = ui.NoKey
		}
	}
	if key, ok := chosen[id]; ok {
		button.Key = key.Name
	}
	return button
}

func (t *keysTab) reset() {
	g := t.game
	t.state.ChangeSettings(func(s *store.Settings) {
		for binding := range g.Bindings() {
			delete(s.Keys, g.KeyID(binding))
		}
	})
}

// capture takes the key that is being waited for. Esc keeps the old one.
func (t *keysTab) capture(e input.Event) bool {
	if t.waiting == nil || e.Kind != input.KeyPress && e.Kind != input.ModifierPress || e.Repeat {
		return false
	}
	g, id := t.game, t.game.KeyID(*t.waiting)
	t.waiting = nil
	if e.Key == input.Escape || e.Code == 0 {
		return true
	}
	t.state.ChangeSettings(func(s *store.Settings) {
		for binding := range g.Bindings() { // a key has one job
			if s.Keys[g.KeyID(binding)].Code == e.Code {
				delete(s.Keys, g.KeyID(binding))
			}
		}
		s.SetKey(id, store.Key{Code: e.Code, Name: e.Text})
	})
	return true
}
