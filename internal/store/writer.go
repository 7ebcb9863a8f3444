package store

import (
	"slices"
	"sync"
	"time"
)

// retryDelay is how long a change that was not written waits for its next try.
const retryDelay = 2 * time.Second

// change is one thing to be kept, from when it happens until it is in the files. It has either
// a write or a record. Each of its functions may run more than once.
type change struct {
	// file orders the changes: one is not tried while an earlier one of its file is failing.
	file string
	// whole says that write replaces the file, so a later change that does so too makes it needless.
	whole bool

	show   func()             // makes the change in memory; may be nil
	write  func() error       // makes it in its file
	record func(*batch) error // makes it in the records, which many changes share
}

// writer holds the changes that are not yet in the files, and has them committed in the background.
type writer struct {
	// commit writes what it can, and returns the changes that are done. Unless it is urgent, it
	// may leave some for later.
	commit func(changes []*change, urgent bool) (done []*change, err error)

	committing sync.Mutex // held while commit runs

	mu    sync.Mutex // guards the rest
	queue []*change
	timer *time.Timer // the next commit, if one is planned
}

func (w *writer) add(c *change) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if c.whole {
		w.dropNeedless(c.file)
	}
	w.queue = append(w.queue, c)
	w.plan(0)
}

// dropNeedless drops a file's last change, if all that it does is to replace the file.
func (w *writer) dropNeedless(file string) {
	for i, c := range slices.Backward(w.queue) {
		if c.file != file {
			continue
		}
		if c.whole {
			w.queue = slices.Delete(w.queue, i, i+1)
		}
		return
	}
}

// pending returns the changes that are not yet in the files, the oldest first.
func (w *writer) pending() []*change {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.queue)
}

// drop gives up all the changes but some.
func (w *writer) drop(except []*change) {
	w.committing.Lock()
	defer w.committing.Unlock()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = slices.DeleteFunc(w.queue, func(c *change) bool { return !slices.Contains(except, c) })
}

// plan sets the time of the next commit. The caller holds mu.
func (w *writer) plan(delay time.Duration) {
	if w.timer == nil {
		w.timer = time.AfterFunc(delay, w.runPlanned)
	} else {
		w.timer.Reset(delay)
	}
}

// unplan cancels the next commit, and reports whether there was one.
func (w *writer) unplan() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timer == nil {
		return false
	}
	w.timer.Stop()
	w.timer = nil
	return true
}

func (w *writer) runPlanned() {
	w.committing.Lock()
	defer w.committing.Unlock()
	planned := w.unplan()
	if !planned {
		return // a flush came first
	}
	_ = w.commitPending(false) // the player has had a notice
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.queue) > 0 && w.timer == nil {
		w.plan(retryDelay)
	}
}

func (w *writer) flush() error {
	w.committing.Lock()
	defer w.committing.Unlock()
	w.unplan()
	return w.commitPending(true)
}

func (w *writer) commitPending(urgent bool) error {
	changes := w.pending()
	if len(changes) == 0 {
		return nil
	}
	done, err := w.commit(changes, urgent)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = slices.DeleteFunc(w.queue, func(c *change) bool { return slices.Contains(done, c) })
	return err
}
