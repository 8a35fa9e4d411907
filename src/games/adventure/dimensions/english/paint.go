package english

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/stage"
)

// rows calls paint about every so many metres along a floor.
func rows(c stage.Canvas, every float32, paint func(row int, along float32)) {
	_, length := c.Size()
	count := max(int(length/every), 1)
	for i := range count {
		paint(i, ((float32(i)+0.5)/float32(count)-0.5)*length)
	}
}

func paintLetter(c stage.Canvas, letter rune, middle point, height float32, color draw.Color) {
	eachStroke(letter, func(from, to point) {
		c.Line(color, strokeWidth*height, middle.Add(from.Mul(height)), middle.Add(to.Mul(height)))
	})
}

// paintBars makes a xylophone.
func paintBars(c stage.Canvas) {
	width, _ := c.Size()
	rows(c, 2, func(row int, along float32) {
		c.Rect(inTurn(rainbow, row), point{0, along}, width, 1.75)
		c.Rect(paper, point{1.3 - width/2, along}, 0.35, 0.35)
		c.Rect(paper, point{width/2 - 1.3, along}, 0.35, 0.35)
	})
}

// paintHopscotch is a child's drawing in crayon.
func paintHopscotch(c stage.Canvas) {
	const half = 1.4
	width, _ := c.Size()
	rows(c, 3.2, func(row int, along float32) {
		color, across := inTurn(rainbow, row), float32(row%2*2-1)*0.9
		c.Rect(color, point{across, along}, 2*half, 2*half)
		c.Rect(color.Mix(paper, 0.75), point{across, along}, 1.75*half, 1.75*half)
		paintLetter(c, 'A'+rune(row), point{across, along}, 1.6, color)
		edge := -across / 0.9 * (width/2 - 1.6)
		c.Line(inTurn(rainbow, row+2), 0.16, point{edge - 0.6, along - 1}, point{edge + 0.6, along - 0.5}, point{edge - 0.6, along}, point{edge + 0.6, along + 0.5}, point{edge - 0.6, along + 1})
	})
}

// paintDiamonds is a bookmark's embroidery.
func paintDiamonds(c stage.Canvas) {
	rows(c, 3, func(row int, along float32) {
		diamond := func(color draw.Color, size float32) {
			c.Fill(color, point{-size, along}, point{0, along + size}, point{size, along}, point{0, along - size})
		}
		diamond(butter, 1.4)
		diamond(inTurn([]draw.Color{teal, plum}, row), 0.8)
	})
}

// paintTicks marks a ruler.
func paintTicks(c stage.Canvas) {
	width, _ := c.Size()
	rows(c, 0.6, func(row int, along float32) {
		long := inTurn([]float32{2.4, 1.1, 1.1, 1.1, 1.1}, row)
		c.Rect(walnut, point{(long - width) / 2, along}, long, 0.12)
	})
}

// paintPractice is a blotter that someone has practised on.
func paintPractice(c stage.Canvas) {
	width, _ := c.Size()
	rng := c.Rand()
	rows(c, 4.3, func(row int, along float32) {
		c.Rect(coral, point{0, along - 1.3}, width, 0.1)
		for column := range int(width / 4) {
			at := point{4*float32(column) + 3 - width/2, along}
			paintLetter(c, 'A'+rune(5-row%6), at, kit.Between(rng, 1.7, 2.2), oak.Mix(butter, 0.4))
		}
	})
}
