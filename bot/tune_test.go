package bot_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"puyo64/bot"
	"puyo64/internal/simulate"
	"puyo64/variants/endless"
)

var generations = flag.Int("tune", 0, "search for better weights for so many generations")

const (
	population = 60
	elite      = 20
	trialGames = 10
)

type trial struct {
	weights []int
	made    int
}

// TestTune is the cross-entropy method: it scatters weights round the present ones, has
// Preview play Endless with each set, and moves toward those that made the most 64s.
func TestTune(t *testing.T) {
	if *generations == 0 {
		t.Skip("give -tune N to search for weights")
	}
	defer copy(bot.Weights, slices.Clone(bot.Weights))
	var mean, spread []float64
	for _, weight := range bot.Weights {
		mean, spread = append(mean, float64(weight)), append(spread, 35+math.Abs(float64(weight))/6)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for generation := range *generations {
		trials := make([]trial, population)
		for k := range trials {
			for i := range mean {
				bot.Weights[i] = int(mean[i] + spread[i]*random.NormFloat64())
			}
			trials[k] = trial{slices.Clone(bot.Weights), targetsMade(t, uint64(5000+generation*trialGames))}
		}
		slices.SortFunc(trials, func(a, b trial) int { return b.made - a.made })
		for i := range mean {
			var sum, squares float64
			for _, best := range trials[:elite] {
				step := float64(best.weights[i]) - mean[i]
				sum, squares = sum+step, squares+step*step
			}
			mean[i], spread[i] = mean[i]+sum/elite, math.Sqrt(0.8*spread[i]*spread[i]+0.2*squares/elite)
		}
		t.Logf("%d 64s a game; next round %.0f", trials[population/2].made/trialGames, mean)
	}
}

func targetsMade(t *testing.T, seed uint64) int {
	mode := endless.Mode()
	player, err := simulate.PlayerNamed(mode, "preview")
	if err != nil {
		t.Fatal(err)
	}
	plan := simulate.Plan{Mode: mode, Players: []simulate.Player{player}, Games: trialGames, Seed: seed, MaxPairs: math.MaxInt}
	games, err := plan.Run(func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	return simulate.Summarise(games, 0).Vanished
}
