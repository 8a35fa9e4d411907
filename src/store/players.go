package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"compuclick/src/words"

	"github.com/go-text/typesetting/segmenter"
)

// LongestName is the most characters that a player's name may have.
const LongestName = 32

// GuestName is what the guest's scores are stored under, in every language.
const GuestName = "Guest"

// The reasons that a name cannot be had.
var (
	ErrNoName    = words.Fault(words.Phrase{ID: "fault.names.empty"})
	ErrLongName  = words.Fault(words.Phrase{ID: "fault.names.long", Count: LongestName})
	ErrNameTaken = words.Fault(words.Phrase{ID: "fault.names.taken"})
)

// Player is someone who plays. Their Folder keeps its name when they change theirs.
type Player struct {
	Name string `json:"name"`
	// Binned is set for a deleted player who can still be brought back.
	Binned bool   `json:"binned,omitempty"`
	Folder Folder `json:"-"`
}

const playersFolder, playersLock = "players", ".players.lock"

// Guest returns the player that the game opens with.
func (f Folder) Guest() Player {
	return Player{Name: GuestName, Folder: Folder(f.Path(filepath.Join(playersFolder, "guest")))}
}

// IsGuest reports whether it is the guest.
func (p Player) IsGuest() bool { return filepath.Base(string(p.Folder)) == "guest" }

// SettingsOf returns a player's settings file. The guest's is the data folder's own.
func (f Folder) SettingsOf(p Player) *Document[Settings] {
	if p.IsGuest() {
		return f.Settings()
	}
	return p.Folder.Settings()
}

func (p Player) card() *Document[Player] { return NewDocument[Player](p.Folder, "player.json", 1) }

// folderName is safe on every system, and differs for names that differ only in case or in what it
// leaves out.
func folderName(name string) string {
	const readable = 16
	plain := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(name))
	sum := sha256.Sum256([]byte(name))
	return cmp.Or(plain[:min(len(plain), readable)], "player") + "-" + hex.EncodeToString(sum[:5])
}

// CheckName says what is wrong with a clean name.
func CheckName(name string) error {
	if name == "" {
		return ErrNoName
	}
	if utf8.RuneCountInString(name) > 16*LongestName { // one character can carry any number of marks
		return ErrLongName
	}
	var split segmenter.Segmenter
	split.Init([]rune(name))
	for count, characters := 0, split.GraphemeIterator(); characters.Next(); count++ {
		if count == LongestName {
			return ErrLongName
		}
	}
	return nil
}

// Keep stores a player as they are, with a folder of their own.
func (f Folder) Keep(p Player) error {
	if err := f.makeInside(string(p.Folder)); err != nil || p.IsGuest() {
		return err
	}
	card := p.card()
	if _, err := card.Load(p); errors.Is(err, ErrNewer) {
		return err
	}
	return card.Save(p)
}

// Now returns a player as they are stored, which another computer may have changed. One who has been
// removed for good counts as binned.
func (p Player) Now() Player {
	if stored, err := p.card().Peek(Player{Name: p.Name, Folder: p.Folder}); p.IsGuest() || err != nil {
		p.Binned = p.Binned || errors.Is(err, ErrVanished) && Folder(filepath.Dir(string(p.Folder))).Exists()
	} else {
		p = stored
	}
	return p
}
