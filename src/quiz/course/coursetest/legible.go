package coursetest

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/games/click/chips"
	"compuclick/src/games/click/lesson"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
	"compuclick/src/words"
)

var (
	questionSizes = []draw.Vec{figure.CompactQuestion, figure.WideQuestion}
	workingSizes  = []draw.Vec{figure.CompactWorking, figure.WideWorking}
)

func faultInPictures(problem *kit.Problem) error {
	return cmp.Or(
		faultInSize(problem.Prompt.Picture, questionSizes),
		faultInSize(problem.Working.Picture, workingSizes),
		faultInSize(problem.Answer.Shown.Picture, []draw.Vec{figure.OnChip}),
	)
}

// faultInSize holds a picture to one of some sizes, and its drawing to its edges.
func faultInSize(picture *quiz.Picture, sizes []draw.Vec) error {
	if picture == nil {
		return nil
	}
	art := picture.Art
	for _, layer := range art.Layers {
		for _, point := range layer.Path {
			if !draw.XYWH(0, 0, art.W, art.H).Inset(layer.Width/2-1, layer.Width/2-1).Contains(point) {
				return fmt.Errorf("[%s] is drawn off its edge, at %v", picture.Description, point)
			}
		}
	}
	for _, size := range sizes {
		if art.W <= size.X && art.H <= size.Y && picture.Description != "" {
			return nil
		}
	}
	return fmt.Errorf("[%s] is %v by %v, and needs a description and to fit one of %v", picture.Description, art.W, art.H, sizes)
}

// checkLegible draws some questions with their choices and lessons, in every language.
func checkLegible(t *testing.T, skill *course.Skill) {
	t.Helper()
	const draws = 4
	for _, tag := range words.Languages() {
		c := uitest.NewCanvasIn(t, tag, 1)
		eachDraw(draws, func(dice kit.Dice) {
			question := skill.Ask(dice.Level, 4, dice.Rand)
			size := chips.SizeFor(append([]quiz.Content{question.Answer}, question.Wrong...))
			for _, wrong := range question.Wrong {
				c.Reset()
				lesson.NewCard(question.Prompt).Draw(c, lesson.CardBox.Inset(16, 10))
				lesson.Of(&question, wrong).Draw(c, lesson.WorkingBox, 4)
				chips.Draw(c, wrong, draw.XYWH(30, 300, size.X, size.Y), ui.Cream)
				chips.Draw(c, question.Answer, draw.XYWH(30, 500, size.X, size.Y), ui.Cream)
				uitest.CheckLegible(t, c)
				CheckWriting(t, c)
			}
			if t.Failed() {
				t.Fatalf("in %s: %s", tag, question.Prompt.Plain())
			}
		})
	}
}

// CheckWriting fails if two pieces of text run into each other, or one has a gap that is not filled.
func CheckWriting(t *testing.T, c *ui.Canvas) {
	t.Helper()
	var boxes []draw.Rect
	var texts []string
	for _, op := range c.Ops {
		if op.Shape != draw.TextShape {
			continue
		}
		box := draw.XYWH(op.At.X, op.At.Y-0.72*op.Font.Size, c.Measurer.Width(op.Text, op.Font), 0.72*op.Font.Size).Inset(0.5, 0)
		for i, other := range boxes {
			if other.Overlaps(box) {
				t.Errorf("%q runs into %q", op.Text, texts[i])
			}
		}
		if strings.ContainsAny(op.Text, "{}") {
			t.Errorf("%q has a gap", op.Text)
		}
		boxes, texts = append(boxes, box), append(texts, op.Text)
	}
}
