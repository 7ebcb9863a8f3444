package task

import (
	"fmt"
	"slices"

	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/skill"
)

// Term is a number with the working that led to it: either a block as it was dealt or placed, or two terms and
// an operator. Working follows the school's order.
type Term struct {
	Value       int // 0 if the working has no positive whole result
	Left, Right *Term
	Operator    rules.Cell
	Run         int // counts the runs that merged before the one with its last step
}

// Fact returns the term's last step. The term must have one.
func (t *Term) Fact() skill.Fact { return skill.NewFact(t.Left.Value, t.Operator, t.Right.Value) }

// Steps returns the term and all within it that are not plain blocks, in the order in which they were worked out.
func (t *Term) Steps() []*Term {
	if t.Left == nil {
		return nil
	}
	return slices.Concat(t.Left.Steps(), t.Right.Steps(), []*Term{t})
}

// IsProduct reports whether the term's last step is a multiplication or a division.
func (t *Term) IsProduct() bool { return isProduct(t.Operator) }

func isProduct(operator rules.Cell) bool { return operator == rules.Times || operator == rules.Divide }

// String returns the working without its result, such as "(3 + 4) × 5".
func (t *Term) String() string {
	if t.Left == nil {
		return rules.Numeral(t.Value)
	}
	left, right := t.Left.String(), t.Right.String()
	if t.Left.Left != nil && t.IsProduct() && !t.Left.IsProduct() {
		left = "(" + left + ")"
	}
	if t.Right.Left != nil && (t.IsProduct() || !t.Right.IsProduct()) {
		right = "(" + right + ")"
	}
	operator, _ := Usual.Operator(t.Operator)
	return fmt.Sprintf("%s %v %s", left, operator, right)
}

// Working follows a board through some drops, and remembers how each number came about.
type Working struct {
	board rules.Board
	terms [Columns][]*Term // of each column's blocks from the floor up; nil for those that are not numbers
	runs  int
}

// Aimless are the school's laws with a target that no run can make, so that nothing vanishes. A negative target would
// not do, because a subtraction can go below zero.
var Aimless = rules.Laws{Columns: Columns, Rows: Rows, Target: rules.MaxResult + 1, Order: rules.SchoolOrder}

// NewWorking begins at a board that is at rest. It goes on under the [Aimless] laws, so nothing that it says depends
// on the target.
func NewWorking(board *rules.Board) *Working {
	aimless := Task{Board: *board}
	aimless.SetLaws(Aimless)
	w := &Working{board: aimless.Board}
	for column := range Columns {
		for row := Rows - 1; row >= Rows-board.Height(column); row-- {
			w.terms[column] = append(w.terms[column], termOf(board.At(column, row)))
		}
	}
	return w
}

func termOf(cell rules.Cell) *Term {
	if !cell.IsNumber() {
		return nil
	}
	return &Term{Value: int(cell)}
}

// Play drops a pair, and returns the term of each run that merges, in order.
func (w *Working) Play(pair rules.Pair, at systems.Placement) (results []*Term) {
	left, right := at.Blocks(pair)
	for i, cell := range []rules.Cell{left, right} {
		Stack(&w.board, at.Column+i, cell)
		w.terms[at.Column+i] = append(w.terms[at.Column+i], termOf(cell))
	}
	for wave := w.board.Wave(nil); len(wave) > 0; wave = w.board.Wave(nil) {
		for _, run := range wave {
			term := w.work(run)
			w.terms[run.Column][Rows-1-run.Row] = term
			results = append(results, term)
			w.runs++
		}
		w.board.Merge(wave)
		w.closeHoles()
	}
	return results
}

// work builds a run's term: products first, and then sums, each from the left.
func (w *Working) work(run rules.Run) *Term {
	var terms []*Term
	for i := 0; i < run.Length; i += 2 {
		column, row := run.Cell(i)
		terms = append(terms, w.terms[column][Rows-1-row])
	}
	if run.Vertical {
		slices.Reverse(terms)
	}
	operators := slices.DeleteFunc(Reading(&w.board, run), rules.Cell.IsNumber)
	for len(operators) > 0 {
		i := max(slices.IndexFunc(operators, isProduct), 0)
		step := &Term{Left: terms[i], Operator: operators[i], Right: terms[i+1], Run: w.runs}
		step.Value = step.Fact().Result()
		terms = slices.Replace(terms, i, i+2, step)
		operators = slices.Delete(operators, i, i+1)
	}
	terms[0].Value = max(run.Result, 0) // a run may go below zero on the way and still have a result
	return terms[0]
}

// closeHoles lets the blocks fall, and their terms with them.
func (w *Working) closeHoles() {
	for column, terms := range w.terms {
		w.terms[column] = terms[:0]
		for level, term := range terms {
			if w.board.At(column, Rows-1-level) != rules.Empty {
				w.terms[column] = append(w.terms[column], term)
			}
		}
	}
	w.board.Settle()
}

// WorkingOf returns the first term with a value that a line of play makes, or nil if it makes none.
func (t *Task) WorkingOf(line []systems.Placement, value int) *Term {
	working := NewWorking(&t.Board)
	for i, at := range line {
		for _, term := range working.Play(t.Pairs[i], at) {
			if term.Value == value {
				return term
			}
		}
	}
	return nil
}

// IsPlain reports whether a child could work the term out: every step is a positive whole number, and at most one
// is a product.
func (t *Term) IsPlain() bool {
	products := 0
	for _, step := range t.Steps() {
		if step.Value == 0 {
			return false
		}
		if step.IsProduct() {
			products++
		}
	}
	return products <= 1
}

// FactAsked returns the fact of the puzzle's skill that a solution needs: the stated one if it can, and the zero Fact
// if there is none. A puzzle that names no skill keeps whatever fact it states.
func (t *Task) FactAsked(solution []systems.Placement) (asked skill.Fact) {
	if t.Skill == nil {
		return t.Fact
	}
	term := t.WorkingOf(solution, t.Target())
	if term == nil {
		return asked
	}
	for _, step := range term.Steps() {
		if t.Skill.Has(step.Fact()) && (asked.IsZero() || step.Fact() == t.Fact) {
			asked = step.Fact()
		}
	}
	return asked
}
