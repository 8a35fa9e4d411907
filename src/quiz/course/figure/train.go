package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Train is an engine and up to six wagons, each with a number.
type Train struct {
	Numbers []int
	// Asked is the wagon that shows a question mark or, once there are Hops, stands out.
	Asked int
	// Hops, if set, has a label for each step from a wagon to the next, which may be empty for none.
	Hops []string
}

// Picture draws the train. It fits WideQuestion or, with Hops, WideWorking.
func (t Train) Picture() *quiz.Picture {
	const engine, tall = 122, 72
	top := float32(34)
	if t.Hops != nil {
		top = 66
	}
	room := min((WideQuestion.X-engine-4)/float32(len(t.Numbers)), 126)
	left, floor := (WideQuestion.X-engine-room*float32(len(t.Numbers)))/2, top+tall
	sheet := New(WideQuestion.X, floor+28)
	sheet.Add(draw.Line(4, floor+23, WideQuestion.X-4, floor+23).Stroke(Pen, Faint))
	sheet.Line(left+engine-20, floor-12, left+engine+room*float32(len(t.Numbers)-1)+20, floor-12)
	sheet.trainEngine(left, floor)
	longest := 1
	for _, n := range t.Numbers {
		longest = max(longest, len([]rune(kit.Numeral(n))))
	}
	var said []string
	for i, n := range t.Numbers {
		x, text, fill := left+engine+room*float32(i), kit.Numeral(n), [...]draw.Color{Blue, Violet}[i%2]
		if i == t.Asked && t.Hops == nil {
			text, fill = "?", Yellow
		} else if i == t.Asked {
			fill = Green
		}
		sheet.Add(draw.Rounded(x+5, top, room-10, tall, 14).Fill(fill))
		sheet.LabelIn(text, x+room/2, top+tall/2-3, min(48, 1.2*(room-10)/float32(longest)), Dark)
		sheet.trainWheel(x+room*0.27, floor+8, 12)
		sheet.trainWheel(x+room*0.73, floor+8, 12)
		if i < len(t.Hops) && t.Hops[i] != "" {
			sheet.hop(x+room/2+10, x+1.5*room-10, top-4, t.Hops[i])
		}
		said = append(said, text)
	}
	return sheet.Done(kit.Say("number.train", strings.Join(said, ", ")))
}

func (s *Sheet) trainWheel(x, y, radius float32) {
	s.Add(draw.Circle(x, y, radius+2).Fill(Dark), draw.Circle(x, y, radius-1).Fill(Cream), draw.Circle(x, y, radius/3).Fill(Dark))
}

func (s *Sheet) trainEngine(x, floor float32) {
	s.Add(
		draw.Circle(x+38, floor-88, 7).Fill(Faint), draw.Circle(x+52, floor-96, 9).Fill(Faint),
		draw.Line(22, -76, 42, -76, 38, -48, 26, -48).Place(1, x, floor).Blob(4, Orange),
		draw.Rounded(x+6, floor-52, 80, 52, 20).Fill(Red), draw.Rounded(x+64, floor-76, 50, 76, 8).Fill(Red),
		draw.Rounded(x+58, floor-82, 60, 11, 5).Fill(Orange), draw.Rounded(x+76, floor-63, 26, 24, 6).Fill(Cream),
		draw.Circle(x+27, floor-34, 8).Fill(Cream), draw.Circle(x+25, floor-34, 4.5).Fill(Dark),
		draw.Arc(x+20, floor-27, 13, 35, 125).Stroke(3, Dark),
	)
	s.trainWheel(x+44, floor+8, 12)
	s.trainWheel(x+90, floor+1, 19)
}

// Boxes draws the numbers in plain boxes, for those too old for a toy. It fits WideQuestion.
func (t Train) Boxes() *quiz.Picture {
	const tall, gap = 72, 16
	top := float32(4)
	if t.Hops != nil {
		top = 66
	}
	sheet, room := New(WideQuestion.X, top+tall+4), WideQuestion.X/float32(len(t.Numbers))
	var said []string
	for i, n := range t.Numbers {
		x, text, ink := room*float32(i), kit.Numeral(n), draw.Ink
		box := draw.Rounded(x+gap/2, top, room-gap, tall, 8)
		switch {
		case i != t.Asked:
			sheet.Shape(box, Blue.Fade(0.14))
		case t.Hops == nil:
			text, ink = "?", Dark
			sheet.Shape(box, Yellow)
		default:
			ink = Dark
			sheet.Shape(box, Green)
		}
		sheet.LabelIn(text, x+room/2, top+tall/2, 36, ink)
		if i < len(t.Hops) && t.Hops[i] != "" {
			sheet.hop(x+room/2+10, x+1.5*room-10, top-4, t.Hops[i])
		}
		said = append(said, text)
	}
	return sheet.Done(kit.Say("problems.boxes", strings.Join(said, ", ")))
}
