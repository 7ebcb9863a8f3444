package daily

import (
	"puyo64/bot"
	"puyo64/engine"
)

// parTickLimit ends the search for par in a variant whose game the bot never finishes.
const parTickLimit = 60 * 60 * engine.TicksPerSecond

// par returns what the strong bot scores on a day's pairs.
func par(session *engine.Session, keepGoing func() bool) (score int, ok bool) {
	pilot := bot.Bot(bot.Strong).Pilot(bot.Pace{})
	for !session.Status().Over() {
		if session.Tick() > parTickLimit || !keepGoing() {
			return 0, false
		}
		session.Step(pilot(session.World()))
	}
	return session.Score(), true
}
