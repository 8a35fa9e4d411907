package store

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/school"
)

// With these set, the test program is a copy of the game that only writes.
const writerFolder, writerRuns, writerName = "TEST_WRITER_FOLDER", "TEST_WRITER_RUNS", "TEST_WRITER_NAME"

// TestMain's writer stores one of everything, as the guest and as itself, prints the score's ID, and sends it all.
func TestMain(m *testing.M) {
	folder := Folder(os.Getenv(writerFolder))
	if folder == "" {
		os.Exit(m.Run())
	}
	s := writerStore(folder, os.Getenv(writerName))
	player, err := s.Enrol(os.Getenv(writerName))
	save := s.Save(player.ID, "game")
	save.Load()
	for range must(strconv.Atoi(os.Getenv(writerRuns))) {
		run := NewRow(Table{"click", fmt.Sprint("mode", rand.Int())}, 1, "Ana", time.Now())
		err = errors.Join(err,
			s.Remember(school.GuestID, learn.Answer{Fact: bank.Fact(run.ID), Outcome: learn.Right}),
			save.Put(fmt.Appendf(nil, "%q", run.ID), false),
			s.Submit(run, player.ID),
			s.ChangeSettings(player.ID, func(s *Settings) { s.Language = string(run.ID) }),
		)
		if err == nil {
			fmt.Println(run.ID)
			err = s.Send()
		}
		if notices := s.Notices(); err != nil || len(notices) > 0 {
			panic(fmt.Sprint(notices, err))
		}
	}
}

// writerStore gives each name a computer of its own, beside the class folder.
func writerStore(folder Folder, name string) *Store {
	return New(Options{Address: Address{Folder: folder}, Home: folder + Folder(name), Saves: testSaves, Patience: time.Minute, LockPatience: time.Minute})
}

func startWriter(t *testing.T, folder Folder, name string, runs int) (*exec.Cmd, *bufio.Scanner) {
	t.Helper()
	writer := exec.Command(os.Args[0])
	writer.Env, writer.Stderr = append(os.Environ(), writerFolder+"="+string(folder), writerRuns+"="+strconv.Itoa(runs), writerName+"="+name), os.Stderr
	stored := bufio.NewScanner(must(writer.StdoutPipe()))
	if err := writer.Start(); err != nil {
		t.Fatal(err)
	}
	return writer, stored
}

// expectKept starts that computer once more, opens everything from another, and wants every run that was acknowledged. The
// player's save and settings must be of the last of those, or later.
func expectKept(t *testing.T, folder Folder, name string, ids []RowID) {
	t.Helper()
	check(t, writerStore(folder, name).Sync())
	s := computer(t, folder)
	player, findErr := s.Find(name)
	rows, record := parse(folder.text()).Rows, s.mustRecord(school.GuestID)
	for _, id := range ids {
		if !slices.ContainsFunc(rows, func(row Row) bool { return row.ID == id }) || record.Card(bank.Fact(id)).Rights != 1 {
			t.Fatalf("%s was acknowledged, and is lost", id)
		}
	}
	state, settings := s.Save(player.ID, "game").Load(), s.Settings(player.ID)
	if notices := s.Notices(); findErr != nil || len(notices) > 0 || len(folder.backups("scores-2*")) > 0 {
		t.Fatal(notices, findErr)
	}
	const stamp = len(playedPrefix) + 9 // an ID's time
	if last := string(ids[len(ids)-1][:stamp]); strings.Trim(string(state), `"`) < last || settings.Language < last {
		t.Fatalf("after %s, the save is of %s and the settings of %s", last, state, settings.Language)
	}
}

func TestThirtyProcessesLoseNothing(t *testing.T) {
	const processes, runs = 30, 4
	folder := Folder(filepath.Join(t.TempDir(), "new"))
	var writers [processes]*exec.Cmd
	var outputs [processes]*bufio.Scanner
	for i := range processes {
		writers[i], outputs[i] = startWriter(t, folder, fmt.Sprint("Pupil ", i), runs)
	}
	var ids [processes][]RowID
	for i, writer := range writers {
		for outputs[i].Scan() {
			ids[i] = append(ids[i], RowID(outputs[i].Text()))
		}
		if err := writer.Wait(); err != nil || len(ids[i]) != runs {
			t.Fatal(ids[i], err)
		}
	}
	for i := range processes {
		expectKept(t, folder, fmt.Sprint("Pupil ", i), ids[i])
	}
	if players := visit(t, folder).Pupils(); len(players) != processes {
		t.Errorf("%d players", len(players))
	}
}

func TestAThousandKillsLoseNothingAcknowledged(t *testing.T) {
	const folders, killsEach = 50, 20
	rng := rand.New(rand.NewPCG(1, 1))
	for range folders {
		folder := Folder(filepath.Join(t.TempDir(), "class"))
		var ids []RowID
		for range killsEach {
			writer, stored := startWriter(t, folder, "Ana", 1000)
			began := time.Now()
			stored.Scan()
			time.Sleep(time.Duration(rng.Float64() * float64(time.Since(began)))) // anywhere in a run of writes
			_ = writer.Process.Kill()
			for ok := true; ok; ok = stored.Scan() {
				ids = append(ids, RowID(stored.Text()))
			}
			_ = writer.Wait() // it was killed
		}
		expectKept(t, folder, "Ana", ids)
	}
}
