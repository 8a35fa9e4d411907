package click

import (
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/quiz/maths"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
)

func (t *table) picture(c *ui.Canvas) *ui.Canvas {
	c.Reset()
	t.Draw(c, 1)
	return c
}

func TestEveryQuestionAndAnswerFitsItsBox(t *testing.T) {
	c, deck := uitest.NewCanvas(t), maths.NewDeck(maths.Large, game.Seed(1).Stream(0))
	for range 1500 {
		q := deck.Next(2)
		c.Reset()
		c.Content("", q.Prompt, questionCard.Inset(24, 9), ui.In(ui.Huge, ui.Text, ui.Centre))
		checkInside(t, c, questionCard)
		c.Reset()
		chip := boxAt(field.Centre())
		chips.Draw(c, q.Answer, chip, ui.Cream)
		checkInside(t, c, chip)
	}
}

func checkInside(t *testing.T, c *ui.Canvas, box draw.Rect) {
	t.Helper()
	for _, op := range c.Ops {
		ink := draw.XYWH(op.At.X, op.At.Y, op.W, op.H)
		if op.Shape == draw.TextShape {
			ink = draw.XYWH(op.At.X, op.At.Y-0.76*op.Font.Size, c.Width(op.Text, op.Font), 0.8*op.Font.Size)
		}
		if !box.Holds(ink) {
			t.Fatalf("%q at %v sticks out of %v", op.Text, ink, box)
		}
	}
}

func TestEachEffectShowsItsNameTimeAndTint(t *testing.T) {
	c := uitest.NewCanvas(t)
	for p, want := range map[chips.Power]string{slow: "Slow  8 s", double: "Points ×2  8 s", easier: "Easier  8 s"} {
		g := sit(Impossible, 2).scoreUpTo(26)
		g.grab(p)
		g.wait(2 * game.Second)
		effect, _ := g.picture(c).Find(draw.RoleEffect)
		if effect.Text != want || c.Backdrop.Lights[1] != chips.Looks[p].Color {
			t.Errorf("the effect reads %q under %v, want %q", effect.Text, c.Backdrop, want)
		}
		uitest.CheckLegible(t, c)
		longer := uitest.NewLongerCanvas(t)
		g.picture(longer)
		uitest.CheckLegible(t, longer)
	}
}

func TestTheEndShowsTheRightAnswerAndNothingToClick(t *testing.T) {
	g := sit(Easy, 3)
	want := g.question.Prompt.Plain() + " = " + g.question.Answer.Plain()
	g.tick(g.wrongChip())
	c := g.picture(uitest.NewCanvas(t))
	if question, _ := c.Find(draw.RoleQuestion); question.Text != want {
		t.Errorf("the question reads %q, want %q", question.Text, want)
	}
	if _, clickable := c.Find(draw.RoleChoice); clickable {
		t.Error("a chip is still a choice")
	}
}

func TestDrawingTheMomentAfterAnAnswerAllocatesNothing(t *testing.T) {
	c := uitest.NewCanvas(t)
	c.Measurer = uitest.FixedWidth{}
	for _, mode := range allModes {
		g := sit(mode, 1)
		for score := 1; score <= 120; score++ {
			g.scoreUpTo(score)
			if perFrame := testing.AllocsPerRun(3, func() { g.picture(c) }); perFrame != 0 {
				t.Fatalf("%s at %d: %v allocations a frame", mode, score, perFrame)
			}
		}
	}
}
