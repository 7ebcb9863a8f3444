package puzzle

import (
	"cmp"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

const (
	dealColumn = 1 // replays depend on it
	parLimit   = 6 // pairs searched for a par that is not stated
	maxStars   = 3
)

// attemptData is the puzzle in play, and how far the player has come.
type attemptData struct {
	Puzzle  task.Task // as it began; its Par is 0 if the search did not reach it
	Shipped bool      // its words are ours, and so can be translated
	Left    task.Goal // what is still to do
	Judged  int       // the targets that Left accounts for
	Blocks  int       // on the board when it was last judged
	Idle    bool      // the last pair merged with nothing
}

var attempt = donburi.NewComponentType[attemptData]()

func start(w *engine.World, setup engine.Setup) error {
	puzzle, err := task.ParseOne(setup.Text)
	if err != nil {
		return err
	}
	if puzzle.Par == 0 {
		solution, _ := parSearch.shortest(&puzzle, parLimit)
		puzzle.Par = len(solution)
		w.Declare(engine.Terms{Searched: positionsWithin(cmp.Or(puzzle.Par, min(len(puzzle.Pairs), parLimit)))})
	}
	config := rules.Config{Laws: puzzle.Board.Laws(), Stages: []rules.Stage{{Speed: 0}}}
	if puzzle.Goal.Kind == task.Score {
		config.DropPoints = task.Points.DropPoints
		config.VanishPoints = task.Points.VanishPoints
	}
	systems.Start(w, config)
	systems.Place(w, &puzzle.Board)
	queue := engine.The(w, components.Queue)
	for _, pair := range puzzle.Pairs {
		*queue = append(*queue, systems.DealOf(pair, dealColumn))
	}
	engine.Attach(w, attempt, attemptData{Puzzle: puzzle, Shipped: isShipped(setup.Text), Left: puzzle.Goal})
	return nil
}

// positionsWithin returns the most positions that a search of so many pairs looks at, deepening a pair at a time.
func positionsWithin(pairs int) int {
	total, atDepth, inPass := 0, 1, 0
	for range pairs {
		atDepth *= len(task.Placements)
		inPass += atDepth
		total += inPass
	}
	return total
}

// judge puts the goal first, as Classic does, then the danger line and the end of the queue.
func judge(w *engine.World) components.Status {
	met := advanceGoal(w)
	switch {
	case met:
		return components.Won
	case len(*engine.The(w, components.Queue)) == 0:
		return components.Lost
	}
	return systems.JudgeByTop(w)
}

// advanceGoal takes what the last drop did off the goal, and reports whether that is now met.
func advanceGoal(w *engine.World) (met bool) {
	a := engine.The(w, attempt)
	board := systems.Snapshot(w)
	made := engine.The(w, components.Tally).Vanished
	blocks := w.Count(components.Position)
	a.Left, met = a.Left.After(&board, made-a.Judged)
	a.Judged = made
	a.Idle = blocks == a.Blocks+2
	a.Blocks = blocks
	if a.Left.Kind == task.Score { // the real score counts, for a pair that lands softly pays nothing
		a.Left.Count = a.Puzzle.Goal.Count - w.Progress().Score
		return a.Left.MetBy(&board)
	}
	return met
}

// result gives all the stars for par, or for any solution where par is unknown, and one
// fewer for each pair over it.
func result(w *engine.World) engine.Result {
	r := engine.Result{Amounts: []engine.Amount{{Value: used(w), Unit: engine.Pairs}}, Stars: view.Stars{Of: maxStars}}
	if w.Progress().Status == components.Won {
		r.Rank = []int{-used(w)}
		r.Stars.Earned = max(maxStars-overPar(w, used(w)), 1)
	}
	return r
}

func used(w *engine.World) int { return engine.The(w, components.Tally).Landed }

func overPar(w *engine.World, pairs int) int {
	par := engine.The(w, attempt).Puzzle.Par
	if par == 0 {
		return 0
	}
	return max(pairs-par, 0)
}

// goalIn returns what is left to do in a world, or false if that is no puzzle's.
func goalIn(w *engine.World) (task.Goal, bool) {
	if !w.Has(attempt) {
		return task.Goal{}, false
	}
	return engine.The(w, attempt).Left, true
}
