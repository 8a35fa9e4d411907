package adventure

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// chooseWeapons fills one hand at a time.
type chooseWeapons struct {
	subPage
	hand int
}

// openWeapons starts on the second hand, which is the one that a prize goes to.
func (s *session) openWeapons(from page) { s.page = &chooseWeapons{subPage: subPage{s, from}, hand: 1} }

func (*chooseWeapons) scene() game.Scene { return menuScene("weapons") }

func (p *chooseWeapons) handle(e input.Event, out *game.Events) {
	p.contents(out).Handle(e)
	p.subPage.handle(e, out)
}

// take swaps the hands if the other one holds the weapon.
func (p *chooseWeapons) take(weapon sim.Weapon, out *game.Events) {
	if other := &p.Weapons[1-p.hand]; *other == weapon {
		*other = p.Weapons[p.hand]
	}
	p.Weapons[p.hand] = weapon
	p.save(out, game.Save{})
}

func (p *chooseWeapons) draw(c *ui.Canvas, _ float32) { p.contents(nil).Draw(c, game.Content) }

func (p *chooseWeapons) contents(out *game.Events) layout.Node {
	var hands []layout.Button
	for hand, label := range [...]words.ID{"adventure.hand.left", "adventure.hand.right"} {
		hands = append(hands, layout.Press(ui.Button{Label: label}.Chosen(hand == p.hand), func() { p.hand = hand }))
	}
	grid := layout.Grid{Columns: 3, Gap: ui.Gap}
	for i := range sim.Arsenal {
		if i < len(p.owned()) {
			grid.Cells = append(grid.Cells, p.tile(i, out))
		} else {
			grid.Cells = append(grid.Cells, lockedWeapon(stage.Order[i-len(p.Weapons)]))
		}
	}
	return game.Titled(weaponsButton.Label, weaponsButton.Icon, layout.Column(layout.Buttons(hands...), layout.Fill(grid)))
}

func (p *chooseWeapons) tile(index int, out *game.Events) layout.Node {
	weapon := sim.Arsenal[index]
	arm := view.Arms[weapon]
	color, ink := ui.Raised, ui.Text
	var held layout.Node
	if hand := slices.Index(p.Weapons[:], weapon); hand >= 0 {
		color, ink = arm.Color, ui.Night
		held = layout.Icon(view.Mice[hand], ink, 26)
	}
	name := layout.Words(arm.Name)
	cost := layout.Say(words.Phrase{ID: "adventure.sp", Count: weapon.Cost()}).In(ui.Label, ink).OneLine()
	role := layout.Words(arm.Role).In(ui.Small, ink)
	picture := layout.Column(layout.Picture(view.BestAt(weapon), ink, layout.Between(60, 81)), layout.Row(held, cost).Gap(4)).Gap(4)
	title := layout.Row(layout.Icon(arm.Icon, ink, 28), layout.Grow(name.In(ui.Body, ink).OneLine().As(""))).Gap(6)
	face := layout.Row(layout.Wide(layout.Exactly(108), picture), layout.Grow(layout.Column(title, role).Gap(2))).Gap(10)
	return layout.Tile{
		Target: draw.Target{Name: "weapon", Index: index}, Name: name, Color: color,
		Face: layout.Pad(12, 8, layout.Middle(face)), Do: func() { p.take(weapon, out) },
	}
}

// lockedWeapon says which stage gives a weapon.
func lockedWeapon(from stage.ID) layout.Node {
	where := layout.Computed(func(catalogue *words.Catalogue) string {
		return catalogue.Say(words.Phrase{ID: "adventure.weapon.from", Name: catalogue.Get(chapters[from].name)})
	})
	lines := layout.Column(layout.Picture(ui.IconLock, ui.Muted, layout.Between(28, 44)), where.In(ui.Small, ui.Muted).Centred())
	return layout.Panel(ui.Card, 20, 10, layout.Middle(lines.Gap(8)))
}
