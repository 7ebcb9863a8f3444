package puzzle

import (
	_ "embed"
	"slices"
	"sync"

	"puyo64/engine"
	"puyo64/variants/puzzle/internal/task"
)

var (
	//go:embed puzzles.txt
	puzzles []byte
	//go:embed learn.txt
	tutorial []byte
)

func levels(file []byte) ([]engine.Level, error) {
	if file == nil {
		return shippedLevels(puzzles)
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

func shippedLevels(file []byte) ([]engine.Level, error) {
	all, err := levels(file)
	for i := range all {
		all[i].Translatable = true
	}
	return all, err
}

// identify returns what is played in a level, without its name, guide, author or par.
func identify(text string) string {
	puzzle, err := task.ParseOne(text)
	if err != nil {
		return text
	}
	return puzzle.Identity()
}

var shipped = sync.OnceValue(func() []engine.Level {
	all, _ := levels(slices.Concat(tutorial, puzzles)) // the tests read both
	return all
})

func isShipped(text string) bool {
	return slices.ContainsFunc(shipped(), func(level engine.Level) bool { return level.Text == text })
}
