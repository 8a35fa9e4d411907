package layout

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"compuclick/src/input"
	"compuclick/src/ui"
)

// Search is the state of a field that narrows a list. A screen keeps it.
type Search struct {
	field ui.Field
	// keys holds the text of each item as it is searched, and found the indices of those that match query.
	keys  []string
	found []int
	query string
}

// SearchKey returns text as a search sees it: without case, accents or differences of width.
// A long list can have its keys made in the background.
func SearchKey(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// SetItems gives it a SearchKey for each item of the list.
func (s *Search) SetItems(keys []string) {
	s.keys = keys
	s.find()
}

// Found returns the indices of the items that have every word that has been typed.
func (s *Search) Found() []int {
	if s.query != s.field.Text {
		s.find()
	}
	return s.found
}

// Active reports whether anything has been typed.
func (s *Search) Active() bool { return s.field.Text != "" }

// Text returns what has been typed.
func (s *Search) Text() string { return s.field.Text }

// Meant returns the index of the only item that is just what has been typed, or else of the only one found.
func (s *Search) Meant() (index int, ok bool) {
	typed := strings.TrimSpace(SearchKey(s.field.Text))
	meant := slices.DeleteFunc(slices.Clone(s.Found()), func(i int) bool { return s.keys[i] != typed })
	if len(meant) == 0 {
		meant = s.found
	}
	if !s.Active() || len(meant) != 1 {
		return 0, false
	}
	return meant[0], true
}

// Clear shows every item again.
func (s *Search) Clear() { s.field.Clear() }

func (s *Search) find() {
	s.query, s.found = s.field.Text, nil
	wanted := strings.Fields(SearchKey(s.query))
	for i, key := range s.keys {
		if containsAll(key, wanted) {
			s.found = append(s.found, i)
		}
	}
}

func containsAll(text string, parts []string) bool {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return false
		}
	}
	return true
}

// Box returns the field. Typing in it takes a list back to its top.
func (s *Search) Box(list *Scroll) Node {
	const longest = 40
	s.field.Most = longest
	field := Input{Field: &s.field, Faint: Words("app.search"), Edited: func(bool) { list.ToTop() }}
	return Wide(Between(240, 310), Row(Icon(ui.IconSearch, ui.Muted, 28), searchField{field}).Gap(10))
}

// searchField is emptied by Esc, which leaves the screen only when there is nothing to empty.
type searchField struct{ Input }

// Handle implements Node.
func (f searchField) Handle(e input.Event) bool {
	if e.Pressed(input.Escape) && f.Field.Text != "" {
		f.Field.Clear()
		return true
	}
	return f.Input.Handle(e)
}
