package main

import (
	"os"
	"strings"
	"testing"
)

func TestMarkPrintsItsVerdictAndTouchesNoFolder(t *testing.T) {
	folder := dataFolder(t)
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"$1,200", "1200"}, "right"},
		{[]string{"12", "1/2"}, "wrong"},
		{[]string{"13", "6 + 7"}, "unclear"},
		{[]string{"13", ""}, "unclear"},
		{[]string{"big/large", "large"}, "right"},
		{[]string{"'1/2", "0.5"}, "right"},
		{[]string{"'", "'"}, "right"},
		{[]string{"4", "-4"}, "wrong"},
		{[]string{"-45", "-45.0"}, "right"},
		{[]string{"-", "-"}, "right"},
		{[]string{"--", "−4", "-4"}, "right"},
		{[]string{"--", "--help", "-h"}, "wrong"},
		{[]string{"--data-dir", folder, "mark", "-x"}, "wrong"},
	} {
		got := call(t, append([]string{"mark"}, c.args...)...)
		if got != (outcome{exitDone, c.want + "\n", ""}) {
			t.Errorf("%q: %+v, want %s", c.args, got, c.want)
		}
	}
	if _, err := os.Stat(folder); err == nil {
		t.Error("marking made the data folder")
	}
}

func TestMarkNeedsAKeyAndAnAnswer(t *testing.T) {
	for cause, args := range map[string][]string{"<typed>": {"4"}, "key is empty": {" ", "4"}, "unexpected": {"1", "2", "3"}} {
		got := call(t, append([]string{"mark"}, args...)...)
		if got.code != exitUsage || got.out != "" || !strings.Contains(got.err, cause) {
			t.Errorf("%q: %+v", args, got)
		}
	}
}
