//go:build unix

package screens

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/store"
)

// These stop a file from answering at all. A frame that waited for it would hang the test.

// hang turns a file into a pipe, which blocks whoever opens it until release is called.
func (r *rig) hang(path string) (release func()) {
	r.tb.Helper()
	contents, _ := os.ReadFile(path) // with no file, it will be empty
	pipe := filepath.Join(r.tb.TempDir(), "pipe")
	r.must(os.RemoveAll(path), os.MkdirAll(filepath.Dir(path), 0o700), syscall.Mkfifo(pipe, 0o600), os.Symlink(pipe, path))
	r.impatient = true
	release = sync.OnceFunc(func() {
		r.must(os.WriteFile(path+".new", contents, 0o600), os.Rename(path+".new", path))
		// It fails while nobody has come to read yet, and the file is there for those who come later.
		for range 50 {
			if writer, err := os.OpenFile(pipe, os.O_WRONLY|syscall.O_NONBLOCK, 0); err == nil {
				_, err = writer.Write(contents)
				r.must(err, writer.Close())
				break
			}
			time.Sleep(2 * time.Millisecond)
		}
		r.impatient = false
		r.settle()
	})
	r.tb.Cleanup(release)
	return release
}

// holdLock takes a lock as another computer would.
func (r *rig) holdLock(name string) (release func()) {
	r.tb.Helper()
	lock := flock.New(r.data().Path(name))
	r.must(lock.Lock())
	r.impatient = true
	return func() {
		r.must(lock.Close())
		r.impatient = false
		r.settle()
	}
}

func withPupils(t *testing.T, count int) (*rig, []store.Player) {
	t.Helper()
	r, names := newRig(t), make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf("Pupil %03d", i)
	}
	pupils, _, err := r.data().Enrol(names...)
	r.must(err)
	return r, pupils
}

func (r *rig) awaitButton(label string) {
	r.tb.Helper()
	r.until(func() bool { return strings.Contains(r.text(draw.RoleButton), label) })
}

func TestTheListsOfPlayersAnswerAtOnceAndFillAsTheyAreRead(t *testing.T) {
	for label, screen := range map[string]string{"Playing as Guest": "players", "Teacher": "teacher"} {
		r, pupils := withPupils(t, 80)
		release := r.hang(pupils[70].Folder.Path("player.json"))
		r.tap(label)
		r.until(func() bool { return strings.Contains(r.text(draw.RoleText), "64 of 80") })
		r.expect(screen)
		r.awaitButton("Pupil 003")
		r.expectLegible()
		r.send(typed("079"))
		r.says("Just a moment")
		release()
		r.button("Pupil 079")
	}
}

func TestAPlayerCanBePickedWhileTheRestAreStillBeingRead(t *testing.T) {
	r, pupils := withPupils(t, 80)
	r.hang(pupils[70].Folder.Path("player.json"))
	r.tap("Playing as Guest")
	r.awaitButton("Pupil 003")
	r.tap("Pupil 003")
	r.awaitButton("Playing as Pupil 003")
}

func TestANewPlayerWaitsForAHeldLockAndCanBeCancelled(t *testing.T) {
	r := newRig(t)
	r.tap("Playing as Guest", "New player")
	release := r.holdLock(".players.lock")
	r.enterText("Ana")
	r.wait(time.Second)
	r.expect("waiting")
	r.expectLegible()
	r.tap("Cancel")
	r.expect("prompt")
	r.App.Worker.Settle()
	if release(); r.data().HasPlayers() {
		t.Fatal("she was created after all")
	}

	release = r.holdLock(".players.lock")
	r.send(key(input.Enter))
	r.wait(time.Second)
	release()
	r.says("Playing as Ana")
}

func TestNoNameIsAskedUntilTheRecordIsOnTheDisk(t *testing.T) {
	r := newRig(t, playing(easy))
	r.score(2)
	release := r.hang(r.data().Path("backups/scores-last-good.csv"))
	r.send(press(r.chip(false)))
	r.wait(time.Second)
	r.expect("click/play")
	r.wait(time.Second)
	r.expect("click/over")
	r.says("Saving your score")
	release()
	r.expect("name")
	r.expectStored("easy 2 Guest")
}

func TestQuittingWaitsForWhatIsStillBeingWritten(t *testing.T) {
	r := newRig(t, playing(easy))
	r.score(2)
	release := r.hang(r.data().Path("backups/scores-last-good.csv"))
	r.send(input.Event{Kind: input.Quit})
	r.wait(time.Second)
	if r.says("Saving your work"); r.App.Done() {
		t.Fatal("it ended without the score")
	}
	if release(); !r.App.Done() {
		t.Error("it has not ended")
	}
	r.expectStored("easy 2 Guest")
}

func TestQuittingCanGiveUpOnAWriteThatHangs(t *testing.T) {
	r := newRig(t, playing(easy))
	r.score(2)
	r.hang(r.data().Path("backups/scores-last-good.csv"))
	r.send(input.Event{Kind: input.Quit})
	r.wait(5 * time.Second)
	r.send(key(input.Escape), key(input.Enter))
	if r.text(draw.RoleButton) != "" || r.App.Done() {
		t.Fatal("it gives up too soon")
	}
	r.wait(6 * time.Second)
	r.expectLegible()
	if r.tap("Quit without saving"); !r.App.Done() {
		t.Error("it has not ended")
	}
}

func TestQuittingDoesNotWaitForAReadThatHangs(t *testing.T) {
	for file, label := range map[string]string{
		"players/guest/answers.csv": "Progress", "scores.csv": "High scores", "players/guest/click.json": "Easy",
	} {
		r := newRig(t)
		r.hang(r.data().Path(file))
		r.tap(label)
		r.wait(time.Second)
		r.send(input.Event{Kind: input.Quit})
		r.until(r.App.Done)
	}
}

func TestNoScreenWaitsForItsFile(t *testing.T) {
	for file, c := range map[string]struct {
		path   []string
		screen string
	}{
		"packs/week.csv":               {[]string{"Practice"}, "waiting"},
		"packs/other.csv":              {[]string{"Teacher", "Question packs"}, "teacher"},
		"players/guest/click.json":     {[]string{"Easy"}, "waiting"},
		"players/guest/answers.csv":    {[]string{"Progress"}, "progress"},
		"players/guest/shuffle.json":   {[]string{"Shuffle"}, "shuffle/loading"},
		"players/guest/adventure.json": {[]string{"CEM Adventure"}, "waiting"},
		"scores.csv":                   {[]string{"High scores"}, "scores"},
		"settings.json":                {[]string{"Settings", "Mute"}, "settings"},
		"teacher.json":                 {[]string{"Teacher"}, "waiting"},
	} {
		t.Run(file, func(t *testing.T) {
			r := newRig(t)
			last := len(c.path) - 1
			r.tap(c.path[:last]...)
			r.hang(r.data().Path(file))
			r.tap(c.path[last])
			r.wait(500 * time.Millisecond)
			r.expect(c.screen)
			r.send(key(input.Escape))
			if r.describe().Screen == c.screen {
				t.Error("there is no way on")
			}
		})
	}
}

func TestAReportShowsItsProgressAndCanBeCancelled(t *testing.T) {
	r, pupils := withPupils(t, 5)
	r.tap("Teacher", "Report")
	release := r.hang(pupils[3].Folder.Path(store.LogFile))
	r.tap("Open the report")
	r.until(func() bool { return strings.Contains(r.text(draw.RoleText), "3 of ") })
	r.tap("Cancel")
	release()
	if r.expect("teacher"); r.revealed != "" || store.Folder(r.data().Path(store.ReportsFolder)).Exists() {
		t.Error("the report was made after all")
	}
}
