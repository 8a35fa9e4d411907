//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"compuclick/src/e2e/driver"
)

// account is one user of a school's computers, with a home folder of their own and the umask 022.
type account struct {
	t          *testing.T
	home, data string
	// launcher is the command that runs the program as them.
	launcher []string
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// newSchool returns a folder that every account can enter, with a copy of the program.
func newSchool(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.Chmod(filepath.Dir(dir), 0o755), os.Chmod(dir, 0o755), exec.Command("cp", program, dir).Run())
	return dir
}

// newAccount keeps the test's own user id unless the test is root's.
func newAccount(t *testing.T, school string, number int, data string) account {
	t.Helper()
	a := account{t: t, home: filepath.Join(school, fmt.Sprint("home", number)), data: filepath.Join(school, data)}
	must(t, os.Mkdir(a.home, 0o700))
	if id := 61000 + number; os.Geteuid() == 0 {
		must(t, os.Chown(a.home, id, id))
		a.launcher = []string{"setpriv", "--reuid", strconv.Itoa(id), "--regid", strconv.Itoa(id), "--clear-groups"}
	}
	a.launcher = append(a.launcher, "sh", "-c", `umask 022 && exec "$0" "$@"`, filepath.Join(school, filepath.Base(program)), "--data-dir", a.data)
	return a
}

func (a account) run(args ...string) (string, error) {
	command := exec.Command(a.launcher[0], slices.Concat(a.launcher[1:], args)...)
	command.Dir, command.Env = a.home, []string{"HOME=" + a.home, "XDG_DATA_HOME=" + filepath.Join(a.home, "home")}
	output, err := command.CombinedOutput()
	return string(output), err
}

func (a account) do(args ...string) string {
	a.t.Helper()
	output, err := a.run(args...)
	if err != nil {
		a.t.Errorf("%s: %v: %s", args, err, output)
	}
	return output
}

func (a account) importClass(names []string) {
	a.t.Helper()
	list := filepath.Join(a.home, "class.csv")
	must(a.t, os.WriteFile(list, []byte(strings.Join(names, "\n")), 0o644))
	a.do("players", "import", list, "--class", "3B")
}

func (a account) play(name string) *driver.Player {
	a.t.Helper()
	command := slices.Concat(a.launcher, []string{"--player", name, "--game", "click", "--mode", "easy"})
	player := display.Start(a.t, driver.Launch{Command: command, Env: []string{"HOME=" + a.home}, Scratch: a.home})
	a.t.Cleanup(func() { player.Stop(syscall.SIGKILL) })
	return player
}

// expectReport checks how many answers each pupil has.
func (a account) expectReport(want map[string]int) {
	a.t.Helper()
	notes := a.do("report", "--class", "3B", "--out", "report.csv")
	report, _ := os.ReadFile(filepath.Join(a.home, "report.csv"))
	if notes != "" || strings.Count(string(report), "\nclass,") != len(want) {
		a.t.Errorf("%s\n%s", notes, report)
	}
	for name, answers := range want {
		if !strings.Contains(string(report), fmt.Sprintf("\nclass,%s,,,%d,", name, answers)) {
			a.t.Errorf("%s has not %d answers:\n%s", name, answers, report)
		}
	}
}

func TestThirtyPupilsOnSeparateAccountsPlayThroughOutagesAndTheReportHasEveryAnswerOnce(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can be other users")
	}
	school := newSchool(t)
	share, away := filepath.Join(school, "share"), filepath.Join(school, "away")
	must(t, os.Mkdir(share, 0o700), os.Chmod(share, 0o777|os.ModeSticky))
	unmount := func() { must(t, os.Rename(share, away), os.Mkdir(share, 0o700), os.Chmod(share, 0o777)) }
	mount := func() { must(t, os.Remove(share), os.Rename(away, share)) } // only an empty folder is removed
	teacher, names, want := newAccount(t, school, 0, "share"), make([]string, 30), map[string]int{}
	for i := range names {
		names[i] = fmt.Sprintf("Pupil %02d", i)
	}
	teacher.importClass(names)

	var pupils []account
	for i, name := range names {
		pupil, answers := newAccount(t, school, i+1, "share"), 1+i%3
		pupils, want[name] = append(pupils, pupil), answers
		if i%5 == 1 { // away from the start
			pupil.do("sync")
			unmount()
		}
		player := pupil.play(name)
		player.AwaitScreen("click/play")
		switch i % 5 {
		case 0: // the profile is wiped at log-off
			player.AnswerRight(answers)
			player.Stop(syscall.SIGTERM)
			must(t, os.RemoveAll(filepath.Join(pupil.home, "home")))
		case 1:
			player.AnswerRight(answers)
			player.Stop(syscall.SIGTERM)
			if output, err := pupil.run("sync"); err == nil {
				t.Error("sync says that nothing waits: ", output)
			}
			mount()
		case 2: // away in mid-game, and then the power goes
			unmount()
			player.AnswerRight(answers)
			awaitWaiting(t, pupil, answers)
			player.Stop(syscall.SIGKILL)
			mount()
		case 3: // read-only
			must(t, exec.Command("chmod", "-R", "a-w", share).Run())
			player.AnswerRight(answers)
			player.Stop(syscall.SIGTERM)
			must(t, exec.Command("chmod", "-R", "a+w", share).Run())
		case 4:
			player.AnswerRight(answers)
			player.Stop(syscall.SIGTERM)
		}
	}
	var syncing sync.WaitGroup
	for _, pupil := range pupils {
		syncing.Go(func() { pupil.do("sync") })
	}
	syncing.Wait()
	teacher.expectReport(want)
	if scores, _ := os.ReadFile(filepath.Join(share, "scores.csv")); strings.Count(string(scores), "click,easy,3,") != 8 {
		t.Errorf("eight pupils finished with 3 points:\n%s", scores)
	}
}

// awaitWaiting waits until some answers are on an account's own disk.
func awaitWaiting(t *testing.T, a account, answers int) {
	t.Helper()
	if !driver.Eventually(func() bool {
		parts, _ := filepath.Glob(filepath.Join(a.home, "home/compuclick-local/*/waiting/*.answers/*.csv"))
		return slices.ContainsFunc(parts, func(path string) bool {
			text, _ := os.ReadFile(path)
			return strings.Count(string(text), ",right,") == answers
		})
	}) {
		t.Fatal("the answers are not on the computer's own disk")
	}
}

func TestTwoFoldersKeptInStepByUnisonAgreeWhateverItDoesWithConflicts(t *testing.T) {
	for name, flags := range map[string][]string{"skips": nil, "copies": {"-times", "-prefer", "newer", "-copyonconflict"}} {
		t.Run(name, func(t *testing.T) {
			school := newSchool(t)
			ends := []account{newAccount(t, school, 1, "one"), newAccount(t, school, 2, "two")}
			for _, end := range ends {
				must(t, os.Mkdir(end.data, 0o700), os.Chmod(end.data, 0o777))
			}
			unison := func() {
				command := exec.Command("unison", append([]string{ends[0].data, ends[1].data, "-batch", "-silent"}, flags...)...)
				command.Env = append(os.Environ(), "UNISON="+filepath.Join(school, "unison"))
				const skippedSome = 1
				if output, _ := command.CombinedOutput(); command.ProcessState == nil || command.ProcessState.ExitCode() > skippedSome {
					t.Fatalf("unison: %s", output)
				}
			}
			ends[0].importClass([]string{"Ana", "Ben"})
			unison()
			for lesson := range 2 {
				for i, end := range ends {
					player := end.play("Ana")
					player.AnswerRight(1 + i + 2*lesson)
					player.Stop(syscall.SIGTERM)
				}
				unison()
			}
			for _, end := range ends {
				end.do("sync")
				end.expectReport(map[string]int{"Ana": 10, "Ben": 0})
				if scores, _ := os.ReadFile(filepath.Join(end.data, "scores.csv")); strings.Count(string(scores), ",Ana,") != 4 {
					t.Errorf("%s", scores)
				}
			}
		})
	}
}
