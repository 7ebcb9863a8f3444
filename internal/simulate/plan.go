// Package simulate has bots play many games through the real systems, on all cores.
package simulate

import (
	"fmt"
	"slices"
	"strings"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/variants/classic"
	"puyo64/variants/daily"
	"puyo64/variants/endless"
	"puyo64/variants/sprint"
	"puyo64/variants/versus"
	"puyo64/variants/zen"
)

// Plan is a set of games. Game i, from 0, is dealt by Seed + i, whichever core plays it.
type Plan struct {
	Mode     engine.Mode
	Rules    string   // the text of a rules file
	Players  []Player // one for each world
	Games    int
	Seed     uint64
	MaxPairs int // a game that lasts this long is stopped, and counted as unfinished
}

// Player makes the pilot of one game.
type Player func(seed uint64) engine.Pilot

// ModeNamed returns a mode that the bots can play.
func ModeNamed(id string) (engine.Mode, error) {
	var ids []string
	for _, mode := range []engine.Mode{classic.Mode(), endless.Mode(), zen.Mode(), sprint.Mode(), daily.Mode(), versus.Mode()} {
		if mode.ID == id {
			return mode, nil
		}
		ids = append(ids, mode.ID)
	}
	return engine.Mode{}, notOneOf(id, ids)
}

// PlayerNamed returns a bot, which presses a key in every tick, or one of a duel's computer
// levels, which keeps its own pace.
func PlayerNamed(mode engine.Mode, name string) (Player, error) {
	searchers := map[string]bot.Bot{"greedy": bot.Greedy, "preview": bot.Preview, "strong": bot.Strong}
	if b, ok := searchers[name]; ok {
		return func(uint64) engine.Pilot { return b.Pilot(bot.Pace{}) }, nil
	}
	if name == "random" {
		return func(seed uint64) engine.Pilot { return bot.Random(seed).Pilot(bot.Pace{}) }, nil
	}
	names := []string{"random", "greedy", "preview", "strong"}
	if mode.Duel != nil {
		option := mode.Options[0]
		level := func(value string, seed uint64) engine.Pilot {
			return mode.Duel.Rival(engine.Setup{Seed: seed, Options: map[string]string{option.Name: value}})
		}
		names = append(names, slices.DeleteFunc(slices.Clone(option.Values), func(v string) bool { return level(v, 0) == nil })...)
		if slices.Contains(names, name) {
			return func(seed uint64) engine.Pilot { return level(name, seed) }, nil
		}
	}
	return nil, notOneOf(name, names)
}

func notOneOf(name string, names []string) error {
	return fmt.Errorf("must be one of %s, not %.30q", strings.Join(names, ", "), name)
}
