package screens

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/property"
	"compuclick/src/store"
	"compuclick/src/store/storetest"
)

func TestEveryMenuScreenIsLegibleAndComesToRest(t *testing.T) {
	r := newRig(t)
	for score := range 12 {
		storetest.AddScores(t, r.data(), store.NewRow(store.Table{Game: "click", Mode: "easy"}, 100+score, "Wilhelmina", time.Now()))
	}
	for label, screen := range map[string]string{"High scores": "scores", "How to play": "help", "Settings": "settings", "Credits": "credits"} {
		r.expectLegible()
		r.tap(label)
		r.expect(screen)
		r.expectLegible()
		presented := r.presented
		if r.wait(time.Second); r.App.Busy() || r.presented != presented {
			t.Errorf("%s is still being drawn", screen)
		}
		r.send(key(input.Escape))
		r.expect("menu")
	}
	r.tap("Easy", "Pause")
	r.expectLegible()
}

func TestSettingsAreRememberedButFlagsAreNot(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Override = func(s *store.Settings) { s.Mute = true } })
	r.tap("Settings")
	for range 3 {
		r.send(press(r.button("Quieter music"))) // quick presses on one button all count
		r.send(press(r.button("Quieter music")))
	}
	r.tap("Louder effects", "Louder effects", "Louder effects", "Fullscreen")
	if r.volumes != [2]store.Volume{} || !r.fullscreen {
		t.Errorf("volumes %v under --mute; fullscreen %v", r.volumes, r.fullscreen)
	}
	r = newRig(t, in(r.data()))
	if r.volumes != [2]store.Volume{2, 10} || !r.fullscreen {
		t.Errorf("the next run has volumes %v; fullscreen %v", r.volumes, r.fullscreen)
	}
	r.tap("Settings", "Mute")
	if r = newRig(t, in(r.data())); r.volumes != [2]store.Volume{} {
		t.Errorf("mute was forgotten: %v", r.volumes)
	}
}

func TestTheKeyboardWorksTheMenus(t *testing.T) {
	r := newRig(t)
	r.send(key(input.Tab), key(input.Tab), key(input.Down), key(input.Down), key(input.Enter))
	if r.expect("click/play"); !strings.Contains(r.text(draw.RoleText), "Hard record") {
		t.Errorf("started %s", r.text(draw.RoleText))
	}
}

func TestTroubleWithFilesIsSaidOnScreenAndPlayGoesOn(t *testing.T) {
	r := newRig(t, playing(easy))
	r.loseAt(2)
	path := r.data().Path(store.ScoresFile)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := r.data().Write(store.ScoresFile, []byte(strings.Replace(string(data), "easy,2", "easy,7", 1))); err != nil {
		t.Fatal(err)
	}
	r = newRig(t, in(r.data()))
	if !strings.Contains(r.text(draw.RoleMessage), "damaged") || !strings.Contains(r.text(draw.RoleText), "2  Guest") {
		t.Errorf("%+v", r.describe())
	}

	r = newRig(t, in(store.Folder(path)), playing(easy)) // a file where the folder should be
	r.says("cannot be sent: not a directory")
	r.loseAt(1)
	r.expect("name")
	r.says("Waiting to send")
}

func TestRandomInputNeverLeavesThePlayerStuck(t *testing.T) {
	// These lead out of the test's own folder.
	outward := []string{"Choose a folder", "Use the usual one", "Import a list", "Add a pack", "Take work home", "Bring work in", "Save work as a file", "Quit"}
	file := filepath.Join(t.TempDir(), "week.csv")
	if err := os.WriteFile(file, []byte("question,answer\nOne?,1\nColour?,red\nPet?,cat"), 0o600); err != nil {
		t.Fatal(err)
	}
	property.Check(t, func(rt *rapid.T) {
		r := newRig(t, seeded(1))
		for range 60 {
			regions := slices.DeleteFunc(slices.Clone(r.shown().Regions), func(region draw.Region) bool { return slices.Contains(outward, region.Text) })
			click := press(regions[rapid.IntRange(0, len(regions)-1).Draw(rt, "region")].Box.Centre())
			event := rapid.SampledFrom([]input.Event{
				click, click, click, click,
				key(input.Key(rapid.IntRange(0, int(input.Backspace)).Draw(rt, "key"))),
				letter(rapid.SampledFrom([]rune("prmxhzwasd")).Draw(rt, "letter")),
				rapid.SampledFrom([]input.Event{{Kind: input.Typed, Text: "7"}, {Kind: input.Away}, {Kind: input.Dropped, Text: file}}).Draw(rt, "other"),
			}).Draw(rt, "event")
			if slices.Contains([]string{"teacher", "players", "pupil"}, r.describe().Screen) && event.Kind == input.KeyPress {
				event = click // the keyboard could press those too
			}
			r.after(time.Duration(rapid.IntRange(0, 700).Draw(rt, "gap"))*time.Millisecond, event)
			if _, ok := r.shown().Find(draw.RoleButton); !ok && r.describe().Screen != "shuffle/loading" && !r.mouselook {
				rt.Fatalf("no way on from %+v", r.describe())
			}
		}
		if r.send(input.Event{Kind: input.Quit}); !r.App.Done() {
			rt.Fatalf("it will not close from %+v", r.describe())
		}
	})
}
