// Package puzzle is the game without a clock: a board at rest, a fixed queue of pairs and a
// goal. It is Classic's schedule with another dealer and another judge.
//
// [Mode] plays the shipped puzzles or a player's own, [Learn] is the tutorial, [Practice] makes puzzles to
// order, and [Solve] proves one. The file format is in docs/puzzles.md.
package puzzle

import (
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/editor"
)

// Mode returns the puzzles.
func Mode() engine.Mode {
	mode := engine.Mode{
		ID:       "puzzle",
		Name:     "Puzzles",
		Summary:  "Seventy boards, a few pairs each, and no clock.",
		Start:    start,
		Schedule: systems.Schedule().With(systems.Flow(systems.DealFromQueue, judge)),
		Look:     lookAtQuestion,
		Controls: controls(),
		Untimed:  true,
		Levels:   levels,
		Identify: identify,
		Result:   result,
		Point:    point,
		Hint:     hint,
		Ponder:   ponder,
	}
	mode.SetEditor(editor.Editor{GoalIn: goalIn})
	return mode
}

func controls() engine.Controls {
	return classic.Controls().With(
		engine.Bind(engine.Undo, "undo", "z", "u", engine.KeyBackspace),
		engine.Bind(engine.Redo, "redo", "y"),
		engine.Bind(engine.Restart, "restart", "r"),
		engine.Bind(engine.PreviousLevel, "previous", "b"),
		engine.Bind(engine.NextLevel, "next", "n"),
	)
}
