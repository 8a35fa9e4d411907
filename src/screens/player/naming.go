package player

import (
	"errors"

	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// AskNewPlayer asks for a name, and creates a player of it.
func (s *Screens) AskNewPlayer(suggested string, then func(school.Pupil)) {
	s.askName("app.players.new", suggested, func(name string, accepted func(error) bool) *worker.Task {
		folder := s.State.Folder
		var created school.Pupil
		create := func() (err error) {
			created, err = folder.Create(name)
			return err
		}
		return folder.Roll.Change(create, func(err error) {
			if accepted(err) {
				then(created)
			}
		})
	})
}

// AskNewName asks for another name for a player.
func (s *Screens) AskNewName(player school.Pupil) {
	s.askName("app.players.rename", player.Name, func(name string, accepted func(error) bool) *worker.Task {
		folder := s.State.Folder
		rename := func() error { return folder.Update(player.ID, func(p *school.Pupil) { p.Name = name }) }
		return folder.Roll.Change(rename, func(err error) { accepted(err) })
	})
}

// askName has use start a task for the name. That gives its outcome to accepted, which closes the
// prompt or else says what is wrong.
func (s *Screens) askName(title words.ID, start string, use func(name string, accepted func(error) bool) *worker.Task) {
	field := ui.Field{Text: start, Most: school.LongestName}
	s.Shell.Push(page.NewPrompt(s.Shell, title, field, page.LetterKeys, func(prompt *page.Prompt, text string) {
		task := use(text, func(err error) bool {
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
	case errors.Is(err, school.ErrNoName):
		return words.Phrase{ID: "app.players.empty"}
	case errors.Is(err, school.ErrNameTaken):
		return words.Phrase{ID: "app.players.taken"}
	}
	return words.Phrase{ID: "app.players.failed", Detail: s.State.Words().Explain(store.Cause(err))}
}
