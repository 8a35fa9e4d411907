package store

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"compuclick/src/school"
)

func TestEveryPupilHasASafeFolderOfTheirOwn(t *testing.T) {
	s, safe := newClass(t), regexp.MustCompile(`^[a-z0-9]{1,16}-[0-9a-f]{10}$`)
	names := []string{"guest", "CON", "../x", "Ana", "ana", "陳大文", "陳小文", ".", "a:b", "=1+1", strings.Repeat("é", school.LongestName)}
	for _, name := range slices.Concat(names, names, []string{school.GuestName}) {
		enrol(t, s, name)
	}
	folders := must(os.ReadDir(s.Folder.Path(playersFolder)))
	for _, folder := range folders {
		if !safe.MatchString(folder.Name()) {
			t.Error(folder.Name())
		}
	}
	var got []string
	for _, p := range visit(t, s.Folder).Pupils() {
		got = append(got, p.Name)
	}
	if len(folders) != len(names) || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(names))) {
		t.Errorf("%d folders for %q", len(folders), got)
	}
}

func rename(s *Store, id school.ID, name string) error {
	return s.Update(id, func(p *school.Pupil) { p.Name = name })
}

func bin(s *Store, id school.ID) error {
	return s.Update(id, func(p *school.Pupil) { p.Binned = true })
}

func TestARenamedPupilKeepsTheirIDAndScoresAndFreesTheirName(t *testing.T) {
	s := newClass(t)
	ana, _ := enrol(t, s, "Ana"), enrol(t, s, "Ben")
	if err := rename(s, ana.ID, "Ben\u200d"); !errors.Is(err, school.ErrNameTaken) {
		t.Error("two pupils are called Ben")
	}
	check(t, answer(s, ana.ID, 2), s.Submit(NewRow(easy, 5, "Ana", noon), ana.ID), rename(s, ana.ID, "Anna"))
	enrol(t, s, "Ana")
	expectClass(t, visit(t, s.Folder), "Ana 0", "Anna 2", "Ben 0")
	if !strings.Contains(s.Folder.text(), ",Anna,") {
		t.Error(s.Folder.text())
	}
}

func importList(t *testing.T, s *Store, text string, usual school.Details) (int, error) {
	t.Helper()
	list, err := ReadList(put(t, Folder(t.TempDir()), "list.csv", text), "", usual)
	if err != nil {
		return 0, err
	}
	added, err := s.Import(list, school.Ask)
	check(t, s.Send())
	return added, err
}

func TestAClassListIsTakenWholeOrNotAtAll(t *testing.T) {
	s := newClass(t)
	for text, cause := range map[string]string{
		"Ana\nBen\nAn\u00ada":                        "rows 1 and 3",
		"Ana\n" + strings.Repeat("x", 33):            "row 2: a name can have up to 32",
		"name,class\nAna,3B\nBen,3B\nAna,3 b":        "rows 2 and 4",
		"name,class\nAna," + strings.Repeat("x", 33): "row 2: a class's name",
	} {
		if _, err := importList(t, s, text, school.Details{}); err == nil || !strings.Contains(err.Error(), cause) || len(s.Pupils()) > 0 {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestNamesakesInTwoClassesAreTwoChildrenAndANewcomerInheritsNothing(t *testing.T) {
	s := newClass(t)
	for round, want := range []int{1, 0} {
		for _, class := range []string{"2A", "5A"} {
			if added, err := importList(t, s, "Chan Tai Man", school.Details{Class: class}); added != want || err != nil {
				t.Errorf("round %d of %s added %d (%v)", round, class, added, err)
			}
		}
	}
	if _, err := s.Enrol("Chan Tai Man"); err == nil {
		t.Error("one of them was guessed")
	}
	leaver := must(s.Find("Chan Tai Man (5A)"))
	check(t, answer(s, leaver.ID, 3))
	expectClass(t, s, "Chan Tai Man (2A) 0", "Chan Tai Man (5A) 3")
	check(t, bin(s, leaver.ID))
	must(importList(t, s, "Chan Tai Man\nDev", school.Details{Class: "5A"}))
	expectClass(t, visit(t, s.Folder), "Chan Tai Man (2A) 0", "Chan Tai Man (5A) 0", "Dev 0")
}

func TestTwoComputersThatImportOneListMakeOneClass(t *testing.T) {
	a := newClass(t)
	b := visit(t, copyOf(t, a.Folder))
	for _, s := range []*Store{a, b} {
		must(importList(t, s, "Ana\nBen", school.Details{Class: "3B"}))
		check(t, answer(s, must(s.Find("Ana")).ID, 1))
		time.Sleep(2 * time.Millisecond)
	}
	meet(t, a, b)
	expectClass(t, a, "Ana 2", "Ben 0")
}

func TestAChildWhoTypesHerNameWhileTheFolderIsAwayIsThePupilOfThatName(t *testing.T) {
	teacher := newClass(t)
	pupil := visit(t, teacher.Folder)
	must(importList(t, teacher, "Ana\nBen", school.Details{Class: "3B"}))
	bringBack := takeAway(t, teacher.Folder)
	ana := must(pupil.Enrol("Ana"))
	check(t, answer(pupil, ana.ID, 4), pupil.loaded(ana.ID).Put([]byte("[7]"), true))
	bringBack()
	check(t, pupil.Send(), teacher.Sync())
	expectClass(t, teacher, "Ana 4", "Ben 0")
	if now := pupil.Current(ana); now.Class != "3B" || string(teacher.Save(now.ID, "game").Load()) != "[7]" || len(must(os.ReadDir(teacher.Folder.Path(playersFolder)))) != 2 {
		t.Errorf("%+v", now)
	}
}

func TestCopiedAndStrayFoldersMakeNoPupil(t *testing.T) {
	for _, isUpgraded := range []bool{false, true} {
		class := released(t)
		if isUpgraded {
			s := visit(t, class)
			check(t, s.Update(must(s.Find("Ana Wong")).ID, func(p *school.Pupil) { p.Year = 3 }), s.Send())
		}
		want := visit(t, copyOf(t, class)).mustRecord(idOf(filepath.Base(anaFolder), 0)).Answers + 1
		for _, name := range []string{anaFolder + " - Copy", "players/Backup of Ana"} {
			copyFiles(t, Folder(class.Path(anaFolder)), Folder(class.Path(name)))
		}
		put(t, class, "players/Backup of Ana/"+LogFile, "2026-12-26T09:00:05.120Z,click/easy,maths/7×8,'56,4,2150,right\n")
		put(t, class, "players/@eaDir/player.json/SYNOINDEX_MEDIA_INFO", "")
		check(t, Folder(class.Path("players/New folder")).Make())
		s := visit(t, class)
		if got := s.mustRecord(must(s.Find("Ana Wong")).ID).Answers; len(s.Pupils()) != 3 || got != want {
			t.Errorf("she has %d answers, want %d, among %+v", got, want, s.Pupils())
		}
	}
}

func TestAFolderThatIsRenamedByHandIsStillItsPupils(t *testing.T) {
	s := visit(t, released(t))
	ana := must(s.Find("Ana Wong"))
	want := s.mustRecord(ana.ID).Answers + 2
	check(t, answer(s, ana.ID, 2), s.Send(), os.Rename(s.Folder.Path(anaFolder), s.Folder.Path("players/Ana 3B")))
	s = visit(t, s.Folder)
	if now := s.Current(ana); now != ana || len(s.Pupils()) != 3 || s.mustRecord(ana.ID).Answers != want {
		t.Errorf("%+v", s.Pupils())
	}
}

func TestWhatAnEarlierReleaseDoesToAPupilIsTakenInAndItSeesWhatThisOneDoes(t *testing.T) {
	s := visit(t, released(t))
	ana := must(s.Find("Ana Wong"))
	for _, step := range []struct {
		card   string
		name   string
		binned bool
	}{
		{`{"name": "Ana W"}`, "Ana W", false}, {`{"name": "Ana W", "binned": true}`, "Ana W", true}, {`{"name": "Ana Wong"}`, "Ana Wong", false},
	} {
		writeAsReleased(t, s.Folder, step.card)
		if now := s.Current(ana); now.Name != step.name || now.Binned != step.binned {
			t.Errorf("after %s: %+v", step.card, now)
		}
	}
	before := copyOf(t, s.Folder)
	check(t, rename(s, ana.ID, "Ana Li"), bin(s, ana.ID), s.Send())
	expectCard := func(when string) {
		if seen := must(readCard(s.cardIn(filepath.Base(anaFolder), cardFile))); seen.Name != "Ana Li" || !seen.Binned {
			t.Errorf("%s, the card is %+v", when, seen)
		}
	}
	expectCard("once changed")
	check(t, os.Remove(s.Folder.Path(anaFolder+"/"+cardFile)))
	copyFiles(t, before, s.Folder)
	check(t, s.Sync())
	expectCard("after a late copy")
	check(t, os.Rename(s.Folder.Path(anaFolder+"/"+cardFile), s.Folder.Path(anaFolder+"/"+cardFile+"..path1")), s.Sync())
	expectCard("after a sync program has renamed it")
	writeAsReleased(t, s.Folder, `{"name": "Ana Li"}`)
	if s.Current(ana).Binned {
		t.Error("she is still in the bin")
	}
}

func TestAPupilWhoseFolderIsRemovedWaitsInTheBinWithTheirWork(t *testing.T) {
	s := newClass(t)
	ana := enrol(t, s, "Ana")
	check(t, answer(s, ana.ID, 2), s.Send(), os.RemoveAll(string(s.folderOf(s.recordOf(ana.ID)))), s.Sync())
	expectClass(t, s)
	check(t, s.Update(ana.ID, func(p *school.Pupil) { p.Binned = false }), s.Send())
	expectClass(t, visit(t, s.Folder), "Ana 2")
}

func TestAPortableFolderIsFoundBesideAMacsApp(t *testing.T) {
	stick := Folder(t.TempDir())
	data := Folder(stick.Path("data"))
	check(t, data.Make())
	for program, want := range map[string]Folder{"compuclick": data, "COMPUCLICK.app/Contents/MacOS/compuclick": data, "bin/compuclick": ""} {
		if got, _ := portableFolder(stick.Path(program)); got != want {
			t.Errorf("%s: %q", program, got)
		}
	}
}
