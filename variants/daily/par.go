package daily

import (
	"puyo64/bot"
	"puyo64/engine"
)

// par returns what the strong bot scores on a day's pairs.
func par(setup engine.Setup, goOn func() bool) (score int, ok bool) {
	session, err := engine.NewSession(Mode(), setup)
	if err != nil {
		return 0, false
	}
	pilot := bot.Bot(bot.Strong).Pilot(bot.Pace{})
	for !session.Status().Over() {
		if session.World().Happened(engine.Dealt) && !goOn() {
			return 0, false
		}
		session.Step(pilot(session.World()))
	}
	return session.Score(), true
}
