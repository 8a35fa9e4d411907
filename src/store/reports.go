package store

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"compuclick/src/learn"
	"compuclick/src/quiz/pack"
	"compuclick/src/school"
)

// reportBudget is how many bytes of answers reports read at once. In memory they take several times that.
const reportBudget = 8 << 20

// RecordForReport is Record straight from the class folder, of which it keeps no copy. It counts the
// lines that make no sense. Many may be called at once, since long histories wait their turn.
func (s *Store) RecordForReport(pupil school.ID, index func() *pack.Index) (record *learn.Record, skipped int, err error) {
	rec := s.recordOf(pupil)
	share := min(s.sizeOfAnswers(rec), reportBudget)
	_ = s.reporting.Acquire(context.Background(), share) // it fails only with its context
	defer s.reporting.Release(share)
	answers, skipped, err := s.readAnswers(rec, s.Folder, (*journal).readWithoutCopying)
	return s.addUp(answers, index), skipped, err
}

// sizeOfAnswers passes over what cannot be looked at, which reading then reports.
func (s *Store) sizeOfAnswers(rec *record) (size int64) {
	for _, id := range rec.ids {
		names, _ := s.journal(journalOf(id, answersSubject)).class.list()
		for _, name := range names {
			size += int64(sizeOf(name))
		}
	}
	for _, folder := range rec.folders {
		if info, err := os.Stat(s.Folder.Path(filepath.Join(playersFolder, folder, LogFile))); err == nil {
			size += info.Size()
		}
	}
	return size
}

// KeepReport writes today's report of a class, or of everyone, in the reports folder. It returns the file's path.
func (s *Store) KeepReport(class, extension string, fill func(io.Writer) error) (string, error) {
	if err := s.Reach(); err != nil {
		return "", err
	}
	stem := safeStem(strings.TrimSpace("class-report-"+s.Now().Format(time.DateOnly)+" "+class), "")
	name := filepath.Join(ReportsFolder, stem+extension)
	path, _ := filepath.Abs(s.Folder.Path(name)) // it fails only with no working folder
	return path, s.Folder.Stream(name, fill)
}

const readableReport = "COMPUCLICK class report.html"

// DocumentsFolder returns the user's on Linux, where a browser in a sandbox, as Ubuntu's is, can read
// neither a hidden folder nor a share. Elsewhere it returns none.
func DocumentsFolder() Folder {
	if runtime.GOOS != "linux" {
		return ""
	}
	return Folder(xdg.UserDirs.Documents)
}

// ReadableReport returns the path to give a browser for a report: that of a copy in Documents, if one can be made.
func (s *Store) ReadableReport(path string) string {
	if s.Documents == "" {
		return path
	}
	page, err := readUpTo(path, largestLog)
	if err == nil {
		err = WriteOwnFile(s.Documents.Path(readableReport), writing(page))
	}
	if err != nil {
		return path
	}
	return s.Documents.Path(readableReport)
}
