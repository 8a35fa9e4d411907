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

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/store/storetest"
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

func withPupils(t *testing.T, count int) *rig {
	t.Helper()
	r, names := newRig(t), make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf("Pupil %03d", i)
	}
	storetest.Enrol(t, r.data(), names...)
	return r
}

func (r *rig) awaitButton(label string) {
	r.tb.Helper()
	r.until(func() bool { return strings.Contains(r.text(draw.RoleButton), label) })
}

func TestTheListsOfPlayersCanBeUsedWhileTheirFoldersAreRead(t *testing.T) {
	for label, then := range map[string]string{"Playing as Guest": "Playing as Pupil 003", "Teacher": "See progress"} {
		r := withPupils(t, 80)
		r.hang(r.folderOf("Pupil 070").Path("player.json"))
		r.tap(label)
		r.awaitButton("Pupil 003")
		r.expectLegible()
		r.tap("Pupil 003")
		r.awaitButton(then)
	}
}

func TestAnEarlierReleasesLargeSchoolFillsTheListAsItIsRead(t *testing.T) {
	r := newRig(t)
	for i := range 300 {
		r.must(r.data().Write(fmt.Sprintf("players/pupil%03d/player.json", i), fmt.Appendf(nil, `{"version": 1, "data": {"name": "Pupil %03d"}}`, i)))
	}
	release := r.hang(r.folderOf("Pupil 290").Path("player.json"))
	r.tap("Playing as Guest")
	r.until(func() bool { return strings.Contains(r.text(draw.RoleText), "256 of 300") })
	r.awaitButton("Pupil 003")
	r.expectLegible()
	r.send(typed("299"))
	r.says("Just a moment")
	release()
	r.button("Pupil 299")
}

func TestAFolderThatHangsCostsOneWaitAndThenThisComputersCopyIsUsed(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Store.Patience = 300 * time.Millisecond })
	release := r.hang(r.data().Path("journals/roll/part.csv"))
	r.tap("Playing as Guest", "New player")
	r.enterText("Ana")
	r.awaitButton("Playing as Ana")
	r.tap("Easy")
	r.until(func() bool { return r.describe().Screen == "click/play" })
	r.loseAt(2)
	r.until(func() bool {
		return r.describe().Screen == "name" && strings.Contains(r.text(draw.RoleText), "Waiting to send")
	})
	release()
	r.expectStored("easy 2 Ana")
	r.expectAnswers(r.State.Player.Pupil, 3)
}

func TestNoNameIsAskedUntilTheRecordIsOnTheDisk(t *testing.T) {
	r := newRig(t, playing(easy))
	r.score(2)
	places, _ := filepath.Glob(r.config.Store.Home.Path("*"))
	release := r.hang(filepath.Join(places[0], "copy/journals/scores/part.csv"))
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

func TestTheGameOverScreenWaitsBrieflyForTheScoreFile(t *testing.T) {
	for before, end := range map[string]func(r *rig, hang func()){
		"name": func(r *rig, hang func()) {
			r.send(input.Event{Kind: input.Typed, Text: "Ana"})
			hang()
			r.send(key(input.Enter))
		},
		"click/play": func(r *rig, hang func()) {
			r.tap("Save", "Play again")
			r.score(1)
			hang()
			r.send(press(r.chip(false)))
		},
	} {
		r := newRig(t, playing(easy))
		r.loseAt(2)
		var release func()
		end(r, func() { release = r.hang(r.data().Path("backups/scores-last-good.csv")) })
		r.wait(200 * time.Millisecond)
		r.expect(before)
		r.wait(300 * time.Millisecond)
		r.expect("click/over")
		release()
		r.expect("click/over")
	}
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
	r.wait(3 * time.Second)
	r.send(key(input.Escape), key(input.Enter))
	if r.text(draw.RoleButton) != "" || r.App.Done() {
		t.Fatal("it gives up too soon")
	}
	r.wait(3 * time.Second)
	r.expectLegible()
	if r.tap("Quit, and send it next time"); !r.App.Done() {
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
	r := withPupils(t, 12)
	r.tap("Teacher", "Report")
	release := r.hang(r.folderOf("Pupil 009").Path(store.LogFile))
	r.tap("Open the report")
	r.until(func() bool { return strings.Contains(r.text(draw.RoleText), "8 of ") })
	r.tap("Cancel")
	release()
	if r.expect("teacher"); r.revealed != "" || store.Folder(r.data().Path(store.ReportsFolder)).Exists() {
		t.Error("the report was made after all")
	}
}
