package store

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

// Location is the data folder that was chosen in the game, if one was.
type Location struct {
	Folder Folder `json:"folder"`
}

// LocationFile returns where this computer remembers that choice.
func LocationFile() *Document[Location] {
	return NewDocument[Location](Folder(filepath.Join(xdg.ConfigHome, appFolder)), "location.json", 1)
}

// Kind is how a data folder came to be the one in use, which decides when it may be made.
type Kind uint8

// The kinds.
const (
	// Named is made if this computer has never seen it.
	Named Kind = iota
	// Chosen was there when it was chosen, and so is never made.
	Chosen
	// Own is on the computer's disk or beside the program, and so cannot be away. It is made whenever it is missing.
	Own
)

// Address is a data folder and its kind.
type Address struct {
	Folder Folder
	Kind   Kind
}

// DataFolder returns the folder given, else the one chosen in the game, else UsualFolder.
func DataFolder(given string) Address {
	if given != "" {
		return Address{Folder(given), Named}
	}
	if chosen, _ := LocationFile().Peek(Location{}); chosen.Folder != "" {
		return Address{chosen.Folder, Chosen}
	}
	return UsualFolder()
}

// UsualFolder returns "data" beside the program if there is one, else the system's place.
func UsualFolder() Address {
	if program, err := os.Executable(); err == nil {
		if portable, found := portableFolder(program); found {
			return Address{portable, Own}
		}
	}
	return Address{Folder(filepath.Join(xdg.DataHome, appFolder)), Own}
}

// portableFolder looks beside the program's file and, on a Mac, beside the app that holds it.
func portableFolder(program string) (Folder, bool) {
	places := []string{filepath.Dir(program)}
	if app, isInApp := strings.CutSuffix(filepath.ToSlash(places[0]), ".app/Contents/MacOS"); isInApp {
		places = append(places, filepath.Dir(filepath.FromSlash(app)))
	}
	for _, place := range places {
		if folder := Folder(filepath.Join(place, "data")); folder.Exists() {
			return folder, true
		}
	}
	return "", false
}

// Exists reports whether there is a folder at that path.
func (f Folder) Exists() bool {
	info, err := os.Stat(string(f))
	return err == nil && info.IsDir()
}

// Probe says why files cannot be kept in the class folder, if they cannot.
func (s *Store) Probe() error {
	if err := s.Reach(); err != nil {
		return err
	}
	file, err := os.Create(temporaryBeside(s.Folder.Path(playersFolder)))
	if err != nil {
		return err
	}
	_ = file.Close() // nothing was written
	return os.Remove(file.Name())
}
