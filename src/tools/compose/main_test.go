package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const beep = "track t bell grid=1 reverb=0.2\ntrack d snare grid=1 level=-9\nsection s\nt A5:4\nd x...\nplay s\n"

// assetsWith makes an assets folder that holds the given effects' scores.
func assetsWith(t *testing.T, scores map[string]string) string {
	t.Helper()
	assets := t.TempDir()
	folder := filepath.Join(assets, "sheet", "sounds")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range scores {
		if err := os.WriteFile(filepath.Join(folder, name+".sheet"), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return assets
}

func TestRunRendersOnlyTheNamedScoreAndAlwaysTheSameBytes(t *testing.T) {
	assets := assetsWith(t, map[string]string{"beep": beep, "other": "broken"})
	var renders [2][]byte
	for i := range renders {
		if err := run(assets, []string{"beep"}, io.Discard); err != nil {
			t.Fatal(err)
		}
		ogg, err := os.ReadFile(filepath.Join(assets, "sounds", "beep.ogg"))
		if err != nil {
			t.Fatal(err)
		}
		renders[i] = ogg
	}
	if !bytes.Equal(renders[0], renders[1]) {
		t.Error("two renders of one score differ")
	}
}

func TestRunExplainsFailures(t *testing.T) {
	for _, test := range []struct {
		scores map[string]string
		names  []string
		want   string
	}{
		{nil, nil, "run this from the repository root"},
		{map[string]string{"beep": beep}, []string{"boop"}, `no score named "boop"`},
		{map[string]string{"beep": beep + "tempo fast"}, nil, "sheet/sounds/beep.sheet:7: tempo must be"},
		{map[string]string{"beep": beep + "gain 12"}, nil, "sheet/sounds/beep.sheet: the peak is"},
		{map[string]string{"hush": "track t bell\nsection s\nt .:8\nplay s"}, nil, "the score is silent"},
	} {
		err := run(assetsWith(t, test.scores), test.names, io.Discard)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got error %v, want %q", err, test.want)
		}
	}
}
