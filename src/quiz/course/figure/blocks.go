package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Blocks are base-ten blocks: violet flats, blue rods and green cubes, as a PlaceChart's columns are coloured.
type Blocks struct {
	Hundreds, Tens, Ones int
	// Crossed is how many of the last tens are taken away, and CrossedOnes how many of the ones.
	Crossed, CrossedOnes int
	// Counted writes the running count under the tens, and the number of ones under them. It needs no Hundreds.
	Counted bool
}

// BlocksOf returns the fewest blocks that make a number under 1000.
func BlocksOf(n int) Blocks { return Blocks{Hundreds: n / 100, Tens: n / 10 % 10, Ones: n % 10} }

// Picture draws the blocks. They fit CompactQuestion or, if Counted, CompactWorking; with Hundreds, WideQuestion.
func (b Blocks) Picture() *quiz.Picture {
	switch {
	case b.Hundreds > 0:
		return BlocksInRow("", b)
	case b.Counted:
		return blocksIn(CompactWorking, "", b)
	}
	return blocksIn(CompactQuestion, "", b)
}

// BlocksInRow draws some heaps of blocks with a sign between them, to fit WideQuestion.
func BlocksInRow(sign string, heaps ...Blocks) *quiz.Picture {
	return blocksIn(WideQuestion, sign, heaps...)
}

func blocksIn(room draw.Vec, sign string, heaps ...Blocks) *quiz.Picture {
	const signRoom, headroom = 96, 14
	cubes, height, signs := float32(0), room.Y, signRoom*float32(len(heaps)-1)
	for _, heap := range heaps {
		cubes += heap.width()
	}
	if heaps[0].Counted {
		height -= 32
	}
	cube := min((height-headroom)/10, (room.X-8-signs)/cubes)
	sheet := New(room.X, room.Y)
	x := (room.X - cubes*cube - signs) / 2
	var said []string
	for i, heap := range heaps {
		if i > 0 {
			sheet.LabelIn(sign, x-signRoom/2, height/2, 52, draw.Ink)
		}
		heap.draw(sheet, x, (height-10*cube+headroom)/2-2, cube)
		x += heap.width()*cube + signRoom
		said = append(said, strings.Repeat("100 ", heap.Hundreds)+strings.Repeat("10 ", heap.Tens-heap.Crossed)+
			strings.Repeat("(10 ×) ", heap.Crossed)+Beads(heap.Ones-heap.CrossedOnes)+strings.Repeat(" ×", heap.CrossedOnes))
	}
	return sheet.Done(kit.Say("number.blocks", strings.TrimSpace(strings.Join(said, " "+sign+" "))))
}

// The room that each block takes, and the gap before the ones, in cubes.
const blockFlatRoom, blockOneRoom, blockGap = 10.8, 1.8, 1.2

func (b Blocks) rodRoom() float32 {
	if b.Counted {
		return 2.4
	}
	return 2
}

func (b Blocks) width() float32 {
	return blockFlatRoom*float32(b.Hundreds) + b.rodRoom()*float32(b.Tens) + blockOneRoom*float32((b.Ones+4)/5) + blockGap
}

func (b Blocks) draw(s *Sheet, x, top, cube float32) {
	under := top + 10*cube + 19
	for range b.Hundreds {
		s.baseTenBlock(x, top, cube, 10, 10, Violet)
		x += blockFlatRoom * cube
	}
	for i := range b.Tens {
		middle := x + b.rodRoom()*cube/2
		s.baseTenBlock(middle-cube/2, top, cube, 1, 10, blockFill(Blue, i >= b.Tens-b.Crossed))
		if i >= b.Tens-b.Crossed {
			s.CrossOut(middle, top+5*cube, 2.2*cube)
		} else if b.Counted {
			s.Label(kit.Numeral(10*(i+1)), middle, under)
		}
		x += b.rodRoom() * cube
	}
	x += blockGap * cube
	for i := range b.Ones {
		left, y, isCrossed := x+blockOneRoom*cube*float32(i/5), top+cube*(9-blockOneRoom*float32(i%5)), i >= b.Ones-b.CrossedOnes
		s.baseTenBlock(left, y, cube, 1, 1, blockFill(Green, isCrossed))
		if isCrossed {
			s.CrossOut(left+cube/2, y+cube/2, 1.2*cube)
		}
	}
	if b.Counted && b.Ones > 0 {
		s.LabelIn("+"+kit.Numeral(b.Ones), x+cube+4, under, LabelSize, draw.Ink)
	}
}

func blockFill(fill draw.Color, isCrossed bool) draw.Color {
	if isCrossed {
		return draw.Hex(0x7880A0)
	}
	return fill
}

func (s *Sheet) baseTenBlock(x, y, cube float32, across, down int, fill draw.Color) {
	w, h, edge := cube*float32(across), cube*float32(down), fill.Mix(Dark, 0.6)
	s.Add(Box(x, y, w, h).Fill(fill))
	for i := 1; i < across; i++ {
		s.Add(draw.Line(x+cube*float32(i), y, x+cube*float32(i), y+h).Stroke(1, edge))
	}
	for i := 1; i < down; i++ {
		s.Add(draw.Line(x, y+cube*float32(i), x+w, y+cube*float32(i)).Stroke(1.2, edge))
	}
	s.Add(Box(x, y, w, h).Stroke(1.5, edge))
}
