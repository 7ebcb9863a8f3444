package library

import (
	"slices"

	"puyo64/engine"
	"puyo64/internal/replay"
)

// A game is kept by three rules:
//   - it becomes a save once a person has played it, and not before;
//   - it stays one until it is over, or the player gives it up;
//   - nothing else ends it: not a new game, another copy of the program, or a file that cannot be written.

// autosaveTicks is how far a crash can set back a timed game that deals no pieces.
const autosaveTicks = 2 * engine.TicksPerSecond

// savePoint is how far a game had come when it was last saved.
type savePoint struct {
	tick, presses, score int
	over                 bool
	outdated             bool // something has happened since that must be saved at once
}

var neverSaved = savePoint{tick: -1}

func (g *Game) progress() savePoint {
	s := g.Session
	return savePoint{tick: s.Tick(), presses: len(s.Presses()), score: s.Score(), over: s.Status().Over()}
}

// Touch notes that a person has meant a move. A computer's presses and a pointer that only passes over the
// board do not count.
func (g *Game) Touch() { g.touched = true }

// Replace gives up a save, as soon as a person plays this game.
func (g *Game) Replace(id string) { g.replaces = id }

// SaveSoon has the next Autosave save the game, as when a new piece has been dealt.
func (g *Game) SaveSoon() { g.saved.outdated = true }

// Autosave saves the game if enough has happened since it was last saved.
func (g *Game) Autosave() {
	now := g.progress()
	changed := now.presses != g.saved.presses || now.score != g.saved.score
	due := g.Session.Awaiting() || g.isUnsaved() || now.tick-g.saved.tick >= autosaveTicks
	if g.saved.outdated || changed && due {
		g.Save()
	}
}

// IsBegun reports whether the game has been played, and so is kept.
func (g *Game) IsBegun() bool { return !g.isUnsaved() }

func (g *Game) isUnsaved() bool { return g.saved.tick == neverSaved.tick }

// Save keeps the game to be continued or, if it is over, records it.
func (g *Game) Save() {
	now := g.progress()
	begun := g.touched && (now.presses > 0 || g.Label.Assisted || !g.isUnsaved())
	if g.givenUp || g.saved == now || !begun && !now.over {
		return
	}
	if g.isUnsaved() && g.touched && g.replaces != "" {
		g.library.Store.GiveUp(g.replaces)
	}
	if g.isUnsaved() || now.over {
		g.judge()
	}
	if g.saved.over {
		g.findRivals() // an undo has taken back an ending, which stays in the records
	}
	g.saved = now
	g.Label.Date = g.library.Now()
	game := replay.Of(g.Session, g.Label)
	if now.over {
		g.library.Store.Finish(game)
	} else {
		g.library.Store.Save(game)
	}
}

func (g *Game) saveNow() {
	g.Touch()
	g.SaveSoon()
	g.Save()
}

// Rewind takes a level back to its start. Help that has been seen stays seen. An undo brings back what was there.
func (g *Game) Rewind() {
	if len(g.Session.Presses()) > 0 {
		g.library.Store.NoteRestart(g.subject, g.Label.ID)
	}
	g.Session.Restart()
	if !g.isUnsaved() {
		g.saveNow()
	}
}

// GiveUp ends the game at the player's wish. It goes into the records as it stands.
func (g *Game) GiveUp() {
	g.Save()
	g.givenUp = true
	g.library.Store.GiveUp(g.Label.ID)
}

// SavesOf returns a mode's saved games, the latest first.
func (l *Library) SavesOf(entry *Entry) []replay.Game {
	var saves []replay.Game
	for _, save := range l.Store.Saves() {
		if save.Mode == entry.ID {
			saves = append(saves, save)
		}
	}
	return saves
}

// SaveFor returns the latest save with a setup's rules or level, options and twists, of any seed.
// Practice is passed over, for it was begun from something else.
func (l *Library) SaveFor(entry *Entry, setup engine.Setup) (replay.Game, bool) {
	for _, save := range l.SavesOf(entry) {
		if replay.SameRules(save.Setup, setup) && !save.Practice {
			return save, true
		}
	}
	return replay.Game{}, false
}

// SaveOfSeed returns the save of the very game that a setup deals: the one that counts, if there
// is such a one, or else the latest. A setup without a pool stands for any.
func (l *Library) SaveOfSeed(entry *Entry, setup engine.Setup) (found replay.Game, ok bool) {
	for _, save := range l.SavesOf(entry) {
		samePool := setup.Pool == nil || slices.Equal(save.Setup.Pool, setup.Pool)
		same := replay.SameRules(save.Setup, setup) && save.Setup.Seed == setup.Seed && samePool
		if same && (!ok || found.Practice && !save.Practice) {
			found, ok = save, true
		}
	}
	return found, ok
}
