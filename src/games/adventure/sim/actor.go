package sim

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Actor is a task or a gadget as it is now. The view draws one that is a view.Drawer.
type Actor interface {
	// Arrange moves its floors and adds its solids and targets. It is called each tick that Martin
	// is near, before he moves.
	Arrange(w *World)
	// Step is its rules, after he has moved. A task's is called while he is in its area, done or not.
	Step(w *World, c Controls)
}

// Rules is what a stage.Task must also be.
type Rules interface {
	// Start is called when the world is made. Area.IsDone tells whether the task is behind him.
	Start(w *World, area *Area) Actor
}

// GadgetRules is what a stage.Gadget must also be.
type GadgetRules interface {
	// Start is given a keepsake, to remember in a save that the gadget is spent.
	Start(w *World, keepsake Keepsake) Actor
}

// Leaver is a task that tidies up when Martin leaves its area.
type Leaver interface{ Leave(w *World) }

// actorRange is how near Martin must be for an actor to be arranged.
const actorRange = 45

func (w *World) startActors() {
	for i := range w.Areas {
		area := &w.Areas[i]
		if rules, hasTask := area.Task.(Rules); hasTask {
			area.Actor = rules.Start(w, area)
		}
	}
	for i, gadget := range w.Stage.Gadgets {
		rules, _ := gadget.(GadgetRules)
		w.Gadgets = append(w.Gadgets, rules.Start(w, Keepsake(len(w.Stage.Items)+i)))
	}
}

// arrange puts all that is solid or can be shot where it is for this tick.
func (w *World) arrange() {
	w.targets = w.targets[:0]
	w.solids.begin(w)
	w.moveFloors()
	for i := range w.Areas {
		area := &w.Areas[i]
		if area.Actor != nil && (area == w.Here || area.isNear(w.Hero.At)) {
			area.Actor.Arrange(w)
		}
	}
	for i, gadget := range w.Stage.Gadgets {
		if w.isNear(gadget) {
			w.Gadgets[i].Arrange(w)
		}
	}
	w.solids.addFloors(w)
}

func (w *World) isNear(gadget stage.Gadget) bool {
	at, radius := gadget.Where()
	return space.Apart(at, w.Hero.At) < actorRange+radius
}

func (w *World) stepActors(c Controls) {
	if w.Here.Actor != nil {
		w.Here.Actor.Step(w, c)
	}
	for i, gadget := range w.Stage.Gadgets {
		if w.isNear(gadget) {
			w.Gadgets[i].Step(w, c)
		}
	}
}
