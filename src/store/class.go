package store

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"compuclick/src/lazy"
	"compuclick/src/quiz/pack"
	"compuclick/src/sheet"
	"compuclick/src/words"
)

// The folders of the data folder that a teacher may open.
const (
	PacksFolder   = "packs"
	ReportsFolder = "reports"
)

// Class is what a data folder's teacher has set.
type Class struct {
	Salt string `json:"salt,omitempty"`
	PIN  string `json:"pin,omitempty"`
}

// Class returns the folder's teacher file.
func (f Folder) Class() *Document[Class] { return NewDocument[Class](f, "teacher.json", 1) }

func (c Class) hash(pin string) string {
	sum := sha256.Sum256([]byte(c.Salt + pin))
	return hex.EncodeToString(sum[:])
}

// ClassWithPIN returns a class that a PIN opens. It is hashed only so that it cannot be read off.
func ClassWithPIN(pin string) Class {
	c := Class{Salt: rand.Text()}
	c.PIN = c.hash(pin)
	return c
}

// Opens reports whether a PIN is the class's.
func (c Class) Opens(pin string) bool { return c.PIN == c.hash(pin) }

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

// ReadNames reads a class list. If any name is at fault, it returns none.
func ReadNames(path string, encoding sheet.Encoding) ([]string, error) {
	data, err := readTable(path)
	if err != nil {
		return nil, about(path, err)
	}
	rows, err := sheet.Names(data, encoding)
	var names []string
	for _, row := range rows {
		name := CleanName(row.Text)
		if fault := CheckName(name); fault != nil && err == nil {
			err = sheet.InRow(row.Row, fault)
		} else if earlier := slices.Index(names, name); earlier >= 0 && err == nil {
			err = words.Fault(words.Phrase{ID: "fault.names.twice", Count: rows[earlier].Row, Other: row.Row, Name: strconv.Quote(name)})
		}
		names = append(names, name)
	}
	if err != nil {
		return nil, about(path, err)
	}
	return names, nil
}

// ImportPlayers creates a player for each name of a class list. It counts those added, and all that the list names.
func (f Folder) ImportPlayers(path string, encoding sheet.Encoding) (added, listed int, err error) {
	names, err := ReadNames(path, encoding)
	if err != nil {
		return 0, 0, err
	}
	_, added, err = f.Enrol(names...)
	return added, len(names), err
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

// PackFile is a file in the packs folder: a pack, or why it is not one.
type PackFile struct {
	pack.Pack
	Path string
	Err  error
}

// IsTable reports whether a file's name is one that a pack or a class list would have.
func IsTable(name string) bool {
	hidden := strings.IndexAny(name, ".~") == 0 // the lock files that spreadsheets leave
	return !hidden && slices.Contains([]string{".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"}, strings.ToLower(filepath.Ext(name)))
}

// Packs reads every file in the packs folder.
func (f Folder) Packs() (files []PackFile) {
	entries, _ := os.ReadDir(f.Path(PacksFolder)) // with no folder there are none
	for _, entry := range entries {
		if path := f.Path(filepath.Join(PacksFolder, entry.Name())); !entry.IsDir() && IsTable(entry.Name()) {
			p, err := readPack(path, pack.ParseInstalled)
			files = append(files, PackFile{p, path, err})
		}
	}
	return files
}

// PackIndex returns a function that gives the index of the folder's sound packs. They are read
// when it is first called, which is never for a log that has no question of a pack.
func (f Folder) PackIndex() func() *pack.Index {
	return sync.OnceValue(func() *pack.Index { return pack.NewIndex(SoundPacks(f.Packs())) })
}

// SoundPacks leaves out the files that are at fault.
func SoundPacks(files []PackFile) (packs []pack.Pack) {
	for _, file := range files {
		if file.Err == nil {
			packs = append(packs, file.Pack)
		}
	}
	return packs
}

// AddPack installs a pack as plain CSV. One of the same name is moved to the backups.
func (f Folder) AddPack(p pack.Pack) (replaced bool, err error) {
	const longest = 60
	name := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '-'
		}
		return r
	}, p.Name))
	stem := strings.Trim(string(name[:min(len(name), longest)]), ". ~")
	if stem == "" || reservedName().MatchString(stem) {
		stem = "pack " + stem
	}
	for _, old := range f.Packs() {
		if strings.EqualFold(strings.TrimSuffix(filepath.Base(old.Path), filepath.Ext(old.Path)), stem) {
			if err := f.RemovePack(old); err != nil {
				return false, err
			}
			replaced = true
		}
	}
	// The mark tells Excel that it is UTF-8.
	return replaced, f.Write(filepath.Join(PacksFolder, stem+".csv"), append([]byte("\uFEFF"), p.CSV()...))
}

var reservedName = lazy.Regexp(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// RemovePack moves a pack's file to the backups.
func (f Folder) RemovePack(file PackFile) error {
	extension := filepath.Ext(file.Path)
	kept, err := f.keepAside("pack-"+strings.TrimSuffix(filepath.Base(file.Path), extension), extension, nil)
	if err != nil {
		return err
	}
	return replace(file.Path, kept)
}
