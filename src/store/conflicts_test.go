package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"compuclick/src/quiz/pack"
	"compuclick/src/school"
)

// apart returns two computers with Ana, whose folders are kept in step only when they meet.
func apart(t *testing.T) (a, b *Store, ana school.ID) {
	t.Helper()
	a = newClass(t)
	ana = enrol(t, a, "Ana").ID
	check(t, a.loaded(ana).Put([]byte("[1]"), true), a.Send())
	return a, visit(t, copyOf(t, a.Folder)), ana
}

func TestTwoChangesToOnePupilAgreeAndTheLoserIsKept(t *testing.T) {
	a, b, ana := apart(t)
	check(t, rename(a, ana, "Ana First"), a.Update(ana, func(p *school.Pupil) { p.Class = "3B" }))
	time.Sleep(2 * time.Millisecond)
	check(t, rename(b, ana, "Ana Second"))
	meet(t, a, b)
	for _, s := range []*Store{a, b} {
		if p := s.Pupils()[0]; p.Name != "Ana Second" || p.Class != "3B" || len(mentions("Ana First", s.Folder)) == 0 {
			t.Errorf("%+v", p)
		}
	}
}

func TestAChangeReplacesTheOneItSawWhateverTheClocksSay(t *testing.T) {
	a, b, ana := apart(t)
	a.Now = func() time.Time { return noon.AddDate(10, 0, 0) }
	b.Now = func() time.Time { return noon.AddDate(-20, 0, 0) }
	for i, s := range []*Store{a, b} {
		save := s.loaded(ana)
		s.Settings(ana)
		check(t, rename(s, ana, fmt.Sprint("Ana ", i)), s.ChangeSettings(ana, func(s *Settings) { s.Music = Volume(i) }), save.Put(fmt.Appendf(nil, "[%d]", i), false))
		meet(t, a, b)
	}
	if a.Pupils()[0].Name != "Ana 1" || a.Settings(ana).Music != 1 || string(a.Save(ana, "game").Load()) != "[1]" {
		t.Errorf("%+v, %+v", a.Pupils(), a.Settings(ana))
	}
}

func TestTwoChangesToSettingsAgreeAndSpareEachOther(t *testing.T) {
	a, b, ana := apart(t)
	check(t, a.ChangeSettings(ana, func(s *Settings) { s.Music, s.Language = 1, "zh-HK" }))
	time.Sleep(2 * time.Millisecond)
	check(t, b.ChangeSettings(ana, func(s *Settings) { s.Music = 2; s.SetOption("more-time", 1); s.SetKey("jump", Key{44, "Space"}) }))
	meet(t, a, b)
	want := Settings{Music: 2, Effects: 8, Language: "zh-HK", Options: map[string]int{"more-time": 1}, Keys: map[string]Key{"jump": {44, "Space"}}}
	for _, s := range []*Store{a, b} {
		if diff := cmp.Diff(want, s.Settings(ana)) + cmp.Diff(want, must(s.folderOf(s.recordOf(ana)).Settings().Peek(Settings{}))); diff != "" {
			t.Error(diff)
		}
	}
	check(t, a.ChangeSettings(ana, func(s *Settings) { s.Keys = nil }), a.Send())
	check(t, b.folderOf(b.recordOf(ana)).Settings().Save(Settings{Music: 2, Effects: 3, Language: "zh-HK", Options: want.Options, Keys: want.Keys}))
	b.Settings(ana)
	meet(t, a, b)
	if got := a.Settings(ana); len(got.Keys) > 0 || got.Effects != 3 {
		t.Errorf("after a reset here and an earlier release's change there: %+v", got)
	}
}

func TestTwoSavesAgreeWithTheProgressOfBothAndEachIsKept(t *testing.T) {
	a, b, ana := apart(t)
	check(t, a.loaded(ana).Put([]byte("[1,2]"), false), b.loaded(ana).Put([]byte("[1,3]"), false))
	meet(t, a, b)
	for _, s := range []*Store{a, b} {
		folder := s.folderOf(s.recordOf(ana))
		if got := string(s.Save(ana, "game").Load()); got != "[1,2,3]" || len(folder.backups("game-2*")) != 2 {
			t.Errorf("%s, with the backups %q", got, folder.backups("*"))
		}
	}
	check(t, a.loaded(ana).Put([]byte("[]"), true))
	meet(t, a, b)
	if got := string(b.Save(ana, "game").Load()); got != "[]" {
		t.Errorf("a new game has %s", got)
	}
}

func TestAnEarlierReleasesStaleSaveTakesNoProgressAway(t *testing.T) {
	s := newClass(t)
	check(t, s.Folder.WriteGuestSave("game", 1, []byte("[1]")))
	save := s.loaded(school.GuestID)
	check(t, save.Put([]byte("[1,2]"), false), s.Send(), s.Folder.WriteGuestSave("game", 1, []byte("[1,3]")))
	if got := string(visit(t, s.Folder).Save(school.GuestID, "game").Load()); got != "[1,2,3]" {
		t.Error(got)
	}
}

func onePack(answer string) pack.Pack {
	return pack.Pack{Name: "Week 1", Entries: []pack.Entry{{Question: "Which?", Answer: answer, Wrong: []string{"none"}}}}
}

func TestTwoEditionsOfAPackOrThePINAgreeHoweverTheirConflictIsLeft(t *testing.T) {
	for name, leave := range map[string]func(from, to Folder){
		"skipped": func(Folder, Folder) {},
		"with a copy": func(from, to Folder) {
			put(t, to, "packs/Week 1 (conflicted copy).csv", string(must(os.ReadFile(from.Path("packs/Week 1.csv")))))
		},
		"both renamed": func(from, to Folder) {
			put(t, to, "packs/Week 1.csv..path2", string(must(os.ReadFile(from.Path("packs/Week 1.csv")))))
			check(t, os.Rename(to.Path("packs/Week 1.csv"), to.Path("packs/Week 1.csv..path1")))
		},
	} {
		a, b, _ := apart(t)
		for i, s := range []*Store{a, b} {
			must(s.AddPack(onePack([]string{"earlier", "later"}[i])))
			check(t, s.SetPIN(ClassWithPIN(fmt.Sprint("000", i))))
			time.Sleep(2 * time.Millisecond)
		}
		leave(b.Folder, a.Folder)
		for _, dir := range []string{journalsFolder, "backups"} {
			copyFiles(t, Folder(a.Folder.Path(dir)), Folder(b.Folder.Path(dir)))
			copyFiles(t, Folder(b.Folder.Path(dir)), Folder(a.Folder.Path(dir)))
		}
		for _, s := range []*Store{a, b} {
			check(t, s.Sync())
			packs := s.Packs()
			if len(packs) != 1 || packs[0].Entries[0].Answer != "later" || !must(s.PIN()).Opens("0001") || len(mentions("earlier", s.Folder)) != 1 {
				t.Errorf("%s: %+v", name, packs)
			}
		}
	}
}

func TestScoresFromTwoFoldersAreAllKeptWhicheverFileWins(t *testing.T) {
	a, b, ana := apart(t)
	check(t, a.Submit(NewRow(easy, 5, "Ana", noon), ana), b.Submit(NewRow(easy, 7, "Ana", noon), ana))
	put(t, a.Folder, "scores.sync-conflict-20261226-101500-ABCDEFG.csv", string(Format(sample("Old Hand"))))
	meet(t, a, b)
	if len(parse(a.Folder.text()).Rows) != 3 || a.Folder.text() != b.Folder.text() {
		t.Errorf("%s\n%s", a.Folder.text(), b.Folder.text())
	}
}

func TestAPackIsInstalledUnderASafeNameAndReplacedWithABackup(t *testing.T) {
	s := newClass(t)
	folder := s.Folder
	for _, name := range []string{"../week 1", "CON", "../Week 1"} {
		if _, err := s.AddPack(pack.Pack{Name: name, Entries: []pack.Entry{{Question: "=1+1", Answer: "2"}}}); err != nil {
			t.Fatal(err)
		}
	}
	var names []string
	for _, file := range folder.Packs() {
		names = append(names, file.Name+" "+file.Entries[0].Question)
	}
	if !slices.Equal(names, []string{"-Week 1 =1+1", "pack CON =1+1"}) || len(must(filepath.Glob(folder.Path("backups/pack-*")))) != 1 {
		t.Errorf("%q", names)
	}
}

func TestAPINStillGuardsWhenASyncProgramHasRenamedIt(t *testing.T) {
	class := released(t)
	check(t, os.Rename(class.Path(teacherFile), class.Path(teacherFile+"..path1")))
	if !must(computer(t, class).PIN()).Opens("2468") {
		t.Error("it is not asked for")
	}
}
