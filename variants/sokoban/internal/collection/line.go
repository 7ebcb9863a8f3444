package collection

import (
	"errors"
	"regexp"
	"strings"

	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/variants/sokoban/internal/runlength"
)

const (
	// maxExpansion is the largest board on one line, with a bar after each row.
	maxExpansion = board.MaxSide * (board.MaxSide + 1)
	// edges are the cells that a row may begin and end with.
	edges     = "#*B"
	shorthand = "0123456789()"
)

var (
	// walledLine matches a line that begins and ends with a wall. If there is a word between, the line is a
	// heading.
	walledLine = regexp.MustCompile(`^[ \d(_-]*#.*#[ )|_-]*$`)
	word       = regexp.MustCompile(`\pL\pL|# +\d+ +#`)
)

// reading is what a line means if it is part of a board.
type reading struct {
	rows     string // without run lengths, and apart by bars
	mistyped bool   // it has a stray character, and so is a row only between two others
	err      error  // it is surely a board, but cannot be expanded
}

// read reports false for a line that cannot be part of a board.
func read(line string) (reading, bool) {
	line, _, _ = strings.Cut(textfile.Plain(line), ";")
	line = strings.TrimRight(line, " ")
	if line == "" || isNumbering(line) {
		return reading{}, false
	}
	if !board.HasOnly(line, shorthand+"|") && strings.Count(line, "#") < 2 {
		return reading{}, false // Most notes end here, before any error is made of them.
	}
	rows, err := expand(line)
	switch {
	case err == nil:
		return reading{rows: strings.TrimSuffix(rows, "|")}, true
	case errors.Is(err, runlength.ErrLimit):
		return reading{err: lang.Errorf("the board is too large: %w", err)}, strings.Contains(line, "#")
	case !walledLine.MatchString(line) || word.MatchString(line):
		return reading{}, false
	case strings.Contains(line, "|"):
		return reading{err: err}, true
	}
	return reading{rows: line, mistyped: true}, true
}

func expand(line string) (string, error) {
	err := board.CheckCharacters(line, shorthand+"|")
	if err != nil {
		return "", err
	}
	return runlength.Expand(line, maxExpansion)
}

// isNumbering tells a title such as "12." from a run of twelve goals.
func isNumbering(line string) bool {
	return strings.ContainsAny(line, shorthand) && !strings.ContainsAny(line, edges+"-_|")
}

// isWalled reports whether a row can be the first or the last of a board.
func isWalled(row string) bool {
	cells := strings.Trim(row, board.Floors)
	return cells != "" && strings.Contains(edges, cells[:1]) && strings.Contains(edges, cells[len(cells)-1:])
}
