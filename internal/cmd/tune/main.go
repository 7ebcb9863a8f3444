// Command tune searches for better weights for the bots' evaluation of a board.
//
// It uses the cross-entropy method: it scatters weights round the present ones, has Preview play
// with each set, and moves toward the sets that did best. Each generation prints its mean as Go.
package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/internal/simulate"
	"puyo64/rules"
	"puyo64/variants/cascade"
	"puyo64/variants/endless"
)

func main() { os.Exit(program.Exit("tune", run(os.Args[1:]), os.Stderr)) }

// firstSeed keeps the games that tune the weights apart from those that measure them.
const firstSeed = 5000

type tuner struct {
	subject    subject
	population int // sets of weights in a generation
	games      int // that each set plays
	random     *rand.Rand

	mean, spread []float64 // of each weight
}

// subject is what is being tuned.
type subject struct {
	mode    engine.Mode
	weights bot.Weights // the present ones
	promise func(*engine.World, bot.Weights) func(*rules.Board) int
	merit   func(simulate.Game) int // higher is better
}

var subjects = map[string]subject{
	"endless": {
		mode:    endless.Mode(),
		weights: bot.UsualWeights(),
		promise: func(_ *engine.World, weights bot.Weights) func(*rules.Board) int { return weights.Evaluate },
		merit:   func(game simulate.Game) int { return game.Vanished },
	},
	"cascade": {
		mode:    cascade.Mode(),
		weights: cascade.Weights(),
		promise: func(w *engine.World, weights bot.Weights) func(*rules.Board) int {
			return cascade.Evaluation(w, weights).Promise
		},
		merit: func(game simulate.Game) int { return game.Score },
	},
}

type candidate struct {
	weights []float64
	merit   int
}

func run(args []string) error {
	t := tuner{random: rand.New(rand.NewPCG(1, 2))}
	flags := program.NewFlags()
	mode := flags.String("mode", "endless", "tune the weights of the mode with this `ID`")
	generations := flags.Int("generations", 20, "search for `N` generations")
	flags.IntVar(&t.population, "population", 60, "try `N` sets of weights in each")
	flags.IntVar(&t.games, "games", 10, "play `N` games with each set")
	err := program.Parse(flags, args, "Usage: tune [FLAGS]\n\nSearch for better weights for the bots.", os.Stdout)
	if err != nil {
		return err
	}
	var known bool
	t.subject, known = subjects[*mode]
	if !known {
		return program.Usagef("--mode must be endless or cascade")
	}
	if t.population < 3 || t.games < 1 {
		return program.Usagef("--population must be 3 or more, and --games 1 or more")
	}
	return t.search(*generations)
}

func (t *tuner) search(generations int) error {
	t.mean = listOf(t.subject.weights)
	for _, weight := range t.mean {
		t.spread = append(t.spread, 35+math.Abs(weight)/6)
	}
	for generation := range generations {
		candidates, err := t.playGeneration(uint64(firstSeed + generation*t.games))
		if err != nil {
			return err
		}
		t.moveToward(candidates[:len(candidates)/3])
		median := candidates[len(candidates)/2].merit / t.games
		fmt.Printf("// Generation %d: the median set made %d a game.\n%#v\n", generation+1, median, weightsOf(t.mean))
	}
	return nil
}

// playGeneration returns its candidates, the best first. All play the same games.
func (t *tuner) playGeneration(seed uint64) ([]candidate, error) {
	candidates := make([]candidate, t.population)
	for i := range candidates {
		for k := range t.mean {
			candidates[i].weights = append(candidates[i].weights, t.mean[k]+t.spread[k]*t.random.NormFloat64())
		}
		games, err := t.play(weightsOf(candidates[i].weights), seed)
		if err != nil {
			return nil, err
		}
		for _, game := range games {
			candidates[i].merit += t.subject.merit(game)
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return b.merit - a.merit })
	return candidates, nil
}

func (t *tuner) play(weights bot.Weights, seed uint64) ([]simulate.Game, error) {
	player := func(uint64) engine.Pilot {
		var world *engine.World
		weighted := bot.Bot(func(s *bot.Situation) bot.Placement {
			evaluation := s.Evaluation
			evaluation.Promise = t.subject.promise(world, weights)
			return bot.Bot(bot.Preview).With(evaluation)(s)
		})
		pilot := weighted.Pilot(bot.Pace{})
		return func(w *engine.World) engine.Action {
			world = w
			return pilot(w)
		}
	}
	plan := simulate.Plan{
		Mode: t.subject.mode, Players: []simulate.Player{player}, Games: t.games, Seed: seed, MaxPairs: math.MaxInt,
	}
	return plan.Run(func(int) {})
}

// moveToward makes the elite's mean the new one, and lets the spread follow theirs slowly.
func (t *tuner) moveToward(elite []candidate) {
	count := float64(len(elite))
	for k := range t.mean {
		var sum, squares float64
		for _, candidate := range elite {
			step := candidate.weights[k] - t.mean[k]
			sum += step
			squares += step * step
		}
		t.mean[k] += sum / count
		t.spread[k] = math.Sqrt(0.8*t.spread[k]*t.spread[k] + 0.2*squares/count)
	}
}

func listOf(weights bot.Weights) (list []float64) {
	fields := reflect.ValueOf(weights)
	for i := range fields.NumField() {
		list = append(list, float64(fields.Field(i).Int()))
	}
	return list
}

func weightsOf(list []float64) (weights bot.Weights) {
	fields := reflect.ValueOf(&weights).Elem()
	for i, weight := range list {
		fields.Field(i).SetInt(int64(weight))
	}
	return weights
}
