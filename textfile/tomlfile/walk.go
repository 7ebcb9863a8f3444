package tomlfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// walker goes through the syntax for keys and lines, and through the decoded document beside it for values.
type walker struct {
	parser   unstable.Parser
	settings []Setting
}

// place is a value of the document and the path to it.
type place struct {
	path  []string
	value any
}

func (p place) child(name string, value any) place {
	return place{path: append(slices.Clip(p.path), strings.ToLower(name)), value: value}
}

// element returns the place of a list's element i, from 0.
func (p place) element(i int) place {
	list, _ := p.value.([]any)
	if i >= len(list) {
		return p
	}
	return p.child(strconv.Itoa(i+1), list[i])
}

// follow returns the place that a node's dotted key leads to.
func (p place) follow(node *unstable.Node) place {
	for keys := node.Key(); keys.Next(); {
		table, _ := p.value.(map[string]any)
		name := string(keys.Node().Data)
		p = p.child(name, table[name])
	}
	return p
}

// lineOf returns the line of a node's key.
func lineOf(parser *unstable.Parser, node *unstable.Node) int {
	keys := node.Key()
	keys.Next()
	return parser.Shape(keys.Node().Raw).Start.Line
}

// listSettings lists the settings of a text that has been decoded without a mistake.
func listSettings(text []byte, document map[string]any) []Setting {
	var w walker
	w.parser.Reset(text)
	root := place{value: document}
	table := root
	opened := map[string]int{} // how many tables of each array have been met
	for w.parser.NextExpression() {
		node := w.parser.Expression()
		if node.Kind == unstable.KeyValue {
			w.addKeyValue(table, node)
			continue
		}
		table = root.follow(node)
		if node.Kind == unstable.ArrayTable {
			name := strings.Join(table.path, ".")
			table = table.element(opened[name])
			opened[name]++
		}
		w.add(lineOf(&w.parser, node), table.path, Table{})
	}
	return w.settings
}

func (w *walker) add(line int, path []string, value any) {
	w.settings = append(w.settings, Setting{Line: line, Path: path, Value: value})
}

func (w *walker) addKeyValue(table place, node *unstable.Node) {
	w.addValue(table.follow(node), lineOf(&w.parser, node), node.Value())
}

func (w *walker) addValue(at place, line int, node *unstable.Node) {
	children := node.Children()
	switch {
	case node.Kind == unstable.InlineTable:
		w.add(line, at.path, Table{})
		for children.Next() {
			w.addKeyValue(at, children.Node())
		}
	case isListOfTables(node):
		for i := 0; children.Next(); i++ {
			w.addValue(at.element(i), line, children.Node())
		}
	default:
		w.add(line, at.path, at.value)
	}
}

func isListOfTables(node *unstable.Node) bool {
	return node.Kind == unstable.Array && node.Child() != nil && node.Child().Kind == unstable.InlineTable
}
