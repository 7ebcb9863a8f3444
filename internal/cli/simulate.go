package cli

import (
	"cmp"
	"encoding/json"
	"os"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"puyo64/internal/program"
	"puyo64/internal/simulate"
)

const maxGames = 1_000_000

var simulateCommand = command{
	name:      "simulate",
	arguments: "--mode ID --bot NAME --games N",
	summary:   "Have a bot play many games on all cores, and show how they went.",
	prepare: func(flags *pflag.FlagSet) action {
		var s simulation
		flags.StringVar(&s.mode, "mode", "classic", "the game's `ID`: classic, endless, zen, sprint, daily or versus")
		flags.StringVar(&s.bot, "bot", "strong", "the player's `NAME`: random, greedy, preview or strong; in versus also easy, normal or hard")
		flags.IntVar(&s.plan.Games, "games", 100, "play `N` games")
		flags.Uint64Var(&s.plan.Seed, "seed", 1, "deal the first game by seed `N`, the second by N+1, and so on")
		flags.StringVar(&s.rulesFile, "rules", "", "play classic under this rules `FILE`")
		flags.StringVar(&s.against, "against", "", "the rival's `NAME` in versus (default \"normal\")")
		flags.IntVar(&s.plan.MaxPairs, "max-pairs", 5000, "stop a game after `N` pairs, and count it as unfinished")
		flags.BoolVar(&s.json, "json", false, "print one JSON object in place of the table")
		return s.run
	},
}

type simulation struct {
	plan                          simulate.Plan
	mode, bot, against, rulesFile string
	json                          bool
}

func (s *simulation) run(streams Streams, args []string) error {
	if err := s.choose(args); err != nil {
		return err
	}
	if s.rulesFile != "" {
		data, err := streams.read(s.rulesFile)
		if err != nil {
			return err
		}
		s.plan.Rules = string(data)
	}
	progress := func(int) {}
	if file, ok := streams.Err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		progress = simulate.ProgressBar(file, s.plan.Games)
	}
	began := time.Now()
	games, err := s.plan.Run(progress)
	if err != nil {
		return program.InFile(s.rulesFile, err)
	}
	summary := simulate.Summarise(games, time.Since(began))
	if s.json {
		return json.NewEncoder(streams.Out).Encode(summary)
	}
	return summary.WriteTable(streams.Out)
}

// choose puts the mode and the players in the plan, and refuses flags that do not go together.
func (s *simulation) choose(args []string) (err error) {
	if s.plan.Mode, err = simulate.ModeNamed(strings.ToLower(s.mode)); err != nil {
		return program.Usagef("--mode %w", err)
	}
	switch duel := s.plan.Mode.Duel != nil; {
	case len(args) > 0:
		return program.Usagef("simulate takes only flags, not %.30q: a rules file follows --rules", args[0])
	case s.plan.Games < 1 || s.plan.Games > maxGames:
		return program.Usagef("--games must be from 1 to %d", maxGames)
	case s.plan.MaxPairs < 1:
		return program.Usagef("--max-pairs must be 1 or more")
	case s.rulesFile != "" && !s.plan.Mode.TakesRules:
		return program.Usagef("%s takes no --rules", s.mode)
	case s.against != "" && !duel:
		return program.Usagef("%s has no rival to play --against", s.mode)
	}
	if err := s.seat("--bot", s.bot); err != nil || s.plan.Mode.Duel == nil {
		return err
	}
	return s.seat("--against", cmp.Or(s.against, "normal"))
}

func (s *simulation) seat(flag, name string) error {
	player, err := simulate.PlayerNamed(s.plan.Mode, strings.ToLower(name))
	if err != nil {
		return program.Usagef("%s in %s %w", flag, s.mode, err)
	}
	s.plan.Players = append(s.plan.Players, player)
	return nil
}
