package adventure

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/cinema"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// storyPage is a film, and the text that is read aloud with it.
type storyPage struct {
	text words.ID
	film *cinema.Scene
}

func pagesOf(films []*cinema.Scene) (pages []storyPage) {
	for _, film := range films {
		pages = append(pages, storyPage{film.Text, film})
	}
	return pages
}

// stories holds the pages that lead into each stage. No set is built until its page comes.
var stories = func() map[stage.ID][]storyPage {
	all := map[stage.ID][]storyPage{}
	for _, id := range stage.Order {
		all[id] = pagesOf(cinema.Before(id))
	}
	return all
}()

var ending = pagesOf(cinema.Ending())

var (
	nextButton = ui.Button{Target: draw.Target{Name: "next"}, Label: "adventure.next", Icon: ui.IconPlay, Color: ui.Green, Key: "Enter"}
	skipButton = ui.Button{Target: draw.Target{Name: "skip"}, Label: "adventure.skip", Key: "Esc"}
)

// story tells some pages, and then shows another page or, with none, goes home.
type story struct {
	*session
	pages     []storyPage
	at        int
	projector cinema.Projector
	cast      cinema.Cast
	then      page
}

func newStory(s *session, pages []storyPage, then page) *story {
	t := &story{session: s, pages: pages, then: then, cast: s.ownCast()}
	if next, isStage := then.(*play); isStage {
		t.projector.Destination = cinema.Location{Stage: next.rules.Stage, Set: next.set}
	}
	t.projector.Start(pages[0].film)
	return t
}

// ownCast returns Martin and the robot as the player has dressed them.
func (s *session) ownCast() cinema.Cast {
	return cinema.Cast{Martin: model.MartinOf(s.setup.Options), Robot: model.RobotOf(s.setup.PlayerID, s.setup.Options)}
}

func (t *story) scene() game.Scene {
	return game.Scene{Name: "story", Page: t.at, Menu: true, Music: t.projector.Music()}
}

// tick runs the film.
func (t *story) tick(out *game.Events) { t.projector.Step(out) }

func (t *story) handle(e input.Event, out *game.Events) {
	onward := e.Clicked(nextButton.Target) || e.Pressed(input.Enter) || e.Pressed(input.Space)
	switch {
	case onward && t.at+1 < len(t.pages):
		t.at++
		t.projector.Start(t.pages[t.at].film)
	case !onward && !e.Clicked(skipButton.Target) && !e.Pressed(input.Escape):
	case t.then == nil:
		out.Then = game.ToMenu
	default:
		t.page = t.then
	}
}

// The caption bar's measures, in stage units.
const (
	captionMargin, captionPadding = 16, 10
	captionButton, captionFace    = 56, 56
	captionTab                    = 32
	// skipTop is below the player's name.
	skipTop = 40
)

// draw places its parts by hand, since a layout would allocate in every frame of the film.
func (t *story) draw(c *ui.Canvas, between float32) {
	t.projector.Draw(c.List, t.cast, between)
	t.drawCaption(c)
	_, width := c.ButtonWidth(skipButton, ui.Label)
	c.Button(skipButton, draw.XYWH(draw.Stage.W-captionMargin-width, skipTop, width, 48))
}

func (t *story) drawCaption(c *ui.Canvas) {
	film := t.pages[t.at].film
	text, style := c.Words.Get(film.Text), view.Plate
	_, nextWidth := c.ButtonWidth(nextButton, ui.Body)
	left, right := float32(2*captionPadding), nextWidth+2*captionPadding
	if film.Speaker != nil {
		left += captionFace
		style.Edge, style.EdgeWidth = film.Speaker.Color, 3
	}
	if t.voice.Found {
		right += captionButton + captionPadding
	}
	bar := draw.Stage.Inset(captionMargin, 0)
	textWidth := bar.W - left - right
	textHeight := c.Height(text, ui.Body, textWidth)
	bar.H = max(textHeight, captionButton) + 2*captionPadding
	bar.Y = draw.Stage.H - captionMargin - bar.H
	c.Box(bar, style)

	controls := bar.Row((bar.H-captionButton)/2, captionButton)
	if speaker := film.Speaker; speaker != nil {
		name := c.Words.Get(speaker.Name)
		tab := draw.XYWH(bar.X+captionPadding, bar.Y-captionTab, c.Width(name, ui.Label)+3*captionPadding, captionTab+3)
		c.Box(tab, ui.Flat(speaker.Color, 8))
		c.Text(name, tab, ui.In(ui.Label, ui.Night, ui.Centre))
		c.Art(speaker.Face, controls.Column(captionPadding, captionFace), ui.White)
	}
	c.Paragraph(draw.RoleText, text, bar.Column(left, textWidth).Row((bar.H-textHeight)/2, 0), ui.In(ui.Body, ui.Text, ui.Left))
	if t.voice.Found {
		c.Button(game.HearButton, controls.Column(bar.W-right+captionPadding, captionButton))
	}
	c.Button(nextButton, controls.Column(bar.W-captionPadding-nextWidth, nextWidth))
	t.drawDots(c, bar)
}

// drawDots shows which page this is, over the right of the bar.
func (t *story) drawDots(c *ui.Canvas, bar draw.Rect) {
	const size, pitch = 12, 20
	first := bar.X + bar.W - captionPadding - pitch*float32(len(t.pages))
	for i := range t.pages {
		box, dot := draw.XYWH(first+pitch*float32(i), bar.Y-pitch, size, size), ui.Flat(ui.Night.Fade(0.6), size/2)
		if i == t.at {
			box = box.Inset(-2, -2)
			dot = draw.Box{Radius: box.H / 2, Top: ui.Accent, Bottom: ui.Accent, Edge: ui.Night, EdgeWidth: 2}
		}
		c.Box(box, dot)
	}
}
