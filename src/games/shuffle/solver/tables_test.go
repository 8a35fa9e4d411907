package solver

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"testing"
	"testing/iotest"

	"compuclick/src/games/shuffle/board"
)

func TestBuildProgressRisesFromZeroToOne(t *testing.T) {
	f := shared().fractions
	if len(f) < 100 || f[0] != 0 || f[len(f)-1] != 1 || !slices.IsSorted(f) {
		t.Errorf("%d fractions from %v to %v, sorted %t", len(f), f[0], f[len(f)-1], slices.IsSorted(f))
	}
}

func TestBuildStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	tables, err := BuildTables(ctx, func(float64) { calls++; cancel() })
	if tables != nil || !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("got error %v after %d calls", err, calls)
	}
}

func TestCacheRoundTrip(t *testing.T) {
	tables := sharedTables(t)
	cache := written(t, tables)
	read, err := ReadTables(iotest.DataErrReader(bytes.NewReader(cache)))
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(written(t, read), cache) {
		t.Error("the tables changed on the way")
	}
	b := board.Random(side, seeded(1))
	if got, want := shortest(t, read, b), shortest(t, tables, b); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCacheChangesOnlyWithItsVersion(t *testing.T) {
	sums := map[int]uint32{1: 0xe7cfea5e}
	cache := written(t, sharedTables(t))
	if sum := binary.LittleEndian.Uint32(cache[len(cache)-4:]); sum != sums[TablesVersion] {
		t.Errorf("the checksum is now %#x: raise TablesVersion", sum)
	}
}

func TestDamagedCacheIsRefused(t *testing.T) {
	cache := written(t, sharedTables(t))
	check := func(damage string, at int, r io.Reader) {
		if tables, err := ReadTables(r); tables != nil || !errors.Is(err, ErrDamaged) {
			t.Errorf("%s at %d: got error %v", damage, at, err)
		}
	}
	for _, at := range []int{0, 7, 8, 11, 12, len(cache) / 2, len(cache) - 5, len(cache) - 4, len(cache) - 1} {
		check("cut", at, bytes.NewReader(cache[:at]))
		cache[at] ^= 0x10
		check("bit flipped", at, bytes.NewReader(cache))
		cache[at] ^= 0x10
	}
	check("byte added", len(cache), io.MultiReader(bytes.NewReader(cache), bytes.NewReader([]byte{0})))
}

func TestWrongTablesEndInAnError(t *testing.T) {
	g := sharedTables(t).geometry
	empty := make(database, g.zones)
	_, err := newTables(g, empty, empty).Shortest(t.Context(), parse(t, slowBoard), nil)
	if !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

// smallDisk accepts so many bytes, then fails.
type smallDisk int

const errDisk constantError = "disk trouble"

func (d *smallDisk) Write(data []byte) (int, error) {
	n := min(len(data), int(*d))
	if *d -= smallDisk(n); n < len(data) {
		return n, errDisk
	}
	return n, nil
}

func TestInputAndOutputErrorsAreHandedOn(t *testing.T) {
	tables := sharedTables(t)
	cache := written(t, tables)
	for _, size := range []int{0, 100_000, len(cache) - 1} {
		disk := smallDisk(size)
		if n, err := tables.WriteTo(&disk); n != int64(size) || !errors.Is(err, errDisk) {
			t.Errorf("WriteTo with room for %d = %d, %v", size, n, err)
		}
		_, err := ReadTables(io.MultiReader(bytes.NewReader(cache[:size]), iotest.ErrReader(errDisk)))
		if !errors.Is(err, errDisk) {
			t.Errorf("ReadTables failing after %d: %v", size, err)
		}
	}
}
