package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

// hintLimit is how many pairs ahead a hint looks while the player waits.
const hintLimit = 7

// hint shows where the pair goes and, when asked again, which way round.
func hint(w *engine.World, asked int) engine.Advice {
	if _, inPlay := systems.PairOf(w); !inPlay {
		return engine.Advice{}
	}
	rest := remainder(w)
	solution, err := rest.Shortest(hintLimit)
	switch {
	case errors.As(err, new(task.LimitError)):
		return engine.Advice{Text: fmt.Sprintf("No solution in the next %d pairs, and a hint looks no further.", hintLimit)}
	case err != nil && used(w) == 0:
		return engine.Advice{Text: "This puzzle has no solution."}
	case err != nil:
		return engine.Advice{Text: "There is no solution from here. Undo a move."}
	case !slices.Contains(classic.Point(w, view.Cell(solution[0].Column+1, 0), true), engine.Drop):
		return engine.Advice{Text: "The pair is too low to reach its place. Restart."}
	}
	advice := advise(&rest.Board, solution[0], asked > 1)
	if overPar(w, used(w)+len(solution)) > 0 {
		advice.Text += " For par, undo."
	}
	return advice
}

// remainder returns the puzzle that is left, from the pair in play on.
func remainder(w *engine.World) task.Task {
	a := engine.The(w, attempt)
	return task.Task{Goal: a.Left, Pairs: a.Puzzle.Pairs[used(w):], Board: systems.Snapshot(w)}
}

func advise(board *rules.Board, move task.Move, whole bool) engine.Advice {
	advice := engine.Advice{Text: fmt.Sprintf("Drop it in columns %d and %d", move.Column+1, move.Column+2)}
	left, right := move.Halves()
	for i, cell := range []rules.Cell{left, right} {
		column := move.Column + i
		at := view.Cell(column, task.Laws.Rows-1-board.Height(column))
		tile := view.Tile{At: at, Shape: view.Block, Hue: view.Gold}
		if whole {
			tile = classic.Tile(task.Laws, cell, at)
		}
		advice.Tiles = append(advice.Tiles, tile)
	}
	if whole {
		advice.Text += fmt.Sprintf(", with the %s on the left", advice.Tiles[0].Label)
	}
	advice.Text += "."
	return advice
}
