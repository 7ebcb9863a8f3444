// Package puzzle is the game without a clock: a board at rest, a fixed queue of pairs and a
// goal. It is Classic's schedule with another dealer and another judge.
//
// [Mode] plays the shipped puzzles or a player's own, [Learn] is the tutorial, and [Solve]
// proves a puzzle. The file format is in docs/puzzles.md.
package puzzle

import (
	_ "embed"
	"errors"

	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/task"
)

var (
	//go:embed puzzles.txt
	puzzles []byte
	//go:embed learn.txt
	tutorial []byte
)

// Mode returns the puzzles.
func Mode() engine.Mode {
	return engine.Mode{
		ID:       "puzzle",
		Name:     "Puzzles",
		Summary:  "Sixty boards, a few pairs each, and no clock.",
		Start:    start,
		Schedule: systems.Schedule().Replace("StageFlow", systems.StageFlow(systems.DealFromQueue, judge)),
		Look:     look,
		Controls: controls(),
		Untimed:  true,
		Levels:   levels,
		Result:   result,
		Point:    classic.Point,
		Hint:     hint,
	}
}

// Learn returns the tutorial: a few puzzles that each say what to do.
func Learn() engine.Mode {
	mode := Mode()
	mode.ID, mode.Name, mode.Tutorial = "learn", "Learn to play", true
	mode.Summary = "Six short lessons, at your own pace."
	mode.Levels = func(file []byte) ([]engine.Level, error) {
		if file != nil {
			return nil, errors.New("the tutorial takes no file: play it with --mode puzzle")
		}
		return levels(tutorial)
	}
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

func levels(file []byte) ([]engine.Level, error) {
	if file == nil {
		file = puzzles
	}
	entries, err := task.Parse(file)
	var all []engine.Level
	for _, entry := range entries {
		level := engine.Level{Title: entry.Name, Author: entry.Author, Chapter: entry.Chapter, Err: entry.Err}
		if entry.Err == nil {
			level.Text = entry.String()
		}
		all = append(all, level)
	}
	return all, err
}
