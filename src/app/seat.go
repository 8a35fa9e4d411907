package app

import (
	"slices"
	"time"

	"compuclick/src/game"
	"compuclick/src/learn"
	"compuclick/src/quiz/pack"
	"compuclick/src/store"
	"compuclick/src/words"
)

// seat is the current player, and what is theirs. It implements game.Learner.
type seat struct {
	store.Player
	app   *App
	saves map[game.ID]*save
	log   *store.Log
	// record and packs are read when first needed.
	record    *learn.Record
	packs     []pack.Pack
	packsRead bool
	logging   watch
	// nameless is set for the guest where there are names to pick from.
	nameless bool
}

// sit makes someone the current player.
func (a *App) sit(player store.Player) {
	if a.seat != nil {
		a.finishWriting()
		a.owed = slices.DeleteFunc(append(a.owed, a.seat), func(s *seat) bool { return !s.owes() })
	}
	a.seat = &seat{app: a, saves: map[game.ID]*save{}, log: player.Folder.Log()}
	if i := slices.IndexFunc(a.owed, func(s *seat) bool { return s.Folder == player.Folder }); i >= 0 {
		a.seat = a.owed[i]
		a.owed = slices.Delete(a.owed, i, i+1)
	}
	a.seat.Player, a.seat.log.Patience = player, patience
	a.seat.nameless = player.IsGuest() && a.Data.HasPlayers()
	a.loadSettings()
}

// followRoll takes in what the teacher has done to the current player on another computer.
func (a *App) followRoll() {
	now := a.seat.Player.Now()
	if a.seat.Name = now.Name; now.Binned {
		a.sit(a.Data.Guest())
		a.warn(words.Phrase{ID: "app.player.gone", Name: now.Name})
	}
}

// sitAs makes the player of that name the current one, creating them if need be. With a folder
// that cannot be written they can still play.
func (a *App) sitAs(name string) {
	player, isNew := a.Data.Find(name)
	var err error
	if isNew {
		var enrolled []store.Player
		if enrolled, _, err = a.Data.Enrol(name); err == nil {
			player = enrolled[0]
		}
	}
	if a.sit(player); err != nil {
		a.fail("app.players.failed", err)
	}
}

// nameOf returns a stored name as it is shown.
func (a *App) nameOf(name string) string {
	if name == store.GuestName {
		return a.Words.Get("app.guest")
	}
	return name
}

// Now implements game.Learner.
func (*seat) Now() learn.Instant { return learn.Instant(time.Now().UnixMilli()) }

// Record implements game.Learner.
func (s *seat) Record() *learn.Record {
	if s.record == nil {
		var err error
		if s.record, _, err = s.log.Read(); err != nil {
			s.app.fail("app.log.unread", err)
		}
	}
	return s.record
}

// Packs implements game.Learner. A file that is at fault is left out, and named.
func (s *seat) Packs() []pack.Pack {
	if s.packsRead {
		return s.packs
	}
	s.packs, s.packsRead = nil, true
	for _, file := range s.app.Data.Packs() {
		if file.Err != nil {
			s.app.warn(words.Phrase{ID: "app.packs.faulty", Detail: s.app.firstLine(file.Err)})
		} else {
			s.packs = append(s.packs, file.Pack)
		}
	}
	return s.packs
}

// remember adds answers to the log, and to the record if that has been read.
func (s *seat) remember(answers []learn.Answer, g *game.Game, mode game.ModeID) {
	for i := range answers {
		if answers[i].When, answers[i].Mode = s.Now(), string(g.ID)+"/"+string(mode); s.record != nil {
			s.record.Add(&answers[i])
		}
	}
	s.log.Append(answers...)
	s.logging.begin(s.log, "app.log.failed")
}
