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
	"compuclick/src/input"
	"compuclick/src/quiz/bank"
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
	// undone counts the mission's parts that were left, and wrong the wrong answers.
	undone, wrong int
	finds         finds
	reveal        reveal
}

// finds is what was picked up in a stage, out of all that it holds. It is not shown if allBits is 0.
type finds struct{ bits, allBits, secrets, allSecrets int }

// newResult grades a run and saves it, before anything is shown.
func newResult(p *play, out *game.Events) *result {
	id, run := p.rules.Stage.ID, p.view.Run()
	r := &result{play: p, run: run, score: run.Score(), title: run.Title(grade.History{})}
	r.undone = p.rules.Stage.Mission.Parts - p.view.MissionDone()
	r.wrong = p.view.Wrong
	all := p.rules.Stage.Census()
	r.finds = finds{bits: min(p.view.Bits, all.Bits), allBits: all.Bits, secrets: p.view.Secrets, allSecrets: all.Secrets}
	p.fillPurse(out)
	if !p.free {
		r.title = run.Title(p.history(id))
		r.prize = p.record(id, r.score.Total, r.title)
		p.rememberQuestions()
		p.save(out, game.Save{})
	}
	out.Play("win")
	return r
}

func (r *result) scene() game.Scene {
	scene := menuScene("result")
	scene.Still = !r.reveal.isMoving()
	return scene
}

func (r *result) handle(e input.Event, out *game.Events) {
	if !r.contents(atRest, out).Handle(e) && e.Pressed(input.Escape) {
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
	const never = 2
	if kindTitles.In(r.setup.Options) == never {
		return titles[r.title].name
	}
	return cmp.Or(titles[r.title].kind, titles[r.title].name)
}

// isTopScore reports whether the difficulty allows no more.
func (r *result) isTopScore() bool { return r.score.Total == r.run.Difficulty.Cap() }

// isGood reports whether the run calls for confetti. On Story the best grade is a C, so the top score counts too.
func (r *result) isGood() bool {
	letter := grade.LetterOf(r.score.Total)
	return letter == "S" || letter == "A" || letter == "B" || r.isTopScore()
}

// praise says what went well. Every run has some, since the stage was cleared.
func (r *result) praise() words.ID {
	switch letter := grade.LetterOf(r.score.Total); {
	case letter == "S" && r.isTopScore():
		return "result.praise.full"
	case letter == "S":
		return "result.praise.s"
	case r.isTopScore():
		return "result.praise.top"
	case letter == "A":
		return "result.praise.a"
	case letter == "B":
		return "result.praise.b"
	case r.run.Deaths > 0:
		return "result.praise.retried"
	case letter == "C":
		return "result.praise.c"
	}
	return "result.praise.finished"
}

// advice follows the praise. An S has nothing to put right, so it is offered more to do, or nothing.
func (r *result) advice() words.ID {
	isS := grade.LetterOf(r.score.Total) == "S"
	switch {
	case isS && r.finds.secrets < r.finds.allSecrets:
		return "adventure.advice.secrets"
	case isS && r.wrong == 0 && r.Year < bank.LastYear:
		return "adventure.advice.year"
	case isS:
		return ""
	case r.isTopScore() && r.run.Deaths == 0:
		return "adventure.advice.harder"
	}
	return r.greatestGain()
}

// greatestGain names what would gain the most points next time.
func (r *result) greatestGain() words.ID {
	const wrongAnswerHP = 10
	s := r.score
	lostToDeaths := float32(s.Mission+s.Time+s.Kills+s.Damage) * (1 - s.DeathFactor)
	switch least := min(s.Mission, s.Time, s.Kills, s.Damage); {
	case r.run.Deaths > 0 && lostToDeaths >= float32(grade.FullPoints-least):
		return "adventure.advice.deaths"
	case least == s.Time:
		return "adventure.advice.time"
	case least == s.Kills:
		return "adventure.advice.kills"
	case least == s.Mission && r.undone > 0:
		return "adventure.advice.mission"
	case least == s.Mission, float32(r.wrong*wrongAnswerHP) >= r.run.Damage/2:
		return "adventure.advice.answers"
	}
	return "adventure.advice.damage"
}

func signed(number int) string { return strings.Replace(strconv.Itoa(number), "-", "−", 1) }

func clockOf(seconds float32) string { return (game.Ticks(seconds) * game.Second).Clock() }
