package teacher

import (
	"io"
	"path/filepath"
	"time"

	"compuclick/src/report"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// reportTab makes the class report.
type reportTab struct{ *desk }

func (d *desk) showReport() { d.tab = reportTab{d} }

func (t reportTab) parts() parts {
	count := words.Phrase{ID: "app.class.count", Count: len(t.State.Folder.Roll.Players(false))}
	return parts{
		label: reportLabel,
		main:  about(count, words.Phrase{ID: "app.report.about"}),
		tools: []layout.Button{
			layout.Press(ui.Button{Label: "app.report.open", Icon: ui.IconBook, Color: ui.Green}, t.makeReport),
			layout.Press(ui.Button{Label: "app.folder.open", Icon: ui.IconFolder}, func() { t.openFolder(store.ReportsFolder) }),
		},
	}
}

func (t reportTab) makeReport() {
	folder, flush := t.State.Folder.Folder, t.State.Folder.Flusher()
	loadWords, spoken := t.State.LoadWords, t.State.Words().Language
	name := filepath.Join(store.ReportsFolder, "class-report-"+time.Now().Format(time.DateOnly))
	failed := func(err error) func() { return func() { t.explain("app.report.failed", err) } }
	t.work("app.wait.report", nil, func(task *worker.Task) func() {
		flush() // the report has every answer given here
		class, err := report.Build(task.Context(), folder, time.Now(), task.SetProgress)
		if err != nil {
			return failed(err)
		}
		catalogue, err := loadWords(spoken) // the frame's own is not for other goroutines
		if err != nil {
			return failed(err)
		}
		if err := folder.Stream(name+".html", func(w io.Writer) error { return class.WriteHTML(w, catalogue) }); err != nil {
			return failed(err)
		}
		tableErr := folder.Stream(name+".csv", class.WriteCSV)
		return func() {
			if tableErr != nil { // a spreadsheet may have the last one open
				t.Shell.Fail("app.teacher.failed", tableErr)
			}
			t.Shell.Note(words.Phrase{ID: "app.report.made"})
			t.State.Worker.Go(func(*worker.Task) func() { return t.reveal(folder.Path(name + ".html")) })
		}
	})
}
