package app

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// promptScreen asks for one line of text. Its own keys serve a finger or a controller.
type promptScreen struct {
	subScreen
	title words.ID
	field ui.Field
	keys  string
	// done acts on the text, or says what is wrong with it.
	done  func(text string) words.Phrase
	fault words.Phrase
}

const (
	letterKeys = "abcdefghijklmnopqrstuvwxyz-'"
	digitKeys  = "1234567890"
)

func (*promptScreen) name() string { return "prompt" }

func (s *promptScreen) actions() (as ui.Actions) {
	const columns = 10
	as.Add(ui.Button{Label: "app.done", Icon: ui.IconTick, Color: ui.Green, Key: "Enter"}, draw.XYWH(912, 132, 256, 80), s.submit)
	grid, keys := draw.XYWH(112, 300, 1056, 336), []rune(s.keys)
	for i, key := range keys {
		text := string(key)
		if s.field.Text == "" || strings.HasSuffix(s.field.Text, " ") {
			text = strings.ToUpper(text)
		}
		as.Add(ui.Button{Target: draw.Target{Name: "key", Index: i}, Text: text}, grid.Cell(i, columns, 4, 10),
			func() { s.handle(input.Event{Kind: input.Typed, Text: text}) })
	}
	if below := grid.Cell((len(keys)+columns-1)/columns, 1, 4, 10); len(keys) > 0 {
		as.Add(ui.Button{Label: "app.erase", Icon: ui.IconBack}, below.Cell(2, 3, 1, 10), func() { s.handle(input.Event{Kind: input.KeyPress, Key: input.Backspace}) })
		if s.keys == letterKeys {
			as.Add(ui.Button{Label: "app.space"}, below.Cell(1, 3, 1, 10), func() { s.handle(input.Event{Kind: input.Typed, Text: " "}) })
		}
	}
	return as
}

func (s *promptScreen) submit() { s.fault = s.done(strings.TrimSpace(s.field.Text)) }

func (s *promptScreen) handle(e input.Event) {
	switch used, full := s.field.Handle(e); {
	case full:
		s.fault = words.Phrase{ID: "app.prompt.full", Count: s.field.Most}
	case used:
		s.fault = words.Phrase{}
	case e.Pressed(input.Enter):
		s.submit()
	case !s.actions().Handle(e):
		s.subScreen.handle(e)
	}
}

func (s *promptScreen) draw(c *ui.Canvas) {
	s.actions().Draw(c) // first, so that the keyboard's focus starts on Done
	game.DrawHeading(c, s.title, ui.IconKeyboard)
	c.Field(&s.field, draw.XYWH(112, 128, 784, 84), "")
	c.Fitted(draw.RoleMessage, c.Words.Say(s.fault), draw.XYWH(112, 220, 1056, 72), ui.In(ui.Label, ui.Accent, ui.Centre))
}

// noticeScreen shows text that needs time to read, and may ask for a yes.
type noticeScreen struct {
	subScreen
	title words.ID
	text  string
	yes   ui.Button
	do    func()
}

func (*noticeScreen) name() string { return "notice" }

// explain shows every line of an error.
func (a *App) explain(parent screen, title words.ID, err error) {
	a.Log(err.Error())
	a.show(&noticeScreen{subScreen: subScreen{a, parent}, title: title, text: a.Words.Explain(err)})
}

func (a *App) firstLine(err error) string {
	line, _, _ := strings.Cut(a.Words.Explain(err), "\n")
	return line
}

var yesTarget = draw.Target{Name: "yes"}

func (s *noticeScreen) handle(e input.Event) {
	if e.Clicked(yesTarget) {
		s.app.show(s.parent)
		s.do()
	}
	s.subScreen.handle(e)
}

func (s *noticeScreen) draw(c *ui.Canvas) {
	card := game.DrawHeading(c, s.title, ui.IconWarning)
	c.Box(card, ui.LitCard(ui.Accent))
	room := card.Inset(32, 24)
	if s.do != nil {
		s.yes.Target = yesTarget
		c.Button(s.yes, room.Row(room.H-76, 76).Inset(320, 0))
	}
	for line := range strings.SplitSeq(s.text, "\n") {
		if c.Height(line, ui.Small, room.W) > room.H {
			break
		}
		taken := 10 + c.Paragraph(draw.RoleMessage, line, room.Row(0, 0), ui.In(ui.Small, ui.Text, ui.Left))
		room = room.Row(taken, room.H-taken)
	}
}
