package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"compuclick/src/report"
	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/words"
)

type reportCommand struct {
	Out   string `required:"" help:"The file to write: .html or .csv." placeholder:"FILE"`
	Class string `help:"Only the pupils of this class." placeholder:"NAME"`
}

func (r reportCommand) Run(c *console, flags *playFlags) error {
	extension := strings.ToLower(filepath.Ext(r.Out))
	if extension != ".html" && extension != ".htm" && extension != ".csv" {
		return usageError(fmt.Sprintf("--out: %q must end in .html or .csv", r.Out))
	}
	if err := c.checkNotOurs(r.Out); err != nil {
		return err
	}
	catalogue, err := words.Load(flags.Lang)
	if err != nil {
		return err
	}
	class, err := report.Build(context.Background(), c.reader(), school.Tidy(r.Class), nil)
	if err != nil {
		return err
	}
	err = store.WriteOwnFile(r.Out, func(w io.Writer) error {
		if extension == ".csv" {
			return class.WriteCSV(w)
		}
		return class.WriteHTML(w, catalogue)
	})
	for _, note := range class.Notes {
		c.log(note)
	}
	return err
}

// checkNotOurs refuses to write over the scores or a log.
func (c *console) checkNotOurs(path string) error {
	out, outErr := os.Stat(path)
	scores, err := os.Stat(c.data.Folder.Path(store.ScoresFile))
	if outErr == nil && (err == nil && os.SameFile(out, scores) || out.Name() == store.LogFile) {
		return fmt.Errorf("%s is one of the game's own files; choose another name", path)
	}
	return nil
}
