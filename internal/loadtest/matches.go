// Package loadtest plays matches on a server at a person's pace, with the client that the games use, and times how
// soon presses are passed on.
package loadtest

import (
	"crypto/rand"
	"fmt"
	"slices"
	"sync"
	"time"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/internal/online/network"
	"puyo64/variants/versus"
)

const (
	// frameTime is how often a bot runs its ticks. Real games draw more often, but on their own machines.
	frameTime = 100 * time.Millisecond
	// rampTime is the time over which the matches begin, so that they do not all tick together.
	rampTime = 5 * time.Second
)

// personPace is a quarter of a second between presses, which comes to about two a second with the waits for pairs.
var personPace = bot.Pace{Press: 15, Pair: 75}

var modes = []engine.Mode{versus.Mode()}

// PlayMatches plays so many matches at once, for a time after all have begun, and returns the delay of each press.
func PlayMatches(server string, matches int, duration time.Duration) (Delays, error) {
	results := make([]result, matches)
	deadline := time.Now().Add(rampTime + duration)
	var running sync.WaitGroup
	for i := range results {
		running.Go(func() { results[i] = playRoom(server, deadline) })
		time.Sleep(rampTime / time.Duration(matches))
	}
	time.Sleep(time.Until(deadline))
	running.Wait()
	network.Wait(2 * time.Second)
	var delays Delays
	for _, r := range results {
		if r.err != nil {
			return nil, r.err
		}
		delays = append(delays, r.delays...)
	}
	return delays, nil
}

// Delays are how long each of many things took.
type Delays []time.Duration

func (d Delays) String() string {
	if len(d) == 0 {
		return "none"
	}
	sorted := slices.Sorted(slices.Values(d))
	percentile := func(p int) time.Duration { return sorted[(len(d)-1)*p/100].Round(10 * time.Microsecond) }
	return fmt.Sprintf("%d, half within %v, 99%% within %v, all within %v",
		len(d), percentile(50), percentile(99), percentile(100))
}

// result is what happened in one room.
type result struct {
	delays []time.Duration
	err    error
}

// playRoom has two bots play one match after another until the deadline.
func playRoom(server string, deadline time.Time) result {
	watch := &stopwatch{sentAt: map[string]time.Time{}}
	address := online.Address{Server: server, Code: rand.Text()[:12]}
	maker := newBot(watch, address, &online.Game{Mode: modes[0].ID})
	bots := [2]*online.Bot{maker, newBot(watch, address, nil)}
	defer bots[0].Leave()
	defer bots[1].Leave()
	defer bots[0].Concede()
	began := time.Now()
	for time.Now().Before(deadline) {
		for _, b := range bots {
			b.Update(time.Since(began))
			if b.Err() != nil {
				return result{err: b.Err()}
			}
			if !b.WillPlay() {
				b.AskToPlay()
			}
		}
		time.Sleep(frameTime)
	}
	return result{delays: watch.taken()}
}

func newBot(watch online.Network, address online.Address, game *online.Game) *online.Bot {
	config := online.Config{
		Network: watch, Modes: modes, Address: address, Game: game, Name: "load", Secret: rand.Text(),
	}
	return online.NewBot(config, func(m *online.Match) engine.Pilot {
		return bot.Bot(bot.Greedy).Slipping(5, m.Session.Setup().Seed+uint64(m.Seat)).Pilot(personPace)
	})
}
