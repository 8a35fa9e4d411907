package store

import (
	"io"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/adrg/xdg"
)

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
