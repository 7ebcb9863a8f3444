package sweep

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
)

const (
	// sweptWorth is less than a swept block's share of the points, for the board's evaluation
	// rewards its going too.
	sweptWorth = 200
	// topStreakWorth is about what a player loses while building the top streak up again.
	topStreakWorth = bot.TargetWorth * 5 / 2
	// A streak with safePairs left is in no danger. With lastChance left, all its chances are in sight.
	safePairs  = 7
	lastChance = 4
)

// Objective has the bots play for this board's points: 64s, what they sweep, and the streak.
func Objective(w *engine.World) bot.Evaluation {
	run := engine.The(w, streak)
	left := run.until - engine.The(w, components.Tally).Landed
	atStake := streakAtStake(run.length, left)
	earn := func(drop bot.Drop) int {
		earned := drop.Vanished*bot.TargetWorth + drop.Swept*sweptWorth
		savesStreak := drop.Vanished > 0 && drop.TargetsBefore == 0 && drop.PairsBefore < left
		if savesStreak {
			earned += atStake
		}
		return earned
	}
	return bot.Evaluation{Earn: earn}
}

// streakAtStake returns the worth of saving a streak that lapses after so many more pairs.
func streakAtStake(length, left int) int {
	worth := topStreakWorth * min(length, topStreak) / topStreak
	danger := safePairs - min(max(left, lastChance), safePairs)
	return worth * danger / (safePairs - lastChance)
}
