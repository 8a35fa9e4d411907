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
	shown.last = []layout.Button{
		layout.Press(ui.Button{Label: "app.folder.choose", Icon: ui.IconFolder}, func() {
			t.browse("app.folder.choose", aFolder, func(path string) { t.moveTo(store.Folder(path)) })
		}),
		layout.Press(ui.Button{Label: "app.folder.usual"}, func() { t.moveTo("") }),
		layout.Press(ui.Button{Label: "app.folder.open"}, func() { t.openFolder("") }),
	}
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

// moveTo changes the data folder. No folder means the usual one.
func (d *desk) moveTo(chosen store.Folder) {
	// The new folder may have another PIN, so the teacher's screens are left too.
	leave := func() { d.Shell.SetStack(d.MainMenu()) }
	task := d.State.MoveTo(chosen, leave, func(err error) {
		if err != nil {
			d.explain("app.folder.failed", err)
			return
		}
		now := words.Phrase{ID: "app.folder.now", Detail: string(d.State.Folder.Folder)}
		opening := d.State.Open(school.GuestName, func(bool) { d.Shell.Note(now) })
		d.Shell.Wait(opening, page.Opening(opening, d.Shell.Quit))
	})
	page.Wait(d.Shell, "app.wait.folder", task, nil)
}
