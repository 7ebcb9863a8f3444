package simulate

import (
	"errors"
	"maps"
	"slices"

	"puyo64/bot"
	"puyo64/engine"
)

// Player makes the pilot of one game.
type Player func(seed uint64) engine.Pilot

// Handicap makes a bot play worse than it can.
type Handicap struct {
	SlipPercent int  // of pairs that it puts just anywhere
	Usual       bool // it plays for many targets, whatever the mode pays for
}

var botNames = []string{"random", "greedy", "preview", "strong"}

func botNamed(name string, seed uint64) bot.Bot {
	switch name {
	case "greedy":
		return bot.Greedy
	case "preview":
		return bot.Preview
	case "strong":
		return bot.Strong
	}
	return bot.Random(seed)
}

// PlayerNamed returns a bot, which presses a key in every tick, or one of a duel's computer
// rivals, which keeps its own pace.
func (p *Plan) PlayerNamed(name string, handicap Handicap) (Player, error) {
	if slices.Contains(botNames, name) {
		return func(seed uint64) engine.Pilot {
			return handicap.apply(botNamed(name, seed), seed).Pilot(bot.Pace{})
		}, nil
	}
	rivals := p.rivalNames()
	if !slices.Contains(rivals, name) {
		return nil, notOneOf(name, slices.Concat(botNames, rivals))
	}
	if handicap != (Handicap{}) {
		return nil, errors.New("is a rival with ways of its own, so it takes no --slips or --usual")
	}
	return func(seed uint64) engine.Pilot { return p.rival(name, seed) }, nil
}

func (h Handicap) apply(b bot.Bot, seed uint64) bot.Bot {
	if h.Usual {
		b = b.With(bot.Evaluation{})
	}
	if h.SlipPercent > 0 {
		b = b.Slipping(h.SlipPercent, seed)
	}
	return b
}

// choosesRival reports whether the mode is a duel whose first option can name its rival.
func (p *Plan) choosesRival() bool {
	return p.Mode.Duel.Enabled && p.Mode.Duel.Rival != nil && len(p.Mode.Options) > 0
}

func (p *Plan) rivalNames() []string {
	if !p.choosesRival() {
		return nil
	}
	names := slices.Clone(p.Mode.Options[0].Values)
	return slices.DeleteFunc(names, func(name string) bool { return p.rival(name, 0) == nil })
}

func (p *Plan) rival(name string, seed uint64) engine.Pilot {
	return p.Mode.Duel.Rival(engine.Setup{Seed: seed, Options: p.optionsAgainst(name)})
}

func (p *Plan) optionsAgainst(rival string) map[string]string {
	options := map[string]string{}
	maps.Copy(options, p.Options)
	options[p.Mode.Options[0].Name] = rival
	return options
}

// NameRival makes the games' options say who the second player is, for their replays. A bot that
// is none of the mode's rivals takes the place of a person.
func (p *Plan) NameRival(name string) {
	if !p.choosesRival() {
		return
	}
	for _, value := range p.Mode.Options[0].Values {
		standsIn := slices.Contains(botNames, name) && p.rival(value, 0) == nil
		if value == name || standsIn {
			p.Options = p.optionsAgainst(value)
		}
	}
}
