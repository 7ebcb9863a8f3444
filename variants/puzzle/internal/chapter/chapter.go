// Package chapter says what each chapter of the shipped puzzles teaches and how hard a
// puzzle is, in a form that the generator can filter by and the tests can check.
//
// A solution depends on a rule if the same moves miss the goal once that rule is bent.
package chapter

import (
	"slices"

	"puyo64/variants/puzzle/internal/task"
)

// MaxSolutions is the most shortest solutions that a shipped puzzle may have.
const MaxSolutions = 3

// Chapter is one idea.
type Chapter struct {
	Name               string
	Minus              bool // may appear
	bend               bend // of the rule that it teaches
	minWaves, maxWaves int  // of a solution's longest cascade
}

// All is the chapters in order.
var All = []Chapter{
	{"Adding", false, straight, 1, 1},
	{"Splitting a pair", false, pairsStayLevel, 1, 2},
	{"Difference", true, minusAdds, 1, 2},
	{"Precedence", true, leftToRight, 1, 2},
	{"Rows before columns", true, columnsFirst, 1, 2},
	{"Cascades", true, straight, 3, 20},
}

// Needs reports whether a solution depends on the chapter's idea.
func (c Chapter) Needs(t *task.Task, solution []task.Move) bool {
	return Replay(t, solution).LongestCascade() >= c.minWaves &&
		(c.bend == straight || !c.bend.replay(t, solution).Met)
}

// Suffices reports whether a solution does without the ideas of the later chapters.
func (c Chapter) Suffices(t *task.Task, solution []task.Move) bool {
	return Replay(t, solution).LongestCascade() <= c.maxWaves &&
		!slices.ContainsFunc(All[slices.Index(All, c)+1:], func(later Chapter) bool { return !later.bend.replay(t, solution).Met })
}
