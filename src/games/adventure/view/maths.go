package view

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/click/lesson"
	"compuclick/src/ui"
)

// mathsCard keeps a question's layout, so that no frame has to make it.
type mathsCard struct {
	of *sim.Quiz
	lesson.Card
}

// isOfCourse reports whether a question is one of the course's, which alone have steps.
func isOfCourse(q *sim.Quiz) bool { return len(q.Steps) > 0 }

// onCard returns the question that is shown, which is the missed one while that is corrected. It may be nil.
func (v *View) onCard() *sim.Quiz {
	if v.correcting() {
		return v.Missed
	}
	return v.Quiz
}

// taskBox returns where the card is. One of the course's is only as tall as it needs to be, so
// as to hide little of the way.
func (v *View) taskBox() draw.Rect {
	const withPicture, withWords, shortWords = 216, 168, 60
	switch q := v.onCard(); {
	case q == nil || !isOfCourse(q):
	case q.Prompt.Picture != nil:
		return taskCard.Row(0, withPicture)
	case len(q.Prompt.Text) > shortWords, q.Prompt.Text != "" && q.Prompt.Formula != nil:
		return taskCard.Row(0, withWords)
	}
	return taskCard
}

// drawMaths shows a question of the course, and returns the height that it took.
func (v *View) drawMaths(c *ui.Canvas, q *sim.Quiz, edge draw.Color) float32 {
	if v.maths.of != q {
		v.maths = mathsCard{q, lesson.NewCard(q.Prompt)}
	}
	box, plate := v.taskBox(), Plate
	plate.Top.A, plate.Bottom.A = ui.Night.A, ui.Night.A // the world must not show through a chart
	plate.Edge, plate.EdgeWidth = edge, 3
	c.Box(box, plate)
	first := len(c.Regions)
	v.maths.Draw(c, box.Inset(12, 8))
	for i := first; q.Answered && i < len(c.Regions); i++ {
		if c.Regions[i].Role == draw.RoleQuestion { // it is no longer being asked
			c.Regions[i].Role = draw.RoleText
		}
	}
	return box.H + 6
}
