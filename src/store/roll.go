package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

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
	return f.ReadPlayers(context.Background(), func([]Player, int) {})
}

// ReadPlayers is Players for a large school. It calls soFar with each larger part of the list, by
// name, and with the length that the whole will have.
func (f Folder) ReadPlayers(ctx context.Context, soFar func(part []Player, total int)) ([]Player, error) {
	// On a network the time goes in waiting for each file, so many are asked for at once.
	const atOnce = 32
	entries, err := os.ReadDir(f.Path(playersFolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var players []Player
	for _, entry := range entries {
		if p, ok := f.playerAt(entry); ok {
			players = append(players, p)
		}
	}
	for from := 0; from < len(players); from += atOnce {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		to := min(from+atOnce, len(players))
		var reading sync.WaitGroup
		for i := from; i < to; i++ {
			reading.Go(func() { players[i], _ = players[i].card().Peek(players[i]) })
		}
		reading.Wait()
		slices.SortFunc(players[:to], ByName)
		soFar(slices.Clone(players[:to]), len(players))
	}
	return players, err
}

// ByName orders players as they are listed.
func ByName(a, b Player) int {
	return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Name, b.Name))
}

// Find returns the player of that name, or who they would be, without writing anything.
func (f Folder) Find(name string) (p Player, isNew bool) {
	name = CleanName(name)
	if name == GuestName {
		return f.Guest(), false
	}
	// Unless they have been renamed, the name says where to look, and nobody else need be read.
	p = Player{Folder: Folder(f.Path(filepath.Join(playersFolder, folderName(name))))}
	if stored, err := p.card().Peek(p); err == nil && stored.Name == name && !stored.Binned {
		return stored, false
	}
	players, _ := f.Players() // Enrol reports the error
	return f.find(players, name)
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
