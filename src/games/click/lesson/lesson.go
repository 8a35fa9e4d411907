package lesson

import (
	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// PanelBox is where the Journey shows a lesson, and WorkingBox the part of it that a Lesson fills.
var (
	PanelBox   = draw.XYWH(16, 268, 1248, 440)
	WorkingBox = draw.XYWH(288, 278, 908, 420)
)

// Lesson is a mistake, and the steps to the answer.
type Lesson struct {
	Why     words.Phrase
	Steps   []words.Phrase
	Picture *quiz.Picture
}

// Of returns the lesson for a wrong choice.
func Of(question *quiz.Question, choice quiz.Content) Lesson {
	taught := Lesson{Why: question.SlipOf(choice), Steps: question.Steps, Picture: question.Explanation.Picture}
	if why := words.English(taught.Why); len(taught.Steps) > 1 && why == words.English(taught.Steps[0]) {
		taught.Steps = taught.Steps[1:]
	}
	return taught
}

// Lines returns the lesson as it is read aloud.
func (l Lesson) Lines() (lines []quiz.Content) {
	if l.Why.ID != "" {
		lines = append(lines, quiz.Content{Phrase: l.Why})
	}
	for _, step := range l.Steps {
		lines = append(lines, quiz.Content{Phrase: step})
	}
	return lines
}

// Draw paints the lesson in a box. The steps fade in one after another, as shown goes from 0 to their number.
func (l Lesson) Draw(c *ui.Canvas, box draw.Rect, shown float32) {
	const whyHeight = 68
	if l.Why.ID != "" {
		c.Sentence(draw.RoleMessage, c.Words.Say(l.Why), box.Row(0, whyHeight), ui.In(ui.Body, ui.Accent, ui.Centre))
		box = box.Row(whyHeight, box.H-whyHeight)
	}
	switch picture := l.Picture; {
	case picture == nil:
		box = box.Inset(box.W/8, 0)
	case IsWide(picture):
		height := min(1.2*picture.Art.H, box.H/2)
		DrawPicture(c, picture, box.Row(0, height))
		box = box.Row(height+4, box.H-height-4).Inset(box.W/16, 0)
	default:
		width := min(max(picture.Art.W, box.W/3), box.W*0.47)
		DrawPicture(c, picture, box.Column(0, width).Inset(0, 4))
		box = box.After(width + 24)
	}
	l.drawSteps(c, box, shown)
}

func (l Lesson) drawSteps(c *ui.Canvas, box draw.Rect, shown float32) {
	const tallestStep, bead = 104, 32
	height := min(box.H/float32(max(len(l.Steps), 1)), tallestStep)
	box = draw.Around(box.Centre(), box.W, height*float32(len(l.Steps)))
	font := draw.Font{Size: 30, Bold: true}
	for _, step := range l.Steps {
		if c.Width(c.Words.Say(step), font) > box.W-bead-14 { // smaller is better than a sum broken over two lines
			font = ui.Body
		}
	}
	for i, step := range l.Steps {
		row := box.Row(height*float32(i), height)
		before := c.Fade(shown - float32(i))
		mark := draw.Around(row.Column(0, bead).Centre(), bead, bead)
		c.Box(mark, ui.Flat(ui.Blue, bead/2))
		c.Art(ui.IconPlay, mark.Inset(8, 8), ui.Night)
		c.Sentence(draw.RoleText, c.Words.Say(step), row.After(bead+14), ui.In(font, ui.Text, ui.Left))
		c.Restore(before)
	}
}
