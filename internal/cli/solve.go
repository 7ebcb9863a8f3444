package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/variants/puzzle"
)

// The pairs that solve looks through: by default a few seconds' work, and at most some hours'.
const (
	usualSolveLimit = 8
	maxSolveLimit   = 12
)

var solveCommand = command{
	name:      "solve",
	arguments: "[FILE]",
	summary:   "Print a shortest solution for each puzzle in a file, or prove that it has none.",
	prepare: func(flags *pflag.FlagSet) action {
		builtin := flags.Bool("builtin", false, "solve the shipped puzzles")
		limit := flags.Int("limit", usualSolveLimit,
			"search the first `N` pairs; each one more takes eight times as long")
		words := flags.Bool("words", false, "print an answer key in words, with columns counted from 1")
		return func(env Env, args []string) error { return solve(env, args, *builtin, *limit, *words) }
	},
}

// solve gives every puzzle its verdict, and fails at the end if any has no solution.
func solve(env Env, args []string, builtin bool, limit int, words bool) error {
	if limit < 1 || limit > maxSolveLimit {
		return program.Usagef("--limit is 1 to %d, not %d", maxSolveLimit, limit)
	}
	name, levels, err := readPuzzles(env, args, builtin)
	if err != nil {
		return err
	}
	var failure error
	for i, level := range levels {
		verdict, solved := verdictOn(level, limit, words)
		err := env.printf("%d\t%s\t%s\n", i+1, level.Title, verdict)
		switch {
		case err != nil:
			return err
		case level.Err != nil:
			failure = env.report(program.InFile(name, level.Err))
		case !solved:
			failure = program.ErrReported
		}
	}
	return failure
}

// readPuzzles returns the shipped puzzles, or those of the file among args and its name.
func readPuzzles(env Env, args []string, builtin bool) (name string, levels []engine.Level, err error) {
	if builtin && len(args) > 0 {
		return "", nil, program.Usagef("give --builtin or a file, not both")
	}
	var data []byte // nil stands for the shipped puzzles
	if !builtin {
		name, data, err = env.readOne(args)
		if err != nil {
			return "", nil, err
		}
	}
	levels, err = puzzle.Mode().Levels(data)
	return name, levels, program.InFile(name, err)
}

func verdictOn(level engine.Level, limit int, words bool) (verdict string, solved bool) {
	if level.Err != nil {
		return "cannot be read", false
	}
	if words {
		sentences, err := puzzle.AnswerKey(level.Text, limit)
		if err != nil {
			return err.Error(), false
		}
		return strings.Join(sentences, "\n\t"), true
	}
	moves, err := puzzle.Solve(level.Text, limit)
	if err != nil {
		return err.Error(), false
	}
	return fmt.Sprintf("solved in %d\t%s", len(moves), strings.Join(moves, " ")), true
}
