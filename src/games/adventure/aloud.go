package adventure

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/quiz"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// hearKey does what game.HearButton does, since in a stage the mouse turns the camera.
const hearKey = 'h'

var hearPlate = draw.XYWH(1138, 616, 130, 42)

// spoken is a page that has something to read aloud when it opens.
type spoken interface{ aloud() []quiz.Content }

// opened tells one page, or one page of a story, from the next.
type opened struct {
	page   page
	number int
}

// readPage reads a page that has just opened, and any page again when the key is pressed.
func (s *session) readPage(in game.Input, out *game.Events) {
	now := opened{s.page, s.page.scene().Page}
	page, speaks := s.page.(spoken)
	_, playing := s.page.(*play)
	switch {
	case speaks && now != s.read:
		out.Say(int(s.Year), page.aloud()...)
	case (speaks || playing) && out.Speech == nil && slices.ContainsFunc(in.Events, asksToHear):
		out.SayAgain()
	}
	s.read = now
}

func asksToHear(e input.Event) bool {
	return e.Shortcut(hearKey) || e.Kind == input.KeyPress && e.Place == hearKey && !e.Repeat
}

func (t *story) aloud() []quiz.Content {
	return []quiz.Content{{Phrase: words.Phrase{ID: t.pages[t.at].text}}}
}

func (o *over) aloud() []quiz.Content {
	if missed := o.view.Missed; missed != nil {
		return missAloud(missed)
	}
	return []quiz.Content{{Phrase: words.Phrase{ID: "adventure.over.text"}}}
}

// missAloud names the mistake, where it is known, before the answer.
func missAloud(missed *sim.Quiz) []quiz.Content {
	lines := game.AnswerAloud(&missed.Question)
	if slip := missed.Slip(); slip.ID != "" {
		return slices.Insert(lines, 0, quiz.Content{Phrase: slip})
	}
	return lines
}

// readTask explains a miss, and reads each question and puzzle once, when Martin comes to it.
func (p *play) readTask(voice game.Voice, out *game.Events) {
	world := p.view.World
	missed := slices.ContainsFunc(world.Happened, func(h sim.Happening) bool { return h.What == sim.AnsweredWrong })
	if missed && world.Missed != nil {
		out.Say(int(p.Year), missAloud(world.Missed)...)
		p.explaining = true
		return
	}
	p.explaining = p.explaining && voice.Busy
	now := p.view.InHand()
	if now != nil && now != p.readLast && !p.explaining {
		p.readLast = now
		out.Say(int(p.Year), game.QuestionAloud(now)...)
	}
}

// drawHearHint names the key while there is a question to hear. It is a button for a finger.
func (p *play) drawHearHint(c *ui.Canvas) {
	if !p.offersHearing() {
		return
	}
	box := p.hearBox()
	c.Box(box, view.Plate)
	c.KeyHint("H", box.Column(8, 30), ui.Left, ui.Text)
	c.Art(game.HearButton.Icon, box.Column(box.W-56, 28), ui.Text)
	c.Describe(draw.Region{Role: draw.RoleText, Text: c.Words.Get(game.HearButton.Label), Box: box})
}

func (p *play) offersHearing() bool { return p.voice.Found && p.view.InHand() != nil }

// hearBox is above the hint for pausing or, where the touch buttons are there, above those.
func (p *play) hearBox() draw.Rect {
	if p.hands.touched {
		return hearPlate.Move(0, -300)
	}
	return hearPlate
}

// touchesHearHint reports whether a finger has come down on the hint.
func (p *play) touchesHearHint(e input.Event) bool {
	return e.Kind == input.FingerDown && p.offersHearing() && p.hearBox().Contains(e.At)
}
