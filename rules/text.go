package rules

import (
	"fmt"
	"strings"
)

// RowError is a mistake in a written board.
type RowError struct {
	Index int // of the line among those given, from 0
	Err   error
}

func (e *RowError) Error() string { return fmt.Sprintf("row %d: %v", e.Index+1, e.Err) }

// ParseBoard reads rows of cells, top to bottom. Fewer rows than the board has are its
// bottom rows. Any error is a [*RowError].
func (l Laws) ParseBoard(lines []string) (Board, error) {
	if len(lines) > l.Rows {
		return Board{}, &RowError{l.Rows, fmt.Errorf("a board has at most %d rows", l.Rows)}
	}
	b := NewBoard(l)
	for i, line := range lines {
		if err := b.parseRow(l.Rows-len(lines)+i, line); err != nil {
			return Board{}, &RowError{i, err}
		}
	}
	return b, nil
}

func (b *Board) parseRow(row int, line string) error {
	words := strings.Fields(line)
	if len(words) != b.laws.Columns {
		return fmt.Errorf("a row has %d cells with spaces between, not %d", b.laws.Columns, len(words))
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
