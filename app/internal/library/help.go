package library

import (
	"slices"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/internal/store"
)

// subjectOf returns the key under which the store notes what the present pupil has seen of a setup.
func (l *Library) subjectOf(entry *Entry, setup engine.Setup) store.Subject {
	return store.SubjectOf(&entry.Mode, setup).For(l.Store.PupilFor(entry.ID))
}

// NoteHelp notes that the player has had help with the level or the deal of a setup. Every game of it
// that is played from now on is marked, in any copy of the program.
func (l *Library) NoteHelp(entry *Entry, setup engine.Setup, help store.Help) {
	l.Store.NoteHelp(l.subjectOf(entry, setup), help, l.Now())
}

// NoteHelp marks the game as played with help, and saves it so that a crash cannot wipe the mark.
func (g *Game) NoteHelp(help store.Help) {
	g.library.Store.NoteHelp(g.subject, help, g.library.Now())
	g.Label.Assisted = true
	g.saveNow()
}

// judge brings the game's marks up to date with what the player has seen.
func (g *Game) judge() { g.library.Store.Judge(&g.Label, g.subject) }

// HelpWouldMarkTry reports whether help with a setup would mark a day's try that can still count without any.
func (l *Library) HelpWouldMarkTry(entry *Entry, setup engine.Setup) bool {
	if !entry.Daily {
		return false
	}
	l.Store.Refresh()
	account := l.Store.Account(l.subjectOf(entry, setup))
	return len(account.Help) == 0 && l.IsTryOpen(entry, setup)
}

// IsOwn reports whether a game is one that the player has played.
func (l *Library) IsOwn(game *replay.Game) bool {
	return slices.ContainsFunc(l.Store.Records().History, func(e store.Entry) bool { return e.ID == game.ID })
}
