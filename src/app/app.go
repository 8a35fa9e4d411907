// Package app is the arcade around the games: the clock, the menus, pause, settings and scores.
package app

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/text/language"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Window is what the app needs of the platform's window.
type Window interface {
	draw.Measurer
	Events(into []input.Event, patience time.Duration) []input.Event
	Present(*draw.List) error
	Sleep(time.Duration)
	FrameInterval() time.Duration
	Renderer() string
	Textures() int
	Viewport() draw.Viewport
	SetFullscreen(on bool) error
	SetPointing(on bool)
	SetMouselook(on bool)
	Use3D(on bool) error
	OpenPads() error
	Reveal(path string) error
}

// Speaker is what the app needs of the platform's sound. One that did not open stays silent.
type Speaker interface {
	Open() error
	Close()
	Play(game.Sound) error
	Loop(game.Music) error
	SetVolumes(music, effects store.Volume)
}

// Config is what the command line decides.
type Config struct {
	// Games starts with the one whose menu is the main menu.
	Games []*game.Game
	// Open is the game whose menu comes first, and Mode, if set, starts it at once.
	Open *game.Game
	Mode *game.Mode
	// Seed, if set, makes every session the same, and unranked.
	Seed *game.Seed
	// Player is empty for the guest.
	Player string
	Data   store.Folder
	// Missing is the data folder that was chosen, if Data stands in for it, and Location is where
	// that choice is kept.
	Missing        store.Folder
	Location       *store.Document[store.Location]
	SystemLanguage language.Tag
	Fonts          game.Fonts
	Version        string
	// Override changes the settings for this run only.
	Override func(*store.Settings)
	// ScreenFile, if set, is kept describing the frame on screen.
	ScreenFile string
	// Log takes what a teacher at a terminal would want to know.
	Log func(message string)
}

// screen is one thing that fills the window.
type screen interface {
	// name is the screen's name in the screen file.
	name() string
	handle(input.Event)
	draw(*ui.Canvas)
}

// stepper is a screen that changes with time.
type stepper interface{ step() }

// settler is a stepper that carries on the picture of a game that has ended, and comes to rest.
type settler interface{ settled() bool }

// App is the running arcade.
type App struct {
	Config
	window  Window
	speaker Speaker
	scores  *store.Scores
	seat    *seat
	Words   *words.Catalogue
	// spoken is the language that Words was loaded for, and browsed the folder last looked in.
	spoken, browsed string
	prefs           preferences
	// owed holds the earlier players, and owedScores the earlier folders, whose writes have yet to succeed.
	owed       []*seat
	owedScores []*store.Scores
	// unmade says why there has been no data folder since the start.
	unmade error

	screen screen
	// screenAge counts from the latest change of screen, for its fade.
	screenAge game.Ticks
	// open is the game that the screen belongs to.
	open    *game.Game
	theme   game.Music
	toasts  toasts
	clock   clock
	pointer pointer
	pad     pad
	held    input.Held
	queue   []input.Event

	canvas ui.Canvas
	// shown is the frame that the player sees, shownView its place in the window, and shownName the
	// name of the screen that drew it.
	shown     *draw.List
	shownView draw.Viewport
	shownName string
	// stale is set from a change of screen until the new one has been presented.
	stale bool

	soundLostAt time.Time

	soundless, hidden, exposed, writing, done bool
}

const fadeTime = game.Second / 7

var awayEvent = input.Event{Kind: input.Away}

// New reads what is stored and readies the first screen. It needs no window yet, because the
// settings say what window to open.
func New(config Config) *App {
	a := &App{Config: config, scores: scoresOf(config.Data), shown: &draw.List{}}
	a.canvas = ui.Canvas{List: &draw.List{}, KeyNames: map[string]string{}}
	a.pointer.at = offStage
	a.unmade = config.Data.Make()
	a.sitAs(cmp.Or(config.Player, store.GuestName))
	if a.tell(a.scores.Load()); a.unmade != nil {
		a.toasts = toasts{} // they all have this one cause
		a.fail("app.folder.unmade", a.unmade)
	}
	if config.Missing != "" {
		a.warn(words.Phrase{ID: "app.folder.missing", Detail: string(config.Missing)})
	}
	if config.Mode != nil {
		a.start(config.Open, game.Setup{Mode: *config.Mode, Origin: game.Direct})
	} else {
		a.enter(config.Open)
	}
	a.screenAge = fadeTime
	return a
}

// Fullscreen reports whether the window should open filling the display.
func (a *App) Fullscreen() bool { return a.prefs.live.Fullscreen }

func (a *App) attach(window Window, speaker Speaker) {
	a.window, a.speaker, a.canvas.Measurer = window, speaker, window
}

func (a *App) show(next screen) {
	a.screen, a.screenAge, a.canvas.Focus, a.stale = next, 0, draw.Target{}, true
}

// frame takes in events, runs the ticks that are due, and presents the picture if it changed.
func (a *App) frame(now time.Duration, events []input.Event) (changed bool, err error) {
	for _, event := range events {
		a.receive(event, now)
	}
	ticks, stalled := a.clock.advance(now, len(a.queue) > 0)
	if stalled {
		a.queue, ticks = append(a.queue, awayEvent), 1
	}
	for range ticks {
		a.tick()
	}
	if a.done || a.hidden {
		return false, nil
	}
	if err := a.window.Use3D(a.open.ThreeD); err != nil && a.open.ThreeD {
		a.fail("app.flat", err)
		a.openMenu(a.Games[0])
	} else if err != nil {
		return false, err
	}
	a.draw()
	if !a.exposed && !a.stale && a.canvas.Same(a.shown) {
		return false, nil
	}
	return true, a.present(now)
}

func (a *App) present(now time.Duration) error {
	a.shown, a.canvas.List = a.canvas.List, a.shown
	isNew := a.stale
	a.stale, a.exposed = false, false
	err := a.window.Present(a.shown)
	if a.shownView = a.window.Viewport(); err != nil || !isNew {
		return err
	}
	a.shownName = a.screen.name()
	// A slow PC takes long over a new screen, and a click made meanwhile was aimed at the old one.
	for _, event := range a.window.Events(nil, 0) {
		if event.Kind != input.Press {
			a.receive(event, now)
		}
	}
	return nil
}

func (a *App) receive(event input.Event, now time.Duration) {
	if event.Code != 0 {
		if event.Kind == input.KeyRelease { // it may have gone down on a screen that does not remap
			a.held.Follow(event)
		}
		event = a.remap(event)
	}
	a.held.Follow(event)
	switch event.Kind {
	case input.PadPress, input.PadRelease, input.LeftStick:
		a.receivePad(event, now)
		return
	case input.SoundLost, input.SoundFound:
		a.reopenSpeaker(event.Kind == input.SoundLost)
		return
	case input.Exposed:
		a.exposed = true
		return
	case input.Shown:
		a.hidden, a.exposed = false, true
		return
	case input.Hidden:
		a.hidden, event.Kind = true, input.Away
	case input.Typed:
		a.canvas.Focus = draw.Target{}
	case input.Move, input.Press, input.Release:
		a.canvas.Focus, a.pad.pointing = draw.Target{}, false
		event.Target = a.shown.Hit(event.At)
		if !a.pointer.accept(event, now) {
			return
		}
	default:
	}
	a.queue = append(a.queue, event)
}

func (a *App) tick() {
	for _, event := range a.queue {
		switch {
		case event.Kind == input.Press && a.stale:
			// It was aimed at a screen that has gone.
		case event.Pressed(input.Fullscreen):
			a.toggleFullscreen()
		case event.Kind == input.Dropped:
			a.dropped(event.Text)
		default:
			a.dispatch(event)
		}
	}
	a.queue = a.queue[:0]
	a.steerPointer()
	if moving, ok := a.screen.(stepper); ok {
		moving.step()
	}
	a.screenAge++
	a.toasts.step()
	a.watchWrites()
}

func (a *App) dispatch(event input.Event) {
	if a.done {
		return
	}
	if !a.playing() {
		event = a.navigate(event)
		if event.Kind == input.Press && slices.ContainsFunc(a.shown.Regions, func(r draw.Region) bool { return r.Target == event.Target && r.Role == draw.RoleButton }) {
			defer a.play(game.SoundButton) // afterwards, so that it is heard at a volume just chosen
		}
	}
	a.screen.handle(event)
	a.done = a.done || event.Kind == input.Quit
}

func (a *App) playing() bool {
	play, ok := a.screen.(*playScreen)
	return ok && !play.scene.Menu
}

func (a *App) draw() {
	c := &a.canvas
	c.Reset()
	c.Backdrop = ui.Backdrop
	c.Hover = draw.Target{}
	if !a.stale {
		c.Hover = a.shown.Hit(a.pointer.at)
	}
	a.window.SetPointing(c.Hover != draw.Target{})
	play, ok := a.screen.(*playScreen)
	a.window.SetMouselook(ok && play.scene.Mouselook)
	if _, continues := a.screen.(settler); !continues && !c.Calm {
		c.Veil = 0.8 * (1 - a.screenAge.Progress(0, fadeTime))
	}
	a.nameKeys()
	a.screen.draw(c)
	_, ended := a.screen.(settler)
	if _, onMenu := a.screen.(*menuScreen); !onMenu && !ended && !a.playing() {
		a.drawNameTag(c)
	}
	a.toasts.draw(c)
	a.drawPointer(c)
	if game.HighContrast.In(a.prefs.live.Options) == 1 {
		ui.Sharpen(c.List)
	}
}

// busy reports whether time alone may change the picture.
func (a *App) busy() bool {
	_, moving := a.screen.(stepper)
	if over, ended := a.screen.(settler); ended {
		moving = !over.settled()
	} else if play, ok := a.screen.(*playScreen); ok {
		moving = !play.scene.Still
	}
	return len(a.queue) > 0 || a.writing || !a.hidden && (moving || a.screenAge <= fadeTime || len(a.toasts.list) > 0)
}

func (a *App) play(sound game.Sound) {
	if err := a.speaker.Play(sound); err != nil {
		a.Log(err.Error())
	}
}
