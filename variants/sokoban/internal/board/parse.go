package board

import (
	"strings"
	"unicode/utf8"

	"puyo64/lang"
	"puyo64/textfile"
)

// Row is one row of a board, without run lengths, and the line of the file that it is on.
type Row struct {
	Line int
	Text string
}

// Parse returns the playable board that one or more ragged rows make, or a [textfile.Error].
// A board that is refused for what it holds is returned too, for its size.
func Parse(rows []Row) (Board, error) {
	columns, err := width(rows)
	if err != nil {
		return Board{}, err
	}
	b := Board{Columns: columns, Rows: len(rows), cells: make([]Cell, columns*len(rows))}
	for i, row := range rows {
		for column := range min(columns, len(row.Text)) {
			*b.cell(Place{Column: column, Row: i}) = meanings[strings.IndexByte(symbols, row.Text[column])]
		}
	}
	row, err := b.survey()
	if err != nil {
		return b, &textfile.Error{Line: rows[row].Line, Err: err}
	}
	return b, nil
}

// width checks the characters and the limits, and measures the longest row without its trailing floor.
func width(rows []Row) (columns int, err error) {
	if len(rows) > MaxSide {
		return 0, textfile.Errorf(rows[MaxSide].Line, "the board is past the limit of %d rows", MaxSide)
	}
	for _, row := range rows {
		err := CheckCharacters(row.Text, "")
		if err != nil {
			return 0, &textfile.Error{Line: row.Line, Err: err}
		}
		columns = max(columns, len(strings.TrimRight(row.Text, Floors)))
		if columns > MaxSide {
			return 0, textfile.Errorf(row.Line, "the board is past the limit of %d columns", MaxSide)
		}
	}
	return columns, nil
}

// HasOnly reports whether every character of text is a board's or among others.
func HasOnly(text, others string) bool { return strings.TrimLeft(text, symbols+others) == "" }

// CheckCharacters names the first character of text that is neither a board's nor among others.
func CheckCharacters(text, others string) error {
	stray := strings.TrimLeft(text, symbols+others)
	if stray != "" {
		char, _ := utf8.DecodeRuneInString(stray)
		return lang.Errorf("%q is not a board character", char)
	}
	return nil
}
