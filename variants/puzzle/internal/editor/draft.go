package editor

import (
	"slices"

	"puyo64/rules"
	"puyo64/variants/puzzle/internal/task"
)

// maxTyped is the largest number that digits can be added up to.
const maxTyped = 999_999

// draft is a puzzle that is being made. Blocks never hang in the air: a new one lands on its
// column, and taking one out lets those above it fall.
type draft struct {
	part
	cursor task.Place // in the well, or in the queue, where its row is a pair's index
	brush  rules.Cell // the last block that was typed or pointed at, with which empty cells are painted
	typing bool       // a digit goes on the end of the number at the cursor, rather than replacing it
}

func newDraft(p part) *draft {
	d := &draft{part: p, brush: 60}
	if p.Target() != task.Usual.Target {
		d.brush = 1
	}
	d.moveTo(task.Place{Row: task.Rows - 1})
	return d
}

// Text is part of [engine.Draft].
func (d *draft) Text() string { return d.String() }

// Load is part of [engine.Draft].
func (d *draft) Load(text string) {
	p, err := parsePart(text)
	if err != nil {
		panic(err) // the app loads only what this package has written
	}
	stillTyping := d.typing && p.Identity() == d.Identity()
	d.part = p
	d.moveTo(d.cursor)
	d.typing = stillTyping
}

func (d *draft) inQueue() bool { return d.cursor.Column >= queueColumn }

// moveTo puts the cursor on the nearest block to a place, or on the first free cell after the blocks.
func (d *draft) moveTo(to task.Place) {
	d.typing = false
	if to.Column >= queueColumn {
		last := max(len(d.Pairs)-1, min(len(d.Pairs), searchLimit-1))
		d.cursor = task.Place{Column: queueColumn, Row: max(min(to.Row, last), 0)}
		return
	}
	column := min(max(to.Column, 0), task.Columns-1)
	free := max(task.Rows-1-d.Board.Height(column), 1)
	d.cursor = task.Place{Column: column, Row: min(max(to.Row, free), task.Rows-1)}
}

// number returns the number at the cursor, or 0.
func (d *draft) number() rules.Cell {
	switch {
	case !d.inQueue():
		return max(d.Board.At(d.cursor.Column, d.cursor.Row), 0)
	case d.cursor.Row < len(d.Pairs):
		return d.Pairs[d.cursor.Row].Number
	}
	return 0
}

func (d *draft) typeDigit(digit rules.Cell) {
	number := digit
	if d.typing {
		number += 10 * d.number()
	}
	if number > 0 && number <= maxTyped {
		d.put(number)
		d.typing = true
	}
}

// put sets the block at the cursor or, in the queue, that half of the pair.
func (d *draft) put(cell rules.Cell) {
	d.typing = false
	if !d.inQueue() {
		d.brush = cell
		d.setCell(cell)
		return
	}
	if cell == rules.Dead {
		return
	}
	d.paint()
	if cell.IsNumber() {
		d.Pairs[d.cursor.Row].Number = cell
	} else {
		d.Pairs[d.cursor.Row].Operator = cell
	}
	d.Par = 0
}

func (d *draft) setCell(cell rules.Cell) {
	d.Board.Set(d.cursor.Column, d.cursor.Row, cell)
	d.Board.Settle()
	d.Par = 0
}

// paint fills the cursor's place if it is empty: with the brush, or with another pair like the last.
// On a block of the well, it takes that block for the brush.
func (d *draft) paint() {
	switch {
	case d.inQueue() && d.cursor.Row == len(d.Pairs):
		d.Pairs = append(d.Pairs, d.Pairs[len(d.Pairs)-1])
		d.Par = 0
	case !d.inQueue() && d.Board.At(d.cursor.Column, d.cursor.Row) == rules.Empty:
		d.setCell(d.brush)
	case !d.inQueue():
		d.brush = d.Board.At(d.cursor.Column, d.cursor.Row)
	}
}

// erase takes back the last digit typed, or else takes out the block or the pair at the cursor.
// On a free place it takes the one before, so that pressing again goes on erasing. One pair always stays.
func (d *draft) erase() {
	if d.typing && d.number() >= 10 {
		d.put(d.number() / 10)
		d.typing = true
		return
	}
	switch {
	case d.inQueue() && len(d.Pairs) > 1:
		i := min(d.cursor.Row, len(d.Pairs)-1)
		d.Pairs = slices.Delete(d.Pairs, i, i+1)
		d.Par = 0
	case !d.inQueue() && d.Board.Height(d.cursor.Column) > 0:
		d.cursor.Row = max(d.cursor.Row, task.Rows-d.Board.Height(d.cursor.Column))
		d.setCell(rules.Empty)
	}
	d.moveTo(d.cursor)
}
