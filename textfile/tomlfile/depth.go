package tomlfile

import (
	"github.com/pelletier/go-toml/v2/unstable"

	"puyo64/textfile"
)

// maxDepth is how many names and lists may lie inside one another in a table's heading, or in a key and its value.
// The work of reading a file grows with the square of that.
const maxDepth = 16

// checkDepth refuses a text that is nested too deeply. It leaves mistakes of syntax to the decoder.
func checkDepth(text []byte) error {
	var parser unstable.Parser
	parser.Reset(text)
	for parser.NextExpression() {
		node := parser.Expression()
		if depthOf(node) > maxDepth {
			return textfile.Errorf(lineOf(&parser, node), "nested more deeply than the limit of %d levels", maxDepth)
		}
	}
	return nil
}

// depthOf counts the parts of a node's key, and adds the depth of its deepest value.
func depthOf(node *unstable.Node) int {
	parts, deepest := 0, 0
	for children := node.Children(); children.Next(); {
		child := children.Node()
		if child.Kind == unstable.Key {
			parts++
		} else {
			deepest = max(deepest, depthOf(child))
		}
	}
	if node.Kind == unstable.Array {
		return 1 + deepest
	}
	return parts + deepest
}
