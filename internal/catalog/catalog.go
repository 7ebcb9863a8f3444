// Package catalog lists the games that the programs ship with.
package catalog

import (
	"puyo64/engine"
	"puyo64/variants/cascade"
	"puyo64/variants/chase"
	"puyo64/variants/classic"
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
	return []engine.Mode{
		classic.Mode(),
		puzzle.Learn(),
		puzzle.Mode(),
		endless.Mode(),
		zen.Mode(),
		sprint.Mode(),
		daily.Mode(),
		cascade.Mode(),
		versus.Mode(),
		tetromino.Mode(),
		sokoban.Mode(),
		chase.Mode(),
	}
}
