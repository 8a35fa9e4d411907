package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/ui"
	"compuclick/src/words"
)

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

// Talker is a task that has help to give. It may return the zero Line.
type Talker interface{ Talk(w *sim.World) sim.Line }

// LineTime is how long something said stays in view.
const LineTime = 5 * game.Second

// Advice returns the line that the talk box shows when no answer is being explained.
func (v *View) Advice() sim.Line {
	const hintTime = 12 * game.Second
	say := func(id words.ID, mood ui.Mood) sim.Line { return sim.Line{Text: words.Phrase{ID: id}, Mood: mood} }
	var help sim.Line
	talker, talks := v.Here.Actor.(Talker)
	if talks && !v.Here.IsDone {
		help = talker.Talk(v.World)
	}
	switch {
	case v.SinceLine < LineTime:
		return v.Line
	case v.Won() || v.IsHeld():
		return sim.Line{}
	case v.Hero.Falls > 1:
		return say("adventure.help.falls", ui.Worried)
	case v.Hero.Locked:
		return say("adventure.help.locked", ui.Worried)
	case v.Here.Hint != "" && !v.Here.IsDone && (v.SinceEntering < hintTime || v.Here.Task != nil && help.Text.ID == ""):
		return say(v.Here.Hint, ui.Calm)
	}
	return help
}

// talk is what there is to say, the most pressing thing first.
func (v *View) talk(c *ui.Canvas) (text string, line sim.Line) {
	const missTime, praiseTime = 10 * game.Second, 3 * game.Second
	switch {
	case v.IsCorrecting():
		return Correction(c, v.Missed), sim.Line{Mood: ui.Sorry}
	case v.Missed != nil && v.SinceMiss < missTime:
		return c.Words.Say(words.Phrase{ID: "adventure.missed.before", Name: c.Reading(v.Missed.Answer), Detail: whyOf(c, v.Missed)}), sim.Line{Mood: ui.Sorry}
	case v.sinceRight < praiseTime && v.solved != nil:
		return c.Words.Say(words.Phrase{ID: "adventure.right", Detail: conclusionOf(c, v.solved)}), sim.Line{Mood: ui.Happy}
	}
	line = v.Advice()
	if line.Text.ID == "" {
		return "", line
	}
	return c.Words.Say(line.Text), line
}

func (v *View) drawTalk(c *ui.Canvas) {
	const mascot, padding = 72, 8
	text, line := v.talk(c)
	if text == "" {
		return
	}
	font, style := v.inScript(ui.Label), Plate
	if line.Mood == ui.Sorry { // a miss is what there is most to learn from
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
	face := ui.Mascot(line.Mood)
	if line.Speaker != nil {
		face = line.Speaker.Face
	}
	c.Art(face, box.Column(8, mascot-16), ui.White)
	c.Paragraph(draw.RoleMessage, text, box.Column(mascot, width).Row((box.H-height)/2, 0), ui.In(font, ui.Text, ui.Left))
}
