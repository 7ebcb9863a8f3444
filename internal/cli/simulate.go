package cli

import (
	"cmp"
	"encoding/json"
	"io"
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
		flags.StringVar(&s.bot, "bot", "strong",
			"the player's `NAME`: random, greedy, preview or strong; in versus also easy, normal or hard")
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

func (s *simulation) run(env Env, args []string) error {
	err := s.choose(args)
	if err != nil {
		return err
	}
	s.plan.Rules, err = env.readRules(s.rulesFile)
	if err != nil {
		return err
	}
	progress := func(int) {}
	if isTerminal(env.Err) {
		progress = simulate.ProgressBar(env.Err, s.plan.Games)
	}
	began := time.Now()
	games, err := s.plan.Run(progress)
	if err != nil {
		return program.InFile(s.rulesFile, err)
	}
	summary := simulate.Summarise(games, time.Since(began))
	if s.json {
		return json.NewEncoder(env.Out).Encode(summary)
	}
	var table strings.Builder
	err = summary.WriteTable(&table)
	if err != nil {
		return err
	}
	return env.printf("%s", &table)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// choose puts the mode and the players in the plan, and refuses flags that do not go together.
func (s *simulation) choose(args []string) error {
	mode, err := simulate.ModeNamed(strings.ToLower(s.mode))
	if err != nil {
		return program.Usagef("--mode %w", err)
	}
	s.plan.Mode = mode
	duel := mode.Duel != nil
	switch {
	case len(args) > 0:
		return program.Usagef("simulate takes only flags, not %.30q: a rules file follows --rules", args[0])
	case s.plan.Games < 1 || s.plan.Games > maxGames:
		return program.Usagef("--games must be from 1 to %d", maxGames)
	case s.plan.MaxPairs < 1:
		return program.Usagef("--max-pairs must be 1 or more")
	case s.rulesFile != "" && !mode.TakesRules:
		return program.Usagef("%s takes no --rules", s.mode)
	case s.against != "" && !duel:
		return program.Usagef("%s has no rival to play --against", s.mode)
	}
	err = s.addPlayer("--bot", s.bot)
	if err != nil || !duel {
		return err
	}
	return s.addPlayer("--against", cmp.Or(s.against, "normal"))
}

func (s *simulation) addPlayer(flag, name string) error {
	player, err := simulate.PlayerNamed(s.plan.Mode, strings.ToLower(name))
	if err != nil {
		return program.Usagef("%s in %s %w", flag, s.mode, err)
	}
	s.plan.Players = append(s.plan.Players, player)
	return nil
}
