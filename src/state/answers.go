package state

import (
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/pack"
	"compuclick/src/store"
	"compuclick/src/worker"
)

// answerLog is a player's log, with the answers on their way to it.
type answerLog struct {
	file    *store.Log
	waiting worker.Outbox[learn.Answer]

	// These are the frame's own.
	writes
	used bool
}

func (l *answerLog) flush() (failure Failure) {
	l.waiting.Take(func(answers []learn.Answer) { failure = l.write(answers) })
	return failure
}

func (l *answerLog) write(answers []learn.Answer) Failure {
	l.file.Append(answers...)
	return Failure{"app.log.failed", l.file.Wait()}
}

// read is for a job. The record includes answers that could not be written yet.
func (l *answerLog) read(packs ...pack.Pack) (record *learn.Record, err error) {
	l.waiting.Take(func(answers []learn.Answer) {
		if len(answers) > 0 {
			l.write(answers) // the job that they were added for says if it fails
		}
		record, _, err = l.file.Read(packs...)
	})
	return record, err
}

func now() learn.Instant { return learn.Instant(time.Now().UnixMilli()) }

// Remember adds an answer, given in a game's mode, to the player's log and to their record.
func (p *Player) Remember(answer learn.Answer, mode string) {
	answer.When, answer.Mode = now(), mode
	if p.record != nil {
		p.record.Add(&answer)
	}
	log, notify := p.log, p.state.notify
	log.used = true
	log.pending++
	log.waiting.Add(answer)
	p.state.Worker.Go(func(*worker.Task) func() {
		failure := log.flush()
		return func() { log.end(notify, failure) }
	})
}

// ReadRecord reads anyone's record afresh, since they may have played at another computer.
func (f *Folder) ReadRecord(player store.Player, then func(*learn.Record)) *worker.Task {
	log := f.playerFor(player).log
	return f.state.Worker.Go(func(*worker.Task) func() {
		record, err := log.read()
		return func() {
			if err != nil {
				f.state.notify.Fail("app.log.unread", err)
			}
			then(record)
		}
	})
}
