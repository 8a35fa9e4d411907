package page

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/school"
	"compuclick/src/state"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// Names is a list of players to pick from, which can be searched, and which fills as the roll is read.
type Names struct {
	Roll *state.Roll
	// Binned lists those in the bin instead, and First, if set, comes before them all.
	Binned bool
	First  []school.Pupil

	players []school.Pupil
	version int
	listed  bool
	search  layout.Search
	scroll  layout.Scroll
}

// Players returns everyone in the list, whatever is being searched for.
func (n *Names) Players(catalogue *words.Catalogue) []school.Pupil {
	if n.listed && n.version == n.Roll.Version() {
		return n.players
	}
	n.listed, n.version = true, n.Roll.Version()
	n.players = slices.Concat(n.First, n.Roll.Pupils(n.Binned))
	keys := make([]string, len(n.players))
	for i, player := range n.players {
		keys[i] = layout.SearchKey(state.LabelOf(player, catalogue))
	}
	n.search.SetItems(keys)
	return n.players
}

// Meant returns the player whose whole name has been typed, or else the only one that a search has found.
func (n *Names) Meant() (school.Pupil, bool) {
	if index, ok := n.search.Meant(); ok {
		return n.players[index], true
	}
	return school.Pupil{}, false
}

// Typed returns what is being searched for.
func (n *Names) Typed() string { return n.search.Text() }

// Shown returns the player who has an ID, unless the search hides them.
func (n *Names) Shown(id school.ID) *school.Pupil {
	for _, index := range n.search.Found() {
		if n.players[index].ID == id {
			return &n.players[index]
		}
	}
	return nil
}

// SearchBox returns the field that narrows the list, or nil while the list is short enough to read.
func (n *Names) SearchBox(catalogue *words.Catalogue) layout.Node {
	const fewest = 13
	if len(n.Players(catalogue)) < fewest && !n.search.Active() {
		return nil
	}
	return n.search.Box(&n.scroll)
}

// Progress returns how far the reading has come, or nil once it is done.
func (n *Names) Progress() layout.Node {
	if far, filling := n.Roll.Filling(); filling && far.Total > 0 {
		return Progress(far)
	}
	return nil
}

// nameHeight lets a class of 32 be in view at once on the teacher's screen.
const nameHeight = 50

// List returns the names as buttons, with one of them marked.
func (n *Names) List(catalogue *words.Catalogue, columns int, marked school.ID, pick func(school.Pupil)) layout.Node {
	players := n.Players(catalogue)
	found := n.search.Found()
	return n.ListOf(len(found), columns, func(i int) layout.Node {
		player := players[found[i]]
		button := ui.Button{Target: TargetOf(player), Text: state.LabelOf(player, catalogue)}
		return layout.Press(button.Chosen(player.ID == marked), func() { pick(player) }).Tall(nameHeight)
	})
}

// ListOf is List with any items.
func (n *Names) ListOf(count, columns int, item func(index int) layout.Node) layout.List {
	list := layout.List{Scroll: &n.scroll, Count: count, Columns: columns, Item: item, Empty: Remark("app.search.none")}
	if _, filling := n.Roll.Filling(); filling {
		list.Empty = Remark("app.wait.reading")
	}
	return list
}

// Found returns the players that the search leaves.
func (n *Names) Found(catalogue *words.Catalogue) (found []school.Pupil) {
	players := n.Players(catalogue)
	for _, index := range n.search.Found() {
		found = append(found, players[index])
	}
	return found
}

// StartOver empties the search, and goes back to the top.
func (n *Names) StartOver() {
	n.search.Clear()
	n.scroll.ToTop()
}

// TargetOf returns the target of a player's button. It is their own, since the list may grow under the pointer.
func TargetOf(player school.Pupil) draw.Target { return draw.Target{Name: string(player.ID)} }
