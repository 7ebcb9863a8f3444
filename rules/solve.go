package rules

import "slices"

// maxGuess is how far [Laws.Solve] counts where it cannot work an operator backward.
const maxGuess = 999

// Solve returns the least number that makes the target when it stands at an index of a run, or false
// if none does. Beside a variant's operator it tries 1 to 999.
func (l Laws) Solve(run []Cell, index int) (int, bool) {
	tried := slices.Clone(run)
	candidates := l.candidates(run, index, l.Target)
	for _, n := range candidates {
		if n <= 0 || n > MaxResult {
			continue
		}
		tried[index] = Cell(n)
		result, ok := l.Evaluate(tried)
		if ok && result == l.Target {
			return n, true
		}
	}
	return 0, false
}

// candidates works a run backward from the value that is wanted of it, one operator at a time.
// It returns every number at the index that gives that value, and perhaps some that do not.
func (l *Laws) candidates(run []Cell, index, want int) []int {
	if len(run) == 1 {
		return []int{want}
	}
	at, operator := l.lastStep(run)
	open, known := run[:at], run[at+1:]
	if index > at {
		open, known = known, open
		index -= at + 1
	}
	n, _ := l.value(known)
	var sides []int // the values that the open side may have
	switch operator {
	case &addition, &subtraction, &distance:
		sides = []int{want - n, want + n, n - want}
	case &multiplication, &division:
		sides = []int{limit(int64(want) * int64(n)), quotient(want, n), quotient(n, want)}
	default:
		return countTo(maxGuess)
	}
	var all []int
	for _, side := range sides {
		all = append(all, l.candidates(open, index, side)...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func quotient(a, b int) int {
	result, _ := divide(a, b)
	return result
}

func countTo(last int) []int {
	numbers := make([]int, last)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}
