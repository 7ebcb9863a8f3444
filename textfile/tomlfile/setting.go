package tomlfile

import (
	"math"
	"strings"

	"puyo64/lang"
	"puyo64/textfile"
)

// Setting is one key with its value, or the start of a table.
type Setting struct {
	Line int
	// Path leads to the key, in lower case. An array of tables adds the table's number, from 1:
	// the second [[stage]]'s goal is stage, 2, goal.
	Path []string
	// Value is an int64, float64, bool, string or []any, as TOML has it, or a [Table].
	Value any
}

// Table is the value of a setting that opens a table.
type Table struct{}

// Name returns the path as it would be written.
func (s Setting) Name() string { return strings.Join(s.Path, ".") }

// Errorf returns a mistake that names the setting and its line. The format goes on from the name, as in "must be…".
func (s Setting) Errorf(format string, args ...any) error {
	return textfile.Errorf(s.Line, "%.60s %w", s.Name(), lang.Errorf(format, args...))
}

// Int returns a whole number from low to high, or says that the value is not one.
func (s Setting) Int(low, high int) (int, error) {
	_, quoted := s.Value.(string)
	if quoted {
		return 0, s.Errorf("must be a whole number from %d to %d, with no quotes", low, high)
	}
	n, ok := s.Number()
	if !ok || n != math.Trunc(n) || n < float64(low) || n > float64(high) {
		return 0, s.Errorf("must be a whole number from %d to %d", low, high)
	}
	return int(n), nil
}

// Bool returns true or false, or says that the value is neither.
func (s Setting) Bool() (bool, error) {
	value, ok := s.Value.(bool)
	if !ok {
		return false, s.Errorf("must be true or false, with no quotes")
	}
	return value, nil
}

// Number returns the value if it is a number of either kind.
func (s Setting) Number() (float64, bool) {
	switch n := s.Value.(type) {
	case int64:
		return float64(n), true
	case float64:
		return n, !math.IsNaN(n)
	}
	return 0, false
}
