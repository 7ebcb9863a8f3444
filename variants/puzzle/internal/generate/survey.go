package generate

import (
	"slices"

	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/skill"
	"puyo64/variants/puzzle/internal/task"
)

const (
	largestTarget = 220
	mostSolutions = 24 // a result that can be made in more ways is passed over
)

var makeOne = task.Goal{Kind: task.Make, Count: 1}

// line is a placement for each pair of a puzzle.
type line [MaxPairs]systems.Placement

// question is a result that would be a fair target, and the fact that every shortest way to it needs.
type question struct {
	target int
	fact   skill.Fact
}

func (q question) askOn(puzzle task.Task, s *skill.Skill) task.Task {
	laws := puzzle.Board.Laws()
	laws.Target = q.target
	puzzle.SetLaws(laws)
	puzzle.Goal = makeOne
	puzzle.Par = len(puzzle.Pairs)
	puzzle.Skill = s
	puzzle.Fact = q.fact
	puzzle.Hidden = true
	return puzzle
}

// survey returns the questions of a skill that a board without a target can ask, with all its pairs as their par.
// No line of play answers two of them.
func survey(puzzle *task.Task, s *skill.Skill) (questions []question) {
	if len(puzzle.Board.Wave(nil)) > 0 {
		return nil
	}
	found := findResults(puzzle)
	taken := map[line]bool{}
	for target, lines := range found.lines {
		shared := slices.ContainsFunc(lines, func(l line) bool { return taken[l] })
		if target < 2 || found.early[target] || len(lines) == 0 || len(lines) > mostSolutions || shared {
			continue
		}
		fact, ok := neededFact(puzzle, s, target, lines)
		if !ok {
			continue
		}
		questions = append(questions, question{target: target, fact: fact})
		for _, l := range lines {
			taken[l] = true
		}
	}
	return questions
}

// results is what every line of play on a board makes, by value.
type results struct {
	pairs []rules.Pair
	early [largestTarget + 1]bool   // it is a block already, or fewer pairs can make it
	lines [largestTarget + 1][]line // those that make it with their last pair
}

// findResults plays every line once for all targets. It can, because a target changes nothing until it is made.
func findResults(puzzle *task.Task) *results {
	r := &results{pairs: puzzle.Pairs}
	for _, cell := range task.Blocks(&puzzle.Board) {
		r.noteEarly(int(cell))
	}
	for _, pair := range puzzle.Pairs {
		r.noteEarly(int(pair.Number))
	}
	r.playOn(&puzzle.Board, line{}, 0)
	return r
}

func inRange(value int) bool { return value > 0 && value <= largestTarget }

func (r *results) noteEarly(value int) {
	if inRange(value) {
		r.early[value] = true
	}
}

func (r *results) playOn(board *rules.Board, played line, moves int) {
	last := moves == len(r.pairs)-1
	for _, at := range task.Placements {
		played[moves] = at
		next := *board
		task.Watch(&next, r.pairs[moves], at, func(run rules.Run) {
			switch {
			case !last:
				r.noteEarly(run.Result)
			case inRange(run.Result) && !r.early[run.Result]:
				r.lines[run.Result] = append(r.lines[run.Result], played)
			}
		})
		if !last {
			r.playOn(&next, played, moves+1)
		}
	}
}

// neededFact returns a fact of the skill that each of the lines uses on its way to the target. It returns false if
// there is none, or if no line would do as the model answer.
func neededFact(puzzle *task.Task, s *skill.Skill, target int, lines []line) (skill.Fact, bool) {
	var common []skill.Fact
	modelled := false
	for i, l := range lines {
		term := puzzle.WorkingOf(l[:len(puzzle.Pairs)], target)
		used := factsUsed(term, s, len(puzzle.Pairs))
		if i == 0 {
			common = used
		}
		common = slices.DeleteFunc(common, func(fact skill.Fact) bool { return !slices.Contains(used, fact) })
		if len(common) == 0 {
			return skill.Fact{}, false
		}
		modelled = modelled || term.IsPlain() && len(term.Steps()) >= len(puzzle.Pairs)
	}
	return common[0], modelled
}

// factsUsed returns the facts of a skill that lead to a term.
func factsUsed(term *task.Term, s *skill.Skill, pairs int) (facts []skill.Fact) {
	steps := term.Steps()
	for _, step := range steps {
		ordered := slices.ContainsFunc(steps, func(other *task.Term) bool { return meet(step, other, pairs) })
		if s.Has(step.Fact()) && (s.Kind != skill.Order || ordered) {
			facts = append(facts, step.Fact())
		}
	}
	return facts
}

// meet reports whether a product and another step raise the question of which comes first. With several pairs they
// must stand in one run. A single pair can complete at most one such run, which would give the answer away, so
// there it is enough that one drop sets off both.
func meet(product, other *task.Term, pairs int) bool {
	return !other.IsProduct() && (pairs == 1 || other.Run == product.Run)
}
