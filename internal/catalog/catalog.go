// Package catalog lists the games that the programs ship with.
package catalog

import (
	"slices"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/twists"
	"puyo64/variants/cascade"
	"puyo64/variants/chase"
	"puyo64/variants/classic"
	"puyo64/variants/climb"
	"puyo64/variants/daily"
	"puyo64/variants/endless"
	"puyo64/variants/puzzle"
	"puyo64/variants/sokoban"
	"puyo64/variants/sprint"
	"puyo64/variants/tetromino"
	"puyo64/variants/versus"
	"puyo64/variants/zen"
)

// Modes returns every built-in mode, in the order of the menu.
func Modes() []engine.Mode {
	return withTeaching(slices.Concat(
		group("", classic.Mode()),
		group(lang.Mark("Learn"), puzzle.Learn(), puzzle.Practice()),
		group(lang.Mark("Puzzles"), puzzle.Mode()),
		group("", climb.Mode()),
		group("", daily.Mode()),
		group("", versus.Mode().Offering(twists.OfPlay()...)),
		group(lang.Mark("Arcade"),
			twisted(endless.Mode()), twisted(zen.Mode()), sprint.Mode().Offering(twists.OfPlay()...), twisted(cascade.Mode()),
			tetromino.Mode(), sokoban.Mode(), chase.Mode()),
	))
}

// twisted lets a mode's player choose among our twists.
func twisted(mode engine.Mode) engine.Mode { return mode.Offering(twists.All()...) }

// group puts modes under one choice of the main menu, and gives each its picture. It is done here,
// and not in the modes, so that a variant which copies one of them stands on its own.
func group(name string, modes ...engine.Mode) []engine.Mode {
	for i := range modes {
		modes[i].Group = name
		if emblem, ok := emblems[modes[i].ID]; ok {
			modes[i].Emblem = emblem
		}
	}
	return modes
}
