// Package chapter says what each chapter of the shipped puzzles teaches and how hard a
// puzzle is, so that the tests can check the collection. No program links it.
//
// A solution depends on a rule if the same moves miss the goal once that rule is bent.
package chapter

import (
	"slices"

	"puyo64/systems"
	"puyo64/variants/puzzle/internal/task"
)

// MaxSolutions is the most shortest solutions that a shipped puzzle may have.
const MaxSolutions = 3

// Chapter is one idea.
type Chapter struct {
	Name               string
	bend               bend // of the rule that it teaches
	minWaves, maxWaves int  // of a solution's longest cascade
}

// All is the chapters in order.
var All = []Chapter{
	{Name: "Adding", bend: straight, minWaves: 1, maxWaves: 1},
	{Name: "Splitting a pair", bend: pairsStayLevel, minWaves: 1, maxWaves: 2},
	{Name: "Difference", bend: minusAdds, minWaves: 1, maxWaves: 2},
	{Name: "Precedence", bend: leftToRight, minWaves: 1, maxWaves: 2},
	{Name: "Rows before columns", bend: columnsFirst, minWaves: 1, maxWaves: 2},
	{Name: "Cascades", bend: straight, minWaves: 3, maxWaves: 20},
	{Name: "Times and division", bend: productsAdd, minWaves: 1, maxWaves: 20},
}

// Needs reports whether a solution depends on the chapter's idea.
func (c Chapter) Needs(t *task.Task, solution []systems.Placement) bool {
	if Replay(t, solution).LongestCascade() < c.minWaves {
		return false
	}
	return c.bend == straight || !c.bend.replay(t, solution).Met
}

// Suffices reports whether a solution does without the ideas of the later chapters.
func (c Chapter) Suffices(t *task.Task, solution []systems.Placement) bool {
	for _, later := range All[slices.Index(All, c)+1:] {
		if !later.bend.replay(t, solution).Met {
			return false
		}
	}
	return Replay(t, solution).LongestCascade() <= c.maxWaves
}
