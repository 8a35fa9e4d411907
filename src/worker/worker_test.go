package worker

import (
	"slices"
	"testing"
)

func TestAQueueKeepsItsOrderAndHoldsUpNoOtherJob(t *testing.T) {
	woken := make(chan struct{}, 8)
	w := &Worker{Wake: func() { woken <- struct{}{} }}
	var delivered []string
	named := func(name string) Job {
		return func(*Task) func() { return func() { delivered = append(delivered, name) } }
	}
	queue, release := w.NewQueue(), make(chan struct{})
	queue.Go(func(task *Task) func() {
		<-release
		return named("slow")(task)
	})
	behind := queue.Go(named("behind"))
	w.Go(named("beside"))
	<-woken
	w.Deliver()
	if !slices.Equal(delivered, []string{"beside"}) || behind.Ended() || !w.Busy() {
		t.Fatalf("delivered %q", delivered)
	}
	close(release)
	w.Settle()
	if !slices.Equal(delivered, []string{"beside", "slow", "behind"}) || !behind.Ended() || w.Busy() {
		t.Errorf("delivered %q", delivered)
	}
}

func TestACancelledTaskDeliversNothingAndNorDoesItsSequel(t *testing.T) {
	w, started := &Worker{}, make(chan struct{})
	fail := func() { t.Error("a result was delivered") }
	first := w.Go(func(task *Task) func() {
		return func() {
			task.ContinueWith(w.Go(func(sequel *Task) func() {
				sequel.SetProgress(1, 3)
				close(started)
				<-sequel.Context().Done()
				sequel.Post(fail)
				return fail
			}))
		}
	})
	<-first.ran
	w.Deliver()
	<-started
	if first.Ended() || first.Progress() != (Progress{1, 3}) {
		t.Errorf("ended: %t, at %v", first.Ended(), first.Progress())
	}
	first.Cancel()
	if !first.Ended() {
		t.Error("it goes on")
	}
	w.Settle()
}

func TestAJobAfterAQueueSeesItsWorkAndDoesNotHoldItUp(t *testing.T) {
	var w Worker
	queue, written, release := w.NewQueue(), 0, make(chan struct{})
	queue.Go(func(*Task) func() { written++; return nil })
	seen := make(chan int)
	queue.After(func(*Task) func() { seen <- written; <-release; return nil })
	if count := <-seen; count != 1 {
		t.Errorf("it saw %d writes", count)
	}
	queue.Go(func(*Task) func() { close(release); return nil })
	w.Settle()
}
