package generate

import (
	"slices"

	"puyo64/rules"
	"puyo64/variants/puzzle/internal/task"
)

// A shape is the blocks of a board, column by column from the floor up. A drawer fills in its numbers and signs.
//
// The survey proves each puzzle, so a poor shape costs only time. These were chosen from random ones for how often
// they offer three questions or more.
type shape [task.Columns][]rules.Cell

// The blocks of a shape.
const (
	number rules.Cell = 1
	sign   rules.Cell = 2 // the skill's operator
	plus              = rules.Plus
	times             = rules.Times
	divide            = rules.Divide
	stone             = rules.Dead
)

func (s shape) numbers() int {
	return len(slices.DeleteFunc(slices.Concat(s[:]...), func(cell rules.Cell) bool { return cell != number }))
}

// stairs has three places where a number lands on the right of another. Division needs that, because a column reads
// downward, and so a divisor cannot be dropped on top of its dividend.
var stairs = shape{{stone, stone, number}, {stone, number, sign}, {number, sign}, {sign}, {}}

// chainShapes leave room for further pairs beside each result.
var chainShapes = []shape{
	stairs,
	{{stone, number, sign}, {stone}, {number}, {stone}, {stone, number, sign}},
	{{stone, number, sign}, {stone}, {number}, {sign}, {stone, number, sign}},
	{{stone, number, sign}, {}, {stone, number, sign}, {}, {stone, number, sign}},
	{{stone, number}, {}, {stone, number, sign}, {}, {stone, number, sign}},
	{{number, sign}, {}, {}, {sign}, {number, number}},
}

var dividingChainShapes = []shape{
	stairs,
	{{number, number}, {number, sign}, {sign}, {}, {sign, number}},
	{{number, number}, {sign}, {}, {}, {number}},
}

// orderShapes each let one pair set off a product and a sum in three different ways.
var orderShapes = []struct {
	shape
	operator rules.Cell // of the pair
}{
	{shape{{number, plus}, {}, {number, times}, {number, times, plus}, {stone, number, number}}, times},
	{shape{{number, times}, {}, {number, times}, {number, times, plus}, {stone, number, number}}, plus},
	{shape{{number, plus}, {}, {number, plus}, {stone, plus, times, number, plus}, {stone, number, number, number}}, times},
}

// orderRows each lack the middle of a run of five, for puzzles on order with several pairs. A plus may become a minus.
var orderRows = [][task.Columns]rules.Cell{
	{number, plus, rules.Empty, times, number},
	{number, times, rules.Empty, plus, number},
	{number, plus, rules.Empty, rules.Empty, number},
	{number, rules.Empty, rules.Empty, times, number},
}
