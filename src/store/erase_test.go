package store

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"compuclick/src/school"
)

func erase(t *testing.T, s *Store, id school.ID) {
	t.Helper()
	check(t, bin(s, id), s.EmptyBin(s.Pupils()))
}

func expectNoTrace(t *testing.T, name string, stores ...*Store) {
	t.Helper()
	for _, s := range stores {
		if found := mentions(name, s.Folder, s.Home, cmp.Or(s.Documents, s.Home)); len(found) > 0 {
			t.Errorf("these still tell of %s: %q", name, found)
		}
	}
}

func TestAnErasedPupilLeavesNoTraceEvenIfSheIsPlayingElsewhere(t *testing.T) {
	teacher := newClass(t)
	teacher.Documents = Folder(t.TempDir())
	zeb, ben := enrol(t, teacher, "Zebedee"), enrol(t, teacher, "Ben")
	pupil := visit(t, teacher.Folder)
	play := func() {
		check(t, answer(pupil, zeb.ID, 2), pupil.Submit(NewRow(easy, 5, "Zebedee", time.Now()), zeb.ID))
		check(t, pupil.loaded(zeb.ID).Put([]byte("[1]"), false), pupil.ChangeSettings(zeb.ID, func(s *Settings) { s.Music-- }))
	}
	play()
	check(t, pupil.Submit(NewRow(easy, 9, "Ben", time.Now()), ben.ID), pupil.Submit(NewRow(easy, 3, "Zebedee", noon), school.GuestID), pupil.Send())
	put(t, teacher.Folder, ScoresFile, strings.Replace(teacher.Folder.text(), ",5,", ",6,", 1)) // makes a backup
	teacher.ReadableReport(put(t, teacher.Folder, "reports/old.html", "Zebedee"))
	teacher.mustRecord(zeb.ID)
	before := copyOf(t, teacher.Folder)
	erase(t, teacher, zeb.ID)
	expectNoTrace(t, "Zebedee", teacher)

	play()
	check(t, pupil.Send())
	expectNoTrace(t, "Zebedee", teacher, pupil)
	if !pupil.Current(zeb).Binned || pupil.Waiting() || len(parse(teacher.Folder.text()).Rows) != 1 {
		t.Error(teacher.Folder.text())
	}

	for name := range filesIn(before) { // a late copy, with no dates, over everything
		put(t, teacher.Folder, name, string(must(os.ReadFile(before.Path(name)))))
	}
	check(t, teacher.Sync(), pupil.Sync())
	expectNoTrace(t, "Zebedee", teacher, pupil)
	if left := must(filepath.Glob(teacher.Folder.Path("journals/id-*"))); len(left) > 0 {
		t.Error(left)
	}
	enrol(t, teacher, "Zebedee")
	expectClass(t, visit(t, teacher.Folder), "Ben 0", "Zebedee 0")
}

func TestErasingAPupilSparesHerNamesake(t *testing.T) {
	s := newClass(t)
	must(importList(t, s, "name,class\nChan,2A\nChan,5A", school.Details{}))
	pupils := s.Pupils()
	for i, p := range pupils {
		check(t, answer(s, p.ID, i+1), s.Submit(NewRow(easy, i+1, "Chan", noon), p.ID), s.Send())
	}
	erase(t, s, pupils[0].ID)
	expectClass(t, visit(t, s.Folder), "Chan 2")
	if rows := parse(s.Folder.text()).Rows; len(rows) != 1 || rows[0].Score != 2 {
		t.Error(rows)
	}
}

func TestAnEarlierReleaseCannotBringAnErasedPupilBackButCanAddANewcomer(t *testing.T) {
	s := visit(t, released(t))
	erase(t, s, must(s.Find("Ana Wong")).ID)
	check(t, os.CopyFS(s.Folder.Path(anaFolder), os.DirFS(released(t).Path(anaFolder))))
	check(t, os.CopyFS(s.Folder.Path(anaFolder+" (1)"), os.DirFS(released(t).Path(anaFolder))))
	put(t, s.Folder, ScoresFile, s.Folder.text()+strings.SplitN(string(Format([]Row{NewRow(easy, 99, "Ana Wong", time.Now())})), "\n", 2)[1])
	check(t, s.Sync())
	expectNoTrace(t, "Wong", s)

	writeAsReleased(t, s.Folder, `{"name": "Ana Wong"}`)
	for range 2 {
		check(t, s.Sync())
		if _, err := s.Find("Ana Wong"); err != nil {
			t.Error(err)
		}
	}
}

func TestAPupilWhomAnEarlierReleaseErasesIsErasedFromTheJournals(t *testing.T) {
	s := newClass(t)
	zeb := enrol(t, s, "Zebedee")
	check(t, answer(s, zeb.ID, 1), bin(s, zeb.ID), s.Send(), os.RemoveAll(string(s.folderOf(s.recordOf(zeb.ID)))), s.Sync())
	expectNoTrace(t, "Zebedee", s)
}

func TestForgettingANameSparesOthersWhenColumnsHaveMoved(t *testing.T) {
	folder := Folder(t.TempDir())
	var moved string
	for line := range strings.Lines(string(Format([]Row{NewRow(easy, 12, "Ben", noon), NewRow(easy, 5, "12", noon)}))) {
		cells := strings.Split(line, ",")
		cells[0], cells[3] = cells[3], cells[0]
		moved += strings.Join(cells, ",")
	}
	folder.overwrite(t, moved)
	check(t, folder.dropRows(ScoresFile, func(row Row) bool { return row.Name == "12" }, func(name string) bool { return name == "12" }))
	if rows := parse(folder.text()).Rows; len(rows) != 1 || rows[0].Name != "Ben" {
		t.Errorf("%+v", rows)
	}
}

func TestScoresThatAnEarlierReleaseErasedUnseenDoNotComeBack(t *testing.T) {
	s := newClass(t)
	zeb := enrol(t, s, "Zebedee")
	check(t, s.Submit(NewRow(easy, 5, "Zebedee", noon), zeb.ID), s.Send(), os.RemoveAll(string(s.folderOf(s.recordOf(zeb.ID)))))
	put(t, s.Folder, lastGoodFile, string(Format(nil)))
	s.Folder.overwrite(t, string(Format(nil)))
	check(t, s.RefreshScores(), s.Sync())
	if expectClass(t, s); len(s.Ranking()) > 0 || strings.Contains(s.Folder.text(), "Zebedee") {
		t.Error(s.Folder.text())
	}
}
