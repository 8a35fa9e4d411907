package teacher

import (
	"strings"

	"compuclick/src/game"
	"compuclick/src/quiz/pack"
	"compuclick/src/screens/page"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// questions lists a pack's questions as they were understood, for the teacher to check.
type questions struct {
	page.Page
	entries  []pack.Entry
	indexing *worker.Task
	search   layout.Search
	scroll   layout.Scroll
}

func (s *Screens) openQuestions(p pack.Pack) {
	q := &questions{entries: p.Entries}
	q.Page = page.Page{Navigator: s.Shell, Name: "pack", View: q.view}
	q.indexing = s.State.Worker.Go(func(*worker.Task) func() {
		keys := make([]string, len(p.Entries))
		for i, entry := range p.Entries {
			keys[i] = layout.SearchKey(entry.Question + " " + entry.Answer)
		}
		return func() { q.search.SetItems(keys) }
	})
	s.Shell.Push(q)
}

func (q *questions) view() layout.Node {
	found := q.search.Found()
	list := layout.List{
		Scroll: &q.scroll, Count: len(found), Columns: 1, Empty: page.Remark("app.search.none"),
		Item: func(i int) layout.Node { return entryView(q.entries[found[i]]) },
	}
	if !q.indexing.Ended() {
		list.Empty = page.Remark("app.wait.reading")
	}
	return game.Headed(game.Heading("app.packs.see", ui.IconBook, q.search.Box(&q.scroll)), list)
}

func entryView(entry pack.Entry) layout.Node {
	wrong := words.Phrase{ID: "app.packs.wrong", Detail: strings.Join(entry.Wrong, "  ·  ")}
	if len(entry.Wrong) == 0 {
		wrong.ID = "app.packs.wrong.none"
	}
	asked := layout.Column(layout.Plain(entry.Question).In(ui.Label, ui.Text), layout.Say(wrong).In(ui.Small, ui.Muted)).Gap(2)
	answer := layout.Row(layout.Icon(ui.IconTick, ui.Green, 22), layout.Grow(layout.Plain(entry.Answer).In(ui.Label, ui.Green))).Gap(8)
	return layout.Panel(ui.Flat(ui.Panel, 12), 16, 6, layout.Row(layout.Share(7, asked), layout.Share(3, answer)))
}
