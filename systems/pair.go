package systems

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// Pair is the two blocks in play. It is good for one tick.
type Pair struct {
	Left, Right *donburi.Entry
}

// PairOf returns the pair in play, if there is one.
func PairOf(w *engine.World) (pair Pair, ok bool) {
	for block := range w.All(components.Controlled) {
		pair.Left, pair.Right = block, pair.Left
	}
	if pair.Right == nil {
		return Pair{}, false
	}
	if components.Position.Get(pair.Right).Column < pair.At().Column {
		pair.Left, pair.Right = pair.Right, pair.Left
	}
	return pair, true
}

// At returns the place of the left block.
func (p Pair) At() components.PositionData { return *components.Position.Get(p.Left) }

func (p Pair) halves() [2]*donburi.Entry { return [2]*donburi.Entry{p.Left, p.Right} }

func spawnPair(w *engine.World, deal components.Deal) {
	pair := PairIn(deal)
	for i, cell := range [2]rules.Cell{pair.Number, pair.Operator} {
		block := SpawnBlock(w, deal.Column+i, 0, cell)
		block.AddComponent(components.Falling)
		block.AddComponent(components.Controlled)
	}
	w.Emit(engine.Event{Kind: engine.Dealt})
}

// shift moves the pair unless a wall, the floor or a block is in the way.
func (p Pair) shift(board *rules.Board, columns, rows int) bool {
	column, row := p.At().Column+columns, p.At().Row+rows
	if column < 0 || column+1 >= board.Laws().Columns || row >= board.Laws().Rows ||
		board.At(column, row) != rules.Empty || board.At(column+1, row) != rules.Empty {
		return false
	}
	for i, block := range p.halves() {
		components.Position.SetValue(block, components.PositionData{Column: column + i, Row: row})
	}
	return true
}

// stepDown moves the pair a row down, or lands it if that is blocked.
func (p Pair) stepDown(w *engine.World) {
	if board := Snapshot(w); !p.shift(&board, 0, 1) {
		p.land(w)
	}
}

// land ends the player's control. The halves are still Falling: Gravity sees to each alone.
func (p Pair) land(w *engine.World) {
	w.Emit(eventAbout(p.Left, engine.Landed))
	for _, block := range p.halves() {
		block.RemoveComponent(components.Controlled)
	}
	well := engine.The(w, components.Well)
	*well = components.WellData{Phase: components.Settle, Stage: well.Stage}
	engine.The(w, components.Tally).Landed++
	if engine.The(w, Stage).Speed == 0 {
		w.Commit()
	}
}
