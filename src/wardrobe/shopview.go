package wardrobe

import (
	"math"
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// The room is on the left, with the main button under it, and the things are on the right.
var (
	roomBox    = draw.XYWH(48, 96, 440, 456)
	modelBox   = draw.XYWH(108, 190, 320, 320)
	nameBox    = draw.XYWH(68, 510, 400, 36)
	mainBox    = draw.XYWH(48, 566, 440, 78)
	balanceBox = draw.XYWH(1032, 24, 200, 56)
	tabsBox    = draw.XYWH(512, 96, 720, 78)
	thingsBox  = draw.XYWH(512, 192, 720, 452)
)

// ShopIcon is the picture for a button that leads to the shop.
var ShopIcon = ui.Icon(
	draw.Line(4.5, 9, 19.5, 9, 20.5, 21, 3.5, 21).Blob(2, draw.Ink),
	draw.Line(8, 9).Then(draw.Arc(12, 6.5, 4, 180, 360)).Then(draw.Line(16, 9)).Stroke(2.2, draw.Ink),
)

// Draw paints the shop.
func (s *Shop) Draw(c *ui.Canvas, between float32) {
	game.DrawHeading(c, "shop.title", ShopIcon)
	c.Box(balanceBox, draw.Box{Radius: 28, Top: ui.Panel, Bottom: ui.Panel, Edge: ui.Accent, EdgeWidth: 3})
	drawBits(c, s.balance(), balanceBox.Inset(16, 6), ui.Title, ui.Accent)
	c.Describe(draw.Region{Role: draw.RoleScore, Text: strconv.Itoa(int(s.balance())), Box: balanceBox})
	s.drawRoom(c, between)
	s.drawMainButton(c)
	s.drawTabs(c)
	s.drawThings(c)
	s.sparks.Draw(c, between)
}

// drawBits draws a coin and an amount, in the middle of a box.
func drawBits(c *ui.Canvas, amount Bits, box draw.Rect, font draw.Font, color draw.Color) {
	const gap = 6
	text := strconv.Itoa(int(amount))
	box = draw.Around(box.Centre(), min(box.H+gap+c.Width(text, font)+1, box.W), box.H)
	c.Art(Coin, box.Column(0, box.H), ui.White)
	c.Write(text, box.After(box.H+gap), ui.In(font, color, ui.Left))
}

func (s *Shop) drawRoom(c *ui.Canvas, between float32) {
	c.Art(room(), roomBox, ui.White)
	s.drawShelf(c)
	mood := ui.Calm
	if s.sinceCheer < cheerTime {
		mood = ui.Happy
	}
	model, name := s.outfit().Robot(mood), words.ID("shop.robot")
	if tabs[s.tab].first.isMartins() {
		model, name = s.martin().picture(), "shop.martin"
	}
	box := modelBox
	if s.sinceChange < hopTime && !c.Calm {
		const height = 14
		box.Y -= height * float32(math.Sin(math.Pi*(float64(s.sinceChange)+float64(between))/float64(hopTime)))
	}
	if tabs[s.tab].first == sparkSlot {
		drawHalo(c, s.outfit().Sparks())
	}
	c.Art(model, box, ui.White)
	c.Describe(draw.Region{Role: draw.RolePicture, Text: c.Words.Get(name), Box: modelBox})
	name = tabs[s.tab].name
	if s.chosen != nil {
		name = s.chosen.name()
	}
	c.Text(c.Words.Get(name), nameBox, ui.In(ui.Body, ui.Text, ui.Centre))
}

// drawHalo shows the robot's sparks standing still, which is all that a player with less motion sees of them.
func drawHalo(c *ui.Canvas, colors []draw.Color) {
	const count, radius = 18, 178
	for i := range count {
		size := float32(24 + 14*(i%2))
		at := modelBox.Centre().Add(draw.Polar(radius, 2*math.Pi*float32(i)/count))
		if at.Y > modelBox.Y+100 && at.Y < modelBox.Bottom()-40 { // clear of the shelves and the floor
			c.Art(ui.IconStar, draw.Around(at, size, size), colors[i%len(colors)])
		}
	}
}

// drawShelf shows a trace of each keepsake that is still to be had.
func (s *Shop) drawShelf(c *ui.Canvas) {
	for _, t := range things {
		if t.slot != shelfSlot {
			continue
		}
		box := shelfPlace(t.number-1).Move(roomBox.X, roomBox.Y)
		opacity := float32(0.16)
		if t.isOwned(s.options) || t == s.chosen {
			opacity = 1
		}
		before := c.Fade(opacity)
		art := t.picture()
		height := min(box.H, box.W*art.H/art.W)
		c.Art(art, box.Row(box.H-height, height), ui.White)
		c.Restore(before)
	}
}

func (s *Shop) drawMainButton(c *ui.Canvas) {
	switch s.offer() {
	case noOffer:
		c.Box(mainBox, ui.Flat(ui.Panel, 16))
		c.Text(c.Words.Get("shop.pick"), mainBox.Inset(ui.Gap, 8), ui.In(ui.Body, ui.Muted, ui.Centre))
	case offerBuy:
		label := c.Words.Get("shop.buy")
		face := c.Pressable(mainTarget, label, mainBox, ui.Green).Inset(28, 14)
		c.Art(ShopIcon, face.Column(0, face.H), ui.Night)
		c.Write(label, face.Column(face.H+12, 170), ui.In(ui.Title, ui.Night, ui.Left))
		drawBits(c, s.chosen.price, face.After(face.W-140), ui.Title, ui.Night)
	case offerSave:
		s.drawSavings(c)
	case offerWear:
		c.Button(ui.Button{Target: mainTarget, Label: "shop.wear", Icon: ui.IconTick, Color: ui.Blue}, mainBox)
	case offerTakeOff:
		c.Button(ui.Button{Target: mainTarget, Label: "shop.put-away", Icon: ui.IconCross}, mainBox)
	case offerKept:
		c.Badge(draw.RoleText, ui.IconTick, c.Words.Get("shop.kept"), mainBox.Inset(0, 16), ui.Green)
	}
}

// drawSavings shows how near the price is, as a bar for a child who cannot read.
func (s *Shop) drawSavings(c *ui.Canvas) {
	const thickness = 18
	balance, price := s.balance(), s.chosen.price
	c.Box(mainBox, ui.Flat(ui.Panel, 16))
	inside := mainBox.Inset(20, 10)
	c.Art(ui.IconLock, inside.Column(0, 40), ui.Muted)
	inside = inside.After(56)
	c.Text(c.Words.Say(words.Phrase{ID: "shop.more", Count: int(price - balance)}), inside.Row(0, 32), ui.In(ui.Body, ui.Text, ui.Left))
	bar := inside.Row(38, thickness)
	c.Box(bar, ui.Flat(ui.Night, thickness/2))
	c.BoxPart(bar, ui.Flat(ui.Accent, thickness/2), float32(balance)/float32(price))
}

func (s *Shop) drawTabs(c *ui.Canvas) {
	for i, t := range tabs {
		box, color := tabsBox.Cell(i, len(tabs), 1, 10), ui.Raised
		if i == s.tab {
			color = ui.Accent
			c.Art(ui.IconLater, draw.Around(draw.Vec{X: box.Centre().X, Y: box.Bottom() + 8}, 24, 24), ui.Accent)
		}
		face := c.Pressable(tabTarget.Nth(i), c.Words.Get(t.name), box, color)
		c.Art(t.sign(), face.Inset(7, 8), ui.White)
	}
}

func (s *Shop) drawThings(c *ui.Canvas) {
	const columns, gap = 4, 12
	count := 0
	for _, t := range things {
		if tabs[s.tab].holds(t) {
			count++
		}
	}
	place, rows, balance := 0, (count+columns-1)/columns, s.balance()
	for i, t := range things {
		if tabs[s.tab].holds(t) {
			s.drawThing(c, thingTarget.Nth(i), t, thingsBox.Cell(place, columns, rows, gap), balance)
			place++
		}
	}
}

func (s *Shop) drawThing(c *ui.Canvas, target draw.Target, t *thing, box draw.Rect, balance Bits) {
	const tagWidth, tagHeight = 112, 32
	color := ui.Raised
	if t == s.chosen {
		color = color.Mix(ui.Blue, 0.25)
	}
	face := c.Pressable(target, c.Words.Get(t.name()), box, color).Inset(14, 7)
	if t == s.chosen {
		c.Box(box.Inset(-2, -3), draw.Box{Radius: 18, Edge: ui.Accent, EdgeWidth: 5})
	}
	c.Art(t.picture(), face.Row(0, face.H-tagHeight).Inset(0, 3), ui.White)
	tag := draw.Around(face.Row(face.H-tagHeight, tagHeight).Centre(), tagWidth, tagHeight)
	switch {
	case s.isInUse(t):
		c.Box(tag, ui.Flat(ui.Green, tagHeight/2))
		c.Art(ui.IconTick, tag.Inset(4, 4), ui.Night)
	case t.isOwned(s.options):
		c.Art(ui.IconTick, tag.Inset(4, 4), ui.Text)
	case t.price <= balance:
		c.Box(tag, ui.Flat(ui.Cream, tagHeight/2))
		drawBits(c, t.price, tag.Inset(6, 3), ui.Body, ui.Night)
	default:
		c.Box(tag, ui.Flat(ui.Panel, tagHeight/2))
		drawBits(c, t.price, tag.Inset(6, 3), ui.Body, ui.Muted)
		c.Art(ui.IconLock, draw.XYWH(face.Right()-14, face.Y, 20, 20), ui.Muted)
	}
}
