package app

import (
	"cmp"
	"math/rand/v2"
	"time"

	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// playScreen runs a session.
type playScreen struct {
	app     *App
	game    *game.Game
	setup   game.Setup
	session game.Session
	// scene is the session's, as of its latest tick.
	scene   game.Scene
	pending []input.Event
	out     game.Events
}

// start begins a session, filling in what the setup does not say about how it came about.
func (a *App) start(g *game.Game, setup game.Setup) {
	if setup.Origin == game.Fresh || setup.Origin == game.Direct { // the others carry on from what was on screen
		a.followRoll()
		a.reread(g)
	}
	setup.Seed, setup.Ranked = game.Seed(rand.Uint64()), true
	if a.Seed != nil && setup.Origin != game.Resumed {
		setup.Seed, setup.Ranked = *a.Seed, false
	}
	setup.Record, setup.Saved = a.record(g, setup.Mode), a.saveOf(g).state
	setup.Options, setup.Pointer, setup.Fonts = a.prefs.live.Options, a.pointer.at, a.Fonts
	setup.Player, setup.Learner, a.seat.packsRead = a.nameOf(a.seat.Name), a.seat, false
	p := &playScreen{app: a, game: g, setup: setup, session: g.Start(setup)}
	a.open = g
	p.followScene()
}

// restart begins another go at the same mode.
func (p *playScreen) restart() {
	next := game.Setup{Mode: p.setup.Mode, Origin: game.Direct, Restarts: p.setup.Restarts + 1}
	if p.setup.Origin == game.Campaign {
		next.Origin = game.Campaign
	}
	p.app.start(p.game, next)
}

func (p *playScreen) followScene() {
	scene := game.Scene{Name: "play"}
	if staged, ok := p.session.(game.Staged); ok {
		scene = staged.Scene()
	}
	if scene.Name != p.scene.Name || scene.Page != p.scene.Page {
		p.app.show(p)
	}
	p.scene, p.app.theme = scene, cmp.Or(scene.Music, p.game.Music)
}

func (p *playScreen) name() string { return string(p.game.ID) + "/" + p.scene.Name }

func (p *playScreen) handle(e input.Event) {
	pauses := !p.scene.Menu && (e.Kind == input.Away || e.Pressed(input.Escape) || game.PauseButton.UsedBy(e))
	settings := e.Clicked(game.SettingsButton.Target)
	if !pauses && !settings && e.Kind != input.Quit {
		p.pending = append(p.pending, e)
		return
	}
	before := p.app.screen // it is another when this is behind Settings
	if len(p.pending) > 0 {
		p.step() // what came before the pause still counts, and may end the game
	}
	switch {
	case p.app.screen != before:
		if e.Kind == input.Quit {
			p.app.screen.handle(e)
		}
	case settings:
		p.app.openSettings(p, p.game)
	case !pauses:
		p.leave()
	case !p.scene.Menu:
		p.app.show(&pauseScreen{play: p})
	}
}

func (p *playScreen) step() {
	a := p.app
	p.advance(game.Input{Events: p.pending, Pointer: a.pointer.at, Held: a.held, Options: a.prefs.live.Options})
	p.pending = p.pending[:0]
	p.followScene()
	if p.out.Result != nil {
		a.end(p, *p.out.Result)
		return
	}
	if p.out.Pause {
		a.show(&pauseScreen{play: p})
	}
	if p.out.Then != game.Stay {
		p.leave()
	}
	switch p.out.Then {
	case game.Stay:
	case game.Restart:
		p.restart()
	case game.ToMenu:
		a.openMenu(p.game)
	case game.ToArcade:
		a.openMenu(a.Games[0])
	case game.ToMode:
		a.start(p.game, game.Setup{Mode: p.game.Mode(p.out.Mode), Origin: game.Campaign})
	}
}

// advance runs one tick of the session, and does what it asks short of changing the screen.
func (p *playScreen) advance(in game.Input) {
	p.out = game.Events{Sounds: p.out.Sounds[:0], Answers: p.out.Answers[:0]}
	p.session.Step(in, &p.out)
	p.serve(&p.out)
}

func (p *playScreen) serve(out *game.Events) {
	for _, sound := range out.Sounds {
		p.app.play(sound)
	}
	if len(out.Answers) > 0 {
		p.app.seat.remember(out.Answers, p.game, p.setup.Mode.ID)
	}
	if out.Note.ID != "" {
		p.app.note(out.Note)
	}
	if out.Save != nil {
		p.app.keep(p.game, *out.Save)
	}
}

func (p *playScreen) draw(c *ui.Canvas) {
	p.session.Draw(c, p.app.clock.between())
}

// leave ends the session early, keeping its score if it has one to keep.
func (p *playScreen) leave() {
	var out game.Events
	p.session.Leave(&out)
	p.serve(&out)
	if out.Result != nil && p.submit(*out.Result, p.rowOf(*out.Result)) > 0 && !p.app.scores.Unsaved() {
		p.app.note(words.Phrase{ID: "app.scores.kept", Count: out.Result.Score})
	}
}

// rowOf returns a result as a score of the current player's.
func (p *playScreen) rowOf(result game.Result) store.Row {
	return store.NewRow(tableOf(p.game, p.setup.Mode), result.Score, p.app.seat.Name, time.Now())
}

// unranked says why a result is not to be stored, if it is not.
func (p *playScreen) unranked(result game.Result) words.ID {
	if !p.setup.Ranked {
		return cmp.Or(result.Unranked, game.UnrankedSeed)
	}
	return result.Unranked
}

// submit stores a result's row, and returns its place in the top ten, or 0.
func (p *playScreen) submit(result game.Result, row store.Row) int {
	if p.unranked(result) != "" || result.Score == 0 {
		return 0
	}
	if p.app.unmade != nil {
		p.app.makeFolders()
	}
	place, report := p.app.scores.Submit(row)
	p.app.tell(report)
	return place
}
