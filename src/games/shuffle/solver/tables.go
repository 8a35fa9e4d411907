// Package solver finds solutions to sliding-tile boards: Quick a short one at
// once, and Tables.Shortest a proved shortest one. See docs/solver.md.
package solver

import (
	"context"
)

// The homes of the tiles that each database is about. Tile 4 is in neither.
const (
	upperHomes cellSet = 0x00F7 // tiles 1 to 3 and 5 to 8
	lowerHomes cellSet = 0x7F00 // tiles 9 to 15
)

// longestRepeat trades loading time for nodes: 12 takes five times as long to
// learn, and saves 5% of the nodes.
const longestRepeat = 10

// Tables is what Shortest needs to know about the 4×4 board, in about 36 MB. It
// never changes once made, so any number of searches may share it.
type Tables struct {
	geometry     *geometry
	upper, lower database
	automaton    automaton
	heuristic    *heuristic
}

// BuildTables computes the tables, which takes seconds, on one core. If not
// nil, progress is called on the caller's goroutine with fractions that rise
// to 1. The only error is that of ctx.
func BuildTables(ctx context.Context, progress func(fraction float64)) (*Tables, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	g := newGeometry()
	b := newBuilder(g)
	upper, err := b.build(ctx, upperHomes, func(f float64) { progress(f / 2) })
	if err != nil {
		return nil, err
	}
	lower, err := b.build(ctx, lowerHomes, func(f float64) { progress((1 + f) / 2) })
	if err != nil {
		return nil, err
	}
	return newTables(g, upper, lower), nil
}

func newTables(g *geometry, upper, lower database) *Tables {
	return &Tables{
		geometry:  g,
		upper:     upper,
		lower:     lower,
		automaton: newAutomaton(longestRepeat),
		heuristic: newHeuristic(g, upper, lower),
	}
}

// constantError is an error that needs no allocation at start-up.
type constantError string

func (e constantError) Error() string { return string(e) }
