package solver

import "compuclick/src/games/shuffle/board"

// trail is a state of an automaton. Trails 0 to 15 are the blank in that cell
// with no history.
type trail int32

// refused is the trail after a move into the wall or one that ends a repeat.
const refused trail = -1

// automaton follows the blank, and refuses any repeat: a run of moves with the
// same effect as a shorter run, or as an equally long one that sorts earlier.
// The shortest solution that sorts first has no repeat, so it always survives.
type automaton [][board.MoveCount]trail

// run is a sequence of moves with no repeat in it.
type run struct {
	// tiles holds in 4 bits a cell where that cell's content started.
	tiles uint64
	// suffix is this run without its first move.
	suffix trail
	parent trail
	start  uint8
	blank  uint8
	// needed is set if the run begins some repeat.
	needed bool
}

// newAutomaton learns the repeats of up to longest moves, by breadth-first
// search from every cell at once.
func newAutomaton(longest int) automaton {
	const unmoved = 0xFEDCBA9876543210
	var runs []run
	var seen [cells]map[uint64]bool
	for cell := range uint8(cells) {
		runs = append(runs, run{tiles: unmoved, suffix: refused, parent: refused, start: cell, blank: cell, needed: true})
		seen[cell] = map[uint64]bool{unmoved: true}
	}
	var trie automaton
	for range longest {
		for end := len(runs); len(trie) < end; {
			at := trail(len(trie))
			trie = append(trie, [...]trail{refused, refused, refused, refused})
			for m := range board.MoveCount {
				next, ok := runs[at].extend(m, trie)
				if !ok {
					continue
				}
				if seen[next.start][next.tiles] {
					markNeeded(runs, at)
					continue
				}
				seen[next.start][next.tiles] = true
				next.parent = at
				trie[at][m] = trail(len(runs))
				runs = append(runs, next)
			}
		}
	}
	return trie.keepNeeded(runs)
}

// extend fails at the wall, and if the longer run ends in a known repeat.
func (r run) extend(m board.Move, trie automaton) (run, bool) {
	cell, ok := m.From(int(r.blank), side)
	if !ok {
		return run{}, false
	}
	suffix := trail(cell)
	if r.suffix != refused {
		suffix = trie[r.suffix][m]
	}
	swap := (r.tiles>>(4*cell) ^ r.tiles>>(4*r.blank)) & 15
	tiles := r.tiles ^ swap<<(4*cell) ^ swap<<(4*r.blank)
	return run{tiles: tiles, suffix: suffix, start: r.start, blank: uint8(cell)}, suffix != refused
}

func markNeeded(runs []run, at trail) {
	for ; !runs[at].needed; at = runs[at].parent {
		runs[at].needed = true
	}
}

// keepNeeded shrinks the trie of runs to an automaton, in which each run stands
// as its longest suffix that is needed.
func (a automaton) keepNeeded(runs []run) automaton {
	standIn := make([]trail, len(runs))
	var kept automaton
	for i, r := range runs {
		if r.needed {
			standIn[i] = trail(len(kept))
			kept = append(kept, a[i])
		} else {
			standIn[i] = standIn[r.suffix]
		}
	}
	for i := range kept {
		for m, next := range kept[i] {
			if next != refused {
				kept[i][m] = standIn[next]
			}
		}
	}
	return kept
}
