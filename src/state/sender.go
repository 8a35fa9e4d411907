package state

import (
	"errors"
	"fmt"
	"time"

	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

const (
	// slowSend is how long sending may take before the work counts as waiting.
	slowSend = 2 * time.Second
	// After a failure it tries again in retryWork if work waits, and otherwise in retryFiles.
	retryWork, retryFiles = 3 * time.Second, 30 * time.Second
)

// sender passes this computer's work on to the class folder, as soon as it can.
type sender struct {
	folder *Folder
	// task is the latest try. While it runs, hasMore is set if more work has come.
	task    *worker.Task
	hasMore bool
	// synced is set once this computer's copies have been brought up to date in this run.
	synced bool
	// waiting shows the mark, and told is the trouble that has been told and has not ended.
	waiting   bool
	told      words.ID
	finishing bool
}

// outcome is how a try has ended.
type outcome struct {
	// err is the class folder's, and unsaved this computer's.
	err, unsaved error
	waiting      bool
}

// WorkWaits reports whether work is on this computer only, and cannot be sent just now.
func (f *Folder) WorkWaits() bool { return f.sender.waiting }

// start makes the first try of a run, given how the class folder first answered.
func (s *sender) start(awayErr error) {
	if awayErr != nil {
		s.tell("app.folder.away", awayErr)
	}
	s.send()
}

func (s *sender) send() {
	if s.finishing || !s.task.Ended() {
		s.hasMore = true
		return
	}
	f, try := s.folder, s.folder.Send
	if !s.synced {
		try = f.Sync
	}
	s.hasMore = false
	s.task = f.Read(func(*worker.Task) func() {
		result := outcomeOf(f.Store, try())
		return func() { s.take(result) }
	})
	s.watch(s.task)
}

func outcomeOf(data *store.Store, err error) outcome {
	return outcome{err: err, unsaved: data.Secure(), waiting: err != nil && data.Waiting()}
}

// watch shows the mark for a class folder that hangs.
func (s *sender) watch(task *worker.Task) {
	f := s.folder
	f.state.Worker.Later(slowSend, func() {
		if task.Ended() || s.finishing {
			return
		}
		f.Read(func(*worker.Task) func() {
			waiting := f.Waiting()
			return func() {
				if !task.Ended() {
					s.waiting = waiting
					s.watch(task)
				}
			}
		})
	})
}

func (s *sender) take(result outcome) {
	f := s.folder
	if !s.synced && result.err == nil {
		s.synced = true
		f.Roll.reload()
		f.Scores.reload(nil)
	}
	s.report(result)
	task, delay := s.task, retryFiles
	if result.waiting {
		delay = retryWork
	}
	switch {
	case s.hasMore:
		s.send()
	case result.err != nil:
		f.state.Worker.Later(delay, func() {
			if s.task == task {
				s.send()
			}
		})
	}
}

func (s *sender) report(result outcome) {
	wasWaiting := s.waiting
	s.waiting = result.waiting
	isAway := errors.Is(result.err, store.ErrVanished) || errors.Is(result.err, store.ErrOtherClass)
	switch {
	case result.unsaved != nil && result.waiting:
		s.tell("app.work.unsaved", result.unsaved)
	case result.waiting, isAway:
		s.mention(result.err)
	case result.err != nil && s.told != "app.folder.away":
		s.tell("app.folder.behind", result.err)
	case result.err == nil:
		if wasWaiting && s.told != "" {
			s.folder.state.notify.Note(words.Phrase{ID: "app.work.sent"})
		}
		s.folder.state.notify.Withdraw(s.told)
		s.told = ""
	}
}

func (s *sender) tell(message words.ID, err error) {
	if s.told != message {
		s.told = message
		s.folder.state.notify.Fail(message, err)
	}
}

// mention is for an outage in mid-game. Nothing is lost, so a child is not warned.
func (s *sender) mention(err error) {
	if notify := s.folder.state.notify; s.told != "app.folder.away" {
		s.told = "app.folder.away"
		notify.Log(fmt.Sprintf("%s: %v, so the work waits on this computer", s.folder.Folder, err))
		notify.Note(words.Phrase{ID: "app.work.kept"})
	}
}

// finish makes a last try, which waits for the class folder only if there is something to send.
func (s *sender) finish() *worker.Task {
	f := s.folder
	s.finishing, s.hasMore = true, false
	return f.Read(func(*worker.Task) func() {
		err := f.Send()
		if err != nil && f.Waiting() { // the profile may be wiped, so a passing fault must not keep it here
			err = f.Send()
		}
		result := outcomeOf(f.Store, err)
		return func() { s.report(result) }
	})
}
