package sim

// combat is what a fight keeps from tick to tick.
type combat struct{ waiting []arrival }

// isHitStopped reports whether this tick is part of the brief stop after a hit.
func (w *World) isHitStopped(Controls) bool { return false }

func (w *World) fight(c Controls) {
	w.takeAim()
	w.attack(c)
	w.moveShots()
	if !w.FoesRest() {
		w.moveBugs()
		w.moveOrbs()
		w.runHazards()
	}
}
