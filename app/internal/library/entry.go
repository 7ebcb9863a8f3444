package library

import (
	"maps"

	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/store"
)

// Entry is a mode, with what the player has chosen for it.
type Entry struct {
	engine.Mode
	Chosen       map[string]string // the value of each option
	ChosenTwists []string          // sorted, and never changed in place
	Rules        string            // the player's rules file, if any
	// Origin is the link or the file that the entry plays. Its Kind is empty for a mode as it was built.
	Origin links.Content
	Rival  *Rival // if Origin is a challenge

	levels []engine.Level    // nil until they are needed
	boards map[string]string // the Rules of each level's table, by its text, which is slow to parse
}

// LevelList returns the player's collection, or else the built-in one. A mode without levels has none.
func (e *Entry) LevelList() []engine.Level {
	if e.levels == nil && e.Levels != nil {
		e.levels, _ = e.Levels(nil) // enginetest.Check makes sure that the built-in ones load
	}
	return e.levels
}

// Setup returns the unseeded setup for a level, or for a game without levels if level is 0.
func (e *Entry) Setup(level int) engine.Setup {
	setup := engine.Setup{Options: maps.Clone(e.Chosen), Twists: e.ChosenTwists, Text: e.Rules, Level: level}
	if level > 0 {
		setup.Text = e.LevelList()[level-1].Text
	}
	return setup
}

// Neighbour finds the nearest level that can be played, going by step. A game that was
// continued from another collection has none.
func (e *Entry) Neighbour(from engine.Setup, step int) (engine.Setup, bool) {
	levels := e.LevelList()
	if !e.HasLevel(from) {
		return from, false
	}
	for n := from.Level + step; n >= 1 && n <= len(levels); n += step {
		if levels[n-1].Err == nil {
			return e.Setup(n), true
		}
	}
	return from, false
}

// Best returns the best game of a level, with or without help. Level 0 is a game without levels.
func (e *Entry) Best(tops store.Tops, level int) (store.Entry, bool) {
	return tops.Overall(e.Table(level))
}

// Table returns the table of games without help at a level, with the options and twists now chosen.
func (e *Entry) Table(level int) store.Table {
	setup := e.Setup(level)
	rules, known := e.boards[setup.Text]
	if !known {
		rules = store.TableFor(&e.Mode, setup).Rules
		e.boards[setup.Text] = rules
	}
	table := store.TableFor(&e.Mode, engine.Setup{Options: setup.Options, Twists: setup.Twists})
	table.Rules = rules
	return table
}

// choose sets one option, unless the mode has no such value for it.
func (e *Entry) choose(name, value string) {
	chosen := maps.Clone(e.Chosen)
	chosen[name] = value
	filled, err := e.FillOptions(chosen)
	if err == nil {
		e.Chosen = filled
	}
}

// Solved counts the levels that have been solved.
func (e *Entry) Solved(tops store.Tops) int {
	count := 0
	if !tops.HasMode(e.ID) { // which saves parsing every level to learn its table
		return 0
	}
	for i, level := range e.LevelList() {
		_, solved := e.Best(tops, i+1)
		if solved && level.Err == nil {
			count++
		}
	}
	return count
}

// firstUnsolved returns the level to go on with or, if all are solved, the first that can be played.
func (e *Entry) firstUnsolved(tops store.Tops) int {
	first := 0
	for i, level := range e.LevelList() {
		if level.Err != nil {
			continue
		}
		_, solved := e.Best(tops, i+1)
		if !solved {
			return i + 1
		}
		if first == 0 {
			first = i + 1
		}
	}
	return max(first, 1)
}

// TakesLevels reports whether the mode can be given a player's collection. Lessons cannot be replaced.
func (e *Entry) TakesLevels() bool { return e.Levels != nil && !e.Tutorial }
