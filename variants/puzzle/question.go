package puzzle

import (
	"slices"
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

// lookAtQuestion is [look] with what a puzzle needs whose answer is where the pair is dropped: no result before the
// drop, and a miss that is explained.
func lookAtQuestion(w *engine.World, b *view.Board) {
	look(w, b)
	puzzle := &engine.The(w, attempt).Puzzle
	if !puzzle.Fact.IsZero() && puzzle.Goal.Kind == task.Make && puzzle.Goal.Count == 1 {
		askPlainly(w, b)
	}
	if puzzle.Hidden {
		hideResults(w, b)
	}
	if w.Progress().Status == components.Lost && !puzzle.Fact.IsZero() {
		b.Banner = missBanner(w, b)
	}
}

// askPlainly makes the target the largest thing beside the board, and leaves out the panels that say nothing new.
func askPlainly(w *engine.World, b *view.Board) {
	puzzle := &engine.The(w, attempt).Puzzle
	laws := puzzle.Board.Laws()
	target := classic.Tile(laws, rules.Cell(laws.Target), view.Point{})
	picture := view.Picture{Columns: 1, Rows: 1, Tiles: []view.Tile{target}}
	b.Left = []view.Panel{{Label: b.Say("Make"), Pictures: []view.Picture{picture}}}
	if laws.OverDies || laws.Sweeps {
		b.Left = appendLawPanels(b.Left, b, laws)
	}
	if len(puzzle.Pairs) == 1 {
		b.Right = b.Right[:0]
	}
	inPlay, ok := systems.PairOf(w)
	switch {
	case puzzle.Guide != "":
	case len(puzzle.Pairs) > 1 && parOf(puzzle) > 1:
		b.Guide = b.Say("Make %d. It takes %d pairs.", laws.Target, parOf(puzzle))
	case ok && inPlay.Placement() == (systems.Placement{Column: task.Columns - 2}):
		b.Guide = b.Say("Make %d. To reach the last column, flip the pair.", laws.Target)
	case puzzle.Fact.Operator == rules.Divide:
		b.Guide = b.Say("Make %d. Land the %d just right of a ÷.", laws.Target, puzzle.Pairs[0].Number)
	default:
		b.Guide = b.Say("Where does the %d make %d?", puzzle.Pairs[0].Number, laws.Target)
	}
}

var numberHues = []view.Hue{view.Purple, view.Blue, view.Cyan, view.Green, view.Orange, view.Red, view.Pink}

// hideResults takes every worked sum off a board. The ghost keeps its place, and says which sum a drop would ask.
func hideResults(w *engine.World, b *view.Board) {
	b.Ghost = view.Ghost{Tiles: b.Ghost.Tiles, Lines: sumsAsked(w), Fleeting: b.Ghost.Fleeting}
	disguise(b.Tiles)
	disguise(b.Ghost.Tiles)
	for _, panel := range b.Right {
		for _, picture := range panel.Pictures {
			disguise(picture.Tiles)
		}
	}
}

// disguise takes from each number what it tells of the target: the note of what it lacks, and its hue, which would show
// that it is half the target. Only the target itself stays gold.
func disguise(tiles []view.Tile) {
	for i, tile := range tiles {
		value, err := strconv.Atoi(tile.Label)
		if err == nil && value > 0 && tile.Hue != view.Gold {
			tiles[i].Hue = numberHues[value%len(numberHues)]
		}
		tiles[i].Note = ""
	}
}

// sumsAsked returns what the pair in play would have worked out if it were dropped now, such as "7 × 8 = ?".
// It says nothing under the classic arithmetic, or where a variant's own systems might change the sum.
func sumsAsked(w *engine.World) (lines []string) {
	inPlay, ok := systems.PairOf(w)
	board := systems.Snapshot(w)
	if !ok || board.Laws().Order != rules.SchoolOrder || !systems.Lawful(w) {
		return nil
	}
	pair := engine.The(w, attempt).Puzzle.Pairs[used(w)]
	terms := task.NewWorking(&board).Play(pair, inPlay.Placement())
	for i, term := range terms {
		isPartOf := func(later *task.Term) bool { return slices.Contains(later.Steps(), term) }
		if !slices.ContainsFunc(terms[i+1:], isPartOf) {
			lines = append(lines, term.String()+" = ?")
		}
	}
	return lines
}

// point is [classic.Point], but in a puzzle that asks a fact, pointing at a column aims the pair's number at it.
// The pair is flipped only if the number could not get there otherwise. The top row, where the keys that name a
// position point, still slides the pair as it lies.
func point(w *engine.World, at view.Point, commit bool) []engine.Action {
	inPlay, ok := systems.PairOf(w)
	isInTopRow := at.Y < view.Unit
	column, isDivisor := columnMeant(w, at)
	dropsAsItIs := commit && !isDivisor && classic.IsOnGhost(w, at)
	if !ok || engine.The(w, attempt).Puzzle.Fact.IsZero() || isInTopRow || dropsAsItIs {
		return classic.Point(w, at, commit)
	}
	wasFlipped := inPlay.Placement().Flipped
	flipped := column == task.Columns-1 || wasFlipped && column > 0
	middle := view.Cell(column+1, 0)
	if flipped {
		middle = view.Cell(column, 0)
	}
	actions := classic.Point(w, middle, commit)
	if flipped != wasFlipped {
		return slices.Insert(actions, 0, engine.Flip)
	}
	return actions
}

// columnMeant returns the column that is pointed at. But whoever points at "56 ÷" in a row, or at the free place
// after it, means the number to be the divisor there.
func columnMeant(w *engine.World, at view.Point) (column int, isDivisor bool) {
	board := systems.Snapshot(w)
	column = min(max(at.X/view.Unit, 0), task.Columns-1)
	row := min(max(at.Y/view.Unit, 0), task.Rows-1)
	for first := max(column-2, 0); first <= min(column, task.Columns-3); first++ {
		isOpen := board.Height(first+2) == task.Rows-1-row
		if isOpen && board.At(first, row).IsNumber() && board.At(first+1, row) == rules.Divide {
			return first + 2, true
		}
	}
	return column, false
}

// neededSum spells the working of a shortest solution, such as "7 × 8 + 3 = 59".
func neededSum(puzzle *task.Task) string {
	working, result := puzzle.Fact.String(), puzzle.Fact.Result()
	solution, _ := puzzle.Shortest(min(parOf(puzzle), quickPairs))
	term := puzzle.WorkingOf(solution, puzzle.Target())
	if term != nil {
		working, result = term.String(), term.Value
	}
	return working + " = " + rules.Numeral(result)
}

// missBanner sets the sum that was made beside the one that was needed.
func missBanner(w *engine.World, b *view.Board) view.Banner {
	a := engine.The(w, attempt)
	made := b.Say("You made %s.", engine.The(w, components.Well).Expression)
	if a.Idle {
		made = b.Say("That pair merged nothing: a line must read number, operator, number.")
	}
	return view.Banner{Title: b.Say("Not this time"), Lines: []string{made, b.Say("You needed %s.", neededSum(&a.Puzzle))}}
}
