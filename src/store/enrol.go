package store

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
)

// Progress is told how much of a long job is done.
type Progress func(done, total int)

// withPlayers calls edit with every player, while no other copy of the game can change them.
func (f Folder) withPlayers(ctx context.Context, edit func(players []Player) error) error {
	return f.lockedUnlessCancelled(ctx, lockWait, playersLock, func() error {
		players, err := f.ReadPlayers(ctx, func([]Player, int) {})
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		return edit(players)
	})
}

// Enrol returns the player of each name, whom it creates, or brings out of the bin, if need be.
// It counts those who were not there before.
func (f Folder) Enrol(names ...string) (enrolled []Player, added int, err error) {
	return f.EnrolAll(context.Background(), names, func(int, int) {})
}

// EnrolAll is Enrol for a long list. If it is cancelled, those enrolled so far stay.
func (f Folder) EnrolAll(ctx context.Context, names []string, progress Progress) (enrolled []Player, added int, err error) {
	err = f.withPlayers(ctx, func(players []Player) error {
		for i, name := range names {
			progress(i, len(names))
			p, isNew := f.find(players, CleanName(name))
			if err := cmp.Or(ctx.Err(), CheckName(p.Name)); err != nil {
				return err
			}
			if isNew {
				if err := f.Keep(p); err != nil {
					return err
				}
				players = append([]Player{p}, players...)
				added++
			}
			enrolled = append(enrolled, p)
		}
		return nil
	})
	return enrolled, added, err
}

// Create makes a player of a name that nobody has, not even in the bin, from which only the teacher
// brings them back.
func (f Folder) Create(ctx context.Context, name string) (p Player, err error) {
	if err := CheckName(name); err != nil {
		return p, err
	}
	err = f.withPlayers(ctx, func(players []Player) error {
		if isTaken(players, name, "") {
			return ErrNameTaken
		}
		p, _ = f.find(players, name)
		return f.Keep(p)
	})
	return p, err
}

// isTaken reports whether anyone has a name, but for the player in one folder.
func isTaken(players []Player, name string, except Folder) bool {
	return name == GuestName || slices.ContainsFunc(players, func(p Player) bool { return p.Name == name && p.Folder != except })
}

// Rename gives a player a name that nobody else has, and returns the one that they had.
func (f Folder) Rename(ctx context.Context, p Player, name string) (before string, err error) {
	if err := CheckName(name); err != nil {
		return "", err
	}
	err = f.withPlayers(ctx, func(players []Player) error {
		if isTaken(players, name, p.Folder) {
			return ErrNameTaken
		}
		return f.change(p, func(p *Player) { before, p.Name = p.Name, name })
	})
	return before, err
}

// SetBinned moves a player into the bin, or out of it.
func (f Folder) SetBinned(ctx context.Context, p Player, binned bool) error {
	return f.lockedUnlessCancelled(ctx, lockWait, playersLock, func() error {
		return f.change(p, func(p *Player) { p.Binned = binned })
	})
}

// change edits a player as they are stored, so that it undoes nothing done on another computer.
func (f Folder) change(p Player, edit func(*Player)) error {
	p = p.Now()
	if err := p.Folder.present(); err != nil {
		return err
	}
	edit(&p)
	return f.Keep(p)
}

// EmptyBin removes all that is stored about the binned players: their folders, their scores in the
// score file and its backups, and the class reports, which name them.
func (f Folder) EmptyBin(ctx context.Context, scores *Scores, progress Progress) error {
	return f.withPlayers(ctx, func(players []Player) error {
		binned := slices.DeleteFunc(players, func(p Player) bool { return !p.Binned })
		for i, p := range binned {
			progress(i, len(binned))
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := errors.Join(scores.Forget(p.Name), os.RemoveAll(f.Path(ReportsFolder))); err != nil {
				return err
			}
			if err := os.RemoveAll(string(p.Folder)); err != nil {
				return err
			}
		}
		return nil
	})
}
