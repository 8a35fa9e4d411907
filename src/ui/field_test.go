package ui_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/property"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
)

var fieldBox = draw.XYWH(100, 100, 400, 50)

func typed(text string) input.Event { return input.Event{Kind: input.Typed, Text: text} }

// chord reads keys such as "ctrl+shift+left".
func chord(text string) input.Event {
	keys := map[string]input.Key{
		"left": input.Left, "right": input.Right, "home": input.Home, "end": input.End, "delete": input.Delete, "back": input.Backspace,
	}
	parts := strings.Split(text, "+")
	last := parts[len(parts)-1]
	e := input.Event{Kind: input.KeyPress, Key: keys[last], Ctrl: slices.Contains(parts, "ctrl"), Shift: slices.Contains(parts, "shift")}
	if len(last) == 1 {
		e.Letter = rune(last[0])
	}
	return e
}

func TestAFieldIsEditedAtItsCaret(t *testing.T) {
	// After the keys, a bar is typed where the caret or the selection is.
	for _, c := range []struct{ text, keys, want string }{
		{"Ana Li", "", "Ana Li|"},
		{"Ana Li", "left left left", "Ana| Li"},
		{"Ana Li", "home delete", "|na Li"},
		{"Ana Li", "home end back", "Ana L|"},
		{"Ana Li", "ctrl+left", "Ana |Li"},
		{"Ana Li", "home ctrl+right", "Ana| Li"},
		{"Ana Li", "ctrl+back", "Ana |"},
		{"Ana Li", "shift+left shift+left", "Ana |"},
		{"Ana Li", "shift+home right", "Ana Li|"},
		{"Ana Li", "ctrl+a left", "|Ana Li"},
		{"Ana Li", "ctrl+a", "|"},
		{"Ana Li", "ctrl+shift+left ctrl+x home", "|Ana "},
		{"Zoe\u0308👍🏽", "left back", "Zo|👍🏽"},
		{"שלום", "right", "שלו|ם"},
	} {
		field := ui.Field{Text: c.text, Most: 20}
		for key := range strings.FieldsSeq(c.keys) {
			field.Handle(chord(key))
		}
		field.Handle(typed("|"))
		if field.Text != c.want {
			t.Errorf("%q after %q is %q, want %q", c.text, c.keys, field.Text, c.want)
		}
	}
}

func TestAPasteGoesInAtTheCaretAsOneLineAndStopsAtTheLimit(t *testing.T) {
	field := ui.Field{Text: "ad", Most: 6}
	field.Handle(chord("left"))
	if _, full := field.Handle(typed("b\r\nc\r\n")); full || field.Text != "ab cd" {
		t.Errorf("%q, full: %t", field.Text, full)
	}
	if _, full := field.Handle(typed("xyz")); !full || field.Text != "ab cxd" {
		t.Errorf("%q, full: %t", field.Text, full)
	}
}

func TestTheMouseSelectsAndASecretCannotBeCopied(t *testing.T) {
	c := uitest.NewCanvas(t)
	field := ui.Field{Text: "one two three", Most: 20}
	selection := func(events ...input.Event) string {
		for _, e := range events {
			field.Handle(e)
		}
		c.Reset()
		c.Field(&field, fieldBox, "")
		return c.Selection
	}
	after := func(text string) draw.Vec { return draw.Vec{X: 120 + c.Width(text, ui.Body), Y: 120} }
	selection()
	dragged := selection(input.Event{Kind: input.Press, At: after("o")}, input.Event{Kind: input.Move, At: after("one tw")}, input.Event{Kind: input.Release})
	word := selection(input.Event{Kind: input.Press, At: after("one t"), Double: true})
	field.Secret = true
	if secret := selection(chord("ctrl+a")); dragged != "ne tw" || word != "two" || secret != "" {
		t.Errorf("dragged %q, double-clicked %q, secret %q", dragged, word, secret)
	}
}

func TestAFieldStaysWholeAndInItsBoxWhateverIsDone(t *testing.T) {
	c := uitest.NewCanvas(t)
	keys := strings.Fields("left right home end delete back shift+left shift+right ctrl+left ctrl+shift+right ctrl+a ctrl+x ctrl+back")
	property.Check(t, func(rt *rapid.T) {
		field := ui.Field{Most: 40, Secret: rapid.Bool().Draw(rt, "secret")}
		for range 25 {
			text := rapid.StringOfN(rapid.RuneFrom([]rune("W 陳é\u0301ש\n")), 0, 20, -1).Draw(rt, "text")
			at := draw.Vec{X: rapid.Float32Range(50, 550).Draw(rt, "x"), Y: 120}
			field.Handle(rapid.SampledFrom([]input.Event{
				typed(text), typed(text), chord(rapid.SampledFrom(keys).Draw(rt, "key")),
				{Kind: input.Composing, Text: "xi"}, {Kind: input.Press, At: at}, {Kind: input.Press, At: at, Double: true}, {Kind: input.Move, At: at},
			}).Draw(rt, "event"))
			if !utf8.ValidString(field.Text) || len(ui.Characters(field.Text)) > field.Most {
				rt.Fatalf("it holds %q", field.Text)
			}
			if rapid.Bool().Draw(rt, "drawn") {
				continue
			}
			c.Reset()
			c.Field(&field, fieldBox, "")
			for _, op := range c.Ops {
				if right := op.At.X + op.W + c.Measurer.Width(op.Text, op.Font); op.At.X < fieldBox.X || right > fieldBox.Right() {
					rt.Fatalf("%+v leaves the box", op)
				}
			}
		}
	})
}

func TestTwoLongNamesThatDifferAtTheEndLookDifferentInAnyBox(t *testing.T) {
	c := uitest.NewCanvas(t)
	property.Check(t, func(rt *rapid.T) {
		stem := rapid.StringOfN(rapid.RuneFrom([]rune("Wil 陳")), 10, 31, -1).Draw(rt, "stem")
		box := draw.XYWH(0, 0, rapid.Float32Range(110, 400).Draw(rt, "width"), rapid.Float32Range(24, 70).Draw(rt, "height"))
		look := func(name string) (asText, asButton []draw.Op) {
			c.Reset()
			c.Text(name, box, ui.In(ui.Body, ui.Text, ui.Left))
			asText = slices.Clone(c.Ops)
			c.Reset()
			c.Button(ui.Button{Text: name}, box)
			return asText, slices.Clone(c.Ops)
		}
		oneText, oneButton := look(stem + "1")
		otherText, otherButton := look(stem + "2")
		if slices.Equal(oneText, otherText) || slices.Equal(oneButton, otherButton) {
			rt.Fatalf("they look alike: %+v", oneText)
		}
	})
}

func TestAJoinedEmojiIsOneCharacterWhateverComesBefore(t *testing.T) {
	const teacher = "👩\u200d🏫"
	want := []string{"a", teacher, teacher, "😀", teacher}
	if got := ui.Characters(strings.Join(want, "")); !slices.Equal(got, want) {
		t.Errorf("split into %q", got)
	}
}
