package collection

import (
	"cmp"
	"slices"
	"strings"

	"puyo64/textfile"
	"puyo64/variants/sokoban/internal/board"
)

// draft is a board as it was found, and the lines from there to the next board.
type draft struct {
	rows  []board.Row
	err   error
	notes notes
}

// splitter finds the boards among a file's lines.
type splitter struct {
	lines    []string
	expanded int // characters of rows so far, which bounds the work that run lengths can ask for
	maxCells int
}

// split returns the lines before the first board, and the boards.
func split(lines []string, maxCells int) (header notes, drafts []draft, err error) {
	s := splitter{lines: lines, maxCells: maxCells}
	header = lines
	notesStart := 0 // the line after the last board
	for start := 0; start < len(lines); {
		found, end := s.boardAt(start)
		switch {
		case s.expanded > maxCells:
			return nil, nil, errTooManyCells(start+1, maxCells)
		case found.isRule():
			start = max(end, start+1)
			continue
		case len(drafts) == maxLevels:
			return nil, nil, &textfile.Error{Line: start + 1, Err: errTooManyLevels}
		case len(drafts) == 0:
			header = lines[:start]
		default:
			drafts[len(drafts)-1].notes = lines[notesStart:start]
		}
		found.notes = lines[end:]
		drafts = append(drafts, found)
		notesStart = end
		start = end
	}
	return header, drafts, nil
}

// boardAt returns the board that begins on a line, if any, and the index of the line after it.
// It runs from one walled row to the last that follows, and takes in any others between them.
func (s *splitter) boardAt(start int) (found draft, end int) {
	var rows []board.Row
	for i := start; i < len(s.lines) && s.expanded <= s.maxCells && (i == start || end > 0); i++ {
		line, ok := read(s.lines[i])
		if !ok {
			break
		}
		if line.err != nil {
			found.err = cmp.Or(found.err, error(&textfile.Error{Line: i + 1, Err: line.err}))
			end = i + 1
		}
		s.expanded += len(line.rows)
		for text := range strings.SplitSeq(line.rows, "|") {
			walled := !line.mistyped && isWalled(text)
			if (walled || end > 0) && len(rows) <= board.MaxSide { // one too many is enough to refuse it
				rows = append(rows, board.Row{Line: i + 1, Text: text})
			}
			if walled {
				found.rows = rows
				end = i + 1
			}
		}
	}
	return found, end
}

// isRule reports whether this is no board but at most a line or two of # or * across the page.
func (d draft) isRule() bool {
	return d.err == nil && len(d.rows) < 3 && !slices.ContainsFunc(d.rows, func(row board.Row) bool {
		return strings.Trim(row.Text, edges+board.Floors) != ""
	})
}
