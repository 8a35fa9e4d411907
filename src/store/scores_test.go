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
)

// stocked returns a folder whose score file holds three rows.
func stocked(tb testing.TB) (Folder, []Row) {
	tb.Helper()
	folder, rows := Folder(tb.TempDir()), sample("Ana", "Ben", "Chloe")
	if _, report := NewScores(folder).Import(rows); report.Err != nil {
		tb.Fatal(report.Err)
	}
	return folder, rows
}

func (f Folder) text() string { return string(must(os.ReadFile(f.Path(ScoresFile)))) }

func (f Folder) overwrite(t *testing.T, text string) {
	t.Helper()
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
	scores := NewScores(Folder(t.TempDir()))
	for i, c := range []struct{ score, place int }{
		{0, 0}, {5, 1}, {5, 2}, {9, 1}, {4, 4}, {4, 5}, {4, 6}, {4, 7}, {4, 8}, {4, 9}, {4, 10}, {4, 0}, {6, 2},
	} {
		place, report := scores.Submit(NewRow(easy, c.score, strconv.Itoa(i), noon.Add(time.Duration(i)*time.Second)))
		if place != c.place || report.Err != nil {
			t.Errorf("run %d, of %d, came %d, want %d: %v", i, c.score, place, c.place, report.Err)
		}
	}
	var names []string
	for _, row := range scores.Top(easy) {
		names = append(names, row.Name)
	}
	if got := strings.Join(names, " "); got != "3 12 1 2 4 5 6 7 8 9" {
		t.Errorf("the table is %s", got)
	}
	if stored := len(must(scores.folder.Peek()).Rows); stored != 11 {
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
		if len(must(folder.Peek()).Damage) == 0 || folder.text() != spoil(clean) {
			t.Errorf("%s: Peek missed the damage or changed the file", name)
		}
		scores := NewScores(folder)
		report := scores.Load()
		if len(report.Damage) == 0 || report.Err != nil || !slices.Equal(scores.Top(easy), rows) || folder.text() != clean {
			t.Errorf("%s: %+v, table %+v", name, report, scores.Top(easy))
		}
		if kept := folder.backups("scores-damaged-*"); !slices.Equal(kept, []string{spoil(clean)}) {
			t.Errorf("%s: kept %q", name, kept)
		}
		if again := scores.Load(); len(again.Damage) > 0 {
			t.Errorf("%s: still damaged: %+v", name, again)
		}
	}
}

func TestAMissingFileComesBack(t *testing.T) {
	folder, rows := stocked(t)
	if err := os.Remove(folder.Path(ScoresFile)); err != nil {
		t.Fatal(err)
	}
	if report := NewScores(folder).Load(); report.Restored != 3 || !slices.Equal(must(folder.Peek()).Rows, rows) {
		t.Errorf("%+v", report)
	}
}

func TestDeletedRowsStayDeletedAndABackupKeepsThem(t *testing.T) {
	folder, rows := stocked(t)
	clean := folder.text()
	folder.overwrite(t, string(Format(rows[1:])))
	scores := NewScores(folder)
	for range 2 {
		if report := scores.Load(); len(report.Damage) > 0 || !slices.Equal(scores.Top(easy), rows[1:]) {
			t.Errorf("%+v, table %+v", report, scores.Top(easy))
		}
	}
	if kept := folder.backups("scores-2*"); !slices.Equal(kept, []string{clean}) {
		t.Errorf("kept %q", kept)
	}
}

func TestATeachersNotesAreBackedUpBeforeTheFileIsRewritten(t *testing.T) {
	folder, _ := stocked(t)
	noted := strings.ReplaceAll(folder.text(), "\n", ",well done\n")
	folder.overwrite(t, noted)
	NewScores(folder).Submit(NewRow(easy, 1, "Dev", noon))
	if kept := folder.backups("scores-with-notes-*"); !slices.Equal(kept, []string{noted}) {
		t.Errorf("kept %q", kept)
	}
}

func TestAFileThatCannotBeReplacedIsLeftAloneAndTheScoreWaits(t *testing.T) {
	folder, rows := stocked(t)
	clean, newer := folder.text(), "game,mode,score,name,stars,check_v2\nclick,easy,3,Ana,2,abc\n"
	folder.overwrite(t, newer)
	scores, run := NewScores(folder), NewRow(easy, 99, "Guest", noon)
	place, report := scores.Submit(run)
	run.Name = "Dev"
	scores.Amend(run)
	if place != 1 || !errors.Is(report.Err, ErrNewer) || folder.text() != newer || scores.Top(easy)[0] != run {
		t.Fatalf("place %d, %+v, table %+v", place, report, scores.Top(easy))
	}
	folder.overwrite(t, clean)
	NewScores(folder).Load() // another day, by another copy of the game
	if got := must(folder.Peek()).Rows; !slices.Equal(got, append([]Row{run}, rows...)) {
		t.Errorf("the file holds %+v", got)
	}
}

func TestAScoreOutlastsAFolderThatCannotBeWritten(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "obstacle")
	if err := os.WriteFile(obstacle, nil, fileMode); err != nil {
		t.Fatal(err)
	}
	scores, run := NewScores(Folder(filepath.Join(obstacle, "data"))), NewRow(easy, 3, "Ana", noon)
	if place, report := scores.Submit(run); place != 1 || report.Err == nil || !scores.Unsaved() {
		t.Fatalf("place %d, %+v", place, report)
	}
	if err := errors.Join(os.Remove(obstacle), scores.folder.Make()); err != nil {
		t.Fatal(err)
	}
	if report := scores.Load(); report.Err != nil || !slices.Equal(must(scores.folder.Peek()).Rows, []Row{run}) {
		t.Errorf("%+v", report)
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	folder, _ := stocked(t)
	if err := os.Truncate(folder.Path(ScoresFile), 4<<30); err != nil {
		t.Fatal(err)
	}
	scores := NewScores(folder)
	if report := scores.Load(); report.Err == nil || !strings.Contains(report.Err.Error(), "16 MB") || len(scores.Top(easy)) != 3 {
		t.Errorf("%+v", report)
	}
}

func BenchmarkSubmitAmong1000(b *testing.B) {
	scores := NewScores(Folder(b.TempDir()))
	scores.Import(sample(slices.Repeat([]string{"Ana"}, 1000)...))
	for score := 10001; b.Loop(); score++ {
		scores.Submit(NewRow(easy, score, "Ben", noon))
	}
}

func TestAScoreIsKeptWhileAnotherCopyHangsWithTheLock(t *testing.T) {
	folder := Folder(t.TempDir())
	scores := NewScores(folder)
	scores.Patience = time.Millisecond
	row := Row{ID: "run", Table: Table{Game: "click", Mode: "easy"}, Score: 7, Name: "Ana"}
	err := folder.locked(lockFile, func() error { _, report := scores.Submit(row); return report.Err })
	if err == nil || !strings.Contains(err.Error(), "another copy") {
		t.Error(err)
	}
	other := NewScores(folder)
	if report := other.Load(); report.Err != nil || len(other.Top(row.Table)) != 1 {
		t.Error(report, other.Top(row.Table))
	}
}

func TestForgettingANameSparesOthersWhenColumnsHaveMoved(t *testing.T) {
	folder, table := Folder(t.TempDir()), Table{"click", "easy"}
	scores := NewScores(folder)
	scores.Submit(NewRow(table, 12, "Ben", time.Now()))
	scores.Submit(NewRow(table, 5, "12", time.Now()))
	var moved string
	for line := range strings.Lines(folder.text()) {
		cells := strings.Split(line, ",")
		cells[0], cells[3] = cells[3], cells[0]
		moved += strings.Join(cells, ",")
	}
	folder.overwrite(t, moved)
	if err := scores.Forget("12"); err != nil || len(scores.Top(table)) != 1 || scores.Top(table)[0].Name != "Ben" {
		t.Errorf("%+v (%v)", scores.Top(table), err)
	}
}
