package ui

import (
	"compuclick/src/draw"
	"compuclick/src/formula"
)

// Formula typesets mathematics in the middle of a box, as large as fits up to the font's size.
func (c *Canvas) Formula(f *formula.Formula, box draw.Rect, font draw.Font, color draw.Color) {
	setter := typesetter{canvas: c, color: color}
	size := font.Size
	extent := setter.set(f, draw.Vec{}, size)
	for size > smallestText && (extent.width > box.W || extent.above+extent.below > box.H) {
		size -= 2
		extent = setter.set(f, draw.Vec{}, size)
	}
	setter.drawing = true
	setter.set(f, box.Centre().Add(draw.Vec{X: -extent.width / 2, Y: (extent.above - extent.below) / 2}), size)
}

// extent is the room that a formula takes, from the axis that its fraction bars lie on.
type extent struct{ width, above, below float32 }

// typesetter measures a formula and, once drawing is set, draws it by the same steps.
type typesetter struct {
	canvas  *Canvas
	color   draw.Color
	drawing bool
}

var (
	integralSign = &draw.Art{W: 24, H: 72, Layers: []draw.Layer{
		draw.Arc(18, 8, 5, 310, 185).Then(draw.Arc(6, 64, 5, 5, 130)).Stroke(4.4, draw.Ink),
	}}
	rootSign = &draw.Art{W: 14, H: 24, Layers: []draw.Layer{
		draw.Line(1.2, 14, 3.5, 12.5, 7.5, 22.5, 12.8, 1.2).Stroke(2.2, draw.Ink),
	}}
	slopeSign = formula.Over(formula.Sym("d"), formula.Sym("dx"))
)

// set lays f out rightward from a point on its axis.
func (t typesetter) set(f *formula.Formula, at draw.Vec, size float32) extent {
	line := mathsLine{typesetter: t, start: at}
	script := max(float32(int(size*0.31)*2), smallestText)
	switch {
	case f.Flat:
		line.text(f.Text, 0, size)
	case f == formula.Blank:
		line.blank(size)
	case f.Kind == formula.Row:
		for _, part := range f.Parts {
			line.add(part, 0, size)
		}
	case f.Kind == formula.Brackets:
		line.bracketed(f.Parts[0], size)
	case f.Kind == formula.Fraction:
		line.fraction(f.Parts[0], f.Parts[1], size)
	case f.Kind == formula.Power:
		line.add(f.Parts[0], 0, size)
		line.add(f.Parts[1], -0.36*size, script)
	case f.Kind == formula.Root:
		line.art(rootSign, -0.08*size, 1.04*size)
		line.rule(-0.04*size, -0.555*size, t.measure(f.Parts[0], size).width+0.06*size, 0.09*size)
		line.add(f.Parts[0], 0, size)
	case f.Kind == formula.Derivative:
		line.add(slopeSign, 0, size)
		line.add(f.Parts[0], 0, size)
		line.rule(0.1*size, 0, 0.07*size, 1.7*size)
		line.width += 0.35 * size
		line.text("x = ", 0.55*size, script)
		line.add(f.Parts[1], 0.55*size, script)
	case f.Kind == formula.Integral:
		line.art(integralSign, 0, 1.9*size)
		line.stack(f.Parts[2], -0.7*size, f.Parts[1], 0.7*size, script)
		line.width += 0.15 * size
		line.add(f.Parts[0], 0, size)
		line.text(" dx", 0, size)
	case f.Kind == formula.Limit:
		line.limit(f.Parts[1], size, script)
		line.add(f.Parts[0], 0, size)
	}
	return line.extent
}

func (t typesetter) measure(f *formula.Formula, size float32) extent {
	t.drawing = false
	return t.set(f, draw.Vec{}, size)
}

// mathsLine sets pieces one after another, each dropped below the axis by its own amount.
type mathsLine struct {
	typesetter
	extent
	start draw.Vec
}

func (l *mathsLine) pen(dx, drop float32) draw.Vec {
	return l.start.Add(draw.Vec{X: l.width + dx, Y: drop})
}

func (l *mathsLine) grow(piece extent, drop float32) {
	l.width += piece.width
	l.above, l.below = max(l.above, piece.above-drop), max(l.below, piece.below+drop)
}

func (l *mathsLine) add(f *formula.Formula, drop, size float32) {
	l.grow(l.set(f, l.pen(0, drop), size), drop)
}

func (l *mathsLine) text(text string, drop, size float32) {
	font := l.canvas.inScript(draw.Font{Size: size, Bold: true})
	if l.drawing {
		l.canvas.Glyphs(text, l.pen(0, drop+halfCapHeight*size), font, l.color)
	}
	l.grow(extent{l.canvas.Measurer.Width(text, font), 0.45 * size, 0.45 * size}, drop)
}

func (l *mathsLine) art(art *draw.Art, drop, height float32) {
	width := height * art.W / art.H
	if l.drawing {
		l.canvas.Art(art, draw.Around(l.pen(width/2, drop), width, height), l.color)
	}
	l.grow(extent{width, height / 2, height / 2}, drop)
}

// blank draws the box that an answer is missing from.
func (l *mathsLine) blank(size float32) {
	width, height := float32(draw.Round(1.15*size)), float32(draw.Round(1.1*size))
	if l.drawing {
		box := draw.Around(l.pen(width/2, 0), width, height)
		l.canvas.Box(box, draw.Box{Radius: size / 5, Edge: l.color, EdgeWidth: max(size/18, 2)})
		l.canvas.write("?", box, In(draw.Font{Size: max(2*float32(draw.Round(0.36*size)), smallestText), Bold: true}, l.color, Centre))
	}
	l.grow(extent{width, height / 2, height / 2}, 0)
}

// rule draws a bar without moving on.
func (l *mathsLine) rule(dx, drop, width, height float32) {
	if l.drawing {
		l.canvas.Box(draw.Around(l.pen(dx+width/2, drop), width, height), Flat(l.color, 0))
	}
	l.grow(extent{0, height / 2, height / 2}, drop)
}

// stack sets two formulas one over the other, centred.
func (l *mathsLine) stack(top *formula.Formula, topDrop float32, bottom *formula.Formula, bottomDrop, size float32) {
	left := l.width
	topWidth, bottomWidth := l.measure(top, size).width, l.measure(bottom, size).width
	width := max(topWidth, bottomWidth)
	l.width = left + (width-topWidth)/2
	l.add(top, topDrop, size)
	l.width = left + (width-bottomWidth)/2
	l.add(bottom, bottomDrop, size)
	l.width = left + width
}

func (l *mathsLine) fraction(top, bottom *formula.Formula, size float32) {
	size = max(float32(int(size*0.42)*2), smallestText)
	over, under, clearance := l.measure(top, size), l.measure(bottom, size), 0.13*size
	l.rule(clearance, 0, max(over.width, under.width)+2*clearance, 0.09*size)
	l.width += 2 * clearance
	l.stack(top, -over.below-clearance, bottom, under.above+clearance, size)
	l.width += 2 * clearance
}

var (
	tallOpening = &draw.Art{W: 16, H: 72, Layers: []draw.Layer{draw.Arc(66, 36, 62, 147, 213).Stroke(4, draw.Ink)}}
	tallClosing = &draw.Art{W: 16, H: 72, Layers: []draw.Layer{draw.Arc(-50, 36, 62, -33, 33).Stroke(4, draw.Ink)}}
)

func (l *mathsLine) bracketed(inside *formula.Formula, size float32) {
	room := l.measure(inside, size)
	height := max(2*max(room.above, room.below), 1.3*size)
	l.width += 0.1 * size
	l.art(tallOpening, 0, height)
	l.add(inside, 0, size)
	l.art(tallClosing, 0, height)
}

func (l *mathsLine) limit(goal *formula.Formula, size, script float32) {
	const word, tends = "lim", "x→"
	left := l.width
	wordWidth := l.canvas.Measurer.Width(word, draw.Font{Size: size, Bold: true})
	underWidth := l.canvas.Measurer.Width(tends, draw.Font{Size: script, Bold: true}) + l.measure(goal, script).width
	width := max(wordWidth, underWidth)
	l.width = left + (width-wordWidth)/2
	l.text(word, -0.08*size, size)
	l.width = left + (width-underWidth)/2
	l.text(tends, 0.68*size, script)
	l.add(goal, 0.68*size, script)
	l.width = left + width + 0.2*size
}
