package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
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

// HasPlayers reports whether anyone but the guest has a folder, without reading any.
func (f Folder) HasPlayers() bool {
	entries, _ := os.ReadDir(f.Path(playersFolder)) // with no folder there are none
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { _, ok := f.playerAt(entry); return ok })
}

func (f Folder) playerAt(entry fs.DirEntry) (Player, bool) {
	p := Player{Name: entry.Name(), Folder: Folder(f.Path(filepath.Join(playersFolder, entry.Name())))}
	return p, entry.IsDir() && !p.IsGuest() && !strings.HasPrefix(entry.Name(), ".")
}

// Players returns everyone but the guest, binned or not, by name. One whose name cannot be read
// goes by their folder's, so that their work is not hidden.
func (f Folder) Players() ([]Player, error) {
	entries, err := os.ReadDir(f.Path(playersFolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var players []Player
	for _, entry := range entries {
		if p, ok := f.playerAt(entry); ok {
			p, _ = p.card().Peek(p)
			players = append(players, p)
		}
	}
	slices.SortFunc(players, func(a, b Player) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	return players, err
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

// Enrol returns the player of each name, whom it creates, or brings out of the bin, if need be.
// It counts those who were not there before.
func (f Folder) Enrol(names ...string) (enrolled []Player, added int, err error) {
	err = f.locked(playersLock, func() error {
		players, err := f.Players()
		for _, name := range names {
			if err != nil {
				break
			}
			p, isNew := f.find(players, CleanName(name))
			if err = CheckName(p.Name); err == nil && isNew {
				err = f.Keep(p)
				players, added = append([]Player{p}, players...), added+1
			}
			enrolled = append(enrolled, p)
		}
		return err
	})
	return enrolled, added, err
}

// Find returns the player of that name, or who they would be, without writing anything.
func (f Folder) Find(name string) (p Player, isNew bool) {
	players, _ := f.Players() // Enrol reports the error
	return f.find(players, CleanName(name))
}

func (f Folder) find(players []Player, name string) (p Player, isNew bool) {
	if name == GuestName {
		return f.Guest(), false
	}
	// A folder that has lost its player's name is claimed by the name that made it.
	if i := slices.IndexFunc(players, func(p Player) bool { return p.Name == name || p.Name == folderName(name) }); i >= 0 {
		return Player{Name: name, Folder: players[i].Folder}, players[i].Binned || players[i].Name != name
	}
	base := f.Path(filepath.Join(playersFolder, folderName(name)))
	p = Player{Name: name, Folder: Folder(base)}
	for n := 2; slices.ContainsFunc(players, func(other Player) bool { return other.Folder == p.Folder }); n++ {
		p.Folder = Folder(base + "-" + strconv.Itoa(n))
	}
	return p, true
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

// Rename gives a player a name that nobody else has, and returns the one that they had.
func (f Folder) Rename(p Player, name string) (before string, err error) {
	err = f.change(p, func(p *Player) error {
		players, err := f.Players()
		if name == GuestName || slices.ContainsFunc(players, func(other Player) bool { return other.Name == name && other.Folder != p.Folder }) {
			return ErrNameTaken
		}
		before, p.Name = p.Name, name
		return cmp.Or(err, CheckName(name))
	})
	return before, err
}

// SetBinned moves a player into the bin, or out of it.
func (f Folder) SetBinned(p Player, binned bool) error {
	return f.change(p, func(p *Player) error { p.Binned = binned; return nil })
}

// change edits a player as they are stored, so that it undoes nothing done on another computer.
func (f Folder) change(p Player, edit func(*Player) error) error {
	return f.locked(playersLock, func() error {
		p = p.Now()
		if err := cmp.Or(p.Folder.present(), edit(&p)); err != nil {
			return err
		}
		return f.Keep(p)
	})
}

// EmptyBin removes all that is stored about the binned players: their folders, their scores in the
// score file and its backups, and the class reports, which name them.
func (f Folder) EmptyBin(scores *Scores) error {
	return f.locked(playersLock, func() error {
		players, err := f.Players()
		for _, p := range players {
			if p.Binned && err == nil {
				if err = errors.Join(scores.Forget(p.Name), os.RemoveAll(f.Path(ReportsFolder))); err == nil {
					err = os.RemoveAll(string(p.Folder))
				}
			}
		}
		return err
	})
}
