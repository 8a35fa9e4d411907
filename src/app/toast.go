package app

import (
	"errors"
	"io/fs"
	"os"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const (
	noteTime    = game.Second * 5 / 2
	warningTime = 12 * game.Second
	toastFade   = game.Second / 5
)

// toast is a message at the foot of the screen that goes away by itself and takes no clicks.
type toast struct {
	text    string
	warning bool
	left    game.Ticks
}

type toasts struct{ list []toast }

// add shows a message. A note replaces the note before it; warnings each get their time.
func (t *toasts) add(next toast) {
	t.list = slices.DeleteFunc(t.list, func(old toast) bool { return old.text == next.text || !old.warning })
	t.list = append(t.list, next)
}

func (t *toasts) step() {
	for i := range t.list {
		t.list[i].left--
	}
	t.list = slices.DeleteFunc(t.list, func(old toast) bool { return old.left <= 0 })
}

func (t *toasts) draw(c *ui.Canvas) {
	const widest, iconRoom, padding = 1130, 58, 6
	bottom := draw.Stage.H - 6
	for _, toast := range t.list {
		width := min(c.Width(toast.text, ui.Label)+2, widest)
		height := c.Height(toast.text, ui.Label, width)
		box := draw.XYWH(0, 0, width+iconRoom+24, max(height+2*padding, 50))
		box = box.Move((draw.Stage.W-box.W)/2, bottom-box.H)
		color, icon := ui.Cream, ui.IconInfo
		if toast.warning {
			color, icon = ui.Accent, ui.IconWarning
		}
		before := c.Fade(toast.left.Progress(0, toastFade))
		c.Box(box, draw.Box{Radius: 20, Top: color, Bottom: color, Glow: ui.Shadow, Blur: 8})
		c.Art(icon, box.Column(18, 28), ui.Night)
		c.Paragraph(draw.RoleMessage, toast.text, box.Column(iconRoom, width).Row((box.H-height)/2, 0),
			ui.In(ui.Label, ui.Night, ui.Left))
		c.Restore(before)
		bottom = box.Y - padding
	}
}

func (a *App) note(phrase words.Phrase) {
	a.toasts.add(toast{text: a.Words.Say(phrase), left: noteTime})
}

func (a *App) warn(phrase words.Phrase) {
	a.toasts.add(toast{text: a.Words.Say(phrase), warning: true, left: warningTime})
}

// fail shows the cause of an error on screen, and logs all of it.
func (a *App) fail(message words.ID, err error) {
	a.Log(a.Words.Say(words.Phrase{ID: message, Detail: err.Error()}))
	a.warn(words.Phrase{ID: message, Detail: a.causeOf(err)})
}

// causeOf returns an error without the paths that a child has no use for.
func (a *App) causeOf(err error) string {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	} else if onRename, ok := errors.AsType[*os.LinkError](err); ok {
		err = onRename.Err
	} else if errors.Is(err, store.ErrNewer) {
		err = store.ErrNewer
	}
	return a.Words.Explain(err)
}

// tell passes on what happened to the score file.
func (a *App) tell(report store.Report) {
	for _, damage := range report.Damage {
		a.Log(a.Data.Path(store.ScoresFile) + " is damaged: " + damage.String())
	}
	switch {
	case report.KeptAt != "":
		a.Log("the damaged file is kept as " + report.KeptAt)
		a.warn(words.Phrase{ID: "app.scores.damaged.kept", Count: report.Restored})
	case len(report.Damage) > 0:
		a.warn(words.Phrase{ID: "app.scores.damaged", Count: report.Restored})
	}
	if report.Err != nil {
		a.fail("app.scores.unsaved", report.Err)
	}
}

// drawFootnote puts a line of help along the foot of the screen, while no toast is there.
func (a *App) drawFootnote(c *ui.Canvas, text words.ID) {
	if len(a.toasts.list) == 0 {
		c.Fitted(draw.RoleText, c.Words.Get(text), draw.XYWH(48, 654, 1184, 56), ui.In(ui.Small, ui.Muted, ui.Centre))
	}
}
