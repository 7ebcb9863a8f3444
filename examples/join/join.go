// Package join is Classic with an operator that writes two numbers side by side: 6 & 4 makes 64.
package join

import (
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/classic"
	"strconv"
)

// Mode returns the game, in which 30 pairs in 100 have the new operator.
func Mode() engine.Mode {
	mode := classic.Mode()
	mode.ID, mode.Name, mode.Summary = "join", "Join", "Classic, but 6 & 4 makes 64."
	operator := rules.Operator{Sign: '&', Precedence: rules.ProductPrecedence + 1, Apply: join}
	return classic.WithOperator(mode, operator, 30)
}

func join(a, b int) (int, bool) {
	joined, err := strconv.Atoi(strconv.Itoa(a) + strconv.Itoa(b))
	return joined, err == nil
}
