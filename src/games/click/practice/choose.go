package practice

import (
	"slices"
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var sources = [...]bank.Subject{sums, bank.Chinese, bank.English, bank.Maths, bank.Social, bank.Packs}

// The rows of the topics screen, each with room for its name on the left.
var (
	sourceRow = draw.XYWH(48, 100, 1184, 60)
	firstRow  = draw.XYWH(268, 184, 964, 68)
	startBox  = draw.XYWH(440, 552, 400, 88)
)

func row(index int) draw.Rect { return firstRow.Move(0, float32(index)*88) }

func toggled[T comparable](set []T, member T) []T {
	if i := slices.Index(set, member); i >= 0 {
		return slices.Delete(slices.Clone(set), i, i+1)
	}
	return append(slices.Clone(set), member)
}

// choices lists the topics screen's buttons.
func (s *session) choices(out *game.Events) (as ui.Actions) {
	t := &s.topics
	for i, source := range sources {
		label := words.ID("click.practice.sums")
		if source != sums {
			label = game.SubjectNames[source]
		}
		as.Add(ui.Button{Label: label}.Chosen(source == t.Source), sourceRow.Cell(i, len(sources), 1, 12), func() { t.Source = source })
	}
	as.Add(ui.Button{Label: "click.practice.type"}.Chosen(t.TypeOnly), row(3).Cell(2, 3, 1, 12), func() { t.TypeOnly = !t.TypeOnly })
	as.Add(ui.Button{Label: "click.practice.start", Icon: ui.IconPlay, Color: ui.Green}, startBox, func() {
		out.Save = &game.Save{State: t.encode()}
		s.begin(out)
	})
	switch t.Source {
	case sums:
		s.sumChoices(&as)
	case bank.Packs:
		packs := s.setup.Learner.Packs()
		s.pager.Lay(&as, len(packs), firstRow.Row(0, 244), 3, 3, func(i int, box draw.Rect) {
			as.Add(ui.Button{Text: packs[i].Name}.Chosen(packs[i].Name == t.packAmong(packs).Name), box, func() { t.Pack = packs[i].Name })
		})
	default:
		for year := bank.FirstYear; year <= bank.LastYear; year++ {
			as.Add(ui.Button{Text: strconv.Itoa(int(year))}.Chosen(year == t.Year), row(0).Cell(int(year-1), int(bank.LastYear), 1, 12), func() { t.Year = year })
		}
	}
	return as
}

func (s *session) sumChoices(as *ui.Actions) {
	t := &s.topics
	for i, op := range bank.Ops {
		as.Add(ui.Button{Text: string(op)}.Chosen(slices.Contains(t.Ops, op)), row(0).Cell(i, len(bank.Ops), 1, 12), func() { t.Ops = toggled(t.Ops, op) })
	}
	for table := 1; table <= learn.GridSize; table++ {
		as.Add(ui.Button{Text: strconv.Itoa(table)}.Chosen(slices.Contains(t.Tables, table)), row(1).Cell(table-1, learn.GridSize, 1, 8),
			func() { t.Tables = toggled(t.Tables, table) })
	}
	for i, most := range ranges {
		as.Add(ui.Button{Text: "1–" + strconv.Itoa(most)}.Chosen(most == t.Range), row(2).Cell(i, len(ranges), 1, 12), func() { t.Range = most })
	}
	as.Add(ui.Button{Label: "click.practice.negatives"}.Chosen(t.Negatives), row(3).Cell(0, 3, 1, 12), func() { t.Negatives = !t.Negatives })
	as.Add(ui.Button{Label: "click.practice.order"}.Chosen(t.Order), row(3).Cell(1, 3, 1, 12), func() { t.Order = !t.Order })
}

func (s *session) handleChoosing(e input.Event, out *game.Events) {
	if !s.choices(out).Handle(e) && game.GoesBack(e) {
		out.Then = game.ToMenu
	}
}

func (s *session) drawChoosing(c *ui.Canvas) {
	game.DrawHeading(c, "click.practice.choose", Icon)
	names := []words.ID{"click.practice.year"}
	switch s.topics.Source {
	case sums:
		names = []words.ID{"click.practice.ops", "click.practice.tables", "click.practice.range", "click.practice.extras"}
	case bank.Packs:
		if names = []words.ID{"app.subject.packs"}; len(s.setup.Learner.Packs()) == 0 {
			c.Paragraph(draw.RoleText, c.Words.Get("click.practice.nopacks"), row(0).Row(18, 0), ui.In(ui.Small, ui.Muted, ui.Left))
		}
	default:
	}
	for i, name := range names {
		c.Text(c.Words.Get(name), draw.XYWH(48, row(i).Y, 206, firstRow.H-6), ui.In(ui.Body, ui.Text, ui.Left))
	}
	s.choices(nil).Draw(c)
}
