package simulate

import (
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
}

// Run plays the games, and returns them in the order of their seeds. It calls progress from
// the caller's goroutine with the number played so far. An error is a mistake in the rules.
func (p *Plan) Run(progress func(played int)) ([]Game, error) {
	games, done := make([]Game, p.Games), make(chan error, p.Games)
	var next atomic.Int64
	var workers sync.WaitGroup
	defer workers.Wait()
	for range min(runtime.GOMAXPROCS(0), p.Games) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(p.Games); i = next.Add(1) - 1 {
				var err error
				games[i], err = p.play(p.Seed + uint64(i))
				done <- err
			}
		})
	}
	for played := range p.Games {
		if err := <-done; err != nil {
			next.Store(int64(p.Games))
			return nil, err
		}
		progress(played + 1)
	}
	return games, nil
}

func (p *Plan) play(seed uint64) (Game, error) {
	session, err := engine.NewSession(p.Mode, engine.Setup{Seed: seed, Text: p.Rules})
	if err != nil {
		return Game{}, err
	}
	pilots, actions := make([]engine.Pilot, len(p.Players)), make([]engine.Action, len(p.Players))
	for i, player := range p.Players {
		pilots[i] = player(seed ^ uint64(i)<<63) // two of a kind do not roll the same dice
	}
	tally, well := engine.The(session.World(), components.Tally), engine.The(session.World(), components.Well)
	for !session.Status().Over() && (tally.Landed < p.MaxPairs || well.Phase != components.Control) {
		for i, w := range session.Worlds() {
			if actions[i] = pilots[i](w); session.Status() == components.Cleared {
				actions[i] = engine.Continue
			}
		}
		session.Step(actions...)
	}
	return Game{session.Status(), session.Score(), session.Tick(), *tally}, nil
}
