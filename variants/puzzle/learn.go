package puzzle

import (
	"cmp"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

// Learn returns the tutorial: puzzles that each say what to do.
func Learn() engine.Mode {
	mode := Mode()
	mode.ID = "learn"
	mode.Name = "Learn to play"
	mode.Summary = "Short lessons on the rules and on technique, at your own pace."
	mode.Tutorial = true
	mode.Levels = lessons
	mode.Identify = identifyLesson
	mode.Point = pointAtGap
	return mode
}

func lessons(file []byte) ([]engine.Level, error) {
	if file != nil {
		return nil, lang.Errorf("the tutorial takes no file: play it with --mode puzzle")
	}
	return shippedLevels(tutorial)
}

// firstEditions gives each lesson whose board has been revised the identity that it was released
// with, so that the stars earned then still count.
var firstEditions = map[string]string{
	"goal: make 64\npairs: 2+\n+ . . . .\n62 8 . . .\n": "goal: make 64\npairs: 2+\n. . . + .\n. . . 62 .\n",
}

func identifyLesson(text string) string {
	identity := identify(text)
	return cmp.Or(firstEditions[identity], identity)
}

// pointAtGap is [classic.Point] for a beginner, who taps the empty cell beside a block and means
// the pair to lie there, rather than half on top of that block.
func pointAtGap(w *engine.World, at view.Point, commit bool) []engine.Action {
	board := systems.Snapshot(w)
	column, row := at.X/view.Unit, at.Y/view.Unit
	free := func(column int) bool {
		inside := column >= 0 && column < task.Columns && row >= 0 && row < task.Rows
		return inside && board.At(column, row) == rules.Empty
	}
	switch {
	case free(column) && free(column-1) && !free(column+1):
		at.X = view.Cell(column, row).X
	case free(column) && free(column+1) && !free(column-1):
		at.X = view.Cell(column+1, row).X
	}
	return classic.Point(w, at, commit)
}
