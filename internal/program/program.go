// Package program is what the three commands share: their version, flags and exit statuses.
package program

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strconv"

	"github.com/spf13/pflag"

	"puyo64/textfile"
)

// version is set by the linker in a release.
var version string

// Version returns the release's version, or what the toolchain knows of this build.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// ErrReported is a failure that has been described already, and only needs its exit status.
var ErrReported = errors.New("failure already reported")

// errAnswered ends a program that was only asked for its help or its version.
var errAnswered = errors.New("help or version shown")

type usageError struct{ error }

// Usagef returns an error for a wrong command line.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// InFile puts a file's name before an error about it.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if name == "-" {
		name = "standard input"
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Read returns the whole of a file that the command line names, or of stdin for "-".
func Read(name string, stdin io.Reader) ([]byte, error) {
	if name == "-" {
		return textfile.Read(stdin)
	}
	return textfile.ReadFile(name)
}

// NewFlags returns an empty flag set, for [Parse].
func NewFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	return flags
}

// Parse reads args into flags, and answers --help with the given text and --version. If it
// returns an error, the program has nothing more to do than pass that to [Exit].
func Parse(flags *pflag.FlagSet, args []string, help string, stdout io.Writer) error {
	wantsHelp := flags.BoolP("help", "h", false, "show this help")
	wantsVersion := flags.Bool("version", false, "show the version")
	switch err := flags.Parse(args); {
	case err != nil:
		if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok && errors.As(err, new(*strconv.NumError)) {
			return Usagef("--%s cannot be %.40q", bad.GetFlag().Name, bad.GetValue())
		}
		return usageError{err}
	case *wantsHelp:
		fmt.Fprintf(stdout, "%s\n\nFlags:\n%s", help, flags.FlagUsages())
		return errAnswered
	case *wantsVersion:
		fmt.Fprintln(stdout, "64 PuyoPuyo", Version())
		return errAnswered
	}
	return nil
}

// Exit reports err on one line, and returns the exit status: 0 for success, 2 for wrong
// usage and 1 for any other failure.
func Exit(name string, err error, stderr io.Writer) int {
	switch {
	case err == nil, errors.Is(err, errAnswered):
		return 0
	case errors.Is(err, ErrReported):
		return 1
	case errors.As(err, new(usageError)):
		fmt.Fprintf(stderr, "%s: %s (see --help)\n", name, textfile.Printable(err.Error()))
		return 2
	}
	fmt.Fprintf(stderr, "%s: %s\n", name, textfile.Printable(err.Error()))
	return 1
}
