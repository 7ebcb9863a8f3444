package editor

import (
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/variants/puzzle/internal/words"
	"puyo64/view"
)

// Picture is part of [engine.Draft].
func (d *draft) Picture(b *view.Board) {
	b.Title = d.Name
	b.Frame = view.Well
	b.Columns, b.Rows = task.Columns, task.Rows
	b.DangerRows = 1
	for at, cell := range task.Blocks(&d.Board) {
		b.Tiles = append(b.Tiles, classic.Tile(d.Board.Laws(), cell, view.At(at)))
	}
}

// Look is part of [engine.Draft].
func (d *draft) Look(b *view.Board) {
	d.Picture(b)
	b.Columns, b.Rows = columns, rows
	b.DangerRows = 0
	drawWalls(b)
	d.drawQueue(b)
	drawKeypad(b)
	d.drawCursor(b)
	b.Left = append(b.Left, words.GoalPanel(b, &d.Task))
}

func drawWalls(b *view.Board) {
	for row := range task.Rows {
		b.Tiles = append(b.Tiles, view.Tile{At: view.Cell(task.Columns, row), Shape: view.Wall})
	}
	for column := range columns {
		b.Tiles = append(b.Tiles, view.Tile{At: view.Cell(column, task.Rows), Shape: view.Wall})
	}
}

// firstPairShown scrolls a queue that is longer than the well is high, as a file's may be.
func (d *draft) firstPairShown() int {
	if !d.inQueue() {
		return 0
	}
	return max(d.cursor.Row-(task.Rows-1), 0)
}

func (d *draft) drawQueue(b *view.Board) {
	shown := d.Pairs[d.firstPairShown():]
	for row, pair := range shown[:min(len(shown), task.Rows)] {
		b.Tiles = append(b.Tiles, d.pairTiles(pair, row)...)
	}
	if len(d.Pairs) < searchLimit { // the outline of the pair that a tap would add
		b.Ghost.Tiles = append(b.Ghost.Tiles, d.pairTiles(d.Pairs[len(d.Pairs)-1], len(d.Pairs))...)
	}
}

func (d *draft) pairTiles(pair rules.Pair, row int) []view.Tile {
	number := classic.Tile(d.Board.Laws(), pair.Number, view.Cell(queueColumn, row))
	number.Note = ""
	return []view.Tile{number, classic.Tile(d.Board.Laws(), pair.Operator, view.Cell(queueColumn+1, row))}
}

func drawKeypad(b *view.Board) {
	for row, keys := range keypad {
		for column, key := range keys {
			b.Tiles = append(b.Tiles, keyTile(key, view.Cell(column, keypadRow+row)))
		}
	}
}

func keyTile(key engine.Key, at view.Point) view.Tile {
	block, isBlock := blockKeys[key]
	switch {
	case isBlock:
		return classic.Tile(task.Usual, block, at)
	case key == engine.KeyBackspace:
		return view.Tile{At: at, Shape: view.Number, Hue: view.Red, Label: "←"}
	}
	return view.Tile{At: at, Shape: view.Number, Hue: view.Grey, Label: string(key)}
}

func (d *draft) drawCursor(b *view.Board) {
	at := d.cursor
	at.Row -= d.firstPairShown()
	b.Hint = []view.Tile{{At: view.At(at), Shape: view.Block, Hue: view.Gold}}
	if d.inQueue() {
		at.Column++
		b.Hint = append(b.Hint, view.Tile{At: view.At(at), Shape: view.Block, Hue: view.Gold})
	}
}
