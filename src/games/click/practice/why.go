package practice

import (
	"compuclick/src/draw"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// drawWhy shows how a sum that the course does not have comes out: along a number line, or step by step.
func drawWhy(c *ui.Canvas, sum bank.Sum, box draw.Rect) {
	if sum.Then == "" && (sum.Op == bank.Plus || sum.Op == bank.Minus) {
		drawNumberLine(c, sum, box)
		return
	}
	rule, steps := stepsOf(sum)
	c.Text(c.Words.Get(rule), box.Row(8, 44), ui.In(ui.Body, ui.Cream, ui.Centre))
	for i, step := range steps {
		line := box.Row(68+float32(i)*72, 60).Inset(280, 0)
		c.Box(line, ui.Flat(ui.Raised, 16))
		c.Box(line.Column(10, 40).Inset(0, 10), ui.Flat(ui.Accent, 20))
		c.Write(bank.Numeral(i+1), line.Column(10, 40), ui.In(ui.Label, ui.Night, ui.Centre))
		c.Text(step.Solved(), line.After(60), ui.In(ui.Title, ui.Text, ui.Centre))
	}
}

// stepsOf breaks up a sum that has no picture.
func stepsOf(sum bank.Sum) (rule words.ID, steps []bank.Sum) {
	switch large, small := max(sum.A, sum.B), min(sum.A, sum.B); {
	case sum.Then != "":
		done, left := sum.Step()
		if (sum.Op == bank.Times) == (sum.Then == bank.Times) {
			return "click.why.along", []bank.Sum{done, left}
		}
		return "click.why.order", []bank.Sum{done, left}
	case sum.A < 0:
		return "click.why.negative", []bank.Sum{{A: -sum.A, B: sum.B, Op: sum.Op}, sum}
	case sum.Op == bank.Divide:
		return "click.why.undo", []bank.Sum{{A: sum.Value(), B: sum.B, Op: bank.Times}, sum}
	case small == 0:
		return "click.why.zero", []bank.Sum{sum}
	case small == 1:
		return "click.why.one", []bank.Sum{sum}
	default:
		ones := large % 10
		if ones == 0 {
			ones = 10
		}
		tens, rest := bank.Sum{A: large - ones, B: small, Op: bank.Times}, bank.Sum{A: ones, B: small, Op: bank.Times}
		return "click.why.split", []bank.Sum{tens, rest, {A: tens.Value(), B: rest.Value(), Op: bank.Plus}}
	}
}

// hopsOf returns the stops on the way from a sum's first number to its answer: the hundreds and
// the tens in one hop each, and then the ones, by way of the next ten.
func hopsOf(sum bank.Sum) []int {
	way := 1
	if sum.Op == bank.Minus {
		way = -1
	}
	stops := []int{sum.A}
	hop := func(by int) {
		if by > 0 {
			stops = append(stops, stops[len(stops)-1]+way*by)
		}
	}
	hop(sum.B / 100 * 100)
	hop(sum.B % 100 / 10 * 10)
	ones := sum.B % 10
	toTen := min(((-way*stops[len(stops)-1])%10+10)%10, ones)
	hop(toTen)
	hop(ones - toTen)
	return stops
}

var hopArt = &draw.Art{W: 200, H: 72, Layers: []draw.Layer{draw.Arc(100, 112, 104, 202, 338).Stroke(6, draw.Ink)}}

func drawNumberLine(c *ui.Canvas, sum bank.Sum, box draw.Rect) {
	const hopWidth = 220
	stops, caption := hopsOf(sum), words.Phrase{ID: "click.why.on", Name: bank.Numeral(sum.A), Count: sum.B}
	way := float32(1)
	if sum.Op == bank.Minus {
		way, caption.ID = -1, "click.why.back"
	}
	c.Text(c.Words.Say(caption), box.Row(8, 44), ui.In(ui.Body, ui.Cream, ui.Centre))
	line := box.Row(196, 6).Inset(60, 0)
	c.Box(line, ui.Flat(ui.Muted, 3))
	for i, stop := range stops {
		at := line.Centre().Add(draw.Vec{X: way * hopWidth * (float32(i) - float32(len(stops)-1)/2)})
		color := ui.Text
		if i == len(stops)-1 {
			color = ui.Green
		}
		if i > 0 {
			arc, by := draw.Around(at.Add(draw.Vec{X: -way * hopWidth / 2, Y: -44}), hopWidth, 80), stop-stops[i-1]
			c.Art(hopArt, arc, ui.Accent)
			c.Text(string(sum.Op)+" "+bank.Numeral(max(by, -by)), arc.Row(-38, 40), ui.In(ui.Body, ui.Accent, ui.Centre))
		}
		c.Box(draw.Around(at, 26, 26), ui.Flat(color, 13))
		c.Text(bank.Numeral(stop), draw.Around(at.Add(draw.Vec{Y: 50}), 180, 50), ui.In(ui.Title, color, ui.Centre))
	}
}
