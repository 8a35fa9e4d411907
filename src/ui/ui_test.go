package ui_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"

	"compuclick/src/draw"
	"compuclick/src/raster"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
)

// contrast is WCAG 2's ratio.
func contrast(a, b draw.Color) float64 {
	luminance := func(c draw.Color) float64 {
		linear := func(channel uint8) float64 {
			if v := float64(channel) / 255; v > 0.04045 {
				return math.Pow((v+0.055)/1.055, 2.4)
			}
			return float64(channel) / 255 / 12.92
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestTextKeepsItsContrastUnderEveryTint(t *testing.T) {
	check := func(text, ground draw.Color) {
		t.Helper()
		if ratio := contrast(text, ground); ratio < 4.5 {
			t.Errorf("%v on %v has a contrast of %.2f", text, ground, ratio)
		}
	}
	for _, light := range []draw.Color{ui.Text, ui.Muted, ui.Cream, ui.Accent, ui.Orange, ui.Blue, ui.Red, ui.Green, ui.Violet} {
		check(light, ui.Night)
		check(light, ui.Card.Top)
	}
	check(ui.Text, ui.Keycap(ui.Raised.Mix(ui.White, 0.12)).Top)
	for mix := range 8 {
		var tints []draw.Color
		for bit, tint := range []draw.Color{ui.Blue, ui.Red, ui.Green} {
			if mix>>bit&1 == 1 {
				tints = append(tints, tint)
			}
		}
		backdrop := ui.Tinted(tints)
		for _, light := range backdrop.Lights {
			check(ui.Text, backdrop.Base.Mix(light, raster.BrightestLight))
		}
	}
}

func TestAnyTextStaysInItsBox(t *testing.T) {
	c := uitest.NewCanvas(t)
	property.Check(t, func(rt *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("Wil 陳é,")), 1, 80, -1).Draw(rt, "text")
		box := draw.XYWH(100, 100, float32(rapid.IntRange(80, 600).Draw(rt, "width")), 60)
		c.Reset()
		c.Text(text, box, ui.In(ui.Title, ui.Text, ui.Centre))
		single := len(c.Ops)
		c.Paragraph(draw.RoleText, text, box, ui.In(ui.Small, ui.Text, ui.Left))
		var wrapped string
		for i, op := range c.Ops {
			if right := op.At.X + c.Width(op.Text, op.Font); op.At.X < box.X-0.01 || right > box.Right()+0.01 {
				rt.Fatalf("%q runs from %v to %v, outside %v", op.Text, op.At.X, right, box)
			}
			if i >= single {
				wrapped += op.Text
			}
		}
		if strings.ReplaceAll(wrapped, " ", "") != strings.ReplaceAll(text, " ", "") {
			rt.Fatalf("wrapping %q left %q", text, wrapped)
		}
	})
}
