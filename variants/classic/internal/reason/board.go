package reason

import (
	"puyo64/bot"
	"puyo64/rules"
)

func dropped(board rules.Board, pair rules.Pair, p bot.Placement) bot.Result {
	left, right := p.Blocks(pair)
	outcome := board.Drop(p.Column, left, right)
	return bot.Result{Board: board, Outcome: outcome}
}

func isDead(cell rules.Cell) bool { return cell == rules.Dead }

func isBlock(cell rules.Cell) bool { return cell != rules.Empty }

func count(board *rules.Board, counts func(rules.Cell) bool) (cells int) {
	for column := range board.Laws().Columns {
		for row := range board.Laws().Rows {
			if counts(board.At(column, row)) {
				cells++
			}
		}
	}
	return cells
}

func height(board *rules.Board) (rows int) {
	for column := range board.Laws().Columns {
		rows = max(rows, board.Height(column))
	}
	return rows
}

// openNumbers returns the numbers that a pair can get at, from above or from a side. The rest are buried.
func openNumbers(board *rules.Board) (numbers []int) {
	laws := board.Laws()
	for column := range laws.Columns {
		for row := laws.Rows - board.Height(column); row < laws.Rows; row++ {
			from := func(right, down int) bool { return isOpenToward(board, column, row, right, down) }
			if board.At(column, row).IsNumber() && (from(0, -1) || from(-1, 0) || from(+1, 0)) {
				numbers = append(numbers, int(board.At(column, row)))
			}
		}
	}
	return numbers
}

// isOpenToward reports whether an empty cell lies next to a cell in one direction, or past one operator.
func isOpenToward(board *rules.Board, column, row, right, down int) bool {
	for range 2 {
		column += right
		row += down
		if column < 0 || column >= board.Laws().Columns {
			return false
		}
		if row < 0 || board.At(column, row) == rules.Empty {
			return true
		}
		if !board.At(column, row).IsOperator() {
			return false
		}
	}
	return false
}

// greatestOpen returns the greatest open number that is short of the target, or 0.
func greatestOpen(board *rules.Board) (greatest int) {
	for _, number := range openNumbers(board) {
		if number < board.Laws().Target {
			greatest = max(greatest, number)
		}
	}
	return greatest
}

func buriedCopies(board *rules.Board, number int) int {
	copies := count(board, func(cell rules.Cell) bool { return int(cell) == number })
	for _, open := range openNumbers(board) {
		if open == number {
			copies--
		}
	}
	return copies
}
