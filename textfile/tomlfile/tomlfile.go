// Package tomlfile reads a TOML file that a person wrote as a list of settings, each with its
// line, so that a mistake of any kind can be named where it stands.
package tomlfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"puyo64/textfile"
)

// MaxBytes is the size of the largest file that [Parse] accepts.
const MaxBytes = 64 << 10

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

// Errorf returns a mistake that names the setting and its line.
func (s Setting) Errorf(format string, args ...any) error {
	return textfile.Errorf(s.Line, "%.60s %s", s.Name(), fmt.Sprintf(format, args...))
}

// Int returns a whole number from low to high, or says that the value is not one.
func (s Setting) Int(low, high int) (int, error) {
	n, ok := s.Number()
	if !ok || n != math.Trunc(n) || n < float64(low) || n > float64(high) {
		return 0, s.Errorf("must be a whole number from %d to %d", low, high)
	}
	return int(n), nil
}

// Number returns the value if it is a number of either kind.
func (s Setting) Number() (float64, bool) {
	if n, ok := s.Value.(int64); ok {
		return float64(n), true
	}
	n, ok := s.Value.(float64)
	return n, ok && !math.IsNaN(n)
}

// Parse lists a file's settings in order. A mistake of syntax is a [*textfile.Error].
func Parse(data []byte) ([]Setting, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("larger than the limit of %d KiB", MaxBytes>>10)
	}
	text := []byte(strings.ReplaceAll(textfile.Decode(data), "\u00a0", " "))
	var r reader
	if err := toml.Unmarshal(text, &r.document); err != nil {
		cause := strings.TrimPrefix(err.Error(), "toml: ")
		if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := decodeErr.Position()
			return nil, textfile.Errorf(line, "%.200s", cause)
		}
		return nil, fmt.Errorf("%.200s", cause)
	}
	r.parser.Reset(text)
	r.readDocument()
	return r.settings, repeated(r.settings)
}

// repeated finds a key that is given twice in letters of different case, which TOML allows.
func repeated(settings []Setting) error {
	seen := map[string]bool{}
	for _, s := range settings {
		if seen[s.Name()] && s.Value != (Table{}) {
			return s.Errorf("is given twice")
		}
		seen[s.Name()] = true
	}
	return nil
}

// reader walks the syntax for keys and lines, and the decoded document beside it for values.
type reader struct {
	parser   unstable.Parser
	document map[string]any
	settings []Setting
}

// place is a value of the document and the path to it.
type place struct {
	path  []string
	value any
}

func (p place) child(name string, value any) place {
	return place{append(slices.Clip(p.path), strings.ToLower(name)), value}
}

func (p place) element(i int) place {
	if list, _ := p.value.([]any); i < len(list) {
		return p.child(strconv.Itoa(i+1), list[i])
	}
	return p
}

func (r *reader) readDocument() {
	root := place{value: r.document}
	table, opened := root, map[string]int{}
	for r.parser.NextExpression() {
		node := r.parser.Expression()
		if node.Kind == unstable.KeyValue {
			r.readKeyValue(table, node)
			continue
		}
		var line int
		if table, line = r.follow(root, node); node.Kind == unstable.ArrayTable {
			name := strings.Join(table.path, ".")
			table = table.element(opened[name])
			opened[name]++
		}
		r.settings = append(r.settings, Setting{line, table.path, Table{}})
	}
}

func (r *reader) follow(from place, node *unstable.Node) (to place, line int) {
	for keys := node.Key(); keys.Next(); {
		table, _ := from.value.(map[string]any)
		name := string(keys.Node().Data)
		from, line = from.child(name, table[name]), r.parser.Shape(keys.Node().Raw).Start.Line
	}
	return from, line
}

func (r *reader) readKeyValue(table place, node *unstable.Node) {
	at, line := r.follow(table, node)
	r.readValue(at, line, node.Value())
}

func (r *reader) readValue(at place, line int, node *unstable.Node) {
	switch children := node.Children(); {
	case node.Kind == unstable.InlineTable:
		r.settings = append(r.settings, Setting{line, at.path, Table{}})
		for children.Next() {
			r.readKeyValue(at, children.Node())
		}
	case node.Kind == unstable.Array && node.Child() != nil && node.Child().Kind == unstable.InlineTable:
		for i := 0; children.Next(); i++ {
			r.readValue(at.element(i), line, children.Node())
		}
	default:
		r.settings = append(r.settings, Setting{line, at.path, at.value})
	}
}
