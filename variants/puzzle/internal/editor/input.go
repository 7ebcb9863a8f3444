package editor

import (
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

// The board is the well, a gap and the queue, and under them a gap and the keypad.
const (
	queueColumn = task.Columns + 1
	columns     = queueColumn + 2
	keypadRow   = task.Rows + 1
	rows        = keypadRow + len(keypad)
)

// keypad has the key of the keyboard that each of its cells presses.
var keypad = [...][columns]engine.Key{
	{"1", "2", "3", "4", "5", "+", "-", "d"},
	{"6", "7", "8", "9", "0", "x", "/", engine.KeyBackspace},
}

// blockKeys type the blocks that are not numbers. Plus shares its key with "=" on many keyboards.
var blockKeys = map[engine.Key]rules.Cell{
	"+": rules.Plus, "=": rules.Plus, "-": rules.Minus, "x": rules.Times, "/": rules.Divide,
	"d": rules.Dead, "*": rules.Dead,
}

func digitOf(key engine.Key) (digit rules.Cell, ok bool) {
	if len(key) != 1 || key[0] < '0' || key[0] > '9' {
		return 0, false
	}
	return rules.Cell(key[0] - '0'), true
}

// Press is part of [engine.Draft].
func (d *draft) Press(key engine.Key) {
	digit, isDigit := digitOf(key)
	block, isBlock := blockKeys[key]
	switch {
	case isDigit:
		d.typeDigit(digit)
	case isBlock:
		d.put(block)
	case key == engine.KeyBackspace, key == ".":
		d.erase()
	case key == engine.KeySpace:
		d.paint()
	default:
		d.steer(key)
	}
}

func (d *draft) steer(key engine.Key) {
	to := d.cursor
	switch {
	case key == engine.KeyUp:
		to.Row--
	case key == engine.KeyDown:
		to.Row++
	case key == engine.KeyLeft && d.inQueue():
		to = task.Place{Column: task.Columns - 1, Row: task.Rows - 1}
	case key == engine.KeyLeft:
		to.Column--
	case key == engine.KeyRight && to.Column == task.Columns-1:
		to = task.Place{Column: queueColumn}
	case key == engine.KeyRight:
		to.Column++
	default:
		return
	}
	d.moveTo(to)
}

// Point is part of [engine.Draft].
func (d *draft) Point(at view.Point) {
	to := task.Place{Column: at.X / view.Unit, Row: at.Y / view.Unit}
	switch {
	case at.X < 0 || at.Y < 0 || to.Column >= columns || to.Row >= rows:
		return
	case to.Row >= keypadRow:
		d.Press(keypad[to.Row-keypadRow][to.Column])
	case to.Row < task.Rows && to.Column != task.Columns:
		if to.Column >= queueColumn {
			to.Row += d.firstPairShown()
		}
		d.moveTo(to)
		d.paint()
	}
}

// Keys is part of [engine.Draft].
func (d *draft) Keys(language lang.Language) []view.KeyHint {
	return []view.KeyHint{
		{Keys: "←↑↓→", Label: language.Say("move")},
		{Keys: "0-9", Label: language.Say("number")},
		{Keys: "+ - X /", Label: language.Say("sign")},
		{Keys: "D", Label: language.Say("dead")},
		{Keys: "Space", Label: language.Say("paint")},
		{Keys: "Bksp", Label: language.Say("erase")},
	}
}
