package adventure

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// titles gives each title's words, and kinder ones for those that are harsh.
var titles = map[grade.Title]struct{ name, kind words.ID }{
	grade.UltraMaster: {name: "adventure.title.ultra"}, grade.GreatMaster: {name: "adventure.title.great"},
	grade.Savior: {name: "adventure.title.savior"}, grade.Superstar: {name: "adventure.title.superstar"},
	grade.Hero: {name: "adventure.title.hero"}, grade.Bolt: {name: "adventure.title.bolt"},
	grade.Asura: {name: "adventure.title.asura"}, grade.Intact: {name: "adventure.title.intact"},
	grade.Conscientious: {name: "adventure.title.conscientious"}, grade.Warrior: {name: "adventure.title.warrior"},

	grade.Loser:        {"adventure.title.loser", "adventure.title.loser.kind"},
	grade.Ineligible:   {"adventure.title.ineligible", "adventure.title.ineligible.kind"},
	grade.Inability:    {"adventure.title.inability", "adventure.title.inability.kind"},
	grade.Snails:       {"adventure.title.snails", "adventure.title.snails.kind"},
	grade.Monk:         {"adventure.title.monk", "adventure.title.monk.kind"},
	grade.Injured:      {"adventure.title.injured", "adventure.title.injured.kind"},
	grade.Traitor:      {"adventure.title.traitor", "adventure.title.traitor.kind"},
	grade.OverReliance: {"adventure.title.reliance", "adventure.title.reliance.kind"},
	grade.Zombie:       {"adventure.title.zombie", "adventure.title.zombie.kind"},
}

var (
	onwardButton = ui.Button{Target: draw.Target{Name: "onward"}, Label: "app.continue", Icon: ui.IconPlay, Color: ui.Green}
	againButton  = ui.Button{Target: draw.Target{Name: "again"}, Label: "app.again", Icon: ui.IconAgain, Key: "R"}
)

// result is the screen after a stage.
type result struct {
	*play
	run   grade.Run
	score grade.Score
	title grade.Title
	prize sim.Weapon
}

// newResult grades a run and saves it, before anything is shown.
func newResult(p *play, out *game.Events) *result {
	id, run := p.rules.Stage.ID, p.view.Run()
	r := &result{play: p, run: run, score: run.Score(), title: run.Title(grade.History{})}
	if !p.free {
		r.title = run.Title(p.history(id))
		r.prize = p.record(id, r.score.Total, r.title)
		p.rememberQuestions()
		p.save(out, game.Save{})
	}
	out.Play("win")
	return r
}

func (r *result) scene() game.Scene { return menuScene("result") }

func (r *result) handle(e input.Event, out *game.Events) {
	if !r.contents(out).Handle(e) && e.Pressed(input.Escape) {
		r.goHome(out)
	}
}

func (r *result) goOn(out *game.Events) {
	switch id := r.rules.Stage.ID; id {
	case stage.Final2:
		r.page = newStory(r.session, ending, nil)
	case stage.Inferno:
		out.Then = game.ToMenu
	default:
		goTo(stage.Order[slices.Index(stage.Order[:], id)+1], out)
	}
}

func (r *result) goHome(out *game.Events) {
	if r.rules.Stage.ID == stage.Final2 && r.prize != "" { // the first time, every way on has the ending
		r.goOn(out)
	} else {
		out.Then = game.ToMenu
	}
}

func (r *result) titleWords() words.ID {
	const youngest = 3
	choice := kindTitles.In(r.setup.Options)
	if choice == 1 || choice == 0 && r.Year <= youngest {
		return cmp.Or(titles[r.title].kind, titles[r.title].name)
	}
	return titles[r.title].name
}

// advice names what would gain the most next time.
func (r *result) advice() words.ID {
	s := r.score
	switch least := min(s.Mission, s.Time, s.Kills, s.Damage); {
	case r.run.Deaths > 0 && s.Mission+s.Time+s.Kills+s.Damage-s.Total >= grade.FullPoints-least:
		return "adventure.advice.deaths"
	case s.Cap > 0:
		return "adventure.advice.harder"
	case least == grade.FullPoints:
		return "adventure.advice.perfect"
	case least == s.Time:
		return "adventure.advice.time"
	case least == s.Kills:
		return "adventure.advice.kills"
	case least == s.Mission && r.view.MissionDone() < r.rules.Stage.Mission.Parts:
		return "adventure.advice.mission"
	case r.view.Wrong > 0:
		return "adventure.advice.answers"
	}
	return "adventure.advice.damage"
}

func signed(number int) string { return strings.Replace(strconv.Itoa(number), "-", "−", 1) }

func clockOf(seconds float32) string { return (game.Ticks(seconds) * game.Second).Clock() }

func (r *result) draw(c *ui.Canvas, _ float32) { r.contents(nil).Draw(c, game.Content) }

func (r *result) contents(out *game.Events) layout.Node {
	heading := layout.Computed(func(catalogue *words.Catalogue) string {
		return catalogue.Say(words.Phrase{ID: "adventure.cleared", Name: catalogue.Get(r.setup.Mode.Name)})
	})
	// The prize lines up under the grade.
	beside := func(node layout.Node) layout.Node { return layout.Wide(layout.Exactly(408), node) }
	var prize layout.Node
	if arm := view.Arms[r.prize]; r.prize != "" {
		button := ui.Button{Label: "adventure.prize", Icon: arm.Icon, Color: arm.Color}
		prize = beside(layout.Captioned(button, layout.Words(arm.Name), func() { r.openWeapons(r) }))
	}
	return layout.Column(
		heading.In(ui.Title, ui.Text).Centred().OneLine().As(draw.RoleMessage),
		layout.Fill(layout.Row(layout.Share(1, r.figures()), beside(r.gradeCard()))),
		layout.Row(layout.Icon(ui.Mascot(ui.Happy), ui.White, 72), layout.Share(1, layout.Words(r.advice()).In(ui.Label, ui.Text)), prize),
		r.buttons(out),
	).Gap(14)
}

func (r *result) buttons(out *game.Events) layout.Node {
	again := layout.Press(againButton, func() { out.Then = game.Restart })
	home := layout.Press(homeButton, func() { r.goHome(out) })
	if r.free {
		again.Color = ui.Green
		return layout.Buttons(again, home)
	}
	buttons := []layout.Button{layout.Press(onwardButton, func() { r.goOn(out) }), again}
	if r.prize == "" {
		buttons = append(buttons, layout.Press(weaponsButton, func() { r.openWeapons(r) }))
	}
	save := layout.Press(saveButton, func() { r.save(out, game.Save{Announce: true}) })
	return layout.Buttons(append(buttons, save, home)...)
}

func (r *result) figures() layout.Node {
	run, s := r.run, r.score
	rows := [...]struct {
		icon   *draw.Art
		name   words.ID
		figure words.Phrase
		points string
	}{
		{view.IconFlag, "adventure.row.mission", words.Phrase{ID: "adventure.row.penalty", Count: run.Penalty, Other: r.rules.Stage.Mission.Parts - r.view.MissionDone()}, signed(s.Mission)},
		{ui.IconClock, "adventure.row.time", words.Phrase{ID: "adventure.row.allowed", Name: clockOf(run.Time), Detail: clockOf(s.Allowed)}, signed(s.Time)},
		{view.IconBug, "adventure.row.kills", words.Phrase{ID: "adventure.outof", Count: run.Kills, Other: run.RequiredKills}, signed(s.Kills)},
		{ui.IconHeart, "adventure.row.damage", words.Phrase{ID: "adventure.hp", Count: int(run.Damage)}, signed(s.Damage)},
		{ui.IconAgain, "adventure.row.deaths", words.Phrase{ID: "app.number", Count: run.Deaths}, "× " + strconv.Itoa(draw.Round(100*s.DeathFactor)) + "%"},
		{view.IconShield, "adventure.overpower", words.Phrase{ID: "adventure.row.uses", Count: run.Overpowers}, ""},
	}
	table := layout.Table{ColumnGap: 20, RowGap: 6, Padding: draw.Vec{X: 14}, RowHeight: layout.Extent{Grow: 1}}
	for _, row := range rows {
		table.Rows = append(table.Rows, layout.TableRow{Style: ui.Flat(ui.White.Fade(0.05), 14), Cells: []layout.Node{
			layout.Icon(row.icon, ui.Blue, 30),
			layout.Words(row.name).In(ui.Body, ui.Text).OneLine(),
			layout.Grow(layout.Say(row.figure).In(ui.Label, ui.Muted)),
			layout.Plain(row.points).In(ui.Body, ui.Accent).Aligned(ui.Right).OneLine(),
		}})
	}
	return layout.Panel(ui.Card, 14, 14, table)
}

func (r *result) gradeCard() layout.Node {
	color := r.setup.Mode.Color
	badge := layout.Painting{H: layout.Extent{Least: 140, Best: 196, Grow: 1}, Paint: func(c *ui.Canvas, box draw.Rect) {
		c.Art(rosette, box, color)
		c.Text(string(grade.LetterOf(r.score.Total)), draw.Around(box.Centre(), 0.65*box.H, 80), ui.In(ui.Huge, ui.Night, ui.Centre))
	}}
	capped := layout.Computed(func(catalogue *words.Catalogue) string {
		return catalogue.Say(words.Phrase{ID: "adventure.capped", Count: r.score.Cap, Name: catalogue.Get(difficulties[r.difficulty].name)})
	})
	return layout.Panel(ui.LitCard(color), 16, 20, layout.Column(
		badge,
		layout.Say(words.Phrase{ID: "adventure.total", Name: signed(r.score.Total)}).In(ui.Title, ui.Accent).Centred().OneLine(),
		layout.Badge(ui.IconTrophy, layout.Words(r.titleWords()), ui.Cream),
		layout.If(r.score.Cap > 0, capped.In(ui.Small, ui.Muted).Centred()),
	).Gap(10))
}

var rosette = &draw.Art{W: 100, H: 100, Layers: []draw.Layer{
	draw.Star(50, 50, 47, 40, 16).Blob(4, draw.Ink), draw.Circle(50, 50, 36).Fill(ui.White.Fade(0.75)).Down(ui.White.Fade(0.4)),
}}
