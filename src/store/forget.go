package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"compuclick/src/sheet"
)

// forgetScores removes the erased pupils' lines from every copy of the score file.
func (s *Store) forgetScores(r *roll) error {
	known, err := s.journal(scoresJournal).read()
	book := newScoreBook(known, r)
	isErasedName := func(name string) bool { return r.erasesName(name, time.Time{}) }
	files := s.Folder.scoreCopies()
	for _, pattern := range []string{"backups/scores*.csv*", unsavedFolder + "/*.csv"} {
		found, _ := fs.Glob(os.DirFS(string(s.Folder)), pattern) // the patterns are well formed
		files = append(files, found...)
	}
	for _, file := range files {
		err = errors.Join(err, s.Folder.dropRows(filepath.FromSlash(file), book.isErased, isErasedName))
	}
	return err
}

// dropRows rewrites a score file without some sound rows, and without the other lines that have some name in a cell.
func (f Folder) dropRows(file string, dropsRow func(Row) bool, dropsName func(string) bool) error {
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
		if _, isHeader := headerOf(line.Raw); !isHeader && shape.mentions(line, dropsRow, dropsName) {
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

func (l layout) mentions(line sheet.Line, isRow func(Row) bool, isName func(string) bool) bool {
	if row, _, sound := l.read(line); sound {
		return isRow(row)
	}
	for _, text := range line.Readings() {
		for _, separator := range sheet.Separators {
			if slices.ContainsFunc(sheet.Cells(text, separator), func(cell string) bool { return isName(sheet.Unguard(cell)) }) {
				return true
			}
		}
	}
	return false
}
