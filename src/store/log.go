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
	"path/filepath"
	"sync"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
)

// LogFile is the name of the answer log in a player's folder. Columns may be added at its end. Any
// other change of format takes another name.
const LogFile = "answers.csv"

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
		lines = append(lines, formatAnswer(a)...)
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
// the lines that make no sense. An answer to a pack's question counts for what that question is
// now, among the packs given or, with none, those of the data folder. So a record is to be read
// again when the packs change.
func (l *Log) Read(packs ...pack.Pack) (record *learn.Record, skipped int, err error) {
	if len(packs) > 0 {
		return l.ReadWith(func() *pack.Index { return pack.NewIndex(packs) })
	}
	return l.ReadWith(l.data().PackIndex())
}

// data returns the data folder that holds the player's.
func (l *Log) data() Folder {
	if players := filepath.Dir(string(l.folder)); filepath.Base(players) == playersFolder {
		return Folder(filepath.Dir(players))
	}
	return l.folder
}

// ReadWith is Read for many logs that share an index. It calls index once at most.
func (l *Log) ReadWith(index func() *pack.Index) (record *learn.Record, skipped int, err error) {
	history := sync.OnceValue(func() *pack.History { return index().History() })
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
			if answer.Fact.Subject() == bank.Packs {
				follow(&answer, history())
			}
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

// follow gives an answer the ID and the words that its question has now, if a pack still holds it.
func follow(a *learn.Answer, history *pack.History) {
	var found *pack.Found
	if a.Wording.Answer == "" {
		found = history.Guess(a.Wording.Question, a.Chosen, a.Outcome == learn.Right)
	} else {
		found = history.Follow(quiz.ID(a.Fact), pack.Entry{Question: a.Wording.Question, Answer: a.Wording.Answer})
	}
	if found != nil {
		a.Fact = bank.Fact(found.ID)
		a.Wording = learn.Wording{Question: found.Question, Answer: found.Answer}
	}
}
