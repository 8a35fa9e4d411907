package lesson

import (
	"cmp"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// card is the picture of a lesson: the controls on the left, and what they do on the right.
type card struct {
	name, advice words.ID
	// keys are by their usual names. With several they are pressed in turn, unless they are a chord.
	keys    []string
	isChord bool
	// mouse, if set, does the same as the keys.
	mouse *draw.Art
	deed  *draw.Art
}

var cards = [...]card{
	Walk:         {name: "lesson.walk", advice: "lesson.walk.advice", keys: []string{"W", "A", "S", "D"}, deed: walking},
	Look:         {name: "lesson.look", advice: "lesson.look.advice", keys: []string{"←", "→"}, mouse: mouse, deed: eye},
	Run:          {name: "lesson.run", advice: "lesson.run.advice", keys: []string{"Shift", "W"}, isChord: true, deed: running},
	Jump:         {name: "lesson.jump", advice: "lesson.jump.advice", keys: []string{"Space"}, deed: jumping},
	Fire:         {name: "lesson.fire", advice: "lesson.fire.advice", keys: []string{"J"}, mouse: leftClick},
	SecondWeapon: {name: "lesson.second", advice: "lesson.second.advice", keys: []string{"K"}, mouse: rightClick},
	Overpower:    {name: "adventure.overpower", advice: "lesson.overpower.advice", keys: []string{"B"}, deed: view.IconShield},
}

const (
	// The card is at the left, below the HUD, where it hides neither the way nor the landmark.
	cardLeft, cardTop         = 12, 204
	cardWidth, cardHeight     = 320, 112
	deedWidth                 = 120
	keySize, keyGap, keyDepth = 44, 5, 6
	// A key is shown pressed for half of each beat.
	beat     = game.Second
	tickTime = 3 * game.Second / 2
)

// DrawOverlay implements view.Overlay. It leaves the box to the banner.
func (l *lesson) DrawOverlay(c *ui.Canvas, w *sim.World, _ draw.Rect) bool {
	const fadeTime = game.Second / 5
	opacity := w.SinceEntering.Progress(1, fadeTime)
	if l.area.IsDone {
		opacity = 1 - (w.Now-l.area.DoneAt-tickTime).Progress(0, fadeTime)
	}
	if opacity == 0 || w.IsHeld() {
		return false
	}
	before := c.Fade(opacity)
	plate := draw.XYWH(cardLeft, cardTop, cardWidth, cardHeight)
	style := view.Plate
	if l.area.IsDone {
		style.Edge, style.EdgeWidth = ui.Green, 5
	}
	c.Box(plate, style)
	l.drawControls(c, w, plate.Column(8, cardWidth-deedWidth-8))
	l.drawDeed(c, w, plate.After(cardWidth-deedWidth).Inset(4, 8))
	c.Restore(before)
	return false
}

func (l *lesson) drawDeed(c *ui.Canvas, w *sim.World, box draw.Rect) {
	const size = 54
	picture := draw.Around(box.Row(0, size).Centre(), size, size)
	icon, fill := cards[l.kind].deed, ui.Accent
	switch {
	case l.area.IsDone:
		icon, fill = ui.IconTick, ui.Green
	case l.fires():
		arm := view.Arms[w.Weapons[l.hand()]]
		icon, fill = arm.Icon, arm.Color
	}
	c.Box(picture, ui.Flat(fill, size/2))
	c.Art(icon, picture.Inset(9, 9), ui.Night)
	c.Fitted(draw.RoleText, c.Words.Get(cards[l.kind].name), box.Row(size+1, 32), ui.In(ui.Label, ui.Text, ui.Centre))
	bar := box.Row(box.H-8, 8).Inset(14, 0)
	c.Box(bar, ui.Flat(ui.Raised, 4))
	c.BoxPart(bar, ui.Flat(ui.Green, 4), min(l.learned, 1))
}

// nameOf returns the key that the player has in place of a usual one, as Canvas.KeyHint does.
func nameOf(c *ui.Canvas, key string) string { return cmp.Or(c.KeyNames[key], key) }

func keyWidth(c *ui.Canvas, key string, most float32) float32 {
	const spaceBar = 160
	if nameOf(c, key) == "Space" {
		return min(spaceBar, most)
	}
	return min(max(c.Width(nameOf(c, key), ui.Label)+20, keySize), most)
}

func (l *lesson) drawControls(c *ui.Canvas, w *sim.World, box draw.Rect) {
	const mouseRoom, signRoom = 66, 30
	picture := &cards[l.kind]
	isDown := w.Now%beat < beat/2 || c.Calm || l.area.IsDone
	keys, turn := picture.keys, int(w.Now/beat)%len(picture.keys)
	if picture.mouse != nil {
		l.drawMouse(c, w, box.Column(0, mouseRoom), isDown)
		c.Text(c.Words.Get("lesson.or"), box.Column(mouseRoom, signRoom), ui.In(ui.Label, ui.Muted, ui.Centre))
		box = box.After(mouseRoom + signRoom)
	}
	if l.kind == Walk { // the first key is above the other three
		drawKey(c, keys[0], draw.Around(box.Centre(), keyWidth(c, keys[0], box.W), keySize).Move(0, -(keySize+keyGap)/2), isDown && turn == 0)
		keys, turn, box = keys[1:], turn-1, box.Move(0, (keySize+keyGap)/2)
	}
	gap := float32(keyGap)
	if picture.isChord {
		gap = signRoom
	}
	most, width := (box.W+gap)/float32(len(keys))-gap, -gap
	for _, key := range keys {
		width += keyWidth(c, key, most) + gap
	}
	row := draw.Around(box.Centre(), width, keySize)
	for i, key := range keys {
		keycap := row.Column(0, keyWidth(c, key, most))
		drawKey(c, key, keycap, isDown && (i == turn || picture.isChord))
		if picture.isChord && i > 0 {
			c.Art(ui.IconPlus, row.Column(-gap, gap).Inset(4, 0), ui.Text)
		}
		row = row.After(keycap.W + gap)
	}
}

func drawKey(c *ui.Canvas, key string, box draw.Rect, isDown bool) {
	top, color := box.Row(0, box.H-keyDepth), ui.Cream
	if isDown {
		top, color = top.Move(0, keyDepth-2), ui.Accent
	}
	c.Box(box.Row(keyDepth, box.H-keyDepth), ui.Flat(model.Steel, 8))
	c.Box(top, ui.Flat(color, 8))
	c.Fitted(draw.RoleText, nameOf(c, key), top.Inset(3, 0), ui.In(ui.Label, ui.Night, ui.Centre))
}

func (l *lesson) drawMouse(c *ui.Canvas, w *sim.World, box draw.Rect, isDown bool) {
	const slide = 9
	art, place := mouse, draw.Around(box.Centre(), 46, 69)
	if isDown {
		art = cards[l.kind].mouse
	}
	if l.kind == Look {
		c.Art(sideways, draw.Around(box.Centre(), 66, 11).Move(0, 38), ui.Accent)
		place = place.Move(0, -7)
	}
	if l.kind == Look && !c.Calm {
		place = place.Move(slide*model.Wave(w.Seconds()/2), 0)
	}
	c.Art(art, place, ui.White)
}
