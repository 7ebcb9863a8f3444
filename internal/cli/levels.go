package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/variants/sokoban"
)

var levelsCommand = command{
	name:      "levels",
	arguments: "[FILE] [--level N [--solution LURD]]",
	summary:   "List a Sokoban collection (number, width, height, boxes, title), or check a solution.",
	prepare: func(flags *pflag.FlagSet) action {
		number := flags.Int("level", 0, "only level `N`, counted from 1")
		solution := flags.String("solution", "", "play the steps `LURD` on that level, and say whether they solve it")
		return func(streams Streams, args []string) error {
			if flags.Changed("level") && *number < 1 {
				return program.Usagef("--level counts from 1")
			}
			if flags.Changed("solution") && *number == 0 {
				return program.Usagef("--solution needs --level")
			}
			shelf, err := readShelf(streams, args, *number)
			switch {
			case err != nil:
				return err
			case flags.Changed("solution"):
				return shelf.verify(streams, *number, *solution)
			}
			return shelf.list(streams, *number)
		}
	},
}

// shelf is a Sokoban collection and the name of its file.
type shelf struct {
	name   string
	levels []engine.Level
}

// readShelf refuses a file that ends before the wanted level.
func readShelf(streams Streams, args []string, wanted int) (shelf, error) {
	name, data, err := streams.readOne(args)
	if err != nil {
		return shelf{}, err
	}
	levels, err := sokoban.Mode().Levels(data)
	if err == nil && wanted > len(levels) {
		err = fmt.Errorf("there is no level %d: the last is %d", wanted, len(levels))
	}
	return shelf{name, levels}, program.InFile(name, err)
}

// list prints one level, or all for 0. A broken one is reported, and the list goes on.
func (s shelf) list(streams Streams, only int) (failure error) {
	for i, level := range s.levels {
		if only != 0 && only != i+1 {
			continue
		}
		size, err := sokoban.Measure(level)
		if err != nil {
			failure = streams.report(s.blame(i+1, err))
			continue
		}
		fmt.Fprintf(streams.Out, "%d\t%d\t%d\t%d\t%s\n", i+1, size.Columns, size.Rows, size.Boxes, level.Title)
	}
	return failure
}

func (s shelf) verify(streams Streams, number int, solution string) error {
	result, spare, err := sokoban.Verify(s.levels[number-1], solution)
	if err != nil {
		return s.blame(number, err)
	}
	fmt.Fprintln(streams.Out, "solved", result.Text)
	if spare > 0 {
		fmt.Fprintf(streams.Err, "puyo64: the level was solved before the end of the solution; steps not played: %d\n", spare)
	}
	return nil
}

func (s shelf) blame(number int, err error) error {
	return program.InFile(s.name, fmt.Errorf("level %d: %w", number, err))
}
