package player

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/state"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/wardrobe"
)

// tileGap is what a layout.List leaves between its items.
const tileGap = 10

// grid is how many tiles are in view, and the font that their width allows.
type grid struct {
	columns, rows int
	font          draw.Font
}

var (
	// classGrids run from the largest tiles to the smallest in which a robot is easily known.
	classGrids = []grid{{5, 2, ui.Body}, {6, 3, ui.Body}, {8, 3, ui.Label}, {8, 4, ui.Label}, {9, 4, ui.Small}}
	// longGrid is for more than a class. It scrolls, and has each name beside its robot.
	longGrid = grid{5, 7, ui.Label}
)

func gridFor(count int) grid {
	for _, g := range classGrids {
		if count <= g.columns*g.rows {
			return g
		}
	}
	return longGrid
}

// robotTiles shows each player as their robot and their name. Its List holds blank buttons, since the
// arrows can scroll on to nothing else, and the faces are painted on those that come into view.
type robotTiles struct {
	layout.List
	picker  *picker
	players []school.Pupil
	grid    grid
}

var noIcon = ui.Icon()

func (p *picker) tiles(players []school.Pupil) layout.Node {
	catalogue, grid := p.screens.State.Words(), gridFor(len(players))
	list := p.names.ListOf(len(players), grid.columns, func(i int) layout.Node {
		player := players[i]
		button := ui.Button{Target: page.TargetOf(player), Text: state.LabelOf(player, catalogue), Icon: noIcon, IconOnly: true}
		return layout.Press(button.Chosen(p.isMarked(player)), func() { p.picked(player) })
	})
	return robotTiles{List: list, picker: p, players: players, grid: grid}
}

// Draw implements layout.Node.
func (t robotTiles) Draw(c *ui.Canvas, box draw.Rect) {
	height := float32(int(box.Cell(0, 1, t.grid.rows, tileGap).H))
	list, before := t.List, len(c.Regions)
	list.Item = func(i int) layout.Node {
		button, _ := t.Item(i).(layout.Button)
		return button.Tall(height)
	}
	list.Draw(c, box)
	var inView []school.ID
	for _, region := range c.Regions[before:] {
		index := slices.IndexFunc(t.players, func(p school.Pupil) bool { return page.TargetOf(p) == region.Target })
		if index >= 0 {
			t.drawFace(c, t.players[index], region)
			inView = append(inView, t.players[index].ID)
		}
	}
	t.picker.classmates.Want(inView)
}

func (t robotTiles) drawFace(c *ui.Canvas, player school.Pupil, button draw.Region) {
	const lip, lift = 6, 2 // as a button has them
	face, mood, ink := button.Box.Row(0, button.Box.H-lip), ui.Calm, ui.Text
	if c.Hover == button.Target {
		face = face.Move(0, -lift)
	}
	if c.Hover == button.Target || c.Focus == button.Target {
		mood = ui.Happy
	}
	if t.picker.isMarked(player) {
		ink = ui.Night
	}
	name := button.Text
	if t.picker.isNarrowed() && player.Tag != "" && player.Tag == player.Class {
		name = player.Name // their namesakes are in other classes
	}
	robotBox, nameBox, style := t.arrange(c, face, name)
	style.Color = ink
	outfit := wardrobe.OutfitOf(string(player.ID), t.picker.classmates.Options(player.ID))
	c.Art(outfit.Robot(mood), robotBox, ui.White)
	c.Say("", name, nameBox, style)
}

// arrange gives the robot all the room that the name leaves. Its hat may stand out above the tile.
func (t robotTiles) arrange(c *ui.Canvas, face draw.Rect, name string) (robotBox, nameBox draw.Rect, style ui.Style) {
	const margin, overhang, twoLines = 2, 8, 39
	if t.grid == longGrid {
		side := face.H + overhang
		return face.Column(0, side).Inset(0, -margin), face.After(side).Inset(margin, 0), ui.Style{Font: t.grid.font}
	}
	nameBox = face.Inset(margin, 0)
	height := t.grid.font.Size + 2*margin
	if c.LeastWidth(name, t.grid.font) > nameBox.W {
		height = twoLines
	}
	if c.WordWidth(name, t.grid.font) > nameBox.W {
		nameBox = face.Inset(-margin, 0) // better than breaking a long surname
	}
	robotBox = face.Row(-overhang, face.H-height+overhang)
	return robotBox, nameBox.Row(face.H-height-1, height), ui.Style{Font: t.grid.font, Align: ui.Centre}
}
