package skill

import (
	"fmt"
	"regexp"
	"strconv"

	"puyo64/lang"
	"puyo64/rules"
)

// Fact is one sum that a pupil can learn, such as 7 × 8. Make it with [NewFact], so that equal facts compare equal.
type Fact struct {
	Left     int
	Operator rules.Cell
	Right    int
}

// school is the arithmetic of every fact.
var school = rules.Laws{Order: rules.SchoolOrder}

// NewFact returns a fact. Where the order makes no difference, the smaller number comes first.
func NewFact(left int, operator rules.Cell, right int) Fact {
	if (operator == rules.Plus || operator == rules.Times) && left > right {
		left, right = right, left
	}
	return Fact{Left: left, Operator: operator, Right: right}
}

var writtenFact = regexp.MustCompile(`^([1-9]\d{0,5}) ?([^\d ]) ?([1-9]\d{0,5})$`)

// ParseFact reads a fact such as "7 x 8" or "15−7".
func ParseFact(text string) (Fact, error) {
	mistake := lang.Errorf(`a fact is a sum without its result, such as "7 x 8", not %.20q`, text)
	match := writtenFact.FindStringSubmatch(text)
	if match == nil {
		return Fact{}, mistake
	}
	pair, err := school.ParsePair(match[1] + match[2])
	if err != nil {
		return Fact{}, mistake
	}
	right, _ := strconv.Atoi(match[3]) // the pattern allows only digits
	return NewFact(int(pair.Number), pair.Operator, right), nil
}

// IsZero reports whether f is no fact at all.
func (f Fact) IsZero() bool { return f == Fact{} }

// Result returns what the fact comes to, or 0 if that is not a positive whole number.
func (f Fact) Result() int {
	result, ok := school.Evaluate([]rules.Cell{rules.Cell(f.Left), f.Operator, rules.Cell(f.Right)})
	if !ok {
		return 0
	}
	return max(result, 0)
}

// Other returns the number that the fact has beside one of its two.
func (f Fact) Other(number int) int { return f.Left + f.Right - number }

// Text returns the fact as a file has it, such as "7 x 8".
func (f Fact) Text() string { return fmt.Sprintf("%d %v %d", f.Left, f.Operator, f.Right) }

// String returns the fact as a screen shows it, such as "7 × 8". Stored tries name their facts so.
func (f Fact) String() string {
	operator, _ := school.Operator(f.Operator)
	return fmt.Sprintf("%d %v %d", f.Left, operator, f.Right)
}

// Hardness guesses how hard the fact is to learn, from 0 to 1. It is only where a pupil's own tries begin from.
func (f Fact) Hardness() float64 {
	switch f.Operator {
	case rules.Times:
		return tableHardness(f.Left) * tableHardness(f.Right)
	case rules.Divide:
		return tableHardness(f.Right) * tableHardness(f.Result())
	case rules.Minus:
		return sumHardness(f.Right, f.Result())
	}
	return sumHardness(f.Left, f.Right)
}

func tableHardness(factor int) float64 {
	switch factor {
	case 1, 2, 10:
		return 0.2
	case 5, 11:
		return 0.4
	case 3, 4:
		return 0.7
	}
	return 1
}

// sumHardness is low for doubles, for round numbers and for counting on by one or two, and high where a ten is carried.
func sumHardness(a, b int) float64 {
	switch {
	case a == b || min(a, b) <= 2 || a%10 == 0 || b%10 == 0:
		return 0.1
	case a%10+b%10 > 10 || a+b > 20:
		return 0.9
	}
	return 0.5
}
