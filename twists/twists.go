// Package twists is the plugins that a player can add to a game of pairs. Each is a short file that
// uses nothing which an outside module cannot.
//
// A mode offers them with [engine.Mode.Offering], or always has one with [engine.Mode.With].
package twists

import (
	"slices"

	"puyo64/engine"
)

// All returns every twist, the hazards too. They fit a game that is played for its score.
func All() []engine.Plugin { return slices.Concat(OfPlay(), ofPay()) }

// OfPlay returns the twists that change the board or the pairs. They fit any game of pairs.
func OfPlay() []engine.Plugin {
	return []engine.Plugin{
		Bomb(), Joker(), Wild(), Anvil(), Double(), Mercy(), Spill(), Diagonal(), Twins(), Ember(), Beam(), Halves(), Pocket(),
		Ice(), Fog(), Rubble(), Ledge(), Rust(), Leak(),
	}
}

// ofPay returns the twists whose point is what they pay.
func ofPay() []engine.Plugin {
	return []engine.Plugin{
		Gem(), Glue(), Primes(), Long(), Echo(), Pillar(), Summit(), Momentum(), Broom(), Snowball(), Patience(), Compost(), Tidy(),
		Swamp(),
	}
}
