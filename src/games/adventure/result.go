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
		r.prize, p.Questions = p.record(id, r.score.Total, r.title), p.asked()
		p.save(out, game.Save{})
	}
	out.Play("win")
	return r
}

func (r *result) scene() game.Scene { return menuScene("result") }

func (r *result) handle(e input.Event, out *game.Events) {
	id := r.rules.Stage.ID
	leaves := homeButton.UsedBy(e) || e.Pressed(input.Escape)
	switch onward := e.Clicked(onwardButton.Target); {
	case id == stage.Final2 && (onward || leaves && r.prize != ""): // the first time, every way on has the ending
		r.page = newStory(r.session, ending, nil)
	case leaves, onward && id == stage.Inferno:
		out.Then = game.ToMenu
	case onward:
		goTo(stage.Order[slices.Index(stage.Order[:], id)+1], out)
	case againButton.UsedBy(e):
		out.Then = game.Restart
	case e.Clicked(saveButton.Target):
		r.save(out, game.Save{Announce: true})
	case e.Clicked(weaponsButton.Target):
		r.page = &chooseWeapons{subPage: subPage{r.session, r}, hand: 1}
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

func (r *result) draw(c *ui.Canvas, _ float32) {
	room := draw.XYWH(48, 22, 1184, 628)
	heading := words.Phrase{ID: "adventure.cleared", Name: c.Words.Get(r.setup.Mode.Name)}
	c.Say(draw.RoleMessage, c.Words.Say(heading), room.Row(0, 56), ui.In(ui.Title, ui.Text, ui.Centre))
	r.drawFigures(c, room.Row(68, 396).Column(0, 760))
	r.drawGrade(c, room.Row(68, 396).After(776))

	advice := room.Row(474, 72)
	c.Art(ui.Mascot(ui.Happy), advice.Column(0, 72), ui.White)
	text := c.Words.Get(r.advice())
	if arm := view.Arms[r.prize]; r.prize != "" {
		c.Captioned(ui.Button{Target: weaponsButton.Target.Nth(0), Label: "adventure.prize", Icon: arm.Icon, Color: arm.Color}, c.Words.Get(arm.Name), advice.After(776))
		advice.W = 760
	}
	advice = advice.After(88)
	c.Fitted(draw.RoleText, text, advice, ui.In(ui.Label, ui.Text, ui.Left))

	buttons := []ui.Button{onwardButton, againButton, saveButton, homeButton}
	if r.free {
		buttons = []ui.Button{bright(againButton), homeButton}
	} else if r.prize == "" {
		buttons = slices.Insert(buttons, 2, weaponsButton)
	}
	for i, b := range buttons {
		c.Button(b, room.Row(564, 64).Cell(i, len(buttons), 1, ui.Gap))
	}
}

func (r *result) drawFigures(c *ui.Canvas, card draw.Rect) {
	run, s := r.run, r.score
	c.Box(card, ui.Card)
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
	for i, row := range rows {
		box := card.Inset(14, 14).Cell(i, 1, len(rows), 6)
		c.Box(box, ui.Flat(ui.White.Fade(0.05), 14))
		c.Art(row.icon, box.Column(14, 30), ui.Blue)
		c.Text(c.Words.Get(row.name), box.Column(58, 216), ui.In(ui.Body, ui.Text, ui.Left))
		c.Text(c.Words.Say(row.figure), box.Column(282, 290), ui.In(ui.Label, ui.Muted, ui.Left))
		c.Text(row.points, box.Column(576, box.W-592), ui.In(ui.Body, ui.Accent, ui.Right))
	}
}

func (r *result) drawGrade(c *ui.Canvas, card draw.Rect) {
	color := r.setup.Mode.Color
	c.Box(card, ui.LitCard(color))
	card = card.Inset(16, 16)
	c.Art(rosette, card.Row(0, 196), color)
	c.Text(string(grade.LetterOf(r.score.Total)), draw.Around(card.Row(0, 196).Centre(), 128, 80), ui.In(ui.Huge, ui.Night, ui.Centre))
	total := words.Phrase{ID: "adventure.total", Name: signed(r.score.Total)}
	c.Say(draw.RoleText, c.Words.Say(total), card.Row(204, 52), ui.In(ui.Title, ui.Accent, ui.Centre))
	c.Badge(draw.RoleText, ui.IconTrophy, c.Words.Get(r.titleWords()), card.Row(268, 48), ui.Cream)
	if r.score.Cap > 0 {
		capped := words.Phrase{ID: "adventure.capped", Count: r.score.Cap, Name: c.Words.Get(difficulties[r.difficulty].name)}
		c.Text(c.Words.Say(capped), card.Row(330, 30), ui.In(ui.Small, ui.Muted, ui.Centre))
	}
}

var rosette = &draw.Art{W: 100, H: 100, Layers: []draw.Layer{
	draw.Star(50, 50, 47, 40, 16).Blob(4, draw.Ink), draw.Circle(50, 50, 36).Fill(ui.White.Fade(0.75)).Down(ui.White.Fade(0.4)),
}}
