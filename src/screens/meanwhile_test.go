//go:build unix

package screens

import (
	"os"
	"testing"
	"time"

	"compuclick/src/draw"
	"compuclick/src/games/shuffle/solver"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/store/storetest"
)

// These change something while the worker is still reading.

func TestContinueTakesTheSaveThatAnotherComputerLeft(t *testing.T) {
	r := newRig(t)
	r.openShuffle("Advanced")
	path := solver.Quick(r.board())
	r.slide(path[0])
	r.send(letter('x'))
	other := newRig(t, in(r.data()))
	other.openShuffle("Continue")
	other.slide(path[1:8]...)

	r.tap("Continue")
	if got, want := r.text(draw.RoleMoves), other.text(draw.RoleMoves); got != want {
		t.Errorf("it carries on from %q, not %q", got, want)
	}
}

func TestLeavingTheWindowWhileAGameIsReadPausesIt(t *testing.T) {
	r := newRig(t)
	release := r.hang(r.data().Path("players/guest/click.json"))
	r.tap("Easy")
	r.wait(time.Second)
	r.send(input.Event{Kind: input.Away})
	release()
	r.send()
	r.expect("pause")
}

func TestAFolderThatHasBeenChosenIsNeverLeftUnread(t *testing.T) {
	r, next := newRig(t), store.Folder(t.TempDir())
	storetest.AddScores(t, next, store.NewRow(store.Table{Game: "click", Mode: "easy"}, 50, "Bo", time.Now()))
	r.tap("Teacher", "Set-up")
	release := r.hang(next.Path("backups/scores-last-good.csv"))
	r.send(input.Event{Kind: input.Dropped, Text: string(next)})
	r.until(func() bool { return r.data() == next })
	r.wait(time.Second)
	if buttons := r.text(draw.RoleButton); buttons != "Quit" {
		t.Errorf("the buttons are %q", buttons)
	}
	release()
	r.says("Bo")
}

func TestAChangeOfFolderThatIsCancelledLateIsNotRemembered(t *testing.T) {
	r := newRig(t)
	before := r.data()
	task := r.State.MoveTo(store.Folder(t.TempDir()), func() {}, func(error) {})
	for !r.App.Worker.HasResults() {
		time.Sleep(time.Millisecond)
	}
	task.Cancel()
	r.settle()
	location, err := r.config.Location.Peek(store.Location{})
	if r.data() != before || location.Folder != "" || err != nil {
		t.Errorf("this run is in %s, and the next in %q (%v)", r.data(), location.Folder, err)
	}
}

func TestAPlayerKeepsTheirNameWhenTheirFileIsDamaged(t *testing.T) {
	r := newRig(t, as("Ana"))
	r.must(os.WriteFile(r.folderOf("Ana").Path("player.json"), []byte("junk"), 0o600))
	r.tap("Playing as Ana")
	r.send(key(input.Escape))
	r.playEasy(2)
	r.expectStored("easy 2 Ana")
}
