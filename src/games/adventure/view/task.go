package view

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// puzzleCard keeps a puzzle's text until its state changes, so that no frame has to build it.
type puzzleCard struct {
	state    puzzleState
	prompt   quiz.Content
	spelling string
}

type puzzleState struct {
	puzzle      *sim.Puzzle
	used, slips int
}

// drawTask shows the question or the puzzle in hand, and returns the height that it took.
func (v *View) drawTask(c *ui.Canvas) float32 {
	const solvedTime = 2 * game.Second
	q, p := v.Quiz, v.Puzzle
	switch {
	case !v.inRoom():
		return 0
	case v.correcting() && isOfCourse(v.Missed):
		return v.drawMaths(c, draw.RoleText, v.Missed, ui.Red)
	case v.correcting():
		v.drawQuestion(c, draw.RoleText, c.Words.Get("adventure.corrected"), v.Missed.Prompt, ui.Red)
	case q != nil && !q.Answered && isOfCourse(q):
		return v.drawMaths(c, draw.RoleQuestion, q, ui.Accent)
	case q != nil && !q.Answered:
		v.drawQuestion(c, draw.RoleQuestion, c.Words.Say(q.Ask), q.Prompt, ui.Accent)
	case p == nil || p.SinceSolved > solvedTime:
		return 0
	default:
		edge := ui.Violet
		if p.Solved() {
			edge = ui.Green
		}
		v.drawQuestion(c, draw.RoleQuestion, c.Words.Say(p.Ask), v.puzzleCard().prompt, edge)
	}
	return taskCard.H + 6
}

// correcting reports whether a missed question is still in view, with its right answer marked. That
// lasts while Martin is thrown back and cannot move, so it takes no time from the next.
func (v *View) correcting() bool {
	const correctionTime = 2 * game.Second
	return v.Missed != nil && v.sinceMiss < correctionTime
}

func (v *View) drawQuestion(c *ui.Canvas, role draw.Role, ask string, prompt quiz.Content, edge draw.Color) {
	card := Plate
	card.Edge, card.EdgeWidth = edge, 3
	c.Box(taskCard, card)
	inside := taskCard.Inset(16, 8)
	c.Text(ask, inside.Row(0, 26), ui.In(ui.Small, ui.Muted, ui.Centre))
	c.Content(role, prompt, inside.Row(28, inside.H-28), ui.In(v.inScript(ui.Huge), ui.Text, ui.Centre))
}

func (v *View) puzzleCard() *puzzleCard {
	p := v.Puzzle
	if now := (puzzleState{p, len(p.Used), p.Slips}); now != v.card.state {
		v.card = puzzleCard{now, promptSoFar(p), quiz.Join(p.Wanted(), " ")}
	}
	return &v.card
}

// promptSoFar fills the gaps of a puzzle's prompt with the pieces that have been used.
func promptSoFar(p *sim.Puzzle) quiz.Content {
	prompt := p.Prompt
	if p.Spelled() {
		blanks := strings.Repeat("\u202F_", len(p.Parts)-len(p.Used))
		prompt.Text = strings.Replace(prompt.Text, quiz.Gap, quiz.Join(p.Used, "")+blanks, 1)
		return prompt
	}
	pieces := p.Used
	if p.Solved() { // a character's parts have their writing order
		pieces = p.Wanted()
	}
	for _, piece := range pieces {
		prompt.Text = strings.Replace(prompt.Text, quiz.Gap, piece.Plain(), 1)
	}
	prompt.Text = strings.ReplaceAll(prompt.Text, quiz.Gap, "?")
	return prompt
}

var puzzleHelp = map[stage.Puzzle]words.ID{
	stage.Total: "adventure.help.total", stage.Join: "adventure.help.join", stage.Spell: "adventure.help.spell",
	stage.Guide: "adventure.help.guide", stage.Format: "adventure.help.format",
}

// Correction gives the answer to a question that was missed, and why.
func Correction(c *ui.Canvas, missed *sim.Quiz) string {
	return c.Words.Say(words.Phrase{ID: "adventure.missed", Name: c.Reading(missed.Answer), Detail: whyOf(c, missed)})
}

// whyOf names the mistake that was made or, failing that, explains the answer.
func whyOf(c *ui.Canvas, missed *sim.Quiz) string {
	if slip := missed.Slip(); slip.ID != "" {
		return c.Words.Say(slip)
	}
	return c.Reading(missed.Explanation)
}

// conclusionOf is as much of an explanation as can be read in passing.
func conclusionOf(c *ui.Canvas, q *sim.Quiz) string {
	if len(q.Steps) > 0 {
		return c.Words.Say(q.Steps[len(q.Steps)-1])
	}
	return c.Reading(q.Explanation)
}

// talk is what Bit has to say, the most pressing thing first.
func (v *View) talk(c *ui.Canvas) (text string, mood ui.Mood) {
	const missTime, slipTime, praiseTime = 10 * game.Second, 5 * game.Second, 3 * game.Second
	area, p := v.Here(), v.Puzzle
	switch {
	case v.correcting():
		return Correction(c, v.Missed), ui.Sorry
	case v.Missed != nil && v.sinceMiss < missTime:
		return c.Words.Say(words.Phrase{ID: "adventure.missed.before", Name: c.Reading(v.Missed.Answer), Detail: whyOf(c, v.Missed)}), ui.Sorry
	case v.sinceGate < praiseTime:
		return c.Words.Say(words.Phrase{ID: "adventure.right", Detail: conclusionOf(c, v.gate)}), ui.Happy
	case v.Hero.Falls > 1 && !area.HasRoom():
		return c.Words.Get("adventure.help.falls"), ui.Worried
	case p != nil && p.Solved(), v.Won():
		return "", ui.Calm
	case p != nil && v.sinceSlip < slipTime && p.Spelled() && p.Slips > sim.SlipsUnhelped:
		return c.Words.Say(words.Phrase{ID: "adventure.slip.letter", Name: v.puzzleCard().spelling}), ui.Worried
	case p != nil && v.sinceSlip < slipTime:
		return c.Words.Get("adventure.slip"), ui.Worried
	case p != nil:
		return c.Words.Get(puzzleHelp[p.Kind]), ui.Calm
	case area.Hint != "" && (!v.Open || !area.HasTask()) && (v.Boss == nil || v.Boss.Shielded):
		return c.Words.Get(area.Hint), ui.Calm
	case v.Boss != nil && v.Boss.Shielded:
		return c.Words.Get("adventure.hint.boss"), ui.Calm
	case v.Hero.Locked && (v.Pops < area.Pops || v.Boss != nil):
		return c.Words.Get("adventure.help.locked"), ui.Worried
	case v.Pops < area.Pops:
		return c.Words.Count("adventure.help.pops", area.Pops-v.Pops), ui.Calm
	case v.SinceOpen < praiseTime:
		return c.Words.Get("adventure.help.open"), ui.Happy
	}
	return "", ui.Calm
}

func (v *View) drawTalk(c *ui.Canvas) {
	const mascot, padding = 72, 8
	text, mood := v.talk(c)
	if text == "" {
		return
	}
	font, style := v.inScript(ui.Label), Plate
	if mood == ui.Sorry { // a miss is what there is most to learn from
		style.Edge, style.EdgeWidth = ui.Red, 3
		if font.Size = ui.Body.Size; c.Height(text, font, talkFoot.W-mascot-20) > 80 {
			font.Size = ui.Label.Size
		}
	}
	width := c.Extent(text, font, talkFoot.W-mascot-21) + 1
	height := c.Height(text, font, width)
	box := draw.XYWH(talkFoot.X, 0, width+mascot+20, max(height+2*padding, 66))
	box.Y = talkFoot.Y - box.H
	c.Box(box, style)
	c.Art(ui.Mascot(mood), box.Column(8, mascot-16), ui.White)
	c.Paragraph(draw.RoleMessage, text, box.Column(mascot, width).Row((box.H-height)/2, 0), ui.In(font, ui.Text, ui.Left))
}
