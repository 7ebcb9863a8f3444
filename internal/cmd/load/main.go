// Command load plays many matches on a server, and says how soon presses were passed on.
package main

import (
	"os"
	"time"

	"puyo64/internal/loadtest"
	"puyo64/internal/online"
	"puyo64/internal/program"
)

const help = `Usage: go run ./internal/cmd/load URL [FLAGS]

Plays many matches at once on a server of your own. Start it with a --max-per-address of twice the matches.`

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
	delays, err := loadtest.PlayMatches(address.Server, *matches, *duration)
	if err != nil {
		return err
	}
	return program.Printf(os.Stdout, "presses passed on in %d matches: %v\n", *matches, delays)
}
