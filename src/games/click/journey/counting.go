package journey

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/lesson"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
)

// countTarget is the question's picture, which a child may count by touching.
var countTarget = draw.Target{Name: "count"}

const countSize, mostCounted = 34, 30

// count numbers a place in the picture, and says the number. Touching a number again starts over.
func (r *round) count(at draw.Vec, out *game.Events) {
	isAgain := slices.ContainsFunc(r.counted, func(mark draw.Vec) bool { return mark.Sub(at).Len() < countSize/2 })
	if isAgain || len(r.counted) == mostCounted {
		r.counted = nil
		return
	}
	r.counted = append(r.counted, at)
	out.Play(soundTick)
	out.Say(r.year, quiz.Text(kit.Numeral(len(r.counted))))
}

func (r *round) drawCounting(c *ui.Canvas) {
	for i := range c.Regions {
		if region := &c.Regions[i]; region.Role == draw.RolePicture && lesson.CardBox.Holds(region.Box) {
			region.Target = countTarget
		}
	}
	for i, at := range r.counted {
		mark := draw.Around(at, countSize, countSize)
		c.Box(mark, draw.Box{Radius: countSize / 2, Top: ui.White, Bottom: ui.White, Edge: ui.Night, EdgeWidth: 2})
		c.Write(c.Words.Number(i+1), mark, ui.In(ui.Label, ui.Night, ui.Centre))
	}
}
