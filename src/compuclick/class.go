package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"compuclick/src/report"
	"compuclick/src/sheet"
	"compuclick/src/store"
	"compuclick/src/words"
)

type tableFile struct {
	encodingFlag
	File string `arg:"" help:"A CSV, TSV or .xlsx file."`
}

type packCommand struct {
	Check checkPack `cmd:"" help:"Print a question pack as it is understood, as CSV."`
	Add   addPack   `cmd:"" help:"Install a question pack."`
}

type checkPack struct{ tableFile }

func (p checkPack) Run(c *console) error {
	p.showGuess(c, p.File)
	read, err := store.ReadPack(p.File, p.Encoding)
	if err == nil {
		_, err = c.out.Write(read.CSV())
	}
	return err
}

type addPack struct{ tableFile }

func (p addPack) Run(c *console) error {
	p.showGuess(c, p.File)
	read, err := store.ReadPack(p.File, p.Encoding)
	if err == nil {
		err = c.data.Make()
	}
	replaced := false
	if err == nil {
		replaced, err = c.data.AddPack(read)
	}
	if replaced {
		c.log("the earlier pack of that name is in " + c.data.Path("backups"))
	}
	if err == nil {
		fmt.Fprintf(c.out, "added %s, with %d questions\n", read.Name, len(read.Entries))
	}
	return err
}

type playersCommand struct {
	List   listPlayers   `cmd:"" default:"1" help:"Print the players as CSV. This is what 'players' alone does."`
	Check  checkPlayers  `cmd:"" help:"Print a class list as it is understood, as CSV."`
	Import importPlayers `cmd:"" help:"Create players from a class list."`
}

type listPlayers struct{}

func (listPlayers) Run(c *console) error {
	players, err := c.data.Players()
	fmt.Fprint(c.out, sheet.Join("name"))
	for _, player := range players {
		if !player.Binned {
			fmt.Fprint(c.out, sheet.Join(sheet.Guard(player.Name)))
		}
	}
	return err
}

type checkPlayers struct{ tableFile }

func (p checkPlayers) Run(c *console) error {
	p.showGuess(c, p.File)
	names, err := store.ReadNames(p.File, p.Encoding)
	if err != nil {
		return err
	}
	fmt.Fprint(c.out, sheet.Join("name"))
	for _, name := range names {
		fmt.Fprint(c.out, sheet.Join(sheet.Guard(name)))
	}
	return nil
}

type importPlayers struct{ tableFile }

func (p importPlayers) Run(c *console) error {
	p.showGuess(c, p.File)
	if err := c.data.Make(); err != nil {
		return err
	}
	added, listed, err := c.data.ImportPlayers(p.File, p.Encoding)
	if err == nil {
		fmt.Fprintf(c.out, "%d added, %d already there\n", added, listed-added)
	}
	return err
}

type reportCommand struct {
	Out string `required:"" help:"The file to write: .html or .csv." placeholder:"FILE"`
}

func (r reportCommand) Run(c *console, flags *playFlags) error {
	extension := strings.ToLower(filepath.Ext(r.Out))
	if extension != ".html" && extension != ".htm" && extension != ".csv" {
		return usageError(fmt.Sprintf("--out: %q must end in .html or .csv", r.Out))
	}
	out, outErr := os.Stat(r.Out)
	if scores, err := os.Stat(c.data.Path(store.ScoresFile)); outErr == nil && (err == nil && os.SameFile(out, scores) || out.Name() == store.LogFile) {
		return fmt.Errorf("%s is one of the game's own files; choose another name", r.Out)
	}
	catalogue, err := words.Load(flags.Lang)
	if err != nil {
		return err
	}
	class, err := report.Build(context.Background(), c.data, time.Now(), nil)
	if err != nil {
		return err
	}
	folder := store.Folder(filepath.Dir(r.Out))
	if err := folder.Make(); err != nil {
		return err
	}
	err = folder.Stream(filepath.Base(r.Out), func(w io.Writer) error {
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
