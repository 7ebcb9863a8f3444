package main

import (
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
)

// room is a level without its boxes and its player.
type room struct{ floor, goals cells }

// symmetry is how a room's walls repeat.
type symmetry int

const (
	mirrored symmetry = iota // left to right
	turned                   // by half a turn
	free
)

// twin returns a cell together with the one that the recipe's symmetry pairs it with.
func (r recipe) twin(cell cells) cells {
	column, row := cell.place()
	switch r.symmetry {
	case mirrored:
		return cell | cellAt(r.columns-1-column, row)
	case turned:
		return cell | cellAt(r.columns-1-column, r.rows-1-row)
	}
	return cell
}

// area returns every cell that the recipe's room may use.
func (r recipe) area() (all cells) {
	for row := range r.rows {
		all |= (cellAt(r.columns, 0) - 1) << (row * side)
	}
	return all
}

// vary builds or removes a wall, or moves a goal, once or twice, and makes up the goals.
func (r recipe) vary(old room, random *engine.Rand) room {
	for {
		next := old
		for range 1 + random.Intn(2) {
			if random.Intn(3) == 0 {
				next.goals &^= next.goals.pick(random)
			} else {
				next.floor ^= r.twin(r.area().pick(random))
			}
		}
		if next.floor.count() < 3*r.boxes || next.floor.first().flood(next.floor) != next.floor {
			continue
		}
		next.goals &= next.floor
		for next.goals.count() < r.boxes {
			next.goals |= next.floor.pick(random)
		}
		return next
	}
}

// clutter counts what makes a room ugly or tedious: open halls, niches that serve nothing, and
// goals that keep to no pattern.
func (r recipe) clutter(rm room) int {
	left, up, right, down := rm.floor.shift(0), rm.floor.shift(1), rm.floor.shift(2), rm.floor.shift(3)
	rowsOfThree := rm.floor & left & right
	halls := rowsOfThree & rowsOfThree.shift(1) & rowsOfThree.shift(3)
	niches := rm.floor &^ rm.goals &^ (left&right | up&down | (left|right)&(up|down))
	strays := 0
	for goal := range rm.goals.each() {
		if r.symmetry != free && r.twin(goal)&^rm.goals != 0 {
			strays++
		}
		if goal.grow()&rm.goals == goal {
			strays++
		}
	}
	return 2*halls.count() + 3*niches.count() + strays
}

// draw returns the rows of a level, with walls only where they touch the floor.
func (r room) draw(boxes, player cells) []board.Row {
	for r.floor&firstColumn == 0 {
		r.floor, r.goals, boxes, player = r.floor.shift(0), r.goals.shift(0), boxes.shift(0), player.shift(0)
	}
	rows := make([]board.Row, side+2)
	for y := range rows {
		var text strings.Builder
		for x := range side + 2 {
			here, around := window(x-1, y-1, 0), window(x-1, y-1, 1)
			cell := when(r.goals&here, board.Goal) | when(boxes&here, board.Box) | when(player&here, board.Player)
			if r.floor&here == 0 {
				cell = when(r.floor&around, board.Wall)
			}
			text.WriteByte(board.Symbol(cell))
		}
		rows[y].Text = text.String()
	}
	return slices.DeleteFunc(rows, func(row board.Row) bool { return !strings.Contains(row.Text, "#") })
}

// window returns the cells within a radius of a place, which may lie outside the room.
func window(column, row, radius int) (c cells) {
	for y := max(row-radius, 0); y <= min(row+radius, side-1); y++ {
		for x := max(column-radius, 0); x <= min(column+radius, side-1); x++ {
			c |= cellAt(x, y)
		}
	}
	return c
}

func when(found cells, thing board.Cell) board.Cell {
	if found == 0 {
		return 0
	}
	return thing
}
