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

// openNumbers returns the numbers with nothing on them, or only one operator. The rest are buried.
func openNumbers(board *rules.Board) (numbers []int) {
	rows := board.Laws().Rows
	for column := range board.Laws().Columns {
		top := rows - board.Height(column)
		if top < rows && board.At(column, top).IsOperator() {
			top++
		}
		if top < rows && board.At(column, top).IsNumber() {
			numbers = append(numbers, int(board.At(column, top)))
		}
	}
	return numbers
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
