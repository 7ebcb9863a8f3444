package simulate

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"puyo64/components"
	"puyo64/engine"
)

// Game is how one game went for the first player.
type Game struct {
	Status components.Status
	Score  int
	Ticks  int
	components.TallyData
	Cascades map[int]int // how many of the drops that made a target had each number of waves
	// Twists has the ID of each twist that the game offered, and whether the player took it.
	Twists map[string]bool
}

// Run plays the games, and returns them in the order of their seeds. It calls progress from the
// caller's goroutine with the number played so far. An error is a mistake in the rules, or Keep's.
func (p *Plan) Run(progress func(played int)) ([]Game, error) {
	games := make([]Game, p.Games)
	done := make(chan error, p.Games)
	var taken atomic.Int64 // games that a worker has begun
	work := func() {
		for {
			i := taken.Add(1) - 1
			if i >= int64(p.Games) {
				return
			}
			game, err := p.play(p.Seed + uint64(i))
			games[i] = game
			done <- err
		}
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	for range min(runtime.GOMAXPROCS(0), p.Games) {
		workers.Go(work)
	}
	for played := range p.Games {
		err := <-done
		if err != nil {
			taken.Store(int64(p.Games))
			return nil, err
		}
		progress(played + 1)
	}
	return games, nil
}

func (p *Plan) play(seed uint64) (Game, error) {
	session, err := engine.NewSession(p.Mode, engine.Setup{Seed: seed, Options: p.Options, Twists: p.Twists, Text: p.Rules})
	if err != nil {
		return Game{}, err
	}
	pilots := make([]engine.Pilot, len(p.Players))
	for i, player := range p.Players {
		pilots[i] = player(seed ^ uint64(i)<<63) // two of a kind do not roll the same dice
	}
	actions := make([]engine.Action, len(pilots))
	cascades := cascadeCounter{counts: map[int]int{}}
	picker := newPicker(p, seed)
	for !p.stops(session) {
		for i, w := range session.Worlds() {
			actions[i] = cmp.Or(actionOf(pilots[i], w), picker.answer(w))
		}
		session.Step(actions...)
		cascades.observe(session.World().Events())
		picker.observe(session.World())
	}
	cascades.endDrop()
	if p.Keep != nil {
		err = p.Keep(session)
	}
	return Game{
		Status:    session.Status(),
		Score:     session.Score(),
		Ticks:     session.Tick(),
		TallyData: *engine.The(session.World(), components.Tally),
		Cascades:  cascades.counts,
		Twists:    picker.taken,
	}, err
}

// stops reports whether a game is over, or has come to rest after the last pair that it may have.
func (p *Plan) stops(session *engine.Session) bool {
	w := session.World()
	tooLong := engine.The(w, components.Tally).Landed >= p.MaxPairs
	return session.Status().Over() || tooLong && engine.The(w, components.Well).Phase == components.Control
}

func actionOf(pilot engine.Pilot, w *engine.World) engine.Action {
	if w.Progress().Status == components.Cleared {
		return engine.Continue
	}
	return pilot(w)
}

// cascadeCounter counts the drops that made a target, by their number of waves.
type cascadeCounter struct {
	counts map[int]int
	waves  int // of the last drop, so far
	made   bool
}

func (c *cascadeCounter) observe(events []engine.Event) {
	for _, event := range events {
		switch event.Kind {
		case engine.Landed:
			c.endDrop()
		case engine.Merged:
			c.waves = max(c.waves, event.Depth)
		case engine.Vanished:
			c.made = true
		}
	}
}

func (c *cascadeCounter) endDrop() {
	if c.made {
		c.counts[c.waves]++
	}
	c.waves = 0
	c.made = false
}
