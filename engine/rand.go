package engine

import (
	"math/bits"

	"puyo64/engine/internal/deep"
)

// Rand is a small seeded generator (SplitMix64). It is ours so that no upgrade of Go can
// change the game that a seed deals. The zero value is seed 0.
type Rand struct{ state uint64 }

// NewRand returns the generator for a seed.
func NewRand(seed uint64) Rand { return Rand{seed} }

// Uint64 returns the next 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	return deep.Scramble(r.state)
}

// Intn returns a number from 0 to n-1.
func (r *Rand) Intn(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.Intn(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
