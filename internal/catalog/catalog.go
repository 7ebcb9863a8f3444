// Package catalog lists the games that the programs ship with.
package catalog

import (
	"puyo64/engine"
	"puyo64/variants/classic"
)

// Modes returns every built-in mode, in the order of the menu.
func Modes() []engine.Mode {
	return []engine.Mode{
		classic.Mode(),
	}
}
