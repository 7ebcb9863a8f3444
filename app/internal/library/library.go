// Package library decides what is offered, resumed and kept: the modes, the saved games and the records.
package library

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"puyo64/engine"
	"puyo64/internal/pool"
	"puyo64/internal/replay"
	"puyo64/internal/store"
)

// Library is a program's modes and a player's files.
type Library struct {
	Modes []*Entry
	Store *store.Store     // nil until the command line has been checked
	Now   func() time.Time // for dates only
	Seed  *uint64          // of every new game but a daily one, or nil for a fresh one each time
	// Searches is where games are played again. Resume, PlayAgain, Read and EntryFor wait for it, so they must not be
	// called from work that is in it already.
	Searches *pool.Share

	pars map[parKey]int
}

// New returns a library of modes, in the order of the menu.
func New(modes []engine.Mode, now func() time.Time) (*Library, error) {
	if len(modes) == 0 {
		return nil, errors.New("there is no mode to play")
	}
	l := &Library{Now: now, Searches: pool.Alone(), pars: map[parKey]int{}}
	for _, mode := range modes {
		if l.Find(mode.ID) != nil {
			return nil, fmt.Errorf("two modes have the ID %q: give a variant its own", mode.ID)
		}
		options, _ := mode.FillOptions(nil) // nothing is chosen, so nothing is refused
		l.Modes = append(l.Modes, &Entry{Mode: mode, Chosen: options, boards: map[string]string{}})
	}
	return l, nil
}

// Given is what a command line has chosen for one mode.
type Given struct {
	Mode    string
	Options map[string]string
	Twists  bool // it has chosen them, even if it chose none
}

// Open takes up the player's files. Each mode's options and twists go back to what was last chosen,
// except those that are given.
func (l *Library) Open(files *store.Store, given Given) {
	l.Store = files
	for _, entry := range l.Modes {
		for _, option := range entry.Options {
			_, isGiven := given.Options[option.Name]
			if entry.ID != given.Mode || !isGiven {
				entry.choose(option.Name, files.Settings().Option(entry.ID, option.Name))
			}
		}
		if entry.ID != given.Mode || !given.Twists {
			entry.recallTwists(files.Settings())
		}
		l.leaveLockedRung(entry, given)
	}
}

// Import merges a player's progress from elsewhere, with any options that were chosen only there.
func (l *Library) Import(data []byte) (store.Imported, error) {
	imported, err := l.Store.Import(data)
	if err == nil {
		l.Open(l.Store, Given{})
	}
	return imported, err
}

// Choose sets one of a mode's options, and remembers it.
func (l *Library) Choose(entry *Entry, name, value string) {
	entry.choose(name, value)
	l.Store.ChangeSettings(func(settings *store.Settings) { settings.SetOption(entry.ID, name, value) })
}

// LevelToPlay returns the level that was last left half done, or else the first unsolved.
func (l *Library) LevelToPlay(entry *Entry) int {
	for _, save := range l.SavesOf(entry) {
		i := slices.IndexFunc(entry.LevelList(), func(level engine.Level) bool { return level.Text == save.Setup.Text })
		if i >= 0 && len(save.Presses) > 0 && entry.LevelList()[i].Err == nil {
			return i + 1
		}
	}
	return entry.firstUnsolved(l.Tops())
}

// Find returns the mode with an ID, or nil.
func (l *Library) Find(id string) *Entry {
	for _, entry := range l.Modes {
		if entry.ID == id {
			return entry
		}
	}
	return nil
}

// EngineModes returns the library's modes as they were given to it.
func (l *Library) EngineModes() []engine.Mode {
	var modes []engine.Mode
	for _, entry := range l.Modes {
		modes = append(modes, entry.Mode)
	}
	return modes
}

// Editors returns the modes whose levels a player can make.
func (l *Library) Editors() []*Entry {
	return slices.DeleteFunc(slices.Clone(l.Modes), func(entry *Entry) bool { return !entry.HasEditor() })
}

// HasPlayed reports whether the records hold a best game of a mode.
func (l *Library) HasPlayed(entry *Entry) bool {
	return slices.ContainsFunc(l.Store.Records().Best, func(game store.Entry) bool { return game.Mode == entry.ID })
}

// Saves returns the saved games that this program can continue, the latest first.
func (l *Library) Saves() []replay.Game {
	saves := slices.Clone(l.Store.Saves())
	return slices.DeleteFunc(saves, func(save replay.Game) bool { return l.Find(save.Mode) == nil })
}

// Tops returns the best game of each table.
func (l *Library) Tops() store.Tops {
	records := l.Store.Records()
	return records.Tops()
}
