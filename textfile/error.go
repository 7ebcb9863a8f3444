package textfile

import (
	"errors"
	"io/fs"

	"puyo64/lang"
)

// Error is a mistake on one line of a file.
type Error struct {
	Line int // from 1
	Err  error
}

// Errorf returns an [*Error] for the given line. Its cause is worded as by [lang.Errorf].
func Errorf(line int, format string, args ...any) error {
	return &Error{Line: line, Err: lang.Errorf(format, args...)}
}

func (e *Error) Error() string { return e.Phrase().String() }

// Unwrap returns the mistake without its line.
func (e *Error) Unwrap() error { return e.Err }

// Phrase is part of [lang.Phraser].
func (e *Error) Phrase() lang.Phrase { return lang.Phrasef("line %d: %v", e.Line, e.Err) }

// withoutPath strips the file's name from a system error, because callers put it first themselves.
func withoutPath(err error) error {
	pathErr, ok := errors.AsType[*fs.PathError](err)
	if ok {
		return pathErr.Err
	}
	return err
}
