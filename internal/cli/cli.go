// Package cli is the puyo64 command, which needs no window and no terminal. Each of its subcommands has a file.
package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"puyo64/internal/program"
)

type command struct {
	name, arguments, summary string
	// prepare declares the command's flags, and returns what to do once they are parsed.
	prepare func(*pflag.FlagSet) action
}

// action does a command's work on the arguments that are not flags.
type action func(env Env, args []string) error

func commands() []command {
	return []command{
		runCommand,
		resolveCommand,
		simulateCommand,
		twistsCommand,
		verifyCommand,
		reviewCommand,
		solveCommand,
		generateCommand,
		sheetCommand,
		levelsCommand,
		linkCommand,
		playCommand,
	}
}

// Main runs the command line and returns the exit status.
func Main(args []string, env Env) int {
	return program.Exit(env.Program, dispatch(args, env), env.Err)
}

func dispatch(args []string, env Env) error {
	flags := program.NewFlags()
	flags.SetInterspersed(false)
	err := program.Parse(flags, args, overview(env), env.Out)
	if err != nil {
		return err
	}
	if flags.NArg() == 0 {
		return program.Usagef("name a command")
	}
	for _, c := range commands() {
		if strings.EqualFold(c.name, flags.Arg(0)) {
			return c.run(flags.Args()[1:], env)
		}
	}
	return program.Usagef("there is no command %.30q", flags.Arg(0))
}

func (c command) run(args []string, env Env) error {
	flags := program.NewFlags()
	act := c.prepare(flags)
	help := fmt.Sprintf("Usage: %s %s %s\n\n%s", env.Program, c.name, c.arguments, c.summary)
	err := program.Parse(flags, args, help, env.Out)
	if err != nil {
		return err
	}
	return act(env, flags.Args())
}

func overview(env Env) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage: %s COMMAND [FLAGS] [FILE]\n\n", env.Program)
	text.WriteString("The game's tools. To play, run its window or its terminal program.\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(&text, "  %-9s %s\n", c.name, c.summary)
	}
	text.WriteString("\nEach command has its own --help. With no FILE, or with -, standard input is read.")
	text.WriteString("\nA link is taken wherever a FILE is.")
	return text.String()
}
