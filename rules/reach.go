package rules

import (
	"math/big"
	"slices"
	"sync"
)

// CanMakeTarget reports whether some stage's numbers and operators might make the target. It
// errs toward true: false is a proof, but true takes no account of the room on the board.
func (c *Config) CanMakeTarget() bool {
	isSum := sync.OnceValue(func() bool { return c.isSum(c.Target) }) // It is slow, and the same for every stage.
	isProduct := sync.OnceValue(func() bool { return c.isProduct(c.Target, map[int]bool{}) })
	return slices.ContainsFunc(c.Stages, func(stage Stage) bool { return c.canMakeTargetIn(stage, isSum, isProduct) })
}

// maxNumbersTried bounds the proof, whose work grows with the numbers and the target.
const maxNumbersTried = 50

func (c *Config) canMakeTargetIn(stage Stage, isSum, isProduct func() bool) bool {
	dealt := map[Cell]bool{}
	for _, share := range c.Shares(stage) {
		dealt[share.Operator] = true
	}
	grows := dealt[Plus] || dealt[Times]
	switch {
	case len(c.Extra) > 0:
		return true // nothing is known of what they work out
	case !grows && c.largestNumber() < c.Target:
		return false
	case dealt[Divide]:
		return true
	case dealt[Minus], len(c.Numbers) > maxNumbersTried:
		return c.Target%c.commonFactor() == 0
	case dealt[Plus]:
		return isSum() // a product of the numbers is a sum of them too
	}
	return isProduct()
}

func (c *Config) largestNumber() (largest int) {
	for _, odds := range c.Numbers {
		largest = max(largest, int(odds.Number))
	}
	return largest
}

// commonFactor divides every number, and so every sum, difference and product of them.
func (c *Config) commonFactor() int {
	factor := new(big.Int)
	for _, odds := range c.Numbers {
		factor.GCD(nil, nil, factor, big.NewInt(int64(odds.Number)))
	}
	return max(int(factor.Int64()), 1)
}

// isSum reports whether the numbers, each as often as need be, add up to n.
func (c *Config) isSum(n int) bool {
	// Bit i is set if n-i is such a sum. Adding a number shifts it off the low end once it is too much.
	lacking := new(big.Int).Lsh(big.NewInt(1), uint(n))
	shifted := new(big.Int)
	for _, odds := range c.Numbers {
		for step := int(odds.Number); step > 0 && step <= n; step *= 2 {
			lacking.Or(lacking, shifted.Rsh(lacking, uint(step)))
		}
	}
	return lacking.Bit(0) == 1
}

// isProduct reports whether the numbers, each as often as need be, multiply to n.
func (c *Config) isProduct(n int, tried map[int]bool) bool {
	if n == 1 {
		return true
	}
	if tried[n] {
		return false
	}
	tried[n] = true
	return slices.ContainsFunc(c.Numbers, func(odds Odds) bool {
		number := int(odds.Number)
		return number > 1 && n%number == 0 && c.isProduct(n/number, tried)
	})
}
