package rules

import "strconv"

// Cell is what one place on a board holds: a positive number, an operator, [Dead] or [Empty].
type Cell int32

// The cells that are not numbers. [OperatorCell] gives those of a variant's own operators.
const (
	Empty  Cell = 0
	Plus   Cell = -1
	Minus  Cell = -2
	Dead   Cell = -3
	Times  Cell = signBase - 'x'
	Divide Cell = signBase - '/'
)

// signBase less an operator's sign is its cell, so a cell can be written with no table at hand.
const signBase Cell = -256

// OperatorCell returns the cell of the operator that is written with a sign.
func OperatorCell(sign byte) Cell {
	switch sign {
	case '+':
		return Plus
	case '-':
		return Minus
	}
	return signBase - Cell(sign)
}

// Sign returns the character with which an operator is written. It undoes [OperatorCell].
func (c Cell) Sign() byte {
	switch c {
	case Plus:
		return '+'
	case Minus:
		return '-'
	}
	return byte(signBase - c)
}

// IsNumber reports whether c is a number.
func (c Cell) IsNumber() bool { return c > 0 }

// IsOperator reports whether c is an operator.
func (c Cell) IsOperator() bool { return c < 0 && c != Dead }

// String returns the written form: digits, an operator's sign, "*" or ".".
func (c Cell) String() string {
	switch {
	case c == Empty:
		return "."
	case c == Dead:
		return "*"
	case c.IsOperator():
		return string(rune(c.Sign()))
	}
	return strconv.Itoa(int(c))
}

// Pair is what the player is dealt: a number with an operator on its right.
type Pair struct {
	Number, Operator Cell
}

// String returns the written form, such as "4+".
func (p Pair) String() string { return p.Number.String() + p.Operator.String() }
