package rules

import (
	"fmt"
	"strconv"
	"strings"

	"puyo64/lang"
)

const (
	digits = "0123456789"
	// maxWritten is the largest number that a text board may hold.
	maxWritten = 10_000_000
)

// RowError is a mistake in a written board.
type RowError struct {
	Index int // of the line among those given, from 0
	Err   error
}

func (e *RowError) Error() string { return fmt.Sprintf("row %d: %v", e.Index+1, e.Err) }

// Unwrap returns the mistake without its row.
func (e *RowError) Unwrap() error { return e.Err }

// ParseBoard reads rows of cells, top to bottom. Fewer rows than the board has are its
// bottom rows. Any error is a [*RowError].
func (l Laws) ParseBoard(lines []string) (Board, error) {
	if len(lines) > l.Rows {
		return Board{}, &RowError{l.Rows, lang.Errorf("a board has at most %d rows", l.Rows)}
	}
	b := NewBoard(l)
	for i, line := range lines {
		err := b.parseRow(l.Rows-len(lines)+i, line)
		if err != nil {
			return Board{}, &RowError{i, err}
		}
	}
	return b, nil
}

func (b *Board) parseRow(row int, line string) error {
	words := strings.Fields(line)
	if len(words) != b.laws.Columns {
		return lang.Errorf("a row has %d cells with spaces between, not %d", b.laws.Columns, len(words))
	}
	for column, word := range words {
		cell, err := b.laws.parseCell(word)
		if err != nil {
			return err
		}
		b.Set(column, row, cell)
	}
	return nil
}

// ParsePair reads the written form of a pair.
func (l Laws) ParsePair(word string) (Pair, error) {
	sign := strings.TrimLeft(word, digits)
	operator, ok := l.parseOperator(sign)
	if sign == word || !ok {
		return Pair{}, lang.Errorf("%.20q is not a pair: write a number and then one of %s, as in 4+", word, l.signs())
	}
	number, err := l.parseNumber(strings.TrimSuffix(word, sign))
	return Pair{Number: number, Operator: operator}, err
}

func (l Laws) parseCell(word string) (Cell, error) {
	operator, isOperator := l.parseOperator(word)
	switch {
	case isOperator:
		return operator, nil
	case word == ".":
		return Empty, nil
	case word == "*":
		return Dead, nil
	case strings.Trim(word, digits) == "":
		return l.parseNumber(word)
	}
	return Empty, lang.Errorf("%.20q is not a block: write a number, one of %s, * or . with spaces between",
		word, l.signs())
}

// parseNumber reads digits, and refuses the numbers that cannot rest on a board: 0 and the target.
func (l Laws) parseNumber(word string) (Cell, error) {
	n, err := strconv.Atoi(word)
	switch {
	case err != nil || n > maxWritten:
		return Empty, lang.Errorf("%.20s is over the limit of %d", word, maxWritten)
	case n == 0:
		return Empty, lang.Errorf("a block cannot be 0: write * for a dead block")
	case n == l.Target:
		return Empty, lang.Errorf("a block cannot be %d: it would have vanished", n)
	}
	return Cell(n), nil
}

// parseOperator takes an operator's sign or its symbol, and what editors put in their place.
func (l Laws) parseOperator(word string) (Cell, bool) {
	switch word {
	case "–", "—":
		return Minus, true
	case "X":
		return Times, true
	}
	for _, operator := range l.Operators() {
		if word == operator.Cell().String() || word == operator.String() {
			return operator.Cell(), true
		}
	}
	return Empty, false
}

// signs lists the operators for a message.
func (l Laws) signs() string {
	var signs []string
	for _, operator := range l.Operators() {
		signs = append(signs, operator.Cell().String())
	}
	return strings.Join(signs, " ")
}

// Lines returns the written form of the board, from its highest block down. It is never nil.
func (b *Board) Lines() []string {
	lines := []string{}
	for row := range b.laws.Rows {
		if len(lines) == 0 && !b.filled().hasLevel(b.flip(row)) {
			continue
		}
		words := make([]string, b.laws.Columns)
		for column := range words {
			words[column] = b.At(column, row).String()
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return lines
}
