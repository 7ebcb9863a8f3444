package puzzle

import (
	"fmt"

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
	parLimit   = 6 // pairs searched for a par that is not stated; each undo starts the level again
	maxStars   = 3
)

// attemptData is the puzzle in play, and how far the player has come.
type attemptData struct {
	Puzzle task.Task // as it began; its Par is 0 if the search did not reach it
	Left   task.Goal // what is still to do
	Judged int       // the 64s that Left accounts for
}

var attempt = donburi.NewComponentType[attemptData]()

func start(w *engine.World, setup engine.Setup) error {
	puzzle, err := task.ParseOne(setup.Text)
	if err != nil {
		return err
	}
	if puzzle.Par == 0 {
		solution, _ := puzzle.Shortest(parLimit)
		puzzle.Par = len(solution)
	}
	systems.Start(w, rules.Config{Laws: task.Laws, Stages: []rules.Stage{{Speed: 0}}})
	systems.Place(w, &puzzle.Board)
	queue := engine.The(w, components.Queue)
	for _, pair := range puzzle.Pairs {
		*queue = append(*queue, systems.DealOf(pair, dealColumn))
	}
	engine.Attach(w, attempt, attemptData{Puzzle: puzzle, Left: puzzle.Goal})
	return nil
}

// judge puts the goal first, as Classic does, then the danger line and the end of the queue.
func judge(w *engine.World) components.Status {
	a, board, made := engine.The(w, attempt), systems.Snapshot(w), engine.The(w, components.Tally).Vanished
	left, met := a.Left.After(&board, made-a.Judged)
	a.Left, a.Judged = left, made
	switch {
	case met:
		return components.Won
	case len(*engine.The(w, components.Queue)) == 0:
		return components.Lost
	}
	return systems.JudgeByTop(w)
}

// result gives all the stars for par, or for any solution where par is unknown, and one
// fewer for each pair over it.
func result(w *engine.World) engine.Result {
	r := engine.Result{Text: countPairs(used(w)), Stars: view.Stars{Of: maxStars}}
	if w.Progress().Status == components.Won {
		r.Rank, r.Stars.Earned = []int{-used(w)}, max(maxStars-overPar(w, used(w)), 1)
	}
	return r
}

func used(w *engine.World) int { return engine.The(w, components.Tally).Landed }

func overPar(w *engine.World, pairs int) int {
	if par := engine.The(w, attempt).Puzzle.Par; par > 0 {
		return max(pairs-par, 0)
	}
	return 0
}

func countPairs(n int) string {
	if n == 1 {
		return "1 pair"
	}
	return fmt.Sprintf("%d pairs", n)
}
