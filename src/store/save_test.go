package store

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"compuclick/src/school"
	"compuclick/src/words"
)

const guestSave = "players/guest/game.json"

func expectState(t *testing.T, s *Store, want string, wantNotice words.ID) {
	t.Helper()
	got := string(s.Save(school.GuestID, "game").Load())
	var notice words.ID
	for _, each := range s.Notices() {
		notice += each.ID
	}
	if got != want || notice != wantNotice {
		t.Errorf("loaded %s with the notice %q, want %s with %q", got, notice, want, wantNotice)
	}
}

func TestOnlyTheLatestOfARunsSavesIsKept(t *testing.T) {
	s := newClass(t)
	expectState(t, s, "", "")
	save := s.Save(school.GuestID, "game")
	for n := range 100 {
		if check(t, save.Put(fmt.Appendf(nil, `{"n":%d}`, n), false)); n%9 == 0 {
			check(t, s.Send())
		}
	}
	expectState(t, visit(t, s.Folder), `{"n":99}`, "")
	if lines := must(s.journal(journalOf(school.GuestID, "game")).read()).all(); len(lines) != 1 {
		t.Error(lines)
	}
}

func TestSaveVersion1StillOpensHoweverItIsResaved(t *testing.T) {
	sample := sampleFile("save-v1.json")
	for _, text := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"), strings.ReplaceAll(sample, "  ", "\t")} {
		for _, name := range []string{guestSave, "players/guest/game.json..path1"} {
			s := newClass(t)
			put(t, s.Folder, name, text)
			expectState(t, s, `{"level":"advanced","moves":2}`, "")
		}
	}
}

func TestADamagedSaveIsKeptAsideAndTheLastGoodOneOffered(t *testing.T) {
	const state = `{"level":"advanced","moves":2}`
	sample := sampleFile("save-v1.json")
	for name, damaged := range map[string]string{
		"changed": strings.Replace(sample, "advanced", "beginner", 1),
		"cut":     sample[:len(sample)/2],
		"emptied": "",
		"hollow":  `{"version":1,"data":null}`,
		"refused": `{"version":1,"data":{"check":"` + checkOf([]byte(`"refused"`)) + `","state":"refused"}}`,
	} {
		t.Run(name, func(t *testing.T) {
			s := newClass(t)
			put(t, s.Folder, guestSave, damaged)
			expectState(t, s, "", "app.save.damaged")
			lastGood := put(t, s.Folder, "players/guest/backups/game-last-good.json", sample)
			for range 2 { // from an earlier release's copy, and then from the journal
				put(t, s.Folder, guestSave, damaged)
				expectState(t, s, state, "app.save.restored")
				expectState(t, s, state, "")
				check(t, os.RemoveAll(lastGood))
			}
			if kept := Folder(s.Folder.Path("players/guest")).backups("game-damaged-*"); !slices.Equal(kept, []string{damaged, damaged, damaged}) {
				t.Errorf("kept %q", kept)
			}
		})
	}
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	const newer = `{"version":2,"data":"who knows"}`
	s := newClass(t)
	path := put(t, s.Folder, guestSave, newer)
	expectState(t, s, "", "app.save.unread")
	check(t, s.loaded(school.GuestID).Put([]byte("{}"), false), s.Send())
	if text := string(must(os.ReadFile(path))); text != newer {
		t.Error(text)
	}
}
