package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const released = "testdata/released-d35f0d4"

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAReleasedFolderPrintsWhatTheReleasePrinted(t *testing.T) {
	local := time.Local
	time.Local = time.UTC // where it was played
	t.Cleanup(func() { time.Local = local })
	data := dataFolder(t)
	if err := os.CopyFS(data, os.DirFS(released+"/data")); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"scores", "players"} {
		if got := call(t, command); got != (outcome{out: readText(t, released+"/"+command+".out.csv")}) {
			t.Errorf("%s: %+v", command, got)
		}
	}
	want := readText(t, released+"/report.out.csv")
	expectReport := func(when string) {
		out := filepath.Join(t.TempDir(), "report.csv")
		if got := call(t, "report", "--out", out); got != (outcome{}) || readText(t, out) != want {
			t.Errorf("%s: %+v\n%s", when, got, readText(t, out))
		}
	}
	expectReport("as released")
	if err := os.RemoveAll(filepath.Join(data, "packs")); err != nil {
		t.Fatal(err)
	}
	expectReport("with its pack removed")
}

func TestAWrongAnswerThatIsTheAnswerIsRefused(t *testing.T) {
	data := dataFolder(t)
	file := filepath.Join(t.TempDir(), "twins.csv")
	if err := os.WriteFile(file, []byte("question,answer,wrong1\nWhich purrs?,cat,a cat\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"check", "add"} {
		if got := call(t, "pack", command, file); got.code != 1 || got.out != "" || !strings.Contains(got.err, "row 2: the wrong answer") {
			t.Errorf("%s: %+v", command, got)
		}
	}
	if installed, _ := filepath.Glob(filepath.Join(data, "packs", "*")); len(installed) > 0 {
		t.Error(installed)
	}
}
