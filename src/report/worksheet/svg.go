package worksheet

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"compuclick/src/draw"
	"compuclick/src/formula"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/words"
)

// millimetresPerUnit fits a compact picture in half of a page's width, and a wide one beside its answer.
const millimetresPerUnit = 0.175

var black = draw.Hex(0)

// svg returns a picture as an element of a page.
func svg(picture *quiz.Picture, catalogue *words.Catalogue) string {
	var out strings.Builder
	left, width := extentOf(picture, catalogue)
	fmt.Fprintf(&out, `<svg role="img" aria-label="%s" viewBox="%s 0 %s %s" width="%smm">`,
		html.EscapeString(descriptionOf(picture, catalogue)), number(left), number(width), number(picture.Art.H), number(width*millimetresPerUnit))
	for _, layer := range picture.Art.Layers {
		writeLayer(&out, layer)
	}
	for _, label := range picture.Labels {
		line, size := lineOf(label, catalogue)
		fmt.Fprintf(&out, `<g fill="%s">`, paint(legible(label.Color)))
		writeLabel(&out, line, label.At, size)
		out.WriteString("</g>")
	}
	return out.String() + "</svg>"
}

// lineOf returns what a label says, and the size at which that fits its room.
func lineOf(label quiz.Label, catalogue *words.Catalogue) (line *formula.Formula, size float32) {
	line = label.Formula
	if line == nil {
		line = formula.Sym(catalogue.Say(label.Phrase))
	}
	return line, min(label.Size, label.Room/emsOf(line))
}

// extentOf leaves out the empty space at a picture's sides, which centres it on a screen but would waste paper.
func extentOf(picture *quiz.Picture, catalogue *words.Catalogue) (left, width float32) {
	left, right := picture.Art.W, float32(0)
	for _, layer := range picture.Art.Layers {
		for _, point := range layer.Path {
			left, right = min(left, point.X-layer.Width/2), max(right, point.X+layer.Width/2)
		}
	}
	for _, label := range picture.Labels {
		line, size := lineOf(label, catalogue)
		left, right = min(left, label.At.X-size*emsOf(line)/2), max(right, label.At.X+size*emsOf(line)/2)
	}
	return left, max(right-left, 0)
}

func number(x float32) string { return strconv.FormatFloat(math.Round(float64(x)*10)/10, 'f', -1, 32) }

func inked(color draw.Color) draw.Color {
	if color == draw.Ink {
		return black
	}
	return color
}

// legible darkens the bright colours, which are chosen for a dark screen.
func legible(color draw.Color) draw.Color {
	if slices.Contains(figure.ShapeFills[:], color) {
		return color.Mix(black, 0.5)
	}
	return inked(color)
}

func paint(color draw.Color) string {
	hex := fmt.Sprintf("#%02x%02x%02x", color.R, color.G, color.B)
	if color.A < math.MaxUint8 {
		hex += fmt.Sprintf("%02x", color.A)
	}
	return hex
}

// writeLayer prints a gradient as its middle colour, which copies better.
func writeLayer(out *strings.Builder, layer draw.Layer) {
	color := paint(inked(layer.Top).Mix(inked(layer.Bottom), 0.5))
	out.WriteString(`<path d="M`)
	for _, point := range layer.Path {
		out.WriteString(" " + number(point.X) + " " + number(point.Y))
	}
	fill := "none"
	if layer.Filled {
		fill = color
	}
	out.WriteString(`" fill="` + fill + `"`)
	if layer.Width > 0 {
		out.WriteString(` stroke="` + color + `" stroke-width="` + number(layer.Width) + `"`)
	}
	out.WriteString("/>")
}

// fractionScale is the size of a fraction's parts beside its line.
const fractionScale = 0.85

// emsOf is about how wide a formula is. The reader's fonts are not known.
func emsOf(line *formula.Formula) (ems float32) {
	if line.Kind == formula.Fraction {
		return fractionScale*max(emsOf(line.Parts[0]), emsOf(line.Parts[1])) + 0.2
	}
	if line.Kind == formula.Row {
		for _, part := range line.Parts {
			ems += emsOf(part)
		}
		return ems
	}
	for _, r := range line.Text {
		switch {
		case unicode.Is(unicode.Han, r):
			ems++
		case r == ' ':
			ems += 0.3
		default:
			ems += 0.6
		}
	}
	return ems
}

// writeLabel centres a formula on a point.
func writeLabel(out *strings.Builder, line *formula.Formula, at draw.Vec, size float32) {
	width := size * emsOf(line)
	switch {
	case line.Kind == formula.Fraction:
		writeLabel(out, line.Parts[0], at.Add(draw.Vec{Y: -size / 2}), fractionScale*size)
		fmt.Fprintf(out, `<rect x="%s" y="%s" width="%s" height="2"/>`, number(at.X-width/2), number(at.Y-1), number(width))
		writeLabel(out, line.Parts[1], at.Add(draw.Vec{Y: size / 2}), fractionScale*size)
	case line.Kind == formula.Row && !line.Flat:
		left := at.X - width/2
		for _, part := range line.Parts {
			writeLabel(out, part, draw.Vec{X: left + size*emsOf(part)/2, Y: at.Y}, size)
			left += size * emsOf(part)
		}
	default:
		const halfOfDigit = 0.36
		fmt.Fprintf(out, `<text x="%s" y="%s" font-size="%s">%s</text>`, number(at.X), number(at.Y+halfOfDigit*size), number(size), html.EscapeString(line.Text))
	}
}
