package view

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

// LightChosen frames the label of the choice that Martin is at. An Overlay calls it.
func (v *View) LightChosen(c *ui.Canvas) {
	const radius, gold, outline = 12, 7, 3
	if !v.IsAsking() || v.IsCorrecting() || v.Quiz.Chosen < 0 {
		return
	}
	labels := v.quizLabels(c, make([]label, 0, mostLabels))
	spread(labels, labelArea.Y+v.taskBox().H-taskCard.H, v.HeroBox(&c.World))
	for i := range labels {
		if l := &labels[i]; l.color == ChoiceColor(v.Quiz.Chosen) {
			c.Box(l.box.Inset(-gold-outline, -gold-outline), draw.Box{Radius: radius + gold + outline, Edge: ui.Night, EdgeWidth: outline + 1})
			c.Box(l.box.Inset(-gold, -gold), draw.Box{Radius: radius + gold, Edge: ui.Accent, EdgeWidth: gold})
		}
	}
}
