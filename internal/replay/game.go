// Package replay is the one stored form of a game: its mode, setup and presses. A replay and
// a saved game are the same file, and differ only in whether the game is over.
package replay

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"sort"
	"time"

	"puyo64/components"
	"puyo64/engine"
)

// Label is what is known of a game that play does not show.
type Label struct {
	ID       string
	Mode     string
	Date     time.Time // when it was last played
	Assisted bool      // by a hint, an undo, or other help with its level or deal
	Practice bool      // it does not count
	Player   string    // who played it, if it came from a link or a board that names them
	Pupil    string    // the ID of who played it, on a machine that several share; empty for the first of them
	Players  [2]string // the names in an online match
	Seat     int       // which of those players keeps this copy
	// Verdict is how an online match went for that player, if the server ended it before play did,
	// as by a forfeit. Otherwise it is Playing.
	Verdict components.Status
	// Inherited is what had been done in the game before it was taken over from a replay.
	Inherited engine.Feats
}

// Game is a game as far as it has been played, and where that led.
type Game struct {
	Label
	Setup   engine.Setup
	Presses []engine.Press
	Ticks   int

	Status components.Status
	Score  int
	Result engine.Result
	Trace  engine.Trace
	Target int // the value that Trace.Vanished counts; 0 if none, or if the file does not say
	Digest uint64
}

// Of returns the stored form of a session. It shares nothing that later play changes.
func Of(s *engine.Session, label Label) Game {
	return Game{
		Label:   label,
		Setup:   s.Setup(),
		Presses: s.Presses(),
		Ticks:   s.Tick(),
		Status:  s.Status(),
		Score:   s.Score(),
		Result:  s.ResultOf(label.Seat),
		Trace:   s.Trace(),
		Target:  s.Target(),
		Digest:  s.Digest(),
	}
}

// Finished reports whether the game has ended, in play or by a server's verdict.
func (g *Game) Finished() bool { return g.Status.Over() || g.Verdict.Over() }

// Includes reports whether g is another game played on, or the very same play. Nothing is lost
// if the other is then dropped.
func (g *Game) Includes(other *Game) bool {
	sameStart := g.Mode == other.Mode && SameDeal(g.Setup, other.Setup)
	if !sameStart || other.Ticks > g.Ticks || other.Assisted && !g.Assisted {
		return false
	}
	byThen := sort.Search(len(g.Presses), func(i int) bool { return g.Presses[i].Tick > other.Ticks })
	return slices.Equal(g.Presses[:byThen], other.Presses)
}

// SameRules reports whether two setups of a mode have the same rules or level, options and twists.
func SameRules(a, b engine.Setup) bool {
	return a.Text == b.Text && maps.Equal(a.Options, b.Options) && slices.Equal(a.Twists, b.Twists)
}

// SameDeal reports whether two sessions of a mode began as the very same game.
func SameDeal(a, b engine.Setup) bool {
	return SameRules(a, b) && a.Seed == b.Seed && slices.Equal(a.Pool, b.Pool)
}

// Signature tells apart the plays of one game. It is part of a stored replay's name, so it cannot change.
func (g *Game) Signature() uint32 {
	return crc32.ChecksumIEEE(fmt.Append(nil, formatPresses(g.Presses), g.Ticks, g.Assisted))
}
