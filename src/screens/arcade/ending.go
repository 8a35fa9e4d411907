package arcade

import (
	"cmp"

	"compuclick/src/app"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

const (
	// settleTime outlasts every animation of an ending.
	settleTime = 3 * game.Second
	// recordWait is how long a run that may be a record waits to be stored, before the buttons come regardless.
	recordWait = game.Second * 3 / 2
	// fileWait is how long the game-over card waits for any other score, or a typed name, to reach
	// the score file. A script may read that file as soon as it sees the card.
	fileWait = game.Second * 2 / 5
	// fanfareDelay lets the game's own last sound come first.
	fanfareDelay = game.Second / 2
)

// ending is what the name prompt and the game-over screen share: the finished session, still
// drawn behind a card.
type ending struct {
	play   *play
	result game.Result
	row    store.Row
	// place is the run's place in the top ten, or 0.
	place int
	// storing is set while the row is on its way to the disk, and outdated if it has changed meanwhile.
	storing, outdated bool
	// onRecord is called when the row is on the disk, and has turned out to be a record.
	onRecord func()

	sparks *ui.Sparks
	age    game.Ticks
}

// end stores the result before anything is asked, so that nothing the player does can lose it.
func (p *play) end(result game.Result) {
	e := &ending{play: p, result: result, row: p.rowOf(result), sparks: ui.NewSparks(p.setup.Seed.Stream(0))}
	screen := &over{ending: e, name: string(p.game.ID) + "/over"}
	screen.mayBeRecord = p.ranks(result) && result.Score >= p.scores.Best(e.row.Table).Score
	e.onRecord = screen.askName
	p.screens.Shell.Replace(screen)
	e.takeTiebreak()
	e.store()
}

// takeTiebreak reports whether the latest tick gave one.
func (e *ending) takeTiebreak() bool {
	tiebreak := e.play.out.Tiebreak
	if tiebreak != nil {
		e.row.Tiebreak = store.Tiebreak(*tiebreak)
	}
	return tiebreak != nil
}

func (e *ending) store() {
	if !e.play.ranks(e.result) {
		return
	}
	if e.storing {
		e.outdated = true
		return
	}
	before := e.place
	if before > 0 {
		e.play.scores.Amend(e.row, e.play.owner(), nil) // it keeps its row even if it has lost its place
	}
	e.storing = true
	e.play.scores.Submit(e.row, e.play.owner(), func(place int, _ bool) {
		e.storing, e.place = false, place
		if place == 1 && before != 1 {
			e.celebrate()
			e.onRecord()
		}
		if e.outdated {
			e.outdated = false
			e.store()
		}
	})
}

func (e *ending) celebrate() {
	card := e.result.Card
	e.sparks.Celebrate(draw.Vec{X: card.X, Y: card.Y + 80})
	e.sparks.Celebrate(draw.Vec{X: card.Right(), Y: card.Y + 80})
	e.age = 0
}

func (e *ending) Step() {
	_, pointer := e.play.screens.Shell.Devices().Together()
	e.play.advance(game.Input{Pointer: pointer})
	if e.takeTiebreak() {
		e.store()
	}
	e.sparks.Step()
	e.age++
	if e.age == fanfareDelay && e.place == 1 {
		e.play.screens.Shell.Play(game.SoundRecord)
	}
}

func (e *ending) traits(name string) app.Traits {
	playing := e.play.Traits()
	return app.Traits{
		Name: name, Game: playing.Game, Music: playing.Music,
		Moving: e.age <= settleTime || e.play.out.Working, Seamless: true, ShowsPlayer: true,
	}
}

func (e *ending) drawSession(c *ui.Canvas, between float32) {
	e.sparks.Draw(c, between)
	e.play.session.Draw(c, between)
}

// card returns the result, above whatever the screen asks or offers.
func (e *ending) card(below layout.Node) layout.Node {
	style := ui.Card
	if e.place == 1 {
		style = ui.LitCard(ui.Accent)
	}
	points := layout.Say(words.Phrase{ID: "app.points", Count: e.result.Score})
	return layout.Panel(style, 32, 22, layout.Column(
		layout.Words(e.result.Headline).In(ui.Title, ui.Text).Centred().OneLine().As(draw.RoleMessage),
		points.In(ui.Huge, ui.Accent).Centred().OneLine(),
		layout.Fill(layout.Middle(e.standing())),
		below,
	).Gap(8))
}

func (e *ending) standing() layout.Node {
	switch {
	case e.place == 1:
		return layout.Badge(ui.IconTrophy, layout.Words("app.record.new").As(draw.RoleMessage), ui.Accent)
	case e.place > 1:
		return layout.Badge(ui.IconStar, layout.Say(words.Phrase{ID: "app.place", Count: e.place}).As(draw.RoleMessage), ui.Violet)
	case e.storing:
		return layout.Words("app.wait.score").In(ui.Small, ui.Muted).Centred()
	}
	return layout.Words(cmp.Or(e.play.whyUnranked(e.result), "app.encourage")).In(ui.Small, ui.Muted).Centred()
}
