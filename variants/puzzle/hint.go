package puzzle

import (
	"errors"
	"slices"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

// hintLimit is how many pairs ahead a hint looks while the player waits.
const hintLimit = 7

// quickPairs is the longest queue whose search is over within a frame.
const quickPairs = 5

// ponder returns the search that a hint needs, if it is long and has not been done.
func ponder(w *engine.World) func(keepGoing func() bool) {
	_, inPlay := systems.PairOf(w)
	if !inPlay {
		return nil
	}
	rest := remainder(w)
	_, known := hintSearch.recall(&rest, hintLimit)
	if known || len(rest.Pairs) <= quickPairs {
		return nil
	}
	return func(keepGoing func() bool) { hintSearch.search(&rest, hintLimit, keepGoing) }
}

// hint shows where the pair goes and, when asked again, which way round and why.
func hint(w *engine.World, asked int) engine.Advice {
	_, inPlay := systems.PairOf(w)
	if !inPlay {
		return engine.Advice{}
	}
	rest := remainder(w)
	solution, err := hintSearch.shortest(&rest, hintLimit)
	switch {
	case err != nil && !systems.Lawful(w), err == nil && !followsLaws(w, solution[0]):
		return engine.NoAdvice(lang.Phrasef("No hint: the solver does not know this game's own rules."))
	case errors.As(err, new(task.LimitError)):
		return advice(lang.Phrasef("No solution in the next %d pairs, and a hint looks no further.", hintLimit))
	case err != nil && used(w) == 0:
		return advice(lang.Phrasef("This puzzle has no solution."))
	case err != nil:
		return advice(lang.Phrasef("There is no solution from here. Undo a move."))
	case !canReach(w, solution[0]):
		return advice(lang.Phrasef("The pair is too low to reach its place. Restart."))
	}
	words, tiles := advise(rest, solution[0], asked > 1, engine.The(w, attempt).Puzzle.Hidden)
	par := parOf(&engine.The(w, attempt).Puzzle)
	if par > 0 && used(w)+len(solution) > par {
		words = lang.Phrasef("%s For par, undo.", words)
	}
	return advice(words, tiles...)
}

func advice(words lang.Phrase, tiles ...view.Tile) engine.Advice {
	return engine.Advice{Phrase: words, Tiles: tiles}
}

// remainder returns the puzzle that is left, from the pair in play on.
func remainder(w *engine.World) task.Task {
	a := engine.The(w, attempt)
	return task.Task{Goal: a.Left, Pairs: a.Puzzle.Pairs[used(w):], Board: systems.Snapshot(w), Fact: a.Puzzle.Fact}
}

func followsLaws(w *engine.World, move systems.Placement) bool {
	return systems.Lawful(w) || systems.FollowsLaws(w, move.Column, move.Flipped)
}

func canReach(w *engine.World, move systems.Placement) bool {
	return slices.Contains(classic.Point(w, view.Cell(move.Column+1, 0), true), engine.Drop)
}

// advise marks the two cells of the next move. If whole is set, it also says what lands in each and,
// unless results are hidden, what comes of it.
func advise(rest task.Task, move systems.Placement, whole, hidden bool) (lang.Phrase, []view.Tile) {
	tiles := landingTiles(&rest.Board, rest.Pairs[0], move)
	first, second := move.Column+1, move.Column+2
	if !whole {
		for i := range tiles {
			tiles[i] = view.Tile{At: tiles[i].At, Shape: view.Block, Hue: view.Gold}
		}
		return lang.Phrasef("Drop it in columns %d and %d.", first, second), tiles
	}
	if hidden {
		disguise(tiles)
		return lang.Phrasef("Drop it in columns %d and %d, with the %s on the left.", first, second, tiles[0].Label), tiles
	}
	sums := task.Narrate(&rest.Board, rest.Pairs[0], move)
	if len(sums) == 0 {
		return lang.Phrasef("Drop it in columns %d and %d, with the %s on the left. It merges nothing yet.",
			first, second, tiles[0].Label), tiles
	}
	return lang.Phrasef("Drop it in columns %d and %d, with the %s on the left, for %s.",
		first, second, tiles[0].Label, sums[0]), tiles
}

func landingTiles(board *rules.Board, pair rules.Pair, move systems.Placement) (tiles []view.Tile) {
	left, right := move.Blocks(pair)
	for i, cell := range []rules.Cell{left, right} {
		column := move.Column + i
		at := view.Cell(column, task.Rows-1-board.Height(column))
		tiles = append(tiles, classic.Tile(board.Laws(), cell, at))
	}
	return tiles
}
