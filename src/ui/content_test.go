package ui_test

import (
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/formula"
	"compuclick/src/quiz"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
	"compuclick/src/words"
)

var (
	star          = &quiz.Picture{Art: ui.IconStar, Description: "a star"}
	threeQuarters = formula.Over(formula.Int(3), formula.Int(4))
	readings      = map[string]quiz.Content{
		"seven":            quiz.Text("seven"),
		"Back":             {Text: "back", Phrase: words.Phrase{ID: "app.back"}},
		"3/4":              {Formula: threeQuarters},
		"a star":           {Picture: star},
		"Simplify 3/4":     {Text: "Simplify", Formula: threeQuarters},
		"How many points?": {Text: "How many points?", Picture: star},
		"Shade 3/4":        {Text: "Shade", Formula: threeQuarters, Picture: star},
	}
	contentStyle = ui.In(ui.Title, ui.Text, ui.Centre)
)

func TestAnyContentStaysInItsBoxAndIsDescribed(t *testing.T) {
	c := uitest.NewCanvas(t)
	for reading, content := range readings {
		natural := c.ContentSize(content, contentStyle.Font, 600)
		for _, size := range []draw.Vec{{X: 1100, Y: 150}, {X: 260, Y: 200}, natural} {
			box := draw.Around(draw.Stage.Centre(), size.X, size.Y)
			c.Reset()
			c.Content(draw.RoleQuestion, content, box, contentStyle)
			uitest.CheckLegible(t, c)
			for _, op := range c.Ops {
				painted := draw.XYWH(op.At.X, op.At.Y, op.W, op.H)
				if op.Shape == draw.TextShape {
					painted = draw.XYWH(op.At.X, op.At.Y-0.73*op.Font.Size, c.Measurer.Width(op.Text, op.Font), 0.73*op.Font.Size)
				}
				if !box.Inset(-1, -1).Holds(painted) {
					t.Errorf("%s: %v is outside %v", reading, painted, box)
				}
			}
			question, _ := c.Find(draw.RoleQuestion)
			picture, _ := c.Find(draw.RolePicture)
			drawn := slices.ContainsFunc(c.Ops, func(op draw.Op) bool { return op.Art == star.Art })
			hasPicture := content.Picture != nil
			if question.Text != reading || drawn != hasPicture || (picture.Text == star.Description) != hasPicture {
				t.Errorf("%s is described as %+v", reading, c.Regions)
			}
		}
	}
}

func TestDrawingContentAgainAllocatesNothing(t *testing.T) {
	c := uitest.NewCanvas(t)
	c.Measurer = uitest.FixedWidth{}
	for reading, content := range readings {
		allocations := testing.AllocsPerRun(10, func() {
			c.Reset()
			size := c.ContentSize(content, contentStyle.Font, 600)
			c.Content(draw.RoleChoice, content, draw.XYWH(0, 0, size.X, size.Y), contentStyle)
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations", reading, allocations)
		}
	}
}
