package program

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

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
	err := flags.ParseAll(args, func(flag *pflag.Flag, value string) error { return set(flags, flag, value) })
	switch {
	case err != nil:
		return explain(err, flags, args)
	case *wantsHelp:
		return Answer(stdout, "%s\n\nFlags:\n%s", help, flags.FlagUsages())
	case *wantsVersion:
		return Answer(stdout, "64 PuyoPuyo %s\n", Version())
	}
	return nil
}

// Answer prints all that a program was asked for, and returns the error that ends it.
func Answer(stdout io.Writer, format string, args ...any) error {
	return cmp.Or(Printf(stdout, format, args...), errAnswered)
}

// leadingZeros would make a number octal to the flag library.
var leadingZeros = regexp.MustCompile(`^([+-]?)0+(\d)`)

// set gives a flag its value as a person means it.
func set(flags *pflag.FlagSet, flag *pflag.Flag, value string) error {
	placeholder, _ := pflag.UnquoteUsage(flag)
	if value == "" && (strings.HasPrefix(placeholder, "FILE") || placeholder == "DIR") {
		return Usagef("--%s was given an empty name", flag.Name)
	}
	if strings.Contains(flag.Value.Type(), "int") {
		value = leadingZeros.ReplaceAllString(value, "$1$2")
	}
	return flags.Set(flag.Name, value)
}

// explain rewords those of the flag library's errors that do not name the remedy.
func explain(err error, flags *pflag.FlagSet, args []string) error {
	bad, ok := errors.AsType[*pflag.InvalidValueError](err)
	if ok && errors.As(err, new(*strconv.NumError)) {
		return Usagef("--%s cannot be %.40q", bad.GetFlag().Name, bad.GetValue())
	}
	for _, arg := range args {
		word, hasDash := strings.CutPrefix(arg, "-")
		name, _, _ := strings.Cut(word, "=")
		if hasDash && flags.Lookup(name) != nil {
			return Usagef("-%s needs two dashes: write --%s", name, name)
		}
	}
	return usageError{err}
}
