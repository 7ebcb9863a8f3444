package generate

import (
	"slices"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/task"
)

const (
	fewestBlocks = 4
	mostBlocks   = 9
	highest      = 3 // stack of a sketch
	tuneRounds   = 6
	// mostSketches bounds the search under a player's own goal and laws, for which there may be no puzzle at all.
	mostSketches = 100_000
)

// Like returns a puzzle of planning with the goal, laws and skill of another. It returns false if it finds none, or
// if keepGoing calls it off.
func Like(model *task.Task, pairs int, random *engine.Rand, keepGoing func() bool) (task.Task, bool) {
	s := sketcher{laws: model.Board.Laws(), goal: model.Goal, random: random}
	for i := 0; i < mostSketches && keepGoing(); i++ {
		puzzle, ok := s.sketch(pairs)
		if ok && s.needsPlanning(&puzzle) {
			puzzle.Skill = model.Skill
			puzzle.Hidden = model.Hidden
			return puzzle, true
		}
	}
	return task.Task{}, false
}

// needsPlanning reports whether a puzzle can be played, takes all its pairs, and has few solutions.
func (s sketcher) needsPlanning(puzzle *task.Task) bool {
	_, err := task.Unrest(&puzzle.Board)
	if err != nil || puzzle.Goal.MetBy(&puzzle.Board) {
		return false
	}
	solution, count, err := puzzle.Survey(puzzle.Par, func() bool { return true })
	if err != nil || len(solution) < puzzle.Par || count > puzzle.Par+1 {
		return false
	}
	if puzzle.Goal != makeOne {
		return true
	}
	near := nearMisses(puzzle, solution)
	if len(near) < fewestChoices {
		return false
	}
	// The target tends to lie between the misses of one pair, and above those of several. Half of those puzzles go,
	// so that neither the middle result nor the largest is a good guess.
	isTypical := puzzle.Target() > slices.Max(near)
	if puzzle.Par == 1 {
		isTypical = slices.Min(near) < puzzle.Target() && puzzle.Target() < slices.Max(near)
	}
	return !isTypical || s.random.Intn(2) == 0
}

// nearMisses lists the other results close to the target that a line can end with. Without them, a glance at the
// sizes of the numbers would solve the puzzle.
func nearMisses(puzzle *task.Task, solution []systems.Placement) (near []int) {
	target := puzzle.Target()
	for changed := range solution {
		for _, at := range task.Placements {
			other := slices.Clone(solution)
			other[changed] = at
			for _, result := range play(puzzle, other).results {
				isNear := 4*max(result-target, target-result) <= max(target, 20)
				if isNear && result != target && !slices.Contains(near, result) {
					near = append(near, result)
				}
			}
		}
	}
	return near
}

// sketcher draws random boards. Few of them could make the target by luck, so it chooses a line of play first, and
// then tunes the numbers until that line comes out right.
type sketcher struct {
	laws   rules.Laws
	goal   task.Goal
	random *engine.Rand
}

func (s sketcher) sketch(pairs int) (puzzle task.Task, solved bool) {
	puzzle = task.Task{Goal: s.goal, Par: pairs, Board: s.board()}
	var moves []systems.Placement
	board := puzzle.Board
	for range pairs {
		if board.ToppedOut() {
			return puzzle, false
		}
		pair := rules.Pair{Number: s.pairNumber(), Operator: s.operator()}
		at := s.placement(&board, pair)
		task.Play(&board, pair, at)
		puzzle.Pairs = append(puzzle.Pairs, pair)
		moves = append(moves, at)
	}
	solved = s.tune(&puzzle, moves)
	return puzzle, solved
}

func (s sketcher) pairNumber() rules.Cell {
	numbers := []rules.Cell{2, 4, 8}
	if s.laws.Target != task.Usual.Target {
		numbers = []rules.Cell{2, 3, 4, 5, 6, 8}
	}
	return pick(s.random, slices.DeleteFunc(numbers, func(n rules.Cell) bool { return int(n) == s.laws.Target }))
}

func (s sketcher) operator() rules.Cell {
	return pick(s.random, []rules.Cell{plus, plus, plus, rules.Minus})
}

func (s sketcher) board() rules.Board {
	board := rules.NewBoard(s.laws)
	for range fewestBlocks + s.random.Intn(mostBlocks-fewestBlocks+1) {
		next := board
		column := s.random.Intn(task.Columns)
		task.Stack(&next, column, s.block())
		if next.Height(column) <= highest && len(next.Wave(nil)) == 0 {
			board = next
		}
	}
	return board
}

// block returns an operator, a small number, or a number near the target. Under the usual target all are even.
func (s sketcher) block() rules.Cell {
	step := 1
	if s.laws.Target == task.Usual.Target {
		step = 2
	}
	switch s.random.Intn(5) {
	case 0, 1:
		return s.operator()
	case 2:
		return rules.Cell(step * (1 + s.random.Intn(12)))
	}
	return rules.Cell(max(s.laws.Target+step*(s.random.Intn(11)-6), step))
}

// placement picks one that merges something, if there is any.
func (s sketcher) placement(board *rules.Board, pair rules.Pair) systems.Placement {
	merging := slices.DeleteFunc(slices.Clone(task.Placements), func(at systems.Placement) bool {
		next := *board
		return task.Play(&next, pair, at).Waves == 0
	})
	if len(merging) == 0 || s.random.Intn(4) == 0 {
		return pick(s.random, task.Placements)
	}
	return pick(s.random, merging)
}

// tune shifts a number by what some result lacks, and keeps each shift that makes one more target.
// It reports whether the line then meets the goal.
func (s sketcher) tune(puzzle *task.Task, moves []systems.Placement) bool {
	var places []task.Place
	for at, cell := range task.Blocks(&puzzle.Board) {
		if cell.IsNumber() {
			places = append(places, at)
		}
	}
	now := play(puzzle, moves)
	for i := 0; i < tuneRounds && !now.met && len(now.results) > 0 && len(places) > 0; i++ {
		later := max(s.random.Intn(len(now.results)), s.random.Intn(len(now.results))) // later results gather more
		at := pick(s.random, places)
		sign := pick(s.random, []int{1, -1})
		value := int(puzzle.Board.At(at.Column, at.Row)) + sign*(s.laws.Target-now.results[later])
		if value <= 0 || value > s.laws.Target*3/2 || value == s.laws.Target {
			continue
		}
		tuned := *puzzle
		tuned.Board.Set(at.Column, at.Row, rules.Cell(value))
		next := play(&tuned, moves)
		if next.made > now.made {
			*puzzle = tuned
			now = next
		}
	}
	return now.met
}

// story is what a line of play did, up to the move that met the goal or topped out.
type story struct {
	results []int
	made    int // targets
	met     bool
}

func play(puzzle *task.Task, moves []systems.Placement) (s story) {
	board, goal := puzzle.Board, puzzle.Goal
	for i := 0; i < len(moves) && !s.met && !board.ToppedOut(); i++ {
		before := s.made
		task.Watch(&board, puzzle.Pairs[i], moves[i], func(run rules.Run) {
			s.results = append(s.results, run.Result)
			if run.Result == puzzle.Target() {
				s.made++
			}
		})
		goal, s.met = goal.After(&board, s.made-before)
	}
	return s
}
