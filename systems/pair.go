package systems

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/view"
)

// Pair is the two blocks in play. It is valid until the tick ends, or the pair flips or lands.
type Pair struct {
	Left, Right *donburi.Entry
}

// PairOf returns the pair in play, if there is one.
func PairOf(w *engine.World) (pair Pair, ok bool) {
	for block := range w.Query(components.Position, components.Controlled).All() {
		if pair.Right != nil {
			panic("systems: more than two blocks are Controlled, but a piece is always a pair; " +
				"for other shapes write a game of your own, as variants/tetromino does")
		}
		pair.Right = pair.Left
		pair.Left = block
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

// Flipped reports whether the number, or the block that was dealt in its place, is on the right.
func (p Pair) Flipped() bool {
	return isHalf(p.Left, OperatorHalf) && !isHalf(p.Right, OperatorHalf) ||
		isHalf(p.Right, NumberHalf) && !isHalf(p.Left, NumberHalf)
}

// Placement returns where the pair would land if it were dropped now.
func (p Pair) Placement() Placement { return Placement{Column: p.At().Column, Flipped: p.Flipped()} }

// Withdraw takes the pair out of play, and returns the deal that brought it. StageFlow then judges
// the board and deals again, so a plugin that holds pairs puts the one that it wants first in the queue.
func (p Pair) Withdraw(w *engine.World) components.Deal {
	p.Left.Remove()
	p.Right.Remove()
	engine.The(w, components.Well).Resolved()
	return engine.The(w, dealing).InPlay
}

// isHalf reports whether a block is one half of a pair, by its kind or else by what it holds.
func isHalf(block *donburi.Entry, half Half) bool {
	kind := KindOf(block)
	switch {
	case kind != nil:
		return kind.block.Half == half
	case half == NumberHalf:
		return block.HasComponent(components.Value)
	}
	return block.HasComponent(components.Operator)
}

// Move puts the pair so many columns to the right and rows down, over whatever lies between.
// It returns false, and leaves the pair, if that place is taken or outside the well.
func (p Pair) Move(w *engine.World, columns, rows int) bool {
	board := Snapshot(w)
	if !p.fits(&board, columns, rows) {
		return false
	}
	for _, block := range p.halves() {
		at := components.Position.Get(block)
		at.Column += columns
		at.Row += rows
	}
	return true
}

// Slide moves the pair sideways as a key does, with an event that says whether it could.
func (p Pair) Slide(w *engine.World, columns int) {
	moved := p.Move(w, columns, 0)
	if moved {
		w.Emit(eventAbout(p.Left, engine.Moved))
	} else {
		w.Emit(eventAbout(p.Left, engine.Blocked))
	}
}

// Flip swaps the halves.
func (p Pair) Flip(w *engine.World) {
	left, right := components.Position.Get(p.Left), components.Position.Get(p.Right)
	*left, *right = *right, *left
	w.Emit(eventAbout(p.Left, engine.Turned))
}

// StepDown moves the pair a row down, or lands it if that is blocked.
func (p Pair) StepDown(w *engine.World) {
	moved := p.Move(w, 0, 1)
	if !moved {
		p.land(w)
	}
}

// Drop moves the pair down as far as it goes, and lands it.
func (p Pair) Drop(w *engine.World) {
	board := Snapshot(w)
	rows := 0
	for p.fits(&board, 0, rows+1) {
		rows++
	}
	for _, block := range p.halves() {
		event := eventAbout(block, engine.Dropped)
		at := components.Position.Get(block)
		at.Row += rows
		event.To = view.At(*at)
		w.Emit(event)
	}
	p.land(w)
}

func (p Pair) halves() [2]*donburi.Entry { return [2]*donburi.Entry{p.Left, p.Right} }

// fits reports whether there is room for the pair so many columns and rows from where it is.
func (p Pair) fits(board *rules.Board, columns, rows int) bool {
	laws := board.Laws()
	for _, block := range p.halves() {
		from := components.Position.Get(block)
		to := components.PositionData{Column: from.Column + columns, Row: from.Row + rows}
		if !inWell(to, &laws) || board.At(to.Column, to.Row) != rules.Empty {
			return false
		}
	}
	return true
}

// land ends the player's control. The halves are still Falling: Gravity then drops each one separately.
func (p Pair) land(w *engine.World) {
	w.Emit(eventAbout(p.Left, engine.Landed))
	for _, block := range p.halves() {
		block.RemoveComponent(components.Controlled)
	}
	engine.The(w, components.Well).Land()
	engine.The(w, components.Tally).Landed++
	if engine.The(w, Stage).Speed == 0 {
		w.Commit()
	}
}

func spawnPair(w *engine.World, deal components.Deal) {
	pair := UsualPairIn(deal)
	for half, cell := range [2]rules.Cell{pair.Number, pair.Operator} {
		block := SpawnBlock(w, deal.Column+half, 0, cell)
		block.AddComponent(components.Falling)
		block.AddComponent(components.Controlled)
		switch kind := deal.Kinds[half].(type) {
		case *Kind:
			kind.PutOn(block)
		case donburi.IComponentType:
			block.AddComponent(kind)
		}
	}
	engine.The(w, dealing).InPlay = deal
	w.Emit(engine.Event{Kind: engine.Dealt})
}
