package screens

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/store/storetest"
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

func (r *rig) expectAnswers(player school.Pupil, want int) {
	r.tb.Helper()
	if record := storetest.Record(r.tb, r.data(), player.ID); record.Answers != want {
		r.tb.Errorf("%s has %d answers, want %d", player.Name, record.Answers, want)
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
	copies, _ := filepath.Glob(r.folderOf("Ana").Path("backups/adventure-2*"))
	for _, path := range append([]string{r.folderOf("Ana").Path("adventure.json")}, copies...) {
		data, _ := os.ReadFile(path)
		_, after, _ := strings.Cut(string(data), `"year": `)
		got = append(got, after[:min(len(after), 1)])
	}
	if !slices.Equal(got, want) {
		r.tb.Errorf("the years saved are %q, want %q", got, want)
	}
}

// takeAway unmounts the class folder, and leaves an empty mount point.
func (r *rig) takeAway() (bringBack func()) {
	away := filepath.Join(r.tb.TempDir(), "away")
	r.must(os.Rename(string(r.data()), away), r.data().Make())
	return func() { r.must(os.Remove(string(r.data())), os.Rename(away, string(r.data()))) } // only an empty folder is removed
}

func TestWorkWaitsWhileTheFolderIsAwayAndArrivesWhileIdleOnQuittingOrAtTheNextStart(t *testing.T) {
	for name, arrive := range map[string]func(r *rig, bringBack func()){
		"idle":           func(r *rig, bringBack func()) { bringBack(); r.awaitMessage("has reached the class's folder") },
		"Ana":            func(r *rig, bringBack func()) { bringBack(); r.finish() },
		school.GuestName: func(r *rig, bringBack func()) { r.finish(); bringBack(); newRig(t, after(r)) },
	} {
		r := newRig(t, as(name))
		r.playEasy(3)
		bringBack := r.takeAway()
		r.tap("Easy")
		r.loseAt(2)
		r.says("kept on this computer")
		r.says("Waiting to send")
		r.tap("Menu")
		r.says("Waiting to send")
		r.says("3  " + name)
		r.wait(3 * time.Second)
		r.expectLegible()
		arrive(r, bringBack)
		r.expectStored("easy 3 "+name, "easy 2 "+name)
		r.expectAnswers(r.State.Player.Pupil, 7)
		if name == "idle" && strings.Contains(r.text(draw.RoleText), "Waiting") {
			t.Error("the mark stays")
		}
	}
}

func TestAGameStartedWhileTheFolderIsAwayHasItsPupilsSavesAndPIN(t *testing.T) {
	r := withCampaign(t)
	r.tap("CEM Adventure", "Back", "Teacher", "Set-up", "Set a PIN")
	r.enterText("2468")
	r.enterText("2468")
	bringBack := r.takeAway()
	r = newRig(t, after(r))
	r.tap("Teacher")
	r.expect("prompt")
	r.tap("Back", "Playing as Guest", "Ana", "CEM Adventure")
	r.says("Year 5")
	r.tap("New game", "2", "Start")
	r.finish()
	bringBack()
	newRig(t, after(r)).expectYears("2", "5")
}

func TestTheWarningOfAFolderThatIsAwayLeavesEveryButtonInViewAndGoesWhenItIsBack(t *testing.T) {
	r := newRig(t, as("Ana"))
	r.playEasy(1)
	bringBack := r.takeAway()
	r.tap("Easy")
	r.loseAt(0)
	r.finish()
	r = newRig(t, after(r))
	warning, _ := r.shown().Find(draw.RoleMessage)
	if !strings.Contains(warning.Text, "cannot be sent: the folder is not there") {
		t.Errorf("the warning is %q", warning.Text)
	}
	if buttons := r.text(draw.RoleButton); !strings.Contains(buttons, "Playing as Guest") {
		t.Errorf("the buttons are %q", buttons)
	}
	for _, region := range r.shown().Regions {
		if region.Role == draw.RoleButton && region.Box.Overlaps(warning.Box) {
			t.Errorf("the warning covers %s", region.Text)
		}
	}
	bringBack()
	r.awaitMessage("has reached the class's folder")
	if said := r.text(draw.RoleMessage); strings.Contains(said, "cannot") {
		t.Error(said)
	}
}

func TestANewGameDoesNotReplaceTheSaveFileUntilTheOldOneHasBeenCopiedAside(t *testing.T) {
	r := withCampaign(t)
	backups := r.folderOf("Ana").Path("backups")
	r.tap("CEM Adventure", "New game", "2")
	r.must(os.RemoveAll(backups), os.WriteFile(backups, nil, 0o600))
	r.tap("Start")
	r.awaitMessage("could not be updated")
	r.expectYears("5")
	r.must(os.Remove(backups))
	r.finish()
	r.expectYears("2", "5")
}

func TestAnswersThatNoDiskTakesOutlastAChangeOfPlayer(t *testing.T) {
	r := newRig(t, as("Ana"))
	ana, bringBack := r.State.Player.Pupil, r.takeAway()
	waiting, _ := filepath.Glob(r.config.Store.Home.Path("*/waiting"))
	r.must(os.Remove(waiting[0]), os.WriteFile(waiting[0], nil, 0o600))
	r.playEasy(3)
	r.says("Your work cannot be saved just now")
	r.tap("Playing as Ana", "Guest", "Playing as Guest", "Ana")
	r.playEasy(1)
	r.tap("Playing as Ana", "Guest")
	bringBack()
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
		if c.Data.Folder = store.Folder(filepath.Join(obstacle, "data")); os.WriteFile(obstacle, nil, 0o600) != nil {
			t.Fatal("no obstacle")
		}
	})
	if said := r.text(draw.RoleMessage); !strings.Contains(said, "cannot be sent: not a directory") || strings.Contains(said, "|") {
		t.Error(said)
	}
	r.must(os.Remove(obstacle))
	r.playEasy(2)
	r.expectStored("easy 2 Ana")
	r.finish()
	r.expectAnswers(r.State.Player.Pupil, 3)
}

func TestTheTeachersScreensStayShutUntilTheFoldersPINIsKnown(t *testing.T) {
	class := newRig(t)
	class.must(class.State.Folder.SetPIN(store.ClassWithPIN("2468")))
	bringBack := class.takeAway()
	r := newRig(t, func(c *Config) { c.Data = store.Address{Folder: class.data(), Kind: store.Chosen} })
	r.tap("Teacher")
	r.expect("notice")
	r.button("Choose a folder")
	r.expectLegible()
	bringBack()
	r.tap("Back", "Teacher")
	r.expect("prompt")
}
