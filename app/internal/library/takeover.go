package library

import (
	"puyo64/engine"
	"puyo64/internal/replay"
)

// TakeOver returns a game that goes on from where a replay has been played to. It is practice, for
// the player has seen what comes.
func (l *Library) TakeOver(entry *Entry, session *engine.Session) *Game {
	label := replay.Label{ID: l.newID(entry), Mode: entry.ID, Practice: true}
	label.Inherited = session.Trace().Feats
	game := l.newGame(entry, session, label)
	game.isTakenOver = true
	return game
}

// Scratch is [Library.TakeOver] for a game that is never saved or recorded.
func (l *Library) Scratch(entry *Entry, session *engine.Session) *Game {
	game := l.TakeOver(entry, session)
	game.givenUp = true
	return game
}
