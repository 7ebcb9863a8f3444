package recipes

import (
	"puyo64/engine"
	"puyo64/twists"
	"puyo64/variants/endless"
	"puyo64/variants/versus"
)

// Modes returns Endless and Versus with coins and bombs, and with two twists to choose from.
func Modes() []engine.Mode {
	mine := endless.Mode().With(Coins(), twists.Bomb()).Offering(Join(), Floor())
	mine.ID, mine.Name = "mine", "Gold Mine"

	rush := versus.Mode().With(Coins(), twists.Bomb()).Offering(Join(), Floor())
	rush.ID, rush.Name = "rush", "Gold Rush"
	rush.Duel.Online.ModeID = rush.ID // it may be played online
	return []engine.Mode{mine, rush}
}
