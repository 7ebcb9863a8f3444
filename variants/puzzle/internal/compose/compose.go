// Package compose invents puzzles: it sketches random boards, and keeps those that have a point.
package compose

import (
	"cmp"
	"slices"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/chapter"
	"puyo64/variants/puzzle/internal/task"
)

// Recipe is a kind of puzzle to look for.
type Recipe struct {
	Chapter chapter.Chapter // whose idea every solution needs
	Laws    rules.Laws
	Goal    task.Goal
	Par     int
}

// Candidate is a puzzle with a point.
type Candidate struct {
	task.Task
	Solutions [][]task.Move // the shortest
	flaws     int
}

// Tidier orders candidates, the one with the fewest flaws first.
func Tidier(a, b Candidate) int { return cmp.Compare(a.flaws, b.flaws) }

// Candidates returns those of so many sketches that have a point, the tidiest first and no board twice.
func (r Recipe) Candidates(random *engine.Rand, sketches int) (found []Candidate) {
	for range sketches {
		t, line := sketcher{Recipe: r, random: random}.sketch()
		_, err := task.Unrest(&t.Board)
		if err != nil || !solves(&t, line) || !r.shownBy(&t, line) {
			continue
		}
		next, ok := r.refine(t)
		if ok && !slices.ContainsFunc(found, func(c Candidate) bool { return c.Board == next.Board }) {
			found = append(found, next)
		}
	}
	slices.SortStableFunc(found, Tidier)
	return found
}

// shownBy reports whether a solution needs the chapter's idea, and no later one.
func (r Recipe) shownBy(t *task.Task, solution []task.Move) bool {
	return r.Chapter.Needs(t, solution) && r.Chapter.Suffices(t, solution)
}

// solves reports whether a line meets the goal with its last move, and no sooner.
func solves(t *task.Task, line []task.Move) bool {
	story := chapter.Replay(t, line)
	return !t.Goal.MetBy(&t.Board) && story.Met && len(story.Drops) == len(line)
}
