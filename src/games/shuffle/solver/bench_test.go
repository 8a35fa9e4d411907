package solver

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"compuclick/src/games/shuffle/board"
)

// listed is a board with its published shortest length.
type listed struct {
	id     string
	board  board.Board
	length int
}

// readListed reads the tab-separated id, board and length, under a header, from
// the file that an environment variable names.
func readListed(b *testing.B, variable string) []listed {
	b.Helper()
	path := os.Getenv(variable)
	if path == "" {
		b.Skipf("set %s to the path of the boards", variable)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	var all []listed
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			b.Fatalf("%s: want 3 fields in %q", path, line)
		}
		start, boardErr := board.Parse(fields[1])
		length, lengthErr := strconv.Atoi(fields[2])
		if err := errors.Join(boardErr, lengthErr); err != nil {
			b.Fatalf("%s: %v", path, err)
		}
		all = append(all, listed{fields[0], start, length})
	}
	return all
}

func solveListed(b *testing.B, tables *Tables, l listed, cores int) (nodes uint64) {
	b.Helper()
	solution, err := tables.ShortestOn(b.Context(), l.board, cores, nil)
	if end, _ := l.board.ApplyAll(solution.Moves); err != nil || !end.Solved() || len(solution.Moves) != l.length {
		b.Fatalf("board %s: got %d moves, solved %t, error %v; want %d", l.id, len(solution.Moves), end.Solved(), err, l.length)
	}
	return solution.Nodes
}

// reportPeakMemory reports the most that the process has held, where Linux can
// say, and otherwise all that Go has asked the system for.
func reportPeakMemory(b *testing.B) {
	b.Helper()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	peak := float64(stats.Sys)
	if status, err := os.ReadFile("/proc/self/status"); err == nil {
		_, rest, _ := strings.Cut(string(status), "VmHWM:")
		var kilobytes float64
		if _, err := fmt.Sscan(rest, &kilobytes); err == nil {
			peak = kilobytes * 1024
		}
	}
	b.ReportMetric(peak/1e6, "peak-MB")
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// faster keeps a board's best time over the rounds, so that the worst board is
// the hardest one, not one that was interrupted.
func faster(best, took time.Duration) time.Duration {
	if best == 0 {
		return took
	}
	return min(best, took)
}

func BenchmarkKorf100(b *testing.B) { benchmarkShortest(b, readListed(b, "KORF100")) }

// BenchmarkRandom1000 is on boards that played no part in choosing the patterns.
func BenchmarkRandom1000(b *testing.B) {
	boards, rng := make([]listed, 1000), seeded(1)
	for i := range boards {
		start := board.Random(side, rng)
		boards[i] = listed{start.String(), start, len(shortest(b, sharedTables(b), start))}
	}
	benchmarkShortest(b, boards)
}

func benchmarkShortest(b *testing.B, boards []listed) {
	b.Helper()
	tables := sharedTables(b)
	var nodes, worstNodes uint64
	fastest := make([]time.Duration, len(boards))
	for b.Loop() {
		for i, l := range boards {
			began := time.Now()
			n := solveListed(b, tables, l, 1)
			fastest[i] = faster(fastest[i], time.Since(began))
			nodes, worstNodes = nodes+n, max(worstNodes, n)
		}
	}
	b.ReportMetric(float64(nodes)/float64(b.N*len(boards)), "nodes/board")
	b.ReportMetric(milliseconds(b.Elapsed())/float64(b.N), "total-ms")
	b.ReportMetric(float64(worstNodes), "worst-nodes")
	b.ReportMetric(milliseconds(slices.Max(fastest)), "worst-ms")
	b.ReportMetric(shared().took.Seconds(), "build-s")
	reportPeakMemory(b)
}

// BenchmarkHard80 takes seconds a board, on as many cores as -cpu says. Choose
// a board with -bench 'Hard80/^1$'.
func BenchmarkHard80(b *testing.B) {
	for _, l := range readListed(b, "HARD80") {
		b.Run(l.id, func(b *testing.B) {
			tables := sharedTables(b)
			var nodes uint64
			for b.Loop() {
				nodes = solveListed(b, tables, l, runtime.GOMAXPROCS(0))
			}
			b.ReportMetric(float64(nodes), "nodes/board")
			reportPeakMemory(b)
		})
	}
}

func BenchmarkReadTables(b *testing.B) {
	cache := written(b, sharedTables(b))
	for b.Loop() {
		if _, err := ReadTables(bytes.NewReader(cache)); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(cache))/1e6, "file-MB")
}

// BenchmarkQuick reports the mean and the worst of the time and of the length,
// which is over the shortest for the listed boards.
func BenchmarkQuick(b *testing.B) {
	for _, variable := range []string{"KORF100", "HARD80"} {
		b.Run(variable, func(b *testing.B) { benchmarkQuick(b, readListed(b, variable), "extra") })
	}
	for size := board.MinSize; size <= board.MaxSize; size++ {
		b.Run(fmt.Sprintf("random%dx%[1]d", size), func(b *testing.B) {
			boards, rng := make([]listed, 300), seeded(1)
			for i := range boards {
				boards[i].board = board.Random(size, rng)
			}
			benchmarkQuick(b, boards, "moves")
		})
	}
}

func benchmarkQuick(b *testing.B, boards []listed, unit string) {
	b.Helper()
	var sum, most int
	fastest := make([]time.Duration, len(boards))
	for b.Loop() {
		for i, l := range boards {
			began := time.Now()
			moves := Quick(l.board)
			fastest[i] = faster(fastest[i], time.Since(began))
			checkSolves(b, l.board, moves)
			sum, most = sum+len(moves)-l.length, max(most, len(moves)-l.length)
		}
	}
	runs := float64(b.N * len(boards))
	b.ReportMetric(float64(sum)/runs, "mean-"+unit)
	b.ReportMetric(float64(most), "worst-"+unit)
	b.ReportMetric(milliseconds(b.Elapsed())/runs, "mean-ms")
	b.ReportMetric(milliseconds(slices.Max(fastest)), "worst-ms")
}
