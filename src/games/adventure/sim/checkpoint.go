package sim

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
)

// Checkpoint is all that is needed to carry on a run.
type Checkpoint struct {
	// At is where Martin is put. An unknown name is the start.
	At stage.AreaName `json:"at"`
	// Phase is how far that area's task has come, as a boss's does.
	Phase int `json:"phase,omitempty"`
	// Done lists the areas whose tasks are done, and Visited those whose bugs do not come back.
	Done    []stage.AreaName `json:"done,omitempty"`
	Visited []stage.AreaName `json:"visited,omitempty"`
	Spent   Keepsakes        `json:"spent,omitempty"`
	// Hurt is the HP that he is short of, so that leaving is no way to heal.
	Hurt  int   `json:"hurt,omitempty"`
	Tally Tally `json:"tally"`
}

// Keepsake numbers one of a stage's items or gadgets, which can be spent once in a run.
type Keepsake int

// Keepsakes is a set of them, as bits.
type Keepsakes []byte

// IsSpent reports whether an item has been taken or a gadget used up.
func (w *World) IsSpent(k Keepsake) bool {
	return int(k/8) < len(w.spent) && w.spent[k/8]&(1<<(k%8)) != 0
}

// Spend remembers that an item has been taken or a gadget used up.
func (w *World) Spend(k Keepsake) {
	for int(k/8) >= len(w.spent) {
		w.spent = append(w.spent, 0)
	}
	w.spent[k/8] |= 1 << (k % 8)
}

// CheckpointAt returns a checkpoint at an area, with no more done than it needs.
func CheckpointAt(area *stage.Area) Checkpoint {
	c := Checkpoint{At: area.Name}
	for _, needed := range area.Needs {
		c.Done = append(c.Done, needed.Name)
	}
	return c
}

// Checkpoint returns where to carry on from. Its bugs come back, so their pops do not count twice.
func (w *World) Checkpoint() Checkpoint {
	c := w.checkpoint
	c.Tally, c.Spent = w.Tally, slices.Clone(w.spent)
	c.Tally.Kills = w.checkpoint.Tally.Kills
	if w.Hero.HP > 0 {
		c.Hurt = FullHP - w.Hero.HP
	}
	return c
}

// CheckpointMark tells one checkpoint of a run from the next.
type CheckpointMark struct {
	at          stage.AreaName
	phase, done int
}

// Mark returns what changes when there is a new checkpoint to save.
func (w *World) Mark() CheckpointMark {
	return CheckpointMark{w.checkpoint.At, w.checkpoint.Phase, len(w.checkpoint.Done)}
}

func (w *World) keepCheckpoint() {
	if w.Here.NoCheckpoint {
		return
	}
	c := Checkpoint{At: w.Here.Name, Phase: w.Here.Phase, Tally: w.Tally}
	for i := range w.Areas {
		area := &w.Areas[i]
		if area.IsDone {
			c.Done = append(c.Done, area.Name)
		}
		if area.IsVisited {
			c.Visited = append(c.Visited, area.Name)
		}
	}
	w.checkpoint = c
}

// restore sets the areas as a checkpoint has them, and returns the one to start in. All that the
// area needs counts as done, so a save from another release's stage cannot shut Martin in.
func (w *World) restore(from Checkpoint) *stage.Area {
	start := w.Stage.Area(from.At)
	if start == nil {
		start, from = w.Stage.Areas[0], Checkpoint{Spent: from.Spent}
	}
	w.checkpoint, w.spent = from, slices.Clone(from.Spent)
	w.Areas = make([]Area, len(w.Stage.Areas))
	for i, each := range w.Stage.Areas {
		area := &w.Areas[i]
		*area = Area{Area: each, OpenedAt: -game.LongAgo, DoneAt: -game.LongAgo, IsVisited: slices.Contains(from.Visited, each.Name)}
		area.Middle, area.Radius = ballOf(each)
		isListed := each.Task != nil && each != w.Stage.Last() && slices.Contains(from.Done, each.Name)
		area.IsDone = isListed || slices.Contains(start.Needs, each)
		if area.IsDone {
			w.rights++
		}
	}
	for i := range w.Areas {
		w.Areas[i].IsOpen = w.Missing(w.Areas[i].Area) == 0
	}
	w.Areas[start.Index].Phase = max(from.Phase, 0)
	return start
}
