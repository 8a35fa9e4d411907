package figure

import (
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// FactorPairs draws a number's factors in a row, smallest first, with an arch over each pair. One may be marked.
func FactorPairs(factors []int, marked int) *quiz.Picture {
	const base, tallest = 118, 110
	pitch := min(880/float32(len(factors)), 110)
	width := max(pitch*float32(len(factors)), 460)
	sheet := New(width, WideWorking.Y)
	colours := [...]draw.Color{Red, Orange, Yellow, Green, Blue, Violet}
	pairs := (len(factors) + 1) / 2
	x := func(i int) float32 { return width/2 + pitch*(float32(i)-float32(len(factors)-1)/2) }
	for i := range pairs {
		reach := max(width/2-x(i), 10)
		rise := tallest * float32(pairs-i) / float32(pairs)
		arch := draw.Arc(0, 0, 1, 180, 360)
		for n, point := range arch {
			arch[n] = draw.Vec{X: width/2 + point.X*reach, Y: base + point.Y*rise}
		}
		sheet.Add(arch.Stroke(6, colours[i%len(colours)]))
	}
	for i, factor := range factors {
		sheet.numberTile(kit.Numeral(factor), x(i), base+29, 60, factor == marked)
	}
	return sheet.Done(kit.Say("times.figure.pairs", numeralList(factors)))
}

// numberTile writes a number, on a green tile if it is marked.
func (s *Sheet) numberTile(text string, x, y, width float32, isMarked bool) {
	colour := draw.Ink
	if isMarked {
		s.Shape(draw.Rounded(x-width/2, y-20, width, 40, 12), Green)
		colour = Dark
	}
	s.LabelIn(text, x, y, 26, colour)
}

func numeralList(numbers []int) string {
	written := make([]string, len(numbers))
	for i, n := range numbers {
		written[i] = kit.Numeral(n)
	}
	return strings.Join(written, ", ")
}

// SharedLists draws two lists of up to twelve numbers, each after its heading. What is in both is ringed
// and joined, and one such number is marked.
func SharedLists(headings [2]int, lists [2][]int, marked int) *quiz.Picture {
	const left, pitch, tile = 96, 66, 58
	sheet := New(max(left+pitch*float32(max(len(lists[0]), len(lists[1])))+4, 460), 150)
	x := func(i int) float32 { return left + pitch*(float32(i)+0.5) }
	for row, list := range lists {
		y := 28 + 94*float32(row)
		sheet.Add(draw.Rounded(4, y-24, 72, 48, 10).Fill([...]draw.Color{Blue, Yellow}[row]))
		sheet.LabelIn(kit.Numeral(headings[row]), 40, y, 28, Dark)
		for i, n := range list {
			other := slices.Index(lists[1-row], n)
			if other >= 0 && n != marked {
				sheet.Shape(draw.Rounded(x(i)-tile/2, y-20, tile, 40, 12), draw.Color{})
			}
			if other >= 0 && row == 0 {
				sheet.Add(draw.Line(x(i), y+22, x(other), y+72).Stroke(Pen, Orange))
			}
			sheet.numberTile(kit.Numeral(n), x(i), y, tile, n == marked)
		}
	}
	return sheet.Done(kit.Say("times.figure.lists", numeralList(lists[0]), numeralList(lists[1])))
}

// PrimeStrip draws up to nine numbers from first. Each that has a product written under it is crossed off.
func PrimeStrip(first int, products []string) *quiz.Picture {
	const pitch = 98
	sheet := New(pitch*float32(len(products)), 112)
	for i, product := range products {
		x := pitch * (float32(i) + 0.5)
		if product == "" {
			sheet.Shape(draw.Circle(x, 38, 33), Green)
			sheet.LabelIn(kit.Numeral(first+i), x, 38, 30, Dark)
			continue
		}
		sheet.Add(draw.Line(x-26, 62, x+26, 14).Stroke(Pen, Red))
		sheet.LabelIn(kit.Numeral(first+i), x, 38, 30, draw.Ink)
		sheet.LabelIn(product, x, 92, 20, draw.Ink)
	}
	return sheet.Done(kit.Say("times.figure.primes", first, first+len(products)-1))
}

// FunnelRow is one line of a sum that is being worked out. Its tokens From to To are done next.
type FunnelRow struct {
	Tokens   []string
	From, To int
}

// Funnel draws a sum line by line, with the part that is done next on a tile that leads to its result.
func Funnel(rows []FunnelRow) *quiz.Picture {
	const pitch, half = 76, 22
	sheet := New(CompactWorking.X, pitch*float32(len(rows)-1)+2*half+8)
	var from draw.Vec
	for r, row := range rows {
		edges, y := funnelEdges(row.Tokens), half+4+pitch*float32(r)
		if r > 0 {
			result := rows[r-1].From
			sheet.Add(draw.Line(from.X, from.Y, (edges[result]+edges[result+1])/2, y-half-2).Stroke(Pen, Orange))
		}
		fill := Yellow
		if r == len(rows)-1 {
			fill = Green
		}
		sheet.Add(draw.Rounded(edges[row.From]-2, y-half, edges[row.To+1]-edges[row.From]+4, 2*half, 10).Fill(fill))
		for i, token := range row.Tokens {
			colour := draw.Ink
			if i >= row.From && i <= row.To {
				colour = Dark
			}
			sheet.LabelIn(token, (edges[i]+edges[i+1])/2, y, 32, colour)
		}
		from = draw.Vec{X: (edges[row.From] + edges[row.To+1]) / 2, Y: y + half + 2}
	}
	return sheet.Done(kit.Say("times.figure.funnel", strings.Join(rows[0].Tokens, " ")))
}

// funnelEdges returns where each token of a centred line starts, and where the last ends.
func funnelEdges(tokens []string) []float32 {
	edges := []float32{0}
	for i, token := range tokens {
		width := 20 + 21*float32(len([]rune(token)))
		if token == "(" || token == ")" {
			width = 20
		}
		edges = append(edges, edges[i]+width)
	}
	shift := (CompactWorking.X - edges[len(tokens)]) / 2
	for i := range edges {
		edges[i] += shift
	}
	return edges
}
