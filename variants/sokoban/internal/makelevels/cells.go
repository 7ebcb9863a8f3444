package main

import (
	"iter"
	"math/bits"

	"puyo64/engine"
)

// side is the width and height of the largest room.
const side = 8

// cells is a set of a room's cells, a bit for each, row by row.
type cells uint64

const (
	firstColumn cells = 0x0101010101010101
	lastColumn        = firstColumn << (side - 1)
	ways              = 4
)

func cellAt(column, row int) cells { return 1 << (row*side + column) }

// place returns the column and row of a set's first cell.
func (c cells) place() (column, row int) {
	index := bits.TrailingZeros64(uint64(c))
	return index % side, index / side
}

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

func (c cells) first() cells { return c & -c }

func (c cells) each() iter.Seq[cells] {
	return func(yield func(cells) bool) {
		for rest := c; rest != 0; rest &^= rest.first() {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

// pick returns one cell of a set at random, or none of an empty set.
func (c cells) pick(random *engine.Rand) cells {
	for range random.Intn(c.count()) {
		c &= c - 1
	}
	return c.first()
}

// shift moves every cell left, up, right or down, for a way from 0 to 3.
func (c cells) shift(way int) cells {
	switch way % ways {
	case 0:
		return c &^ firstColumn >> 1
	case 1:
		return c >> side
	case 2:
		return c &^ lastColumn << 1
	}
	return c << side
}

// grow adds the neighbours of every cell.
func (c cells) grow() cells {
	return c | c&^firstColumn>>1 | c>>side | c&^lastColumn<<1 | c<<side
}

// flood returns all of open that is joined to c.
func (c cells) flood(open cells) cells {
	for {
		grown := c.grow() & open
		if grown == c {
			return c
		}
		c = grown
	}
}
