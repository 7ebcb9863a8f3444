// Package program is what the commands share: their version, flags, files and exit statuses.
package program

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"puyo64/textfile"
)

// version is set by the linker in a release.
var version string

// Version returns the release's version, or what the toolchain knows of this build.
func Version() string {
	if version != "" {
		return version
	}
	info, ok := debug.ReadBuildInfo()
	if ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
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

// Printf writes to a program's output. Its error ends the program, for nobody would see the rest of the work.
func Printf(stdout io.Writer, format string, args ...any) error {
	_, err := fmt.Fprintf(stdout, format, args...)
	if err != nil {
		return fmt.Errorf("the output cannot be written: %w", err)
	}
	return nil
}

// Report writes err as one harmless line, after the program's name.
func Report(name string, err error, stderr io.Writer) {
	fmt.Fprintf(stderr, "%s: %s\n", name, textfile.Printable(err.Error()))
}

// Exit reports err, and returns the exit status: 0 for success, 2 for wrong usage and 1 for any other failure.
func Exit(name string, err error, stderr io.Writer) int {
	switch {
	case err == nil, errors.Is(err, errAnswered):
		return 0
	case errors.Is(err, ErrReported):
		return 1
	case errors.As(err, new(usageError)):
		Report(name, fmt.Errorf("%w (see --help)", err), stderr)
		return 2
	}
	Report(name, err, stderr)
	return 1
}
