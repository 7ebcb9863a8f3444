package versus

import (
	"slices"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/lang"
)

const (
	rivalOption  = "rival"
	person       = "human"
	defaultRival = "easy"
)

// rung is one of the computer's players: how well and how fast it plays.
type rung struct {
	id          string // the option's value, which keys the records
	bot         bot.Bot
	pace        bot.Pace
	slipPercent int    // of pairs that it puts just anywhere
	about       string // for the menu
}

// ladder lists the rivals from the weakest up. Each wins about three matches in four from the one below.
var ladder = []rung{
	{"pip", bot.Greedy, bot.Pace{Press: 24, Pair: 216}, 28, "Rung 1 of 9. Pip is learning, and often drops anywhere."},
	{"easy", bot.Greedy, bot.Pace{Press: 20, Pair: 200}, 20, "Rung 2 of 9. Slow, with a slip in every five pairs."},
	{"moss", bot.Greedy, bot.Pace{Press: 18, Pair: 198}, 13, "Rung 3 of 9. Moss is in no hurry, and slips less."},
	{"juno", bot.Greedy, bot.Pace{Press: 16, Pair: 176}, 9, "Rung 4 of 9. Juno keeps a tidy board."},
	{"normal", bot.Greedy, bot.Pace{Press: 14, Pair: 150}, 5, "Rung 5 of 9. Steady, and seldom slips."},
	{"rook", bot.Greedy, bot.Pace{Press: 12, Pair: 144}, 2, "Rung 6 of 9. Rook is quick, but never looks ahead."},
	{"wren", bot.Preview, bot.Pace{Press: 12, Pair: 132}, 4, "Rung 7 of 9. Wren plans for the next pair."},
	{"vega", bot.Preview, bot.Pace{Press: 9, Pair: 117}, 1, "Rung 8 of 9. Vega plans, and wastes no time."},
	{"hard", bot.Preview, bot.Pace{Press: 10, Pair: 100}, 0, "Rung 9 of 9. Fast, looks ahead, and never slips."},
}

// rivalNames are those that head a board. The other rivals go by their level.
var rivalNames = map[string]string{
	"pip": lang.Mark("Pip"), "moss": lang.Mark("Moss"), "juno": lang.Mark("Juno"),
	"rook": lang.Mark("Rook"), "wren": lang.Mark("Wren"), "vega": lang.Mark("Vega"),
}

// rungOf returns a rival's index in the ladder, or -1 for a person.
func rungOf(id string) int {
	return slices.IndexFunc(ladder, func(r rung) bool { return r.id == id })
}

// rivalChoice offers the ladder and then a person, as a ring that begins at the default.
func rivalChoice() engine.Option {
	details := map[string]string{person: "Two people at one keyboard, or with a pad each."}
	var ids []string
	for _, r := range ladder {
		ids = append(ids, r.id)
		details[r.id] = r.about
	}
	first := rungOf(defaultRival)
	values := slices.Concat(ids[first:], []string{person}, ids[:first])
	return engine.Option{Name: rivalOption, Label: "Rival", Values: values, Details: details}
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
