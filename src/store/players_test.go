package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/pack"
)

func enrol(t *testing.T, folder Folder, names ...string) []Player {
	t.Helper()
	players, _, err := folder.Enrol(names...)
	if err != nil {
		t.Fatal(err)
	}
	return players
}

func put(t *testing.T, folder Folder, name, text string) string {
	t.Helper()
	if err := folder.Write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return folder.Path(name)
}

func sampleFile(name string) string { return string(must(os.ReadFile("testdata/" + name))) }

func TestEveryPlayerHasASafeFolderOfTheirOwn(t *testing.T) {
	folder, safe, seen := Folder(t.TempDir()), regexp.MustCompile(`^players/[a-z0-9]{1,16}-[0-9a-f]{10}$`), map[Folder]bool{}
	names := []string{"guest", "CON", "../x", "Ana", "ana", "陳大文", "陳小文", ".", "a:b", strings.Repeat("é", LongestName)}
	for _, p := range enrol(t, folder, names...) {
		if !safe.MatchString(filepath.ToSlash(must(filepath.Rel(string(folder), string(p.Folder))))) || seen[p.Folder] {
			t.Errorf("%q has the folder %s", p.Name, p.Folder)
		}
		seen[p.Folder] = true
	}
	if _, added, err := folder.Enrol(append(names, GuestName)...); added != 0 || err != nil || len(must(folder.Players())) != len(names) {
		t.Errorf("%d more were added (%v)", added, err)
	}
}

func TestARenamedPlayerKeepsTheirFolderAndFreesTheirName(t *testing.T) {
	folder := Folder(t.TempDir())
	ana := enrol(t, folder, "Ana", "Ben")[0]
	if _, err := folder.Rename(t.Context(), ana, "Ben"); !errors.Is(err, ErrNameTaken) {
		t.Error("two players are called Ben")
	}
	if before, err := folder.Rename(t.Context(), ana, "Anna"); err != nil || before != "Ana" {
		t.Fatal(err)
	}
	if both := enrol(t, folder, "Anna", "Ana"); both[0].Folder != ana.Folder || both[1].Folder == ana.Folder {
		t.Errorf("%+v", both)
	}
}

func TestEmptyingTheBinLeavesNoTraceOfThePlayer(t *testing.T) {
	folder := Folder(t.TempDir())
	scores, players := NewScores(folder), enrol(t, folder, "Zebedee", "Ben")
	for _, p := range players {
		scores.Submit(NewRow(Table{"click", "easy"}, 5, p.Name, time.Now()))
		log := p.Folder.Log()
		log.Append(learn.Answer{Fact: "maths/1+1", Outcome: learn.Right})
		if err := log.Wait(); err != nil {
			t.Fatal(err)
		}
	}
	put(t, folder, ScoresFile, strings.Replace(string(must(os.ReadFile(folder.Path(ScoresFile)))), ",5,", ",6,", 1)) // makes a backup
	put(t, folder, "reports/old.html", "Zebedee")
	if err := errors.Join(folder.SetBinned(t.Context(), players[0], true), folder.EmptyBin(t.Context(), scores, func(int, int) {})); err != nil {
		t.Fatal(err)
	}
	err := filepath.WalkDir(string(folder), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(strings.ToLower(path+string(must(os.ReadFile(path)))), "zebedee") {
			t.Errorf("%s still tells of them", path)
		}
		return err
	})
	again := NewScores(folder)
	if report := again.Load(); err != nil || len(report.Damage) > 0 || len(again.Top(Table{"click", "easy"})) != 1 || len(must(folder.Players())) != 1 {
		t.Errorf("%+v, %v (%v)", report, again.rows, err)
	}
}

func TestAClassListIsTakenWholeOrNotAtAll(t *testing.T) {
	folder := Folder(t.TempDir())
	for text, cause := range map[string]string{"Ana\nBen\nAna": "rows 1 and 3", "Ana\n" + strings.Repeat("x", 33): "row 2: a name can have up to 32"} {
		if _, _, err := folder.ImportPlayers(put(t, folder, "list.txt", text), ""); err == nil || !strings.Contains(err.Error(), cause) || len(must(folder.Players())) > 0 {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestVersion1OfEachClassFileStillOpens(t *testing.T) {
	folder := Folder(t.TempDir())
	put(t, folder, "players/x/player.json", sampleFile("player-v1.json"))
	put(t, folder, "players/x/"+LogFile, sampleFile("answers-v1.csv"))
	put(t, folder, "teacher.json", sampleFile("teacher-v1.json"))
	put(t, folder, "location.json", sampleFile("location-v1.json"))
	player, class := must(folder.Players())[0], must(folder.Class().Load(Class{}))
	record, skipped, err := player.Folder.Log().Read()
	if player.Name != "陳大文" || !player.Binned || !class.Opens("2468") || class.Opens("1357") ||
		must(NewDocument[Location](folder, "location.json", 1).Load(Location{})).Folder != `S:\Class 3B` {
		t.Errorf("%+v, %+v", player, class)
	}
	if err != nil || skipped != 0 || record.Answers != 4 || record.Rights != 3 || record.Card("pack/One child, two ___").Rights != 1 {
		t.Errorf("%+v, %d skipped (%v)", record, skipped, err)
	}
}

func TestALogCutOffAnywhereLosesOnlyItsLastLine(t *testing.T) {
	whole := sampleFile("answers-v1.csv")
	for cut := strings.LastIndex(whole, "2026") + 1; cut < len(whole)-1; cut++ {
		folder := Folder(t.TempDir())
		put(t, folder, LogFile, whole[:cut])
		log := folder.Log()
		log.Append(learn.Answer{Fact: "pack/a \"b\", c", Chosen: "=1\n2", Outcome: learn.Wrong})
		if record, skipped, err := log.Read(); err != nil || skipped != 1 || record.Answers != 4 || record.Card("pack/a \"b\", c").Wrongs != 1 {
			t.Fatalf("cut at %d: %+v, %d skipped (%v)", cut, record, skipped, err)
		}
	}
}

func TestAnswersOutlastAFolderThatCannotBeWritten(t *testing.T) {
	parent := Folder(t.TempDir())
	log := Folder(put(t, parent, "blocked", "")).Log()
	if log.Append(learn.Answer{Fact: "maths/1+1", Outcome: learn.Right}); log.Wait() == nil || os.Remove(parent.Path("blocked")) != nil {
		t.Fatal("the write did not fail")
	}
	if record, _, err := log.Read(); !errors.Is(err, ErrVanished) || record.Answers != 1 || log.folder.Make() != nil {
		t.Errorf("%d answers wait (%v)", record.Answers, err)
	}
	log.Append(learn.Answer{Fact: "maths/1+2", Outcome: learn.Right})
	failure := log.Wait()
	if record, _, err := log.folder.Log().Read(); errors.Join(failure, err) != nil || record.Answers != 2 {
		t.Errorf("%+v (%v)", record, err)
	}
}

func TestAPackIsInstalledUnderASafeNameAndReplacedWithABackup(t *testing.T) {
	folder := Folder(t.TempDir())
	for _, name := range []string{"../week 1", "CON", "../Week 1"} {
		if _, err := folder.AddPack(pack.Pack{Name: name, Entries: []pack.Entry{{Question: "=1+1", Answer: "2"}}}); err != nil {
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

func FuzzStoredFiles(f *testing.F) {
	for _, name := range []string{"scores-v1.csv", "highScores.csv", "answers-v1.csv", "settings-v1.json", "save-v1.json", "player-v1.json"} {
		f.Add([]byte(sampleFile(name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for line := range strings.Lines(string(data)) {
			if answer, ok := parseAnswer(strings.TrimSpace(line)); ok {
				(&learn.Record{}).Add(&answer)
			}
		}
		ours, _ := parseScores(data)
		theirs, _ := parseOriginal(data, "")
		for _, rows := range [][]Row{ours.Rows, theirs.Rows} {
			if again, err := parseScores(Format(rows)); err != nil || len(again.Damage) > 0 || !slices.Equal(Sorted(rows), again.Rows) {
				t.Errorf("%+v reads back as %+v (%v)", rows, again, err)
			}
		}
		settings, _ := (&Document[Settings]{version: 1}).decode(data, DefaultSettings())
		save, err := (&Document[sealed]{version: 1}).decode(data, sealed{accept: func([]byte) error { return nil }})
		if settings.Music.Clamped() > FullVolume || err == nil && save.Check != checkOf(save.State) {
			t.Errorf("%+v, %+v", settings, save)
		}
	})
}
