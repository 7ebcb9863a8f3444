package board

import (
	"strings"
	"unicode/utf8"

	"puyo64/textfile"
)

// Row is one row of a board, without run lengths, and the line of the file that it is on.
type Row struct {
	Line int
	Text string
}

// Parse returns the playable board that some rows make, or a [textfile.Error]. Rows may be
// ragged. Columns that are empty all the way down are dropped from both sides. A board that is
// refused for what it holds is returned too, for its size.
func Parse(rows []Row) (Board, error) {
	left, right, err := margins(rows)
	if err != nil {
		return Board{}, err
	}
	b := Board{Columns: right - left, Rows: len(rows), cells: make([]Cell, (right-left)*len(rows))}
	for i, row := range rows {
		for column := left; column < min(right, len(row.Text)); column++ {
			*b.cell(Place{Column: column - left, Row: i}) = meanings[strings.IndexByte(Symbols, row.Text[column])]
		}
	}
	if row, err := b.survey(); err != nil {
		return b, &textfile.Error{Line: rows[row].Line, Err: err}
	}
	return b, nil
}

// margins returns the first column that is used, and the one after the last.
func margins(rows []Row) (left, right int, err error) {
	if len(rows) > MaxSide {
		return 0, 0, textfile.Errorf(rows[MaxSide].Line, "the board is past the limit of %d rows", MaxSide)
	}
	left = MaxSide
	for _, row := range rows {
		text := strings.TrimRight(row.Text, Floors)
		if stray := strings.TrimLeft(text, Symbols); stray != "" {
			char, _ := utf8.DecodeRuneInString(stray)
			return 0, 0, textfile.Errorf(row.Line, "%q is not a board character", char)
		}
		if len(text) > MaxSide {
			return 0, 0, textfile.Errorf(row.Line, "the board is past the limit of %d columns", MaxSide)
		}
		if text != "" {
			left, right = min(left, len(text)-len(strings.TrimLeft(text, Floors))), max(right, len(text))
		}
	}
	return min(left, right), right, nil
}
