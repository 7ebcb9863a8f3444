package library

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/lang"
)

// Game is a game in play, and what is kept of it.
type Game struct {
	Entry   *Entry
	Session *engine.Session
	Label   replay.Label

	library *Library
	saved   savePoint
	table   store.Table
	tops    store.Tops // as they were before this game
}

// seedLimit keeps a seed short enough to read off the screen and type.
const seedLimit = 1_000_000_000

// Start begins a game with a fresh seed.
func (l *Library) Start(entry *Entry, setup engine.Setup) (*Game, error) {
	switch {
	case l.Seed != nil:
		setup.Seed = *l.Seed
	case entry.Daily:
		setup.Seed = dateSeed(l.Now())
	default:
		setup.Seed = rand.Uint64N(seedLimit)
	}
	return l.StartSeeded(entry, setup)
}

// StartSeeded begins a game with the setup's own seed.
func (l *Library) StartSeeded(entry *Entry, setup engine.Setup) (*Game, error) {
	session, err := engine.NewSession(entry.Mode, setup)
	if err != nil {
		return nil, err
	}
	label := replay.Label{
		ID:       fmt.Sprintf("%s-%s-%06x", l.Now().UTC().Format("20060102-150405"), entry.ID, rand.Uint32N(1<<24)),
		Mode:     entry.ID,
		Practice: l.isPractice(entry, setup),
	}
	return l.newGame(entry, session, label), nil
}

// ErrSetAside is for a save that does not play as it was recorded. The store gives the notice.
var ErrSetAside = lang.Errorf("That game cannot be continued")

// Resume returns a saved game, as far as any copy of the program has played it.
func (l *Library) Resume(id string) (*Game, error) {
	l.Store.Refresh()
	saves := l.Saves()
	i := slices.IndexFunc(saves, func(save replay.Game) bool { return save.ID == id })
	if i < 0 {
		return nil, lang.Errorf("That game has since been ended in another window or terminal")
	}
	entry := l.Find(saves[i].Mode)
	session, err := saves[i].Play(entry.Mode)
	if err != nil {
		l.Store.Reject(saves[i], err)
		return nil, ErrSetAside
	}
	game := l.newGame(entry, session, saves[i].Label)
	game.saved = game.progress()
	return game, nil
}

func (l *Library) newGame(entry *Entry, session *engine.Session, label replay.Label) *Game {
	return &Game{
		Entry:   entry,
		Session: session,
		Label:   label,
		library: l,
		saved:   neverSaved,
		table:   store.TableFor(entry.ID, session.Setup()),
		tops:    l.Tops(),
	}
}

// Best returns the game to beat, whose Rank is nil if there is none. A level has one best,
// however it was reached; otherwise a game with help competes with its like.
func (g *Game) Best() store.Entry {
	if g.Entry.Levels != nil {
		best, _ := g.tops.Overall(g.table)
		return best
	}
	table := g.table
	table.Assisted = g.Label.Assisted
	return g.tops[table]
}

// BeatsBest reports whether a result of this game would head its table.
func (g *Game) BeatsBest(result engine.Result) bool {
	return result.Rank != nil && !g.Label.Practice && slices.Compare(result.Rank, g.Best().Rank) > 0
}
