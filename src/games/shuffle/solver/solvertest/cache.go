// Package solvertest gives tests a solver that touches no disk.
package solvertest

import (
	"io"
	"io/fs"

	"compuclick/src/games/shuffle/solver"
)

// NoCache is a cache that keeps nothing. Opening it waits until Hold, if there is one, is closed.
type NoCache struct{ Hold <-chan struct{} }

// Open implements solver.Cache.
func (c NoCache) Open(string) (io.ReadCloser, error) {
	if c.Hold != nil {
		<-c.Hold
	}
	return nil, fs.ErrNotExist
}

// Stream implements solver.Cache.
func (NoCache) Stream(string, func(io.Writer) error) error { return nil }

// Library builds its tables once for all the tests of a package.
var Library = solver.NewLibrary(NoCache{})
