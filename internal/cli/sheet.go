package cli

import (
	"github.com/spf13/pflag"

	"puyo64/internal/program"
	"puyo64/lang"
	"puyo64/variants/puzzle"
)

var sheetCommand = command{
	name:      "sheet",
	arguments: "[FILE] [--title TEXT]",
	summary:   "Print an HTML page of a puzzle file's boards, to be printed, with the answers on a page of their own.",
	prepare: func(flags *pflag.FlagSet) action {
		title := flags.String("title", "Puzzles", "the `TEXT` of the heading")
		builtin := flags.Bool("builtin", false, "print the shipped puzzles")
		return func(env Env, args []string) error {
			name, levels, err := readPuzzles(env, args, *builtin)
			if err != nil {
				return err
			}
			page, err := puzzle.Trainer().Sheet(*title, levels, lang.Language{}, always)
			if err != nil {
				return program.InFile(name, err)
			}
			return env.printf("%s", page)
		}
	},
}
