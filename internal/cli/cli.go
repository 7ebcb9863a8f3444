// Package cli is the puyo64 command, which needs no window and no terminal. Each of its
// subcommands has a file.
package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"puyo64/internal/program"
)

// Streams are a run's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

type command struct {
	name, arguments, summary string
	// prepare declares the command's flags, and returns what to do once they are parsed.
	prepare func(*pflag.FlagSet) action
}

// action does a command's work on the arguments that are not flags.
type action func(streams Streams, args []string) error

func commands() []command {
	return []command{runCommand, resolveCommand, simulateCommand, verifyCommand, solveCommand, levelsCommand}
}

// Main runs the command line and returns the exit status.
func Main(args []string, streams Streams) int {
	out := &output{Writer: streams.Out}
	streams.Out = out
	err := dispatch(args, streams)
	if out.failure != nil {
		err = fmt.Errorf("the output cannot be written: %w", out.failure)
	}
	return program.Exit("puyo64", err, streams.Err)
}

// output remembers a failed write, so that no command need check each line that it prints.
type output struct {
	io.Writer
	failure error
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.Writer.Write(data)
	o.failure = cmp.Or(o.failure, err)
	return n, err
}

func dispatch(args []string, streams Streams) error {
	flags := program.NewFlags()
	flags.SetInterspersed(false)
	if err := program.Parse(flags, args, overview(), streams.Out); err != nil {
		return err
	}
	if flags.NArg() == 0 {
		return program.Usagef("name a command")
	}
	for _, c := range commands() {
		if c.name == flags.Arg(0) {
			return c.run(flags.Args()[1:], streams)
		}
	}
	return program.Usagef("there is no command %.30q", flags.Arg(0))
}

func (c command) run(args []string, streams Streams) error {
	flags := program.NewFlags()
	act := c.prepare(flags)
	help := fmt.Sprintf("Usage: puyo64 %s %s\n\n%s", c.name, c.arguments, c.summary)
	if err := program.Parse(flags, args, help, streams.Out); err != nil {
		return err
	}
	return act(streams, flags.Args())
}

func overview() string {
	var text strings.Builder
	text.WriteString("Usage: puyo64 COMMAND [FLAGS] [FILE]\n\nTools for 64 PuyoPuyo. To play, run puyo64-gui or puyo64-term.\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(&text, "  %-9s %s\n", c.name, c.summary)
	}
	text.WriteString("\nEach command has its own --help. With no FILE, or with -, standard input is read.")
	return text.String()
}

// oneFile returns the name of the only file among args, or "-" for standard input.
func oneFile(args []string) (string, error) {
	switch len(args) {
	case 0:
		return "-", nil
	case 1:
		return args[0], nil
	}
	return "", program.Usagef("give one file, not %d", len(args))
}

// read returns a whole file, or standard input for "-". Its errors name the file.
func (s Streams) read(name string) ([]byte, error) {
	data, err := program.Read(name, s.In)
	return data, program.InFile(name, err)
}

// readOne is oneFile, then read.
func (s Streams) readOne(args []string) (name string, data []byte, err error) {
	if name, err = oneFile(args); err != nil {
		return "", nil, err
	}
	data, err = s.read(name)
	return name, data, err
}

// report describes a failure that does not stop the command, and returns what it should end with.
func (s Streams) report(err error) error {
	program.Exit("puyo64", err, s.Err)
	return program.ErrReported
}
