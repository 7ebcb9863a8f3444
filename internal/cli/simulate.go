package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/internal/replay"
	"puyo64/internal/simulate"
)

const maxGames = 1_000_000

var simulateCommand = command{
	name:      "simulate",
	arguments: "--mode ID --bot NAME --games N",
	summary:   "Have a bot play many games on all cores, and show how they went.",
	prepare: func(flags *pflag.FlagSet) action {
		var s simulation
		flags.StringVar(&s.mode, "mode", "", "the `ID` of a game that deals pairs (default the first)")
		flags.StringToStringVar(&s.plan.Options, "option", nil, "set one of the mode's options, as `NAME=VALUE`")
		flags.Lookup("option").DefValue = "" // or the help would say "default []"
		flags.StringVar(&s.bot, "bot", "strong",
			"the player's `NAME`: random, greedy, preview or strong; in versus also a rival, such as easy")
		flags.IntVar(&s.plan.Games, "games", 100, "play `N` games")
		flags.Uint64Var(&s.plan.Seed, "seed", 1, "deal the first game by seed `N`, the second by N+1, and so on")
		flags.StringVar(&s.rulesFile, "rules", "", "play under this rules `FILE`")
		flags.StringVar(&s.against, "against", "", "the rival's `NAME` in versus (default \"normal\")")
		flags.StringArrayVar(&s.with, "with", nil, program.WithUsage)
		flags.IntVar(&s.plan.MaxPairs, "max-pairs", 5000, "stop a game after `N` pairs, and count it as unfinished")
		flags.IntVar(&s.handicap.SlipPercent, "slips", 0, "have the bot put this `PERCENT` of its pairs just anywhere")
		flags.BoolVar(&s.handicap.Usual, "usual", false, "have the bot play for many 64s, whatever the mode pays for")
		flags.StringVar(&s.pick, "pick", "best", "`HOW` the bot chooses between rounds: best or random")
		flags.StringVar(&s.replays, "replays", "", "keep each game's replay in this `DIR`")
		flags.BoolVar(&s.json, "json", false, "print one JSON object in place of the table")
		return s.run
	},
}

type simulation struct {
	plan                          simulate.Plan
	mode, bot, against, rulesFile string
	replays, pick                 string
	with                          []string
	handicap                      simulate.Handicap
	json                          bool
}

func (s *simulation) run(env Env, args []string) error {
	err := s.choose(env, args)
	if err != nil {
		return err
	}
	s.plan.Rules, err = env.readRules(s.rulesFile)
	if err != nil {
		return err
	}
	err = env.trySetup(s.plan.Mode, engine.Setup{Options: s.plan.Options, Twists: s.plan.Twists, Text: s.plan.Rules}, s.rulesFile)
	if err != nil {
		return program.InFile(s.rulesFile, err)
	}
	if s.replays != "" {
		s.plan.Keep = s.keepReplay
	}
	progress := func(int) {}
	if isTerminal(env.Err) {
		progress = simulate.ProgressBar(env.Err, s.plan.Games)
	}
	began := time.Now()
	games, err := s.plan.Run(progress)
	if err != nil {
		return err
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

// keepReplay writes a game to a file that is named by its mode and seed.
func (s *simulation) keepReplay(session *engine.Session) error {
	id := fmt.Sprintf("%s-%d", s.plan.Mode.ID, session.Setup().Seed)
	game := replay.Of(session, replay.Label{ID: id, Mode: s.plan.Mode.ID, Date: time.Now().UTC().Truncate(time.Second)})
	return writeReplay(filepath.Join(s.replays, id+".json"), game)
}

func writeReplay(path string, game replay.Game) error {
	data, err := game.Encode()
	if err != nil {
		return err
	}
	err = os.MkdirAll(filepath.Dir(path), 0o755)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// choose puts the mode and the players in the plan.
func (s *simulation) choose(env Env, args []string) error {
	mode, err := simulate.ModeNamed(env.Modes, strings.ToLower(s.mode))
	if err != nil {
		return program.Usagef("--mode %w", err)
	}
	s.plan.Mode = mode
	s.plan.Options, err = mode.FillOptions(s.plan.Options)
	if err != nil {
		return program.Usagef("%w", err)
	}
	s.plan.Twists, err = program.Twists(env.Modes, mode, s.with)
	if err != nil {
		return err
	}
	s.pick = strings.ToLower(s.pick)
	s.plan.PicksAtRandom = s.pick == "random"
	err = s.check(args)
	if err != nil {
		return err
	}
	err = s.addPlayer("--bot", strings.ToLower(s.bot), s.handicap)
	if err != nil || !mode.Duel.Enabled {
		return err
	}
	rival := strings.ToLower(cmp.Or(s.against, "normal"))
	s.plan.NameRival(rival)
	return s.addPlayer("--against", rival, simulate.Handicap{})
}

// check refuses flags that are out of range, or do not go with the mode.
func (s *simulation) check(args []string) error {
	mode := s.plan.Mode
	switch {
	case len(args) > 0:
		return program.Usagef("simulate takes only flags, not %.30q: a rules file follows --rules", args[0])
	case s.plan.Games < 1 || s.plan.Games > maxGames:
		return program.Usagef("--games must be from 1 to %d", maxGames)
	case s.plan.MaxPairs < 1:
		return program.Usagef("--max-pairs must be 1 or more")
	case s.handicap.SlipPercent < 0 || s.handicap.SlipPercent > 100:
		return program.Usagef("--slips must be from 0 to 100")
	case s.pick != "best" && s.pick != "random":
		return program.Usagef("--pick must be best or random, not %.30q", s.pick)
	case s.rulesFile != "" && !mode.TakesRules:
		return program.Usagef("%s takes no --rules", mode.ID)
	case s.against != "" && !mode.Duel.Enabled:
		return program.Usagef("%s has no rival to play --against", mode.ID)
	}
	return nil
}

func (s *simulation) addPlayer(flag, name string, handicap simulate.Handicap) error {
	player, err := s.plan.PlayerNamed(name, handicap)
	if err != nil {
		return program.Usagef("%s in %s %w", flag, s.plan.Mode.ID, err)
	}
	s.plan.Players = append(s.plan.Players, player)
	return nil
}
