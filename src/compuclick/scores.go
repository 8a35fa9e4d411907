package main

import (
	"fmt"

	"compuclick/src/store"
)

type scoresCommand struct {
	encodingFlag

	List   listScores   `cmd:"" default:"withargs" help:"Print the scores as CSV, best first. This is what 'scores' alone does."`
	Import importScores `cmd:"" help:"Merge another score file, ours or the original game's highScores.csv."`
}

func (s *scoresCommand) read(c *console, path string) (store.ScoreFile, error) {
	file, err := store.ReadScores(path, s.Encoding)
	if err == nil && !file.Checked() {
		s.showGuess(c, path)
	}
	return file, err
}

type listScores struct {
	File string `help:"Read FILE instead of the data folder's scores.csv." placeholder:"FILE"`
}

func (l listScores) Run(c *console, scores *scoresCommand) error {
	path := l.File
	var file store.ScoreFile
	var err error
	if path == "" {
		path = c.data.Folder.Path(store.ScoresFile)
		file, err = c.classScores()
	} else {
		file, err = scores.read(c, path)
	}
	if err != nil {
		return err
	}
	if _, err := c.out.Write(store.Format(file.Rows)); err != nil {
		return fmt.Errorf("printing the scores: %w", err)
	}
	return c.nameDamage(path, file.Damage)
}

func (c *console) classScores() (store.ScoreFile, error) {
	data := c.reader()
	if isThere, err := c.reach(data); !isThere {
		return store.ScoreFile{Rows: data.Ranking()}, err
	}
	return data.PeekScores()
}

type importScores struct {
	File string `arg:"" help:"The file to merge."`
}

func (i importScores) Run(c *console, scores *scoresCommand) error {
	file, err := scores.read(c, i.File)
	if err != nil {
		return err
	}
	data := c.writer()
	if err := c.need(data); err != nil {
		return err
	}
	added, _ := data.ImportScores(file.Rows) // send says if they are not stored
	damage := c.nameDamage(i.File, file.Damage)
	err = data.Send()
	if c.tellNotices(data) {
		damage = errDamage
	}
	if err != nil {
		return fmt.Errorf("the scores could not be saved: %w", err)
	}
	fmt.Fprintf(c.out, "%d added, %d already there\n", added, len(file.Rows)-added)
	return damage
}

func (c *console) nameDamage(path string, found []store.Damage) error {
	for _, damage := range found {
		c.log(path + " is damaged: " + damage.String())
	}
	if len(found) > 0 {
		return errDamage
	}
	return nil
}
