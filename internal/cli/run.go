package cli

import (
	"github.com/spf13/pflag"

	"puyo64/internal/program"
	"puyo64/internal/scenario"
	"puyo64/rules"
	"puyo64/textfile"
)

var runCommand = command{
	name:      "run",
	arguments: "[FILE]",
	summary:   "Play Classic scenarios, one JSON object a line, and answer each with a line.",
	prepare: func(flags *pflag.FlagSet) action {
		rulesFile := flags.String("rules", "", "play under this rules `FILE`; boards and pairs may then hold x and /")
		return func(env Env, args []string) error { return runScenarios(env, args, *rulesFile) }
	},
}

func runScenarios(env Env, args []string, rulesFile string) error {
	name, err := oneFile(args)
	if err != nil {
		return err
	}
	var own *rules.Config
	if rulesFile != "" {
		config, err := readConfig(env, rulesFile)
		if err != nil {
			return err
		}
		own = &config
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
	err = scenario.Serve(in, env.Out, own, func(bad error) {
		failure = env.report(program.InFile(name, bad))
	})
	if err != nil {
		return program.InFile(name, err)
	}
	return failure
}
