package store

import (
	"os"
	"path/filepath"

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

// DataFolder returns the folder given, else the one chosen in the game, else UsualFolder. It
// reports false for a chosen one that is not there, as when a network is down.
func DataFolder(given string) (folder Folder, found bool) {
	if given != "" {
		return Folder(given), true
	}
	if chosen, _ := LocationFile().Peek(Location{}); chosen.Folder != "" {
		return chosen.Folder, chosen.Folder.Exists()
	}
	return UsualFolder(), true
}

// UsualFolder returns "data" beside the program if there is one, else the system's place.
func UsualFolder() Folder {
	if program, err := os.Executable(); err == nil {
		if portable := Folder(filepath.Join(filepath.Dir(program), "data")); portable.Exists() {
			return portable
		}
	}
	return Folder(filepath.Join(xdg.DataHome, appFolder))
}

// Exists reports whether there is a folder at that path.
func (f Folder) Exists() bool {
	info, err := os.Stat(string(f))
	return err == nil && info.IsDir()
}

// Probe creates the folder, and says why files cannot be kept in it, if they cannot.
func (f Folder) Probe() error {
	if err := f.Make(); err != nil {
		return err
	}
	return f.locked(playersLock, func() error { return nil })
}
