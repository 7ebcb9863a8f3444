package enginetest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// Table is a game of pairs that a test has laid out from text, and plays by hand.
type Table struct {
	*engine.Session
	t testing.TB
}

// Lay begins a game of pairs with rows of blocks in its well, such as "8 + . . *". The last row is
// the floor. Nothing falls or merges until the first [Table.Drop], so there is time to [Table.Put].
func Lay(t testing.TB, mode engine.Mode, rows ...string) Table {
	t.Helper()
	table := Table{Session: Start(t, mode, engine.Setup{}), t: t}
	table.Step()
	table.playOut()
	board, err := engine.The(table.World(), systems.Rules).ParseBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	systems.Place(table.World(), &board)
	return table
}

// Put makes a block one of a kind. Its column counts from the left and its level from the floor, both from 0.
func (table Table) Put(kind *systems.Kind, column, level int) {
	w := table.World()
	kind.PutOn(systems.Blocks(w)[column][engine.The(w, systems.Rules).Rows-1-level])
}

// Drop plays a pair in place of the one that was dealt, until the board is at rest. The move is the
// blocks as they lie and the left one's column, such as "4+@1" or "+4@0". Each kind takes the place
// of its half. Drop fails the test unless the forecast comes true, and returns that forecast.
func (table Table) Drop(move string, kinds ...*systems.Kind) systems.Forecast {
	table.t.Helper()
	w := table.World()
	deal, flipped := table.parse(move)
	for _, kind := range kinds {
		kind.PutIn(&deal)
	}
	table.serve(deal)
	if flipped {
		table.Step(engine.Flip)
	}
	forecast, ok := systems.ForeseeFully(w)
	score := table.Score()
	table.Step(engine.Drop)
	table.playOut()
	if !ok || forecast.Board != systems.Snapshot(w) || forecast.Points != table.Score()-score {
		table.t.Fatalf("%s: the forecast of %q and %d points did not come true", move, forecast.Board.Lines(), forecast.Points)
	}
	return forecast
}

// Expect fails the test unless the well holds just these rows. A block that joins nothing reads as "*".
func (table Table) Expect(rows ...string) {
	table.t.Helper()
	board := systems.Snapshot(table.World())
	if !slices.Equal(board.Lines(), rows) {
		table.t.Fatalf("the well holds %q, want %q", board.Lines(), rows)
	}
}

func (table Table) parse(move string) (deal components.Deal, flipped bool) {
	table.t.Helper()
	blocks, at, _ := strings.Cut(move, "@")
	column, err := strconv.Atoi(at)
	if err != nil {
		table.t.Fatalf("%q has no column; write a move as 4+@1", move)
	}
	sign := strings.TrimRight(blocks, "0123456789")
	flipped = sign != blocks
	if flipped {
		blocks = strings.TrimPrefix(blocks, sign) + sign
	}
	var pair rules.Pair
	pair, err = engine.The(table.World(), systems.Rules).ParsePair(blocks)
	if err != nil {
		table.t.Fatal(err)
	}
	deal = systems.DealOf(pair, column)
	deal.Serial = -1 // it counts as seen, so no plugin changes it
	return deal, flipped
}

// serve brings a deal into play, and puts the pair that was there back in the queue.
func (table Table) serve(deal components.Deal) {
	table.t.Helper()
	w := table.World()
	pair, ok := systems.PairOf(w)
	if !ok {
		table.t.Fatalf("no pair is in play; the game is %v", table.Status())
	}
	queue := engine.The(w, components.Queue)
	*queue = slices.Insert(*queue, 0, deal, pair.Withdraw(w))
	table.Step()
	table.playOut()
}

// playOut runs until the player is needed.
func (table Table) playOut() {
	table.t.Helper()
	well := engine.The(table.World(), components.Well)
	for well.Phase != components.Control && well.Phase != components.Idle && !table.Status().Over() {
		table.Step()
	}
	if table.Err() != nil {
		table.t.Fatal(table.Err())
	}
}
