package cli

import (
	"github.com/spf13/pflag"

	"puyo64/internal/program"
	"puyo64/internal/scenario"
	"puyo64/textfile"
)

var runCommand = command{
	name:      "run",
	arguments: "[FILE]",
	summary:   "Play Classic scenarios, one JSON object a line, and answer each with a line.",
	prepare:   func(*pflag.FlagSet) action { return runScenarios },
}

func runScenarios(env Env, args []string) error {
	name, err := oneFile(args)
	if err != nil {
		return err
	}
	in := env.In
	if name != program.Stdin {
		file, err := textfile.Open(name)
		if err != nil {
			return program.InFile(name, err)
		}
		defer file.Close()
		in = file
	}
	var failure error
	err = scenario.Serve(in, env.Out, func(bad error) {
		failure = env.report(program.InFile(name, bad))
	})
	if err != nil {
		return program.InFile(name, err)
	}
	return failure
}
