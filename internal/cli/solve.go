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
		limit := flags.Int("limit", usualSolveLimit, "search the first `N` pairs; each one more takes eight times as long")
		return func(streams Streams, args []string) error { return solve(streams, args, *builtin, *limit) }
	},
}

func solve(streams Streams, args []string, builtin bool, limit int) (err error) {
	var name string
	var data []byte
	switch {
	case limit < 1 || limit > maxSolveLimit:
		return program.Usagef("--limit is 1 to %d, not %d", maxSolveLimit, limit)
	case builtin && len(args) > 0:
		return program.Usagef("give --builtin or a file, not both")
	case !builtin:
		if name, data, err = streams.readOne(args); err != nil {
			return err
		}
	}
	levels, err := puzzle.Mode().Levels(data)
	if err != nil {
		return program.InFile(name, err)
	}
	for i, level := range levels {
		verdict, solved := verdictOn(level, limit)
		fmt.Fprintf(streams.Out, "%d\t%s\t%s\n", i+1, level.Title, verdict)
		if level.Err != nil {
			err = streams.report(program.InFile(name, level.Err))
		} else if !solved {
			err = program.ErrReported
		}
	}
	return err
}

func verdictOn(level engine.Level, limit int) (verdict string, solved bool) {
	if level.Err != nil {
		return "cannot be read", false
	}
	moves, err := puzzle.Solve(level.Text, limit)
	if err != nil {
		return err.Error(), false
	}
	return fmt.Sprintf("solved in %d\t%s", len(moves), strings.Join(moves, " ")), true
}
