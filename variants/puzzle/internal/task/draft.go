package task

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"puyo64/lang"
	"puyo64/rules"
	"puyo64/textfile"
	"puyo64/variants/puzzle/internal/skill"
)

// draft is a puzzle whose lines are still being read. It keeps the first mistake that it finds.
// The rows stay text until the end.
type draft struct {
	Entry
	laws     rules.Laws
	lineOf   map[string]int // by key
	named    int            // the target that an earlier line named, or 0
	rows     []string
	rowLines []int
}

func newDraft(line int, chapter string) *draft {
	entry := Entry{Task: Task{Chapter: chapter}, Line: line}
	return &draft{Entry: entry, laws: Usual, lineOf: map[string]int{}}
}

func (d *draft) fail(line int, err error) {
	if d.Err == nil && err != nil {
		d.Err = &textfile.Error{Line: line, Err: err}
	}
}

// dropClosingWords takes back the last rows if they are words, such as the next puzzle's heading.
func (d *draft) dropClosingWords() {
	for len(d.rows) > 0 {
		last := len(d.rows) - 1
		if !isProse(d.rows[last]) || strings.Contains(d.rows[last], ". .") {
			return
		}
		d.rows = d.rows[:last]
		d.rowLines = d.rowLines[:last]
	}
}

// isTitle reports whether this has no part of a puzzle, and so gave the collection's name or aim.
func (d *draft) isTitle() bool {
	return len(d.rows) == 0 && d.lineOf["pairs"] == 0 && (d.lineOf["goal"] == 0 || d.Err != nil)
}

func (d *draft) read(line int, key, value string) {
	switch {
	case key == "" || key == "board":
		d.readRow(line, uncommented(value))
	case d.lineOf[key] > 0:
		d.fail(line, lang.Errorf(`a second "%.20s:" in one puzzle; the next puzzle begins with "name:"`, key))
	default:
		d.lineOf[key] = line
		d.fail(line, d.set(key, value))
	}
}

func (d *draft) readRow(line int, row string) {
	if row != "" && !isAside(row) {
		d.rows = append(d.rows, row)
		d.rowLines = append(d.rowLines, line)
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
	case "pairs":
		d.Pairs, err = ParsePairs(uncommented(value))
	case "goal":
		err = d.setGoal(uncommented(value))
	case "target":
		err = d.setTarget(uncommented(value))
	case "par":
		d.Par, err = parsePar(uncommented(value))
	case "arithmetic":
		d.laws.Order, err = parseOrder(uncommented(value))
	case "over_dies":
		d.laws.OverDies, err = parseYesOrNo(uncommented(value))
	case "sweeps":
		d.laws.Sweeps, err = parseYesOrNo(uncommented(value))
	case "skill":
		d.Skill, err = skill.Find(uncommented(value))
	case "fact":
		d.Fact, err = skill.ParseFact(uncommented(value))
	case "results":
		d.Hidden, err = parseHidden(uncommented(value))
	default:
		err = lang.Errorf("there is no key %.20q: write name, goal, pairs, par, guide, author, chapter, "+
			"target, arithmetic, over_dies, sweeps, skill, fact or results", key)
	}
	return err
}

func (d *draft) setGoal(text string) error {
	goal, target, err := parseGoal(text)
	d.Goal = goal
	if err != nil || target == 0 {
		return err
	}
	return d.nameTarget(target)
}

func (d *draft) setTarget(text string) error {
	target, err := ParseTarget(text)
	if err != nil {
		return err
	}
	return d.nameTarget(target)
}

func (d *draft) nameTarget(target int) error {
	if d.named != 0 && d.named != target {
		return lang.Errorf("the goal and the target disagree: %d and %d", d.named, target)
	}
	d.named = target
	d.laws.Target = target
	return nil
}

// finish makes the checks that need the whole puzzle.
func (d *draft) finish() Entry {
	d.dropClosingWords()
	d.readBoard()
	for _, key := range []string{"goal", "pairs"} {
		if d.lineOf[key] == 0 {
			d.fail(d.Line, lang.Errorf(`the puzzle that begins here has no "%s:" line`, key))
		}
	}
	d.End = slices.Max(slices.Concat(slices.Collect(maps.Values(d.lineOf)), d.rowLines))
	d.Whole = d.Err == nil
	if d.Whole {
		d.checkPlay()
	}
	return d.Entry
}

// checkPlay finds what keeps a puzzle that is well written from being played.
func (d *draft) checkPlay() {
	d.fail(d.lineOf["pairs"], d.checkPairs())
	at, err := Unrest(&d.Board)
	if err != nil {
		d.fail(d.rowLines[at.Row-Rows+len(d.rows)], err)
	}
	if d.Par > len(d.Pairs) {
		d.fail(d.lineOf["par"], lang.Errorf("par %d is more than the number of pairs", d.Par))
	}
	if d.Goal.MetBy(&d.Board) {
		d.fail(d.lineOf["goal"], lang.Errorf("the board meets this goal before any pair is dropped"))
	}
}

func (d *draft) checkPairs() error {
	for _, pair := range d.Pairs {
		if int(pair.Number) == d.Target() {
			return errVanished(d.Target())
		}
	}
	return nil
}

// anyTarget are laws under which every number can be read. A block that is the target is a mistake
// for checkPlay, so that an editor can still open its puzzle.
var anyTarget = rules.Laws{Columns: Columns, Rows: Rows}

func (d *draft) readBoard() {
	board, err := anyTarget.ParseBoard(d.rows)
	if bad, ok := errors.AsType[*rules.RowError](err); ok {
		d.fail(d.rowLines[bad.Index], bad.Err)
	}
	d.Board = board
	d.SetLaws(d.laws)
}
