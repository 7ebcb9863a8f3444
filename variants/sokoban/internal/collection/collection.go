// Package collection reads Sokoban levels from the text files that people keep them in: boards
// among titles, notes and solutions, as people really write them. docs/other-games.md describes the format.
package collection

import (
	"cmp"
	"fmt"
	"strings"

	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/variants/sokoban/internal/board"
)

// The limits of a whole file.
const (
	maxLines  = 2_000_000
	maxLevels = 50_000
	maxCells  = 10_000_000 // in all its boards together
)

var errTooManyLevels = lang.Errorf("the file is past the limit of %d levels", maxLevels)

func errTooManyCells(line, limit int) error {
	return textfile.Errorf(line, "the boards are past the limit of %d cells in one file", limit)
}

// Level is one board of a file, and what the file says about it.
type Level struct {
	Title, Author string // harmless to print; empty if the file gives none
	Par           int    // the fewest moves that are known to solve it, or 0
	Board         board.Board
	Err           error // a [textfile.Error], if it cannot be played
}

// String returns a playable level as a file of its own.
func (l Level) String() string {
	text := l.Board.String()
	if l.Title != "" {
		text += "Title: " + l.Title + "\n"
	}
	if l.Author != "" {
		text += "Author: " + l.Author + "\n"
	}
	if l.Par > 0 {
		text += fmt.Sprintf("Par: %d\n", l.Par)
	}
	return text
}

// Parse returns the levels of a file, the broken ones too. An error is for a file that has no
// boards or is past a limit.
func Parse(file []byte) ([]Level, error) { return parseWithin(textfile.Decode(file), maxCells) }

// ParseOne returns the first level of a text, which may hold as many cells as the largest board.
func ParseOne(text string) (Level, error) {
	levels, err := parseWithin(textfile.Decode([]byte(text)), maxExpansion)
	if err != nil {
		return Level{}, err
	}
	return levels[0], levels[0].Err
}

func parseWithin(text string, maxCells int) ([]Level, error) {
	err := textfile.CheckLines(text, maxLines)
	if err != nil {
		return nil, err
	}
	header, drafts, err := find(text, maxCells)
	if err != nil {
		return nil, err
	}
	if len(drafts) == 0 {
		return nil, lang.Errorf("no Sokoban board is in it: a board is rows of # @ + $ * . and spaces")
	}
	return finish(header, drafts, maxCells)
}

// find returns the boards of a file, each with the notes that are about it.
func find(text string, maxCells int) (header notes, drafts []draft, err error) {
	if isXML(text) {
		return findInXML(text)
	}
	if !strings.ContainsAny(text, edges+"＃＊") {
		return nil, nil, nil
	}
	// The added line end makes the end of the file read as a blank line.
	lines := strings.Split(text+"\n", "\n")
	header, drafts, err = split(tidy(lines), maxCells)
	if titlesComeFirst(header, drafts) {
		header = moveTitlesDown(header, drafts)
	}
	return header, drafts, err
}

func finish(header notes, drafts []draft, maxCells int) ([]Level, error) {
	levels := make([]Level, len(drafts))
	author := header.collectionAuthor()
	before := header
	cells := 0
	for i, draft := range drafts {
		level := describe(before, draft.notes)
		level.Author = cmp.Or(level.Author, author)
		level.Err = draft.err
		if level.Err == nil {
			level.Board, level.Err = board.Parse(draft.rows)
		}
		cells += level.Board.Columns * level.Board.Rows
		if cells > maxCells {
			return nil, errTooManyCells(draft.rows[0].Line, maxCells)
		}
		levels[i] = level
		_, before = draft.notes.cutCaption()
	}
	return levels, nil
}
