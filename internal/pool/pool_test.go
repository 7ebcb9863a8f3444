package pool

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// step stands for the work between two yields. The tests' clock is made up, so it takes no real time.
const step = time.Millisecond

// crowd runs searches that go on until the test ends.
type crowd struct {
	t       *testing.T
	running atomic.Int32
	most    atomic.Int32
}

// search starts a search for a player, and adds its steps to a count.
func (c *crowd) search(share *Share, steps *atomic.Int32) {
	var done sync.WaitGroup
	c.t.Cleanup(done.Wait)
	done.Go(func() {
		search := share.Begin(c.t.Context())
		defer search.End()
		for search.KeepGoing() {
			running := c.running.Add(1)
			c.most.Store(max(c.most.Load(), running))
			time.Sleep(step)
			c.running.Add(-1)
			steps.Add(1)
		}
	})
}

func (c *crowd) fill(p *Pool, players int) {
	for range players {
		c.search(p.NewShare(), new(atomic.Int32))
	}
	time.Sleep(5 * time.Second)
}

func TestNoMoreSearchesRunThanThereAreWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &crowd{t: t}
		c.fill(New(3), 40)
		if c.most.Load() != 3 {
			t.Errorf("%d ran at once", c.most.Load())
		}
	})
}

func TestPlayersGetEqualTimeHoweverManySearchesTheyStartAndHoweverLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, c := New(1), &crowd{t: t}
		var greedy, late atomic.Int32
		lateShare, greedyShare := p.NewShare(), p.NewShare()
		for range 10 {
			c.search(greedyShare, &greedy)
		}
		time.Sleep(3 * time.Second)
		greedy.Store(0)
		c.search(lateShare, &late)
		time.Sleep(time.Second)
		if gap := greedy.Load() - late.Load(); max(gap, -gap) > 20 || late.Load() < 400 {
			t.Errorf("ten searches got %d steps, and the latecomer's one %d", greedy.Load(), late.Load())
		}
	})
}

func TestShortWorkDoesNotWaitForLongSearchesToEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1)
		(&crowd{t: t}).fill(p, 150)
		asked := time.Now()
		p.NewShare().Do(func() {})
		if waited := time.Since(asked); waited > turnLength+step+restLength {
			t.Errorf("it waited %v, which is more than the turn that was under way", waited)
		}
	})
}

func TestLongWorkThatIsWaitedForTakesTurnsToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1)
		var others atomic.Int32
		saw, _ := InTurns(p.NewShare(), func(keepGoing func() bool) (int32, error) {
			go p.NewShare().Do(func() { others.Add(1) })
			for begun := time.Now(); time.Since(begun) < 2*turnLength && keepGoing(); {
				time.Sleep(step)
			}
			return others.Load(), nil
		})
		if saw != 1 {
			t.Error("another player's work waited until it was done")
		}
		p.NewShare().Do(func() {}) // The worker is free again.
	})
}

func TestAMatchGoesFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1)
		(&crowd{t: t}).fill(p, 150)
		share := p.NewShare()
		for range 50 {
			asked := time.Now()
			share.DoFirst(func() {
				if waited := time.Since(asked); waited > step+restLength {
					t.Errorf("it waited %v", waited)
				}
				time.Sleep(10 * step)
			})
			time.Sleep(3 * step)
		}
	})
}

func TestSearchesGiveWayOnABusyMachineButNeverStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1)
		p.isBusy = func() bool { return true }
		var steps atomic.Int32
		(&crowd{t: t}).search(p.NewShare(), &steps)
		time.Sleep(1000 * step)
		if steps.Load() < 100 || steps.Load() > 250 {
			t.Errorf("it took %d steps in the time of 1000", steps.Load())
		}
		asked := time.Now()
		p.NewShare().DoFirst(func() {})
		if waited := time.Since(asked); waited > 2*step+restLength {
			t.Errorf("a match waited %v", waited)
		}
	})
}

func TestAServersPoolRunsWork(t *testing.T) {
	got, err := Call(ForServer().NewShare(), func() (int, error) { return 64, nil })
	if got != 64 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestWorkThatPanicsIsCancelledOrNeverYieldsHoldsNoWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		share := New(1).NewShare()
		func() {
			defer func() { _ = recover() }()
			share.Do(func() { panic("a fault in a hint") })
		}()
		ctx, cancel := context.WithCancel(t.Context())
		cancelled := share.Begin(ctx)
		cancel()
		if cancelled.KeepGoing() {
			t.Error("a cancelled search is told to go on")
		}
		cancelled.End()
		request := share.Begin(t.Context()) // it waits for the network, and never yields
		defer request.End()

		ran := false
		share.Do(func() { ran = true })
		if !ran {
			t.Error("the work did not run")
		}
	})
}
