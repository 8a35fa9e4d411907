package store

import (
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func settingsHolding(t *testing.T, text string) (Folder, *Document[Settings]) {
	t.Helper()
	folder := Folder(t.TempDir())
	if err := folder.Write("settings.json", []byte(text)); err != nil {
		t.Fatal(err)
	}
	return folder, folder.Settings()
}

func TestSettingsVersion1StillOpen(t *testing.T) {
	sample := string(must(os.ReadFile("testdata/settings-v1.json")))
	for _, text := range []string{sample, "\uFEFF" + sample, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample))} {
		_, file := settingsHolding(t, text)
		got, err := file.Load(DefaultSettings())
		if diff := cmp.Diff(Settings{Music: 3, Effects: 10, Mute: true, Fullscreen: true}, got); err != nil || diff != "" {
			t.Error(diff, err)
		}
	}
}

func TestDamagedSettingsAreKeptAside(t *testing.T) {
	for _, text := range []string{"", `{"version": 1, "data": {"music": 3, "mute": "yes"}}`, "[]", "{}"} {
		folder, file := settingsHolding(t, text)
		got, err := file.Load(DefaultSettings())
		if _, damaged := errors.AsType[*DamagedError](err); !damaged || !cmp.Equal(got, DefaultSettings()) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
		if _, err := file.Load(DefaultSettings()); err != nil || !slices.Equal(folder.backups("settings-damaged-*"), []string{text}) {
			t.Errorf("%q: %v, kept %q", text, err, folder.backups("*"))
		}
	}
}

func TestNewerSettingsAreLeftAlone(t *testing.T) {
	const text = `{"version": 2, "data": {"music": "loud"}}`
	folder, file := settingsHolding(t, text)
	_, err := file.Load(DefaultSettings())
	if !errors.Is(err, ErrNewer) || !errors.Is(file.Save(Settings{}), ErrNewer) || string(must(os.ReadFile(folder.Path("settings.json")))) != text {
		t.Errorf("got %v", err)
	}
}
