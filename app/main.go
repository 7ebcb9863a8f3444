package app

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/textfile"
)

// Main is a whole program: it reads the command line, runs the frontend on the modes, saves,
// and exits with the proper status.
func Main(frontend Frontend, modes ...engine.Mode) {
	err := run(frontend, modes, os.Args[1:], os.Stdout)
	stderr := cmp.Or[io.Writer](frontend.Stderr, os.Stderr)
	os.Exit(program.Exit(frontend.Program, err, stderr))
}

func run(frontend Frontend, modes []engine.Mode, args []string, stdout io.Writer) error {
	config := Config{Frontend: frontend, Modes: modes, Home: os.Getenv("PUYO64_HOME")}
	if err := config.parse(args, stdout); err != nil {
		return err
	}
	a, err := New(config)
	if err != nil {
		return err
	}
	defer a.Close() // also on a panic
	if err := frontend.Run(a); err != nil {
		return err
	}
	if a.shell.Share() != "" { // here it can be copied, once the screen is the shell's again
		fmt.Fprintln(stdout, textfile.Printable(a.shell.Share()))
	}
	a.Close()
	if a.unsaved != nil {
		return fmt.Errorf("progress could not be saved: %w", a.unsaved)
	}
	return nil
}

func (c *Config) parse(args []string, stdout io.Writer) error {
	flags := program.NewFlags()
	flags.StringVar(&c.Mode, "mode", "", "go straight into the mode with this `ID`")
	seed := flags.Uint64("seed", 0, "deal the game of seed `N`")
	flags.IntVar(&c.Level, "level", 0, "start at level `N`, from 1")
	flags.StringVar(&c.LevelsFile, "levels", "", "play the collection of levels in `FILE`")
	flags.StringVar(&c.RulesFile, "rules", "", "play by the rules in `FILE` (TOML)")
	flags.StringVar(&c.ReplayFile, "replay", "", "watch the replay in `FILE`")
	options := flags.StringArray("option", nil, "set one of the mode's options, as `NAME=VALUE`")
	for _, s := range c.Frontend.Switches {
		flags.BoolVar(s.Value, s.Name, *s.Value, s.Usage)
	}
	if err := program.Parse(flags, args, c.help(), stdout); err != nil {
		return err
	}
	switch {
	case flags.NArg() > 0:
		return program.Usagef("%.40q is not a flag: a file goes after --levels, --rules or --replay", flags.Arg(0))
	case flags.Changed("level") && c.Level < 1:
		return program.Usagef("levels are numbered from 1")
	case flags.Changed("seed"):
		c.Seed = seed
	}
	c.Mode, c.Options = strings.ToLower(c.Mode), map[string]string{}
	for _, option := range *options {
		name, value, _ := strings.Cut(option, "=")
		c.Options[name] = value
	}
	return nil
}

func (c *Config) help() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage: %s [FLAGS]\n\nModes:\n", c.Frontend.Program)
	for _, mode := range c.Modes {
		fmt.Fprintf(&text, "  %-10s %s\n", mode.ID, mode.Summary)
		for _, option := range mode.Options {
			fmt.Fprintf(&text, "  %-10s --option %s=%s\n", "", option.Name, strings.Join(option.Values, "|"))
		}
	}
	text.WriteString("\nPUYO64_HOME, if set, is the folder for settings, records, saved games and replays.")
	return text.String()
}
