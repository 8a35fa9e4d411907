package store

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"compuclick/src/lazy"
	"compuclick/src/quiz/pack"
	"compuclick/src/sheet"
)

// The folders of the data folder that a teacher may open.
const (
	PacksFolder   = "packs"
	ReportsFolder = "reports"
)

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

// Packs returns the class's, fresh from its folder if that can be done soon.
func (s *Store) Packs() []PackFile {
	mirrored := make(chan error, 1)
	awayErr := s.briefly(func() error {
		mirrored <- s.mirrorPacks()
		return s.Reach()
	})
	if s.local() == "" || awayErr == nil && <-mirrored != nil {
		return s.Folder.Packs()
	}
	return Folder(s.local().Path(copyFolder)).Packs()
}

func (s *Store) mirrorPacks() error { return s.mirror(PacksFolder, sheet.LargestFile, IsTable) }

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

func packStem(p pack.Pack) string { return safeStem(p.Name, "pack ") }

// safeStem returns a text as a file's name that is safe on every system. One that is not allowed gets a prefix.
func safeStem(text, prefix string) string {
	const longest = 60
	name := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '-'
		}
		return r
	}, text))
	stem := strings.Trim(string(name[:min(len(name), longest)]), ". ~")
	if stem == "" || reservedName().MatchString(stem) {
		stem = prefix + stem
	}
	return stem
}

// AddPack installs a pack as plain CSV. One of the same name is moved to the backups. It needs the class folder.
func (s *Store) AddPack(p pack.Pack) (replaced bool, err error) {
	if err := s.Reach(); err != nil {
		return false, err
	}
	stem := packStem(p)
	entries, err := listFolder(s.Folder.Path(PacksFolder))
	if err != nil {
		return false, err
	}
	for _, old := range entries {
		if name := old.Name(); !old.IsDir() && IsTable(name) && strings.EqualFold(strings.TrimSuffix(name, filepath.Ext(name)), stem) {
			if err := s.RemovePack(PackFile{Path: name}); err != nil {
				return false, err
			}
			replaced = true
		}
	}
	// The mark tells Excel that it is UTF-8.
	return replaced, s.publish(path.Join(PacksFolder, stem+".csv"), append([]byte("\uFEFF"), p.CSV()...))
}

var reservedName = lazy.Regexp(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// RemovePack moves a pack's file to the backups. It needs the class folder.
func (s *Store) RemovePack(file PackFile) error {
	if err := s.Reach(); err != nil {
		return err
	}
	name := filepath.Base(file.Path)
	extension := filepath.Ext(name)
	kept, err := s.Folder.keepAside("pack-"+strings.TrimSuffix(name, extension), extension, nil)
	if err != nil {
		return err
	}
	return replace(s.Folder.Path(filepath.Join(PacksFolder, name)), kept)
}
