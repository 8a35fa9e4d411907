package state

import (
	"strings"

	"compuclick/src/game"
	"compuclick/src/learn"
	"compuclick/src/quiz/pack"
	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// Needs says what to read before a session starts, since the session itself cannot wait for a disk.
type Needs struct {
	// Afresh reads Game's save for the current player, and takes in what a teacher has done to them
	// on another computer. A session that carries on from what is on screen must not.
	Afresh bool
	Game   *game.Game
	// Learning asks for the records, the packs and the system's fonts.
	Learning bool
	// Others are the players beside the current one.
	Others []store.Player
}

// Learner is a player as a session sees them. It implements game.Learner.
type Learner struct {
	*Player
	record *learn.Record
	packs  []pack.Pack
}

// Record implements game.Learner.
func (l Learner) Record() *learn.Record { return l.record }

// Packs implements game.Learner.
func (l Learner) Packs() []pack.Pack { return l.packs }

// Now implements game.Learner.
func (Learner) Now() learn.Instant { return now() }

// Prepare reads what a session needs, and gives it the current player and then the others.
func (s *State) Prepare(needs Needs, then func([]Learner)) *worker.Task {
	folder, current := s.Folder.Folder, s.Player
	players := []*Player{current}
	for _, other := range needs.Others {
		players = append(players, s.Folder.playerFor(other))
	}
	stored, readSave := current.Player, current.saveReader(needs.Game)
	return s.Worker.Go(func(task *worker.Task) func() {
		takeSave := func() {}
		if needs.Afresh {
			stored = stored.Now()
			if stored.Binned {
				return func() { task.ContinueWith(s.prepareAsGuest(stored.Name, needs, then)) }
			}
			takeSave = readSave()
		}
		var files []store.PackFile
		if needs.Learning {
			files = folder.Packs()
			s.Fonts.Covers(game.ChineseSample) // after this it needs no disk
		}
		packs := store.SoundPacks(files)
		var takeLearners []func() Learner
		for _, p := range players {
			takeLearners = append(takeLearners, p.readLearner(packs, needs.Learning, p != current))
		}
		return func() {
			current.Name = stored.Name
			takeSave()
			s.warnOfFaults(files)
			var learners []Learner
			for _, take := range takeLearners {
				learners = append(learners, take())
			}
			then(learners)
		}
	})
}

func (s *State) prepareAsGuest(gone string, needs Needs, then func([]Learner)) *worker.Task {
	var task *worker.Task
	task = s.Choose(s.Folder.Guest(), func() {
		s.notify.Warn(words.Phrase{ID: "app.player.gone", Name: gone})
		task.ContinueWith(s.Prepare(needs, then))
	})
	return task
}

// readLearner is for a job. It returns what takes in all that it has read.
func (p *Player) readLearner(packs []pack.Pack, needsRecord, needsSettings bool) func() Learner {
	record, saved := &learn.Record{}, store.Settings{}
	var recordErr, settingsErr error
	if needsRecord {
		record, recordErr = p.log.read(packs...)
	}
	if needsSettings {
		saved, settingsErr = p.settings.read()
	}
	return func() Learner {
		if needsSettings {
			p.settings.use(saved)
			p.state.tellSettings(settingsErr)
		}
		switch {
		case recordErr != nil && p.record != nil: // what was read before the folder went is still true
			record = p.record
		case recordErr != nil:
			p.state.notify.Fail("app.log.unread", recordErr)
		}
		if needsRecord {
			p.record = record
		}
		return Learner{p, record, packs}
	}
}

func (s *State) warnOfFaults(files []store.PackFile) {
	for _, file := range files {
		if file.Err == nil {
			continue
		}
		firstFault, _, _ := strings.Cut(s.Words().Explain(file.Err), "\n")
		s.notify.Warn(words.Phrase{ID: "app.packs.faulty", Detail: firstFault})
	}
}
