package screens

import (
	"os"
	"strings"
	"testing"
	"time"

	"compuclick/src/draw"
	"compuclick/src/games/shuffle/board"
	"compuclick/src/games/shuffle/solver"
	"compuclick/src/input"
	"compuclick/src/store"
)

func (r *rig) openShuffle(then ...string) {
	r.tb.Helper()
	r.tap("Shuffle")
	r.expect("shuffle/loading")
	r.send(key(input.Space))
	r.expect("shuffle/menu")
	r.tap(then...)
}

// board reads the tiles off the screen.
func (r *rig) board() board.Board {
	r.tb.Helper()
	cells := strings.Split(strings.Repeat("0 ", 16), " ")[:16]
	for _, region := range r.shown().Regions {
		if region.Role == draw.RoleTile {
			cells[region.Target.Index] = region.Text
		}
	}
	b, err := board.Parse(strings.Join(cells, ","))
	if err != nil {
		r.tb.Fatal(err)
	}
	return b
}

func (r *rig) slide(moves ...board.Move) {
	for _, m := range moves {
		r.send(letter(rune("wsad"[m])))
	}
}

// until lets work in the background end.
func (r *rig) until(done func() bool) {
	r.tb.Helper()
	for began := time.Now(); !done(); r.send() {
		if time.Sleep(time.Millisecond); time.Since(began) > 2*time.Minute {
			r.tb.Fatalf("waited in vain at %+v", r.describe())
		}
	}
}

func TestShuffleTiesGoToTheFewestWastedMoves(t *testing.T) {
	r := newRig(t)
	r.openShuffle("Beginner")
	for _, run := range []struct {
		name  string
		waste int
		then  string
	}{{"Slow", 10, "name"}, {"Quick", 0, "name"}, {"", 30, "shuffle/over"}} {
		path := solver.Quick(r.board())
		for range run.waste {
			r.slide(path[0], path[0].Opposite())
		}
		r.slide(path...)
		r.until(func() bool { return strings.Contains(r.text(draw.RoleText), "Shortest possible") })
		if r.expect(run.then); run.name != "" {
			r.send(input.Event{Kind: input.Typed, Text: run.name}, key(input.Enter))
		}
		r.expectLegible()
		r.send(letter('r'))
	}
	r.expectStored("beginner 160 Quick", "beginner 160 Slow", "beginner 160 Guest")
}

func TestAnUnfinishedGameIsOfferedAgainToItsPlayerAlone(t *testing.T) {
	r := newRig(t)
	r.openShuffle("Advanced")
	start := r.board()
	r.slide(solver.Quick(start)[:5]...)
	left := r.board()
	r.send(letter('r')) // a new puzzle that is never touched does not replace it
	if r.send(letter('x')); r.describe().Screen != "shuffle/menu" {
		t.Fatal("X did not leave the game")
	}
	r.expectLegible()
	r.finish()

	other := newRig(t, in(r.data()), func(c *Config) { c.Player = "Ana" })
	if other.openShuffle(); strings.Contains(other.text(draw.RoleButton), "Continue") {
		t.Error("Ana is offered the guest's game")
	}
	r = newRig(t, in(r.data()))
	if r.openShuffle("Continue"); r.board() != left || r.text(draw.RoleMoves) != "5 / 200" {
		t.Errorf("%+v", r.describe())
	}
	if r.send(letter('z'), letter('z'), letter('z'), letter('z'), letter('z')); r.board() != start {
		t.Error("the undo history is gone")
	}
}

func TestAGamesOwnSettingIsRememberedAndUsed(t *testing.T) {
	r := newRig(t)
	r.openShuffle("Settings", "The tile")
	r.expectLegible()
	r = newRig(t, in(r.data()))
	r.openShuffle("Beginner")
	next := solver.Quick(r.board())[0]
	want, _ := r.board().Apply(next)
	if r.slide(next.Opposite()); r.board() != want {
		t.Error("the keys still move the gap")
	}
}

func TestASaveThatFailsIsSaidAndKeptInMemory(t *testing.T) {
	r := newRig(t)
	r.openShuffle("Rules")
	r.expectLegible()
	for _, folder := range []store.Folder{r.data(), r.config.Store.Home} { // a file where each folder should be
		r.must(os.RemoveAll(string(folder)), os.WriteFile(string(folder), nil, 0o600))
	}
	r.tap("Back", "Beginner")
	r.slide(solver.Quick(r.board())[0])
	r.until(func() bool { return strings.Contains(r.text(draw.RoleMessage), "cannot be saved just now") })
	if r.tap("Exit", "Continue"); r.text(draw.RoleMoves) != "1 / 999" {
		t.Errorf("%+v", r.describe())
	}
}

func TestTheSameBoardCanBePlayedAgainButIsNotRanked(t *testing.T) {
	r := newRig(t)
	r.openShuffle("Beginner")
	start := r.board()
	path := solver.Quick(start)
	r.slide(path...)
	r.until(func() bool { return strings.Contains(r.text(draw.RoleText), "Shortest possible") })
	r.send(key(input.Enter))
	r.tap("Same board")
	r.slide(path[:3]...)
	r.tap("Exit", "Continue")
	if r.send(letter('b')); r.board() != start || r.text(draw.RoleMoves) != "0 / 999" {
		t.Fatalf("%+v", r.describe())
	}
	r.slide(path[:3]...)
	r.tap("Exit", "Continue")
	r.slide(path[3:]...)
	r.says("A board played again is not ranked")
	r.expectStored("beginner 160 Guest")
	if r.send(letter('r')); r.board() == start {
		t.Error("R dealt the same board")
	}
}
