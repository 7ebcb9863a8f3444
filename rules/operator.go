package rules

import (
	"fmt"
	"slices"
	"strings"
)

// MaxResult is where a number stops growing, short of what a [Cell] can hold.
const MaxResult = 999_999_999

// Operator is all that the game knows of an operator. A variant adds its own with [Laws.With].
type Operator struct {
	// Sign is the ASCII character with which it is written on a text board.
	Sign byte
	// Symbol is what a screen shows, if that is not the sign.
	Symbol string
	// Precedence orders a run: higher operators are worked out first, and equal ones from the left.
	Precedence int
	// Apply works out "a sign b". It returns false if there is no result, which makes the whole
	// run a dead block. The same numbers must always give the same result.
	Apply func(a, b int) (result int, ok bool)
}

// The precedences of the built-in operators, with room for others round them.
const (
	DistancePrecedence = 10 // minus, in the classic order
	SumPrecedence      = 20 // plus, and minus in the school order
	ProductPrecedence  = 30 // times and division
)

// Order says what minus means, and when it is worked out.
type Order uint8

// The orders. In both, times and division come first.
const (
	ClassicOrder Order = iota // all additions, and then the distances between the sums
	SchoolOrder               // plus and minus from the left, below zero if need be
)

// String returns the order's name in files: "classic" or "school".
func (o Order) String() string {
	if o == SchoolOrder {
		return "school"
	}
	return "classic"
}

// OrderNamed returns the order with a name, in any letter case.
func OrderNamed(name string) (Order, bool) {
	for _, order := range []Order{ClassicOrder, SchoolOrder} {
		if strings.EqualFold(name, order.String()) {
			return order, true
		}
	}
	return ClassicOrder, false
}

var (
	addition       = Operator{Sign: '+', Precedence: SumPrecedence, Apply: add}
	distance       = Operator{Sign: '-', Symbol: "−", Precedence: DistancePrecedence, Apply: measure}
	subtraction    = Operator{Sign: '-', Symbol: "−", Precedence: SumPrecedence, Apply: subtract}
	multiplication = Operator{Sign: 'x', Symbol: "×", Precedence: ProductPrecedence, Apply: multiply}
	division       = Operator{Sign: '/', Symbol: "÷", Precedence: ProductPrecedence, Apply: divide}
	// unknown stands in for a sign that the laws lack, so that any board can be searched.
	unknown = Operator{Sign: '?', Apply: func(int, int) (int, bool) { return 0, false }}
)

func add(a, b int) (int, bool) { return a + b, true }

func measure(a, b int) (int, bool) { return max(a-b, b-a), true }

func subtract(a, b int) (int, bool) { return a - b, true }

func multiply(a, b int) (int, bool) { return limit(int64(a) * int64(b)), true }

func divide(a, b int) (int, bool) {
	if b == 0 || a%b != 0 {
		return 0, false
	}
	return a / b, true
}

func limit(n int64) int { return int(max(-MaxResult, min(n, MaxResult))) }

// Cell returns the operator as a board holds it.
func (o Operator) Cell() Cell { return OperatorCell(o.Sign) }

// String returns what a screen shows for the operator.
func (o Operator) String() string {
	if o.Symbol != "" {
		return o.Symbol
	}
	return string(rune(o.Sign))
}

// takenSigns already mean something in a text board, a pair or a file.
const takenSigns = "0123456789+-xX/*.@#:"

// With returns the laws with one more operator, whose results stop growing at [MaxResult].
// It leaves l as it is, and panics on an operator that cannot be used.
func (l Laws) With(operator Operator) Laws {
	_, known := l.Operator(operator.Cell())
	printable := operator.Sign > ' ' && operator.Sign <= '~'
	if known || !printable || strings.IndexByte(takenSigns, operator.Sign) >= 0 {
		panic(fmt.Sprintf("rules: %q cannot be a new operator's Sign; choose an unused ASCII character outside %s",
			operator.Sign, takenSigns))
	}
	if operator.Apply == nil {
		panic(fmt.Sprintf("rules: operator %q works nothing out; give it an Apply function", operator.Sign))
	}
	apply := operator.Apply
	operator.Apply = func(a, b int) (int, bool) {
		result, ok := apply(a, b)
		if !ok {
			return 0, false
		}
		return limit(int64(result)), true
	}
	l.added = &addedOperator{Operator: operator, earlier: l.added}
	return l
}

// addedOperator is a list that never changes. Laws hold it by pointer, and so stay comparable.
type addedOperator struct {
	Operator
	earlier *addedOperator
}

// Immutable lets copies of a world share the list, and so have equal laws.
func (*addedOperator) Immutable() {}

// Operator returns what a cell means under these laws, and false if it is none of their operators.
func (l Laws) Operator(cell Cell) (Operator, bool) {
	operator := l.operator(cell)
	return *operator, operator != &unknown
}

// Operators lists the four built-in operators, and then those that were added.
func (l Laws) Operators() []Operator {
	builtIn := []Operator{addition, *l.operator(Minus), multiplication, division}
	var added []Operator
	for link := l.added; link != nil; link = link.earlier {
		added = append(added, link.Operator)
	}
	slices.Reverse(added)
	return append(builtIn, added...)
}

func (l *Laws) operator(cell Cell) *Operator {
	switch {
	case cell == Plus:
		return &addition
	case cell == Minus && l.Order == SchoolOrder:
		return &subtraction
	case cell == Minus:
		return &distance
	case cell == Times:
		return &multiplication
	case cell == Divide:
		return &division
	}
	for link := l.added; link != nil; link = link.earlier {
		if link.Cell() == cell {
			return &link.Operator
		}
	}
	return &unknown
}
