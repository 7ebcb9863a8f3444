package collection

import (
	"errors"
	"regexp"
	"strings"

	"puyo64/variants/sokoban/internal/board"
	"puyo64/variants/sokoban/internal/runlength"
)

// maxExpansion is the largest board on one line, with a bar after each row.
const maxExpansion = board.MaxSide * (board.MaxSide + 1)

// kind is what a line can be to a board.
type kind uint8

const (
	prose  kind = iota // never part of one
	filler             // part of one if it lies between two walled lines: an empty row, or a flawed one
	walled             // always part of one
)

// reading is a line, taken as rows of a board.
type reading struct {
	kind kind
	rows string // without run lengths, and apart by bars
	err  error  // a limit that the run lengths pass
}

// mistyped matches a line with a wall at each end, and word matches what makes that a heading.
var (
	mistyped = regexp.MustCompile(`^[ _-]*#.*#[ _-]*$`)
	word     = regexp.MustCompile(`\pL\pL|# +\d+ +#`)
)

func read(line string) reading {
	line, _, _ = strings.Cut(line, ";")
	if line != "" && strings.Trim(line, board.Symbols+"0123456789()|") == "" {
		rows, err := runlength.Expand(line, maxExpansion)
		if err == nil {
			rows = strings.TrimSuffix(strings.TrimRight(rows, " "), "|")
			return reading{kind: kindOf(line, rows), rows: rows}
		}
		if errors.Is(err, runlength.ErrLimit) && strings.Contains(line, "#") {
			return reading{kind: walled, err: err}
		}
	}
	if mistyped.MatchString(line) && !word.MatchString(line) {
		return reading{kind: filler, rows: line}
	}
	return reading{}
}

// kindOf judges a line of board characters by the ends of its rows. Several rows on one line
// with walls among them are surely a board, however flawed.
func kindOf(line, rows string) kind {
	cells, hasWall := strings.Trim(rows, board.Floors+"|"), strings.Contains(rows, "#")
	switch {
	case cells == "" && strings.ContainsAny(line, "-_"):
		return filler
	case cells == "":
		return prose
	case isEdge(cells[0]) && isEdge(cells[len(cells)-1]), hasWall && strings.Contains(cells, "|"):
		return walled
	case hasWall:
		return filler
	}
	return prose
}

func isEdge(char byte) bool { return char == '#' || char == '*' || char == 'B' }
