package app

import (
	"errors"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// preferences keeps what is remembered apart from what is in force, so that a flag such as
// --mute lasts for one run only.
type preferences struct {
	file        *store.Document[store.Settings]
	saved, live store.Settings
}

func (a *App) loadSettings() {
	file := a.Data.Settings()
	saved, err := file.Load(store.DefaultSettings())
	if _, damaged := errors.AsType[*store.DamagedError](err); damaged {
		a.Log(err.Error())
		a.warn(words.Phrase{ID: "app.settings.damaged"})
	} else if err != nil {
		a.fail("app.settings.unread", err)
	}
	saved.Music, saved.Effects = saved.Music.Clamped(), saved.Effects.Clamped()
	a.prefs = preferences{file: file, saved: saved, live: saved}
	a.Override(&a.prefs.live)
}

// change applies and remembers a setting. It is called twice, so it must set, not toggle.
func (a *App) change(set func(*store.Settings)) {
	set(&a.prefs.live)
	set(&a.prefs.saved)
	a.applyVolumes()
	if err := a.prefs.file.Save(a.prefs.saved); err != nil {
		a.fail("app.settings.unsaved", err)
	}
}

func (a *App) applyVolumes() {
	if live := a.prefs.live; live.Mute {
		a.speaker.SetVolumes(0, 0)
	} else {
		a.speaker.SetVolumes(live.Music, live.Effects)
	}
}

func (a *App) toggleFullscreen() {
	on := !a.prefs.live.Fullscreen
	a.change(func(s *store.Settings) { s.Fullscreen = on })
	if err := a.window.SetFullscreen(on); err != nil {
		a.fail("app.settings.fullscreen.failed", err)
	}
	a.exposed = true
}

// slider is a row that sets a volume. A press on a bar has the volume as its index.
type slider struct {
	label           words.ID
	icon            *draw.Art
	bar, down, up   draw.Target
	quieter, louder words.ID
	volume          func(*store.Settings) *store.Volume
}

var sliders = [...]slider{
	{
		"app.settings.music", ui.IconMusic,
		draw.Target{Name: "music"}, draw.Target{Name: "music down"}, draw.Target{Name: "music up"},
		"app.settings.music.down", "app.settings.music.up",
		func(s *store.Settings) *store.Volume { return &s.Music },
	},
	{
		"app.settings.effects", ui.IconSound,
		draw.Target{Name: "effects"}, draw.Target{Name: "effects down"}, draw.Target{Name: "effects up"},
		"app.settings.effects.down", "app.settings.effects.up",
		func(s *store.Settings) *store.Volume { return &s.Effects },
	},
}

var (
	muteSwitch       = ui.Button{Target: draw.Target{Name: "mute"}, Label: "app.settings.mute", Icon: ui.IconMuted}
	fullscreenSwitch = ui.Button{Target: draw.Target{Name: "fullscreen"}, Label: "app.settings.fullscreen", Icon: ui.IconFullscreen}
)

type settingsScreen struct{ subScreen }

func (*settingsScreen) name() string { return "settings" }

func (s *settingsScreen) handle(e input.Event) {
	a := s.app
	for _, row := range sliders {
		volume := *row.volume(&a.prefs.live)
		switch level, onBar := e.ClickedAny(row.bar); {
		case onBar:
			volume = store.Volume(level)
		case e.Clicked(row.down):
			volume--
		case e.Clicked(row.up):
			volume++
		default:
			continue
		}
		a.change(func(s *store.Settings) { *row.volume(s) = volume.Clamped() })
	}
	switch {
	case e.Clicked(muteSwitch.Target):
		mute := !a.prefs.live.Mute
		a.change(func(s *store.Settings) { s.Mute = mute })
	case e.Clicked(fullscreenSwitch.Target):
		a.toggleFullscreen()
	}
	s.subScreen.handle(e)
}

func (s *settingsScreen) draw(c *ui.Canvas) {
	const rowHeight = 84
	row := s.drawHeading(c, settingsButton.Label, settingsButton.Icon).Inset(132, 0).Row(ui.Gap, rowHeight)
	next := func(label words.ID, icon *draw.Art) draw.Rect {
		c.Box(row, ui.Card)
		c.Art(icon, row.Column(24, 36), ui.Blue)
		c.Text(c.Words.Get(label), row.Column(78, 340), ui.In(ui.Body, ui.Text, ui.Left))
		controls := row.After(420).Inset(ui.Gap, 14)
		row.Y += rowHeight + 12
		return controls
	}
	live := &s.app.prefs.live
	for i := range sliders {
		sliders[i].draw(c, next(sliders[i].label, sliders[i].icon), *sliders[i].volume(live))
	}
	drawSwitch(c, muteSwitch, next(muteSwitch.Label, muteSwitch.Icon), live.Mute)
	drawSwitch(c, fullscreenSwitch, next(fullscreenSwitch.Label, fullscreenSwitch.Icon), live.Fullscreen)
	if s.app.soundless {
		c.Say(draw.RoleMessage, c.Words.Get("app.settings.soundless"), row.Row(0, 32), ui.In(ui.Small, ui.Accent, ui.Centre))
	}
}

func (s *slider) draw(c *ui.Canvas, box draw.Rect, volume store.Volume) {
	c.Button(ui.Button{Target: s.down, Label: s.quieter, Icon: ui.IconMinus, IconOnly: true}, box.Column(0, box.H))
	bars := box.Column(box.H+ui.Gap, box.W-2*box.H-2*ui.Gap-56)
	for level := store.Volume(1); level <= store.FullVolume; level++ {
		cell, color := bars.Cell(int(level-1), int(store.FullVolume), 1, 0), ui.Raised
		if level <= volume {
			color = ui.Accent
		}
		height := 14 + 3.6*float32(level)
		c.Box(cell.Row(cell.H-height-3, height).Inset(4, 0), ui.Flat(color, 6))
		c.Describe(draw.Region{Role: draw.RoleText, Box: cell, Target: s.bar.Nth(int(level))})
	}
	c.Text(c.Words.Count("app.number", int(volume)), box.Column(bars.Right()-box.X+8, 52), ui.In(ui.Body, ui.Text, ui.Centre))
	c.Button(ui.Button{Target: s.up, Label: s.louder, Icon: ui.IconPlus, IconOnly: true}, box.After(box.W-box.H))
}

func drawSwitch(c *ui.Canvas, button ui.Button, box draw.Rect, on bool) {
	box = box.After(box.W-128).Inset(0, 2)
	track, ink, state := ui.Raised, ui.Text, words.ID("app.off")
	knob, label := box.Column(0, box.H), box.After(box.H-8)
	if on {
		track, ink, state = ui.Green, ui.Night, "app.on"
		knob, label = box.After(box.W-box.H), box.Column(0, box.W-box.H+8)
	}
	if c.Hover == button.Target {
		track = track.Mix(ui.White, 0.15)
	}
	c.FocusRing(button.Target, box, box.H/2)
	c.Box(box, ui.Flat(track, box.H/2))
	c.Box(knob.Inset(5, 5), ui.Flat(ui.White, box.H/2))
	c.Describe(draw.Region{Role: draw.RoleButton, Text: c.Words.Get(button.Label), Box: box, Target: button.Target})
	c.Text(c.Words.Get(state), label, ui.In(ui.Label, ink, ui.Centre))
}
