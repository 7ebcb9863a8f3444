package textfile

import (
	"errors"
	"fmt"
	"io/fs"
)

// Error is a mistake on one line of a file.
type Error struct {
	Line int // from 1
	Err  error
}

// Errorf returns an [*Error] for the given line.
func Errorf(line int, format string, args ...any) error {
	return &Error{Line: line, Err: fmt.Errorf(format, args...)}
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the mistake without its line.
func (e *Error) Unwrap() error { return e.Err }

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
