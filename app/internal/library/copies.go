package library

import "puyo64/internal/replay"

// CatchUp looks at what other copies of the program have done with the game. Call it before a key is played.
// If one has played on, it returns the game as that copy left it, which takes the place of this one. If one has
// ended the game, it reports that, and this one goes on as practice.
func (g *Game) CatchUp() (further *Game, hasEnded bool) {
	l := g.library
	if g.givenUp || g.Session.Status().Over() {
		return nil, false
	}
	id, movedOn := g.playedElsewhere()
	if !movedOn {
		if g.Counts() {
			g.judge()
		}
		return nil, false
	}
	further, err := l.Resume(id)
	if err == nil {
		further.Entry = g.Entry
		g.givenUp = true
		return further, false
	}
	g.Label = replay.Label{ID: l.newID(g.Entry), Mode: g.Entry.ID, Assisted: g.Label.Assisted, Practice: true}
	g.Label.Pupil = g.subject.Pupil
	g.Label.Inherited = g.Session.Trace().Feats
	g.saved = neverSaved
	g.touched = false
	g.isTakenOver = true
	return nil, true
}

// playedElsewhere finds the save in which another copy has gone on with this game. A day has one try, so for a
// daily game that is not yet begun, it finds the try that another copy has begun.
func (g *Game) playedElsewhere() (id string, ok bool) {
	l := g.library
	if !g.isUnsaved() {
		return g.Label.ID, l.Store.HasMovedOn(&g.Label)
	}
	if !g.Entry.Daily || g.isTakenOver {
		return "", false
	}
	l.Store.Refresh()
	save, saved := l.SaveOfSeed(g.Entry, g.Session.Setup())
	return save.ID, saved && !save.Practice
}
