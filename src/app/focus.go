package app

import (
	"math"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/input"
)

var arrows = map[input.Key]draw.Vec{input.Up: {Y: -1}, input.Down: {Y: 1}, input.Left: {X: -1}, input.Right: {X: 1}}

// navigate lets the keyboard work any screen's buttons: the arrows and Tab move the focus, and
// Enter and Space become a press on it.
func (a *App) navigate(event input.Event) input.Event {
	direction, isArrow := arrows[event.Key]
	activates := event.Pressed(input.Enter) || event.Pressed(input.Space)
	if event.Kind != input.KeyPress || a.stale || !isArrow && !activates && event.Key != input.Tab {
		return event
	}
	if settings, ok := a.screen.(*settingsScreen); ok && settings.keys.waiting != nil {
		return event
	}
	// In a text field Space is typed, and Enter is the field's until the focus has been moved.
	if _, typing := a.shown.Find(draw.RoleInput); typing && (event.Key == input.Space || activates && a.canvas.Focus == draw.Target{}) {
		return event
	}
	buttons := slices.DeleteFunc(slices.Clone(a.shown.Regions), func(r draw.Region) bool {
		return r.Role != draw.RoleButton && r.Role != draw.RoleChoice || r.Target == draw.Target{}
	})
	if len(buttons) == 0 {
		return event
	}
	focus := slices.IndexFunc(buttons, func(r draw.Region) bool { return r.Target == a.canvas.Focus })
	switch {
	case focus < 0: // an answer, if there are any, is what is wanted first
		focus = max(slices.IndexFunc(buttons, func(r draw.Region) bool { return r.Role == draw.RoleChoice }), 0)
	case activates:
		return input.Event{Kind: input.Press, At: buttons[focus].Box.Centre(), Target: a.canvas.Focus}
	case isArrow:
		focus = neighbour(buttons, focus, direction)
	case event.Shift:
		focus = (focus + len(buttons) - 1) % len(buttons)
	default:
		focus = (focus + 1) % len(buttons)
	}
	a.canvas.Focus = buttons[focus].Target
	return event
}

// neighbour returns the nearest button that lies wholly in a direction, or from if none does.
func neighbour(buttons []draw.Region, from int, direction draw.Vec) int {
	const sidewaysCost = 0.3
	best, least := from, float32(math.Inf(1))
	here := buttons[from].Box
	for i, button := range buttons {
		offset := button.Box.Centre().Sub(here.Centre())
		reach := draw.Vec{X: direction.X * (here.W + button.Box.W), Y: direction.Y * (here.H + button.Box.H)}.Len() / 2
		ahead := offset.X*direction.X + offset.Y*direction.Y
		cost := ahead - reach + sidewaysCost*offset.Sub(direction.Scale(ahead)).Len()
		if direction.X != 0 && max(offset.Y, -offset.Y) > (here.H+button.Box.H)/2 {
			cost += draw.Stage.W // sideways, the same row comes first
		}
		if ahead >= reach-1 && cost < least {
			best, least = i, cost
		}
	}
	return best
}
