package driver

import (
	"sync"
	"time"

	"puyo64/engine"
)

// Seat gives one world its actions. It is a [*Person], a [Bot] or a [*Remote].
type Seat interface {
	// action returns the action for the world's next tick.
	action(w *engine.World, now time.Duration) engine.Action
}

// Bot is the seat of a computer player.
type Bot engine.Pilot

func (b Bot) action(w *engine.World, _ time.Duration) engine.Action { return b(w) }

// PooledBot returns a computer player that does its thinking inside think, which waits for a turn in a pool of
// searches. A pilot thinks when it first sees a piece, and in the other ticks only steers.
func PooledBot(pilot engine.Pilot, think func(work func())) Bot {
	return func(w *engine.World) (action engine.Action) {
		if !w.Happened(engine.Dealt) {
			return pilot(w)
		}
		think(func() { action = pilot(w) })
		return action
	}
}

// Remote is the seat of a player on another machine. Its world runs as far as their presses have
// arrived, apart from the local one. Any goroutine may call its methods.
type Remote struct {
	mutex   sync.Mutex
	presses []engine.Press // those that no tick has taken yet
	known   int            // the last tick whose action has arrived
}

// Receive takes the player's further presses, in order, which are all that they made up to a tick.
func (r *Remote) Receive(presses []engine.Press, upTo int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.presses = append(r.presses, presses...)
	r.known = max(r.known, upTo)
}

func (r *Remote) knows(tick int) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return tick <= r.known
}

func (r *Remote) action(w *engine.World, _ time.Duration) engine.Action {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.presses) == 0 || r.presses[0].Tick != w.Tick()+1 {
		return engine.None
	}
	action := r.presses[0].Action
	r.presses = r.presses[1:]
	return action
}
