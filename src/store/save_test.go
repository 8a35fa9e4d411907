package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func saveIn(folder Folder) *SaveFile {
	return folder.Save("game", 1, func(state []byte) error {
		if bytes.Contains(state, []byte("refused")) {
			return errors.New("refused")
		}
		return nil
	})
}

func expectState(t *testing.T, folder Folder, want string, wantDamage bool) {
	t.Helper()
	state, err := saveIn(folder).Load()
	got := strings.Join(strings.Fields(string(state)), "")
	if _, damaged := errors.AsType[*DamagedError](err); got != want || damaged != wantDamage || err != nil && !damaged {
		t.Errorf("loaded %s (%v), want %s", got, err, want)
	}
}

func TestTheLatestOfManySavesIsKept(t *testing.T) {
	folder := Folder(t.TempDir())
	expectState(t, folder, "", false)
	file := saveIn(folder)
	for n := range 500 {
		file.Put(fmt.Appendf(nil, `{"n":%d}`, n))
	}
	if err := file.Wait(); err != nil {
		t.Fatal(err)
	}
	expectState(t, folder, `{"n":499}`, false)
}

func TestSaveVersion1StillOpensHoweverItIsResaved(t *testing.T) {
	sample := string(must(os.ReadFile("testdata/save-v1.json")))
	for _, text := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"), strings.ReplaceAll(sample, "  ", "\t")} {
		folder := Folder(t.TempDir())
		if err := folder.Write("game.json", []byte(text)); err != nil {
			t.Fatal(err)
		}
		expectState(t, folder, `{"level":"advanced","moves":2}`, false)
	}
}

func TestADamagedSaveIsKeptAsideAndTheLastGoodOneOffered(t *testing.T) {
	const state = `{"n":41}`
	for name, damage := range map[string]func(string) string{
		"changed": func(s string) string { return strings.Replace(s, "41", "42", 1) },
		"cut":     func(s string) string { return s[:len(s)/2] },
		"emptied": func(string) string { return "" },
		"hollow":  func(string) string { return `{"version":1,"data":null}` },
		"refused": func(string) string {
			return `{"version":1,"data":{"check":"` + checkOf([]byte(`"refused"`)) + `","state":"refused"}}`
		},
	} {
		t.Run(name, func(t *testing.T) {
			folder := Folder(t.TempDir())
			file := saveIn(folder)
			file.Put([]byte(state))
			if err := file.Wait(); err != nil {
				t.Fatal(err)
			}
			damaged := []byte(damage(string(must(os.ReadFile(folder.Path("game.json"))))))
			for _, want := range []string{state, ""} {
				if err := folder.Write("game.json", damaged); err != nil {
					t.Fatal(err)
				}
				expectState(t, folder, want, true)
				expectState(t, folder, want, false)
				_ = os.Remove(folder.Path("backups/game-last-good.json"))
			}
			if kept := must(filepath.Glob(folder.Path("backups/game-damaged-*"))); len(kept) != 2 || !bytes.Equal(must(os.ReadFile(kept[0])), damaged) {
				t.Errorf("kept %q", kept)
			}
		})
	}
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	const newer = `{"version":2,"data":"who knows"}`
	folder := Folder(t.TempDir())
	if err := folder.Write("game.json", []byte(newer)); err != nil {
		t.Fatal(err)
	}
	file := saveIn(folder)
	_, err := file.Load()
	file.Put([]byte("{}"))
	if !errors.Is(err, ErrNewer) || !errors.Is(file.Wait(), ErrNewer) || string(must(os.ReadFile(folder.Path("game.json")))) != newer {
		t.Errorf("loading gave %v, and saving %v", err, file.Wait())
	}
}
