package versus

import (
	"puyo64/bot"
	"puyo64/engine"
)

const (
	rivalOption = "rival"
	person      = "human"
)

// level is how well and how fast the computer plays.
type level struct {
	bot         bot.Bot
	pace        bot.Pace
	slipPercent int // of pairs that it puts just anywhere
}

var levels = map[string]level{
	"easy":   {bot.Greedy, bot.Pace{Press: 20, Pair: 200}, 20},
	"normal": {bot.Greedy, bot.Pace{Press: 14, Pair: 150}, 5},
	"hard":   {bot.Preview, bot.Pace{Press: 10, Pair: 100}, 0},
}

func rival(setup engine.Setup) engine.Pilot {
	l, ok := levels[setup.Options[rivalOption]]
	if !ok {
		return nil
	}
	return l.bot.Slipping(l.slipPercent, setup.Seed).Pilot(l.pace)
}
