package systems

import (
	"slices"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// Forecast is what dropping the pair would do, until the board is at rest again.
type Forecast struct {
	Landing  [2]components.PositionData // where the left and the right half come down
	Merges   []ForeseenMerge            // in the order in which they happen
	Removed  []components.PositionData  // the blocks that a variant's systems would take, where they are now
	Waves    int
	Vanished int
	Board    rules.Board // at the end

	// A flat board knows nothing of scores, so only a forecast by the real systems has these: see [ForeseeFully].
	Points  int     // all that the drop earns
	Effects Effects // what each plugin does, and its share of the points
}

// ForeseenMerge is one run of a forecast.
type ForeseenMerge struct {
	At         components.PositionData // of its result
	Expression string
	Result     int
	NoResult   bool
	Fate       rules.Fate
}

// Foresee returns what a drop in the next tick would do, whatever systems the mode has. It returns false if
// there is no pair or it cannot be sure. Call it between ticks, as from a mode's Look.
//
// It runs the real schedule on a copy of the world, unless the cheaper flat board would give the same answer.
func Foresee(w *engine.World) (Forecast, bool) {
	pair, ok := PairOf(w)
	if !ok {
		return Forecast{}, false
	}
	return ForeseeAt(w, pair.At().Column, pair.Flipped())
}

// ForeseeAt is [Foresee] for the pair with its left block in a column, and flipped or not.
func ForeseeAt(w *engine.World, column int, flipped bool) (Forecast, bool) {
	if ForeseenByLaws(w) {
		return foreseeByLaws(w, column, flipped)
	}
	return foreseeBySystems(w, Placement{Column: column, Flipped: flipped})
}

// ForeseenByLaws reports whether a flat board tells all that matters of a drop: the world is [Lawful], and has
// no plugin that may score points of its own. Forecasts, searches and reviews all use it to choose between a
// flat board and a copy of the world.
func ForeseenByLaws(w *engine.World) bool {
	mayEarn := func(p *engine.Plugin) bool { return !p.Quiet && len(p.Systems) > 0 }
	return Lawful(w) && !slices.ContainsFunc(w.Plugins(), mayEarn)
}

// ForeseeFully is [Foresee] by the real systems in any world, so it always has the points.
func ForeseeFully(w *engine.World) (Forecast, bool) {
	pair, ok := PairOf(w)
	if !ok {
		return Forecast{}, false
	}
	return foreseeBySystems(w, pair.Placement())
}

// FollowsLaws reports whether a placement would really end as it does on a flat board. Advice
// that comes from a search of flat boards is true only then.
func FollowsLaws(w *engine.World, column int, flipped bool) bool {
	expected, ok := foreseeByLaws(w, column, flipped)
	if !ok || Lawful(w) {
		return ok
	}
	actual, ok := foreseeBySystems(w, Placement{Column: column, Flipped: flipped})
	return ok && actual.Board == expected.Board && actual.Landing == expected.Landing &&
		slices.Equal(actual.Merges, expected.Merges)
}

func foreseeByLaws(w *engine.World, column int, flipped bool) (Forecast, bool) {
	pair, ok := PairOf(w)
	if !ok {
		return Forecast{}, false
	}
	forecast := Forecast{Board: Snapshot(w)}
	board := &forecast.Board
	if !pair.fits(board, column-pair.At().Column, 0) {
		return Forecast{}, false
	}
	halves := pair.halves()
	if flipped != pair.Flipped() {
		slices.Reverse(halves[:])
	}
	for i, block := range halves {
		at := components.PositionData{Column: column + i, Row: pair.At().Row}
		board.Set(at.Column, at.Row, CellOf(block))
		forecast.Landing[i] = afterFalling(board, at)
	}
	forecast.resolve()
	return forecast, true
}

// ForeseeOn is the forecast for two blocks dropped on a column and the next of a flat board at rest.
func ForeseeOn(board rules.Board, column int, left, right rules.Cell) Forecast {
	forecast := Forecast{Board: board}
	for i, cell := range [2]rules.Cell{left, right} {
		at := components.PositionData{Column: column + i}
		forecast.Board.Set(at.Column, at.Row, cell)
		forecast.Landing[i] = afterFalling(&forecast.Board, at)
	}
	forecast.resolve()
	return forecast
}

// resolve lets the forecast's board come to rest, and notes its merges.
func (f *Forecast) resolve() {
	board := &f.Board
	for wave := range board.Waves() {
		f.Waves++
		for _, run := range wave {
			fate := board.Laws().Fate(run.Result)
			if fate == rules.Vanishes {
				f.Vanished++
			}
			f.Merges = append(f.Merges, ForeseenMerge{
				At:         components.PositionData{Column: run.Column, Row: run.Row},
				Expression: board.Expression(run),
				Result:     run.Result,
				NoResult:   run.NoResult,
				Fate:       fate,
			})
		}
	}
}

// afterFalling returns where a block comes to rest: a row lower for each hole below it.
func afterFalling(board *rules.Board, from components.PositionData) components.PositionData {
	to := from
	for row := from.Row + 1; row < board.Laws().Rows; row++ {
		if board.At(from.Column, row) == rules.Empty {
			to.Row++
		}
	}
	return to
}
