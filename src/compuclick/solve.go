package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"compuclick/src/games/shuffle/board"
	"compuclick/src/games/shuffle/solver"
	"compuclick/src/store"
)

func tableLibrary() *solver.Library { return solver.NewLibrary(store.CacheFolder()) }

type solveCommand struct {
	Boards []string `arg:"" optional:"" name:"board" help:"16 comma-separated numbers in row order, 0 for the blank. With none, one a line is read from standard input."`
}

// longestLine is far more than a board needs, however it is spaced.
const longestLine = 4096

// Run goes on past a bad board, so that one run names every fault.
func (s solveCommand) Run(c *console) error {
	job := solving{console: c, library: tableLibrary()}
	var err error
	if len(s.Boards) == 0 {
		err = job.readLines()
	}
	for i, text := range s.Boards {
		job.solve(fmt.Sprintf("board %d", i+1), text)
	}
	if err := job.library.Flush(); err != nil {
		c.log("the solver's tables could not be cached, so they will be built again: " + err.Error())
	}
	switch {
	case err != nil:
		return err
	case job.refused > 0:
		return fmt.Errorf("%d of %d boards not solved", job.refused, job.boards)
	case job.boards == 0:
		return errors.New("no board was given, as an argument or on standard input")
	}
	return nil
}

type solving struct {
	*console
	library         *solver.Library
	boards, refused int
}

func (s *solving) readLines() error {
	if s.typing {
		s.log("type one board a line, as 16 comma-separated numbers with 0 for the blank")
	}
	lines := bufio.NewScanner(transform.NewReader(s.in, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, longestLine)
	lines.Split(scanAnyLines())
	number := 1
	for ; lines.Scan(); number++ {
		if strings.Trim(lines.Text(), " \t,;\"\u00a0\x1a") != "" { // a spreadsheet's empty row is commas
			s.solve(fmt.Sprintf("line %d", number), lines.Text())
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is over the limit of %d bytes, so it is not a board", number, longestLine)
	}
	return lines.Err()
}

// scanAnyLines splits at LF, CRLF or a lone CR, without waiting to see what follows a CR.
func scanAnyLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		skip := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			skip = 1
		}
		if end := strings.IndexAny(string(data[skip:]), "\r\n"); end >= 0 {
			afterCR = data[skip+end] == '\r'
			return skip + end + 1, data[skip : skip+end], nil
		}
		if atEOF && len(data) > skip {
			return len(data), data[skip:], nil
		}
		return 0, nil, nil
	}
}

func (s *solving) solve(where, text string) {
	s.boards++
	moves, err := s.shortest(where, text)
	if err != nil {
		s.refused++
		s.log(where + ": " + err.Error())
		return
	}
	fmt.Fprintf(s.out, "%d %s\n", len(moves), board.FormatMoves(moves))
}

func (s *solving) shortest(where, text string) ([]board.Move, error) {
	b, err := board.ParseSize(text, 4)
	if err != nil {
		return nil, err
	}
	const shallow = 24 // a board so near the goal is often proved with no tables
	if b.Distance() <= shallow && s.library.Built() < 1 {
		if moves, proved := solver.QuickProved(b); proved {
			return moves, nil
		}
	}
	var progress atomic.Pointer[solver.Progress]
	defer s.showProgress(func() string {
		if now := progress.Load(); now != nil {
			return fmt.Sprintf("%s: trying %d moves, %d million positions", where, now.Bound, now.Nodes/1e6)
		}
		return fmt.Sprintf("building the solver's tables, once: %.0f%%", 100*s.library.Built())
	})()
	tables, err := s.library.Tables(context.Background())
	if err != nil {
		return nil, err
	}
	solution, err := tables.ShortestOn(context.Background(), b, runtime.NumCPU(), func(now solver.Progress) { progress.Store(&now) })
	return solution.Moves, err
}

// showProgress keeps one line of a terminal up to date during long work, until stop is called.
func (c *console) showProgress(line func() string) (stop func()) {
	if !c.watching {
		return func() {}
	}
	done := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		width := 0
		for {
			select {
			case <-time.After(200 * time.Millisecond):
				text := line()
				width = max(width, len(text))
				fmt.Fprintf(c.err, "\r%-*s", width, text)
			case <-done:
				if width > 0 {
					fmt.Fprintf(c.err, "\r%*s\r", width, "")
				}
				return
			}
		}
	})
	return func() { close(done); showing.Wait() }
}
