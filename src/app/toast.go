package app

import (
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

// toast is a message, usually at the foot of the screen, that goes away by itself and takes no clicks.
type toast struct {
	message words.ID
	text    string
	warning bool
	left    game.Ticks
}

// width is narrow enough to wrap a long text onto two even lines, which leave the buttons in the screen's corners in view.
func (t toast) width(c *ui.Canvas) float32 {
	const longestLine, widest, step = 700, 1130, 20
	whole := c.Width(t.text, ui.Label) + 2
	if whole <= longestLine {
		return whole
	}
	twoLines := 2 * c.Height(t.text, ui.Label, whole)
	width := whole / 2
	for width < widest && c.Height(t.text, ui.Label, width) > twoLines {
		width += step
	}
	return min(width, widest)
}

type toasts []toast

// add shows a message. A note replaces the note before it; warnings each get their time.
func (t *toasts) add(next toast) {
	*t = slices.DeleteFunc(*t, func(old toast) bool { return old.text == next.text || !old.warning })
	*t = append(*t, next)
}

func (t *toasts) step() {
	for i := range *t {
		(*t)[i].left--
	}
	*t = slices.DeleteFunc(*t, func(old toast) bool { return old.left <= 0 })
}

func (t *toasts) draw(c *ui.Canvas) {
	const iconRoom, padding = 58, 6
	top, bottom := float32(padding), draw.Stage.H-padding
	for _, toast := range *t {
		width := toast.width(c)
		height := c.Height(toast.text, ui.Label, width)
		box := draw.XYWH(0, 0, width+iconRoom+24, max(height+2*padding, 50))
		box = box.Move((draw.Stage.W-box.W)/2, bottom-box.H)
		atTop := draw.XYWH(box.X, top, box.W, box.H)
		// A warning stays too long to lie on a button, if there is room for it over a heading.
		if toast.warning && covers(c, box, isButton) && !covers(c, atTop, isMoreThanText) {
			box = atTop
			top = box.Bottom() + padding
		} else {
			bottom = box.Y - padding
		}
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
	}
}

func covers(c *ui.Canvas, box draw.Rect, counts func(draw.Role) bool) bool {
	return slices.ContainsFunc(c.Regions, func(region draw.Region) bool {
		return counts(region.Role) && region.Box.Overlaps(box)
	})
}

func isButton(role draw.Role) bool { return role == draw.RoleButton }

func isMoreThanText(role draw.Role) bool { return role != draw.RoleText }

// Note implements Notifier.
func (a *App) Note(phrase words.Phrase) {
	a.toasts.add(toast{text: a.host.Preferences().Words.Say(phrase), left: noteTime})
}

// Warn implements Notifier.
func (a *App) Warn(phrase words.Phrase) {
	a.toasts.add(toast{message: phrase.ID, text: a.host.Preferences().Words.Say(phrase), warning: true, left: warningTime})
}

// Withdraw takes away a warning that no longer holds.
func (a *App) Withdraw(message words.ID) {
	a.toasts = slices.DeleteFunc(a.toasts, func(t toast) bool { return t.warning && t.message == message })
}

// Fail implements Notifier.
func (a *App) Fail(message words.ID, err error) {
	catalogue := a.host.Preferences().Words
	a.Log(catalogue.Say(words.Phrase{ID: message, Detail: err.Error()}))
	a.Warn(words.Phrase{ID: message, Detail: catalogue.Explain(store.Cause(err))})
}

// Log implements Notifier.
func (a *App) Log(message string) { a.log(message) }
