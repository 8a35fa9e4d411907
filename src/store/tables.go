package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"compuclick/src/quiz/pack"
	"compuclick/src/school"
	"compuclick/src/sheet"
	"compuclick/src/words"
)

// readTable reads a file for sheet, refusing a large one before reading it.
func readTable(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > sheet.LargestFile {
		return nil, sheet.ErrTooLarge
	}
	return ReadFile(path)
}

// about names the file that an error is about, once.
func about(path string, err error) error {
	if _, named := errors.AsType[*fs.PathError](err); err == nil || named {
		return err
	}
	return fmt.Errorf("%s: %w", filepath.Base(path), err)
}

// ReadSamples returns some of a file's text in each encoding that it may be in. It returns none for
// a file that leaves no doubt, or cannot be read: the reader of that file says why.
func ReadSamples(path string) []sheet.Sample {
	data, _ := readTable(path)
	return sheet.Samples(data)
}

// ReadList reads a class list. The class and the year of usual stand in for any that a row lacks. If
// any row is at fault, it returns none.
func ReadList(path string, encoding sheet.Encoding, usual school.Details) (school.List, error) {
	data, err := readTable(path)
	if err != nil {
		return nil, about(path, err)
	}
	rows, err := sheet.Names(data, encoding)
	if err != nil {
		return nil, about(path, err)
	}
	list := make(school.List, len(rows))
	for i, row := range rows {
		list[i] = school.Details{
			Name: school.Tidy(row.Text), Class: school.Tidy(cmp.Or(row.Class, usual.Class)),
			Year: cmp.Or(school.Year(row.Year), usual.Year), Number: school.Tidy(row.Number),
		}
		if err := list[i].Check(); err != nil {
			return nil, about(path, inSheet(row, sheet.InRow(row.Row, err)))
		}
	}
	if first, second, found := list.Twins(); found {
		twice := words.Phrase{ID: "fault.names.twice", Count: rows[first].Row, Other: rows[second].Row, Name: strconv.Quote(list[first].Name)}
		return nil, about(path, inSheet(rows[second], words.Fault(twice)))
	}
	return list, nil
}

func inSheet(row sheet.Name, err error) error {
	if row.Sheet == "" {
		return err
	}
	return words.Because(words.Phrase{ID: "fault.sheet", Name: strconv.Quote(row.Sheet)}, err)
}

// ReadPack reads a pack, which takes its name from its file.
func ReadPack(path string, encoding sheet.Encoding) (pack.Pack, error) {
	return readPack(path, func(name string, data []byte) (pack.Pack, error) { return pack.Parse(name, data, encoding) })
}

func readPack(path string, parse func(name string, data []byte) (pack.Pack, error)) (pack.Pack, error) {
	data, err := readTable(path)
	if err != nil {
		return pack.Pack{}, about(path, err)
	}
	p, err := parse(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), data)
	return p, about(path, err)
}
