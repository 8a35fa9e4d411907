package app

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/quiz/pack"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// packScreen lists a pack's questions as they were understood, for the teacher to check.
type packScreen struct {
	subScreen
	pack.Pack
	pager ui.Pager
}

func (*packScreen) name() string { return "pack" }

func (s *packScreen) actions(row func(index int, box draw.Rect)) (as ui.Actions) {
	s.pager.Lay(&as, len(s.Entries), game.Content.Row(76, 590), 1, 7, row)
	return as
}

func (s *packScreen) handle(e input.Event) {
	if !s.actions(func(int, draw.Rect) {}).Handle(e) {
		s.subScreen.handle(e)
	}
}

func (s *packScreen) draw(c *ui.Canvas) {
	game.DrawHeading(c, "app.packs.see", ui.IconBook)
	s.actions(func(i int, box draw.Rect) {
		entry := s.Entries[i]
		c.Box(box, ui.Flat(ui.Panel, 12))
		box = box.Inset(16, 0)
		c.Text(entry.Question, box.Row(4, 32).Column(0, 840), ui.In(ui.Label, ui.Text, ui.Left))
		c.Art(ui.IconTick, box.Row(4, 32).Column(856, 22), ui.Green)
		c.Text(entry.Answer, box.Row(4, 32).After(886), ui.In(ui.Label, ui.Green, ui.Left))
		wrong := words.Phrase{ID: "app.packs.wrong", Detail: strings.Join(entry.Wrong, "  ·  ")}
		if len(entry.Wrong) == 0 {
			wrong.ID = "app.packs.wrong.none"
		}
		c.Text(c.Words.Say(wrong), box.Row(36, 26), ui.In(ui.Small, ui.Muted, ui.Left))
	}).Draw(c)
}
