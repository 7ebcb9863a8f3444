package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/internal/online/network"
	"puyo64/internal/program"
	"puyo64/internal/simulate"
)

var playCommand = command{
	name:      "play",
	arguments: "URL --bot NAME",
	summary:   "Seat a bot in a room of a server, or with no room in the URL, against whoever is waiting.",
	prepare: func(flags *pflag.FlagSet) action {
		var v visit
		flags.StringVar(&v.bot, "bot", "normal",
			"the player's `NAME`: a rival such as easy, normal or hard; or at full speed, random, greedy, preview or strong")
		flags.StringVar(&v.name, "name", "", "play under this `NAME` (default the bot's)")
		flags.IntVar(&v.matches, "matches", 1, "play `N` matches")
		flags.StringVar(&v.rulesFile, "rules", "", "if the room is new, play under this rules `FILE`")
		flags.StringArrayVar(&v.with, "with", nil, "if the room is new, "+program.WithUsage)
		flags.StringVar(&v.replays, "replays", "", "keep each match's replay in this `DIR`")
		flags.BoolVar(&v.json, "json", false, "print a JSON object for each match")
		return v.run
	},
}

type visit struct {
	bot, name, rulesFile, replays string
	with                          []string
	matches                       int
	json                          bool
}

// matchReport is the line of one match.
type matchReport struct {
	Result  string `json:"result"`
	Forfeit bool   `json:"forfeit"`
	Rival   string `json:"rival"`
	Room    string `json:"room"`
	Seat    int    `json:"seat"`
	Score   int    `json:"score"`
	Ticks   int    `json:"ticks"`
	Replay  string `json:"replay,omitempty"`
}

func (v *visit) run(env Env, args []string) error {
	bot, err := v.newBot(env, args)
	if err != nil {
		return err
	}
	defer network.Wait(time.Second)
	defer bot.Leave()
	defer bot.Concede()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	began := time.Now()
	var last *online.Match
	for range v.matches {
		bot.AskToPlay()
		last, err = playMatch(ctx, bot, last, began)
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		err = v.report(env, last, bot.Address().Code)
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *visit) newBot(env Env, args []string) (*online.Bot, error) {
	if len(args) != 1 {
		return nil, program.Usagef("give one room's link, such as http://127.0.0.1:6464/r/ABCD")
	}
	address, err := online.ParseAddress(args[0])
	if err != nil {
		return nil, program.Usagef("%.60q: %w", args[0], err)
	}
	if v.matches < 1 {
		return nil, program.Usagef("--matches must be 1 or more")
	}
	i := slices.IndexFunc(env.Modes, func(mode engine.Mode) bool { return mode.PlaysOnline() })
	if i < 0 {
		return nil, errors.New("this program has no mode that plays online")
	}
	plan := simulate.Plan{Mode: env.Modes[i]}
	player, err := plan.PlayerNamed(strings.ToLower(v.bot), simulate.Handicap{})
	if err != nil {
		return nil, program.Usagef("--bot %w", err)
	}
	rules, err := env.readRules(v.rulesFile)
	if err != nil {
		return nil, err
	}
	twists, err := program.Twists(env.Modes, plan.Mode, v.with)
	if err != nil {
		return nil, err
	}
	if twists != nil && address.Code == "" {
		return nil, program.Usagef("strangers play without twists: give a room's link for --with")
	}
	config := online.Config{
		Network: network.Real{},
		Modes:   env.Modes,
		Address: address,
		Name:    cmp.Or(v.name, v.bot+" bot"),
		Secret:  rand.Text(),
		Game:    &online.Game{Mode: plan.Mode.ID, Rules: rules, Twists: twists},
	}
	return online.NewBot(config, func(m *online.Match) engine.Pilot {
		return player(m.Session.Setup().Seed + uint64(m.Seat))
	}), nil
}

// playMatch returns the first match after the last one, once it has ended.
func playMatch(ctx context.Context, bot *online.Bot, last *online.Match, began time.Time) (*online.Match, error) {
	ticker := time.NewTicker(online.Tick)
	defer ticker.Stop()
	for {
		<-ticker.C
		bot.Update(time.Since(began))
		match := bot.Match()
		switch {
		case bot.Connected() && bot.Room().Seat == online.NoSeat:
			return nil, errors.New("both seats are taken")
		case match != last && match.End != nil:
			return match, nil
		case ctx.Err() != nil:
			return nil, errors.New("interrupted")
		case bot.Err() != nil:
			return nil, bot.Err()
		}
	}
}

func (v *visit) report(env Env, match *online.Match, room string) error {
	report := matchReport{
		Result:  match.Outcome().String(),
		Forfeit: match.End.Forfeit,
		Rival:   match.Names[1-match.Seat],
		Room:    room,
		Seat:    match.Seat,
		Score:   match.Session.Worlds()[match.Seat].Progress().Score,
		Ticks:   match.End.Tick,
	}
	if v.replays != "" {
		game, err := match.Replay(time.Now().UTC().Truncate(time.Second))
		if err != nil {
			return err
		}
		report.Replay = filepath.Join(v.replays, game.ID+".json")
		err = writeReplay(report.Replay, game)
		if err != nil {
			return err
		}
	}
	if v.json {
		return json.NewEncoder(env.Out).Encode(report)
	}
	how := ""
	if report.Forfeit {
		how = " by forfeit"
	}
	return env.printf("%s%s against %q, in %s\n", report.Result, how, report.Rival, engine.Clock(report.Ticks))
}
