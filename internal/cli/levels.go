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
		return func(env Env, args []string) error {
			if flags.Changed("level") && *number < 1 {
				return program.Usagef("--level counts from 1")
			}
			if flags.Changed("solution") && *number == 0 {
				return program.Usagef("--solution needs --level")
			}
			file, err := readCollection(env, args, *number)
			if err != nil {
				return err
			}
			if flags.Changed("solution") {
				return file.verify(env, *number, *solution)
			}
			return file.list(env, *number)
		}
	},
}

// collection is a file of Sokoban levels.
type collection struct {
	name   string
	levels []engine.Level
}

// readCollection refuses a file that ends before the wanted level.
func readCollection(env Env, args []string, wanted int) (collection, error) {
	name, data, err := env.readOne(args)
	if err != nil {
		return collection{}, err
	}
	levels, err := sokoban.Mode().Levels(data)
	if err == nil && wanted > len(levels) {
		err = fmt.Errorf("there is no level %d: the last is %d", wanted, len(levels))
	}
	return collection{name: name, levels: levels}, program.InFile(name, err)
}

// list prints one level, or all for 0. A broken one is reported, and the list goes on.
func (c collection) list(env Env, only int) error {
	var failure error
	for i, level := range c.levels {
		number := i + 1
		if only != 0 && only != number {
			continue
		}
		size, err := sokoban.Measure(level)
		if err != nil {
			failure = env.report(c.inLevel(number, err))
			continue
		}
		err = env.printf("%d\t%d\t%d\t%d\t%s\n", number, size.Columns, size.Rows, size.Boxes, level.Title)
		if err != nil {
			return err
		}
	}
	return failure
}

func (c collection) verify(env Env, number int, solution string) error {
	result, spare, err := sokoban.Verify(c.levels[number-1], solution)
	if err != nil {
		return c.inLevel(number, err)
	}
	if spare > 0 {
		env.warn(fmt.Errorf("the level was solved before the end of the solution; steps not played: %d", spare))
	}
	return env.printf("solved %s\n", result.Text)
}

// inLevel puts the file's name and a level's number before an error.
func (c collection) inLevel(number int, err error) error {
	return program.InFile(c.name, fmt.Errorf("level %d: %w", number, err))
}
