package systems

import (
	"fmt"

	"puyo64/rules"
)

// Placement is where a pair lands.
type Placement struct {
	Column  int  // of the left block
	Flipped bool // the operator is on the left
}

// Blocks returns the halves of a pair as they lie.
func (p Placement) Blocks(pair rules.Pair) (left, right rules.Cell) {
	if p.Flipped {
		return pair.Operator, pair.Number
	}
	return pair.Number, pair.Operator
}

// Text spells a pair as it lies, with the column of its left block, as in "8+@2" or "+8@0".
func (p Placement) Text(pair rules.Pair) string {
	left, right := p.Blocks(pair)
	return fmt.Sprintf("%v%v@%d", left, right, p.Column)
}
