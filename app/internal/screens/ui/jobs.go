package ui

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"puyo64/internal/pool"
)

// mailbox carries functions from any goroutine to the shell's.
type mailbox struct {
	mutex sync.Mutex
	mail  []func()
	wake  func()
}

func (m *mailbox) hasMail() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return len(m.mail) > 0
}

func (m *mailbox) take() []func() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	mail := m.mail
	m.mail = nil
	return mail
}

// OnWake sets the function that tells a sleeping frontend to call Advance.
func (s *Shell) OnWake(wake func()) {
	s.mailbox.mutex.Lock()
	defer s.mailbox.mutex.Unlock()
	s.mailbox.wake = wake
}

// Post has the shell's goroutine run f and draw again. Any goroutine may call it.
func (s *Shell) Post(f func()) {
	s.mailbox.mutex.Lock()
	s.mailbox.mail = append(s.mailbox.mail, f)
	wake := s.mailbox.wake
	s.mailbox.mutex.Unlock()
	if wake != nil {
		wake()
	}
}

func (s *Shell) readMail() {
	for _, f := range s.mailbox.take() {
		f()
		s.dirty = true
	}
}

// Job is slow work that a screen waits for. Its goroutine must touch the screen only through Post.
type Job struct {
	context.Context // done when the job is cancelled, or its screen is closed

	Cancel context.CancelFunc
	shell  *Shell
	owner  Screen
	search *pool.Search
}

// StartJob runs work in the background for a screen. With no owner it goes on until the program ends.
func (s *Shell) StartJob(owner Screen, work func(*Job)) *Job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job{Context: ctx, Cancel: cancel, shell: s, owner: owner, search: s.Platform.Searches.Begin(ctx)}
	s.jobs = append(s.jobs, j)
	go func() {
		defer j.finish()
		defer j.search.End()
		work(j)
	}()
	return j
}

// finish forgets the job. It hands a panic to the shell's goroutine, where the frontend can
// restore the terminal and the game can be saved.
func (j *Job) finish() {
	cause := recover()
	if cause != nil {
		report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
		j.shell.Post(func() { panic(report) })
	}
	j.shell.Post(func() {
		j.Cancel()
		j.shell.jobs = slices.DeleteFunc(j.shell.jobs, func(other *Job) bool { return other == j })
	})
}

// Post has the shell's goroutine run f, unless the job has been cancelled by then.
func (j *Job) Post(f func()) {
	j.shell.Post(func() {
		if j.Err() == nil {
			f()
		}
	})
}

// KeepGoing lets frames and other players' searches have their turn, and reports whether the job should go on.
// A job that computes calls it first, and then after every millisecond or so of work. From its first call the job
// is in the pool of searches, so a job that waits for the network must not call it before that is over.
func (j *Job) KeepGoing() bool { return j.search.KeepGoing() }

// CancelJobs calls off all the work that a screen has started.
func (s *Shell) CancelJobs(owner Screen) {
	for _, j := range s.jobs {
		if j.owner == owner {
			j.Cancel()
		}
	}
}

// Stop ends all background work, when the program is done with the shell.
func (s *Shell) Stop() {
	for _, j := range s.jobs {
		j.Cancel()
	}
	for _, open := range s.stack {
		if open, ok := open.(Closer); ok {
			open.Close()
		}
	}
}
