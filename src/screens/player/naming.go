package player

import (
	"errors"

	"compuclick/src/screens/page"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// AskNewPlayer asks for a name, and creates a player of it.
func (s *Screens) AskNewPlayer(suggested string, then func(store.Player)) {
	s.askName("app.players.new", suggested, func(name string, accepted func(error) bool) *worker.Task {
		return s.State.Folder.Roll.Create(name, func(player store.Player, err error) {
			if accepted(err) {
				then(player)
			}
		})
	})
}

// AskNewName asks for another name for a player.
func (s *Screens) AskNewName(player store.Player) {
	s.askName("app.players.rename", player.Name, func(name string, accepted func(error) bool) *worker.Task {
		return s.State.Folder.Roll.Rename(player, name, func(err error) { accepted(err) })
	})
}

// askName has use start a task for the name. That gives its outcome to accepted, which closes the
// prompt or else says what is wrong.
func (s *Screens) askName(title words.ID, start string, use func(name string, accepted func(error) bool) *worker.Task) {
	field := ui.Field{Text: start, Most: store.LongestName}
	s.Shell.Push(page.NewPrompt(s.Shell, title, field, page.LetterKeys, func(prompt *page.Prompt, text string) {
		task := use(store.CleanName(text), func(err error) bool {
			if err != nil {
				prompt.Refuse(s.faultOf(err))
				return false
			}
			s.Shell.Pop()
			return true
		})
		page.Wait(s.Shell, "app.wait.players", task, nil)
	}))
}

func (s *Screens) faultOf(err error) words.Phrase {
	switch {
	case errors.Is(err, store.ErrNoName):
		return words.Phrase{ID: "app.players.empty"}
	case errors.Is(err, store.ErrNameTaken):
		return words.Phrase{ID: "app.players.taken"}
	}
	return words.Phrase{ID: "app.players.failed", Detail: s.State.Words().Explain(store.Cause(err))}
}
