package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"compuclick/src/school"
)

// stocked returns a folder whose score file holds three rows.
func stocked(tb testing.TB) (Folder, []Row) {
	tb.Helper()
	folder, rows := Folder(tb.TempDir()), sample("Ana", "Ben", "Chloe")
	s := computer(tb, folder)
	must(s.ImportScores(rows))
	check(tb, s.Send())
	return folder, rows
}

func (f Folder) text() string { return string(must(os.ReadFile(f.Path(ScoresFile)))) }

func (f Folder) overwrite(t *testing.T, text string) {
	t.Helper()
	time.Sleep(12 * time.Millisecond) // the file system's clock is coarse
	if err := os.WriteFile(f.Path(ScoresFile), []byte(text), fileMode); err != nil {
		t.Fatal(err)
	}
}

func (f Folder) backups(pattern string) (texts []string) {
	for _, path := range must(filepath.Glob(f.Path("backups/" + pattern))) {
		texts = append(texts, string(must(os.ReadFile(path))))
	}
	return texts
}

func TestOnlyTopTenRunsAreStoredAndTiesGoToTheEarlier(t *testing.T) {
	s := newClass(t)
	for i, c := range []struct{ score, place int }{
		{0, 0}, {5, 1}, {5, 2}, {9, 1}, {4, 4}, {4, 5}, {4, 6}, {4, 7}, {4, 8}, {4, 9}, {4, 10}, {4, 0}, {6, 2},
	} {
		run := NewRow(easy, c.score, strconv.Itoa(i), noon.Add(time.Duration(i)*time.Second))
		check(t, s.Submit(run, school.GuestID), s.Send())
		if place := s.Ranking().Place(run); place != c.place {
			t.Errorf("run %d, of %d, came %d, want %d", i, c.score, place, c.place)
		}
	}
	var names []string
	for _, row := range s.Ranking().Top(easy) {
		names = append(names, row.Name)
	}
	if got := strings.Join(names, " "); got != "3 12 1 2 4 5 6 7 8 9" {
		t.Errorf("the table is %s", got)
	}
	if stored := len(parse(s.Folder.text()).Rows); stored != 11 {
		t.Errorf("%d rows are stored; one pushed out of the ten should stay", stored)
	}
}

func TestDamageIsReportedKeptAsideAndMended(t *testing.T) {
	for name, spoil := range map[string]func(string) string{
		"a raised score": func(s string) string { return strings.Replace(s, ",20,", ",90,", 1) },
		"cut short":      func(s string) string { return s[:len(s)-30] },
		"emptied":        func(string) string { return "" },
		"zeroed":         func(s string) string { return strings.Repeat("\x00", len(s)) },
		"unchecked rows": func(s string) string { return s + "Cheat,99,Easy\nclick,easy,99,Cheat\n" },
	} {
		folder, rows := stocked(t)
		clean := folder.text()
		folder.overwrite(t, spoil(clean))
		s := computer(t, folder)
		if len(must(s.PeekScores()).Damage) == 0 || folder.text() != spoil(clean) {
			t.Errorf("%s: PeekScores missed the damage or changed the file", name)
		}
		check(t, s.RefreshScores())
		if notices := s.Notices(); len(notices) != 1 || !slices.Equal(s.Ranking(), rows) || folder.text() != clean {
			t.Errorf("%s: %+v, table %+v", name, notices, s.Ranking())
		}
		if kept := folder.backups("scores-damaged-*"); !slices.Equal(kept, []string{spoil(clean)}) {
			t.Errorf("%s: kept %q", name, kept)
		}
		if check(t, s.RefreshScores()); len(s.Notices()) > 0 {
			t.Errorf("%s: still damaged", name)
		}
	}
}

func TestAMissingFileComesBack(t *testing.T) {
	folder, rows := stocked(t)
	check(t, os.Remove(folder.Path(ScoresFile)))
	if notices := visit(t, folder).Notices(); notices[0].Count != 3 || !slices.Equal(parse(folder.text()).Rows, rows) {
		t.Errorf("%+v", notices)
	}
}

func TestDeletedRowsStayDeletedAndABackupKeepsThem(t *testing.T) {
	for _, byEarlierRelease := range []bool{false, true} {
		folder, rows := stocked(t)
		clean, other := folder.text(), visit(t, folder)
		folder.overwrite(t, string(Format(rows[1:])))
		if byEarlierRelease { // it was the first to see that
			put(t, folder, "backups/scores-2026-12-26-101500.csv", clean)
			put(t, folder, lastGoodFile, folder.text())
		}
		for _, s := range []*Store{computer(t, folder), other} {
			if check(t, s.Sync()); len(s.Notices()) > 0 || !slices.Equal(s.Ranking(), rows[1:]) || folder.text() != string(Format(rows[1:])) {
				t.Errorf("table %+v", s.Ranking())
			}
		}
		if kept := folder.backups("scores-2*"); !slices.Equal(kept, []string{clean}) {
			t.Errorf("kept %q", kept)
		}
		if added := must(other.ImportScores(rows)); added != 1 || other.Send() != nil || folder.text() != clean {
			t.Errorf("importing the backup added %d", added)
		}
	}
}

func TestATeachersNotesAreBackedUpBeforeTheFileIsRewritten(t *testing.T) {
	folder, _ := stocked(t)
	noted := strings.ReplaceAll(folder.text(), "\n", ",well done\n")
	folder.overwrite(t, noted)
	s := visit(t, folder)
	check(t, s.Submit(NewRow(easy, 1, "Dev", noon), school.GuestID), s.Send())
	if kept := folder.backups("scores-with-notes-*"); !slices.Equal(kept, []string{noted}) {
		t.Errorf("kept %q", kept)
	}
}

func TestAFileThatCannotBeReplacedIsLeftAloneAndTheScoreWaits(t *testing.T) {
	folder, rows := stocked(t)
	clean, newer := folder.text(), "game,mode,score,name,stars,check_v2\nclick,easy,3,Ana,2,abc\n"
	folder.overwrite(t, newer)
	s, run := computer(t, folder), NewRow(easy, 99, "Guest", noon)
	check(t, s.Submit(run, school.GuestID))
	run.Name = "Dev"
	check(t, s.Amend(run, school.GuestID))
	if err := s.Send(); !errors.Is(err, ErrNewer) || folder.text() != newer || s.Ranking()[0] != run || s.Waiting() {
		t.Fatalf("%v, table %+v", err, s.Ranking())
	}
	folder.overwrite(t, clean)
	visit(t, folder)
	if got := parse(folder.text()).Rows; !slices.Equal(got, append([]Row{run}, rows...)) {
		t.Errorf("the file holds %+v", got)
	}
}

func TestWhatAnEarlierReleaseAddsRenamesOrLeavesUnsavedIsTakenIn(t *testing.T) {
	folder, rows := stocked(t)
	rows[0].Name = "Ana Li"
	rows = append(rows, NewRow(easy, 2, "Dev", noon), NewRow(easy, 1, "Eve", noon))
	folder.overwrite(t, string(Format(rows[:4])))
	put(t, folder, unsavedFolder+"/run.csv", string(Format(rows[4:])))
	if s := visit(t, folder); !slices.Equal(s.Ranking(), rows) || folder.text() != string(Format(rows)) {
		t.Errorf("%+v", s.Ranking())
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	folder, _ := stocked(t)
	check(t, os.Truncate(folder.Path(ScoresFile), 4<<30))
	s := computer(t, folder)
	if err := s.RefreshScores(); err == nil || !strings.Contains(err.Error(), "16 MB") || len(s.Ranking()) != 3 {
		t.Error(err)
	}
}

func BenchmarkSubmitAmong1000(b *testing.B) {
	s := newClass(b)
	must(s.ImportScores(sample(slices.Repeat([]string{"Ana"}, 1000)...)))
	for score := 10001; b.Loop(); score++ {
		check(b, s.Submit(NewRow(easy, score, "Ben", noon), school.GuestID), s.Send())
	}
}

func TestAScoreReachesTheFolderWhileAnotherCopyHangsWithTheLock(t *testing.T) {
	s := newClass(t)
	s.LockPatience = time.Millisecond
	check(t, s.Submit(NewRow(easy, 7, "Ana", noon), school.GuestID))
	if err := s.Folder.lockedWithin(0, lockFile, s.Send); err == nil || !strings.Contains(err.Error(), "another copy") || s.Waiting() {
		t.Error(err)
	}
	if check(t, s.Send()); len(parse(s.Folder.text()).Rows) != 1 {
		t.Error(s.Folder.text())
	}
}
