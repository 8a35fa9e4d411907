package player

import (
	"strconv"
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/state"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// progress shows what a player knows: a grid of facts, each subject, and a chart over time. The Journey has a side of its own.
type progress struct {
	page.Page
	whose    string
	year     school.Year
	reading  *worker.Task
	record   *learn.Record
	facts    learn.Standings
	subjects map[bank.Subject][learn.Known + 1]int
	// journey is nil until they have played it.
	journey      *journeyProgress
	showsJourney bool
	op           bank.Op
	grid         learn.StandingGrid
}

// Progress shows anyone's progress. It opens empty, and fills when their log has been read.
func (s *Screens) Progress(player school.Pupil) {
	p := &progress{whose: state.LabelOf(player, s.State.Words()), year: player.Year, record: &learn.Record{}, op: bank.Times}
	p.Page = page.Page{Navigator: s.Shell, Name: "progress", View: p.view}
	p.reading = s.State.Folder.ReadRecord(player, p.show)
	s.Shell.Push(p)
}

// show opens on the Journey if they have played it, and on the grid with most to show.
func (p *progress) show(record *learn.Record) {
	p.record, p.facts, p.subjects = record, record.Standings(), record.BySubject()
	if record.Skills.Trail().Answers > 0 {
		pupil := coach.Pupil{Record: record, Year: int(p.year), Now: learn.Instant(time.Now().UnixMilli())}
		p.journey, p.showsJourney = newJourneyProgress(pupil, p.whose), true
		p.countSkillsAsMaths()
	}
	p.choose(p.op)
	for _, op := range bank.Ops {
		if grid := record.StandingGrid(op); fullness(&grid) > fullness(&p.grid) {
			p.choose(op)
		}
	}
}

// countSkillsAsMaths adds each skill that has been asked, and counts it as known once it has a star.
func (p *progress) countSkillsAsMaths() {
	maths := p.subjects[bank.Maths]
	for _, skill := range course.Skills() {
		card := p.record.Card(bank.Fact(skill.Fact()))
		switch {
		case card.Rights+card.Wrongs == 0:
		case p.journey.IsEarned(skill):
			maths[learn.Known]++
		default:
			maths[learn.Shaky]++
		}
	}
	p.subjects[bank.Maths] = maths
}

func (p *progress) choose(op bank.Op) { p.op, p.grid = op, p.record.StandingGrid(op) }

func fullness(grid *learn.StandingGrid) (sum int) {
	for _, row := range grid {
		for _, standing := range row {
			sum += int(standing)
		}
	}
	return sum
}

func (p *progress) Close() { p.reading.Cancel() }

func (p *progress) Draw(c *ui.Canvas, between float32) {
	p.Page.Draw(c, between)
	if p.showsJourney {
		page.DrawFootnote(c, "progress.journey.how")
	} else {
		page.DrawFootnote(c, "app.progress.how")
	}
}

func (p *progress) view() layout.Node {
	side := func(name words.ID, isJourney bool) layout.Button {
		return layout.Press(ui.Button{Label: name}.Chosen(isJourney == p.showsJourney), func() { p.showsJourney = isJourney }).Tall(44)
	}
	clearOfName := layout.Painting{H: layout.Exactly(12)} // the player's name is in the corner above
	buttons := layout.Buttons(side("progress.side.journey", true), side("progress.side.facts", false)).Gap(8)
	sides := layout.Wide(layout.Between(0, 380), layout.Column(clearOfName, buttons).Gap(0))
	heading := game.Heading("app.progress", ui.IconChart, layout.If(p.journey != nil, sides))
	if p.showsJourney {
		return game.Headed(heading, p.journey.view())
	}
	return game.Headed(heading, layout.Row(p.gridCard(), layout.Share(1, layout.Column(p.subjectsCard(), layout.Fill(p.chartCard())))))
}

func (p *progress) gridCard() layout.Node {
	const gridWidth = 512
	var ops []layout.Button
	for _, op := range bank.Ops {
		ops = append(ops, layout.Press(ui.Button{Text: string(op)}.Chosen(op == p.op), func() { p.choose(op) }).Tall(52))
	}
	side := []layout.Node{layout.ButtonGrid(2, ops...)}
	for _, standing := range [...]learn.Standing{learn.StandingNew, learn.StandingShaky, learn.StandingGrowing, learn.StandingKnown, learn.StandingFluent} {
		cell := layout.Painting{H: layout.Exactly(34), Paint: func(c *ui.Canvas, box draw.Rect) {
			paintCell(c, draw.Around(box.Centre(), box.H, box.H), standing, "")
		}}
		side = append(side, layout.Column(cell, layout.Words(standing.Name()).In(ui.Small, ui.Muted).Centred().OneLine()).Gap(2))
	}
	grid := layout.Painting{W: layout.Exactly(gridWidth), Paint: p.paintGrid}
	return layout.Panel(ui.Card, ui.Gap, ui.Gap, layout.Row(layout.Column(side...).Gap(12), grid))
}

// paintCell tells the standings apart by shape as well as by colour.
func paintCell(c *ui.Canvas, box draw.Rect, standing learn.Standing, answer string) {
	outlined := func(icon *draw.Art, color draw.Color) {
		c.Box(box, draw.Box{Radius: 8, Top: ui.Night, Bottom: ui.Night, Edge: color, EdgeWidth: 3})
		c.Art(icon, box.Inset(8, 8), color)
	}
	figures := ui.In(draw.Font{Size: 18, Bold: len(answer) < 3}, ui.Night, ui.Centre)
	switch standing {
	case learn.StandingNew:
		c.Box(box, ui.Flat(ui.Night, 8))
	case learn.StandingShaky:
		outlined(ui.IconAgain, ui.Orange)
	case learn.StandingGrowing:
		outlined(ui.IconSprout, ui.Green)
	case learn.StandingKnown:
		c.Box(box, ui.Flat(ui.Green, 8))
		c.Write(answer, box, figures)
	case learn.StandingFluent:
		c.Box(box, ui.Flat(ui.Accent, 8))
		c.Art(ui.IconBolt, box.Inset(6, 6), ui.Night)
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

// headline gives the best that can truly be said, which is never that nothing is known.
func (p *progress) headline() words.Phrase {
	line := words.Phrase{Name: p.whose, Count: p.facts.Known(), Other: p.facts[learn.StandingFluent]}
	switch {
	case !p.reading.Ended():
		line.ID = "app.wait.reading"
	case line.Other > 0:
		line.ID = "progress.total.fluent"
	case line.Count > 0:
		line.ID = "app.progress.total"
	case p.facts[learn.StandingGrowing] > 0:
		line.ID, line.Count = "progress.total.growing", p.facts[learn.StandingGrowing]
	case p.record.Answers > 0:
		line.ID = "progress.total.begun"
	default:
		line.ID = "progress.total.none"
	}
	return line
}

func (p *progress) subjectsCard() layout.Node {
	table := layout.Table{ColumnGap: 12, RowHeight: layout.Between(0, 42)}
	for _, subject := range append(bank.Subjects[:], bank.Packs) {
		known := p.subjects[subject][learn.Known]
		begun := known + p.subjects[subject][learn.Shaky]
		line := words.Phrase{ID: "app.progress.of", Count: known, Other: begun}
		switch {
		case !p.reading.Ended():
			line = words.Phrase{}
		case begun == 0:
			line.ID = "app.progress.untried"
		case known == 0:
			line = words.Phrase{ID: "progress.subject.begun", Count: begun}
		}
		// A fact that has been begun fills a little, so that a first day shows.
		filled := (float32(known) + float32(begun-known)/5) / float32(max(begun, 1))
		table.Rows = append(table.Rows, layout.TableRow{Cells: []layout.Node{
			layout.Words(game.SubjectNames[subject]).In(ui.Label, ui.Text).OneLine(),
			layout.Bar(filled, ui.Green),
			layout.Say(line).In(ui.Small, ui.Muted).Aligned(ui.Right),
		}})
	}
	return layout.Card(layout.Column(layout.Say(p.headline()).In(ui.Body, ui.Accent), table).Gap(8))
}

// charted returns what the chart shows: the facts known each evening or, until there are any, each day's work.
func (p *progress) charted() (title words.ID, figureOf func(learn.Tally) int) {
	switch {
	case p.record.Known > 0 || p.record.Answers == 0:
		return "app.progress.chart", func(day learn.Tally) int { return day.Known }
	case p.record.Days[len(p.record.Days)-1].Rights > 0:
		return "progress.chart.rights", func(day learn.Tally) int { return day.Rights }
	}
	return "progress.chart.tries", func(day learn.Tally) int { return day.Answers }
}

// chartCard has a bar for each of the latest days played.
func (p *progress) chartCard() layout.Node {
	const mostDays = 20
	name, figureOf := p.charted()
	title := layout.Words(name).In(ui.Label, ui.Text)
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
		Paint: func(c *ui.Canvas, box draw.Rect) { paintBars(c, box, days, figureOf) },
	}
	dates := layout.Row(date(days[0]), layout.Push(), layout.If(len(days) > 1, date(days[len(days)-1])))
	return layout.Card(layout.Column(title, bars, dates).Gap(4))
}

func paintBars(c *ui.Canvas, box draw.Rect, days []learn.Tally, figureOf func(learn.Tally) int) {
	const figure, leastHeight, leastPlaces = 28, 4, 8
	most := 1
	for _, day := range days {
		most = max(most, figureOf(day))
	}
	for i, day := range days {
		height := float32(draw.Round(leastHeight + (box.H-figure-leastHeight)*float32(figureOf(day))/float32(most)))
		bar := box.Cell(i, max(len(days), leastPlaces), 1, 6).Row(box.H-height, height)
		c.Box(bar, ui.Flat(ui.Green, 4))
		if i == len(days)-1 {
			c.Text(strconv.Itoa(figureOf(day)), bar.Row(-figure, figure).Inset(-18, 0), ui.In(ui.Label, ui.Green, ui.Centre))
		}
	}
}
