package main

import (
	"github.com/adrg/xdg"

	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const originalFile = "../store/testdata/highScores.csv"

type outcome struct {
	code     exitCode
	out, err string
}

func call(t *testing.T, args ...string) outcome {
	t.Helper()
	var out, err bytes.Buffer
	code := run(args, &console{out: &out, err: &err})
	return outcome{code, out.String(), err.String()}
}

// TestMain keeps what the tests' computer stores out of the developer's own folders.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "compuclick-home")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home) //nolint:errcheck // it is temporary
	xdg.DataHome, xdg.UserDirs.Documents = home, home
	m.Run()
}

func dataFolder(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "data")
	t.Setenv("COMPUCLICK_DATA_DIR", folder)
	return folder
}

func TestWrongUsageNamesItsCause(t *testing.T) {
	dataFolder(t)
	for line, cause := range map[string]string{
		"--bogus":                             "--bogus",
		"frobnicate":                          "frobnicate",
		"--game pong":                         "click",
		"--mode easy":                         "needs --game",
		"--game click --mode tough":           "easy, normal, hard, impossible",
		"--window 100x100":                    "640x360",
		"--window big":                        "640x360",
		"--seed 1.5":                          "whole number",
		"--renderer vulkan":                   "software",
		"--graphics ultra":                    "simple",
		"--lang 12345678901":                  "--lang",
		"--player " + strings.Repeat("x", 33): "32 characters",
		"--year 7":                            "from 1 to 6",
		"--year 2":                            "--game adventure",
		"--difficulty brutal":                 "story",
		"scores import":                       "<file>",
		"scores --encoding klingon":           "windows-1252",
		"pack check a.csv --encoding klingon": "windows-1252",
	} {
		if got := call(t, strings.Fields(line)...); got.code != exitUsage || got.out != "" || !strings.Contains(got.err, cause) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestAGuessedEncodingIsShownAndCanBeOverruled(t *testing.T) {
	dataFolder(t)
	const name = "\xb6\xc0\xb9\xc5\xaa\x59" // 黃嘉欣 in Big5, which is taken for Windows-1252
	for command, text := range map[string]string{
		"players check": name, "players import": name,
		"pack check": "question,answer\n" + name + ",1", "pack add": "question,answer\n" + name + ",1",
		"scores --file": name + ",3,Easy", "scores import": name + ",3,Easy",
	} {
		path := filepath.Join(t.TempDir(), "file.csv")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		args := append(strings.Fields(command), path)
		named := call(t, append(args, "--encoding", "big5")...)
		prints := !strings.HasSuffix(command, "import") && !strings.HasSuffix(command, "add")
		if named.code != exitDone || strings.Contains(named.err, "--encoding") || prints && !strings.Contains(named.out, "黃嘉欣") {
			t.Errorf("%s: %+v", command, named)
		}
		if guessed := call(t, args...); !strings.Contains(guessed.err, "¶À¹ÅªY") || !strings.Contains(guessed.err, "--encoding") {
			t.Errorf("%s: %+v", command, guessed)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for flag, want := range map[string]string{"--help": "--screen-file", "--version": "compuclick dev (commit unknown)\n"} {
		if got := call(t, flag); got.code != exitDone || !strings.Contains(got.out, want) || got.err != "" {
			t.Errorf("%s: %+v", flag, got)
		}
	}
}

func TestImportingTwiceAddsNothing(t *testing.T) {
	folder := dataFolder(t)
	if got := call(t, "scores"); got != (outcome{exitDone, "game,mode,score,name,date,tiebreak,id,check\n", ""}) {
		t.Errorf("with no file: %+v", got)
	}
	if _, err := os.Stat(folder); err == nil {
		t.Error("printing the scores made the folder")
	}
	for _, want := range []string{"7 added, 0 already there\n", "0 added, 7 already there\n"} {
		if got := call(t, "scores", "import", originalFile); got != (outcome{exitDone, want, ""}) {
			t.Errorf("%+v, want %q", got, want)
		}
	}
	listed := call(t, "scores")
	for i, want := range []string{"game,mode,score,name,", "click,easy,26,Ben Li,", "click,easy,3,Ana,", "click,hard,20,", `click,impossible,4,"Smith, Jo",`} {
		if line := strings.Split(listed.out, "\n")[i]; !strings.HasPrefix(line, want) {
			t.Errorf("line %d is %q, want %q", i+1, line, want)
		}
	}
	other := t.TempDir()
	call(t, "scores", "import", filepath.Join(folder, "scores.csv"), "--data-dir", other)
	if got := call(t, "--data-dir", other, "scores", "import", originalFile); !strings.HasPrefix(got.out, "0 added") {
		t.Errorf("by way of another folder: %+v", got)
	}
}

func TestDamageExitsWith3AndIsNamed(t *testing.T) {
	path := filepath.Join(dataFolder(t), "scores.csv")
	call(t, "scores", "import", originalFile)
	spoilt := strings.Replace(call(t, "scores").out, ",3,Ana", ",8,Ana", 1)
	if err := os.WriteFile(path, []byte(spoilt), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"scores"}, {"scores", "--file", path}} {
		got := call(t, args...)
		if got.code != exitDamage || strings.Contains(got.out, "Ana") || strings.Count(got.out, "\n") != 7 || !strings.Contains(got.err, "line 3") {
			t.Errorf("%v: %+v", args, got)
		}
	}
	if data, _ := os.ReadFile(path); string(data) != spoilt {
		t.Error("printing the scores changed the file")
	}
}

func TestAFileThatCannotBeReadExitsWith1(t *testing.T) {
	dataFolder(t)
	for path, cause := range map[string]string{"missing.csv": "missing.csv", "main.go": "neither", ".": "."} {
		for _, command := range []string{"import", "--file"} {
			if got := call(t, "scores", command, path); got.code != exitFailed || got.out != "" || !strings.Contains(got.err, cause) {
				t.Errorf("%s %s: %+v", command, path, got)
			}
		}
	}
}
