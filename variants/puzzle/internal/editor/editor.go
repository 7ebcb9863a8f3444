// Package editor is the puzzle editor, as an [engine.Editor].
//
// One board holds all that the player points at: the well, the queue of pairs beside it, and a
// keypad below. A cursor stands on the well or the queue, and the keypad and the keyboard both
// type into it.
package editor

import (
	"errors"
	"strings"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/systems"
	"puyo64/textfile"
	"puyo64/variants/puzzle/internal/task"
)

// Editor makes puzzles.
type Editor struct {
	// GoalIn returns what is left to do in a world, or false if that is no puzzle's.
	GoalIn func(*engine.World) (task.Goal, bool)
}

// Models is part of [engine.Prover]. The solver knows the laws, and nothing else that moves a block.
func (Editor) Models(mode *engine.Mode) bool { return systems.Solvable(mode) }

// Title is part of [engine.Editor].
func (Editor) Title() string { return lang.Mark("Make a puzzle") }

// Split ends each part with its puzzle's last line, so that a heading stays with the puzzle below it.
func (Editor) Split(file string) (parts []string) {
	entries, _ := task.Parse([]byte(file))
	if len(entries) == 0 && strings.TrimSpace(file) != "" {
		return []string{file} // Open says what is wrong with it
	}
	lines := strings.SplitAfter(file, "\n")
	start := 0
	for i, entry := range entries {
		end := entry.End
		if i == len(entries)-1 {
			end = len(lines)
		}
		parts = append(parts, strings.Join(lines[start:end], ""))
		start = end
	}
	return parts
}

// Open is part of [engine.Editor].
func (Editor) Open(text string) (engine.Draft, error) {
	p, err := parsePart(text)
	if err != nil {
		return nil, err
	}
	return newDraft(p), nil
}

// searchLimit is how many pairs the solver looks through, and how many the keypad can add.
const searchLimit = 8

// Examine finds the par and the number of shortest solutions, and writes the par into the part.
func (Editor) Examine(text string, keepGoing func() bool) engine.Finding {
	p, err := parsePart(text)
	if err == nil {
		p.Par = 0
		_, err = task.ParseOne(p.Task.String())
	}
	if mistake, ok := errors.AsType[*textfile.Error](err); ok {
		err = mistake.Err // its line means nothing on the screen
	}
	if err != nil {
		return engine.Finding{Summary: lang.Phrasef("Not yet"), Words: lang.Phrasef("Not yet: %v.", err)}
	}
	solution, count, err := p.Survey(searchLimit, keepGoing)
	switch {
	case err != nil && len(p.Board.Lines()) == 0:
		words := lang.Phrasef("Pick a cell and type a block. The pairs are on the right.")
		return engine.Finding{Summary: lang.Phrasef("Empty"), Words: words}
	case errors.Is(err, task.ErrNoSolution):
		words := lang.Phrasef("No way to drop these pairs meets the goal.")
		return engine.Finding{Summary: lang.Phrasef("No solution"), Words: words, Part: p.String()}
	case err != nil:
		words := lang.Phrasef("No solution in the first %d pairs, and the solver looks no further.", searchLimit)
		return engine.Finding{Summary: lang.Phrasef("Unknown"), Words: words}
	}
	p.Par = len(solution)
	p.Fact = p.FactAsked(solution) // an edit may have changed it
	return engine.Finding{
		Sound:   true,
		Summary: lang.Phrasef("Par %d", p.Par),
		Words:   lang.Countf(count, "Par %[2]d, with just %[1]d solution.", "Par %[2]d, with %[1]d solutions.", p.Par),
		Part:    p.String(),
	}
}
