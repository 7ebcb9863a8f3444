package editor

import (
	"slices"
	"strings"

	"puyo64/rules"
	"puyo64/variants/puzzle/internal/task"
)

// part is a puzzle with the lines round it in its file, which editing must not lose.
type part struct {
	task.Task
	above, below string
}

// newPart returns an empty well, with one pair to begin from.
func newPart() part {
	return part{above: "\n", Task: task.Task{
		Goal:  task.Goal{Kind: task.Make, Count: 1},
		Pairs: []rules.Pair{{Number: 4, Operator: rules.Plus}},
		Board: rules.NewBoard(task.Usual),
	}}
}

// parsePart reads a puzzle whose lines are all well written, even if it cannot be played.
func parsePart(text string) (part, error) {
	if text == "" {
		return newPart(), nil
	}
	entries, err := task.Parse([]byte(text))
	if err != nil {
		return part{}, err
	}
	entry := entries[0]
	if !entry.Whole {
		return part{}, entry.Err
	}
	lines := strings.SplitAfter(text, "\n")
	p := part{Task: entry.Task}
	p.above = strings.Join(lines[:entry.Line-1], "")
	p.below = strings.Join(lines[entry.End:], "")
	// Remarks go below, where a heading still stands over the puzzles that it did.
	for _, line := range slices.Backward(lines[entry.Line-1 : entry.End]) {
		p.below = task.Remark(line) + p.below
	}
	return p, nil
}

func (p *part) String() string { return p.above + p.Task.String() + p.below }
