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
)

// With these set, the test program is a copy of the game that only writes.
const writerFolder, writerRuns, writerName = "TEST_WRITER_FOLDER", "TEST_WRITER_RUNS", "TEST_WRITER_NAME"

// TestMain's writer stores one of everything, as the guest and as itself, and then prints the score's ID.
func TestMain(m *testing.M) {
	folder := Folder(os.Getenv(writerFolder))
	if folder == "" {
		os.Exit(m.Run())
	}
	if err := folder.Make(); err != nil {
		panic(err)
	}
	players, _, err := folder.Enrol(os.Getenv(writerName))
	for range must(strconv.Atoi(os.Getenv(writerRuns))) {
		run := NewRow(Table{"click", fmt.Sprint("mode", rand.Int())}, 1, "Ana", time.Now())
		log, save := folder.Guest().Folder.Log(), saveIn(players[0].Folder)
		log.Append(learn.Answer{Fact: bank.Fact(run.ID), Outcome: learn.Right})
		save.Put(fmt.Appendf(nil, "%q", run.ID))
		_, report := NewScores(folder).Submit(run)
		settingsErr := folder.SettingsOf(players[0]).Save(Settings{Language: string(run.ID)})
		if err := errors.Join(err, report.Err, settingsErr, log.Wait(), save.Wait()); err != nil || len(report.Damage) > 0 {
			panic(fmt.Sprintf("%+v: %v", report, err))
		}
		fmt.Println(run.ID)
	}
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

// expectKept opens everything as the game does, and wants every run that was acknowledged. The
// player's save and settings must be of the last of those, or later.
func expectKept(t *testing.T, folder Folder, name string, ids []RowID) {
	t.Helper()
	scores := NewScores(folder)
	report := scores.Load()
	record, _, logErr := folder.Guest().Folder.Log().Read()
	for _, id := range ids {
		if !slices.ContainsFunc(scores.rows, func(row Row) bool { return row.ID == id }) || record.Card(bank.Fact(id)).Rights != 1 {
			t.Fatalf("%s was acknowledged, and is lost", id)
		}
	}
	player, _ := folder.Find(name)
	state, saveErr := saveIn(player.Folder).Load()
	settings, settingsErr := folder.SettingsOf(player).Load(Settings{})
	if err := errors.Join(report.Err, logErr, saveErr, settingsErr); err != nil || len(report.Damage) > 0 || len(folder.backups("scores-2*")) > 0 {
		t.Fatal(report, err)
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
	if players := must(folder.Players()); len(players) != processes {
		t.Errorf("%d players", len(players))
	}
}

func TestAThousandKillsLoseNothingAcknowledged(t *testing.T) {
	const folders, killsEach = 50, 20
	rng := rand.New(rand.NewPCG(1, 1))
	for range folders {
		folder := Folder(t.TempDir())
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
			expectKept(t, folder, "Ana", ids)
		}
	}
}
