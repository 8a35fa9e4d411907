package worker

import (
	"context"
	"sync/atomic"
)

// Task is a job that has been started. A nil Task counts as one that has ended.
type Task struct {
	worker *Worker
	ctx    context.Context
	cancel context.CancelFunc
	// ran is closed when the job has returned.
	ran      chan struct{}
	progress atomic.Pointer[Progress]

	// undo is set by the job, and read once it has returned.
	undo func()

	// These are the frame's own.
	delivered bool
	next      *Task
}

// Progress is how much of a job is done. Its Total is 0 while that is not known.
type Progress struct{ Done, Total int }

func newTask(w *Worker) *Task {
	ctx, cancel := context.WithCancel(context.Background())
	return &Task{worker: w, ctx: ctx, cancel: cancel, ran: make(chan struct{})}
}

// Context is cancelled when the task is. It is for the job.
func (t *Task) Context() context.Context { return t.ctx }

// SetProgress is for the job to say how far it has come.
func (t *Task) SetProgress(done, total int) {
	t.progress.Store(&Progress{done, total})
	t.worker.wake()
}

// Post is for the job to hand over a part of its result, which is run on the frame's thread.
func (t *Task) Post(part func()) {
	t.worker.post(func() {
		if !t.Cancelled() {
			part()
		}
	})
}

// PostRegardless is Post for news of something that has been done, and that cancelling cannot undo.
func (t *Task) PostRegardless(news func()) { t.worker.post(news) }

// OnLateCancel is for a job that has made a change. If the task turns out to be cancelled, undo is
// run on the frame's thread in place of the job's result.
func (t *Task) OnLateCancel(undo func()) { t.undo = undo }

func (t *Task) finish(then func()) {
	t.delivered = true
	if t.Cancelled() {
		then = t.undo
	}
	if then != nil {
		then()
	}
}

// Cancel asks the job to stop. Its results are dropped.
func (t *Task) Cancel() {
	for ; t != nil; t = t.next {
		t.cancel()
	}
}

// Cancelled reports whether Cancel has been called.
func (t *Task) Cancelled() bool { return t.ctx.Err() != nil }

// ContinueWith is for a result that starts another job: the task then lasts as long as that one.
func (t *Task) ContinueWith(next *Task) { t.next = next }

// Ended reports whether nothing more will be delivered.
func (t *Task) Ended() bool { return t == nil || t.Cancelled() || t.delivered && t.next.Ended() }

// Progress returns what the job last said.
func (t *Task) Progress() Progress {
	if t.next != nil {
		return t.next.Progress()
	}
	if progress := t.progress.Load(); progress != nil {
		return *progress
	}
	return Progress{}
}
