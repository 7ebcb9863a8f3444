package versus

import (
	"slices"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/view"
)

const (
	rivalOption  = "rival"
	person       = "human"
	defaultRival = "easy"
)

// rung is one of the computer's players: who it is, and how well and how fast it plays.
type rung struct {
	id          string // the option's value, which keys the records
	name        string
	crest       view.Crest
	hue         view.Hue
	bot         bot.Bot
	pace        bot.Pace
	slipPercent int    // of pairs that it puts just anywhere
	about       string // for the menu
}

func (r rung) face() view.Face { return view.Face{Crest: r.crest, Hue: r.hue} }

// ladder lists the rivals from the weakest up. Each wins about three matches in four from the one below.
var ladder = []rung{
	{
		id: "pip", name: "Pip", crest: view.Sprout, hue: view.Yellow, about: "Still learning, and often drops anywhere.",
		bot: bot.Greedy, pace: bot.Pace{Press: 24, Pair: 216}, slipPercent: 28,
	},
	{
		id: "easy", name: "Bun", crest: view.LongEars, hue: view.Pink, about: "Slow, with a slip in every five pairs.",
		bot: bot.Greedy, pace: bot.Pace{Press: 20, Pair: 200}, slipPercent: 20,
	},
	{
		id: "moss", name: "Moss", crest: view.Toadstool, hue: view.Green, about: "In no hurry, and slips less.",
		bot: bot.Greedy, pace: bot.Pace{Press: 18, Pair: 198}, slipPercent: 13,
	},
	{
		id: "juno", name: "Juno", crest: view.Bow, hue: view.Cyan, about: "Keeps a tidy board.",
		bot: bot.Greedy, pace: bot.Pace{Press: 16, Pair: 176}, slipPercent: 9,
	},
	{
		id: "normal", name: "Otto", crest: view.Glasses, hue: view.Orange, about: "Steady, and seldom slips.",
		bot: bot.Greedy, pace: bot.Pace{Press: 14, Pair: 150}, slipPercent: 5,
	},
	{
		id: "rook", name: "Rook", crest: view.Battlements, hue: view.Grey, about: "Quick, but never looks ahead.",
		bot: bot.Greedy, pace: bot.Pace{Press: 12, Pair: 144}, slipPercent: 2,
	},
	{
		id: "wren", name: "Wren", crest: view.Plume, hue: view.Blue, about: "Plans for the next pair.",
		bot: bot.Preview, pace: bot.Pace{Press: 12, Pair: 132}, slipPercent: 4,
	},
	{
		id: "vega", name: "Vega", crest: view.Antenna, hue: view.Purple, about: "Plans, and wastes no time.",
		bot: bot.Preview, pace: bot.Pace{Press: 9, Pair: 117}, slipPercent: 1,
	},
	{
		id: "hard", name: "Rex", crest: view.Crown, hue: view.Red, about: "Fast, looks ahead, and never slips.",
		bot: bot.Preview, pace: bot.Pace{Press: 10, Pair: 100}, slipPercent: 0,
	},
}

// rungOf returns a rival's index in the ladder, or -1 for a person.
func rungOf(id string) int {
	return slices.IndexFunc(ladder, func(r rung) bool { return r.id == id })
}

// rivalChoice offers the ladder and a person. Its values begin at the default.
func rivalChoice() engine.Option {
	option := engine.Option{
		Name:    rivalOption,
		Label:   "Rival",
		Names:   map[string]string{person: "Two players"},
		Details: map[string]string{person: "Two people at one keyboard, or with a pad each."},
	}
	var ids []string
	for _, r := range ladder {
		ids = append(ids, r.id)
		option.Names[r.id] = r.name
		option.Details[r.id] = r.about
		option.Ladder = append(option.Ladder, engine.Rung{Value: r.id, Face: r.face()})
	}
	first := rungOf(defaultRival)
	option.Values = slices.Concat(ids[first:], []string{person}, ids[:first])
	return option
}

func rival(setup engine.Setup) engine.Pilot {
	i := rungOf(setup.Options[rivalOption])
	if i < 0 {
		return nil
	}
	r := ladder[i]
	player := r.bot
	if setup.Options[scoringOption] != byWaves {
		player = player.With(bot.Evaluation{}) // the records hold wins against just this play
	}
	return player.Slipping(r.slipPercent, setup.Seed).Pilot(r.pace)
}
