package puzzle

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

// dealColumn is where each pair appears. Replays depend on it.
const dealColumn = 1

// attemptData is the puzzle in play, and how far the player has come.
type attemptData struct {
	Puzzle  task.Task // as it began; its Par is 0 if the file states none
	Shipped bool      // its words are ours, and so can be translated
	Left    task.Goal // what is still to do
	Judged  int       // the targets that Left accounts for
	Blocks  int       // on the board when it was last judged
	Idle    bool      // the last pair merged with nothing
	Fewest  int       // once it is solved, the pairs of a shortest solution; 0 if that is not known
}

var attempt = donburi.NewComponentType[attemptData]()

func start(w *engine.World, setup engine.Setup) error {
	puzzle, err := task.ParseOne(setup.Text)
	if err != nil {
		return err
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

// judge puts the goal first, as Classic does, then the danger line and the end of the queue.
func judge(w *engine.World) components.Status {
	met := advanceGoal(w)
	switch {
	case met:
		findFewest(w)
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

// result gives all the stars for par, and one fewer for each pair over it. A solution that may or may not be a
// shortest one is not rated.
func result(w *engine.World) engine.Result {
	r := engine.Result{Amounts: []engine.Amount{{Value: used(w), Unit: engine.Pairs}}, Stars: view.Stars{Of: maxStars}}
	if w.Progress().Status != components.Won {
		return r
	}
	r.Rank = []int{-used(w)}
	fewest := engine.The(w, attempt).Fewest
	r.Stars.Earned = max(maxStars-(used(w)-fewest), 1)
	if fewest == 0 {
		r.Stars = view.Stars{}
	}
	return r
}

func used(w *engine.World) int { return engine.The(w, components.Tally).Landed }

// goalIn returns what is left to do in a world, or false if that is no puzzle's.
func goalIn(w *engine.World) (task.Goal, bool) {
	if !w.Has(attempt) {
		return task.Goal{}, false
	}
	return engine.The(w, attempt).Left, true
}
