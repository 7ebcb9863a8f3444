package rules

import (
	"strconv"
	"strings"
)

// Evaluate works out blocks that read number, operator, number, and so on. It returns false
// if they have no result, as when a division leaves a remainder.
func (l Laws) Evaluate(run []Cell) (result int, ok bool) {
	result, ok = l.value(run)
	return limit(int64(result)), ok
}

// value splits a run at the operator that is worked out last, and applies that to the values of the
// two sides. Without a result, the value is 0.
func (l *Laws) value(run []Cell) (int, bool) {
	if len(run) == 1 {
		return int(run[0]), true
	}
	at, operator := l.lastStep(run)
	left, leftOK := l.value(run[:at])
	right, rightOK := l.value(run[at+1:])
	if !leftOK || !rightOK {
		return 0, false
	}
	return operator.Apply(left, right)
}

// lastStep finds the operator that is worked out last: the rightmost of the lowest precedence.
func (l *Laws) lastStep(run []Cell) (at int, last *Operator) {
	at, last = 1, l.operator(run[1])
	for i := 3; i < len(run); i += 2 {
		operator := l.operator(run[i])
		if operator.Precedence <= last.Precedence {
			at, last = i, operator
		}
	}
	return at, last
}

// Spell writes a run and its result as a statement that is true in ordinary arithmetic:
//
//	70 − (4 + 2) = 64     brackets show an order that is not the usual one
//	|8 − 110| = 102       bars show a distance whose first term is the smaller
//	7 ÷ 2 = ?             there is no result
//	99999 × 99999 → 999999999     a number stopped growing
func (l Laws) Spell(run []Cell) string {
	term := l.spell(run)
	result, ok := l.Evaluate(run)
	switch {
	case !ok:
		return term.text + " = ?"
	case term.limited:
		return term.text + " → " + Numeral(result)
	}
	return term.text + " = " + Numeral(result)
}

// Numeral writes a result, with a true minus sign if it is below zero.
func Numeral(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// term is a part of a run, in writing.
type term struct {
	text    string
	last    *Operator // worked out last; nil for a number, or a term between bars
	limited bool      // a value on the way reached MaxResult
}

func (l *Laws) spell(run []Cell) term {
	if len(run) == 1 {
		return term{text: run[0].String()}
	}
	at, operator := l.lastStep(run)
	left, right := l.spell(run[:at]), l.spell(run[at+1:])
	result, _ := l.value(run)
	whole := term{
		text:    left.beside(operator) + " " + operator.String() + " " + right.beside(operator),
		last:    operator,
		limited: left.limited || right.limited || max(result, -result) >= MaxResult,
	}
	leftValue, _ := l.value(run[:at])
	rightValue, _ := l.value(run[at+1:])
	if operator == &distance && leftValue < rightValue {
		whole.text, whole.last = "|"+whole.text+"|", nil
	}
	return whole
}

// beside brackets a term that is worked out before its neighbour, unless everyone knows that it is.
func (t term) beside(neighbour *Operator) string {
	if t.last == nil || t.last.Precedence == neighbour.Precedence {
		return t.text
	}
	product := t.last == &multiplication || t.last == &division
	sum := neighbour.Sign == '+' || neighbour.Sign == '-'
	if product && sum {
		return t.text
	}
	return "(" + t.text + ")"
}
