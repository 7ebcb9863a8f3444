package puzzle

import (
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/view"
)

// begin starts a level and runs it until the first pair is in play.
func begin(t *testing.T, level string) *engine.Session {
	t.Helper()
	session := enginetest.Start(t, Mode(), engine.Setup{Text: level})
	session.Play(engine.None)
	return session
}

// play makes moves with the keys that a player has.
func play(session *engine.Session, moves ...systems.Placement) {
	for _, move := range moves {
		if move.Flipped {
			session.Play(engine.Flip)
		}
		for _, action := range classic.Point(session.World(), view.Cell(move.Column+1, 0), true) {
			session.Play(action)
		}
	}
}

func see(session *engine.Session) view.Board { return enginetest.Look(Mode(), session.World()) }
