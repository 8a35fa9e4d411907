package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// Coins are play money, each worth 1, 2, 5 or 10 dollars.
type Coins []int

// coinPitch is the room that a coin takes, and coinRowScale how much larger coins are when they are all that is shown.
const coinPitch, coinRowScale = 100, 1.25

// Picture draws up to six coins in a row.
func (c Coins) Picture() *quiz.Picture { return c.row(128).Done(c.description()) }

// Counted draws the coins with the total so far under each.
func (c Coins) Counted() *quiz.Picture {
	sheet, total := c.row(168), 0
	for i, worth := range c {
		total += worth
		sheet.LabelIn(kit.Numeral(total), c.middle(i), 147, 32, Green)
	}
	return sheet.Done(c.description())
}

func (c Coins) width() float32 {
	return max(coinRowScale*coinPitch*float32(len(c)), CompactWorking.X+20)
}

func (c Coins) middle(index int) float32 {
	return c.width()/2 + coinRowScale*coinPitch*(float32(index)-float32(len(c)-1)/2)
}

func (c Coins) row(height float32) *Sheet {
	sheet := New(c.width(), height)
	for i, worth := range c {
		sheet.coin(worth, c.middle(i), 64, coinRowScale)
	}
	return sheet
}

func (c Coins) description() words.Phrase {
	worths := make([]string, len(c))
	for i, worth := range c {
		worths[i] = kit.Dollars(worth).String()
	}
	return kit.Say("measures.coins.picture", strings.Join(worths, ", "))
}

// coin gives each worth its own size, edge and metal.
func (s *Sheet) coin(worth int, x, y, scale float32) {
	silver := draw.Hex(0xD5DCEC)
	edge, inner, rim, face := draw.Circle(0, 0, 31), float32(25), Orange, Orange
	switch worth {
	case 2:
		edge, inner, rim, face = draw.Star(0, 0, 39, 35, 12), 29, silver, silver
	case 5:
		edge, inner, rim, face = draw.Circle(0, 0, 42), 34, Yellow, Yellow
	case 10:
		edge, inner, rim, face = draw.Circle(0, 0, 47), 34, silver, Yellow
	}
	s.Shape(edge.Place(scale, x, y), rim)
	s.Add(draw.Circle(x, y, scale*inner).Fill(face.Mix(Cream, 0.55)).Down(face), draw.Circle(x, y, scale*inner).Stroke(1.5, Dark.Fade(0.35)))
	s.LabelIn(kit.Dollars(worth).String(), x, y, 28*scale, Dark)
}

// ShopToy is something for sale.
type ShopToy int

// The toys, and their number.
const (
	ShopBall ShopToy = iota
	ShopBoat
	ShopKite
	ShopDrum
	ShopToys
)

// Name returns what the toy is called.
func (t ShopToy) Name() words.ID {
	return [...]words.ID{"measures.toy.ball", "measures.toy.boat", "measures.toy.kite", "measures.toy.drum"}[t]
}

// Sale is up to three toys with their prices, and the coins or the note that pay for them, if they are shown.
type Sale struct {
	Toys   []ShopToy
	Prices []kit.Value
	Paid   Coins
	// Note is a banknote's worth in dollars.
	Note int
}

// Picture draws the toys in a row, and then the coins in a purse.
func (s Sale) Picture() *quiz.Picture {
	const pitch, height, noteWidth = 128, 146, 196
	width := pitch * float32(len(s.Toys))
	if len(s.Paid) > 0 {
		width += 64 + coinPitch*float32(len(s.Paid))
	}
	if s.Note > 0 {
		width += 44 + noteWidth
	}
	left := max(CompactWorking.X+20-width, 0) / 2
	sheet := New(width+2*left, height)
	var told []words.Phrase
	for i, toy := range s.Toys {
		x := left + pitch*(float32(i)+0.5)
		sheet.shopToy(toy, x, 50)
		sheet.Shape(draw.Line(-58, 0, -43, -19, 56, -19, 56, 19, -43, 19).Place(1, x, 124), Cream)
		sheet.Add(draw.Circle(x-47, 124, 3).Fill(Dark))
		sheet.LabelIn(s.Prices[i].String(), x+7, 124, 26, Dark)
		told = append(told, kit.Say("measures.toy.price", toy.Name(), s.Prices[i]))
	}
	if len(s.Paid) > 0 {
		from := left + pitch*float32(len(s.Toys)) + 40
		purse := draw.Rounded(from, 20, coinPitch*float32(len(s.Paid))+20, 120, 28)
		sheet.Shape(draw.Circle(from+10+coinPitch*float32(len(s.Paid))/2, 13, 9), Yellow)
		sheet.Shape(purse, Violet)
		for i, worth := range s.Paid {
			sheet.coin(worth, from+10+coinPitch*(float32(i)+0.5), 80, 1)
		}
		told = append(told, s.Paid.description())
	}
	if s.Note > 0 {
		sheet.banknote(s.Note, draw.XYWH(left+width-noteWidth-4, 26, noteWidth, 100))
		told = append(told, kit.Say("measures.coins.note", kit.Dollars(s.Note)))
	}
	return sheet.Done(joinedWithSemicolons(told))
}

func (s *Sheet) banknote(worth int, box draw.Rect) {
	fill, centre := Blue, box.Centre()
	if worth > 20 {
		fill = Green
	}
	s.Shape(draw.Rounded(box.X, box.Y, box.W, box.H, 6), fill)
	s.Add(
		draw.Rounded(box.X+8, box.Y+8, box.W-16, box.H-16, 4).Stroke(2, Dark.Fade(0.45)),
		ovalPath(centre.X, centre.Y, 50, 33).Fill(Cream),
		draw.Star(box.X+28, centre.Y, 13, 6, 5).Fill(Cream), draw.Star(box.Right()-28, centre.Y, 13, 6, 5).Fill(Cream),
	)
	s.LabelIn(kit.Dollars(worth).String(), centre.X, centre.Y, 34, Dark)
}

func joinedWithSemicolons(parts []words.Phrase) words.Phrase {
	if len(parts) == 1 {
		return parts[0]
	}
	return kit.Say("measures.list", parts[0], joinedWithSemicolons(parts[1:]))
}

func (s *Sheet) shopToy(toy ShopToy, x, y float32) {
	part := func(fill draw.Color, path draw.Path) { s.Shape(path.Place(1, x, y), fill) }
	switch toy {
	case ShopBall:
		for i, fill := range [...]draw.Color{Red, Yellow, Blue, Red, Yellow, Blue} {
			part(fill, draw.Arc(0, 0, 42, float32(60*i+15), float32(60*i+75)).Then(draw.Line(0, 0)))
		}
		part(Cream, draw.Circle(0, 0, 9))
	case ShopBoat:
		part(Cream, draw.Line(2, -45, 40, 12, 2, 12))
		part(Yellow, draw.Line(-6, -30, -6, 12, -36, 12))
		part(Red, draw.Line(-48, 19, 48, 19, 32, 43, -32, 43))
	case ShopKite:
		s.Add(draw.Line(0, 30, 8, 42, 22, 36, 32, 44, 46, 38).Place(1, x, y).Stroke(Pen, Orange))
		for i, corner := range draw.Line(-32, -46, 32, -46, 32, 32, -32, 32) {
			part([...]draw.Color{Green, Violet}[i%2], draw.Line(0, -18, corner.X, -18, 0, corner.Y))
		}
	default:
		s.Add(draw.Line(-34, -42, -4, -20).Place(1, x, y).Stroke(5, Orange), draw.Line(34, -42, 4, -20).Place(1, x, y).Stroke(5, Orange))
		part(Blue, Box(-38, -10, 76, 46))
		s.Add(draw.Line(-38, -6, -19, 32, 0, -6, 19, 32, 38, -6).Place(1, x, y).Stroke(Pen, Dark))
		part(Red, draw.Rounded(-42, -16, 84, 11, 5))
		part(Red, draw.Rounded(-42, 31, 84, 11, 5))
	}
}
