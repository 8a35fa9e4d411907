package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A journal's lines are kept in parts: CSV files that are written once, under a name that no other
// file ever has, and never changed. A part is removed only by a writer that has read it and has put
// its lines in a new one. So no lock is needed, and copies may arrive late, twice or in any order.

const (
	// A new part takes in one that is under smallPart, so that an answer does not cost a file.
	smallPart = 16 << 10
	// Above mostParts the smallest are joined, as far as largestPart allows.
	mostParts   = 8
	largestPart = 4 << 20
)

// lineFormat is what the lines of one kind of journal are like.
type lineFormat struct {
	header string
	// salvage reads a part that is not as it was written: cut short, or saved by a spreadsheet.
	salvage func(data []byte) (lines []string, skipped int)
	// obsolete, if set, returns a test for the lines that these lines make needless.
	obsolete func(lines []string) func(line string) bool
}

// current returns lines in order, without repeats and without those that are obsolete.
func (f lineFormat) current(lines []string) []string {
	lines = slices.Compact(slices.Sorted(slices.Values(lines)))
	if f.obsolete != nil {
		lines = slices.DeleteFunc(lines, f.obsolete(lines))
	}
	return lines
}

// part is one file of a journal.
type part struct {
	name  string
	lines []string
	// sound is set if it is as it was written. One that is not may be half copied, and is left alone.
	sound   bool
	skipped int
}

// linesOf puts the earliest part first. The lines are then mostly in order, and quick to sort.
func linesOf(parts []part) []string {
	var runs [][]string
	for _, p := range parts {
		runs = append(runs, p.lines)
	}
	slices.SortFunc(runs, slices.Compare)
	return slices.Concat(runs...)
}

// partFolder is a folder of parts. With no root, it holds nothing and takes nothing.
type partFolder struct {
	lineFormat
	root Folder
	dir  string
}

func (f partFolder) path(name string) string { return f.root.Path(filepath.Join(f.dir, name)) }

func (f partFolder) list() (names []string, err error) {
	if f.root == "" {
		return nil, nil
	}
	entries, err := listFolder(f.path(""))
	for _, entry := range entries {
		if !entry.IsDir() && !isHidden(entry.Name()) && strings.Contains(entry.Name(), ".csv") {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// partPrefix starts a part's name. It holds the size, so that a listing is enough to choose what to join.
func partPrefix(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%d-%x-", len(data), sum[:6])
}

func sizeOf(name string) int {
	digits, _, _ := strings.Cut(name, "-")
	if size, err := strconv.Atoi(digits); err == nil && size > 0 {
		return min(size, largestPart)
	}
	return largestPart
}

// read returns the parts that could be read. One that has been joined to another meanwhile gives fs.ErrNotExist.
func (f partFolder) read(names []string) ([]part, error) {
	parts, errs := make([]part, len(names)), make([]error, len(names))
	inParallel(len(names), func(i int) { parts[i], errs[i] = f.readPart(names[i]) })
	return slices.DeleteFunc(parts, func(p part) bool { return p.name == "" }), errors.Join(errs...)
}

func (f partFolder) readPart(name string) (part, error) {
	data, err := ReadFile(f.path(name))
	if err != nil {
		return part{}, err
	}
	p := part{name: name, sound: strings.Contains(name, partPrefix(data))}
	if p.sound {
		p.lines = make([]string, 0, bytes.Count(data, []byte("\n")))
		p.lines = slices.AppendSeq(p.lines, strings.Lines(string(data)))
		p.lines = p.lines[min(1, len(p.lines)):]
	} else {
		p.lines, p.skipped = f.salvage(data)
	}
	return p, nil
}

// readAllBut returns the names of all the parts, and the contents of those that are not known already.
func (f partFolder) readAllBut(known []string) (names []string, parts []part, err error) {
	const tries = 20 // each fails only if another writer has just succeeded
	for range tries {
		if names, err = f.list(); err != nil {
			return nil, nil, err
		}
		parts, err = f.read(without(names, known))
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return names, parts, err
}

func (f partFolder) readAll() ([]part, error) {
	_, parts, err := f.readAllBut(nil)
	return parts, err
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

func (f partFolder) text(lines []string) []byte { return []byte(f.header + strings.Join(lines, "")) }

// newParts puts lines in as few parts as will hold them.
func (f partFolder) newParts(lines []string) (parts []part) {
	for len(lines) > 0 {
		count := 0
		for size := 0; count < len(lines) && size < largestPart; count++ {
			size += len(lines[count])
		}
		name := partPrefix(f.text(lines[:count])) + strings.ToLower(rand.Text()[:8]) + ".csv"
		parts = append(parts, part{name: name, lines: lines[:count], sound: true})
		lines = lines[count:]
	}
	return parts
}

func (f partFolder) write(p part) error {
	if f.root == "" {
		return ErrVanished
	}
	return f.root.writeInside(f.path(p.name), writing(f.text(p.lines)))
}

// exchange is a change to a folder of parts.
type exchange struct{ added, removed []part }

// apply writes before it removes, so that a kill at any point leaves every line somewhere.
func (f partFolder) apply(change exchange) error {
	for _, p := range change.added {
		if err := f.write(p); err != nil {
			return err
		}
	}
	for _, p := range change.removed {
		_ = retryWhileBusy(func() error { return os.Remove(f.path(p.name)) }) // if it stays, its lines are only repeated
	}
	return nil
}

// add stores lines, and joins small parts to them so that the folder keeps few files.
func (f partFolder) add(lines []string) (exchange, error) {
	names, err := f.list()
	if err != nil {
		return exchange{}, err
	}
	joined, _ := f.read(worthJoining(names)) // one that cannot be read stays as it is
	joined = slices.DeleteFunc(joined, func(p part) bool { return !p.sound })
	change := exchange{added: f.newParts(f.current(slices.Concat(lines, linesOf(joined)))), removed: joined}
	return change, f.apply(change)
}

func worthJoining(names []string) []string {
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(sizeOf(a), sizeOf(b)) })
	count, total := 0, 0
	for _, name := range names {
		total += sizeOf(name)
		isTail := count == 0 && sizeOf(name) < smallPart
		isExcess := len(names) >= mostParts && len(names)-count >= mostParts-1
		if total >= largestPart || !isTail && !isExcess {
			break
		}
		count++
	}
	return names[:count]
}

// drop rewrites the parts that hold an unwanted line.
func (f partFolder) drop(unwanted func(line string) bool) error {
	parts, err := f.readAll()
	parts = slices.DeleteFunc(parts, func(p part) bool { return !slices.ContainsFunc(p.lines, unwanted) })
	kept := f.current(slices.DeleteFunc(linesOf(parts), unwanted))
	return errors.Join(err, f.apply(exchange{added: f.newParts(kept), removed: parts}))
}
