package rules

import (
	"fmt"
	"strconv"
	"strings"
)

// Cell is what one place on a board holds: a positive number, or one of the constants.
type Cell int32

// The cells that are not numbers.
const (
	Empty Cell = 0
	Plus  Cell = -1
	Minus Cell = -2
	Dead  Cell = -3
)

const (
	maxWritten = 10_000_000
	// maxResult is where a number stops growing, short of what a Cell can hold.
	maxResult = 999_999_999
)

// IsNumber reports whether c is a number.
func (c Cell) IsNumber() bool { return c > 0 }

// IsOperator reports whether c is [Plus] or [Minus].
func (c Cell) IsOperator() bool { return c == Plus || c == Minus }

// String returns the written form: digits, "+", "-", "*" or ".".
func (c Cell) String() string {
	switch c {
	case Empty:
		return "."
	case Plus:
		return "+"
	case Minus:
		return "-"
	case Dead:
		return "*"
	}
	return strconv.Itoa(int(c))
}

// parseCell reads the written form of a cell. It takes the dashes that editors put in
// place of "-", and refuses the numbers that cannot rest on a board: 0 and the target.
func (l Laws) parseCell(word string) (Cell, error) {
	switch word {
	case ".":
		return Empty, nil
	case "+":
		return Plus, nil
	case "-", "−", "–", "—":
		return Minus, nil
	case "*":
		return Dead, nil
	}
	if word == "" || strings.Trim(word, "0123456789") != "" {
		return Empty, fmt.Errorf("%.20q is not a block: write a number, +, -, * or . with spaces between", word)
	}
	n, err := strconv.Atoi(word)
	switch {
	case err != nil || n > maxWritten:
		return Empty, fmt.Errorf("%.20s is over the limit of %d", word, maxWritten)
	case n == 0:
		return Empty, fmt.Errorf("a block cannot be 0: write * for a dead block")
	case n == l.Target:
		return Empty, fmt.Errorf("a block cannot be %d: it would have vanished", n)
	}
	return Cell(n), nil
}

// Pair is what the player is dealt: a number with an operator on its right.
type Pair struct {
	Number, Operator Cell
}

// String returns the written form, such as "4+".
func (p Pair) String() string { return p.Number.String() + p.Operator.String() }

// ParsePair reads the written form of a pair.
func (l Laws) ParsePair(word string) (Pair, error) {
	sign := strings.TrimLeft(word, "0123456789")
	operator, _ := l.parseCell(sign)
	if sign == word || !operator.IsOperator() {
		return Pair{}, fmt.Errorf("%.20q is not a pair: write a number and then + or -, as in 4+", word)
	}
	number, err := l.parseCell(strings.TrimSuffix(word, sign))
	return Pair{number, operator}, err
}
