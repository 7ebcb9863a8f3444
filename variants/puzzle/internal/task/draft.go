package task

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"puyo64/rules"
	"puyo64/textfile"
)

// draft is a puzzle whose lines are still being read. It keeps the first mistake.
type draft struct {
	Entry
	lineOf   map[string]int // by key
	rows     []string
	rowLines []int
}

func newDraft(line int, chapter string) *draft {
	return &draft{Entry: Entry{Task: Task{Chapter: chapter}, Line: line}, lineOf: map[string]int{}}
}

func (d *draft) fail(line int, err error) {
	if d.Err == nil && err != nil {
		d.Err = &textfile.Error{Line: line, Err: err}
	}
}

var (
	// aside is a line that someone drew between two puzzles, or another language's comment.
	aside = regexp.MustCompile(`^[-=_]{3,}$|^;|^//`)
	word  = regexp.MustCompile(`\pL{3}`)
)

// dropHeading takes back the last rows if they are words that introduce the next puzzle.
func (d *draft) dropHeading() {
	for last := len(d.rows) - 1; last >= 0 && word.MatchString(d.rows[last]) && !strings.Contains(d.rows[last], ". ."); last-- {
		d.rows, d.rowLines = d.rows[:last], d.rowLines[:last]
	}
}

// isTitle reports whether this has no part of a puzzle, and so gave the collection's name or aim.
func (d *draft) isTitle() bool {
	return len(d.rows) == 0 && d.lineOf["pairs"] == 0 && (d.lineOf["goal"] == 0 || d.Err != nil)
}

func (d *draft) read(line int, key, value string) {
	switch {
	case key == "" || key == "board":
		if row := uncommented(value); row != "" && !aside.MatchString(row) && len(d.rows) <= Laws.Rows {
			d.rows, d.rowLines = append(d.rows, row), append(d.rowLines, line)
		}
	case d.lineOf[key] > 0:
		d.fail(line, fmt.Errorf(`a second "%.20s:" in one puzzle; the next puzzle begins with "name:"`, key))
	default:
		d.lineOf[key] = line
		d.fail(line, d.set(key, value))
	}
}

func (d *draft) set(key, value string) (err error) {
	switch key {
	case "name":
		d.Name = value
	case "author":
		d.Author = value
	case "guide":
		d.Guide = value
	case "goal":
		d.Goal, err = parseGoal(uncommented(value))
	case "pairs":
		d.Pairs, err = parsePairs(uncommented(value))
	case "par":
		if d.Par, err = strconv.Atoi(uncommented(value)); err != nil || d.Par < 1 {
			err = fmt.Errorf("par is a number of pairs, not %.20q", value)
		}
	default:
		err = fmt.Errorf("there is no key %.20q: write name, goal, pairs, par, guide, author or chapter", key)
	}
	return err
}

func uncommented(text string) string {
	text, _, _ = strings.Cut(text, "#")
	return strings.TrimSpace(text)
}

// spacedPair is a pair that was typed as "4 +".
var spacedPair = regexp.MustCompile(`(\d) ([-+−–—])`)

func parsePairs(text string) (pairs []rules.Pair, err error) {
	for word := range strings.FieldsFuncSeq(spacedPair.ReplaceAllString(text, "$1$2"), func(r rune) bool { return strings.ContainsRune(" ,;", r) }) {
		pair, err := Laws.ParsePair(word)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, pair)
	}
	if len(pairs) == 0 || len(pairs) > maxPairs {
		return nil, fmt.Errorf(`a puzzle has 1 to %d pairs, as in "pairs: 2+ 4-", not %d`, maxPairs, len(pairs))
	}
	return pairs, nil
}

// finish makes the checks that need the whole puzzle.
func (d *draft) finish() Entry {
	d.readBoard()
	for _, key := range []string{"goal", "pairs"} {
		if d.lineOf[key] == 0 {
			d.fail(d.Line, fmt.Errorf(`the puzzle that begins here has no "%s:" line`, key))
		}
	}
	if d.Par > len(d.Pairs) {
		d.fail(d.lineOf["par"], fmt.Errorf("par %d is more than the number of pairs", d.Par))
	}
	if _, met := d.Goal.After(&d.Board, 0); met {
		d.fail(d.lineOf["goal"], errors.New("the board meets this goal before any pair is dropped"))
	}
	return d.Entry
}

func (d *draft) readBoard() {
	board, err := Laws.ParseBoard(d.rows)
	if bad, ok := errors.AsType[*rules.RowError](err); ok {
		d.fail(d.rowLines[bad.Index], bad.Err)
	} else if row, err := Unrest(&board); err != nil {
		d.fail(d.rowLines[row-Laws.Rows+len(d.rows)], err)
	}
	d.Board = board
}

// Unrest says why a puzzle cannot begin from a board, and in which row, or returns nil.
func Unrest(board *rules.Board) (row int, err error) {
	if board.ToppedOut() {
		return 0, errors.New("the top row must be empty, for the pair appears there")
	}
	for row := range Laws.Rows - 1 {
		for column := range Laws.Columns {
			if cell := board.At(column, row); cell != rules.Empty && board.At(column, row+1) == rules.Empty {
				return row, fmt.Errorf("the board is not at rest: nothing holds up the %v", cell)
			}
		}
	}
	if wave := board.Wave(nil); len(wave) > 0 {
		return wave[0].Row, fmt.Errorf("the board is not at rest: %s would merge at once", board.Expression(wave[0]))
	}
	return 0, nil
}
