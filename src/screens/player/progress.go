package player

import (
	"strconv"
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/state"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// progress shows what a player knows: a grid of facts, each subject, and a chart over time.
type progress struct {
	page.Page
	whose    string
	reading  *worker.Task
	record   *learn.Record
	subjects map[bank.Subject][learn.Known + 1]int
	op       bank.Op
	grid     learn.Grid
}

// Progress shows anyone's progress. It opens empty, and fills when their log has been read.
func (s *Screens) Progress(player school.Pupil) {
	p := &progress{whose: state.LabelOf(player, s.State.Words()), record: &learn.Record{}, op: bank.Times}
	p.Page = page.Page{Navigator: s.Shell, Name: "progress", View: p.view}
	p.reading = s.State.Folder.ReadRecord(player, p.show)
	s.Shell.Push(p)
}

// show opens on the grid with most to show.
func (p *progress) show(record *learn.Record) {
	p.record, p.subjects = record, record.BySubject()
	p.choose(p.op)
	for _, op := range bank.Ops {
		if grid := record.Grid(op); fullness(&grid) > fullness(&p.grid) {
			p.choose(op)
		}
	}
}

func (p *progress) choose(op bank.Op) { p.op, p.grid = op, p.record.Grid(op) }

func fullness(grid *learn.Grid) (sum int) {
	for _, row := range grid {
		for _, known := range row {
			sum += int(known)
		}
	}
	return sum
}

func (p *progress) Close() { p.reading.Cancel() }

func (p *progress) Draw(c *ui.Canvas, between float32) {
	p.Page.Draw(c, between)
	page.DrawFootnote(c, "app.progress.how")
}

func (p *progress) view() layout.Node {
	beside := layout.Column(p.subjectsCard(), layout.Fill(p.chartCard()))
	return game.Titled("app.progress", ui.IconChart, layout.Row(p.gridCard(), layout.Share(1, beside)))
}

func (p *progress) gridCard() layout.Node {
	const gridWidth = 512
	var ops []layout.Button
	for _, op := range bank.Ops {
		ops = append(ops, layout.Press(ui.Button{Text: string(op)}.Chosen(op == p.op), func() { p.choose(op) }).Tall(64))
	}
	side := []layout.Node{layout.ButtonGrid(1, ops...)}
	for known, name := range [...]words.ID{learn.New: "app.progress.new", learn.Shaky: "app.progress.shaky", learn.Known: "app.progress.known"} {
		cell := layout.Painting{H: layout.Exactly(34), Paint: func(c *ui.Canvas, box draw.Rect) {
			paintCell(c, draw.Around(box.Centre(), box.H, box.H), learn.State(known), "")
		}}
		side = append(side, layout.Column(cell, layout.Words(name).In(ui.Small, ui.Muted).Centred().OneLine()).Gap(2))
	}
	grid := layout.Painting{W: layout.Exactly(gridWidth), Paint: p.paintGrid}
	return layout.Panel(ui.Card, ui.Gap, ui.Gap, layout.Row(layout.Column(side...).Gap(12), grid))
}

func paintCell(c *ui.Canvas, box draw.Rect, known learn.State, answer string) {
	switch known {
	case learn.New:
		c.Box(box, ui.Flat(ui.Night, 8))
	case learn.Shaky:
		c.Box(box, draw.Box{Radius: 8, Top: ui.Night, Bottom: ui.Night, Edge: ui.Accent, EdgeWidth: 3})
		c.Art(ui.IconSprout, box.Inset(8, 8), ui.Accent)
	case learn.Known:
		c.Box(box, ui.Flat(ui.Green, 8))
		c.Write(answer, box, ui.In(draw.Font{Size: 18, Bold: len(answer) < 3}, ui.Night, ui.Centre))
	}
}

func (p *progress) paintGrid(c *ui.Canvas, box draw.Rect) {
	const side = learn.GridSize + 1
	for i := range side * side {
		row, column, cell := i/side, i%side, box.Cell(i, side, side, 3)
		switch {
		case i == 0:
			c.Write(string(p.op), cell, ui.In(ui.Body, ui.Accent, ui.Centre))
		case row == 0 || column == 0:
			c.Write(strconv.Itoa(row+column), cell, ui.In(ui.Label, ui.Muted, ui.Centre))
		default:
			// A cell of − or ÷ shows the number that is taken from or shared out.
			sum := bank.FactOf(p.op, row, column)
			paintCell(c, cell, p.grid[row-1][column-1], strconv.Itoa(max(sum.Value(), sum.A)))
		}
	}
}

func (p *progress) subjectsCard() layout.Node {
	total := words.Phrase{ID: "app.progress.total", Name: p.whose, Count: p.record.Known}
	table := layout.Table{ColumnGap: 12, RowHeight: layout.Between(0, 42)}
	for _, subject := range append(bank.Subjects[:], bank.Packs) {
		known := p.subjects[subject][learn.Known]
		seen := known + p.subjects[subject][learn.Shaky]
		line := words.Phrase{ID: "app.progress.of", Count: known, Other: seen}
		if seen == 0 {
			line.ID = "app.progress.untried"
		}
		if !p.reading.Ended() {
			total, line = words.Phrase{ID: "app.wait.reading"}, words.Phrase{}
		}
		table.Rows = append(table.Rows, layout.TableRow{Cells: []layout.Node{
			layout.Words(game.SubjectNames[subject]).In(ui.Label, ui.Text).OneLine(),
			layout.Bar(float32(known)/float32(max(seen, 1)), ui.Green),
			layout.Say(line).In(ui.Small, ui.Muted).Aligned(ui.Right),
		}})
	}
	return layout.Card(layout.Column(layout.Say(total).In(ui.Body, ui.Accent), table).Gap(8))
}

// chartCard has a bar for each of the latest days played, as high as the facts known that evening.
func (p *progress) chartCard() layout.Node {
	const mostDays = 20
	title := layout.Words("app.progress.chart").In(ui.Label, ui.Text)
	days := p.record.Days[max(len(p.record.Days)-mostDays, 0):]
	if len(days) == 0 {
		none := layout.Words("app.progress.none").In(ui.Small, ui.Muted).Centred()
		return layout.Card(layout.Column(title, layout.If(p.reading.Ended(), layout.Fill(none))))
	}
	date := func(day learn.Tally) layout.Node {
		midnight := time.UnixMilli(int64(day.Day) * int64(learn.Day)).UTC()
		return layout.Plain(midnight.Format(time.DateOnly)).In(ui.Small, ui.Muted).OneLine()
	}
	bars := layout.Painting{
		H:     layout.Extent{Least: 70, Best: 70, Grow: 1},
		Paint: func(c *ui.Canvas, box draw.Rect) { paintBars(c, box, days) },
	}
	dates := layout.Row(date(days[0]), layout.Push(), layout.If(len(days) > 1, date(days[len(days)-1])))
	return layout.Card(layout.Column(title, bars, dates).Gap(4))
}

func paintBars(c *ui.Canvas, box draw.Rect, days []learn.Tally) {
	const figure, leastHeight, leastPlaces = 28, 4, 8
	most := 1
	for _, day := range days {
		most = max(most, day.Known)
	}
	for i, day := range days {
		height := float32(draw.Round(leastHeight + (box.H-figure-leastHeight)*float32(day.Known)/float32(most)))
		bar := box.Cell(i, max(len(days), leastPlaces), 1, 6).Row(box.H-height, height)
		c.Box(bar, ui.Flat(ui.Green, 4))
		if i == len(days)-1 {
			c.Text(strconv.Itoa(day.Known), bar.Row(-figure, figure).Inset(-18, 0), ui.In(ui.Label, ui.Green, ui.Centre))
		}
	}
}
