// Command load plays many matches on a server at a person's pace, with the client that the games use,
// and says how soon presses were passed on.
package main

import (
	"crypto/rand"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/internal/online/network"
	"puyo64/internal/program"
	"puyo64/variants/versus"
)

const help = `Usage: go run ./internal/cmd/load URL [FLAGS]

Plays many matches at once on a server of your own. Start it with a --max-per-address of twice the matches.`

const (
	// frameTime is how often a bot runs its ticks. Real games draw more often, but on their own machines.
	frameTime = 100 * time.Millisecond
	// rampTime is the time over which the matches begin, so that they do not all tick together.
	rampTime = 5 * time.Second
)

// personPace is a quarter of a second between presses, which comes to about two a second with the waits for pairs.
var personPace = bot.Pace{Press: 15, Pair: 75}

var modes = []engine.Mode{versus.Mode()}

func main() { os.Exit(program.Exit("load", run(), os.Stderr)) }

func run() error {
	flags := program.NewFlags()
	matches := flags.Int("matches", 50, "play `N` matches at once")
	duration := flags.Duration("time", 30*time.Second, "play for this `DURATION`, after all have begun")
	err := program.Parse(flags, os.Args[1:], help, os.Stdout)
	if err != nil {
		return err
	}
	address, err := online.ParseAddress(flags.Arg(0))
	if err != nil || flags.NArg() != 1 || *matches < 1 {
		return program.Usagef("give a server's URL, and 1 or more --matches")
	}
	results := make([]result, *matches)
	deadline := time.Now().Add(rampTime + *duration)
	var running sync.WaitGroup
	for i := range results {
		running.Go(func() { results[i] = playRoom(address.Server, deadline) })
		time.Sleep(rampTime / time.Duration(*matches))
	}
	running.Wait()
	network.Wait(2 * time.Second)
	return report(results)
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

func report(results []result) error {
	var delays []time.Duration
	for _, r := range results {
		if r.err != nil {
			return r.err
		}
		delays = append(delays, r.delays...)
	}
	if len(delays) == 0 {
		return fmt.Errorf("no press was passed on: give it more --time")
	}
	slices.Sort(delays)
	percentile := func(p int) time.Duration { return delays[(len(delays)-1)*p/100].Round(10 * time.Microsecond) }
	return program.Printf(os.Stdout,
		"%d matches, %d presses passed on: half within %v, 99%% within %v, all within %v\n",
		len(results), len(delays), percentile(50), percentile(99), percentile(100))
}
