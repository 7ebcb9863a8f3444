package cli

import (
	"github.com/spf13/pflag"

	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/variants/puzzle"
)

var generateCommand = command{
	name:      "generate",
	arguments: "--skill ID[,ID...] [--count N] [--seed N] [--pairs N]",
	summary:   "Print a file of fresh, proven puzzles on a skill, such as times-7.",
	prepare: func(flags *pflag.FlagSet) action {
		var order engine.SetOrder
		flags.StringSliceVar(&order.Skills, "skill", nil, "the skills to take in turn, by `ID`: bonds-10, bonds-20, "+
			"bonds-100, differences, times-2 to times-12, times, division, order, planning")
		flags.IntVar(&order.Count, "count", 10, "make `N` puzzles")
		flags.Uint64Var(&order.Seed, "seed", 1, "the same `N` gives the same puzzles")
		flags.IntVar(&order.Pairs, "pairs", 1, "each takes `N` pairs, from 1 to 4")
		flags.BoolVar(&order.ShowsResults, "show-results", false, "let the ghost do the sums")
		return func(env Env, args []string) error {
			if len(args) > 0 {
				return program.Usagef("generate takes no file, and %.30q is no flag", args[0])
			}
			file, err := puzzle.Trainer().Set(order, always)
			if err != nil {
				return program.Usagef("%w", err)
			}
			return env.printf("%s", file)
		}
	},
}

// always is the keepGoing of work that nothing calls off.
func always() bool { return true }
