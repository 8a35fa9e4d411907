package page

import (
	"strings"

	"compuclick/src/app"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// Keys is the characters of a prompt's own keyboard, which serves a finger or a controller.
type Keys string

// The keyboards.
const (
	NoKeys     Keys = ""
	LetterKeys Keys = "abcdefghijklmnopqrstuvwxyz-'"
	DigitKeys  Keys = "1234567890"
)

// Prompt asks for one line of text.
type Prompt struct {
	Page
	Field ui.Field
	title words.ID
	keys  Keys
	done  func(p *Prompt, text string)
	fault words.Phrase
}

var doneButton = ui.Button{Target: draw.Target{Name: "done"}, Label: "app.done", Icon: ui.IconTick, Color: ui.Green, Key: "Enter"}

// NewPrompt returns a prompt that calls done with the text. It stays until done takes it off the stack.
func NewPrompt(navigator app.Navigator, title words.ID, field ui.Field, keys Keys, done func(p *Prompt, text string)) *Prompt {
	p := &Prompt{Field: field, title: title, keys: keys, done: done}
	p.Page = Page{Navigator: navigator, Name: "prompt", View: p.view}
	return p
}

// Refuse says what is wrong with the text.
func (p *Prompt) Refuse(fault words.Phrase) { p.fault = fault }

// Traits implements app.Screen.
func (p *Prompt) Traits() app.Traits { return app.Traits{Name: p.Name, FirstFocus: doneButton.Target} }

// Handle implements app.Screen.
func (p *Prompt) Handle(e input.Event) {
	switch {
	case p.view().Handle(e):
	case e.Pressed(input.Enter):
		p.submit()
	case game.GoesBack(e):
		p.Navigator.Pop()
	}
}

func (p *Prompt) submit() { p.done(p, strings.TrimSpace(p.Field.Text)) }

func (p *Prompt) edited(full bool) {
	p.fault = words.Phrase{}
	if full {
		p.fault = words.Phrase{ID: "app.prompt.full", Count: p.Field.Most}
	}
}

func (p *Prompt) view() layout.Node {
	const faultHeight = 64 // it is kept free, so that the keys never move
	done := layout.Press(doneButton, p.submit).Tall(layout.BigButton)
	body := layout.Column(
		layout.Row(layout.Input{Field: &p.Field, Tall: true, Edited: p.edited}, done),
		layout.Tall(layout.Exactly(faultHeight), layout.Say(p.fault).In(ui.Label, ui.Accent).Centred().As(draw.RoleMessage)),
		layout.If(p.keys != NoKeys, p.keyboard()),
	).Gap(10)
	return game.Titled(p.title, ui.IconKeyboard, layout.Pad(64, 8, body))
}

func (p *Prompt) keyboard() layout.Node {
	const columns, height = 10, 76
	key := func(b ui.Button, e input.Event) layout.Button {
		return layout.Press(b, func() { p.Handle(e) }).Tall(height)
	}
	startsWord := p.Field.Text == "" || strings.HasSuffix(p.Field.Text, " ")
	var keys []layout.Button
	for i, character := range p.keys {
		text := string(character)
		if startsWord {
			text = strings.ToUpper(text)
		}
		button := ui.Button{Target: draw.Target{Name: "key", Index: i}, Text: text}
		keys = append(keys, key(button, input.Event{Kind: input.Typed, Text: text}))
	}
	space := layout.Push()
	if p.keys != DigitKeys {
		space = key(ui.Button{Label: "app.space"}, input.Event{Kind: input.Typed, Text: " "})
	}
	erase := key(ui.Button{Label: "app.erase", Icon: ui.IconBack}, input.Event{Kind: input.KeyPress, Key: input.Backspace})
	below := layout.Grid{Columns: 3, Gap: 12, Cells: []layout.Node{layout.Push(), space, erase}}
	return layout.Column(layout.ButtonGrid(columns, keys...), below).Gap(12)
}
