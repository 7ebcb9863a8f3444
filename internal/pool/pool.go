// Package pool shares a bounded number of processors among searches, such as hints, reviews and the checks of
// scores. Whatever runs outside the pool, such as a match, so keeps a processor however much is being searched.
//
// A search runs on its own goroutine, and only while it holds one of the pool's workers. It gives the worker up after
// a few milliseconds, to the player who has had the least time. A short search therefore never waits for a long
// one to end, and a player gains nothing by starting many.
package pool

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"runtime/metrics"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// turnLength is how long a search may keep its worker at a stretch.
	turnLength = 6 * time.Millisecond
	// restLength is the pause after a whole turn. With one thread, as in a browser, frames are drawn in it.
	restLength = time.Millisecond
	// mostRests is how many times a turn is put off while the machine is busy. Searches then slow down, but never stop.
	mostRests = 30
)

// Pool is a number of workers, and the searches that wait for one.
type Pool struct {
	isBusy func() bool  // reports whether work outside the pool is waiting for a processor
	urgent atomic.Int32 // how many of the waiting searches are urgent

	mutex   sync.Mutex
	idle    int
	waiting []*Search     // in the order in which they came
	floor   time.Duration // the most time that a player had used when they were given a worker
}

// New returns a pool in which so many searches run at one time.
func New(workers int) *Pool {
	return &Pool{idle: workers, isBusy: func() bool { return false }}
}

// ForServer returns a pool that leaves half of the machine's processors to everything else, and more when they
// are not enough.
func ForServer() *Pool {
	processors := runtime.GOMAXPROCS(0)
	p := New(max(processors/2, 1))
	p.isBusy = func() bool {
		waiting := []metrics.Sample{{Name: "/sched/goroutines/runnable:goroutines"}}
		metrics.Read(waiting)
		return waiting[0].Value.Uint64() > uint64(processors)
	}
	return p
}

// Share is one player's part of a pool. Any goroutine may use it.
type Share struct {
	pool *Pool
	used time.Duration // guarded by the pool's mutex
}

// NewShare returns the share of a new player.
func (p *Pool) NewShare() *Share { return &Share{pool: p} }

// Alone returns the share of a player who has a machine to themselves, and so never waits.
func Alone() *Share { return New(math.MaxInt).NewShare() }

// Do waits for the player's turn, and runs work that takes a few milliseconds at the most.
func (s *Share) Do(work func()) { s.Begin(context.Background()).run(work) }

// Call is [Share.Do] for work that returns a result.
func Call[T any](s *Share, work func() (T, error)) (result T, err error) {
	s.Do(func() { result, err = work() })
	return result, err
}

// InTurns runs long work that its caller waits for. The work calls keepGoing about every millisecond, which lets other
// players' searches have their turns and always returns true.
func InTurns[T any](s *Share, work func(keepGoing func() bool) (T, error)) (T, error) {
	search := s.Begin(context.Background())
	defer search.End()
	search.awaitTurn()
	return work(search.KeepGoing)
}

// DoFirst is [Share.Do] for work that a match is waiting for. It goes ahead of all other searches.
func (s *Share) DoFirst(work func()) {
	search := s.Begin(context.Background())
	search.isUrgent = true
	search.run(work)
}

// Search is long work, which one goroutine does in turns.
type Search struct {
	share    *Share
	ctx      context.Context
	isUrgent bool

	granted chan struct{} // receives a value when the search is given a worker
	began   time.Time     // of the present turn; zero while the search has no worker
}

// Begin returns a search, which takes no worker until its first [Search.KeepGoing]. The caller must end it.
func (s *Share) Begin(ctx context.Context) *Search {
	return &Search{share: s, ctx: ctx, granted: make(chan struct{}, 1)}
}

// KeepGoing waits until it is the search's turn, and returns false once its context has ended. Call it before the work,
// and then about every millisecond. Wait for nothing else afterwards, because the search holds a worker.
func (s *Search) KeepGoing() bool {
	switch {
	case s.began.IsZero():
	case time.Since(s.began) > turnLength:
		time.Sleep(restLength)
	case s.share.pool.urgent.Load() == 0:
		return s.ctx.Err() == nil
	}
	s.awaitTurn()
	return s.ctx.Err() == nil
}

// End gives up the search's worker, if it has one.
func (s *Search) End() {
	p := s.share.pool
	p.mutex.Lock()
	defer p.mutex.Unlock()
	s.release()
	p.dispatch()
}

func (s *Search) run(work func()) {
	defer s.End()
	s.awaitTurn()
	work()
}

// awaitTurn gives up the search's worker and queues for another. A search that is cancelled waits like any other:
// it still has to unwind, and some take a while to do so.
func (s *Search) awaitTurn() {
	p := s.share.pool
	p.mutex.Lock()
	s.release()
	// A player cannot save up time by not searching, and spend it later at the others' cost.
	// One turn's credit is allowed, so that a player who seldom asks is answered next.
	s.share.used = max(s.share.used, p.floor-turnLength)
	p.waiting = append(p.waiting, s)
	if s.isUrgent {
		p.urgent.Add(1)
	}
	p.dispatch()
	p.mutex.Unlock()

	<-s.granted
	for rests := 0; rests < mostRests && p.urgent.Load() == 0 && !s.isUrgent && p.isBusy(); rests++ {
		time.Sleep(restLength)
	}
	s.began = time.Now()
}

// release charges the turn to the player, and frees the worker. The caller holds the pool's mutex.
func (s *Search) release() {
	if s.began.IsZero() {
		return
	}
	s.share.used += time.Since(s.began)
	s.began = time.Time{}
	s.share.pool.idle++
}

// dispatch gives the idle workers to waiting searches. The caller holds the mutex.
func (p *Pool) dispatch() {
	for p.idle > 0 && len(p.waiting) > 0 {
		next := slices.MinFunc(p.waiting, byPrecedence)
		p.waiting = slices.DeleteFunc(p.waiting, func(s *Search) bool { return s == next })
		if next.isUrgent {
			p.urgent.Add(-1)
		} else {
			p.floor = max(p.floor, next.share.used)
		}
		p.idle--
		next.granted <- struct{}{}
	}
}

func byPrecedence(a, b *Search) int {
	switch {
	case a.isUrgent == b.isUrgent:
		return cmp.Compare(a.share.used, b.share.used)
	case a.isUrgent:
		return -1
	}
	return 1
}
