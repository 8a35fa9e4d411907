package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"compuclick/src/sheet"
)

// Rename puts a player's scores under their new name.
func (s *Scores) Rename(from, to string) Report {
	return s.update(func(rows map[RowID]Row) (renamed []Row) {
		for _, row := range rows {
			if row.Name == from {
				row.Name = to
				renamed = append(renamed, row)
			}
		}
		return renamed
	})
}

// Forget removes a name's rows from the score file and from every copy of it.
func (s *Scores) Forget(name string) error {
	if report := s.Load(); report.Err != nil {
		return report.Err
	}
	err := s.folder.locked(lockFile, func() (err error) {
		// The last good copy goes first, or a kill would make the rows seem to have been lost.
		copies, _ := fs.Glob(os.DirFS(string(s.folder)), "backups/scores*.csv")
		for _, file := range append(copies, ScoresFile) {
			err = errors.Join(err, s.folder.dropRows(filepath.FromSlash(file), name))
		}
		return err
	})
	return errors.Join(err, s.Load().Err)
}

// dropRows rewrites a score file without the lines that have a name in a cell, sound or not.
func (f Folder) dropRows(file, name string) error {
	data, err := ReadFile(f.Path(file))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	lines, _ := sheet.Lines(data) // a damaged copy may be no text at all, and then it names nobody
	var kept bytes.Buffer
	shape, dropped := layout{names: columns}, false
	for _, line := range slices.Backward(lines) { // a sort can move the header anywhere
		if found, isHeader := headerOf(line.Raw); isHeader {
			shape = found
		}
	}
	shape.separators += sheet.Separators
	for _, line := range lines {
		if _, isHeader := headerOf(line.Raw); !isHeader && shape.mentions(line, name) {
			dropped = true
		} else {
			kept.WriteString(line.Raw + "\n")
		}
	}
	if !dropped {
		return nil
	}
	return f.Write(file, kept.Bytes())
}

func (l layout) mentions(line sheet.Line, name string) bool {
	if row, _, sound := l.read(line); sound {
		return row.Name == name
	}
	for _, text := range line.Readings() {
		for _, separator := range sheet.Separators {
			if slices.ContainsFunc(sheet.Cells(text, separator), func(cell string) bool { return sheet.Unguard(cell) == name }) {
				return true
			}
		}
	}
	return false
}
