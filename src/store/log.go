package store

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/sheet"
)

// LogFile is the name of the answer log in a player's folder. A later format takes another name.
const LogFile = "answers.csv"

// The outcome comes last, so that a line cut short loses it.
const (
	logHeader = "time,mode,fact,chosen,choices,milliseconds,outcome\n"
	logTime   = "2006-01-02T15:04:05.000Z"
)

// Log is a player's answers. It is only ever added to.
type Log struct {
	background
	// Patience is how long to wait for another copy of the game, before leaving answers for later.
	Patience time.Duration
	folder   Folder
}

// Log returns the log in a player's folder.
func (f Folder) Log() *Log { return &Log{Patience: lockWait, folder: f} }

// Append starts to add answers. With none, it tries again with those that could not be written.
func (l *Log) Append(answers ...learn.Answer) {
	var lines []byte
	for _, a := range answers {
		lines = append(lines, sheet.Join(time.UnixMilli(int64(a.When)).UTC().Format(logTime), a.Mode, string(a.Fact),
			sheet.Guard(CleanName(a.Chosen)), strconv.Itoa(a.Choices), strconv.Itoa(int(a.Took)), string(a.Outcome))...)
	}
	l.send(lines, func(older, newer []byte) []byte { return append(older, newer...) }, l.write)
}

// write locks, because appending is not atomic on a network folder, and several machines may be the guest.
func (l *Log) write(lines []byte) error {
	return l.folder.lockedWithin(l.Patience, ".answers.lock", func() error {
		file, err := os.OpenFile(l.folder.Path(LogFile), os.O_RDWR|os.O_CREATE, fileMode)
		if err != nil {
			return err
		}
		end, err := file.Seek(0, io.SeekEnd)
		if err != nil {
			return errors.Join(err, file.Close())
		}
		var last [1]byte
		if _, _ = file.ReadAt(last[:], max(end-1, 0)); end == 0 {
			lines = append([]byte(logHeader), lines...)
		} else if last[0] != '\n' { // a line was cut off, and must not spoil the next
			lines = append([]byte("\n"), lines...)
		}
		_, err = file.Write(lines)
		if err = cmp.Or(err, file.Sync()); err != nil {
			_ = file.Truncate(end) // they will all be written again
		}
		return cmp.Or(err, file.Close())
	})
}

// Read adds up the log, with any answers that wait to be written. It passes over, and counts,
// the lines that make no sense.
func (l *Log) Read() (record *learn.Record, skipped int, err error) {
	_ = l.Wait() // its caller has been told
	_, zone := time.Now().Zone()
	record = &learn.Record{Zone: learn.Span(zone) * learn.Second}
	var lines io.Reader = bytes.NewReader(append([]byte("\n"), l.waiting...))
	file, err := os.Open(l.folder.Path(LogFile))
	if err == nil {
		defer file.Close() //nolint:errcheck // nothing was written
		lines = io.MultiReader(file, lines)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return record, 0, err
	}
	reader := bufio.NewReaderSize(lines, 64<<10)
	for err = nil; err == nil || errors.Is(err, bufio.ErrBufferFull); {
		var line []byte
		line, err = reader.ReadSlice('\n')
		if answer, ok := parseAnswer(string(bytes.TrimSpace(line))); ok {
			record.Add(&answer)
		} else if len(bytes.Trim(line, "\r\n,;")) > 0 && !bytes.Contains(line, []byte("outcome")) {
			skipped++
		}
	}
	if !errors.Is(err, io.EOF) {
		return record, skipped, fmt.Errorf("reading %s: %w", l.folder.Path(LogFile), err)
	}
	return record, skipped, l.folder.present()
}

func parseAnswer(line string) (learn.Answer, bool) {
	const columns = 7
	var cells [columns]string
	if strings.Count(line, ",") == columns-1 && !strings.Contains(line, `"`) { // nearly every line, so it is the quick way
		for i := range cells {
			cells[i], line, _ = strings.Cut(line, ",")
		}
	} else if at := strings.IndexAny(line, sheet.Separators); at >= 0 {
		copy(cells[:], sheet.Cells(line, rune(line[at])))
	}
	when, timeErr := time.Parse(time.RFC3339, cells[0])
	choices, choicesErr := strconv.Atoi(cells[4])
	took, tookErr := strconv.Atoi(cells[5])
	a := learn.Answer{
		When: learn.Instant(when.UnixMilli()), Mode: cells[1], Fact: bank.Fact(cells[2]), Chosen: sheet.Unguard(cells[3]),
		Choices: choices, Took: learn.Span(took), Outcome: learn.Outcome(cells[6]),
	}
	whole := a.Outcome == learn.Right || a.Outcome == learn.Wrong || a.Outcome == learn.TimeOut || a.Outcome == learn.Stray
	return a, whole && cmp.Or(timeErr, choicesErr, tookErr) == nil && a.Fact != "" && choices >= 0
}
