package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"compuclick/src/school"
)

func TestWorkDoneWhileTheFolderIsAwayArrivesAndNoFalseFolderIsMade(t *testing.T) {
	for _, class := range []Folder{newClass(t).Folder, released(t)} {
		s := visit(t, class)
		ben := enrol(t, s, "Ben")
		must(s.AddPack(onePack("one")))
		check(t, s.SetPIN(ClassWithPIN("1357")), answer(s, ben.ID, 1), s.Sync())
		bringBack := takeAway(t, class)
		s = s.restarted()
		check(t, answer(s, must(s.Enrol("Ben")).ID, 2), s.Submit(NewRow(easy, 999, "Ben", noon), ben.ID), s.loaded(ben.ID).Put([]byte("[4]"), false))
		s = s.restarted()
		if err := s.Sync(); !errors.Is(err, ErrVanished) || !s.Waiting() || s.mustRecord(ben.ID).Answers != 3 || len(s.Packs()) != 1 || !must(s.PIN()).Opens("1357") {
			t.Errorf("while it is away: %v", err)
		}
		bringBack()
		check(t, s.Send())
		other := visit(t, class)
		if s.Waiting() || other.mustRecord(ben.ID).Answers != 3 || !strings.Contains(class.text(), ",999,") || string(other.Save(ben.ID, "game").Load()) != "[4]" {
			t.Error("it has not all arrived")
		}
	}
}

func TestAFolderIsMadeOnlyWhereItsKindAllows(t *testing.T) {
	for kind, want := range map[Kind][2]bool{Named: {true, false}, Chosen: {false, false}, Own: {true, true}} {
		s := computer(t, Folder(filepath.Join(t.TempDir(), "a", "class")))
		s.Kind = kind
		isMade := s.Sync() == nil && s.Folder.Exists()
		check(t, os.RemoveAll(string(s.Folder)))
		_ = s.restarted().Sync()
		if got := [2]bool{isMade, s.Folder.Exists()}; got != want {
			t.Errorf("kind %d is made at first, and again: %v", kind, got)
		}
	}
}

func TestDeletingTheComputersOwnFolderLeavesNothingUnlessWorkWaits(t *testing.T) {
	for waiting, want := range [][]string{nil, {"Ana 2"}} {
		s := computer(t, Folder(t.TempDir()))
		s.Kind = Own
		ana := enrol(t, s, "Ana")
		check(t, answer(s, ana.ID, 1), s.Send(), os.RemoveAll(string(s.Folder)), answer(s, ana.ID, waiting))
		check(t, s.restarted().SyncAll())
		expectClass(t, visit(t, s.Folder), want...)
	}
}

func TestAnEarlierReleasesFalseFolderDoesNotOpenTheTeachersScreens(t *testing.T) {
	s := visit(t, released(t))
	takeAway(t, s.Folder)
	writeAsReleased(t, s.Folder, `{"name": "Ana Wong"}`)
	if s = s.restarted(); s.Reach() == nil || !must(s.PIN()).Opens("2468") {
		t.Error("it is taken for the class's")
	}
}

func TestAnotherClassAtTheSamePathGetsNoneOfThisOnesWork(t *testing.T) {
	s, other := newClass(t), newClass(t)
	enrol(t, other, "Ben")
	must(importList(t, s, "Ana", school.Details{}))
	check(t, answer(s, s.Pupils()[0].ID, 2))
	bringBack := takeAway(t, s.Folder)
	copyFiles(t, other.Folder, s.Folder)
	if err := s.Send(); !errors.Is(err, ErrOtherClass) {
		t.Error(err)
	}
	next := s.restarted()
	if check(t, next.SyncAll()); !next.WaitsForAnotherClass() {
		t.Error("the work is forgotten")
	}
	expectClass(t, visit(t, s.Folder), "Ben 0")
	check(t, os.RemoveAll(string(s.Folder)), s.Folder.Make())
	bringBack()
	check(t, s.restarted().Send())
	expectClass(t, visit(t, s.Folder), "Ana 2")
}

func TestWorkFollowsItsClassToAnotherPath(t *testing.T) {
	s := newClass(t)
	check(t, answer(s, enrol(t, s, "Ana").ID, 2))
	options := s.Options
	options.Folder = Folder(filepath.Join(t.TempDir(), "moved"))
	check(t, os.Rename(string(s.Folder), string(options.Folder)), New(options).Sync())
	expectClass(t, visit(t, options.Folder), "Ana 2")
}

func TestAFolderRestoredFromABackupGetsBackWhatItLost(t *testing.T) {
	s := newClass(t)
	ana := enrol(t, s, "Ana")
	check(t, answer(s, ana.ID, 1), s.Send())
	backup := copyOf(t, s.Folder)
	check(t, answer(s, ana.ID, 2), answer(s, enrol(t, s, "Ben").ID, 4), s.Send(), os.RemoveAll(string(s.Folder)))
	copyFiles(t, backup, s.Folder)
	check(t, s.restarted().SyncAll())
	expectClass(t, visit(t, s.Folder), "Ana 3", "Ben 4")
}

func TestWorkReachesTheFolderFromAComputerWhoseOwnDiskRefusesIt(t *testing.T) {
	class := released(t)
	s := New(Options{Address: Address{Folder: class}, Home: Folder(put(t, Folder(t.TempDir()), "file", "")), Saves: testSaves})
	ana := enrol(t, s, "Ana Wong")
	before := s.mustRecord(ana.ID).Answers
	if err := answer(s, ana.ID, 2); err == nil || s.Secure() == nil || !s.Waiting() || len(s.Packs()) != 1 || before == 0 {
		t.Fatal(err, before)
	}
	check(t, s.Send(), s.Secure())
	if got := visit(t, class).mustRecord(ana.ID).Answers; got != before+2 || s.mustRecord(ana.ID).Answers != got || s.Waiting() {
		t.Errorf("%d answers, after %d", got, before)
	}
}

func TestLookingChangesNothing(t *testing.T) {
	s := computer(t, released(t))
	s.ReadOnly = true
	before := filesIn(s.Folder)
	check(t, s.SyncAll())
	must(s.Export(must(s.Find("Ana Wong")).ID))
	if diff := cmp.Diff(before, filesIn(s.Folder)); diff != "" || s.Waiting() {
		t.Error(diff)
	}
}

func TestTheNumberOfFilesDoesNotGrowWithEveryLesson(t *testing.T) {
	class := newClass(t).Folder
	const lessons, each = 60, 200
	var ana school.Pupil
	for lesson := range lessons {
		s := computer(t, class) // its profile has been wiped
		s.Now = func() time.Time { return noon.AddDate(0, 0, lesson) }
		ana = enrol(t, s, "Ana")
		check(t, answer(s, ana.ID, each), s.loaded(ana.ID).Put(fmt.Appendf(nil, "[%d]", lesson), false), s.Send())
	}
	if files := filesIn(class); len(files) > mostParts+8 || visit(t, class).mustRecord(ana.ID).Answers != lessons*each {
		t.Errorf("%d files: %v", len(files), files)
	}
}

func TestAPartThatIsHalfCopiedOrSavedAgainIsReadAndLeftAlone(t *testing.T) {
	s := newClass(t)
	ana := enrol(t, s, "Ana")
	check(t, answer(s, ana.ID, 3), s.Send())
	path := must(filepath.Glob(s.Folder.Path("journals/id-*/answers/*")))[0]
	whole := must(os.ReadFile(path))
	check(t, os.WriteFile(path, whole[:len(whole)-30], fileMode))
	other := visit(t, s.Folder)
	other.Now = func() time.Time { return time.Now().Add(time.Hour) }
	expectClass(t, other, "Ana 2")
	check(t, answer(other, ana.ID, 1), other.Send())
	if _, err := os.Stat(path); err != nil {
		t.Fatal(err)
	}
	check(t, os.WriteFile(path, bytes.ReplaceAll(bytes.ReplaceAll(whole, []byte(","), []byte(";")), []byte("\n"), []byte("\r\n")), fileMode))
	expectClass(t, other, "Ana 4")
}

func TestWorkThatANewAccountLeftOnAnEmptyMountPointReachesTheRealFolder(t *testing.T) {
	teacher := newClass(t)
	must(importList(t, teacher, "Ana\nBen", school.Details{Class: "3B"}))
	bringBack := takeAway(t, teacher.Folder)
	s := visit(t, teacher.Folder)
	ana := enrol(t, s, "Ana")
	check(t, answer(s, ana.ID, 4), s.Submit(NewRow(easy, 4, "Ana", noon), ana.ID), s.Send(), answer(s, ana.ID, 1))
	check(t, os.RemoveAll(string(s.Folder)), s.Folder.Make())
	bringBack()
	check(t, s.restarted().Sync())
	expectClass(t, visit(t, s.Folder), "Ana 5", "Ben 0")
	if len(parse(s.Folder.text()).Rows) != 1 {
		t.Error(s.Folder.text())
	}
}
