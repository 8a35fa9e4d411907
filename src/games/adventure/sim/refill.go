package sim

// Refill is the question that a locked player is offered.
type Refill struct{}

// offerRefill works it, and returns the controls that are left for the rest of the tick.
func (w *World) offerRefill(c Controls) Controls { return c }

// FoesRest reports whether the bugs, their shots and a boss stand still in this tick.
func (w *World) FoesRest() bool { return false }
