package solver

import (
	"bytes"
	"context"
	"sync"
	"testing"
	"time"
)

// build is the one build of the tables that all tests share.
type build struct {
	tables    *Tables
	err       error
	fractions []float64
	took      time.Duration
}

var shared = sync.OnceValue(func() (b build) {
	began := time.Now()
	b.tables, b.err = BuildTables(context.Background(), func(f float64) { b.fractions = append(b.fractions, f) })
	b.took = time.Since(began)
	return b
})

func sharedTables(tb testing.TB) *Tables {
	tb.Helper()
	if err := shared().err; err != nil {
		tb.Fatal(err)
	}
	return shared().tables
}

func written(tb testing.TB, tables *Tables) []byte {
	tb.Helper()
	var cache bytes.Buffer
	if n, err := tables.WriteTo(&cache); err != nil || n != int64(cache.Len()) {
		tb.Fatalf("WriteTo = %d, %v; it wrote %d bytes", n, err, cache.Len())
	}
	return cache.Bytes()
}
