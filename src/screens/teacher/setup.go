package teacher

import (
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// setupTab sets the PIN and the data folder.
type setupTab struct{ *desk }

func (d *desk) showSetup() { d.tab = setupTab{d} }

func (t setupTab) parts() parts {
	where := words.Phrase{ID: "app.folder.now", Detail: string(t.State.Folder.Folder)}
	sharing := words.Phrase{ID: "app.folder.about"}
	if t.State.Folder.WorkWaits() {
		sharing.ID = "app.folder.waiting"
	}
	shown := parts{label: setupLabel, main: about(words.Phrase{ID: "app.pin.about"}, sharing, where)}
	shown.tools = []layout.Button{layout.Press(ui.Button{Label: "app.pin.set", Icon: ui.IconLock}, t.askNewPIN)}
	if t.hasPIN {
		shown.tools = append(shown.tools, layout.Press(ui.Button{Label: "app.pin.remove"}, func() { t.savePIN(store.Class{}) }))
	}
	shown.last = append(t.folderButtons(), layout.Press(ui.Button{Label: "app.folder.open"}, func() { t.openFolder("") }))
	return shown
}

// askNewPIN asks twice, since it cannot be seen.
func (t setupTab) askNewPIN() {
	t.Shell.Push(t.pinPrompt("app.pin.new", func(prompt *page.Prompt, first string) {
		if len(first) < shortestPIN {
			prompt.Refuse(words.Phrase{ID: "app.pin.short", Count: shortestPIN})
			return
		}
		t.Shell.Replace(t.pinPrompt("app.pin.again", func(prompt *page.Prompt, second string) {
			if second != first {
				prompt.Refuse(words.Phrase{ID: "app.pin.differs"})
				return
			}
			t.Shell.Pop()
			t.savePIN(store.ClassWithPIN(first))
		}))
	}))
}

func (t setupTab) savePIN(class store.Class) {
	folder := t.State.Folder
	t.work("app.wait.saving", nil, func(task *worker.Task) func() {
		err := folder.SetPIN(class)
		task.PostRegardless(func() {
			if err != nil {
				t.Shell.Fail("app.teacher.failed", err)
				return
			}
			t.hasPIN = class.PIN != ""
			t.Shell.Note(words.Phrase{ID: "app.pin.saved"})
		})
		return nil
	})
}

func (s *Screens) folderButtons() []layout.Button {
	return []layout.Button{
		layout.Press(ui.Button{Label: "app.folder.choose", Icon: ui.IconFolder}, func() {
			s.browse("app.folder.choose", aFolder, func(path string) { s.moveTo(store.Folder(path)) })
		}),
		layout.Press(ui.Button{Label: "app.folder.usual"}, func() { s.moveTo("") }),
	}
}

// offerAnotherFolder is all that a teacher can do while the class's PIN is not known.
func (s *Screens) offerAnotherFolder(cause error) {
	catalogue := s.State.Words()
	card := page.Card{
		Title: "app.teacher", Icon: ui.IconLock, Mood: ui.Calm, Lead: string(s.State.Folder.Folder), Answers: s.folderButtons(),
		Text: catalogue.Say(words.Phrase{ID: "app.folder.locked", Detail: catalogue.Explain(store.Cause(cause))}),
	}
	s.Shell.Push(card.Screen(s.Shell))
}

// moveTo changes the data folder. No folder means the usual one.
func (s *Screens) moveTo(chosen store.Folder) {
	// The new folder may have another PIN, so the teacher's screens are left too.
	leave := func() { s.Shell.SetStack(s.MainMenu()) }
	task := s.State.MoveTo(chosen, leave, func(err error) {
		if err != nil {
			s.explain("app.folder.failed", err)
			return
		}
		now := words.Phrase{ID: "app.folder.now", Detail: string(s.State.Folder.Folder)}
		opening := s.State.Open(school.GuestName, func(bool) { s.Shell.Note(now) })
		s.Shell.Wait(opening, page.Opening(opening, s.Shell.Quit))
	})
	page.Wait(s.Shell, "app.wait.folder", task, nil)
}
