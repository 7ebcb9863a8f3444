package recipes

import (
	"strconv"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// Join returns the plugin in which 6 & 4 makes 64.
func Join() engine.Plugin {
	join := rules.Operator{
		Sign:       '&',                         // one ASCII character; Symbol can give the screen another
		Precedence: rules.ProductPrecedence + 1, // higher goes first, and equal from the left
		Apply: func(a, b int) (int, bool) {
			joined, err := strconv.Atoi(strconv.Itoa(a) + strconv.Itoa(b))
			return joined, err == nil // false makes the run a dead block
		},
	}
	return engine.Plugin{
		ID:      "join",
		Name:    "Join",
		Summary: "One pair in five has &, which writes two numbers side by side.",
		Changes: engine.BetweenMoves,
		Hooks:   []engine.Hook{systems.DealOperator(join, 20)},
	}
}
