package apptest

import (
	"slices"

	"puyo64/engine"
	"puyo64/internal/catalog"
)

// Games returns the built-in modes that are played as single games, with a pause and a save.
// A mode with a trainer is played in sets, on screens of its own.
func Games() []engine.Mode {
	return slices.DeleteFunc(catalog.Modes(), func(mode engine.Mode) bool { return mode.Trainer != nil })
}
