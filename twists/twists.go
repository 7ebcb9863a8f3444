// Package twists is the plugins that a player can add to a game of pairs. Each is a short file that
// uses nothing which an outside module cannot.
//
// A mode offers them with [engine.Mode.Offering], or always has one with [engine.Mode.With].
package twists

import "puyo64/engine"

// All returns every twist that fits any game of pairs.
func All() []engine.Plugin {
	return []engine.Plugin{Bomb(), Ice(), Joker()}
}
