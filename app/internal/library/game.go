package library

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"puyo64/engine"
	"puyo64/internal/pool"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/lang"
)

// Game is a game in play, and what is kept of it.
type Game struct {
	Entry   *Entry
	Session *engine.Session
	Label   replay.Label

	library     *Library
	saved       savePoint
	touched     bool   // a person has played it
	givenUp     bool   // it is in the records as it stands, or another game has taken its place
	replaces    string // the ID of a save that the player gives up by playing this game
	isTakenOver bool   // it goes on from another game
	subject     store.Subject
	table       store.Table
	rivals      store.Tops // the games to beat, with help and without
}

// seedLimit keeps a seed short enough to read off the screen and type.
const seedLimit = 1_000_000_000

// Start begins a game with a fresh seed or, in a daily mode, with today's. Its pool is all
// that the mode now has in stock.
func (l *Library) Start(entry *Entry, setup engine.Setup) (*Game, error) {
	setup.Pool = nil
	switch {
	case entry.Daily:
		setup.Seed = l.Today().Seed()
	case l.Seed != nil:
		setup.Seed = *l.Seed
	default:
		setup.Seed = rand.Uint64N(seedLimit)
	}
	return l.StartSeeded(entry, setup)
}

// StartSeeded begins a game with the setup's own seed. It ends no saved game.
func (l *Library) StartSeeded(entry *Entry, setup engine.Setup) (*Game, error) {
	session, err := engine.NewSession(entry.Mode, setup)
	if err != nil {
		return nil, err
	}
	label := replay.Label{ID: l.newID(entry), Mode: entry.ID, Practice: l.isPractice(entry, setup)}
	return l.newGame(entry, session, label), nil
}

func (l *Library) newID(entry *Entry) string {
	return fmt.Sprintf("%s-%s-%06x", l.Now().UTC().Format("20060102-150405"), entry.ID, rand.Uint32N(1<<24))
}

// ErrOtherRules is for a save that is whole, but does not play here as it did where it was made.
var ErrOtherRules = lang.Errorf("That game was saved under other rules, so it cannot go on here. It is left as it is.")

// Resume returns a saved game, as far as any copy of the program has played it.
func (l *Library) Resume(id string) (*Game, error) {
	save, ok := l.Store.Continue(id)
	if !ok {
		return nil, lang.Errorf("That game has since been ended in another window or terminal")
	}
	entry := l.entryOfSave(save)
	session, err := l.PlayAgain(&save)
	unknown, lacksTwist := errors.AsType[*engine.UnknownTwistError](err)
	if lacksTwist {
		return nil, lang.Errorf("%v. %w", unknown, ErrOtherRules)
	}
	if err != nil {
		return nil, ErrOtherRules
	}
	game := l.newGame(entry, session, save.Label)
	game.saved = game.progress()
	game.touched = true
	return game, nil
}

// PlayAgain is [replay.Game.Play] for a game of one of the modes, in the player's share of the processor.
func (l *Library) PlayAgain(game *replay.Game) (*engine.Session, error) {
	return pool.InTurns(l.Searches, func(keepGoing func() bool) (*engine.Session, error) {
		return game.PlayWhile(l.Find(game.Mode).Mode, keepGoing)
	})
}

func (l *Library) newGame(entry *Entry, session *engine.Session, label replay.Label) *Game {
	game := &Game{Entry: entry, Session: session, Label: label, library: l, saved: neverSaved}
	game.table = store.TableFor(&entry.Mode, session.Setup())
	game.Label.Pupil = l.Store.PupilFor(entry.ID)
	game.subject = l.subjectOf(entry, session.Setup())
	game.judge()
	game.findRivals()
	return game
}

// findRivals notes the best games so far. This game's own save does not count, but an earlier ending of it
// does.
func (g *Game) findRivals() {
	records := g.library.Store.Records()
	g.rivals = store.TopsOf(slices.DeleteFunc(slices.Clone(records.Best), func(e store.Entry) bool {
		return e.Mode != g.Entry.ID || e.ID == g.Label.ID && !e.Finished()
	}))
}

// Best returns the game to beat, whose Rank is nil if there is none. A level has one best, however it was
// reached. Otherwise a game without help only has to beat other games without help.
func (g *Game) Best() store.Entry {
	if g.Entry.Levels == nil && !g.Label.Assisted {
		return g.rivals[g.table]
	}
	best, _ := g.rivals.Overall(g.table)
	return best
}

// BeatsBest reports whether a result of this game is better than [Game.Best].
func (g *Game) BeatsBest(result engine.Result) bool {
	return result.Rank != nil && !g.Label.Practice && slices.Compare(result.Rank, g.Best().Rank) > 0
}
