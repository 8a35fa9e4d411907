package shuffle

import (
	"context"
	"sync/atomic"

	"compuclick/src/games/shuffle/board"
	"compuclick/src/games/shuffle/solver"
)

// route is a way from some board to the goal.
type route struct {
	moves  []board.Move
	proved bool
	// final is set when nothing better will be found: a 5×5 route is never proved.
	final bool
}

// search looks for routes on a goroutine of its own: a short one at once, and then the shortest.
type search struct {
	cancel context.CancelFunc
	best   atomic.Pointer[route]
}

func startSearch(library *solver.Library, from board.Board) *search {
	const provableSize = 4
	ctx, cancel := context.WithCancel(context.Background())
	s := &search{cancel: cancel}
	go func() {
		moves, proved := solver.QuickProved(from)
		quick := &route{moves, proved, proved || from.Size() != provableSize}
		if s.best.Store(quick); quick.final {
			return
		}
		if tables, err := library.Tables(ctx); err == nil {
			if shortest, err := tables.Shortest(ctx, from, nil); err == nil {
				s.best.Store(&route{shortest.Moves, true, true})
			}
		}
	}()
	return s
}

// hint is a route from the board as it is now. It lasts while the player follows it.
type hint struct {
	route
	library *solver.Library
	search  *search
}

func newHint(library *solver.Library, from board.Board) *hint {
	return &hint{library: library, search: startSearch(library, from)}
}

// poll takes in what the search has found. The route changes only for a shorter one.
func (h *hint) poll() {
	found := h.search.best.Load()
	if h.final || found == nil {
		return
	}
	if len(h.moves) == 0 || len(found.moves) < len(h.moves) {
		h.moves = found.moves
	}
	h.proved, h.final = found.proved, found.final
}

// follow reports whether a move, which has led to the given board, was the route's next.
func (h *hint) follow(m board.Move, now board.Board) bool {
	if len(h.moves) == 0 || h.moves[0] != m {
		return false
	}
	if h.moves = h.moves[1:]; !h.final {
		h.search.cancel()
		h.search = startSearch(h.library, now)
	}
	return true
}
