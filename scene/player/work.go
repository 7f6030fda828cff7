package player

import (
	"context"
	"slices"
	"sync"
	"time"

	"typelane/engine/crash"
	"typelane/scene/keeper"
)

// maxBriefWait is how long the loop waits for a job that the next picture depends on. Most end sooner, and so never
// show a half-filled screen. Only the picture may depend on this, never an outcome.
const maxBriefWait = 40 * time.Millisecond

// Work runs a player's jobs in the background, and carries their results to the loop.
type Work struct {
	store  *keeper.Keeper
	report func(error)
	// open is cancelled when the player leaves.
	open    context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	// awaited has the jobs that must end before the next key is handled.
	awaited []*job

	// inbox holds Deliver whenever results are waiting.
	inbox   chan func()
	mutex   sync.Mutex
	results []func()
}

// job is one piece of background work, as the loop sees it.
type job struct {
	// result receives what is left to do on the loop.
	result chan func()
	done   bool
	// skippable tells that the player may stop waiting for the job, because it might never end.
	skippable bool
}

func newWork() *Work {
	w := &Work{inbox: make(chan func(), 1)}
	w.open, w.cancel = context.WithCancel(context.Background())
	return w
}

// Inbox is for engine.Program.
func (w *Work) Inbox() <-chan func() { return w.inbox }

// post has the loop run a function. It is for any goroutine, and never blocks.
func (w *Work) post(result func()) {
	w.mutex.Lock()
	w.results = append(w.results, result)
	w.mutex.Unlock()
	select {
	case w.inbox <- w.Deliver:
	default:
	}
}

// Deliver applies the results that have arrived.
func (w *Work) Deliver() {
	w.mutex.Lock()
	results := w.results
	w.results = nil
	w.mutex.Unlock()
	for _, result := range results {
		result()
	}
}

// start runs work in the background, and then the function that it returns on the loop.
func (w *Work) start(work func() (then func())) *job {
	j := &job{result: make(chan func(), 1)}
	w.running.Go(func() {
		var then func()
		panicked := crash.Guard(func() { then = work() })
		if panicked != nil {
			w.report(panicked)
			then = func() { panic(panicked) } // Whoever waits for the job has no result to go on with.
		}
		j.result <- then
		w.post(func() { j.wait(context.Background()) })
	})
	return j
}

// await is start for a job whose result decides what the next key does. Work is Busy until it ends.
func (w *Work) await(work func() (then func())) {
	j := w.start(work)
	w.awaited = append(w.awaited, j)
	j.waitBriefly()
}

// wait applies the job's result, unless ctx ends first.
func (j *job) wait(ctx context.Context) {
	if j.done {
		return
	}
	select {
	case then := <-j.result:
		j.done = true
		then()
	case <-ctx.Done():
	}
}

func (j *job) waitBriefly() {
	ctx, cancel := context.WithTimeout(context.Background(), maxBriefWait)
	defer cancel()
	j.wait(ctx)
}

// Busy reports whether keys have to wait for a job.
func (w *Work) Busy() bool {
	w.awaited = slices.DeleteFunc(w.awaited, func(j *job) bool { return j.done })
	return len(w.awaited) > 0
}

// GiveUp stops waiting for the jobs that the player may walk away from, and reports whether there were any.
func (w *Work) GiveUp() bool {
	before := len(w.awaited)
	w.awaited = slices.DeleteFunc(w.awaited, func(j *job) bool { return j.skippable && !j.done })
	return len(w.awaited) < before
}

// WaitWhileBusy returns when Work is no longer Busy, or ctx ends. It is for use outside the engine's loop.
func (w *Work) WaitWhileBusy(ctx context.Context) {
	for w.Busy() && ctx.Err() == nil {
		w.awaited[0].wait(ctx)
	}
}

// WaitForAll returns when every job and every write has ended. A job that reads a pipe may never end.
func (w *Work) WaitForAll() {
	w.running.Wait()
	w.store.Wait()
}

// close waits for writes only. Jobs that read stop at their next chance.
func (w *Work) close() error {
	w.cancel()
	return w.store.Close()
}
