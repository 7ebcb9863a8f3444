package screens

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"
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

// post has the shell's goroutine run f and draw again. Any goroutine may call it.
func (s *Shell) post(f func()) {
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

// job is slow work that a screen waits for. Its goroutine must touch the screen only through post.
type job struct {
	context.Context // done when the job is cancelled, or its screen is closed

	cancel   context.CancelFunc
	shell    *Shell
	owner    screen
	restedAt time.Time
}

// startJob runs work in the background for a screen. With no owner it goes on until the program ends.
func (s *Shell) startJob(owner screen, work func(*job)) *job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{Context: ctx, cancel: cancel, shell: s, owner: owner, restedAt: time.Now()}
	s.jobs = append(s.jobs, j)
	go func() {
		defer j.finish()
		work(j)
	}()
	return j
}

// finish forgets the job. It hands a panic to the shell's goroutine, where the frontend can
// restore the terminal and the game can be saved.
func (j *job) finish() {
	cause := recover()
	if cause != nil {
		report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
		j.shell.post(func() { panic(report) })
	}
	j.shell.post(func() {
		j.cancel()
		j.shell.jobs = slices.DeleteFunc(j.shell.jobs, func(other *job) bool { return other == j })
	})
}

// post has the shell's goroutine run f, unless the job has been cancelled by then.
func (j *job) post(f func()) {
	j.shell.post(func() {
		if j.Err() == nil {
			f()
		}
	})
}

// workSlice is how long a job may keep the processor. A browser has one thread for it and the frames.
const workSlice = 6 * time.Millisecond

// yield lets a frame be drawn, and reports whether the job should go on. Call it every
// millisecond or so of work.
func (j *job) yield() bool {
	if time.Since(j.restedAt) > workSlice {
		time.Sleep(time.Millisecond)
		j.restedAt = time.Now()
	}
	return j.Err() == nil
}

func (s *Shell) cancelJobs(owner screen) {
	for _, j := range s.jobs {
		if j.owner == owner {
			j.cancel()
		}
	}
}

// Stop ends all background work, when the program is done with the shell.
func (s *Shell) Stop() {
	for _, j := range s.jobs {
		j.cancel()
	}
	for _, open := range s.stack {
		if open, ok := open.(closer); ok {
			open.close()
		}
	}
}
