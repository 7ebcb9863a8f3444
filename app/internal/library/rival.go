package library

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/replay"
)

// Rival is the sender of a challenge, as a game to keep pace with.
type Rival struct {
	Name   string
	Game   replay.Game
	Scores []int // at each point of their game, as pointOf counts
}

// Rival returns the sender of the challenge that this game is, or nil.
func (g *Game) Rival() *Rival {
	rival := g.Entry.Rival
	if rival == nil || !replay.SameDeal(rival.Game.Setup, g.Session.Setup()) {
		return nil
	}
	return rival
}

func newRival(mode engine.Mode, challenge links.Content, keepGoing func() bool) *Rival {
	rival := &Rival{Name: challenge.Name, Game: challenge.Games[0]}
	session, _ := engine.NewSession(mode, rival.Game.Setup) // The challenge has been played once already.
	for tick := range rival.Game.Ticks + 1 {
		if tick%replay.Stride == 0 && !keepGoing() {
			break
		}
		session.PlayTo(tick, rival.Game.Presses)
		point := pointOf(session)
		for len(rival.Scores) <= point {
			rival.Scores = append(rival.Scores, session.Score())
		}
		rival.Scores[point] = session.Score()
	}
	return rival
}

// pointOf says how far a game has come: in pairs where there are pairs, so that thinking costs nothing, and otherwise
// in seconds.
func pointOf(session *engine.Session) int {
	if session.World().Has(components.Tally) {
		return engine.The(session.World(), components.Tally).Landed
	}
	return session.Tick() / engine.TicksPerSecond
}

// Beside returns the rival's score when they had come as far as a session has, and that point among
// all of their game's.
func (r *Rival) Beside(session *engine.Session) (score, point, points int) {
	points = len(r.Scores) - 1
	point = min(pointOf(session), points)
	return r.Scores[point], point, points
}
