package screens

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/store"
)

func as(name string) func(*Config) { return func(c *Config) { c.Player = name } }

func (r *rig) must(errs ...error) {
	r.tb.Helper()
	if err := errors.Join(errs...); err != nil {
		r.tb.Fatal(err)
	}
}

// playEasy plays a game to its end, and comes back to the menu.
func (r *rig) playEasy(points int) {
	r.tb.Helper()
	r.tap("Easy")
	if r.loseAt(points); r.describe().Screen == "name" {
		r.send(key(input.Enter))
	}
	r.tap("Menu")
}

func (r *rig) awaitMessage(words string) {
	r.tb.Helper()
	r.until(func() bool { return strings.Contains(r.text(draw.RoleMessage), words) })
}

func (r *rig) expectAnswers(player store.Player, want int) {
	r.tb.Helper()
	if record, _, err := player.Folder.Log().Read(); err != nil || record.Answers != want {
		r.tb.Errorf("%s has %d answers (%v), want %d", player.Name, record.Answers, err, want)
	}
}

// withCampaign returns a fresh start for Ana, who has an adventure saved in school year 5.
func withCampaign(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, as("Ana"))
	r.tap("CEM Adventure", "New game", "5", "Start")
	r.finish()
	return newRig(t, in(r.data()), as("Ana"))
}

// expectYears checks the school years of the adventure's save and its dated copies.
func (r *rig) expectYears(want ...string) {
	r.tb.Helper()
	var got []string
	copies, _ := filepath.Glob(r.State.Player.Folder.Path("backups/adventure-2*"))
	for _, path := range append([]string{r.State.Player.Folder.Path("adventure.json")}, copies...) {
		data, _ := os.ReadFile(path)
		_, after, _ := strings.Cut(string(data), `"year": `)
		got = append(got, after[:min(len(after), 1)])
	}
	if !slices.Equal(got, want) {
		r.tb.Errorf("the years saved are %q, want %q", got, want)
	}
}

func TestADataFolderThatVanishesLosesNothingWhetherOrNotItComesBack(t *testing.T) {
	for _, name := range []string{store.GuestName, "Ana"} {
		for _, comesBack := range []bool{true, false} {
			r := newRig(t, as(name))
			r.playEasy(3)
			r.settle()
			away := filepath.Join(t.TempDir(), "away")
			r.must(os.Rename(string(r.data()), away))
			r.playEasy(2)
			r.awaitMessage("answers cannot be saved just now: the folder is not there")
			r.says("Scores cannot be saved just now")
			r.says("3  " + name)
			answers := 3
			if comesBack {
				r.must(os.Rename(away, string(r.data())))
				answers += 4
			}
			r.finish()
			r.expectStored("easy 3 "+name, "easy 2 "+name)
			r.expectAnswers(r.State.Player.Player, answers)
		}
	}
}

func TestASaveThatCouldNotBeReadIsReadLaterOrElseCopiedAside(t *testing.T) {
	for _, startsAfresh := range []bool{false, true} {
		r := withCampaign(t)
		away := filepath.Join(t.TempDir(), "away")
		r.must(os.Rename(string(r.data()), away))
		r.tap("CEM Adventure")
		r.says("could not be read")
		if r.must(os.Rename(away, string(r.data()))); startsAfresh {
			r.tap("New game", "2", "Start")
			r.finish()
			r.expectYears("2", "5")
		} else {
			r.tap("Back", "CEM Adventure")
			r.says("Year 5")
		}
	}
}

func TestANewGameWaitsUntilTheOldOneHasBeenCopiedAside(t *testing.T) {
	r := withCampaign(t)
	backups := r.State.Player.Folder.Path("backups")
	r.tap("CEM Adventure", "New game", "2")
	r.must(os.RemoveAll(backups), os.WriteFile(backups, nil, 0o600))
	r.tap("Start")
	r.awaitMessage("cannot be saved just now")
	r.expectYears("5")
	r.must(os.Remove(backups))
	r.finish()
	r.expectYears("2", "5")
}

func TestAnswersThatCannotBeWrittenOutlastAChangeOfPlayer(t *testing.T) {
	r := newRig(t, as("Ana"))
	ana, blocker := r.State.Player.Player, r.State.Player.Folder.Path(store.LogFile)
	r.must(os.Mkdir(blocker, 0o700))
	r.playEasy(3)
	r.tap("Playing as Ana", "Guest", "Playing as Guest", "Ana")
	r.playEasy(1)
	r.tap("Playing as Ana", "Guest")
	r.must(os.Remove(blocker))
	r.finish()
	r.expectAnswers(ana, 6)
}

func TestAPINThatCannotBeReadStillGuards(t *testing.T) {
	r := newRig(t)
	r.must(os.Mkdir(r.data().Path("teacher.json"), 0o700))
	r.tap("Teacher")
	r.expect("menu")
	r.says("could not be done")
}

func TestTheWindowCanBeClosedOnAScreenThatAGameOpened(t *testing.T) {
	for _, open := range []func(*rig){
		func(r *rig) { r.tap("CEM Adventure", "Settings") },
		func(r *rig) { r.tap("Practice"); r.drop("week.csv", "question,answer\nOne?,1") },
	} {
		r := newRig(t)
		open(r)
		if r.send(input.Event{Kind: input.Quit}); !r.App.Done() {
			t.Errorf("%+v", r.describe())
		}
	}
}

func TestADataFolderThatCannotBeMadeIsSaidOnceAndMadeWhenItCanBe(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "obstacle")
	r := newRig(t, as("Ana"), func(c *Config) {
		if c.Data = store.Folder(filepath.Join(obstacle, "data")); os.WriteFile(obstacle, nil, 0o600) != nil {
			t.Fatal("no obstacle")
		}
	})
	if said := r.text(draw.RoleMessage); !strings.Contains(said, "cannot be made: not a directory") || strings.Contains(said, "|") {
		t.Error(said)
	}
	r.must(os.Remove(obstacle))
	r.playEasy(2)
	r.expectStored("easy 2 Ana")
	r.finish()
	r.expectAnswers(r.State.Player.Player, 3)
}
