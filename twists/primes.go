package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

// Primes returns the twist that pays for results which nothing divides.
func Primes() engine.Plugin {
	return engine.Plugin{
		ID:      "primes",
		Name:    "Primes",
		Summary: "Each sum that makes a prime number pays like a target.",
		Picture: view.Single(view.Tile{Shape: view.Number, Hue: view.Green, Label: "7"}),
		Changes: engine.ScoreOnly,
		Hooks:   []engine.Hook{bot.Rating{Gain: 18, Suits: []string{"finale"}}},
		Systems: []engine.System{{When: systems.OnMerged, Run: payForPrimes}},
	}
}

func payForPrimes(w *engine.World) {
	for merge := range eventsOf(w, engine.Merged) {
		if isPrime(merge.Value) {
			pay(w, 100, merge.At)
		}
	}
}

func isPrime(n int) bool {
	for divisor := 2; divisor*divisor <= n; divisor++ {
		if n%divisor == 0 {
			return false
		}
	}
	return n > 1
}
