package main

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	"golang.org/x/text/encoding/unicode"

	"compuclick/src/games/shuffle/board"
	"compuclick/src/games/shuffle/solver"
	"compuclick/src/store"
)

const (
	goal      = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0"
	threeAway = "1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15"
	farAway   = "7,9,11,12,0,14,6,4,3,15,10,1,2,5,8,13"
)

func solveInput(text string, watching bool) outcome {
	var out, err bytes.Buffer
	code := run([]string{"solve"}, &console{in: strings.NewReader(text), out: &out, err: &err, watching: watching})
	return outcome{code, out.String(), err.String()}
}

func TestSolveReadsBoardsAsPeopleSaveThem(t *testing.T) {
	want := outcome{out: "3 RRR\n0 \n"}
	if got := call(t, "solve", threeAway, goal); got != want {
		t.Errorf("%+v", got)
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(threeAway + "\r\n" + goal)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"１，2.0" + threeAway[3:] + "\n" + goal, "\uFEFF" + threeAway + "\r\n\r\n,,,\r\n" + goal + "\r\n", threeAway + "\r" + goal + "\r", wide} {
		if got := solveInput(text, false); got != want {
			t.Errorf("%q: %+v", text, got)
		}
	}
}

func TestSolveSaysWhatIsWrongAndGoesOn(t *testing.T) {
	for text, cause := range map[string]string{
		"2,1" + goal[3:]: "cannot be solved", "1,2,3,4,5,6,7,0,8": "16 numbers, but this has 9", "x" + goal: "not a number",
		"2" + goal[1:]: "2", "16" + goal[1:]: "out of range",
	} {
		got := solveInput(threeAway+"\r\n"+text+"\r\n"+threeAway, false)
		if got.code != exitFailed || got.out != "3 RRR\n3 RRR\n" || !strings.Contains(got.err, "line 2: ") || !strings.Contains(got.err, cause) {
			t.Errorf("%s: %+v", text, got)
		}
	}
	for text, cause := range map[string]string{"": "no board", strings.Repeat("1,", 1<<20): "over the limit"} {
		if got := solveInput(text, false); got.code != exitFailed || !strings.Contains(got.err, cause) {
			t.Errorf("%+v", got)
		}
	}
}

func TestADamagedCacheIsRebuiltWithProgressAndThenUsed(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	xdg.Reload()
	cache := store.CacheFolder()
	if err := cache.Write(solver.CacheName(), []byte("SHUFFPDB")); err != nil {
		t.Fatal(err)
	}
	first := solveInput(farAway, true)
	length, letters, _ := strings.Cut(strings.TrimSpace(first.out), " ")
	start, _ := board.Parse(farAway)
	moves, _ := board.ParseMoves(letters)
	if end, _ := start.ApplyAll(moves); !end.Solved() || length != "55" || len(moves) != 55 || !strings.Contains(first.err, "building") {
		t.Errorf("%+v", first)
	}
	rebuilt, err := os.Stat(cache.Path(solver.CacheName()))
	if err != nil || rebuilt.Size() < 1<<20 {
		t.Fatalf("the cache is %v (%v)", rebuilt, err)
	}
	second := solveInput(farAway, false)
	if used, err := os.Stat(cache.Path(solver.CacheName())); err != nil || !os.SameFile(rebuilt, used) || second != (outcome{out: first.out}) {
		t.Errorf("%+v (%v), or the cache was written again", second, err)
	}
}
