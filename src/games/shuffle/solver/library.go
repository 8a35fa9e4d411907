package solver

import (
	"context"
	"fmt"
	"io"
	"math"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Cache is a folder that keeps files between runs.
type Cache interface {
	Open(name string) (io.ReadCloser, error)
	Stream(name string, fill func(io.Writer) error) error
}

// Library gets the tables once, on first need: from the cache, or by building and caching them.
// Until then it costs nothing.
type Library struct {
	cache  Cache
	start  sync.Once
	ready  chan struct{}
	tables *Tables
	built  atomic.Uint64 // the bits of a float64
	// stored is closed once the cache is as good as it will get, and storeErr says why it is not good.
	stored   chan struct{}
	storeErr error
}

// NewLibrary returns a library that has done no work yet.
func NewLibrary(cache Cache) *Library {
	return &Library{cache: cache, ready: make(chan struct{}), stored: make(chan struct{})}
}

// CacheName is the file that holds the tables.
func CacheName() string { return fmt.Sprintf("shuffle-tables-v%d.bin", TablesVersion) }

// Tables waits for the tables. If ctx ends first, the work goes on for the next caller.
func (l *Library) Tables(ctx context.Context) (*Tables, error) {
	l.start.Do(func() { go l.fetch() })
	select {
	case <-l.ready:
		return l.tables, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Built returns how far a build has come, from 0 to 1. It is 1 once the tables are ready.
func (l *Library) Built() float64 { return math.Float64frombits(l.built.Load()) }

// Flush waits for any tables that were asked for to be cached, and says why they could not be.
func (l *Library) Flush() error {
	l.start.Do(func() { close(l.stored) })
	<-l.stored
	return l.storeErr
}

func (l *Library) fetch() {
	defer close(l.stored)
	report := func(fraction float64) { l.built.Store(math.Float64bits(fraction)) }
	if file, err := l.cache.Open(CacheName()); err == nil {
		l.tables, _ = ReadTables(file) // whatever is wrong with it, it is rebuilt
		_ = file.Close()
	}
	cached := l.tables != nil
	if !cached {
		l.tables, _ = BuildTables(context.Background(), report) // only its context can fail it
	}
	report(1)
	close(l.ready)
	if !cached {
		l.storeErr = l.cache.Stream(CacheName(), func(w io.Writer) error {
			_, err := l.tables.WriteTo(w)
			return err
		})
		debug.FreeOSMemory() // the build's scratch space is as large as the tables
	}
}
