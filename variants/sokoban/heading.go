package sokoban

import (
	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/view"
)

// heading is one of the four ways to go, and an index into each spelling of them.
type heading int

const (
	west heading = iota
	north
	east
	south
)

const (
	walkLetters = "lurd"
	pushLetters = "LURD"
)

var (
	actions = []engine.Action{west: engine.Left, north: engine.Up, east: engine.Right, south: engine.Down}
	facings = []view.Direction{west: view.Left, north: view.Up, east: view.Right, south: view.Down}
)

// from returns the cell one step on from another.
func (h heading) from(at board.Place) board.Place { return board.Next(at, board.Steps[h]) }

func (h heading) opposite() heading { return (h + 2) % 4 }
