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
	return keepSpellingsWhole(answerAndWhy(c, missed))
}

// answerAndWhy names the choice taken and its mistake or, failing that, explains the answer.
func answerAndWhy(c *ui.Canvas, missed *sim.Quiz) string {
	answer, slip := c.Reading(missed.Answer), missed.Slip()
	if slip.ID == "" {
		return c.Words.Say(words.Phrase{ID: "adventure.missed", Name: answer, Detail: c.Reading(missed.Explanation)})
	}
	mistake := c.Words.Say(words.Phrase{ID: "hud.chose", Name: c.Reading(missed.Shown[missed.Chosen]), Detail: c.Words.Say(slip)})
	return c.Words.Say(words.Phrase{ID: "hud.chose.answer", Name: answer, Detail: mistake})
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

func robotSays(id words.ID, mood ui.Mood) sim.Line {
	return sim.Line{Text: words.Phrase{ID: id}, Mood: mood}
}

// isLineShown reports whether the latest thing said still holds. The robot's goes once it is out of date.
func (v *View) isLineShown() bool {
	const glance = 2 * game.Second
	isRecent := v.SinceLine < LineTime || v.IsListening && v.SinceLine < 2*LineTime
	hasMovedOn := v.SinceLine > glance && (v.sinceDone < v.SinceLine-1 || v.Here.Hint != "" && v.SinceEntering < v.SinceLine)
	return isRecent && !v.Refill.IsShown && (v.Line.Speaker != nil || v.IsHeld() || !hasMovedOn && !v.Hero.Locked)
}

// Advice returns the line that the talk box shows when no answer is being explained.
func (v *View) Advice() sim.Line {
	const slipTime = 5 * game.Second
	p := v.Puzzle
	hasSlipped := p != nil && !p.IsSolved() && v.sinceSlip < slipTime
	switch {
	case v.Refill.IsOffered():
		return robotSays("hud.refill", ui.Calm)
	case v.gap.isShown():
		return robotSays("hud.jump.help", ui.Calm)
	case v.isLineShown():
		return v.Line
	case v.Won() || v.IsHeld() || v.Refill.IsShown:
		return sim.Line{}
	case hasSlipped && p.IsSpelt() && p.Slips > sim.SlipsUnhelped:
		return sim.Line{Text: words.Phrase{ID: "adventure.slip.letter", Name: v.puzzleCard().spelling}, Mood: ui.Worried}
	case hasSlipped:
		return robotSays("adventure.slip", ui.Worried)
	case v.Hero.Locked && v.InHand() != nil:
		return robotSays("hud.refill.here", ui.Calm)
	case v.Hero.Locked:
		return robotSays("adventure.help.locked", ui.Worried)
	case v.Hero.Falls > 1 && v.InHand() == nil:
		return robotSays("adventure.help.falls", ui.Worried)
	}
	return v.help()
}

// help is the area's hint, and after that its task's own advice, or the way to the next.
func (v *View) help() sim.Line {
	const hintTime = 12 * game.Second
	var own sim.Line
	talker, talks := v.Here.Actor.(Talker)
	if talks && !v.Here.IsDone {
		own = talker.Talk(v.World)
	}
	isNews := v.SinceEntering < hintTime && !v.isReturning
	switch {
	case v.Here.Hint != "" && !v.Here.IsDone && (isNews || v.Here.Task != nil && own.Text.ID == ""):
		return robotSays(v.Here.Hint, ui.Calm)
	case v.guide.isOn && v.guide.isBehind && v.Hero.Grounded:
		return robotSays("hud.guide.behind", ui.Calm)
	case v.guide.isOn && v.Here.Hint != "" && v.Here.Task == nil && !v.isReturning: // it may say how to get on
		return robotSays(v.Here.Hint, ui.Calm)
	case v.guide.isOn:
		return robotSays("hud.guide", ui.Calm)
	}
	return own
}

const praiseTime = 3 * game.Second

// topic is what the talk box is about.
type topic uint8

const (
	advising topic = iota
	correcting
	praising
)

// topic returns the most pressing thing, and the question that it concerns.
func (v *View) topic() (topic, *sim.Quiz) {
	switch {
	case v.Refill.IsMissed():
		return correcting, v.Refill.Quiz
	case v.IsCorrecting():
		return correcting, v.Missed
	case v.Refill.IsShown, v.IsHeld() && v.isLineShown():
	case v.isLineShown() && v.SinceLine <= v.sinceRight:
	case v.sinceRight < praiseTime && v.solved != nil:
		return praising, v.solved
	}
	return advising, nil
}

// Saying returns the line that is in the talk box, or the zero Line if that is empty or explains an answer.
func (v *View) Saying() sim.Line {
	if about, _ := v.topic(); about != advising {
		return sim.Line{}
	}
	return v.Advice()
}

func (v *View) talk(c *ui.Canvas) (text string, line sim.Line) {
	switch about, q := v.topic(); about {
	case correcting:
		return answerAndWhy(c, q), sim.Line{Mood: ui.Sorry}
	case praising:
		return c.Words.Say(words.Phrase{ID: "adventure.right", Detail: conclusionOf(c, q)}), sim.Line{Mood: ui.Happy}
	default:
	}
	line = v.Advice()
	if line.Text.ID == "" {
		return "", line
	}
	return c.Words.Say(line.Text), line
}

func (v *View) drawTalk(c *ui.Canvas) {
	const portrait, padding, leastHeight, nameHeight = 88, 8, 78, 26
	text, line := v.talk(c)
	if text == "" {
		return
	}
	text = v.spelt.whole(text)
	font, style, room := v.inScript(ui.Label), Plate, talkFoot.W-portrait-21
	face, name := v.outfit.Robot(line.Mood), ""
	if line.Speaker != nil {
		face, name = line.Speaker.Face, c.Words.Get(line.Speaker.Name)
		style.Edge, style.EdgeWidth = line.Speaker.Color, 3
	} else if line.Mood == ui.Sorry { // a miss is what there is most to learn from
		style.Edge, style.EdgeWidth = ui.Red, 3
	}
	if large := v.inScript(draw.Font{Size: ui.Body.Size, Bold: true}); c.Height(text, large, room) <= 80 {
		font = large
	}
	width := max(c.Extent(text, font, room), c.Width(name, ui.Label)) + 1
	above := nameHeight * share(name != "")
	height := above + c.Height(text, font, width)
	box := draw.XYWH(talkFoot.X, 0, width+portrait+20, max(height+2*padding, leastHeight))
	box.Y = talkFoot.Y - box.H
	c.Box(box, style)
	if face != nil {
		c.Art(face, draw.Around(box.Column(0, portrait).Centre(), leastHeight-8, leastHeight-8), ui.White)
	}
	inside := box.Column(portrait, width).Row((box.H-height)/2, 0)
	if name != "" { // lightened, so that any speaker's colour can be read
		c.Text(name, inside.Row(0, nameHeight), ui.In(ui.Label, line.Speaker.Color.Mix(ui.White, 0.5), ui.Left))
	}
	c.Paragraph(draw.RoleMessage, text, inside.Row(above, 0), ui.In(font, ui.Text, ui.Left))
}
